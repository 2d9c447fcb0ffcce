"""A log's rows on their way from the file to strictly rising times."""

import logging
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import note_skipped
from lineside.messages.arrays import Bools, Floats, Ints

log = logging.getLogger(__name__)

_DAY_S = 86_400.0
_WILD_SHARE = 0.1  # a receiver that has just woken gives a few rows from 1980 or 2000
_CROWDED_STEPS = 0.75
_FAR_STEPS = 10
_MAX_STEP_BACK_S = 30.0  # leap seconds and clock corrections; more is another ride, or summer time


@dataclass(frozen=True)
class Samples:
    """Parallel arrays. Every row that is dropped on the way is counted aloud."""

    path: Path
    rows: Ints
    time_s: Floats
    values: Mapping[str, Floats]
    noun: str = "row"

    def skip(self, unwanted: Bools, why: str) -> "Samples":
        if not unwanted.any():
            return self
        if unwanted.all():
            raise InputError(f"has only {self.noun}s {why}", self.path)
        note_skipped(self.path, np.sort(self.rows[unwanted]), why, self.noun)
        return self._taken(~unwanted)

    def in_time_order(self) -> "Samples":
        """Mend what clocks and loggers do to times, or say why the times cannot be used."""
        if not len(self.rows):
            raise InputError(f"has no {self.noun}s of data", self.path)
        samples = self.skip(np.isnan(self.time_s), "with no readable time")
        samples = samples.skip(_days_from_the_rest(samples.time_s), "dated days from the rest")
        steps_s = np.diff(samples.time_s)
        if np.all(steps_s > 0):
            return samples
        if np.sum(steps_s < 0) > np.sum(steps_s > 0):  # newest first
            samples = samples._taken(slice(None, None, -1))
        coarse = samples._has_coarse_clock()
        if not coarse:
            samples = samples.skip(samples._copies(), "that repeat an earlier one")
        samples = samples._sorted()
        if coarse:
            return samples._spread()
        return samples.skip(np.r_[False, np.diff(samples.time_s) == 0], "with a repeated time")

    def _taken(self, which: Bools | Ints | slice) -> "Samples":
        values = {name: column[which] for name, column in self.values.items()}
        return replace(self, rows=self.rows[which], time_s=self.time_s[which], values=values)

    def _copies(self) -> Bools:
        table = np.nan_to_num([*self.values.values(), self.time_s])
        order = np.lexsort(table)
        copies = np.zeros(len(order), bool)
        copies[order[1:]] = np.all(table[:, order[1:]] == table[:, order[:-1]], axis=0)
        return copies

    def _has_coarse_clock(self) -> bool:
        """Whether several samples share each time, as when 5 Hz is stamped in whole seconds."""
        repeats = np.diff(self.time_s) == 0
        if repeats.mean() < 1 / 3:
            return False
        written_twice = repeats.mean() < 0.6 and self._copies()[1:][repeats].all()
        return not written_twice

    def _sorted(self) -> "Samples":
        """Put back rows that fill a hole in the log; skip those from a clock that stepped back."""
        if np.all(np.diff(self.time_s) >= 0):
            return self
        in_order = _longest_rising_run(self.time_s)
        step_s = float(np.median(np.diff(np.unique(self.time_s))))
        crowded = ~in_order & (
            _to_nearest(self.time_s, self.time_s[in_order]) < _CROWDED_STEPS * step_s
        )
        lone = ~in_order & (_to_neighbour(self.time_s) > _FAR_STEPS * step_s)
        back_s = -np.diff(self.time_s)
        if len(np.unique(self.time_s[crowded])) * step_s > _MAX_STEP_BACK_S < back_s.max():
            cause = f"time steps back by {back_s.max():,.0f} s; split the log there, or mend it"
            raise InputError(cause, self.path, f"{self.noun} {self.rows[back_s.argmax() + 1]}")
        samples = self.skip(crowded | lone, "whose time steps back or out of sequence")
        return samples._taken(np.argsort(samples.time_s, kind="stable"))

    def _spread(self) -> "Samples":
        """Space out the samples that share a time, over the tick of the clock that they fill."""
        ticks_s, first, counts = np.unique(self.time_s, return_index=True, return_counts=True)
        tick_s = float(np.diff(ticks_s).min()) if len(ticks_s) > 1 else np.inf
        if tick_s > 1:
            cause = f"many {self.noun}s share each time; save the times with their seconds"
            raise InputError(cause, self.path)
        usual = int(np.quantile(counts, 0.5, method="higher"))
        breaks = np.diff(ticks_s) > 1.5 * tick_s
        opens, closes = np.r_[True, breaks], np.r_[breaks, True]
        # A log starts, and resumes, part of the way through a tick.
        slots = np.where(opens | closes, np.maximum(counts, usual), counts)
        first_slot = np.where(opens, slots - counts, 0)
        tick = np.repeat(np.arange(len(ticks_s)), counts)
        slot = np.arange(len(tick)) - first[tick] + first_slot[tick]
        log.info("%s: about %d samples share each time, and are spread evenly", self.path, usual)
        return replace(self, time_s=self.time_s + slot / slots[tick] * tick_s)


def _days_from_the_rest(time_s: Floats) -> Bools:
    if np.ptp(time_s) < _DAY_S:
        return np.zeros(len(time_s), bool)
    ordered = np.sort(time_s)
    spell = np.searchsorted(ordered[1:][np.diff(ordered) > _DAY_S], time_s, side="right")
    sizes = np.bincount(spell)
    wild: Bools = sizes[spell] < max(_WILD_SHARE * sizes.max(), min(2, sizes.max()))
    return wild


def _longest_rising_run(time_s: Floats) -> Bools:
    """The most rows that are already in order, by patience sorting."""
    tails: list[float] = []
    depths = []
    for moment in time_s.tolist():
        depth = bisect_right(tails, moment)
        tails[depth : depth + 1] = [moment]
        depths.append(depth)
    kept = np.zeros(len(time_s), bool)
    wanted = len(tails) - 1
    for index in reversed(range(len(depths))):
        if depths[index] == wanted:
            kept[index], wanted = True, wanted - 1
    return kept


def _to_nearest(time_s: Floats, ordered_s: Floats) -> Floats:
    padded_s = np.r_[-np.inf, ordered_s, np.inf]
    after = np.searchsorted(padded_s, time_s)
    nearest_s: Floats = np.minimum(padded_s[after] - time_s, time_s - padded_s[after - 1])
    return nearest_s


def _to_neighbour(time_s: Floats) -> Floats:
    order = np.argsort(time_s)
    gaps_s = np.diff(time_s[order], prepend=-np.inf, append=np.inf)
    nearest_s = np.empty(len(time_s))
    nearest_s[order] = np.minimum(gaps_s[:-1], gaps_s[1:])
    return nearest_s
