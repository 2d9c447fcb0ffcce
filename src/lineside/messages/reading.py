"""What is written on a board, before a board style gives it a meaning."""

from dataclasses import dataclass

from lineside.messages.sighting import BoardView


@dataclass(frozen=True, slots=True)
class Inscription:
    """The rows of a board, top first. Digits stacked down a post count as one row."""

    rows: tuple[str, ...]
    stacked: bool = False
    light_on_dark: bool = False

    def __str__(self) -> str:
        return "/".join(self.rows)


@dataclass(frozen=True, slots=True)
class Reading:
    """The reader's view of one box."""

    inscription: Inscription
    confidence: float  # that it is a post and every character is right
    post_probability: float  # that it is a post at all, legible or not


@dataclass(frozen=True, slots=True)
class SeenBoard:
    """One board, followed from when it came into view until it left."""

    picture_size: tuple[int, int]
    focus: tuple[float, float]  # the point that the scenery streamed out of
    inscription: Inscription | None  # the vote of all its frames
    confidence: float
    burnt_in: bool  # it was seen at the same pixels while the scenery moved
    view: BoardView
