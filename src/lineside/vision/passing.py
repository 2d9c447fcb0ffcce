"""The instant at which the camera is level with a board, from its growth and outward motion."""

import math
from dataclasses import dataclass

import numpy as np

from lineside.messages.arrays import Floats
from lineside.messages.reading import SeenBoard
from lineside.messages.sighting import VideoMotion

_EXTRAPOLATION_S = 10.0  # past either end of a clip
_LEAST_GROWTH = 1.15
_NEAREST_VIEWS = 3.5  # views farther than this many times the last are bent by curves
_LENS_ERROR = 0.15  # share of the last stretch: a camera off the track's axis bends the growth
_BARRELS = (0.0, 0.07, 0.14, 0.21)  # by how much a lens may pull in the picture's corners
_SIZE_ERROR = 0.08
_LONE_VIEW_GAP_S = 0.2  # with frames further apart, a real board may be seen just once


@dataclass(frozen=True, slots=True)
class Passing:
    time_s: float
    sigma_s: float
    doubt: str = ""


class Progress:
    """Distance run against time, in the video's own units, so that braking bends no fit."""

    def __init__(self, motion: VideoMotion) -> None:
        times_s, known = motion.time_s, np.isfinite(motion.speed_mps) & ~motion.standing
        self.frame_gap_s = float(np.median(np.diff(times_s))) if len(times_s) > 1 else 0.0
        self.signed = bool(known.any())
        speeds = np.ones(len(times_s))
        if self.signed:
            speeds = np.interp(times_s, times_s[known], motion.speed_mps[known])
        speeds[motion.standing] = 0
        speeds = np.concatenate([speeds[:1], speeds, speeds[-1:]])
        before, after = times_s[0] - _EXTRAPOLATION_S, times_s[-1] + _EXTRAPOLATION_S
        self.times_s = np.concatenate([[before], times_s, [after]])
        self.run = np.cumsum(speeds * np.diff(self.times_s, prepend=before))

    def at(self, times_s: Floats) -> Floats:
        return np.asarray(np.interp(times_s, self.times_s, self.run))

    def reaches(self, run: float, from_s: float, later: bool) -> tuple[float, float] | None:
        """The time and speed at which `run` is next reached, or was last."""
        index = int(np.searchsorted(self.times_s, from_s))
        stretch = slice(index, None) if later else slice(index, None, -1)
        times_s, beyond = self.times_s[stretch], self.run[stretch] - run
        crossed = np.flatnonzero(beyond * beyond[0] < 0)
        if not len(crossed):
            return None
        after = crossed[0]
        speed = (beyond[after] - beyond[after - 1]) / (times_s[after] - times_s[after - 1])
        return float(times_s[after] - beyond[after] / speed), abs(float(speed))


def passing(board: SeenBoard, progress: Progress) -> Passing:
    times_s, boxes = map(np.array, zip(*board.view.trail, strict=True))
    whole = np.array([not box.is_cut_off(*board.picture_size) for _, box in board.view.trail])
    if whole.sum() > 1:
        times_s, boxes = times_s[whole], boxes[whole]
    sizes = np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(axis=1))
    last_s, gap_s = float(times_s[-1]), progress.frame_gap_s
    if len(times_s) == 1:
        if board.burnt_in:
            return Passing(last_s, 1.0, "does not move with the scenery")
        doubt = "" if gap_s > _LONE_VIEW_GAP_S else "seen in one frame only"
        # It had gone by the next frame, or was at least too close beside the track to be seen.
        return Passing(last_s + 0.8 * gap_s + 0.15, 0.5 * gap_s + 0.2, doubt)

    near = sizes > min(sizes.max() / _NEAREST_VIEWS, np.sort(sizes)[-2] * 0.999)
    times_s, boxes, sizes = times_s[near], boxes[near], sizes[near]
    growing = bool(sizes[-1] > sizes[0])
    run = progress.at(times_s)
    nearest = -1 if growing else 0
    towards = math.copysign(1, run[nearest] - run[-1 - nearest])
    behind = towards * (run[nearest] - run)  # how much farther off each view is than the nearest
    if behind.max() <= 0:
        return Passing(last_s, 1.0, "seen only while standing")
    depth, sigma = _depth(behind - behind.min(), boxes, board)
    if 1 + np.ptp(behind) / depth < _LEAST_GROWTH:
        return Passing(last_s, 1.0, "does not move with the scenery")
    level = run[nearest] + towards * (depth - behind.min())
    reached = progress.reaches(level, times_s[nearest], later=growing)
    if reached is None:
        return Passing(last_s, 1.0, "seen but not passed")
    time_s, speed = reached
    return Passing(time_s, math.hypot(sigma, _LENS_ERROR * depth) / speed)


def _depth(behind: Floats, boxes: Floats, board: SeenBoard) -> tuple[float, float]:
    """How far ahead the board was at its nearest view, with the standard deviation.

    Its size and its offset from the focus both go as one over the depth. For a trial depth and
    lens the rest is linear, so every trial is scored at once.
    """
    trials = behind.max() * np.geomspace(0.02, 30, 300)
    nearness = trials[:, None] / (trials[:, None] + behind)
    width, height = board.picture_size
    misfits = np.zeros((len(_BARRELS), len(trials)))
    for misfit, barrel in zip(misfits, _BARRELS, strict=True):
        focus = _straightened(np.array(board.focus), barrel, board.picture_size)
        starts, ends = (
            _straightened(boxes[:, at : at + 2], barrel, board.picture_size) for at in (0, 2)
        )
        sizes, offsets = np.sqrt((ends - starts).prod(axis=1)), (starts + ends) / 2 - focus
        misfit += _misfit(nearness, sizes, _SIZE_ERROR * sizes + 0.7, origin_sigma=1.0)
        sway_px = 0.003 * width + 0.01 * np.hypot(*offsets.T)
        misfit += _misfit(nearness, offsets[:, 0], sway_px, 0.025 * width)  # curves move the focus
        misfit += _misfit(nearness, offsets[:, 1], sway_px, 0.012 * height)
    # A fit that is poor everywhere must not come out sharp.
    misfits /= max(1, misfits.min() / (2 * len(behind)))
    weights = np.exp((misfits.min() - misfits) / 2).sum(axis=0)
    depth = np.average(trials, weights=weights)
    return float(depth), math.sqrt(np.average((trials - depth) ** 2, weights=weights))


def _straightened(points: Floats, barrel: float, picture_size: tuple[int, int]) -> Floats:
    """Where points would be without a wide lens, measured from the picture's centre."""
    offsets = points - np.divide(picture_size, 2)
    outwards = (offsets**2).sum(axis=-1, keepdims=True) / (np.hypot(*picture_size) / 2) ** 2
    return np.asarray(offsets / (1 - barrel * outwards))


def _misfit(nearness: Floats, values: Floats, sigmas: Floats, origin_sigma: float) -> Floats:
    """Chi-squared of `values` = origin + slope × nearness, with the origin held near zero."""
    weights = 1 / sigmas**2
    total = weights.sum() + 1 / origin_sigma**2
    x, y = nearness @ weights, values @ weights
    xx = nearness**2 @ weights - x * x / total
    xy = nearness @ (weights * values) - x * y / total
    return np.asarray(values**2 @ weights - y * y / total - xy * xy / xx)
