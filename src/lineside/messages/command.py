"""What an operator asks of a railcar, and what its motor is told."""

from dataclasses import dataclass
from enum import StrEnum


class Direction(StrEnum):
    """Forward is the way that the camera faces."""

    FORWARD = "forward"
    REVERSE = "reverse"

    @property
    def opposite(self) -> "Direction":
        return Direction.REVERSE if self is Direction.FORWARD else Direction.FORWARD


class Order(StrEnum):
    """A request from the keyboard, or from a program that stands in for it."""

    START = "start"
    ACCELERATE = "accelerate"
    DECELERATE = "decelerate"
    REVERSE = "reverse"
    STOP = "stop"
    QUIT = "quit"


@dataclass(frozen=True, slots=True)
class Command:
    """From `time_s` on, the motor gets `power`, as a share of the full supply."""

    time_s: float
    cause: str
    power: float
    direction: Direction
