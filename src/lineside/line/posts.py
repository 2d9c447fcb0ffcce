"""Posts, and the stretches of chainage that they mark out along a track."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lineside.line.chainage import Chainage

SAME_PLACE_M = 0.5  # two addresses this close are the two sides of a jump
_SIGMAS = 3.3  # 99.9 %
# Beyond these a kilometre is not long or short: some chainage was skipped or repeated.
_MAX_STRETCH_SHARE = 0.45
_MAX_STRETCH_M = 900.0
_MAP_SCALE_ERROR = 0.01


@dataclass(frozen=True, slots=True)
class Post:
    """An address and where it stands. `accuracy_m` is one standard deviation of `offset_m`."""

    chainage: Chainage
    offset_m: float
    accuracy_m: float = 1.0
    accuracy_stated: bool = True  # false where it is the default for the kind of source


class Stretch(NamedTuple):
    """A part of the track over which chainage changes evenly, counted from the post `anchor`."""

    start_m: float
    end_m: float
    anchor: Post
    slope: float  # nominal metres for each metre of track; NaN where chainage is unknown
    spelling: Chainage  # whose notation, and whose mark if lettered or overlong, the labels take


def label_misfit_m(first: Post, second: Post) -> float:
    """How much further apart two posts stand than their labels say."""
    nominal_m = abs(second.chainage.nominal_m - first.chainage.nominal_m)
    return abs(second.offset_m - first.offset_m) - nominal_m


def survey_allowance_m(first: Post, second: Post) -> float:
    """The misfit that the accuracy of the two posts explains."""
    return _SIGMAS * math.hypot(first.accuracy_m, second.accuracy_m)


def runs_on(first: Post, second: Post) -> bool:
    """Whether chainage runs from one post to the other without a jump."""
    length_m = abs(second.offset_m - first.offset_m)
    nominal_m = abs(second.chainage.nominal_m - first.chainage.nominal_m)
    if length_m < SAME_PLACE_M or nominal_m == 0:
        return False
    stretch_m = min(
        _MAX_STRETCH_SHARE * max(length_m, nominal_m), _MAX_STRETCH_M + _MAP_SCALE_ERROR * length_m
    )
    return abs(length_m - nominal_m) <= max(stretch_m, survey_allowance_m(first, second))


def direction(first: Post, second: Post) -> int:
    """+1 if chainage rises from the first post to the second, else -1."""
    return 1 if first.chainage < second.chainage else -1


def irregular_end_m(first: Post, second: Post) -> float | None:
    """Where a long kilometre ends, or a lettered one starts, if that is between these posts.

    The labels themselves say so: count back from the higher post to the mark.
    """
    low, high = sorted((first, second), key=lambda post: post.chainage)
    same_mark = low.chainage.mark_m == high.chainage.mark_m
    if high.chainage.letter and high.chainage.letter != low.chainage.letter:
        back_m = high.chainage.plus_m
    elif low.chainage.overlength and not same_mark:
        next_mark_m = low.chainage.mark_m + low.chainage.notation.mark_spacing_m
        back_m = high.chainage.nominal_m - next_mark_m
    else:
        return None
    if not 0 <= back_m <= second.offset_m - first.offset_m:
        return None
    return high.offset_m - direction(first, second) * back_m


def stretches(posts: Sequence[Post]) -> list[Stretch]:
    """Cover every offset, given at least one post, in order of offset."""
    inner = [stretch for pair in pairwise(posts) for stretch in _between(*pair)]
    for index in range(1, len(inner) - 1):
        # One stretch against the run of both its neighbours holds a jump back, not a turn.
        before, here, after = (stretch.slope for stretch in inner[index - 1 : index + 2])
        if before * here < 0 and here * after < 0:
            inner[index] = inner[index]._replace(slope=math.nan)
    first, last = posts[0], posts[-1]
    # The sign of NaN is NaN: a post that fits no neighbour says nothing of what lies beyond it.
    before, after = np.sign([inner[0].slope, inner[-1].slope] if inner else [1.0, 1.0])
    return [
        Stretch(-math.inf, first.offset_m, first, before, first.chainage),
        *inner,
        Stretch(last.offset_m, math.inf, last, after, last.chainage),
    ]


def _between(first: Post, second: Post) -> list[Stretch]:
    start_m, end_m = first.offset_m, second.offset_m
    if end_m - start_m < SAME_PLACE_M:
        return []
    if (jump_m := irregular_end_m(first, second)) is not None:
        slope = direction(first, second)
        halves = [
            Stretch(start_m, jump_m, first, slope, first.chainage),
            Stretch(jump_m, end_m, second, slope, second.chainage),
        ]
        return [half for half in halves if half.end_m > half.start_m]
    if not runs_on(first, second):
        return [Stretch(start_m, end_m, first, math.nan, first.chainage)]
    low, high = sorted((first.chainage, second.chainage))
    nominal_m = second.chainage.nominal_m - first.chainage.nominal_m
    spelling = high if high.overlength else low
    return [Stretch(start_m, end_m, first, nominal_m / (end_m - start_m), spelling)]
