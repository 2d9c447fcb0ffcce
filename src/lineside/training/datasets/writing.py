"""Writing a data set into a new folder, whole or not at all."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from lineside.files.errors import InputError
from lineside.media import read_picture, write_picture
from lineside.messages.arrays import Picture
from lineside.training.datasets import coco, voc, yolo
from lineside.training.datasets.model import Label, LabelledPicture, Part
from lineside.training.datasets.placing import Header

_WRITERS = {"coco": coco.write, "voc": voc.write, "yolo": yolo.write}


class DatasetWriter:
    """Puts pictures under `images/PART`, each with a stem of its own."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.pictures: list[LabelledPicture] = []
        self._stems: set[str] = set()

    def add(
        self, stem: str, pixels: Picture, labels: Iterable[Label], part: Part = "train"
    ) -> None:
        path = self._new_path(stem, ".jpg", part)
        write_picture(path, pixels)
        height, width = pixels.shape[:2]
        self.pictures.append(LabelledPicture(path, width, height, tuple(labels), part))

    def copy(self, picture: LabelledPicture) -> None:
        """A picture stored on its side is written upright, as tools disagree about EXIF."""
        if Header.read(picture.path).orientation > 1:
            self.add(picture.path.stem, read_picture(picture.path), picture.labels, picture.part)
        else:
            path = self._new_path(picture.path.stem, picture.path.suffix, picture.part)
            self.pictures.append(replace(picture, path=shutil.copyfile(picture.path, path)))

    def _new_path(self, stem: str, suffix: str, part: Part) -> Path:
        options = (stem if number == 1 else f"{number}-{stem}" for number in count(1))
        free = next(option for option in options if option.casefold() not in self._stems)
        self._stems.add(free.casefold())
        (self.root / "images" / part).mkdir(parents=True, exist_ok=True)
        return self.root / "images" / part / (free + suffix)


@contextmanager
def new_dataset(
    folder: Path, label_format: str, source: Path | None = None
) -> Iterator[DatasetWriter]:
    """Yield a writer, whose pictures and labels appear as `folder` if the block succeeds."""
    if label_format not in _WRITERS:
        raise InputError(f"there is no format {label_format}; name one of {', '.join(_WRITERS)}")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(
            "is there already, and may hold your corrections; name a new folder", folder
        )
    if source and folder.resolve().is_relative_to(source.resolve()):
        raise InputError(f"would become part of {source}; name a folder outside it", folder)
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(".part", f".{folder.name}.", folder.parent) as scratch:
        writer = DatasetWriter(Path(scratch, folder.name))
        writer.root.mkdir()
        yield writer
        _WRITERS[label_format](writer.pictures, writer.root)
        if folder.exists():
            folder.rmdir()
        writer.root.rename(folder)
