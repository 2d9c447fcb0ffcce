"""How fast a vehicle may be going, given that a wheel can slide and its sensor die."""

from collections import deque

from lineside.driving.dynamics import steepest_fall_mps2, ticks_in_flight
from lineside.line.network import Journey

_UNBRAKED_MPS2 = 0.5  # drag and the steepest climb
_NOISE_MPS, _CREEP = 0.1, 0.01  # creep changes sign between power and brake
_STEADY_S = 3.0
_SURELY_TURNING_MPS = 2.0


class Wheel:
    """Trusts a reading unless it is zero, or has fallen faster than the brake can explain.

    Then the speed is bounded by what the vehicle was told to do, until the wheel has caught up or
    has turned steadily for a while, as a sliding one does not.
    """

    def __init__(self, journey: Journey) -> None:
        self._vehicle, self._fall_mps2 = journey.vehicle, steepest_fall_mps2(journey)
        in_flight = ticks_in_flight(journey.vehicle)
        self._efforts = deque([-1.0] * (in_flight + 1), maxlen=in_flight + 1)
        self.most_mps = self._reading_mps = self._steady_s = 0.0
        self.is_dead = False

    def told(self, effort: float) -> None:
        self._efforts.append(effort)

    def read(self, elapsed_s: float, reading_mps: float) -> None:
        vehicle, acting = self._vehicle, self._efforts[0]
        wobble_mps = _NOISE_MPS + _CREEP * self.most_mps
        braking_mps2 = -min(*self._efforts, 0) * vehicle.brake_mps2
        fall_mps = (_UNBRAKED_MPS2 + braking_mps2) * elapsed_s + wobble_mps
        rise_mps = max(*self._efforts, 0) * vehicle.acceleration_mps2 * elapsed_s + wobble_mps
        is_steady = reading_mps > 0 and -fall_mps < reading_mps - self._reading_mps < rise_mps
        self._steady_s, self._reading_mps = (self._steady_s + elapsed_s) * is_steady, reading_mps
        if reading_mps > max(self.most_mps - fall_mps, 0) or self._steady_s > _STEADY_S:
            self.most_mps = reading_mps
        else:
            braked_mps2 = max(acting * vehicle.brake_mps2, -vehicle.sure_brake_mps2)
            gain_mps2 = acting * vehicle.acceleration_mps2 if acting > 0 else braked_mps2
            gained_mps = (gain_mps2 + self._fall_mps2) * elapsed_s
            self.most_mps = max(self.most_mps + gained_mps, reading_mps)
        self.is_dead = reading_mps == 0 and self.most_mps > _SURELY_TURNING_MPS
