"""YOLO labels: a text file a picture, with class numbers and shares of the picture's sides."""

from pathlib import Path

import yaml

from lineside.files.errors import InputError
from lineside.messages.detection import Box
from lineside.training.datasets.entries import Entries, Entry, Folder
from lineside.training.datasets.model import PARTS, Label, LabelledPicture, classes_of

_NAME_LISTS = ("classes.txt", "labels.txt", "_darknet.labels")
_LARGEST_SHARE = 1.5  # a box may stray over the edge; beyond this its numbers are pixels


def read(folder: Folder) -> Entries:
    found, names = Entries(), {}
    for path in folder.ending(".txt"):
        among_labels = "labels" in path.relative_to(folder.root).parts[:-1]
        if path.name in _NAME_LISTS or not (
            among_labels or folder.pictures_called(path.name, path)
        ):
            continue
        if path.parent not in names:
            names[path.parent] = _class_names(folder, path.parent)
        labels = {}
        for number, line in enumerate(read_lines(path), 1):
            try:
                if line:
                    labels[f"line {number}"] = _label(line, names[path.parent])
            except ValueError as error:
                found.refuse(path, str(error), f"line {number}")
        found.entries.append(Entry(path, (path.name,), labels, relative=True))
    return found


def write(pictures: list[LabelledPicture], root: Path) -> None:
    """The format cannot hold a board's text, nor mark a box as ignored."""
    classes = classes_of(pictures)
    for picture in pictures:
        lines = []
        for label in picture.labels:
            (x, y), across, down = label.box.centre, picture.width, picture.height
            shares = x / across, y / down, label.box.width / across, label.box.height / down
            lines.append(f"{classes.index(label.name)} {' '.join(f'{s:.6f}' for s in shares)}\n")
        path = root / "labels" / picture.part / f"{picture.path.stem}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), encoding="utf-8")
    used = {picture.part for picture in pictures}
    settings: dict[str, object] = {part: f"images/{part}" for part in PARTS if part in used}
    text = yaml.safe_dump({**settings, "names": dict(enumerate(classes))}, allow_unicode=True)
    (root / "data.yaml").write_text(text, encoding="utf-8")
    (root / "classes.txt").write_text("".join(f"{name}\n" for name in classes), encoding="utf-8")


def read_lines(path: Path) -> list[str]:
    try:
        return [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    except UnicodeDecodeError as error:
        raise InputError("is not UTF-8 text; save it as UTF-8", path) from error


def _label(line: str, names: dict[str, str] | None) -> Label:
    try:
        number, *shares = map(float, line.split())
    except ValueError:
        raise ValueError("should be numbers: class, centre x, centre y, width, height") from None
    if len(shares) in (4, 5):  # a fifth is a detector's score
        x, y, width, height = shares[:4]
        box = Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
    elif len(shares) >= 6 and len(shares) % 2 == 0:  # an outline, or a turned box
        box = Box(min(shares[::2]), min(shares[1::2]), max(shares[::2]), max(shares[1::2]))
    else:
        raise ValueError(f"has {len(shares) + 1} numbers, where a box has 5")
    if max(box) > _LARGEST_SHARE:
        raise ValueError("the box should be in shares of the picture, from 0 to 1")
    key = f"{number:g}"
    if not key.isdecimal() or (names is not None and key not in names):
        raise ValueError(f"class {key} is not in the list of classes")
    return Label(names[key] if names else key, box)


def _class_names(folder: Folder, labels: Path) -> dict[str, str] | None:
    """From the list nearest to a folder of labels. Without one, classes go by their numbers."""
    lists = [path for path in folder.files if path.name in _NAME_LISTS]
    candidates = [*folder.ending(".yaml", ".yml"), *folder.ending(".names"), *lists]
    candidates.sort(key=lambda path: -len({*path.parents} & {labels, *labels.parents}))
    for path in candidates:
        names = _yaml_names(path) if path.suffix in (".yaml", ".yml") else read_lines(path)
        if isinstance(names, list):
            names = dict(enumerate(name for name in names if name))
        if isinstance(names, dict) and names:
            return {str(number): str(name) for number, name in names.items()}
    return None


def _yaml_names(path: Path) -> object:
    try:
        # The base loader keeps text as it is: a class called `no` or `010` stays so.
        settings = yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise InputError(f"is not valid YAML: {' '.join(str(error).split())}", path) from error
    return settings.get("names") if isinstance(settings, dict) else None
