"""Overlap between boxes, held as rows of left, top, right, bottom."""

from collections.abc import Iterator

import numpy as np

from lineside.messages.arrays import Floats


def overlap(these: Floats, those: Floats) -> Floats:
    """Intersection over union, with a row for each of `these`."""
    a, b = these[:, None], those[None]
    sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = np.maximum(sides, 0).prod(axis=-1)
    areas = (a[..., 2:] - a[..., :2]).prod(axis=-1) + (b[..., 2:] - b[..., :2]).prod(axis=-1)
    return np.asarray(shared / (areas - shared))


def suppress(boxes: Floats, scores: Floats, limit: float = 0.25) -> Iterator[tuple[int, Floats]]:
    """Non-maximum suppression: the index of each survivor, best first, and its refined box.

    Close rivals vote on the survivor's edges, which steadies boxes a few pixels wide.
    """
    overlaps = overlap(boxes, boxes)
    alive = np.ones(len(boxes), bool)
    for index in np.argsort(-scores).tolist():
        if alive[index]:
            votes = scores**2 * (alive & (overlaps[index] > 0.55))
            alive &= overlaps[index] <= limit
            yield index, votes @ boxes / votes.sum()
