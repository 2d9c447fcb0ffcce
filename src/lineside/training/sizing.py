"""The settings that follow from a data set's boxes, and its pictures at the size so chosen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.media import read_picture
from lineside.messages.arrays import Floats
from lineside.training.datasets.model import LabelledPicture
from lineside.training.samples import IGNORED, Scene
from lineside.vision.boxes import RIVAL_OVERLAP, overlap, sides_of
from lineside.vision.detector import reduce

MOST_MEGAPIXELS = 1_500  # held in memory while training: 4.5 GB in colour
_INPUT_SIZES = range(192, 2560 + 1, 32)
_TYPICAL_PX = 40  # enough to tell two numbers apart; more only costs time
_SMALL_PX = 16  # two cells of the finest level
_LARGE_PX = 220  # with zoom, what the coarsest level can see whole
_CROP_SIDES = (128, 352)


@dataclass(frozen=True)
class Sizing:
    input_size: int  # the longer side that pictures are reduced to
    crop_side: int  # of the squares that are trained on
    rival_overlap: float


def choose_sizing(pictures: list[LabelledPicture], input_size: int | None = None) -> Sizing:
    """The smallest input at which the objects are clear, and crops that hold the large ones."""
    boxes = np.array([label.box for picture in pictures for label in picture.counted])
    longer = np.array([max(each.width, each.height) for each in pictures for _ in each.counted])

    def sides_at(size: int) -> Floats:
        return np.asarray(sides_of(boxes) * np.minimum(1, size / longer)[:, None])

    def is_enough(size: int) -> bool:
        small, typical = np.quantile(np.sqrt(sides_at(size).prod(axis=1)), (0.1, 0.5))
        clear = small >= _SMALL_PX and typical >= _TYPICAL_PX
        return bool(clear or _large_side(sides_at(size)) >= _LARGE_PX or size >= longer.max())

    size = input_size or next(filter(is_enough, _INPUT_SIZES), _INPUT_SIZES[-1])
    roomy = min(1.5 * _large_side(sides_at(size)), size)
    crop_side = np.clip(32 * math.ceil(roomy / 32), *_CROP_SIDES)
    return Sizing(size, int(crop_side), _rival_overlap(pictures))


def load_scenes(
    pictures: list[LabelledPicture], classes: Sequence[str], input_size: int, colour: bool = True
) -> list[Scene]:
    """The pictures as a detector of this input size will see them."""
    scales = [min(1, input_size / max(each.width, each.height)) for each in pictures]
    areas = (each.width * each.height * s**2 for each, s in zip(pictures, scales, strict=True))
    if (megapixels := sum(areas) / 1e6) > MOST_MEGAPIXELS:
        raise InputError(
            f"the pictures come to {megapixels:.0f} megapixels, and {MOST_MEGAPIXELS} is the most "
            "that training holds; use fewer, or a smaller --input-size"
        )
    scenes = []
    for each, scale in zip(pictures, scales, strict=True):
        pixels = read_picture(each.path)
        pixels = reduce(pixels if colour else cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), scale)
        stretch = (pixels.shape[1] / each.width, pixels.shape[0] / each.height) * 2
        boxes = np.array([label.box for label in each.labels]).reshape(-1, 4) * stretch
        numbers = [IGNORED if label.ignored else classes.index(label.name) for label in each.labels]
        scenes.append(Scene(pixels, boxes.astype(np.float32), np.array(numbers, int)))
    return scenes


def _large_side(sides: Floats) -> float:
    return float(np.quantile(sides.max(axis=1), 0.95))


def _rival_overlap(pictures: list[LabelledPicture]) -> float:
    """Where labelled objects overlap, detections must be allowed to."""
    nearest = []
    for picture in pictures:
        boxes = np.array([label.box for label in picture.counted]).reshape(-1, 4)
        nearest += (overlap(boxes, boxes) - np.eye(len(boxes))).max(axis=1, initial=0).tolist()
    return round(float(np.clip(np.quantile(nearest, 0.98) + 0.15, RIVAL_OVERLAP, 0.6)), 2)
