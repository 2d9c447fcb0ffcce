"""Trains a cascade: Gentle AdaBoost on stumps, in stages, each on the last one's false alarms.

`opencv_traincascade` sorts every feature's values in every round. Here each stage draws a sample
of the features and bins their values once, so that a round is one pass over small histograms.
"""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numba
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lineside.messages.arrays import Floats, Ints, Picture
from lineside.training.haar_features import Windows, random_features
from lineside.vision.cascade import FLAT, Cascade, Stage, Stumps
from lineside.vision.cascade_detector import pyramid_level, scales, stride
from lineside.vision.cascade_scan import Integrals, Program

logger = logging.getLogger(__name__)

_BINS = 64
_FEWEST_NEGATIVES = 30  # a stage fitted to fewer would learn them by heart
_PICTURES_A_STAGE = 25  # no picture supplies more than its share, so negatives are varied
_LONGEST_STAGE = 60


@dataclass(frozen=True, slots=True)
class Boosting:
    """Every stage keeps `hit_rate` of the positives and at most `false_alarm` of the negatives."""

    stages: int = 24
    negatives: int = 1500
    hit_rate: float = 0.998
    false_alarm: float = 0.3
    features: int = 5000  # drawn afresh for each stage


def boost_cascade(
    positives: Picture, backgrounds: Iterable[Picture], plan: Boosting, seed: int = 0
) -> Cascade:
    """Learn the grey windows `positives`, until the stages or the false alarms run out.

    The cascade has no stage at all if either the positives or the backgrounds lack contrast.
    """
    rng = np.random.default_rng(seed)
    _, height, width = positives.shape
    positives = positives[Windows(positives).has_contrast]
    negatives, pictures = positives[:0], iter(backgrounds)
    stages: list[Stage] = []
    while len(stages) < plan.stages and len(positives):
        mined = _mine(Cascade(width, height, stages), pictures, plan, len(negatives), rng)
        negatives = np.concatenate((negatives, *mined))
        if len(negatives) < _FEWEST_NEGATIVES:
            break
        windows = Windows(np.concatenate((positives, negatives)))
        features = random_features(plan.features, width, height, rng)
        stage = _boost_stage(windows, len(positives), features, plan)
        passed = np.split(windows.votes(stage.stumps) >= stage.threshold, [len(positives)])
        positives, negatives = positives[passed[0]], negatives[passed[1]]
        stages.append(stage)
        logger.info(
            "stage %d: %d stumps pass %.1f %% of the signs and %.0f %% of the false alarms",
            *(len(stages), len(stage.stumps), 100 * passed[0].mean(), 100 * passed[1].mean()),
        )
    return Cascade(width, height, stages)


def _mine(
    cascade: Cascade,
    pictures: Iterator[Picture],
    plan: Boosting,
    held: int,
    rng: np.random.Generator,
) -> Iterator[Picture]:
    """Batches of windows that the cascade wrongly accepts. Each picture is scanned only once."""
    program = Program.of(cascade) if cascade.stages else None
    share = -(-plan.negatives // _PICTURES_A_STAGE)
    while held < plan.negatives and (picture := next(pictures, None)) is not None:
        levels = [
            (pyramid_level(picture, scale), stride(scale)) for scale in scales(picture, [cascade])
        ]
        places = [_accepted(cascade, program, level, step, rng) for level, step in levels]
        chance = share / max(1, sum(map(len, places)))
        for (level, _), found in zip(levels, places, strict=True):
            left, top = found[rng.random(len(found)) < chance].T
            if len(left):
                held += len(left)
                yield sliding_window_view(level, (cascade.height, cascade.width))[top, left]


def _accepted(
    cascade: Cascade, program: Program | None, level: Picture, step: int, rng: np.random.Generator
) -> Ints:
    """Left and top of the accepted windows; before the first stage, of some that have contrast."""
    if program is not None:
        return Integrals(level, step).scan(program)[:, :2].astype(int)
    views = sliding_window_view(level, (cascade.height, cascade.width))
    places = rng.integers(views.shape[1::-1], size=(1 + level.size // 2000, 2))
    return places.compress(views[places[:, 1], places[:, 0]].std(axis=(1, 2)) > FLAT, axis=0)


def _boost_stage(windows: Windows, positives: int, features: Stumps, plan: Boosting) -> Stage:
    """The first `positives` windows show the sign."""
    bins, lows, bin_widths = _bin(windows.values(features))
    total = bins.shape[1]
    truth = np.where(np.arange(total) < positives, 1.0, -1.0)
    prior = np.where(truth > 0, 1 / positives, 1 / (total - positives))
    votes = np.zeros(total)
    chosen = []
    for _ in range(_LONGEST_STAGE):
        weights = prior * np.exp(-truth * votes)
        best, split = _best_split(bins, (weights / weights.sum()).astype(np.float32), positives)
        below = bins[best] < split
        stump = features[best : best + 1].copy()
        stump["threshold"] = lows[best] + split * bin_widths[best]
        stump["leaves"] = [
            (weights * truth) @ side / max(weights @ side, 1e-30) for side in (below, ~below)
        ]
        chosen.append(stump)
        votes += np.where(below, *stump["leaves"][0])
        # Just under a tie, which would otherwise turn on rounding.
        threshold = np.quantile(votes[:positives], 1 - plan.hit_rate, method="lower") - 1e-4
        if np.mean(votes[positives:] >= threshold) <= plan.false_alarm:
            break
    return Stage(np.concatenate(chosen), float(threshold))


def _bin(values: Floats) -> tuple[Ints, Floats, Floats]:
    """Each value's bin, and where each feature's bins start and how wide they are."""
    lows = values.min(axis=1)
    widths = (values.max(axis=1) - lows + 1e-9) / np.float32(_BINS - 0.5)
    values -= lows[:, None]
    values /= widths[:, None]
    return values.astype(np.uint8), lows, widths


@numba.njit(cache=True, fastmath=True, error_model="numpy")
def _best_split(bins: Ints, weights: Floats, positives: int) -> tuple[int, int]:
    """The feature and the bin at which a stump has the least weighted squared error."""
    signs, others = weights[:positives], weights[positives:]
    all_signs, all_others = signs.sum(), others.sum()
    histograms = np.empty((2, _BINS), np.float32)
    best, best_gain = (0, 1), -1.0
    for feature in range(len(bins)):
        histograms[:] = 0
        for side, (row, part) in enumerate(
            ((bins[feature, :positives], signs), (bins[feature, positives:], others))
        ):
            for window in range(len(row)):
                histograms[side, row[window]] += part[window]
        signs_below = others_below = 0.0
        for split in range(1, _BINS):
            signs_below += histograms[0, split - 1]
            others_below += histograms[1, split - 1]
            gain = _purity(signs_below, others_below)
            gain += _purity(all_signs - signs_below, all_others - others_below)
            if gain > best_gain:
                best, best_gain = (feature, split), gain
    return best


@numba.njit(inline="always")
def _purity(signs: float, others: float) -> float:
    return (signs - others) ** 2 / (abs(signs + others) + 1e-6)
