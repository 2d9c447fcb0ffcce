"""Cross-checks between a point's sensors: can the count be trusted, can a vehicle be ruled out?

Each rule assumes that one kind of sensor may have failed altogether, and asks the others.
"""

from numba.extending import register_jitable

from lineside.occupancy.beams import (
    beam_count,
    beam_velocity_mps,
    breaks,
    last_beam,
    rounds_since_axle,
    sides,
)
from lineside.occupancy.physics import SHORTEST_WHEELBASE_M, STRAY_ECHO_S, blame, cannot_reverse
from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import FIRST_BEAM, HIGH_WHEEL, LOW_WHEEL, NOBODY, RANGER, Record

MOST_LEG_BREAKS = 5  # of one beam, by four legs and a tail
LINGER_S = 1.0  # nothing that merely crosses the track stays over a sensor for so long
_LONGEST_ANIMAL_M = 1.5
_SLOWEST_WALK_MPS = 0.5  # a lower mean may hide a stop, which makes any floor seem short
_SEVERAL_SAMPLES_S = 1.0
_AXLES_UNDER_A_FLOOR = 4  # a trolley may have no floor to echo from


@register_jitable
def tolerates_one_beam(point: Record) -> bool:
    """Whether a vehicle must break a second beam before it is past the point."""
    return bool(point.flanked and point.beams >= 3)


@register_jitable
def audit_count(point: Record) -> None:
    """The pair has counted and all is still: did the other sensors see the same?"""
    axles = abs(point.net)
    broken, _, _ = breaks(point)
    if point.flanked and axles > 0 and broken == 0 and point.pulses[RANGER] == 0:
        blame(point, Reason.UNWITNESSED, NOBODY)
    reach_m = (axles - 1) * SHORTEST_WHEELBASE_M / point.scale
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        if point.pulses[slot] == 0 and abs(point.at_m[slot]) < reach_m:
            blame(point, Reason.BLIND, slot)
    echo_due = axles >= _AXLES_UNDER_A_FLOOR and point.last_s - point.start_s > _SEVERAL_SAMPLES_S
    if point.has_ranger and echo_due and point.pulses[RANGER] == 0:
        blame(point, Reason.BLIND, RANGER)
    # With two beams, a train that stood between them at both ends looks like one going back.
    order_is_sure = point.beams >= 3 or cannot_reverse(point, 0.0)
    if axles > 1 and order_is_sure and beam_count(point) == -point.net:
        blame(point, Reason.OPPOSED, NOBODY)
    never_turned = point.visits == axles
    if order_is_sure and never_turned and beam_count(point) not in (0, point.net):
        blame(point, Reason.MISSED_AXLE, NOBODY)
    if point.flanked and rounds_since_axle(point):
        if cannot_reverse(point, point.rose_s[FIRST_BEAM] - point.axle_s):
            blame(point, Reason.MISSED_AXLE, NOBODY)
        point.doubt = point.news = True


@register_jitable
def crossed_uncounted(point: Record) -> bool:
    """Whether the beams saw the vehicle leave by another side than the pair did."""
    came, went = sides(point)
    if not (point.flanked and point.visits and went):
        return False
    if point.net == 0:
        return bool(came != went or went == -point.heading or rounds_since_axle(point) > 0)
    return bool(went == -point.heading and (_went_back(point) or rounds_since_axle(point) > 0))


@register_jitable
def _went_back(point: Record) -> bool:
    """Whether the last counted wheel next broke the beam behind it, and never the one ahead."""
    behind, ahead = FIRST_BEAM, last_beam(point)
    if point.heading < 0:
        behind, ahead = ahead, behind
    never_arrived = point.pulses[ahead] == point.pulses_at_axle[ahead]
    return bool(point.has_ranger and never_arrived and point.fell_s[behind] > point.axle_s)


@register_jitable
def judge_passage(point: Record) -> None:
    """The passage is over: whatever the pair did not count must now be explained."""
    if crossed_uncounted(point):
        blame(point, Reason.MISSED_AXLE, NOBODY)
    elif point.touches:
        if not _touch_was_harmless(point):
            blame(point, Reason.ONE_WHEEL_SENSOR, point.touch_slot)
    elif point.visits:
        if point.leapfrog and rounds_since_axle(point) >= 2:
            blame(point, Reason.MISSED_AXLE, NOBODY)
    elif vehicle_is_possible(point):
        by_beams = 0 if point.has_pair else beam_count(point)
        if by_beams == 0:
            blame(point, Reason.UNCOUNTED, NOBODY)
        point.counted = point.net = by_beams
        point.doubt = True  # rocking over a beam can pass for one more axle


@register_jitable
def _touch_was_harmless(point: Record) -> bool:
    """Whether the beams show that a wheel on one sensor went back, or that there was none."""
    broken, _, _ = breaks(point)
    if broken == 0 and point.pulses[RANGER] == 0 and point.visits == 0:
        return bool(point.touches == point.brief_touches == 1 and point.flanked)
    near, far = FIRST_BEAM, last_beam(point)
    if point.touch_slot == HIGH_WHEEL:
        near, far = far, near
    went_on = point.pulses[far] > point.pulses_at_axle[far]
    went_back = point.pulses[near] > 0 and point.fell_s[near] > point.touch_s
    return bool(point.flanked and went_back and not went_on)


@register_jitable
def vehicle_is_possible(point: Record) -> bool:
    if not point.has_pair and point.pulses[LOW_WHEEL]:
        return True
    return _beams_allow_a_vehicle(point) or _ranger_allows_a_vehicle(point)


@register_jitable
def _beams_allow_a_vehicle(point: Record) -> bool:
    broken, fewest, most = breaks(point)
    if point.leapfrog or point.all_broken or most > MOST_LEG_BREAKS:
        return True
    if not point.has_ranger:
        # A first axle may stand just past the point, and nothing looks up at the floor behind it.
        return broken >= (2 if tolerates_one_beam(point) else 1)
    return not point.tight and fewest >= 2


@register_jitable
def _ranger_allows_a_vehicle(point: Record) -> bool:
    low_echo = point.near_s > 0
    if not (point.has_pair and point.tight):
        return bool(low_echo or point.covered_s > STRAY_ECHO_S)
    broken, fewest, most = breaks(point)
    if broken == 0:  # the beams may be dead too
        return bool(point.near_s > STRAY_ECHO_S or point.covered_s > LINGER_S)
    if fewest == most == 1:  # every beam works and saw one thing: a walker, or one axle of two
        speed_mps = max(abs(beam_velocity_mps(point)) * point.scale, _SLOWEST_WALK_MPS)
        return bool(point.covered_s * speed_mps > _LONGEST_ANIMAL_M)
    through_twice = min(point.pulses[FIRST_BEAM], point.pulses[last_beam(point)]) >= 2
    return bool(point.near_s > STRAY_ECHO_S or (low_echo and through_twice))
