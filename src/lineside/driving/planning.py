"""Speed profiles from one stop to the next: flat out, at a constant speed, and with least energy.

The last is found by dynamic programming. With a price on time, each step chooses between full
power, holding the speed and coasting; the price is then set so that the run takes the time given.
Energy is work at the wheel, and braking wins none of it back.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lineside.driving.dynamics import (
    brakes_of,
    comfortable_mps,
    resistance_mps2,
    service_deceleration_mps2,
    traction_mps2,
)
from lineside.files.errors import InputError
from lineside.line.network import Journey
from lineside.messages.arrays import Floats

_STEPS = 240
_LEVELS = np.linspace(0.02, 1, 100)  # the speeds weighed at each step, as shares of flat out
_SLOWEST_MPS = 0.5
_BISECTIONS = 16
_J_PER_KWH = 3.6e6


@dataclass(frozen=True)
class Profile:
    """Speed against the place of the front, with the time and energy spent up to each place."""

    along_m: Floats
    speed_mps: Floats
    time_s: Floats
    energy_kwh: Floats

    @property
    def running_s(self) -> float:
        return float(self.time_s[-1])

    @property
    def total_kwh(self) -> float:
        return float(self.energy_kwh[-1])


class Leg:
    """The run from the stop numbered `first` to the next, a driver's margin under limits."""

    def __init__(self, journey: Journey, first: int) -> None:
        self._vehicle = vehicle = journey.vehicle
        self.start, self.end = journey.stops[first : first + 2]
        self.along_m = np.linspace(self.start.at_m, self.end.at_m, _STEPS + 1)
        self._step_m = float(self.along_m[1] - self.along_m[0])
        self._brake_mps2 = service_deceleration_mps2(journey)
        middles_m = self.along_m[:-1] + (self._step_m - vehicle.length_m) / 2
        self._rises = [journey.rise_at(middle_m) for middle_m in middles_m.tolist()]
        self.limit_mps = np.full(_STEPS + 1, math.inf)
        for from_m, to_m, speed_mps in journey.limits:
            past_m = to_m + vehicle.length_m + self._step_m
            within = (self.along_m > from_m - self._step_m) & (self.along_m < past_m)
            held_mps = comfortable_mps(speed_mps - brakes_of(journey).gain_mps)
            self.limit_mps[within] = np.minimum(self.limit_mps[within], held_mps)

    def flat_out(self, top_mps: float = math.inf) -> Profile:
        speeds_mps = [0.0, *np.clip(self.limit_mps[1:-1], _SLOWEST_MPS, top_mps).tolist(), 0.0]
        for step in range(_STEPS - 1, 0, -1):
            braked = speeds_mps[step + 1] ** 2 + 2 * self._brake_mps2 * self._step_m
            speeds_mps[step] = min(speeds_mps[step], math.sqrt(braked))
        for step, rise in enumerate(self._rises):
            speed_mps = speeds_mps[step]
            pull = traction_mps2(self._vehicle, speed_mps)
            pull -= resistance_mps2(self._vehicle, speed_mps, rise)
            if (squared := speed_mps**2 + 2 * pull * self._step_m) <= 0:
                raise InputError(f"the vehicle cannot climb from {self.start.name}")
            speeds_mps[step + 1] = min(speeds_mps[step + 1], math.sqrt(squared))
        return self._profile(np.array(speeds_mps))

    def constant_speed(self, running_s: float) -> Profile:
        """The lowest top speed that keeps the time."""
        return self._just_in_time(self.flat_out, _SLOWEST_MPS, self.limit_mps.max(), running_s)

    def least_energy(self, running_s: float) -> Profile:
        ceiling_mps = self.flat_out().speed_mps
        grid_mps = ceiling_mps[:-1, None] * _LEVELS
        rises = np.array(self._rises)[:, None]
        moves = self._moves(grid_mps, rises, ceiling_mps[1:, None])

        def priced(watts_per_kg: float) -> Profile:
            return self._cheapest(watts_per_kg, ceiling_mps, grid_mps, moves)

        return self._just_in_time(priced, 1e-3, 1e3, running_s)

    def _just_in_time(
        self, run_at: Callable[[float], Profile], slow: float, fast: float, running_s: float
    ) -> Profile:
        best = self.flat_out()
        for _ in range(_BISECTIONS):
            middle = math.sqrt(slow * fast)
            if (run := run_at(middle)).running_s <= running_s:
                best, fast = run, middle
            else:
                slow = middle
        return best

    def _cheapest(
        self, price: float, ceiling_mps: Floats, grid_mps: Floats, moves: tuple[Floats, ...]
    ) -> Profile:
        next_mps, work, time_s = moves
        costs = work + price * time_s
        to_go = np.zeros_like(grid_mps)  # the least cost from each step and speed to the stop
        to_go[-1] = costs[:, -1].min(axis=0)
        for step in range(_STEPS - 2, 0, -1):
            onward = np.interp(next_mps[:, step], grid_mps[step + 1], to_go[step + 1])
            to_go[step] = (costs[:, step] + onward).min(axis=0)
        speeds_mps = np.zeros(_STEPS + 1)
        for step in range(_STEPS - 1):
            here = speeds_mps[step : step + 1]
            next_mps, work, time_s = self._moves(here, self._rises[step], ceiling_mps[step + 1])
            onward = np.interp(next_mps, grid_mps[step + 1], to_go[step + 1])
            speeds_mps[step + 1] = next_mps.flat[np.argmin(work + price * time_s + onward)]
        return self._profile(speeds_mps)

    def _moves(
        self, speed_mps: Floats, rise: Floats | float, ceiling_mps: Floats | float
    ) -> tuple[Floats, ...]:
        """The speed after a step at full power, held and coasting, with its work and time."""
        drag = resistance_mps2(self._vehicle, speed_mps, rise)
        pull = traction_mps2(self._vehicle, speed_mps) - drag
        squared = speed_mps**2 + 2 * self._step_m * np.array([pull, np.minimum(pull, 0), -drag])
        next_mps = np.minimum(np.sqrt(np.maximum(squared, 0.01)), ceiling_mps)
        return next_mps, *self._spent(speed_mps, next_mps, drag)

    def _spent(self, from_mps: Floats, to_mps: Floats, drag: Floats) -> tuple[Floats, Floats]:
        """The work for each kilogram, and the time, of a step."""
        work = np.maximum((to_mps**2 - from_mps**2) / 2 + drag * self._step_m, 0)
        return work, 2 * self._step_m / (from_mps + to_mps)

    def _profile(self, speed_mps: Floats) -> Profile:
        drag = resistance_mps2(self._vehicle, speed_mps[:-1], np.array(self._rises))
        work, time_s = (
            np.r_[0, x.cumsum()] for x in self._spent(speed_mps[:-1], speed_mps[1:], drag)
        )
        return Profile(
            self.along_m, speed_mps, time_s, work * self._vehicle.mass_t * 1e3 / _J_PER_KWH
        )


def legs(journey: Journey) -> list[Leg]:
    return [Leg(journey, first) for first in range(len(journey.stops) - 1)]


class LegPlan(NamedTuple):
    """The profile with least energy, and the two to compare it with."""

    start: str
    end: str
    flat_out: Profile
    constant_speed: Profile
    least_energy: Profile


def plan_leg(leg: Leg, slack: float) -> LegPlan:
    quickest = leg.flat_out()
    running_s = (1 + slack) * quickest.running_s
    steady, coasted = leg.constant_speed(running_s), leg.least_energy(running_s)
    # With very much time to spare there is nothing to coast from, and the grid is too coarse.
    best = min(coasted, steady, key=lambda run: run.total_kwh)
    return LegPlan(leg.start.name, leg.end.name, quickest, steady, best)


def timetabled(journey: Journey) -> list[Profile]:
    """The profile of each leg that spends the vehicle's `slack` best."""
    slack = journey.vehicle.slack
    return [plan_leg(leg, slack).least_energy if slack else leg.flat_out() for leg in legs(journey)]
