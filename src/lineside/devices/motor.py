"""What every motor promises."""

from typing import Protocol, Self

from pydantic import Field, model_validator

from lineside.files.toml import TomlModel
from lineside.messages.command import Direction

_UNO_PWM_PINS = (3, 5, 6, 9, 10, 11)


class MotorError(OSError):
    """The board cannot be reached or trusted, and the run must end."""

    def __init__(self, cause: str, port: str = "") -> None:
        super().__init__(f"{port}: {cause}" if port else cause)


class MotorSettings(TomlModel):
    supply_volts: float = Field(default=15.0, gt=0)
    pwm_pin: int = 9  # to the L298N's ENA
    forward_pin: int = Field(default=8, ge=2, le=19)  # IN1
    reverse_pin: int = Field(default=7, ge=2, le=19)  # IN2
    cab: int = Field(default=3, ge=1, le=10239)  # the locomotive's DCC address
    guard_timeout_s: float = Field(default=0.3, ge=0.1, le=5)

    @model_validator(mode="after")
    def _check_pins(self) -> Self:
        if self.pwm_pin not in _UNO_PWM_PINS:
            raise ValueError(f"pwm_pin must be one of an UNO's PWM pins, {_UNO_PWM_PINS}")
        if len({self.pwm_pin, self.forward_pin, self.reverse_pin}) < 3:
            raise ValueError("pwm_pin, forward_pin and reverse_pin must be three different pins")
        return self


class Motor(Protocol):
    """A motor moves only while armed, and stays armed only while it is fed."""

    @property
    def description(self) -> str:
        """What answered at the port."""

    def arm(self) -> None:
        """Allow power. Only an explicit start may call this."""

    def apply(self, power: float, direction: Direction) -> None: ...

    def feed(self) -> None:
        """Vouch that a fresh frame has just been fully processed."""

    def poll(self) -> str | None:
        """Why the motor has cut itself off, said once. Raises MotorError if the link is lost."""

    def close(self) -> None:
        """Stop the motor, if it can still be reached, and let go of the port."""


class NoMotor:
    """For a dry run."""

    description = "no motor"

    def arm(self) -> None: ...

    def apply(self, power: float, direction: Direction) -> None: ...

    def feed(self) -> None: ...

    def poll(self) -> str | None:
        return None

    def close(self) -> None: ...


def scale_power(power: float, full: int) -> int:
    """Power as a whole number out of `full`. Out of range is refused, never wrapped round."""
    if not 0 <= power <= 1:
        raise ValueError(f"power must lie between 0 and 1, not {power}")
    return round(power * full)
