"""What the beams prove. The rules use order alone, so they hold at any speed and through stops."""

from numba.extending import register_jitable

from lineside.messages.arrays import Ints
from lineside.occupancy.records import FIRST_BEAM, Record


@register_jitable
def last_beam(point: Record) -> int:
    return int(FIRST_BEAM + point.beams - 1)


@register_jitable
def note_break(point: Record, slot: int) -> None:
    """Follow the order in which beams break. Call before the pulse is recorded."""
    if point.beam_direction == 0:
        point.beam_direction = 1 if slot == FIRST_BEAM else -1
    before = slot - point.beam_direction
    if FIRST_BEAM <= before <= last_beam(point) and point.pulses[slot] >= point.pulses[before]:
        point.disorderly = True
    together = point.beams > 1
    for other in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        if other == slot:
            continue
        together &= point.on[other] > 0
        if point.turns[slot, other] == 0 or point.rose_s[other] >= point.rose_s[slot]:
            point.turns[slot, other] += 1
        # A, B, A, B: one wheel reached B before the next reached A. Legs seldom stride so far.
        point.leapfrog |= min(point.turns[slot, other], point.turns[other, slot]) >= 2
    point.all_broken |= together


@register_jitable
def forget_breaks(point: Record) -> None:
    """The wheel sensors have accounted for what the beams saw before this visit."""
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        point.pulses_at_axle[slot] = point.pulses_before_visit[slot]
        for other in range(FIRST_BEAM, FIRST_BEAM + point.beams):
            point.turns[slot, other] = 0
    point.leapfrog = False


@register_jitable
def breaks(point: Record) -> tuple[int, int, int]:
    """How many beams broke in this passage, and the fewest and most breaks of any."""
    broken, fewest, most = 0, point.pulses[FIRST_BEAM], 0
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        broken += point.pulses[slot] > 0
        fewest, most = min(fewest, point.pulses[slot]), max(most, point.pulses[slot])
    return broken, fewest, most


@register_jitable
def breaks_between(point: Record, earlier: Ints, later: Ints) -> tuple[int, int]:
    """The fewest and most breaks of any beam between two counts; -1 if all were snowed in."""
    fewest = most = -1
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        since = later[slot] - earlier[slot]
        if since or not point.on[slot] or point.pulses[slot] > later[slot]:
            fewest, most = since if fewest < 0 else min(fewest, since), max(most, since)
    return fewest, most


@register_jitable
def rounds_since_axle(point: Record) -> int:
    """How often every beam has broken since the pair last met a wheel. One per axle is usual."""
    return max(breaks_between(point, point.pulses_at_axle, point.pulses)[0], 0)


@register_jitable
def all_broke_during_visit(point: Record) -> bool:
    for slot in range(FIRST_BEAM, FIRST_BEAM + point.beams):
        if point.pulses[slot] == point.pulses_before_visit[slot]:
            return False
    return True


@register_jitable
def sides(point: Record) -> tuple[int, int]:
    """Which outer beam broke first and which was free last, as -1 or 1; 0 unless both broke."""
    low, high = FIRST_BEAM, last_beam(point)
    if point.pulses[low] == 0 or point.pulses[high] == 0:
        return 0, 0
    came = -1 if point.first_rose_s[low] < point.first_rose_s[high] else 1
    return came, 1 if point.fell_s[low] < point.fell_s[high] else -1


@register_jitable
def beam_count(point: Record) -> int:
    """Things that broke every beam in turn, signed by direction; 0 unless they all did."""
    _, fewest, most = breaks(point)
    if point.beams < 2 or point.disorderly or fewest != most:
        return 0
    return int(point.beam_direction * most)


@register_jitable
def beam_velocity_mps(point: Record) -> float:
    """From the outermost beams that broke: over all breaks if they pair up. 0 if unknown."""
    low, high = FIRST_BEAM, last_beam(point)
    while low < high and point.pulses[low] == 0:
        low += 1
    while low < high and point.pulses[high] == 0:
        high -= 1
    if low >= high:
        return 0.0
    transit_s = point.first_rose_s[high] - point.first_rose_s[low]
    if beam_count(point) and not (point.on[low] or point.on[high]):
        # Both edges of each break, so that a beam which is set lower makes no difference.
        lags_s = point.edges_s[high] + point.fell_s[high] - point.edges_s[low] - point.fell_s[low]
        transit_s = lags_s / (2 * point.pulses[high])
    return float((point.at_m[high] - point.at_m[low]) / transit_s) if transit_s else 0.0
