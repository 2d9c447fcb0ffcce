"""What is found in one picture."""

from dataclasses import dataclass
from typing import NamedTuple


class Box(NamedTuple):
    """Edges in pixels of the upright picture."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> float:
        """The side of the square with the same area."""
        return float((self.width * self.height) ** 0.5)

    def holds(self, point: tuple[float, float]) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


@dataclass(frozen=True, slots=True)
class Detection:
    """An object in a picture. `text` and `chainage_m` are None unless read with confidence."""

    label: str
    box: Box
    score: float
    text: str | None = None
    chainage_m: float | None = None
