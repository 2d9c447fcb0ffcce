"""The state of a section, from its count and the health of its ends."""

import math

from numba.extending import register_jitable

from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import (
    CLEAR,
    DISTURBED,
    HIGH_WHEEL,
    NOBODY,
    OCCUPIED,
    Event,
    Memory,
    Record,
)

_RELAY_DELAY_S = 0.5  # a sound track circuit may take this long to drop


@register_jitable
def new_event(memory: Memory, kind: Event, reason: int, point: int, slot: int) -> Record:
    clock = memory.clock[0]
    event = memory.events[clock.events]
    clock.events += 1
    event.kind, event.time_s = kind.value, clock.now_s
    event.reason, event.point, event.slot = reason, point, slot
    return event


@register_jitable
def count_axles(section: Record, end: int, point: int, axles: int) -> None:
    """`axles` passed one end in the direction of rising chainage, or against it if negative."""
    section.axles += axles * section.sides[end]
    section.net[end] += axles
    section.used = True
    section.clear_reason, section.clear_point = Reason.BALANCED.value, point


@register_jitable
def disturb(memory: Memory, index: int, reason: int, point: int, slot: int) -> None:
    """Hold a section until it is reset, and call off any sweep."""
    section = memory.sections[index]
    if section.state != DISTURBED or section.sweeping or not section.latched:
        _announce(memory, index, DISTURBED, reason, point, slot)
    section.latched, section.sweeping = True, False
    watch_circuit(memory, index, False)


@register_jitable
def review(memory: Memory, index: int, cause: int) -> None:
    """Decide a section's state afresh. `cause` is the point with news, if any."""
    section = memory.sections[index]
    blocking = stuck = NOBODY
    counting = waiting = False
    for end in range(section.end_count):
        at = section.points[end]
        point = memory.points[at]
        blocking = at if point.blocking and (blocking == NOBODY or at == cause) else blocking
        stuck = at if point.stuck else stuck
        counting |= at != cause and (point.visiting or (point.open and not point.has_pair))
        waiting |= section.doubt and point.open
        waiting |= memory.clock[0].supervised and memory.links[at].heard_s < section.changed_s

    # An axle may be counted out before the end that it came in by has made up its mind.
    if section.axles < 0 and not counting and (section.sweeping or not section.latched):
        disturb(memory, index, Reason.NEGATIVE_COUNT.value, section.clear_point, NOBODY)
    empty = section.axles == 0 and blocking == NOBODY and not section.shunted
    if section.sweeping and empty and not waiting:
        _credit_sweep(section)
    watch_circuit(memory, index, section.axles > 0 and not section.latched)
    if section.latched:
        return
    if stuck != NOBODY:
        if not section.used:
            section.clear_reason, section.clear_point = Reason.NOTHING_ENTERED.value, stuck
        if section.state != DISTURBED:
            slot = memory.points[stuck].last_slot
            _announce(memory, index, DISTURBED, Reason.STUCK.value, stuck, slot)
    elif not empty:
        if section.state != OCCUPIED:
            _occupy(memory, index, cause if blocking == NOBODY else blocking)
    elif not waiting and section.state != CLEAR:
        _announce(memory, index, CLEAR, section.clear_reason, section.clear_point, NOBODY)
        section.used = section.doubt = False


@register_jitable
def reset(memory: Memory, index: int, direct: bool, request: int) -> None:
    """Set the count to zero, if every end is alive and has nothing at it."""
    section = memory.sections[index]
    reason, unready = Reason.RESET_DIRECT if direct else Reason.RESET_SWEEP, NOBODY
    for end in range(section.end_count):
        at = section.points[end]
        unheard = memory.clock[0].supervised and memory.links[at].heard_s == -math.inf
        if memory.points[at].blocking or memory.links[at].silent or unheard:
            reason, unready = Reason.RESET_TOO_SOON, at
    if section.state == CLEAR:
        reason = Reason.RESET_NEEDLESS
    event = new_event(memory, Event.RESET, reason.value, unready, NOBODY)
    event.section, event.request = index, request
    if unready != NOBODY or section.state == CLEAR:
        return
    section.axles, section.used, section.changed_s = 0, False, memory.clock[0].now_s
    section.latched = section.sweeping = not direct
    section.clear_reason, section.clear_point = reason.value, NOBODY
    for end in range(section.end_count):
        section.net[end], section.swept[end] = 0, False
    if not direct:
        _announce(memory, index, DISTURBED, reason.value, NOBODY, NOBODY)
    review(memory, index, NOBODY)


@register_jitable
def watch_circuit(memory: Memory, index: int, axles_inside: bool) -> None:
    """Report each spell in which the track circuit missed axles that were counted in."""
    section = memory.sections[index]
    missing = axles_inside and section.has_circuit and not section.shunted
    now_s = memory.clock[0].now_s
    if missing and math.isnan(section.unshunted_s):
        section.unshunted_s = now_s
    elif not missing:
        if now_s - section.unshunted_s > _RELAY_DELAY_S:
            event = new_event(memory, Event.BAD_SHUNT, Reason.NONE.value, NOBODY, NOBODY)
            event.section, event.start_s = index, section.unshunted_s
        section.unshunted_s = math.nan


@register_jitable
def _credit_sweep(section: Record) -> None:
    """A train must have run through every end, since a vehicle may stand on any leg of a switch."""
    done = section.used
    for end in range(section.end_count):
        section.swept[end] |= section.net[end] != 0 or section.end_count == 1
        section.net[end] = 0
        done &= section.swept[end] > 0
    if done:
        section.latched = section.sweeping = False
        section.clear_reason = Reason.SWEPT.value


@register_jitable
def _occupy(memory: Memory, index: int, at: int) -> None:
    section = memory.sections[index]
    slot = NOBODY if at == NOBODY else memory.points[at].last_slot
    if section.shunted and section.axles == 0 and (at == NOBODY or not memory.points[at].blocking):
        reason = Reason.CIRCUIT_SHUNTED
    elif section.state == DISTURBED and section.axles > 0:
        reason = Reason.AXLES_INSIDE
    else:
        reason = Reason.AXLE_IN if slot <= HIGH_WHEEL else Reason.SENSED
    _announce(memory, index, OCCUPIED, reason.value, at, slot)
    if not section.used:
        by_circuit = reason == Reason.CIRCUIT_SHUNTED
        ending = Reason.CIRCUIT_FREE if by_circuit else Reason.NOTHING_ENTERED
        section.clear_reason, section.clear_point = ending.value, at


@register_jitable
def _announce(memory: Memory, index: int, state: int, reason: int, point: int, slot: int) -> None:
    memory.sections[index].state = state
    event = new_event(memory, Event.SECTION, reason, point, slot)
    event.section, event.state = index, state
