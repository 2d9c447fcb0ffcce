"""The grid of anchor boxes that a single-shot detector predicts from."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lineside.messages.arrays import Floats

STRIDES = (8, 16, 32, 64)


@dataclass(frozen=True)
class Anchors:
    """The (width, height) of each anchor on each level, in pixels of the network's input."""

    sizes: tuple[tuple[tuple[float, float], ...], ...]

    @classmethod
    def from_array(cls, sizes: Floats) -> "Anchors":
        return cls(tuple(tuple((w, h) for w, h in level) for level in sizes.tolist()))

    def grid(self, height: int, width: int) -> Floats:
        """Centre x, centre y, width and height, by level, then anchor, row and column."""
        return _grid(self, height, width)


@lru_cache(maxsize=16)
def _grid(anchors: Anchors, height: int, width: int) -> Floats:
    blocks = []
    for stride, sizes in zip(STRIDES, anchors.sizes, strict=True):
        ys, xs = np.mgrid[:height:stride, :width:stride].reshape(2, -1) + stride / 2
        blocks += [np.column_stack([xs, ys, np.tile(size, (len(xs), 1))]) for size in sizes]
    return np.concatenate(blocks).astype(np.float32)


def encode(boxes: Floats, anchors: Floats) -> Floats:
    """Boxes (left, top, right, bottom) as offsets from their anchors."""
    centres, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    return np.hstack([(centres - anchors[:, :2]) / anchors[:, 2:], np.log(sizes / anchors[:, 2:])])


def decode(offsets: Floats, anchors: Floats) -> Floats:
    centres = anchors[:, :2] + offsets[:, :2] * anchors[:, 2:]
    halves = anchors[:, 2:] * np.exp(offsets[:, 2:]) / 2
    return np.hstack([centres - halves, centres + halves])
