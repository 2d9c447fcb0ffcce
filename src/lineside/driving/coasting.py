"""A model with neither brake nor odometer: its speed from its power, in metres at full size."""

import math

from lineside.driving.calibration import Calibration
from lineside.driving.eyesight import BLIND_S
from lineside.driving.supervision import Brakes
from lineside.line.railway import Coasting

POWER_ERROR = 0.2  # the share by which load, dirt and the supply may change a calibrated speed
_REACTION_S = 2 * BLIND_S  # the oldest frame that is acted on, and the longest wait for another
_AT_ONCE_MPS2 = 1e6
_SETTLED = 0.02  # of the top speed


class Coaster:
    """Its speed follows the power with the lag that the measured stopping distance implies."""

    def __init__(self, coasting: Coasting, calibration: Calibration) -> None:
        self._scale, self._calibration = coasting.scale, calibration
        self.top_mps = calibration.speed_mps[-1] * coasting.scale
        self.lag_s = coasting.stopping_m / calibration.speed_mps[-1]
        self._least_power = next(p for p in calibration.power if calibration.speed_at(p))
        self.speed_mps = self.most_mps = 0.0

    @property
    def brakes(self) -> Brakes:
        """From half the speed it rolls half as far at most, so coasting counts as a delay."""
        return Brakes(_REACTION_S + self.lag_s, 0.0, _AT_ONCE_MPS2)

    def roll(self, elapsed_s: float, power: float) -> None:
        steady_mps = self._calibration.speed_at(power) * self._scale
        behind_mps = (self.speed_mps - steady_mps) * math.exp(-elapsed_s / self.lag_s)
        self.speed_mps = steady_mps + behind_mps * (abs(behind_mps) > _SETTLED * self.top_mps)
        self.most_mps = max(self.speed_mps, steady_mps)

    def most_power(self, permitted_mps: float) -> float:
        """In whole per cent, and none where the motor would only hum."""
        power = self._calibration.power_for(permitted_mps / (1 + POWER_ERROR) / self._scale)
        power = math.floor(round(100 * power, 6)) / 100
        return power if power >= self._least_power else 0.0
