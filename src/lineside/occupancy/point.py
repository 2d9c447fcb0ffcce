"""One detection point: edges and timers in; counts, faults and finished passages out.

A passage opens at the first edge. It settles once every sensor has been idle for a moment, which
lets a cleanly counted train release its section, and it ends when no further axle can follow.
"""

import math

from numba.extending import register_jitable

from lineside.occupancy.beams import breaks, note_break, rounds_since_axle
from lineside.occupancy.features import acceleration_mps2, speed_mps
from lineside.occupancy.physics import (
    LONGEST_AXLE_GAP_M,
    LONGEST_BOUNCE_S,
    blame,
    bounce_s,
    cannot_reverse,
)
from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import FIRST_BEAM, HIGH_WHEEL, NOBODY, RANGER, SLOTS, Record
from lineside.occupancy.verdict import (
    LINGER_S,
    MOST_LEG_BREAKS,
    audit_count,
    crossed_uncounted,
    judge_passage,
    tolerates_one_beam,
    vehicle_is_possible,
)
from lineside.occupancy.wheels import end_visit, visit_length_s, wheel_arrives, wheel_leaves

_SHORTEST_SETTLE_S = 0.25  # two samples of the slowest ranger
_LONGEST_SETTLE_S = 1.5
_CROSSING_S = 3.0  # how long to wait for more of something whose speed is unknown
_SHORTEST_WAIT_S = 1.0  # bounce makes a fast axle's speed too rough to go by
_LONGEST_WAIT_S = 60.0
_STATION_STOP_S = 180.0
_SERVICE_BRAKING_MPS2 = 1.5
_SHORTEST_BOGIE_M = 1.6
_COUPLING_M = 9.0  # with both overhangs; also more than a bogie's length
_STUCK_S = 60.0
_STABLED_S = 3600.0  # a vehicle may really stand on a point, but after this someone should look
_ROUNDS_BEYOND_ROCKING = 8


@register_jitable
def sense(point: Record, slot: int, value: float, time_s: float) -> None:
    """Take one row: `value` is 0 or 1, or the ranger's metres (NaN for no echo)."""
    near = slot == RANGER and value <= point.underbody_m
    on = value <= point.headroom_m if slot == RANGER else value != 0
    if on == point.on[slot] and (slot != RANGER or near == point.near):
        if slot != RANGER and point.open and time_s > point.last_s:
            _note_repeat(point, slot, time_s)
        return
    if not point.open:
        point.open, point.start_s = True, time_s
    if slot == RANGER and near != point.near:
        point.near_s += 0.0 if near else time_s - point.near_since_s
        point.near, point.near_since_s = near, time_s
    if on and not point.on[slot]:
        _rise(point, slot, time_s)
    elif point.on[slot] and not on:
        _fall(point, slot, time_s)
    point.last_s, point.last_slot, point.settled = time_s, slot, False
    if point.stuck and point.active == 0:
        point.stuck, point.news = False, True
    if not point.blocking and _could_be_a_vehicle(point, slot):
        point.blocking = point.news = True
    point.due_s = _next_due_s(point)


@register_jitable
def expire(point: Record) -> None:
    """Nothing has changed until `due_s`."""
    if _visit_is_ending(point):
        end_visit(point)
    elif point.active and not point.blocking:
        point.blocking = point.news = True
    elif point.active:
        _declare_stuck(point)
    elif not point.settled:
        _settle(point)
    else:
        judge_passage(point)
        point.ended = point.news = True
    point.due_s = max(point.due_s, _next_due_s(point))


@register_jitable
def is_standing(point: Record) -> bool:
    """Whether a vehicle seems to be over the point, with nothing left to decide until it moves."""
    waiting = point.active and point.blocking and not _visit_is_ending(point)
    return bool(waiting and not _looks_stuck(point))


@register_jitable
def _looks_stuck(point: Record) -> bool:
    """Whether something is on that no standing vehicle accounts for."""
    if point.has_ranger:
        return bool(point.active and not point.on[RANGER])
    return bool(point.active == 1 and point.beams > 0 and _seen_by(point) == 1)


@register_jitable
def _note_repeat(point: Record, slot: int, time_s: float) -> None:
    """A switch said the same twice, so the change between was lost, if only from its bounce."""
    if slot <= HIGH_WHEEL:
        point.doubt = point.news = True
        if time_s - max(point.rose_s[slot], point.fell_s[slot]) > LONGEST_BOUNCE_S:
            blame(point, Reason.LOST, slot)
    elif not (point.blocking or point.visits):
        # One broken beam is harmless only while the next sensor's row is sure to arrive.
        point.blocking = point.news = True
        point.due_s = _next_due_s(point)


@register_jitable
def _rise(point: Record, slot: int, time_s: float) -> None:
    if slot <= HIGH_WHEEL and point.has_pair:
        wheel_arrives(point, slot, time_s)
    point.on[slot] = True
    point.active += 1
    if point.pulses[slot] == 0:
        point.first_rose_s[slot] = time_s
    elif slot != RANGER and time_s - point.fell_s[slot] < _bounce_s(point, slot):
        return
    if slot >= FIRST_BEAM:
        note_break(point, slot)
    if point.pulses[slot]:
        point.edges_s[slot] += point.fell_s[slot] - point.start_s
    point.edges_s[slot] += time_s - point.start_s
    point.pulses[slot] += 1
    point.rose_s[slot] = time_s
    beside_pair = slot >= FIRST_BEAM and point.flanked
    if beside_pair and rounds_since_axle(point) >= _ROUNDS_BEYOND_ROCKING and point.leapfrog:
        blame(point, Reason.MISSED_AXLE if point.visits else Reason.UNCOUNTED, NOBODY)


