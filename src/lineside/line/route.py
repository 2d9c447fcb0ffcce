"""The shape of a track on the ground."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lineside.files.errors import InputError
from lineside.messages.arrays import Floats

_EQUATOR_M = 6_378_137.0  # WGS 84
_ECCENTRICITY_SQUARED = 6.69437999014e-3
_STEP_M = 20.0  # short enough that the nearest vertex belongs to the nearest segment
_SAME_POINT_M = 0.01
_POST_BESIDE_TRACK_M = 5.0
_UNDRAWN_BEND_SHARE = 0.02
MAX_ROUTE_M = 12_000_000.0
# Rides often start a little before the drawn route, where the track surely runs straight on.
END_REACH_M = 100.0


def earth_centred(lat_deg: ArrayLike, lon_deg: ArrayLike) -> Floats:
    """Points on the ellipsoid as x, y, z in metres, where near distances need no map projection."""
    lat, lon = np.radians(lat_deg), np.radians(lon_deg)
    normal_m = _EQUATOR_M / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(lat) ** 2)
    from_axis_m = normal_m * np.cos(lat)
    north_m = normal_m * (1 - _ECCENTRICITY_SQUARED) * np.sin(lat)
    return np.stack([from_axis_m * np.cos(lon), from_axis_m * np.sin(lon), north_m], axis=-1)


def step_lengths_m(lat_deg: ArrayLike, lon_deg: ArrayLike) -> Floats:
    """The distance from each point to the next."""
    lengths_m: Floats = np.linalg.norm(np.diff(earth_centred(lat_deg, lon_deg), axis=0), axis=1)
    return lengths_m


class Route:
    """A centre line, with offsets in metres from its first point.

    `accuracy_m` is how far to one side the real track may lie (one standard deviation).
    """

    def __init__(self, lat_deg: ArrayLike, lon_deg: ArrayLike, accuracy_m: float = 3.0) -> None:
        lat, lon = np.asarray(lat_deg, float), np.asarray(lon_deg, float)
        if not (np.all(np.abs(lat) <= 90) and np.all(np.abs(lon) <= 360)):
            raise InputError("the route is not in degrees of longitude and latitude (WGS 84)")
        moved = np.flatnonzero(step_lengths_m(lat, lon) > _SAME_POINT_M) + 1
        if not len(moved):
            raise InputError("the route has no length")
        kept = np.r_[0, moved]
        self.lat_deg, self.lon_deg = lat[kept], np.unwrap(lon[kept], period=360)
        self.accuracy_m = accuracy_m
        dense = _subdivided(self.lat_deg, self.lon_deg)
        offset_m = np.r_[0, np.cumsum(step_lengths_m(*dense))]
        self.length_m = float(offset_m[-1])
        self._offset_m, self._lat, self._lon = (_run_on(v, offset_m) for v in (offset_m, *dense))

    @classmethod
    def through(cls, lat_deg: Floats, lon_deg: Floats) -> "Route":
        """A smooth curve through points that are far apart, since chords cut every bend short."""
        from scipy.interpolate import Akima1DInterpolator

        chords = cls(lat_deg, lon_deg)
        along_m = np.r_[0, np.cumsum(step_lengths_m(chords.lat_deg, chords.lon_deg))]
        spacing_m = float(np.median(np.diff(along_m)))
        accuracy_m = max(_POST_BESIDE_TRACK_M, _UNDRAWN_BEND_SHARE * spacing_m)
        if len(along_m) < 3:
            return cls(chords.lat_deg, chords.lon_deg, accuracy_m)
        curve = Akima1DInterpolator(along_m, np.c_[chords.lat_deg, chords.lon_deg])
        points = curve(np.union1d(along_m, np.arange(0, along_m[-1], _STEP_M)))
        return cls(points[:, 0], points[:, 1], accuracy_m)

    def point_at(self, offset_m: ArrayLike) -> tuple[Floats, Floats]:
        """Latitude and longitude at each offset; NaN well beyond the ends."""
        at_m = np.asarray(offset_m, float)
        lat, lon = (
            np.interp(at_m, self._offset_m, values, left=np.nan, right=np.nan)
            for values in (self._lat, self._lon)
        )
        return lat, (lon + 180) % 360 - 180

    def project(self, lat_deg: ArrayLike, lon_deg: ArrayLike) -> tuple[Floats, Floats]:
        """The offset of the nearest point of the track, and the distance to it, for each place."""
        points = earth_centred(lat_deg, lon_deg).reshape(-1, 3)
        known = np.isfinite(points).all(axis=1, keepdims=True)
        vertices = self._tree.data
        _, nearest = self._tree.query(np.where(known, points, vertices[0]))
        offsets_m, distances_m = [], []
        for first in (np.maximum(nearest - 1, 0), np.minimum(nearest, len(vertices) - 2)):
            step, towards = vertices[first + 1] - vertices[first], points - vertices[first]
            share = np.einsum("ij,ij->i", towards, step) / np.einsum("ij,ij->i", step, step)
            share = np.clip(share, 0, 1)
            start_m, end_m = self._offset_m[first], self._offset_m[first + 1]
            offsets_m.append(start_m + share * (end_m - start_m))
            distances_m.append(np.linalg.norm(towards - share[:, None] * step, axis=1))
        behind = distances_m[0] <= distances_m[1]
        return np.where(behind, *offsets_m), np.where(behind, *distances_m)

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(earth_centred(self._lat, self._lon))


def _subdivided(lat_deg: Floats, lon_deg: Floats) -> tuple[Floats, Floats]:
    lengths_m = step_lengths_m(lat_deg, lon_deg)
    if lengths_m.sum() > MAX_ROUTE_M:
        raise InputError(f"the route is over {MAX_ROUTE_M / 1000:,.0f} km long")
    corners = np.r_[0, np.cumsum(np.maximum(np.ceil(lengths_m / _STEP_M), 1))]
    steps = np.arange(corners[-1] + 1)
    return np.interp(steps, corners, lat_deg), np.interp(steps, corners, lon_deg)


def _run_on(values: Floats, offset_m: Floats) -> Floats:
    """Values along the route, continued in a straight line past both ends."""
    reach_m = np.arange(_STEP_M, END_REACH_M + 1, _STEP_M)
    base_m = min(_STEP_M, offset_m[-1])
    inside = np.interp([base_m, offset_m[-1] - base_m], offset_m, values)
    before = values[0] + (values[0] - inside[0]) / base_m * reach_m[::-1]
    after = values[-1] + (values[-1] - inside[1]) / base_m * reach_m
    return np.concatenate([before, values, after])
