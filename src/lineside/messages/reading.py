"""What is written on a board, before a board style gives it a meaning."""

from dataclasses import dataclass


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
