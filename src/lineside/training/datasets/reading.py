"""Reading a folder of labelled pictures, in whichever format it is."""

import logging
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from lineside.files.errors import InputError
from lineside.training.datasets import coco, voc, yolo
from lineside.training.datasets.entries import Entry, Folder, part_named_in
from lineside.training.datasets.model import PARTS, Dataset, LabelledPicture, Part, Problem
from lineside.training.datasets.placing import place_labels
from lineside.training.datasets.splitting import without_leaks

log = logging.getLogger(__name__)

_READERS = {"coco": coco.read, "voc": voc.read, "yolo": yolo.read}
_MOST_NOTES = 10


def read_dataset(root: Path) -> Dataset:
    """The usable pictures. Flaws are noted, and one that leaves labels in doubt is refused."""
    dataset = inspect_dataset(root)
    for problem in dataset.problems:
        if problem.fatal:
            raise InputError(problem.cause, problem.path, problem.place)
    for problem in dataset.problems[:_MOST_NOTES]:
        log.warning("%s", problem)
    if (more := len(dataset.problems) - _MOST_NOTES) > 0:
        log.warning("and %d more, which `lineside dataset check` lists", more)
    if not dataset.pictures:
        raise InputError("holds no picture with labels", root)
    return dataset


def inspect_dataset(root: Path) -> Dataset:
    """The usable pictures, and every problem."""
    if not root.is_dir():
        cause = "is a file; name the data set's folder" if root.exists() else "no such folder"
        raise InputError(cause, root)
    folder = Folder(root)
    readings = {name: read(folder) for name, read in _READERS.items()}
    name, found = max(readings.items(), key=lambda x: (len(x[1].entries), len(x[1].problems)))
    if not found.entries and not found.problems:
        raise InputError("holds no YOLO, Pascal VOC or COCO labels", root)

    problems, listed = found.problems, _listed_parts(folder)
    pictures: list[LabelledPicture] = []
    matched = _match(folder, found.entries, problems)
    for path, entry in matched.items():
        try:
            picture = place_labels(entry, path, problems)
        except InputError as error:
            problems.append(Problem.from_error(path, error))
            continue
        part = part_named_in(path.parent.relative_to(root))
        if picture:
            part = entry.part or part or listed.get(path.stem, "train")
            pictures.append(replace(picture, part=part))
    # Loose pictures above the labelled ones are previews, such as our own sheets.
    flat = any(path.parent == root for path in matched)
    unlabelled = (p for p in folder.pictures if p not in matched and (flat or p.parent != root))
    problems += [Problem(path, "has no labels, and is left out") for path in unlabelled]
    return Dataset(name, without_leaks(pictures, problems), problems)


def _match(folder: Folder, entries: list[Entry], problems: list[Problem]) -> dict[Path, Entry]:
    """Each picture's entry. One that names a part wins over one in a file of the whole set."""
    matched: dict[Path, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.part is None):
        options = (folder.pictures_called(name, entry.file) for name in entry.names)
        paths = next(filter(None, options), [])
        if not paths:
            stem = PureWindowsPath(entry.names[0]).stem
            problems.append(Problem(entry.file, f"the picture {stem} is missing"))
        elif len(paths) > 1:
            cause = f"could mean {paths[0]} or {paths[1]}; remove or rename one"
            problems.append(Problem(entry.file, cause, fatal=True))
        elif paths[0] not in matched:
            matched[paths[0]] = entry
        elif set((first := matched[paths[0]]).labels.values()) != set(entry.labels.values()):
            cause = f"gives {paths[0].name} other labels than {first.file} does; keep one"
            problems.append(Problem(entry.file, cause, fatal=True))
    return dict(sorted(matched.items()))


def _listed_parts(folder: Folder) -> dict[str, Part]:
    """The stems in `train.txt`, `val.txt` and `test.txt`, as VOC and Darknet keep their parts."""
    listed: dict[str, Part] = {}
    for part in reversed(PARTS):  # a picture in several lists is not unseen
        for path in folder.ending(".txt"):
            if path.stem.isalpha() and part_named_in(Path(path.stem)) == part:
                for line in yolo.read_lines(path):
                    listed |= dict.fromkeys((line, PureWindowsPath(line).stem), part)
    return listed
