"""A vehicle as it really is: never quite as its line file says."""

from collections import deque
from random import Random

from lineside.driving.dynamics import TICK_S, resistance_mps2, ticks_in_flight, traction_mps2
from lineside.line.network import Journey

_J_PER_KWH = 3.6e6
_WHEEL_NOISE_MPS = 0.02
_CREEP_S2_PER_M = (0.003, 0.007)  # a wheel runs ahead under power, and behind under the brake
_DEEPEST_SLIDE, _DEEPEST_SPIN = 0.6, 0.2


class Body:
    def __init__(self, journey: Journey, rng: Random) -> None:
        self.journey, self._rng = journey, rng
        self.front_m = self.last_m = journey.stops[0].at_m + rng.gauss(0, 0.2)
        self.speed_mps = self.last_mps = self.energy_kwh = 0.0
        self._efforts = deque([-1.0] * ticks_in_flight(journey.vehicle))
        self._pull, self._bite = rng.uniform(0.9, 1.0), rng.uniform(0.95, 1.1)
        self._drag, self._wheel_size = rng.uniform(0.8, 1.2), rng.uniform(0.98, 1.02)
        self._creep = rng.uniform(*_CREEP_S2_PER_M)
        self._force_mps2 = self._slip = 0.0

    @property
    def rear_m(self) -> float:
        return self.front_m - self.journey.vehicle.length_m

    def move(self, effort: float, *, slippery: bool) -> None:
        """Run for a tick. A slippery rail leaves only the sure part of the brake."""
        self._efforts.append(effort)
        vehicle, effort, speed_mps = self.journey.vehicle, self._efforts.popleft(), self.speed_mps
        if effort > 0:
            force = effort * self._pull * traction_mps2(vehicle, speed_mps)
        else:
            force = effort * self._bite * vehicle.brake_mps2
            force = max(force, -vehicle.sure_brake_mps2) if slippery else force
        rise = self.journey.rise_at(self.front_m - vehicle.length_m / 2)
        level = resistance_mps2(vehicle, speed_mps, 0.0)
        gain = force - resistance_mps2(vehicle, speed_mps, rise) - (self._drag - 1) * level
        moving_s = TICK_S if speed_mps + gain * TICK_S > 0 else speed_mps / (-gain or 1)
        self.last_m, self.last_mps = self.front_m, speed_mps
        self.speed_mps = speed_mps + gain * TICK_S if moving_s == TICK_S else 0.0
        self.front_m += (speed_mps + self.speed_mps) / 2 * moving_s
        work_j_per_kg = max(force, 0.0) * (self.front_m - self.last_m)
        self.energy_kwh += work_j_per_kg * vehicle.mass_t * 1000 / _J_PER_KWH
        self._force_mps2 = force
        self._slip_for(force if slippery else 0.0)

    def wheel_mps(self) -> float:
        """What its odometer says."""
        if not self.speed_mps:
            return 0.0
        turning = self._wheel_size * (1 + self._creep * self._force_mps2 + self._slip)
        return abs(self.speed_mps * turning + self._rng.gauss(0, _WHEEL_NOISE_MPS))

    def _slip_for(self, force_mps2: float) -> None:
        """The wheel breaks away by fits and starts, and soon recovers once the force is off."""
        if abs(force_mps2) > 0.3:
            deepest = _DEEPEST_SPIN if force_mps2 > 0 else -_DEEPEST_SLIDE
            self._slip += 0.3 * (deepest * self._rng.random() - self._slip)
        else:
            self._slip *= 0.3
