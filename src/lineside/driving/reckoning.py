"""Bounds on a vehicle at every tick, from the estimator's last position and the speed since."""

import math

from lineside.driving.supervision import Bounds


class Reckoning:
    """In the journey's metres. `speed_error` is the share by which a reading may be out."""

    def __init__(self, length_m: float, speed_error: float) -> None:
        self._length_m, self._speed_error = length_m, speed_error
        self.front_m = math.nan  # the best estimate
        self._half_m = math.nan
        self._unseen_m = 0.0  # that it may have run while the reading was too low
        self._reading_mps = self._hidden_mps = 0.0

    @property
    def bounds(self) -> Bounds:
        return Bounds(
            self.front_m - self._half_m - self._length_m,
            self.front_m + self._half_m + self._unseen_m,
            (self._reading_mps + self._hidden_mps) * (1 + self._speed_error),
        )

    def move(self, elapsed_s: float, reading_mps: float, most_mps: float) -> None:
        """`most_mps` is above the reading while the sensor is not to be trusted."""
        run_m = (self._reading_mps + reading_mps) / 2 * elapsed_s
        self._reading_mps, self._hidden_mps = reading_mps, most_mps - reading_mps
        self.front_m += run_m
        self._half_m += run_m * self._speed_error
        self._unseen_m += self._hidden_mps * elapsed_s * (1 + self._speed_error)

    def place(self, front_m: float, half_m: float, *, by_new_post: bool) -> None:
        self.front_m, self._half_m = front_m, half_m
        if by_new_post and not self._hidden_mps:
            self._unseen_m = 0.0
