"""Holding labels against their picture: its size, its EXIF rotation and its edges."""

import math
import unicodedata
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from lineside.files.errors import InputError
from lineside.messages.detection import Box
from lineside.training.datasets.entries import Entry
from lineside.training.datasets.model import Label, LabelledPicture, Problem

# The EXIF orientations that swap the axes, and whether each then mirrors across and down.
_QUARTER_TURNS = {5: (False, False), 6: (True, False), 7: (True, True), 8: (False, True)}
_EDGE_TOLERANCE_PX = 2  # tools round, and count pixels from 0 or from 1


@dataclass(frozen=True)
class Header:
    """A picture's upright size, and the EXIF orientation that it is stored in."""

    width: int
    height: int
    orientation: int

    @classmethod
    def read(cls, path: Path) -> "Header":
        try:
            with Image.open(path) as image:
                # Pillow's own PNG reader would decode the whole picture in search of EXIF.
                orientation = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
                turned = orientation in _QUARTER_TURNS and image.format != "TIFF"
                return cls(*(image.size[::-1] if turned else image.size), orientation)
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            raise InputError("is not a readable picture; save it as JPEG or PNG", path) from error


def place_labels(entry: Entry, path: Path, problems: list[Problem]) -> LabelledPicture | None:
    """The picture with its usable labels, or None if the labels are not of this picture."""
    header = Header.read(path)
    upright = header.width, header.height
    stated = (1.0, 1.0) if entry.relative else entry.size or upright
    turned = False
    if not entry.relative and stated != upright:
        sizes = f"states {stated[0]:g}×{stated[1]:g}, and {path.name} is {upright[0]}×{upright[1]}"
        # Some tools ignore EXIF, which shows in the size that they state.
        turned = header.orientation in _QUARTER_TURNS and _same_shape(stated[::-1], upright)
        if not turned and not _same_shape(stated, upright):
            problems.append(Problem(entry.file, f"{sizes}; the picture is left out"))
            return None
        if not turned:
            problems.append(Problem(entry.file, f"{sizes}; its boxes are scaled to fit"))

    labels: list[Label] = []
    for place, label in entry.labels.items():
        shares = np.divide(label.box, stated * 2).tolist()
        shares = _turned(shares, header.orientation) if turned else shares
        box = Box(*np.multiply(shares, upright * 2).round(3).tolist())
        # Names that look alike must be one class.
        name = unicodedata.normalize("NFC", " ".join(label.name.split()))
        inside = replace(label, name=name, box=Box(*np.clip(box, 0, upright * 2).tolist()))
        if flaw := _flaw(box, inside, labels):
            problems.append(Problem(entry.file, f"the box {flaw}, and is left out", place))
            continue
        if math.dist(box, inside.box) > 2 * _EDGE_TOLERANCE_PX:
            problems.append(Problem(entry.file, "the box is cut at the picture's edge", place))
        labels.append(inside)
    return LabelledPicture(path, *upright, tuple(labels))


def _same_shape(size: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return math.isclose(size[0] * other[1], size[1] * other[0], rel_tol=0.01)


def _turned(shares: list[float], orientation: int) -> list[float]:
    (left, top, right, bottom), (across, down) = shares, _QUARTER_TURNS[orientation]
    xs = (1 - bottom, 1 - top) if across else (top, bottom)
    ys = (1 - right, 1 - left) if down else (left, right)
    return [xs[0], ys[0], xs[1], ys[1]]


def _flaw(box: Box, inside: Label, earlier: list[Label]) -> str | None:
    if not (1 <= box.width < math.inf and 1 <= box.height < math.inf):
        return "has no area"
    if min(inside.box.width, inside.box.height) < 1:
        return "lies outside the picture"
    return "is there twice" if inside in earlier else None
