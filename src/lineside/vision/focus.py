"""Where the track vanishes: the point that the scenery streams out of."""

from collections import deque

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.vision.detector import reduce

_WORKING_WIDTH = 320
_EDGES = 500
_LEAST_AGREEMENT = 0.2  # of the edges; foliage and ballast agree less than this by chance
_STREAK_S = 3.0  # how long the scenery is smeared into streaks
_ESTIMATE_EVERY_S, _FIRST_ESTIMATES_EVERY_S = 1.0, 0.25
_HORIZON_MEMORY = 31  # estimates; the horizon hardly moves, and the speed's scale hangs on it


class FocusFinder:
    """Averaged over time, everything beside a track blurs into streaks that point at the focus.

    Rails and wires do so in a single picture, so this needs no flow, and works at any frame rate.
    """

    def __init__(self) -> None:
        self._streaks: Picture | None = None
        self._time_s = self._due_s = -np.inf
        self._pictures = 0
        self._estimates: deque[Floats] = deque(maxlen=_HORIZON_MEMORY)
        self.focus = (0.5, 0.45)  # as shares of width and height

    def observe(self, time_s: float, picture: Picture) -> None:
        """Take a picture from a moving train; a standing one makes no streaks."""
        small = reduce(picture, min(1, _WORKING_WIDTH / picture.shape[1]))
        if self._streaks is None:
            self._streaks = small.astype(np.float32)
        self._pictures += 1
        share = max(1 / self._pictures, min(0.2, (time_s - self._time_s) / _STREAK_S))
        cv2.accumulateWeighted(small, self._streaks, share)
        self._time_s = time_s
        if time_s < self._due_s:
            return
        settled = len(self._estimates) > 8
        self._due_s = time_s + 0.99 * (_ESTIMATE_EVERY_S if settled else _FIRST_ESTIMATES_EVERY_S)
        if (point := vanishing_point(self._streaks)) is not None:
            self._estimates.append(point / small.shape[::-1])
            history = np.array(self._estimates)
            self.focus = float(np.median(history[-5:, 0])), float(np.median(history[:, 1]))


def vanishing_point(picture: Picture) -> Floats | None:
    """The point that most slanting edges aim at, or None if they do not agree."""
    places, normals = _slanting_edges(picture)
    height, width = picture.shape
    if len(places) < 30:
        return None
    xs, ys = np.meshgrid(np.linspace(0.15, 0.85, 22) * width, np.linspace(0.1, 0.8, 16) * height)
    trials = np.column_stack([xs.ravel(), ys.ravel()]).astype(np.float32)
    levels = (places * normals).sum(axis=1)
    support = np.maximum(0, 1 - np.abs(trials @ normals.T - levels) / (0.04 * width)).sum(axis=1)
    point = trials[support.argmax()]
    for tolerance in (0.03, 0.02, 0.012, 0.008):
        weights = np.exp(-(((normals @ point - levels) / (tolerance * width)) ** 2))
        moments = normals.T * weights @ normals
        if np.linalg.eigvalsh(moments)[0] < 2:  # parallel lines fix no point
            return None
        point = np.linalg.solve(moments, normals.T * weights @ levels)
    agreeing = np.abs(normals @ point - levels) < 0.015 * width
    return point if agreeing.mean() > _LEAST_AGREEMENT else None


def _slanting_edges(picture: Picture) -> tuple[Floats, Floats]:
    """Places and unit normals. Masts, sleepers and captions, upright or level, are left out."""
    across, down = cv2.Scharr(picture, cv2.CV_32F, 1, 0), cv2.Scharr(picture, cv2.CV_32F, 0, 1)
    xx, yy, xy = (
        cv2.blur(product, (5, 5))[2::3, 2::3] for product in (across**2, down**2, across * down)
    )
    straightness = np.hypot(xx - yy, 2 * xy) / (xx + yy + 400)
    straightness[np.abs(2 * xy) < 0.2 * (xx + yy)] = 0
    best = np.argsort(-straightness, axis=None)[:_EDGES]
    rows, columns = np.unravel_index(best[straightness.flat[best] > 0.6], straightness.shape)
    angles = np.arctan2(2 * xy, xx - yy)[rows, columns] / 2
    places = np.column_stack([columns, rows]).astype(np.float32) * 3 + 2.5
    return places, np.column_stack([np.cos(angles), np.sin(angles)])
