"""The one loop that logs, live runs and simulations all go through."""

import math
from collections.abc import Callable

import numba
from numba.extending import register_jitable

from lineside.files.compiled import cache_follows
from lineside.messages.arrays import Floats, Ints
from lineside.occupancy.beams import breaks
from lineside.occupancy.features import measure, speed_mps
from lineside.occupancy.network import TRAIN, TROLLEY, UNKNOWN, name_passage
from lineside.occupancy.physics import STRAY_ECHO_S, blame
from lineside.occupancy.point import expire, is_standing, sense
from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import NOBODY, Event, Memory, Record, Row
from lineside.occupancy.section import (
    count_axles,
    disturb,
    new_event,
    reset,
    review,
    watch_circuit,
)

# Bounds what one row can cause at one point, since every timer may expire before it.
EVENTS_A_POINT = 96
SEQUENCES = 1 << 16  # a small board's counter wraps here
_SHORTEST_LEG_S = 0.01


# The kernel allocates nothing, and reference counting would take most of its time.
@numba.njit(cache=True, nogil=True, _nrt=False)  # type: ignore[call-overload, untyped-decorator]
@cache_follows("*.py")
def run(memory: Memory, times_s: Floats, channels: Ints, values: Floats, first: int) -> int:
    """Take rows from `first` until they end or the events need emptying; return the next row."""
    clock = memory.clock[0]
    full = len(memory.events) - EVENTS_A_POINT * len(memory.points)
    for index in range(first, len(times_s)):
        if clock.events > full:
            return index
        if not 0 <= channels[index] < len(memory.channels) or math.isnan(times_s[index]):
            raise ValueError("a row has no time, or no channel of this line")
        time_s, value, channel = times_s[index], values[index], memory.channels[channels[index]]
        if time_s >= clock.next_due_s:
            _run_timers(memory, time_s)
        clock.now_s = max(clock.now_s, time_s)
        if channel.row <= Row.HEARTBEAT:
            _take_point_row(memory, channel, value, time_s)
        else:
            _take_other_row(memory, channel, value)
    return len(times_s)


def compiled_for(memory: Memory) -> Callable[[Memory, Floats, Ints, Floats, int], int]:
    """`run`, compiled now and without the dispatcher, whose look at each record type is slow."""
    floats, ints = numba.float64[::1], numba.int64[::1]
    return run.compile((numba.typeof(memory), floats, ints, floats, numba.int64))  # type: ignore[no-any-return]


@register_jitable(inline="always")
def _take_point_row(memory: Memory, channel: Record, value: float, time_s: float) -> None:
    clock, at = memory.clock[0], channel.owner
    point, link = memory.points[at], memory.links[at]
    if time_s < link.last_row_s or time_s < clock.now_s - clock.late_s:
        _fail(memory, at, Reason.LATE.value, NOBODY)
    time_s = link.last_row_s = max(time_s, link.last_row_s)
    if point.due_s <= time_s:
        _catch_up(memory, at, time_s)
    if channel.row == Row.HEARTBEAT:
        _hear(memory, at, value, time_s)
        return
    sense(point, channel.slot, 1 - value if channel.inverted else value, time_s)
    if point.news:
        _tell_sections(memory, at, time_s)
    if not clock.supervised:
        _schedule(memory, at, point.due_s)


@register_jitable
def _take_other_row(memory: Memory, channel: Record, value: float) -> None:
    if channel.row == Row.GARBLED:
        _fail(memory, channel.owner, Reason.GARBLED.value, NOBODY)
    elif channel.row == Row.CIRCUIT:
        memory.sections[channel.owner].shunted = value != 0
        review(memory, channel.owner, NOBODY)
    elif channel.row == Row.END:
        _finish(memory)
    elif channel.row != Row.TICK:
        reset(memory, channel.owner, channel.row == Row.DIRECT_RESET, int(value))


@register_jitable
def _schedule(memory: Memory, at: int, due_s: float) -> None:
    memory.due_s[at] = due_s
    memory.clock[0].next_due_s = min(memory.clock[0].next_due_s, due_s)


@register_jitable
def _run_timers(memory: Memory, until_s: float) -> None:
    """In a complete log, time passing proves that nothing happened. Live, it proves silence."""
    clock = memory.clock[0]
    while True:
        at, due_s = 0, math.inf
        for each in range(len(memory.due_s)):
            if memory.due_s[each] < due_s:
                at, due_s = each, memory.due_s[each]
        if due_s > until_s or due_s == math.inf:
            clock.next_due_s = due_s
            return
        clock.now_s = max(clock.now_s, due_s)
        if clock.supervised:
            memory.due_s[at], memory.links[at].silent = math.inf, True
            _fail(memory, at, Reason.SILENT.value, NOBODY)
        else:
            _catch_up(memory, at, due_s)
            memory.due_s[at] = memory.points[at].due_s


