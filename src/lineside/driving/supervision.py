"""The braking curve, which has the last word over signs, keys, console and timetable.

The argument: at each tick, suppose that the vehicle is at the worst end of its interval, at the
top of its range of speed, and gathers speed until a brake ordered at the next tick would bite.
If the weakest brake could then still hold every limit and stop it short of the authority's end,
the driver may have this tick. If not, it brakes now, which the last tick showed to be in time.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lineside.messages.snapshot import Limit


class Bounds(NamedTuple):
    """The worst that may be true of a vehicle, in its journey's metres."""

    rear_m: float  # at the least
    front_m: float  # at the most
    speed_mps: float  # at the most


class Brakes(NamedTuple):
    """The worst that may be true of its brakes."""

    reaction_s: float  # from one tick until a brake ordered at the next takes effect
    gain_mps: float  # the speed that it may gather in that time
    deceleration_mps2: float  # on the worst rail and the steepest fall

    def speed_mps(self, distance_m: float, target_mps: float) -> float:
        """The highest speed from which it is down to `target_mps` within the distance."""
        lag_mps = self.deceleration_mps2 * self.reaction_s
        room = target_mps**2 + 2 * self.deceleration_mps2 * max(distance_m, 0.0)
        return max(math.sqrt(lag_mps**2 + room) - lag_mps, target_mps) - self.gain_mps

    def distance_m(self, speed_mps: float) -> float:
        """How far it may run before it stands."""
        peak_mps = speed_mps + self.gain_mps
        return peak_mps * (self.reaction_s + peak_mps / (2 * self.deceleration_mps2))


def permitted_mps(
    at: Bounds, end_m: float | None, limits: Sequence[Limit], brakes: Brakes
) -> float:
    """The braking curve. With no authority or no position, nothing is permitted."""
    if end_m is None or not math.isfinite(at.rear_m + at.front_m):
        return 0.0
    permitted = brakes.speed_mps(end_m - at.front_m, 0.0)
    for limit in limits:
        if limit.to_m > at.rear_m and limit.from_m < end_m:
            permitted = min(permitted, brakes.speed_mps(limit.from_m - at.front_m, limit.speed_mps))
    return max(permitted, 0.0)


def must_brake(at: Bounds, permitted: float) -> bool:
    """Written so that an unknown speed brakes too."""
    return not at.speed_mps < permitted
