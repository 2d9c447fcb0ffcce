"""The six features of a passage, scaled to full size so that one network serves every gauge."""

from numba.extending import register_jitable

from lineside.messages.arrays import Floats
from lineside.occupancy.beams import beam_count, beam_velocity_mps, breaks, last_beam
from lineside.occupancy.physics import GAUGE_M, TOP_SPEED_MPS, cannot_reverse
from lineside.occupancy.records import FIRST_BEAM, HIGH_WHEEL, LOW_WHEEL, Record

_WALKING_MPS = 1.0  # stands in for a speed that could not be measured


@register_jitable
def measure(point: Record, features: Floats) -> None:
    """Fill `features` in the order of `messages.occupancy.Features`."""
    features[0] = speed_mps(point) * point.scale
    features[1] = acceleration_mps2(point) * point.scale
    features[2] = _direction(point)
    features[3] = _beam_order(point)
    features[4] = _length_m(point) * GAUGE_M
    features[5] = _occupancy(point)


@register_jitable
def speed_mps(point: Record) -> float:
    """The mean speed, or 0 where it is unknown."""
    by_beams = min(abs(beam_velocity_mps(point)), TOP_SPEED_MPS)
    if point.transits_s <= 0:
        return by_beams
    # The beams' longer baseline wins where timing error matters, which is only at speed.
    if beam_count(point) == point.net != 0 and cannot_reverse(point, 0.0):
        return by_beams
    pair_m = point.at_m[HIGH_WHEEL] - point.at_m[LOW_WHEEL]
    return float(min(point.fit[0] * pair_m / point.transits_s, TOP_SPEED_MPS))


@register_jitable
def acceleration_mps2(point: Record) -> float:
    """The slope of the axles' speeds, or without axles the change from beam to beam."""
    count, time, speed = point.fit[0], point.fit[1], point.fit[2]
    spread = count * point.fit[3] - time * time
    if count >= 2 and spread > 0:
        return float((count * point.fit[4] - time * speed) / spread)
    if point.beams < 3 or beam_count(point) == 0:
        return 0.0
    first, middle, last = FIRST_BEAM, FIRST_BEAM + 1, last_beam(point)
    low_s = point.first_rose_s[middle] - point.first_rose_s[first]
    high_s = point.first_rose_s[last] - point.first_rose_s[middle]
    if low_s * high_s <= 0:
        return 0.0
    low_mps = (point.at_m[middle] - point.at_m[first]) / abs(low_s)
    high_mps = (point.at_m[last] - point.at_m[middle]) / abs(high_s)
    return float(2 * (high_mps - low_mps) / (low_s + high_s))


@register_jitable
def _direction(point: Record) -> float:
    onward = float(point.net) if point.visits else beam_velocity_mps(point)
    return 0.0 if onward == 0 else onward / abs(onward)


@register_jitable
def _beam_order(point: Record) -> float:
    broken, fewest, most = breaks(point)
    if broken == 0:
        return 0.0
    return (fewest / most) * (0.5 if point.disorderly else 1.0)


@register_jitable
def _length_m(point: Record) -> float:
    """From first axle to last or, without axles, the longest that any beam was kept busy."""
    if point.most > point.least:
        return float(point.length_m)
    busy_s = 0.0 if point.beams else point.covered_s
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        if point.pulses[slot]:
            busy_s = max(busy_s, point.fell_s[slot] - point.first_rose_s[slot])
    return float(busy_s * (speed_mps(point) * point.scale or _WALKING_MPS))


@register_jitable
def _occupancy(point: Record) -> float:
    """1 with a wheel on the sensors; otherwise up to a half, by the time under something low."""
    if point.visits or point.touches or (point.pulses[LOW_WHEEL] and not point.has_pair):
        return 1.0
    length_s = point.last_s - point.start_s
    return float(point.near_s / length_s / 2) if length_s > 0 else 0.0
