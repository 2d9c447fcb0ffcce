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

    def scaled(self, factor: float) -> "Box":
        """Grown or shrunk about its centre."""
        (x, y), across, down = self.centre, factor * self.width / 2, factor * self.height / 2
        return Box(x - across, y - down, x + across, y + down)

    def is_cut_off(self, width: int, height: int) -> bool:
        """Whether the object may run on past the edge of a picture of this size."""
        room = min(self.left, self.top, width - self.right, height - self.bottom)
        return room < 1 + 0.06 * self.size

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
