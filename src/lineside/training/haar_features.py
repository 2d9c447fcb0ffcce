"""Upright and tilted Haar features, and their values on many windows at once."""

import cv2
import numba
import numpy as np
from numpy.typing import NDArray

from lineside.messages.arrays import Bools, Floats, Ints, Picture
from lineside.vision.cascade import FLAT, STUMP, Stumps, corners, fit_window

# Lienhart's patterns. The first rectangle, in cells, counts against the other one or two.
_NONE = (0, 0, 0, 0)
_PATTERNS = np.array(
    [
        [(0, 0, 2, 1), (1, 0, 1, 1), _NONE],  # edges
        [(0, 0, 1, 2), (0, 1, 1, 1), _NONE],
        [(0, 0, 3, 1), (1, 0, 1, 1), _NONE],  # lines
        [(0, 0, 1, 3), (0, 1, 1, 1), _NONE],
        [(0, 0, 4, 1), (1, 0, 2, 1), _NONE],  # thick lines
        [(0, 0, 1, 4), (0, 1, 1, 2), _NONE],
        [(0, 0, 3, 3), (1, 1, 1, 1), _NONE],  # a spot
        [(0, 0, 2, 2), (0, 0, 1, 1), (1, 1, 1, 1)],  # a chequer
    ]
)
_AREAS = _PATTERNS[..., 2] * _PATTERNS[..., 3]
_WEIGHTS = np.where(_AREAS, _AREAS[:, :1] / _AREAS[:, 1:].sum(axis=1, keepdims=True), 0)
_WEIGHTS[:, 0] = -1  # so that every feature is zero on an even grey


def random_features(count: int, width: int, height: int, rng: np.random.Generator) -> Stumps:
    """A sample of the features that fit the window: a 24 px one has a quarter of a million."""
    tries = 8 * count  # most do not fit
    pattern = rng.integers(len(_PATTERNS), size=tries)
    tilted = rng.random(tries) < 0.5
    cells = _PATTERNS[pattern]
    cell_px = 1 + (rng.random((tries, 2)) ** 1.5 * (width, height) / cells[:, 0, 2:]).astype(int)
    along, down, *size = np.moveaxis(cells * np.tile(cell_px, 2)[:, None], -1, 0)
    x, y = rng.integers((width, height), size=(tries, 2)).T[..., None]
    features = np.zeros(tries, STUMP)
    features["rectangles"] = np.stack(
        (x + along - down * tilted[:, None], y + down + along * tilted[:, None], *size), -1
    )
    features["weights"], features["tilted"] = _WEIGHTS[pattern], tilted
    return features[fit_window(features, width, height)][:count]


class Windows:
    """Equal-sized grey windows, as integral images with one column for each window."""

    def __init__(self, pictures: Picture) -> None:
        count, height, width = pictures.shape
        self._shape = (2, height + 1, width + 1)
        table = np.empty((count, *self._shape), np.float32)
        for entry, picture in zip(table, pictures, strict=True):
            entry[0], _, entry[1] = cv2.integral3(picture)
        inner = pictures[:, 1:-1, 1:-1]
        deviations = inner.std(axis=(1, 2))
        self.has_contrast: Bools = deviations > FLAT
        self._gains = (1 / np.maximum(deviations * inner[0].size, 1)).astype(np.float32)
        self._table = np.ascontiguousarray(table.reshape(count, -1).T)

    def values(self, features: Stumps) -> Floats:
        """Each feature's value (rows) on each window (columns)."""
        columns, rows = corners(features)
        planes = features["tilted"].astype(int)[:, None, None]
        entries = np.ravel_multi_index((planes, rows, columns), self._shape)
        values: Floats = _weigh(self._table, entries, features["weights"].copy(), self._gains)
        return values

    def votes(self, stumps: Stumps) -> Floats:
        """The sum of the stumps' votes on each window."""
        below = self.values(stumps) < stumps["threshold"][:, None]
        leaves = stumps["leaves"].astype(np.float64)
        return np.asarray(np.where(below, leaves[:, :1], leaves[:, 1:]).sum(axis=0))


@numba.njit(cache=True)
def _weigh(table: Floats, entries: Ints, weights: Floats, gains: Floats) -> NDArray[np.float32]:
    values = np.zeros((len(entries), len(gains)), np.float32)
    for feature in range(len(entries)):
        value = values[feature]
        for part in range(3):
            weight, four = weights[feature, part], entries[feature, part]
            if weight:
                a, b, c, d = table[four[0]], table[four[1]], table[four[2]], table[four[3]]
                for window in range(len(gains)):
                    value[window] += weight * (a[window] - b[window] - c[window] + d[window])
        for window in range(len(gains)):
            value[window] *= gains[window]
    return values
