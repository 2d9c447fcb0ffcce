"""Overlap between boxes, held as rows of left, top, right, bottom."""

from collections.abc import Iterator, Sequence

import numpy as np

from lineside.messages.arrays import Floats

RIVAL_OVERLAP = 0.25  # boards seldom overlap, so two boxes that do are guesses at the same one


def overlap(these: Floats, those: Floats) -> Floats:
    """Intersection over union, with a row for each of `these`."""
    a, b = these[:, None], those[None]
    sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = np.maximum(sides, 0).prod(axis=-1)
    areas = (a[..., 2:] - a[..., :2]).prod(axis=-1) + (b[..., 2:] - b[..., :2]).prod(axis=-1)
    return np.asarray(shared / (areas - shared))


def share_inside(boxes: Floats, region: Sequence[float]) -> Floats:
    """How much of each box's area lies in `region`."""
    inside = np.clip(boxes, np.tile(region[:2], 2), np.tile(region[2:], 2))
    return np.asarray(sides_of(inside).prod(axis=1) / sides_of(boxes).prod(axis=1))


def sides_of(boxes: Floats) -> Floats:
    """Rows of width and height."""
    return boxes[:, 2:] - boxes[:, :2]


def suppress(
    boxes: Floats, scores: Floats, limit: float = RIVAL_OVERLAP
) -> Iterator[tuple[int, Floats]]:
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
