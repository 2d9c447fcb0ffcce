"""A user's pictures of a sign, made ready for training."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.media import read_picture
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.training.datasets import voc
from lineside.training.datasets.entries import Entries
from lineside.vision.cascade import FLAT
from lineside.vision.detector import reduce

logger = logging.getLogger(__name__)

_SMALLEST_PX = 10
_SPRITE_PX = 192
_SCENERY_PX = 1280
_MOST_ELONGATED = 8
_PAPER_WHITE = 230

Area = tuple[slice, slice]


@dataclass
class SignPictures:
    """BGRA sprites of the sign and of other labelled things, and BGR scenery without the sign."""

    signs: list[Picture] = field(default_factory=list)
    rivals: list[Picture] = field(default_factory=list)
    scenery: list[Picture] = field(default_factory=list)


def read_sign_pictures(paths: Sequence[Path], label: str | None) -> SignPictures:
    """A picture shows the sign alone, unless a Pascal VOC file beside it says where it is."""
    objects = {path: _read_voc(path.with_suffix(".xml")) for path in paths}
    label = _choose_label({name for found in objects.values() for name, _ in found or ()}, label)
    pictures = SignPictures()
    for path, found in objects.items():
        if found is not None:
            _add_photograph(pictures, path, found, label)
        elif label is not None:
            logger.warning("%s: left out, as it has no labels and the others have", path)
        elif flaw := _flaw(picture := read_picture(path)):
            raise InputError(flaw, path)
        else:
            pictures.signs += _cut_out(_sprite(picture))
    if not pictures.signs:
        raise InputError("the labels mark no sign to learn from", paths[0].parent)
    return pictures


def as_scenery(picture: Picture) -> Picture:
    """The picture, no larger than training has a use for."""
    return reduce(picture, min(1, _SCENERY_PX / max(picture.shape)))


def _read_voc(path: Path) -> list[tuple[str, Area]] | None:
    """The named areas, or None if there is no such label file."""
    found = Entries()
    if path.is_file():
        voc.read_file(path, found)
    for problem in found.problems:
        raise InputError(problem.cause, problem.path, problem.place)
    if not found.entries:  # the file may be the cascade last made from this picture
        return None
    return [(label.name, _area(label.box)) for label in found.entries[0].labels.values()]


def _area(box: Box) -> Area:
    left, top, right, bottom = np.nan_to_num(box).clip(0, 1e9).round().astype(int)
    return slice(top, bottom), slice(left, right)


def _choose_label(names: set[str], label: str | None) -> str | None:
    if label in names or (label is None and len(names) <= 1):
        return label or next(iter(names), None)
    if not names:
        raise InputError("--label needs a Pascal VOC file beside each photograph; none was found")
    raise InputError(f"choose the sign with --label, from: {', '.join(sorted(names))}")


def _add_photograph(
    pictures: SignPictures, path: Path, objects: list[tuple[str, Area]], label: str | None
) -> None:
    photograph = read_picture(path)
    scenery = photograph.copy()
    for number, (name, area) in enumerate(objects, 1):
        flaw = _flaw(photograph[area])
        if not flaw:
            (pictures.signs if name == label else pictures.rivals).append(_sprite(photograph[area]))
        elif name == label:
            logger.warning("%s: object %d is left out: it %s", path, number, flaw)
        if name == label:
            scenery[area] = cv2.mean(photograph)[:3]
    pictures.scenery.append(as_scenery(scenery))


def _flaw(picture: Picture) -> str | None:
    shorter, longer = sorted(picture.shape[:2])
    if shorter < _SMALLEST_PX:
        return f"is under {_SMALLEST_PX} pixels across"
    if longer > _MOST_ELONGATED * shorter:
        return f"is more than {_MOST_ELONGATED} times as long as it is wide"
    if cv2.meanStdDev(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))[1].item() <= FLAT:
        return "has too little contrast in grey to be learned"
    return None


def _sprite(picture: Picture) -> Picture:
    return cv2.cvtColor(
        reduce(picture, min(1, _SPRITE_PX / max(picture.shape))), cv2.COLOR_BGR2BGRA
    )


def _cut_out(sprite: Picture) -> list[Picture]:
    """A sign on white paper may be shown with the paper, or cut out along its outline."""
    drawn = sprite.min(axis=2) < _PAPER_WHITE
    corners = drawn[[0, 0, -1, -1], [0, -1, 0, -1]]
    if corners.sum() > 2 or not drawn.any():
        return [sprite]
    outline = np.zeros(drawn.shape, np.uint8)
    cv2.fillConvexPoly(outline, cv2.convexHull(cv2.findNonZero(drawn.view(np.uint8))), 255)
    both = [sprite, np.dstack((sprite[..., :3], outline))]
    left, top, width, height = cv2.boundingRect(outline)
    if width * height > drawn.size / 4 or min(width, height) < _SMALLEST_PX:
        return both
    # Wide margins would leave the sign only a few of the window's pixels.
    return [version[top : top + height, left : left + width] for version in both]
