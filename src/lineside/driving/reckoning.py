"""Bounds on a vehicle at every tick, from the estimator's positions and the speed since."""

import math

from lineside.driving.supervision import Bounds


class Reckoning:
    """In the journey's metres. `speed_error` is the share by which a reading may be out.

    The bounds hold both the estimator's interval and a plain count from the last post, which
    nothing but another post can narrow. So either may fail alone.
    """

    def __init__(self, length_m: float, speed_error: float) -> None:
        self._length_m, self._speed_error = length_m, speed_error
        self.front_m = self._half_m = math.nan  # by the estimator
        self._least_m = self._most_m = math.nan  # by the count
        self._reading_mps = self._most_mps = 0.0

    @property
    def bounds(self) -> Bounds:
        """NaN while the estimator is lost."""
        return Bounds(
            min(self.front_m - self._half_m, self._least_m) - self._length_m,
            max(self.front_m + self._half_m, self._most_m),
            self._most_mps * (1 + self._speed_error),
        )

    def move(self, elapsed_s: float, reading_mps: float, most_mps: float) -> None:
        """`most_mps` is above the reading while the sensor is not to be trusted."""
        run_m = (self._reading_mps + reading_mps) / 2 * elapsed_s
        self.front_m += run_m
        self._half_m += run_m * self._speed_error
        self._least_m += run_m * (1 - self._speed_error)
        self._most_m += (self._most_mps + most_mps) / 2 * elapsed_s * (1 + self._speed_error)
        self._reading_mps, self._most_mps = reading_mps, most_mps

    def place(self, front_m: float, half_m: float, *, by_new_post: bool) -> None:
        self.front_m, self._half_m = front_m, half_m
        is_sound = by_new_post and self._most_mps == self._reading_mps and math.isfinite(front_m)
        if is_sound or math.isnan(self._most_m):
            self._least_m, self._most_m = front_m - half_m, front_m + half_m
