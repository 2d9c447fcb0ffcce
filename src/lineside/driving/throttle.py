"""The power and direction that signs and keys add up to."""

import math

from lineside.driving.settings import PowerRules
from lineside.messages.command import Command, Direction

_ROUNDING_S = 1e-6


class Throttle:
    """Each method changes what is wanted; `step` says what that changes for the motor.

    It begins halted, and nothing but `start` or the end of a dwell lets it run.
    """

    def __init__(self, rules: PowerRules) -> None:
        self._rules = rules
        self.running = False
        self.direction = Direction.FORWARD
        self.command: Command | None = None
        self._power = rules.start
        self._ceiling = rules.maximum
        self._cause = "waiting"
        self._idle_since_s = -math.inf
        self._dwell_ends_s = math.inf

    @property
    def power(self) -> float:
        """What the motor was last given."""
        return self.command.power if self.command else 0.0

    def start(self, cause: str = "start") -> bool:
        """Run, and say whether that is a change."""
        if self.running:
            return False
        self.running, self._dwell_ends_s, self._cause = True, math.inf, cause
        return True

    def halt(self, cause: str) -> None:
        """Cut the power until an explicit start."""
        if self.running:
            self._power = min(self._rules.start, self._ceiling)
        self.running, self._dwell_ends_s, self._cause = False, math.inf, cause

    def stop_at_sign(self, now_s: float) -> None:
        if self.running:
            self.halt("stop")
            self._dwell_ends_s = now_s + (self._rules.dwell_s or math.inf)

    def accelerate(self) -> None:
        if self.running:
            self._set(min(self._power + self._rules.step, self._ceiling), "accelerate")

    def decelerate(self) -> None:
        self._lower(max(self._power - self._rules.step, self._rules.minimum), "decelerate")

    def warn(self) -> None:
        self._lower(self._rules.warning, "warning")

    def limit(self, ceiling: float, cause: str) -> None:
        """Keep the power at or below `ceiling` until the next limit."""
        self._ceiling = min(ceiling, self._rules.maximum)
        self._lower(self._ceiling, cause)

    def reverse(self) -> None:
        self.accelerate()
        self.direction, self._cause = self.direction.opposite, "reverse"

    def step(self, now_s: float) -> list[Command]:
        """The motor's new command, or nothing if the last one stands."""
        if now_s + _ROUNDING_S >= self._dwell_ends_s:
            self.start("dwell")
        last = self.command
        power, direction = self._power if self.running else 0.0, self.direction
        if self.power:
            self._idle_since_s = now_s
        at_rest = now_s + _ROUNDING_S >= self._idle_since_s + self._rules.reverse_pause_s
        if last and direction is not last.direction and not at_rest:
            power, direction = 0.0, last.direction
        if last and (power, direction) == (last.power, last.direction):
            return []
        self.command = Command(now_s, self._cause, power, direction)
        return [self.command]

    def _lower(self, power: float, cause: str) -> None:
        self._set(min(power, self._power), cause)

    def _set(self, power: float, cause: str) -> None:
        power = round(power, 4)  # so that 0.55 + 0.1 is 0.65
        if power != self._power and self.running:
            self._cause = cause
        self._power = power
