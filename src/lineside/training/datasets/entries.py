"""What a label file says, before it is held against the pictures."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path, PurePath, PureWindowsPath

from lineside.media.pictures import PICTURE_SUFFIXES
from lineside.training.datasets.model import PARTS, Label, Part, Problem

_PART_NAMES: dict[str, Part] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "val"),
    **dict.fromkeys(("test", "testing"), "test"),
}


@dataclass(frozen=True)
class Entry:
    """One picture's labels, each by its place in `file`."""

    file: Path
    names: tuple[str, ...]  # what the picture may be called, likeliest first
    labels: dict[str, Label]
    size: tuple[float, float] | None = None  # the width and height that the file states
    relative: bool = False  # boxes are shares of the picture's sides
    part: Part | None = None


@dataclass
class Entries:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def refuse(self, path: Path, cause: str, place: str | None = None) -> None:
        self.problems.append(Problem(path, cause, place, fatal=True))


class Folder:
    """The files under a data set's folder, without the hidden ones."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.files = _files_under(root, frozenset())
        self.pictures = self.ending(*PICTURE_SUFFIXES)
        self._by_stem = defaultdict(list)
        for picture in self.pictures:
            self._by_stem[picture.stem.casefold()].append(picture)

    def ending(self, *suffixes: str) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() in suffixes]

    def pictures_called(self, name: str, beside: Path) -> list[Path]:
        """The best matches for a name in the file `beside`; paths go stale as folders move."""
        stated = PureWindowsPath(name)  # takes either kind of slash
        hints = {*stated.parts, *beside.relative_to(self.root).parts}
        part = part_named_in(stated) or part_named_in(beside.relative_to(self.root))
        ranked = defaultdict(list)
        for picture in self._by_stem.get(stated.stem.casefold(), ()):
            within = picture.relative_to(self.root)
            shared = len(hints.intersection(within.parts))
            same_part = part_named_in(within.parent) == part
            ranked[shared, same_part, -len(within.parts)].append(picture)
        return ranked[max(ranked)] if ranked else []


def part_named_in(path: PurePath) -> Part | None:
    """From names such as `valid/`, `train2017/` or `instances_val.json`.

    On a railway `train` may mean a train, so the other parts win; `train_val/` names none.
    """
    named = [
        {_PART_NAMES[word] for word in re.findall("[a-z]+", name.lower()) if word in _PART_NAMES}
        for name in path.parts
    ]
    return next((part for part in reversed(PARTS) if {part} in named), None)


def _files_under(folder: Path, above: frozenset[Path]) -> list[Path]:
    """Links to folders are followed, as data sets are often put together with them."""
    if folder.resolve() in above:
        return []
    files = []
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name != "__MACOSX":
            files += _files_under(path, above | {folder.resolve()}) if path.is_dir() else [path]
    return files
