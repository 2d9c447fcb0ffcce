"""Choosing anchors for a set of boxes, and which anchors answer for each box."""

import warnings

import numpy as np
from scipy.cluster.vq import kmeans2

from lineside.messages.arrays import Floats, Ints
from lineside.training.samples import IGNORED, Scene
from lineside.vision.anchors import STRIDES, Anchors, encode

BACKGROUND = -2
# A level takes boxes of about one to three of its cells. Dealing eight clusters out by area
# instead puts small boards on levels whose cells are larger than the board.
_LEVEL_LIMITS_PX = np.array([0, 24, 56, 120, np.inf])
_LEVEL_OVERLAP = 1.15


def fit_anchors(boxes: Floats, per_level: int = 2) -> Anchors:
    """k-means on the logarithms of width and height, within each level's range of sizes."""
    sizes = np.log(boxes[:, 2:] - boxes[:, :2])
    levels = np.digitize(np.exp(sizes.mean(axis=1)), _LEVEL_LIMITS_PX) - 1
    fitted = []
    for level, stride in enumerate(STRIDES):
        members = sizes[levels == level]
        if len(np.unique(members, axis=0)) < 2 * per_level:  # borrow the shapes of all boxes
            members = sizes - sizes.mean(axis=1, keepdims=True) + np.log(2.5 * stride)
        by_shape = members[np.argsort(members[:, 0] - members[:, 1])]
        starts = np.quantile(by_shape, np.linspace(0.2, 0.8, per_level), axis=0, method="nearest")
        with warnings.catch_warnings(action="ignore"):  # an empty cluster stays at its start
            fitted.append(kmeans2(members, starts, minit="matrix")[0])
    return Anchors.from_array(np.exp(fitted).round(1))


def match_anchors(scene: Scene, anchors: Anchors) -> tuple[Ints, Floats]:
    """Each anchor's class (or BACKGROUND or IGNORED) and box offsets.

    Matching by overlap would leave most small boxes without an anchor, so a box takes the
    best-shaped anchor in the cells nearest its centre. Near misses are not punished.
    """
    grid = anchors.grid(*scene.picture.shape[:2])
    classes = np.full(len(grid), BACKGROUND)
    offsets = np.zeros((len(grid), 4), np.float32)
    if not len(scene.boxes):
        return classes, offsets
    shapes = np.array(anchors.sizes)
    height, width = scene.picture.shape[:2]
    cells = [-(-height // stride) * -(-width // stride) for stride in STRIDES]
    slots = np.repeat(np.arange(shapes[..., 0].size), np.repeat(cells, shapes.shape[1]))
    levels = slots // shapes.shape[1]

    sizes = scene.boxes[:, 2:] - scene.boxes[:, :2]
    centres = (scene.boxes[:, :2] + scene.boxes[:, 2:]) / 2
    side = np.sqrt(sizes.prod(axis=1))[:, None]
    low, high = _LEVEL_LIMITS_PX[:-1] / _LEVEL_OVERLAP, _LEVEL_LIMITS_PX[1:] * _LEVEL_OVERLAP
    on_level = (side >= low) & (side < high)
    about_level = (side >= low / 1.4) & (side < high * 1.4)
    misfit = np.abs(np.log(sizes[:, None, None] / shapes)).sum(axis=-1)
    suited = (misfit == misfit.min(axis=2, keepdims=True)) & on_level[..., None]

    across, down = (np.abs(grid[:, axis] - centres[:, axis, None]) for axis in (0, 1))
    cells_away = np.maximum(across, down) / np.array(STRIDES, np.float32)[levels]
    classes[((cells_away < 1.2) & about_level[:, levels]).any(axis=0)] = IGNORED
    wanted = (cells_away < 0.75) & suited.reshape(len(sizes), -1)[:, slots]
    box_index, anchor_index = np.nonzero(wanted)
    classes[anchor_index] = scene.classes[box_index]
    offsets[anchor_index] = encode(scene.boxes[box_index], grid[anchor_index])
    return classes, offsets
