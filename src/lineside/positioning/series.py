"""Small tools for sampled signals."""

import math
from statistics import NormalDist

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lineside.messages.arrays import Bools, Floats, Ints


def runs(mask: Bools) -> Ints:
    """The first index of each run of true values, and the index after its last, as rows."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def within(time_s: Floats, start_s: Floats, end_s: Floats) -> Bools:
    """Which times lie in any of the closed spans."""
    begun = np.searchsorted(np.sort(start_s), time_s, "right")
    inside: Bools = begun > np.searchsorted(np.sort(end_s), time_s, "left")
    return inside


def distance_to_nearest(values: Floats, others: Floats) -> Floats:
    """How far each value is from the nearest of the sorted others; infinite if there are none."""
    padded = np.r_[-np.inf, others, np.inf]
    after = np.searchsorted(padded, values)
    distance: Floats = np.minimum(values - padded[after - 1], padded[after] - values)
    return distance


def period_s(time_s: Floats) -> float:
    """The usual time between samples."""
    return float(np.median(np.diff(time_s))) if len(time_s) > 1 else 1.0


def running_median(values: Floats, reach: int) -> Floats:
    """The median of each row and `reach` rows on either side."""
    padded = np.pad(values, [(reach, reach)] + [(0, 0)] * (values.ndim - 1), mode="reflect")
    median: Floats = np.median(sliding_window_view(padded, 2 * reach + 1, axis=0), axis=-1)
    return median


def noise(time_s: Floats, values: Floats, sound_share: float = 0.9) -> float:
    """The scatter of samples about a straight line through their neighbours, outliers aside.

    The default share is high because most samples of a coarse sensor lie exactly on that line.
    """
    if len(values) < 3:
        return 0.0
    share = (time_s[1:-1] - time_s[:-2]) / (time_s[2:] - time_s[:-2])
    misses = values[1:-1] - (1 - share) * values[:-2] - share * values[2:]
    sigmas = math.sqrt(1.5) * NormalDist().inv_cdf((1 + sound_share) / 2)  # for white noise
    return float(np.quantile(np.abs(misses), sound_share, method="lower")) / sigmas


def crossings(values: Floats, levels: Floats) -> tuple[Ints, Floats, Ints]:
    """Wherever the values pass a level: the step, the share of that step, and which level."""
    order = np.argsort(levels)
    below = np.searchsorted(levels[order], values, "right")
    counts = np.where(np.isfinite(np.diff(values)), np.abs(np.diff(below)), 0)
    step = np.repeat(np.arange(len(counts)), counts)
    nth = np.arange(len(step)) - np.searchsorted(step, step)
    level = order[np.minimum(below[step], below[step + 1]) + nth]
    return step, (levels[level] - values[step]) / (values[step + 1] - values[step]), level
