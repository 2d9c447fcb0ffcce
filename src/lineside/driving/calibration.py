"""Power against speed: measuring it over laps of the loop, and holding limits with it."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from lineside.driving.settings import LoopLayout
from lineside.files.toml import TomlModel
from lineside.messages.command import Command, Order

_STALLED_S = 60.0  # with no position sign for this long, the railcar is not moving


class Calibration(TomlModel):
    """The speed that each power gives on level track."""

    power: tuple[float, ...] = Field(min_length=2)
    speed_mps: tuple[float, ...]

    @model_validator(mode="after")
    def _check_table(self) -> Self:
        if len(self.power) != len(self.speed_mps):
            raise ValueError("power and speed_mps must be of one length")
        if not all(a < b for a, b in pairwise((0, *self.power))) or self.power[-1] > 1:
            raise ValueError("power must rise, from above 0 to at most 1")
        if not all(a <= b for a, b in pairwise((0, *self.speed_mps))) or not self.speed_mps[-1]:
            raise ValueError("speed_mps must rise with the power")
        return self

    def speed_at(self, power: float) -> float:
        return float(np.interp(power, (0, *self.power), (0, *self.speed_mps)))

    def power_for(self, speed_mps: float) -> float:
        """Never more than the highest power measured, where the speed is unknown."""
        return float(np.interp(speed_mps, (0, *self.speed_mps), (0, *self.power)))

    def as_toml(self) -> str:
        speeds = [round(speed_mps, 4) for speed_mps in self.speed_mps]
        return f"version = 1\npower = {list(self.power)}\nspeed_mps = {speeds}\n"


class Governor:
    """Turns a limit sign into a ceiling on power.

    Uncalibrated, the number is a percentage of full power. Calibrated, it is a speed, and the
    table is rescaled whenever the real speed is measured.
    """

    def __init__(self, limit_unit_mps: float, calibration: Calibration | None) -> None:
        self._limit_unit_mps = limit_unit_mps
        self._calibration = calibration
        self.limit: int | None = None
        self._gain = 1.0  # real speed over the table's: load, slope and supply voltage

    @property
    def ceiling(self) -> float:
        if self.limit is None:
            return 1.0
        if self._calibration is None:
            return self.limit / 100
        power = self._calibration.power_for(self.limit * self._limit_unit_mps / self._gain)
        return math.floor(power * 1000) / 1000

    def measure(self, power: float, speed_mps: float) -> None:
        """Excess speed is believed at once, and slowness, the dangerous mistake, by degrees."""
        expected_mps = self._calibration.speed_at(power) if self._calibration else 0
        if expected_mps and math.isfinite(speed_mps):
            self._gain = max(abs(speed_mps) / expected_mps, 0.95 * self._gain)


class CalibrationRun:
    """Stands in for the operator: times one lap at each power, from the lowest up."""

    def __init__(self, loop: LoopLayout, top_power: float) -> None:
        self._loop, self._top_power = loop, top_power
        self.speeds_mps: dict[float, float] = {}
        self._orders: list[Order] = []
        self._power = 0.0
        self._since_s = 0.0
        self._passed_s: list[float] = []

    def step(self, now_s: float, commands: Sequence[Command], passed_sign: bool) -> None:
        if commands:
            self._power, self._since_s, self._passed_s = commands[-1].power, now_s, []
        elif passed_sign:  # the way to the first one lets the speed settle
            self._passed_s.append(now_s)
            self._since_s = now_s
        if self._power and (speed_mps := self._lap_speed_mps(now_s)) is not None:
            self.speeds_mps[self._power] = speed_mps
            # One power may stall. At two, the signs are going unseen, and more power is no cure.
            unseen = list(self.speeds_mps.values()).count(0) > 1
            finished = unseen or self._power >= self._top_power
            self._orders = [Order.QUIT if finished else Order.ACCELERATE]

    def orders(self) -> list[Order]:
        orders, self._orders = self._orders, []
        return orders

    def calibration(self) -> Calibration:
        """More power is never taken as less speed, which keeps a limit on the safe side."""
        powers = sorted(self.speeds_mps)
        speeds_mps = accumulate((self.speeds_mps[power] for power in powers), max)
        return Calibration(power=tuple(powers), speed_mps=tuple(speeds_mps))

    def _lap_speed_mps(self, now_s: float) -> float | None:
        if now_s - self._since_s > _STALLED_S:
            return 0.0
        spans_s = np.diff(self._passed_s)
        if len(spans_s) < max(2, self._loop.position_signs):
            return None
        # A span half as long again as another hides a missed sign.
        return self._loop.spacing_m / float(spans_s[spans_s < 1.5 * spans_s.min()].mean())
