"""A run of posts, and what its numbers alone say about the next board."""

import math
from typing import NamedTuple

from lineside.line.chainage import KILOMETRE_M, MILE_M
from lineside.positioning.candidates import Candidate

# Log odds. About one confident reading in thirty is wrong, and taking it does more harm than
# leaving out a good one. A bare number is more often not a post.
_POST_ODDS, _BARE_ODDS, _BARE_NEXT_MARK_ODDS = 2.5, -1.0, 1.0
_UNSEEN_STOP_COST = 4.0
_OFF_GRID_COST = 4.0  # for an odd hectometre, say, after many even ones
_CLOSE_FIT = 4.0  # the gain of a post predicted to some tens of metres
_MARKS_MM = (round(1000 * KILOMETRE_M), round(1000 * MILE_M))


class Run(NamedTuple):
    """The posts since a story last started afresh."""

    last: Candidate | None = None
    offset_m: float = math.nan
    trend: float = 0.0  # the sign of the last step along the track
    stopped: bool = False  # since the last post
    plain: int = 0  # how many are not bare numbers
    plain_m: float = 0.0  # the last of those
    grid_mm: int = 0  # the greatest spacing that they all share
    next_marks: int = 0  # how many are a kilometre, or a mile, on from the post before
    confirmed: bool = True
    jumps: int = 0  # before this run
    turns: int = 0  # those at which the vehicle ran on and the numbers turned round

    def repeats(self, candidate: Candidate, place: int) -> bool:
        """Whether this is a second board for the last place, which says nothing more."""
        return candidate.places[place].offset_m == self.offset_m and not self.stopped

    def extended(self, candidate: Candidate, place: int) -> tuple["Run", float]:
        """The run with one more post, and the log odds for that post before its timing counts."""
        offset_m = candidate.places[place].offset_m
        trend = float((offset_m > self.offset_m) - (offset_m < self.offset_m))
        next_mark = bool(self.last and _apart_mm(candidate, self.last.nominal_m) in _MARKS_MM)
        odds = math.log(max(candidate.confidence, 0.01))
        if trend * self.trend < 0 and not self.stopped:
            odds -= _UNSEEN_STOP_COST
        plain, plain_m, grid_mm = self.plain, self.plain_m, self.grid_mm
        if candidate.bare:
            odds += _BARE_NEXT_MARK_ODDS if next_mark and not plain else _BARE_ODDS
        else:
            odds += _POST_ODDS
            grid_mm = math.gcd(grid_mm, _apart_mm(candidate, plain_m)) if plain else 0
            if grid_mm < self.grid_mm:  # then so many posts shared the wider spacing by chance
                odds -= min((plain - 2) * math.log(self.grid_mm / grid_mm), _OFF_GRID_COST)
            plain, plain_m = plain + 1, candidate.nominal_m
        counts = plain, plain_m, grid_mm, self.next_marks + next_mark
        kept = self.confirmed, self.jumps, self.turns
        return Run(candidate, offset_m, trend, False, *counts, *kept), odds

    def convinces(self, gain: float) -> bool:
        """Whether these posts make a chainage, the last having fitted with this gain in log odds.

        Bare numbers alone must count on, thrice in a row or twice and just where expected.
        """
        counting = self.next_marks > 1 or (self.next_marks > 0 and gain > _CLOSE_FIT)
        return self.trend != 0 and (self.plain > 0 or counting)


def _apart_mm(candidate: Candidate, nominal_m: float) -> int:
    return round(1000 * abs(candidate.nominal_m - nominal_m))
