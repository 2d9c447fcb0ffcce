"""Distance and speed on a model railway's loop, from identical position signs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lineside.messages.position import Position
from lineside.positioning.events import Kind, event, merged
from lineside.positioning.interval import SIGMAS
from lineside.positioning.kalman import Belief
from lineside.positioning.kernel import Tuning

# The motor's drive serves as the speed sensor: full power gives up to a metre or two a second,
# a model follows it within a second, and curves and dirt change the speed by 5 % from sign to sign.
_MODEL = Tuning(
    acceleration_mps2=0.3,
    speed_walk_m2_per_s3=0.3,
    scale=0.6,
    scale_sigma=1.0,
    scale_walk_per_m=2e-3,
    distance_walk_m2_per_m=1e-3,
)
_DRIVE_SIGMA = 0.01
_SIGN_SIGMA_M, _SIGN_SIGMA_S = 0.02, 0.03
_MISSED_SIGN_COST, _MOST_MISSED = 4.0, 3
_BEND_PER_DRIVE = 1.5  # speed is not proportional to power, so a new power needs a new scale


class _Guess(NamedTuple):
    """The ride if it began at one particular sign."""

    belief: Belief
    sign: int  # the last passed, counting on from lap to lap
    first_m: float
    cost: float = 0.0


class LoopTracker:
    """A step. Offsets count on from lap to lap; with evenly spaced signs the first is sign 0.

    Creating one compiles the filter, so do that before a motor is armed.
    """

    def __init__(self, loop_m: float, signs_at_m: Sequence[float], start_s: float = 0.0) -> None:
        self._loop_m, self._signs_at_m = loop_m, sorted(signs_at_m)
        start = Belief.initial(start_s, _MODEL).after(event(Kind.STANDING, start_s), _MODEL)
        self._guesses = [_Guess(start, *first) for first in enumerate(self._signs_at_m)]
        self._passings = 0
        self._drive = self._sense = 0.0  # now, and its sign at the last passing

    def step(self, now_s: float, drive: float, *, passed: bool = False) -> Position:
        """`drive` is the power from -1 (full reverse) to 1; `passed`, that a sign was passed now.

        The position is unknown until two signs have been passed.
        """
        stream = event(Kind.SPEED, now_s, drive, _DRIVE_SIGMA)
        if drive and self._drive and abs(drive) != abs(self._drive):
            bend = _BEND_PER_DRIVE * abs(abs(drive) - abs(self._drive))
            stream = merged(stream, event(Kind.RESCALE, now_s, sigma=bend))
        self._drive = drive or self._drive
        self._guesses = [g._replace(belief=g.belief.after(stream, _MODEL)) for g in self._guesses]
        if passed:
            sense = math.copysign(1, self._drive)
            self._guesses = [self._passing(guess, now_s, sense) for guess in self._guesses]
            self._passings, self._sense = self._passings + 1, sense
        if self._passings < 2:
            return Position(now_s, *[math.nan] * 5)
        best = min(self._guesses, key=lambda guess: round(_cost(guess), 3))
        offset_m, half_m = best.belief.offset_m, SIGMAS * math.sqrt(best.belief.offset_m2)
        distance_m = offset_m - best.first_m
        speed_mps = best.belief.velocity_mps
        return Position(
            now_s, offset_m, offset_m - half_m, offset_m + half_m, distance_m, speed_mps
        )

    def _passing(self, guess: _Guess, now_s: float, sense: float) -> _Guess:
        """The next sign, or one further on if the time taken says that some were missed."""
        following = guess.sign + (int(sense) if sense == self._sense else 0)
        options = []
        for missed in range(_MOST_MISSED + 1 if self._passings > 1 else 1):
            sign = following + int(sense) * missed
            lap, index = divmod(sign, len(self._signs_at_m))
            offset_m = lap * self._loop_m + self._signs_at_m[index]
            post = event(Kind.POST, now_s, offset_m, _SIGN_SIGMA_M, _SIGN_SIGMA_S)
            cost = guess.cost + _MISSED_SIGN_COST * missed
            options.append(
                guess._replace(belief=guess.belief.after(post, _MODEL), sign=sign, cost=cost)
            )
        return min(options, key=_cost)


def _cost(guess: _Guess) -> float:
    return guess.cost - guess.belief.post_log_likelihood
