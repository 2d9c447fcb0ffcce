"""Counting axles with a pair of wheel sensors.

A visit lasts from a wheel's arrival at the pair until both sensors are free. The wheel has
crossed if it left by the other sensor than it came by, whatever bounce or rocking lay between.
"""

import math

from numba.extending import register_jitable

from lineside.occupancy.beams import all_broke_during_visit, breaks_between, forget_breaks
from lineside.occupancy.physics import (
    BRIEF_S,
    LONGEST_AXLE_GAP_M,
    LONGEST_BOUNCE_S,
    SHORTEST_BOUNCE_S,
    SPIKE_S,
    TOP_SPEED_MPS,
    blame,
    cannot_reverse,
)
from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import HIGH_WHEEL, LOW_WHEEL, NOBODY, SLOTS, Record

_HEADLONG_S = 0.02  # a visit at 60 km/h
_WALKING_S = 0.5  # and one at a slow walk
_CRAWL_MPS = 0.05  # a wheel that took longer over the pair had stopped there
_USUAL_WHEELBASE_M = 2.0
_USUAL_BRAKING_MPS2 = 0.5


@register_jitable
def wheel_arrives(point: Record, slot: int, time_s: float) -> None:
    """A sensor of the pair went on. Call before the pulse is recorded."""
    if not point.visiting:
        point.visiting, point.visit_s, point.entry = True, time_s, slot
        point.dwell_s[0] = point.dwell_s[1] = point.moment_s2[0] = point.moment_s2[1] = 0.0
        point.firm_from_s[0] = point.firm_from_s[1] = math.inf
        point.firm_to_s[0] = point.firm_to_s[1] = -math.inf
        for each in range(SLOTS):
            point.pulses_before_visit[each] = point.pulses[each]
    elif not point.flanked and _partner_outlasted_a_wheel(point, slot, time_s):
        blame(point, Reason.MISSED_WHEEL, 1 - slot)
    point.contact_s[slot] = time_s


@register_jitable
def wheel_leaves(point: Record, slot: int, time_s: float) -> None:
    contact_s = time_s - point.contact_s[slot]
    point.exit = slot
    point.dwell_s[slot] += contact_s
    point.moment_s2[slot] += contact_s * (time_s - contact_s / 2 - point.visit_s)
    if contact_s > SHORTEST_BOUNCE_S:
        point.firm_from_s[slot] = min(point.firm_from_s[slot], point.contact_s[slot])
        point.firm_to_s[slot] = time_s


@register_jitable
def visit_length_s(point: Record) -> float:
    return float(point.fell_s[point.exit] - point.visit_s)


@register_jitable
def end_visit(point: Record) -> None:
    """Both sensors have been free for longer than bounce lasts."""
    point.visiting = False
    if visit_length_s(point) < SPIKE_S:
        return
    if point.flanked and visit_length_s(point) > _HEADLONG_S and all_broke_during_visit(point):
        blame(point, Reason.MISSED_AXLE, NOBODY)
    if point.fell_s[1 - point.exit] < point.visit_s or point.pulses[1 - point.exit] == 0:
        _note_touch(point)
        return
    if visit_length_s(point) > BRIEF_S and _changed_in_unison(point):
        blame(point, Reason.IN_UNISON, NOBODY)
    dwell_s = min(point.dwell_s[0], point.dwell_s[1])
    transit_s = _middle_s(point, HIGH_WHEEL) - _middle_s(point, LOW_WHEEL)
    direction = _direction(point, dwell_s, transit_s)
    since_axle_s = point.visit_s - (point.axle_s if point.visits else point.start_s)
    if point.visits and since_axle_s < _WALKING_S and _speed_leapt(point):
        blame(point, Reason.INTERFERENCE, NOBODY)
    if direction:
        _count(point, direction, abs(transit_s), since_axle_s)
    _account_for_gap(point, dwell_s, since_axle_s)
    if direction * transit_s <= 0:
        point.doubt = point.news = True
    point.visits += 1
    point.axle_s, point.axle_dwell_s = point.visit_s, dwell_s
    point.axle_length_s = visit_length_s(point)
    forget_breaks(point)


@register_jitable
def _partner_outlasted_a_wheel(point: Record, slot: int, time_s: float) -> bool:
    """Whether a whole wheel sped past this sensor a while ago, with the other on throughout."""
    pulse_s = point.fell_s[slot] - point.rose_s[slot]
    return bool(
        point.on[1 - slot]
        and point.pulses[slot] > 0
        and point.contact_s[1 - slot] < point.rose_s[slot]
        and SPIKE_S < pulse_s < BRIEF_S
        and time_s - point.fell_s[slot] > max(2 * pulse_s, LONGEST_BOUNCE_S / 2)
    )


@register_jitable
def _changed_in_unison(point: Record) -> bool:
    """Whether both sensors went on or off at once, as when their supply fails under a wheel."""
    rises_s = abs(point.firm_from_s[0] - point.firm_from_s[1])
    falls_s = abs(point.firm_to_s[0] - point.firm_to_s[1])
    return bool(rises_s < SPIKE_S or falls_s < SPIKE_S)