@register_jitable
def _catch_up(memory: Memory, at: int, until_s: float) -> None:
    point = memory.points[at]
    while point.due_s <= until_s:
        due_s, was_stuck = point.due_s, point.stuck
        expire(point)
        if point.stuck and not was_stuck and not point.fault:
            new_event(memory, Event.FAULT, Reason.STUCK.value, at, point.last_slot)
        if point.ended:
            _end_passage(memory, at)
        if point.news:
            _tell_sections(memory, at, due_s)


@register_jitable
def _hear(memory: Memory, at: int, sequence: float, time_s: float) -> None:
    """A heartbeat says that the point has told everything up to `time_s`."""
    clock, link = memory.clock[0], memory.links[at]
    if not clock.supervised:
        clock.supervised = True
        for each in range(len(memory.links)):
            _schedule(memory, each, time_s + clock.silent_s)
    if not math.isnan(link.sequence) and (sequence - link.sequence) % SEQUENCES != 1:
        _fail(memory, at, Reason.LOST.value, NOBODY)
    link.sequence, link.heard_s, link.silent = sequence, time_s, False
    _schedule(memory, at, max(time_s, clock.now_s - clock.late_s) + clock.silent_s)
    for each in range(link.section_count):
        review(memory, link.sections[each], NOBODY)


@register_jitable
def _fail(memory: Memory, at: int, reason: int, slot: int) -> None:
    link = memory.links[at]
    now_s = memory.clock[0].now_s
    if reason != link.fault or now_s > link.fault_s + memory.clock[0].silent_s:
        new_event(memory, Event.FAULT, reason, at, slot)
    link.fault, link.fault_s = reason, now_s
    for each in range(link.section_count):
        disturb(memory, link.sections[each], reason, at, slot)


@register_jitable
def _tell_sections(memory: Memory, at: int, time_s: float) -> None:
    point, link = memory.points[at], memory.links[at]
    if point.fault and not point.fault_told:
        point.fault_told = True
        _fail(memory, at, point.fault, point.fault_slot)
    for each in range(link.section_count):
        section = memory.sections[link.sections[each]]
        section.changed_s = max(section.changed_s, time_s)
        section.doubt |= point.doubt
        if point.counted:
            count_axles(section, link.ends[each], at, point.counted)
    point.counted, point.doubt, point.news = 0, False, False
    if point.ended:
        memory.points[at] = memory.idle_points[at]
    for each in range(link.section_count):
        review(memory, link.sections[each], at)


@register_jitable
def _end_passage(memory: Memory, at: int) -> None:
    point = memory.points[at]
    wheeled = point.visits > 0 or point.net != 0 or point.touches > point.brief_touches
    legs = breaks(point)[0] > 0 and point.last_s - point.start_s > _SHORTEST_LEG_S
    if not (wheeled or legs or point.fault or point.covered_s > STRAY_ECHO_S):
        return
    event = new_event(memory, Event.PASSAGE, Reason.NONE.value, at, NOBODY)
    event.start_s, event.end_s, event.wheeled = point.start_s, point.last_s, wheeled
    event.axles, event.speed_mps = abs(point.net), speed_mps(point)
    measure(point, event.features)
    named, event.train_score = name_passage(
        event.features,
        memory.hidden_weights,
        memory.output_weights,
        memory.network_gain,
        memory.network_threshold,
    )
    event.object = UNKNOWN if point.visits and named > TROLLEY else named
    # The network's only power over a section: to hold one that the rules would release.
    if named == TRAIN and not wheeled:
        blame(point, Reason.CLASSIFIED, NOBODY)


@register_jitable
def _finish(memory: Memory) -> None:
    """The log is over: decide what was pending, and report whatever still stands on a point."""
    clock = memory.clock[0]
    while True:
        at, due_s = NOBODY, math.inf
        for each in range(len(memory.points)):
            point = memory.points[each]
            if point.due_s < due_s and not is_standing(point):
                at, due_s = each, point.due_s
        if at == NOBODY:
            break
        clock.now_s = max(clock.now_s, due_s)
        _catch_up(memory, at, due_s)
    for each in range(len(memory.points)):
        if memory.points[each].visits:
            _end_passage(memory, each)
    for each in range(len(memory.sections)):
        watch_circuit(memory, each, False)
