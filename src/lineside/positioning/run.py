"""A run of posts, and what its numbers alone say about the next board."""

import math
from typing import NamedTuple

from lineside.line.chainage import KILOMETRE_M, MILE_M
from lineside.positioning.candidates import Candidate

# Log odds. About one confident reading in thirty is wrong, and taking it does more harm than
# leaving out a good one. A bare number is more often not a post, unless it counts on by one.
_POST_ODDS, _BARE_ODDS, _BARE_NEXT_MARK_ODDS = 2.5, -1.5, 1.5
_UNSEEN_STOP_COST = 4.0
_OFF_GRID_COST = 4.0  # for an odd hectometre, say, after many even ones
# The support of posts passed at a train's speed; at the speed measured; and of three bare
# kilometres in a row at a steady speed, or two just where expected.
_PLAUSIBLE, _LIKELY, _CONVINCING = -0.7, 2.0, 5.0
_NEIGHBOUR_MM = 250_000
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
    support: float = 0.0  # log odds that the posts after the first are no coincidence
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
        odds = math.log(max(candidate.confidence, 0.01))
        if trend * self.trend < 0 and not self.stopped:
            odds -= _UNSEEN_STOP_COST
        plain, plain_m, grid_mm = self.plain, self.plain_m, self.grid_mm
        if candidate.bare:
            odds += self._bare_odds(candidate)
        else:
            odds += _POST_ODDS
            grid_mm = math.gcd(grid_mm, _apart_mm(candidate, plain_m)) if plain else 0
            if grid_mm < self.grid_mm:  # then so many posts shared the wider spacing by chance
                odds -= min((plain - 2) * math.log(self.grid_mm / grid_mm), _OFF_GRID_COST)
            plain, plain_m = plain + 1, candidate.nominal_m
        kept = self.support, self.confirmed, self.jumps, self.turns
        return Run(candidate, offset_m, trend, False, plain, plain_m, grid_mm, *kept), odds

    def supported(self, before: "Run", odds: float) -> "Run":
        """This run, just extended from `before` with these log odds, confirmed if they suffice.

        Two neighbouring posts need little, even if one is bare. Bare numbers need much, as the
        more of them have gone by, the likelier that a few fit by chance.
        """
        assert self.last and before.last
        support = before.support + odds - _POST_ODDS * (not self.last.bare)
        apart_mm = _apart_mm(self.last, before.last.nominal_m)
        if self.plain > 1 and self.last.confidence == before.last.confidence == 1:
            needed = -math.inf  # a person vouches for them
        elif self.plain > 1:
            needed = _PLAUSIBLE if apart_mm <= max(_MARKS_MM) else _LIKELY
        elif self.plain and apart_mm < _NEIGHBOUR_MM:
            needed = _PLAUSIBLE
        else:
            needed = _CONVINCING + math.log(max(self.last.bare_before - 1, 1))
        return self._replace(support=support, confirmed=support > needed and self.trend != 0)

    def _bare_odds(self, candidate: Candidate) -> float:
        if self.last is None:
            return _BARE_ODDS
        counts_on = self.plain < 2 and _apart_mm(candidate, self.last.nominal_m) in _MARKS_MM
        passed_over = max(candidate.bare_before - self.last.bare_before - self.last.bare, 0)
        return (_BARE_NEXT_MARK_ODDS if counts_on else _BARE_ODDS) - math.log1p(passed_over)


def _apart_mm(candidate: Candidate, nominal_m: float) -> int:
    return round(1000 * abs(candidate.nominal_m - nominal_m))