@register_jitable
def _fall(point: Record, slot: int, time_s: float) -> None:
    point.on[slot] = False
    point.active -= 1
    point.fell_s[slot] = time_s
    if slot == RANGER:
        point.covered_s += time_s - point.rose_s[slot]
        point.longest_cover_s = max(point.longest_cover_s, time_s - point.rose_s[slot])
    elif slot <= HIGH_WHEEL and point.has_pair:
        wheel_leaves(point, slot, time_s)


@register_jitable
def _bounce_s(point: Record, slot: int) -> float:
    # Chatter before a pulse has no length to go by, but a wheel's time at the pair is as good.
    first_wheel = point.visiting and point.visits == 0 and slot >= FIRST_BEAM
    wheel_s = point.last_s - point.visit_s if first_wheel else point.axle_dwell_s
    return bounce_s(max(point.fell_s[slot] - point.rose_s[slot], wheel_s))


@register_jitable
def _could_be_a_vehicle(point: Record, slot: int) -> bool:
    if slot <= HIGH_WHEEL or point.near or point.visits or not tolerates_one_beam(point):
        return True
    broken, _, most = breaks(point)
    return broken > 1 or most > MOST_LEG_BREAKS or point.covered_s > LINGER_S


@register_jitable
def _visit_is_ending(point: Record) -> bool:
    return bool(point.visiting and not point.on[0] and not point.on[1])


@register_jitable
def _seen_by(point: Record) -> int:
    sensors = 0
    for slot in range(SLOTS):
        sensors += point.pulses[slot] > 0
    return sensors


@register_jitable
def _next_due_s(point: Record) -> float:
    last_s: float = point.last_s
    if _visit_is_ending(point):
        return float(point.fell_s[point.exit] + bounce_s(visit_length_s(point)))
    if point.stuck:
        return math.inf
    if point.active and not point.blocking:
        return last_s + LINGER_S
    if point.active:
        return last_s + (_STUCK_S if _looks_stuck(point) else _STABLED_S)
    if point.settled:
        return last_s + _wait_for_more_s(point)
    next_axle_s = LONGEST_AXLE_GAP_M / point.scale / point.axle_mps if point.axle_mps else math.inf
    return last_s + float(min(max(next_axle_s, _SHORTEST_SETTLE_S), _LONGEST_SETTLE_S))


@register_jitable
def _wait_for_more_s(point: Record) -> float:
    """How long after the last edge another axle of the same vehicle could still come."""
    gap_m = _longest_gap_m(point) / point.scale
    last_mps = point.axle_mps or speed_mps(point)
    if point.touches > point.brief_touches:
        return _LONGEST_WAIT_S
    if last_mps == 0 and vehicle_is_possible(point):
        return _STATION_STOP_S  # a nose may have come first; the sections are held meanwhile
    if last_mps == 0:
        last_pulse_s = point.last_s - point.rose_s[point.last_slot]
        return float(min(max(_CROSSING_S, 2 * last_pulse_s), _LONGEST_WAIT_S))
    measurable = point.fit[0] > 2 or (point.fit[0] == 2 and not cannot_reverse(point, 0.0))
    braking_mps2 = -acceleration_mps2(point) if measurable else 0.0
    if last_mps**2 < 2 * min(braking_mps2, _SERVICE_BRAKING_MPS2) * gap_m:
        return _STATION_STOP_S
    return float(min(max(gap_m / last_mps, _SHORTEST_WAIT_S), _LONGEST_WAIT_S))


@register_jitable
def _longest_gap_m(point: Record) -> float:
    """A coach's length, unless this is no bogie, or floors are known to echo and none does now."""
    trolley = point.visits == abs(point.net) == 2 and point.length_m < _SHORTEST_BOGIE_M
    floors_echo = point.longest_cover_s * point.axle_mps * point.scale > _COUPLING_M
    return _COUPLING_M if trolley or floors_echo else LONGEST_AXLE_GAP_M


@register_jitable
def _settle(point: Record) -> None:
    point.settled = True
    if point.visits:
        audit_count(point)
        if not (
            point.fault or point.touches or rounds_since_axle(point) or crossed_uncounted(point)
        ):
            point.blocking, point.news = False, True
    elif _seen_by(point) == 1 and 0 < point.covered_s < _SHORTEST_SETTLE_S / 2:
        point.blocking, point.news = not tolerates_one_beam(point), True  # a stray echo


@register_jitable
def _declare_stuck(point: Record) -> None:
    """Snow melts, and its section recovers. A wheel sensor that is on by itself is broken."""
    point.stuck = point.news = True
    for slot in range(SLOTS):
        if point.on[slot]:
            point.last_slot = slot
    if point.last_slot <= HIGH_WHEEL and _seen_by(point) == 1 and _looks_stuck(point):
        blame(point, Reason.STUCK, point.last_slot)
