"""Boards with their text, for teaching the reader."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import read_table
from lineside.media import read_picture
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.messages.reading import Inscription
from lineside.synthetic.camera import photograph
from lineside.synthetic.chance import Rng, log_uniform
from lineside.synthetic.scenery import Scenery
from lineside.training.cutouts import Cutout, resized
from lineside.training.datasets.model import Label, LabelledPicture
from lineside.training.datasets.placing import Header
from lineside.training.datasets.reading import read_dataset
from lineside.training.evaluation import plain_text
from lineside.training.samples import BoardCrop
from lineside.vision.reader import ALPHABET

TABLE_NAME = "labels.csv"
_LARGEST_PX = 80  # the reader's input holds no more
_NARROWEST_CHARACTER = 0.33  # of a one-row board's height


@dataclass(frozen=True)
class TextBoard:
    """A real board: as it was photographed, and cut out."""

    photographed: BoardCrop
    cutout: Cutout

    def varied(self, rng: Rng, scenery: Scenery) -> BoardCrop:
        """The board elsewhere, at another distance and through another camera."""
        box = self.photographed.box
        scale = min(1, _LARGEST_PX / box.size) * log_uniform(rng, 0.7, 1.1)
        width, height = (round(1.7 * scale * side) + 4 for side in (box.width, box.height))
        canvas = scenery.patch(rng, width, height)
        place = self.cutout.set_into(rng, canvas, resized(box, scale, width / 2, height / 2))
        return BoardCrop(photograph(rng, canvas, 0.6), place, self.photographed.inscription)


def read_texts(folder: Path) -> list[LabelledPicture]:
    """From crops listed in `labels.csv`, or from a data set whose boxes have a text."""
    listed = (folder / TABLE_NAME).is_file()
    pictures = _listed_crops(folder) if listed else read_dataset(folder).pictures
    pictures = [each for each in pictures if any(label.text for label in each.counted)]
    if not pictures:
        raise InputError(f"has no texts: give the boxes a `text`, or add a {TABLE_NAME}", folder)
    return pictures


def cut_boards(pictures: list[LabelledPicture]) -> list[TextBoard]:
    boards = []
    for each in pictures:
        grey = cv2.cvtColor(read_picture(each.path), cv2.COLOR_BGR2GRAY)
        for label in each.counted:
            if label.text:
                boards.append(_board(grey, label.box, _spelled(label.text, each.path)))
    return boards


def _listed_crops(folder: Path) -> list[LabelledPicture]:
    columns = {"file": ("filename", "image", "picture", "path"), "text": ("label",)}
    table = read_table(folder / TABLE_NAME, columns=columns, required=list(columns))
    pictures = []
    for row, (name, text) in enumerate(zip(table.texts("file"), table.texts("text"), strict=True)):
        path = folder / name.replace("\\", "/")
        if not path.is_file():
            raise table.error(row, f"the picture {name!r} is missing")
        if not text:
            raise table.error(row, "has no text")
        header = Header.read(path)
        label = Label("post", Box(0, 0, header.width, header.height), text)
        pictures.append(LabelledPicture(path, header.width, header.height, (label,)))
    return pictures


def _spelled(text: str, path: Path) -> str:
    plain = plain_text(text)
    if not set(plain) <= set(ALPHABET) or plain.count("/") > 1 or not all(plain.split("/")):
        raise InputError(f"the reader takes one or two rows of {ALPHABET}, not {text!r}", path)
    return plain


def _board(grey: Picture, box: Box, text: str) -> TextBoard:
    cutout = Cutout.from_picture(grey, box)
    patch = np.ascontiguousarray(cutout.sprite[..., 0])
    height, width = patch.shape
    scale = width / (1 + 2 * cutout.margin) / box.width
    face = patch[height // 4 : -(height // 4) or None, width // 4 : -(width // 4) or None]
    light_on_dark = bool(np.median(face) < face.mean())  # ink covers less than the plate
    # The board's shape tells how its text is laid out.
    fits_one_row = box.width >= _NARROWEST_CHARACTER * len(text) * box.height
    rows = (text,) if fits_one_row else tuple(text.split("/"))
    stacked = len(rows) == 1 and len(text) > 1 and box.height > 1.4 * box.width
    inside = resized(box, scale, width / 2, height / 2)
    return TextBoard(BoardCrop(patch, inside, Inscription(rows, stacked, light_on_dark)), cutout)
