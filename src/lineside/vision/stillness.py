"""Whether the scenery stands still, at any frame rate."""

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture

_CELL_PX = 12
_CELLS_ACROSS, _CELLS_DOWN = 16, 8
_LEAST_TEXTURE = 1.5  # grey levels; a cell with less shows only noise
_LEAST_CELLS = 12


def scenery_sample(picture: Picture, focus: tuple[float, float]) -> Floats:
    """Fine detail round and below the focus, where there is windscreen in any cab."""
    height, width = picture.shape
    top, left = max(0, int((focus[1] - 0.06) * height)), max(0, int((focus[0] - 0.22) * width))
    region = picture[top : top + int(0.4 * height), left : left + int(0.44 * width)]
    size = _CELLS_ACROSS * _CELL_PX, _CELLS_DOWN * _CELL_PX
    sample = cv2.resize(cv2.blur(region, (2, 2)), size).astype(np.float32)
    return sample - cv2.blur(sample, (7, 7))


def unchanged_share(before: Floats, after: Floats) -> float | None:
    """The share of textured cells that look the same; None in the dark or in fog."""
    first, second, both = (
        cv2.resize(product, (_CELLS_ACROSS, _CELLS_DOWN), interpolation=cv2.INTER_AREA)
        for product in (before * before, after * after, before * after)
    )
    textured = np.minimum(first, second) > _LEAST_TEXTURE**2
    if textured.sum() < _LEAST_CELLS:
        return None
    return float(np.mean(both[textured] / np.sqrt(first * second)[textured] > 0.9))
