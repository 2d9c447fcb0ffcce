"""What the filter is fed: one array of timed events, whichever sensor they came from."""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from lineside.messages.arrays import Floats

TICK_S = 0.5  # a straight line between estimates this far apart is within 3 cm of a braking train
_MAX_TICKS_A_GAP = 2000  # by then nothing is known, and coarser steps lose nothing


class Kind(IntEnum):
    """What an event says, and what its `value` is."""

    TICK = 0  # only that time passes
    SPEED = 1  # a reading in the speed sensor's own units
    STANDING = 2
    FIX = 3  # an offset along the track, from GNSS
    POST = 4  # an offset along the track, from a post
    ANCHOR = 5  # the same, and whatever was believed about the offset is void
    DEPARTURE = 6  # the end of a stop, after which the train may be going the other way
    TURN = 7  # from here on, the speed sensor counts the other way along the track
    SLACK = 8  # the offset may have shifted by `sigma`, unmeasured
    RESCALE = 9  # the speed sensor's scale may have changed by the share `sigma`


_LAYOUT = np.dtype(
    [("time_s", "f8"), ("kind", "i8"), ("value", "f8"), ("sigma", "f8"), ("time_sigma_s", "f8")]
)
Events: TypeAlias = NDArray[np.void]


def events(
    kind: Kind,
    time_s: ArrayLike,
    value: ArrayLike = 0.0,
    sigma: ArrayLike = 0.0,
    time_sigma_s: ArrayLike = 0.0,
) -> Events:
    """Events of one kind."""
    made = np.empty(np.size(time_s), _LAYOUT)
    made["time_s"], made["kind"], made["value"] = time_s, kind, value
    made["sigma"], made["time_sigma_s"] = sigma, time_sigma_s
    return made


def event(
    kind: Kind, time_s: float, value: float = 0.0, sigma: float = 0.0, time_sigma_s: float = 0.0
) -> Events:
    """One event, made several times faster."""
    return np.array([(time_s, int(kind), value, sigma, time_sigma_s)], _LAYOUT)


def merged(*parts: Events) -> Events:
    """All the events in order of time; those at one instant stay in the order given."""
    joined = np.concatenate(parts or [events(Kind.TICK, [])], dtype=_LAYOUT, casting="no")
    return joined.take(np.argsort(joined["time_s"], kind="stable"))


def with_ticks(stream: Events, start_s: float, end_s: float) -> Events:
    """The stream with ticks wherever it is silent, spanning at least `start_s` to `end_s`."""
    ends = events(Kind.TICK, [start_s, end_s])
    time_s = np.sort(np.concatenate([stream["time_s"], ends["time_s"]]))
    return merged(stream, ends, events(Kind.TICK, _ticks_s(time_s)))


def _ticks_s(time_s: Floats) -> Floats:
    gap_s = np.diff(time_s)
    parts = np.clip(np.ceil(gap_s / TICK_S - 1e-6), 1, _MAX_TICKS_A_GAP).astype(int)
    gap = np.repeat(np.arange(len(parts)), parts - 1)
    within = np.arange(len(gap)) - np.searchsorted(gap, gap) + 1
    ticks_s: Floats = time_s[gap] + gap_s[gap] * within / parts[gap]
    return ticks_s