@register_jitable
def _speed_leapt(point: Record) -> bool:
    """Whether of two visits in turn, neither with a stop, one was five times as quick."""
    length_s = visit_length_s(point)
    quick_s, slow_s = min(length_s, point.axle_length_s), max(length_s, point.axle_length_s)
    return bool(quick_s < _HEADLONG_S and max(5 * quick_s, _HEADLONG_S) < slow_s < _WALKING_S)


@register_jitable
def _middle_s(point: Record, slot: int) -> float:
    """When the wheel was over a sensor: a mean over its contact, which bounce barely moves."""
    if point.dwell_s[slot] <= 0:
        return float(point.contact_s[slot] - point.visit_s)
    return float(point.moment_s2[slot] / point.dwell_s[slot])


@register_jitable
def _direction(point: Record, dwell_s: float, transit_s: float) -> int:
    """By the ways in and out, unless it was too quick to turn and bounce or spikes hid them."""
    length_s, crossed = visit_length_s(point), int(point.exit - point.entry)
    if length_s < _HEADLONG_S:
        by_beams = point.beam_direction if point.flanked else 0
        return int(crossed or point.heading or by_beams or 1 - 2 * point.entry)
    alike = dwell_s > max(point.dwell_s[0], point.dwell_s[1]) / 4
    if length_s < 2 * BRIEF_S and alike and abs(transit_s) > length_s / 8:
        return 1 if transit_s > 0 else -1
    return _crossed_firmly(point)


@register_jitable
def _crossed_firmly(point: Record) -> int:
    """A slow wheel's ways in and out, whatever spikes came just before or after it."""
    came_by_high = point.firm_from_s[HIGH_WHEEL] < point.firm_from_s[LOW_WHEEL]
    left_by_high = point.firm_to_s[HIGH_WHEEL] > point.firm_to_s[LOW_WHEEL]
    return int(left_by_high) - int(came_by_high)


@register_jitable
def _too_short_for_a_wheel(touch_s: float, wheel_s: float) -> bool:
    return touch_s < 0.4 * min(wheel_s, LONGEST_BOUNCE_S)


@register_jitable
def _note_touch(point: Record) -> None:
    """A wheel turned back before the second sensor, or else that sensor is dead."""
    dwell_s = point.dwell_s[point.exit]
    if point.visits and _too_short_for_a_wheel(dwell_s, point.axle_dwell_s):
        return
    point.touches += 1
    point.brief_touches += dwell_s < BRIEF_S
    point.touch_slot, point.touch_s = point.exit, point.visit_s
    point.touch_dwell_s = max(point.touch_dwell_s, dwell_s)


@register_jitable
def _account_for_gap(point: Record, dwell_s: float, since_axle_s: float) -> None:
    """What was seen since the last axle is a missed one, unless the vehicle may have rocked."""
    touched = point.touches > 0 and not _too_short_for_a_wheel(point.touch_dwell_s, dwell_s)
    fewest, most = breaks_between(point, point.pulses_at_axle, point.pulses_before_visit)
    missed = fewest > (0 if point.flanked and point.visits == 0 else 1)
    phantom = most == 0 and point.visits > 0
    steady = point.flanked and cannot_reverse(point, since_axle_s)
    if touched and cannot_reverse(point, point.visit_s - point.touch_s):
        blame(point, Reason.ONE_WHEEL_SENSOR, point.touch_slot)
    elif steady and (missed or phantom):
        blame(point, Reason.MISSED_AXLE if missed else Reason.UNWITNESSED, NOBODY)
    elif touched or missed or phantom:
        point.doubt = point.news = True
    point.touches = point.brief_touches = 0
    point.touch_dwell_s = 0.0


@register_jitable
def _axle_gap_m(from_mps: float, to_mps: float, gap_s: float) -> float:
    """From two axles' speeds and the time between them, unless that time includes a stop."""
    gap_m = gap_s * (from_mps + to_mps) / 2
    steady = min(from_mps, to_mps) > 0.75 * max(from_mps, to_mps) and from_mps > 5 * _CRAWL_MPS
    if steady and gap_m < LONGEST_AXLE_GAP_M:
        return gap_m
    stopping_m = (from_mps**2 + to_mps**2) / (2 * _USUAL_BRAKING_MPS2)
    return min(gap_m, max(stopping_m, _USUAL_WHEELBASE_M), LONGEST_AXLE_GAP_M)


@register_jitable
def _count(point: Record, direction: int, transit_s: float, since_axle_s: float) -> None:
    pair_m = point.at_m[HIGH_WHEEL] - point.at_m[LOW_WHEEL]
    transit_s = min(transit_s, pair_m * point.scale / _CRAWL_MPS)
    speed_mps = pair_m / max(transit_s, pair_m / TOP_SPEED_MPS)
    point.counted += direction
    point.net += direction
    point.heading, point.news = direction, True
    if point.most > point.least and not point.least <= point.net <= point.most:
        from_mps, to_mps = point.axle_mps * point.scale, speed_mps * point.scale
        point.length_m += _axle_gap_m(from_mps, to_mps, since_axle_s)
    point.most, point.least = max(point.most, point.net), min(point.least, point.net)
    point.axle_mps = speed_mps
    point.transits_s += transit_s
    at_s = point.visit_s - point.start_s
    for index, term in enumerate((1.0, at_s, speed_mps, at_s * at_s, at_s * speed_mps)):
        point.fit[index] += term
