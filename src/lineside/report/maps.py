"""A map with no background, so that it needs no network."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from lineside.messages.arrays import Floats

_DEGREE_M = 111_195.0
_ASPECT = 2.2  # about the shape of the axes on the page
_LABEL_SHARE = (0.11, 0.04)  # the room that a label needs, across and up, in widths of the map


class Map:
    """Axes in kilometres east and north of the south-west corner of some places."""

    def __init__(self, axes: Axes, lat_deg: Floats, lon_deg: Floats) -> None:
        self.axes = axes
        known = np.isfinite(lat_deg + lon_deg)
        self._south_deg = float(lat_deg[known].min())
        self._west_deg = float(np.unwrap(lon_deg[known], period=360).min())
        self._east_per_north = math.cos(math.radians(float(lat_deg[known].mean())))
        east_km, north_km = self.km(lat_deg[known], lon_deg[known])
        width_km = max(np.ptp(east_km), _ASPECT * np.ptp(north_km))
        self._label_room_km = width_km * np.array(_LABEL_SHARE)
        self._labelled: list[tuple[float, float]] = []
        axes.set_aspect("equal", adjustable="datalim")
        axes.set_xlabel(f"km east of longitude {self._west_deg:.4f}°")
        axes.set_ylabel(f"km north of latitude {self._south_deg:.4f}°")
        axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axes.margins(0.1, 0.15)

    def km(self, lat_deg: ArrayLike, lon_deg: ArrayLike) -> tuple[Floats, Floats]:
        east_deg = (np.asarray(lon_deg) - self._west_deg + 180) % 360 - 180
        north_deg = np.asarray(lat_deg) - self._south_deg
        return east_deg * self._east_per_north * _DEGREE_M / 1000, north_deg * _DEGREE_M / 1000

    def label(self, texts: list[str], lat_deg: Floats, lon_deg: Floats) -> None:
        """Write as many of the texts as there is room for, the earlier ones first."""
        for text, *place in zip(texts, *self.km(lat_deg, lon_deg), strict=True):
            apart_km = np.abs(np.reshape(self._labelled, (-1, 2)) - place)
            has_room = (apart_km > self._label_room_km).any(axis=1).all()
            if text and math.isfinite(sum(place)) and has_room:
                self._labelled.append((place[0], place[1]))
                self.axes.annotate(
                    text,
                    self._labelled[-1],
                    xytext=(8, -14),
                    textcoords="offset points",
                    size=8,
                    arrowprops={"arrowstyle": "-", "linewidth": 0.5, "shrinkA": 0},
                )
