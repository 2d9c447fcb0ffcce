"""The automatic driver: it follows a speed profile, and stops at stations."""

import math
from collections import deque

import numpy as np

from lineside.driving.dynamics import (
    TICK_S,
    resistance_mps2,
    service_deceleration_mps2,
    ticks_in_flight,
    traction_mps2,
)
from lineside.driving.planning import timetabled
from lineside.line.network import Journey

_CATCH_UP_S = 1.5  # an error of speed is put right in about this long
_ARRIVED_M = 0.25
_HOLD_MPS = 0.15  # from here the brake is simply put on
_COASTING_MPS2 = 0.04  # less than this is the speed's noise, and not worth the brake
_NOTCH = 0.1  # of the top speed, for each press of a key


class Driver:
    """A step. It wants an effort, from -1 for the full brake to 1; supervision may refuse it."""

    def __init__(self, journey: Journey) -> None:
        self._journey, self._profiles = journey, timetabled(journey)
        self._vehicle = vehicle = journey.vehicle
        self._brake_mps2 = service_deceleration_mps2(journey)
        self._in_flight: deque[float] = deque(maxlen=ticks_in_flight(vehicle))
        self._share = 1.0  # of the top speed, that the operator allows
        self._stopping = False  # on the last brake application before a station
        self.last_stop = 0
        self.leaves_s = vehicle.depart_s

    @property
    def has_arrived(self) -> bool:
        return self.last_stop == len(self._profiles)

    def notch(self, steps: int) -> None:
        self._share = min(max(self._share + steps * _NOTCH, _NOTCH), 1.0)

    def told(self, effort: float, front_m: float, speed_mps: float) -> None:
        """Note the effort that was really ordered, as it will not be felt for a while."""
        pull = traction_mps2(self._vehicle, speed_mps) if effort > 0 else self._vehicle.brake_mps2
        self._in_flight.append(effort * pull - self._drag_mps2(front_m, speed_mps))

    def effort(self, now_s: float, front_m: float, speed_mps: float, advised_mps: float) -> float:
        """`advised_mps` is the speed that keeps it comfortably under the braking curve."""
        if self.has_arrived or now_s < self.leaves_s:
            return -1.0
        stop_m = self._journey.stops[self.last_stop + 1].at_m - self._vehicle.aim_short_m
        if speed_mps == 0 and stop_m - front_m < 2 * _ARRIVED_M:
            self.last_stop, self.leaves_s = self.last_stop + 1, now_s + self._vehicle.dwell_s
            return -1.0
        for acceleration in self._in_flight:
            after_mps = max(speed_mps + acceleration * TICK_S, 0.0)
            front_m, speed_mps = front_m + (speed_mps + after_mps) / 2 * TICK_S, after_mps
        left_m = stop_m - front_m
        is_there = left_m < _ARRIVED_M or advised_mps < 2 * _HOLD_MPS
        if left_m <= 0 or (is_there and speed_mps < _HOLD_MPS):
            return -1.0
        wanted = self._acceleration_mps2(front_m, speed_mps, advised_mps)
        stopping = speed_mps**2 / (2 * left_m)
        self._stopping = stopping > (0.4 if self._stopping else 0.9) * self._brake_mps2
        if self._stopping:
            wanted = min(-stopping, (advised_mps - speed_mps) / _CATCH_UP_S)
        force = wanted + self._drag_mps2(front_m, speed_mps)
        if force > 0:
            return min(force / traction_mps2(self._vehicle, speed_mps), 1.0)
        return max(force / self._vehicle.brake_mps2, -1.0) if force < -_COASTING_MPS2 else 0.0

    def _acceleration_mps2(self, front_m: float, speed_mps: float, advised_mps: float) -> float:
        profile = self._profiles[self.last_stop]
        # From rest the profile asks for no speed, so look at least one of its steps ahead.
        ahead_m = max(front_m + speed_mps * _CATCH_UP_S, profile.along_m[1])
        ahead_m = min(ahead_m, profile.along_m[-2])
        planned_mps = float(np.interp(ahead_m, profile.along_m, profile.speed_mps))
        top_mps = self._journey.limits[0].speed_mps * self._share if self._share < 1 else math.inf
        wanted = (min(planned_mps, top_mps) - speed_mps) / _CATCH_UP_S
        return min(max(wanted, -self._brake_mps2), (advised_mps - speed_mps) / _CATCH_UP_S)

    def _drag_mps2(self, front_m: float, speed_mps: float) -> float:
        rise = self._journey.rise_at(front_m - self._vehicle.length_m / 2)
        return resistance_mps2(self._vehicle, speed_mps, rise)
