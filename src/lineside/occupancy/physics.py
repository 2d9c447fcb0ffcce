"""What vehicles and sensors can and cannot do. Lengths are at full size."""

from numba.extending import register_jitable

from lineside.occupancy.reasons import Reason
from lineside.occupancy.records import Record

GAUGE_M = 1.435
SHORTEST_WHEELBASE_M = 0.7  # of the smallest trolley
LONGEST_AXLE_GAP_M = 25.0  # a long coach has 19 m between its inner axles
TOP_SPEED_MPS = 140.0

SPIKE_S = 0.0008  # half of a wheel's time over a sensor at 450 km/h
SHORTEST_BOUNCE_S = 0.006  # wheels in a bogie are 7 ms apart at 450 km/h, rim to rim
LONGEST_BOUNCE_S = 0.05
BRIEF_S = 0.12  # a wheel that is over a sensor for less is passing, not turning round
STRAY_ECHO_S = 0.15  # one sample of the slowest ranger

_HARDEST_BRAKING_MPS2 = 3.0  # with track brakes
_SHUNTING_MPS = 5.0


@register_jitable
def bounce_s(pulse_s: float) -> float:
    """How long after a pulse a new one is only its bounce: the next wheel is further off."""
    return min(max(pulse_s / 2, SHORTEST_BOUNCE_S), LONGEST_BOUNCE_S)


@register_jitable
def cannot_reverse(point: Record, within_s: float) -> bool:
    """Whether the last axle was too fast for its vehicle to have turned round in this time."""
    speed_mps: float = point.axle_mps
    return speed_mps > _SHUNTING_MPS and within_s < speed_mps / _HARDEST_BRAKING_MPS2


@register_jitable
def blame(point: Record, reason: Reason, slot: int) -> None:
    """Note the first fault of a passage."""
    if point.fault == Reason.NONE:
        point.fault, point.fault_slot = reason.value, slot
        point.blocking = point.news = True
