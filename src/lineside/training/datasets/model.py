"""A data set, whatever format it came in."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeAlias

from lineside.files.errors import InputError
from lineside.messages.detection import Box, Detection

Part: TypeAlias = Literal["train", "val", "test"]
PARTS: tuple[Part, ...] = ("train", "val", "test")


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    box: Box
    text: str | None = None  # what the board says
    ignored: bool = False  # VOC's "difficult" or COCO's "crowd": counts neither way

    def as_detection(self) -> Detection:
        return Detection(self.name, self.box, 1.0, self.text)


@dataclass(frozen=True, slots=True)
class LabelledPicture:
    """A picture file. Its size and boxes are in pixels of the upright picture."""

    path: Path
    width: int
    height: int
    labels: tuple[Label, ...]
    part: Part = "train"

    @property
    def source(self) -> str:
        """Shared by pictures of one scene: `a~1.jpg` and `a~2.jpg`, or Roboflow's copies."""
        stem, *copy = re.split(r"(?<=.)~(?=\d+$)|\.rf\.", self.path.stem)
        return stem if copy else str(self.path)

    @property
    def counted(self) -> list[Label]:
        return [label for label in self.labels if not label.ignored]


@dataclass(frozen=True, slots=True)
class Problem:
    """A flaw that is worked round as `cause` says, or a `fatal` one that must be mended."""

    path: Path
    cause: str
    place: str | None = None
    fatal: bool = False

    @classmethod
    def from_error(cls, path: Path, error: InputError) -> "Problem":
        return cls(path, str(error).removeprefix(f"{path}: "), fatal=True)

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.path, self.place, self.cause) if part)


@dataclass(frozen=True)
class Dataset:
    format: str
    pictures: list[LabelledPicture]
    problems: list[Problem] = field(default_factory=list)

    def part(self, name: Part) -> list[LabelledPicture]:
        return [picture for picture in self.pictures if picture.part == name]


def classes_of(pictures: list[LabelledPicture]) -> list[str]:
    """Sorted by name: tools disagree on class numbers, so those are never kept."""
    return sorted({label.name for picture in pictures for label in picture.labels})
