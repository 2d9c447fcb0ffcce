from pathlib import Path

import pytest

from lineside.files.errors import InputError
from lineside.messages.detection import Box
from lineside.training.datasets.model import Label, LabelledPicture
from lineside.training.sizing import choose_sizing, load_scenes


def picture_with(width, *sides, step=None):
    lefts = [index * (step or max(sides)) for index in range(len(sides))]
    boxes = (Box(left, 0, left + side, side) for left, side in zip(lefts, sides, strict=True))
    return LabelledPicture(Path("a.jpg"), width, width // 2, tuple(Label("a", b) for b in boxes))


@pytest.mark.parametrize(
    ("picture", "input_size"),
    [
        (picture_with(4000, 500), 320),
        (picture_with(4000, 1900), 192),
        (picture_with(1920, 20), 1920),
        (picture_with(640, 8), 640),
        (picture_with(1920, 160, 160, 160, 32, 32), 960),
        (picture_with(1920, 20, 20, 20, 880, 880), 480),
        (picture_with(8000, 20), 2560),
    ],
)
def test_the_input_is_as_small_as_the_boxes_allow(picture, input_size):
    assert choose_sizing([picture]).input_size == input_size


def test_objects_that_overlap_are_allowed_to():
    assert choose_sizing([picture_with(640, 40, 40)]).rival_overlap == 0.25
    assert choose_sizing([picture_with(640, 40, 40, step=20)]).rival_overlap > 1 / 3


def test_too_many_pictures_are_refused_unread():
    with pytest.raises(InputError, match="megapixels"):
        load_scenes([picture_with(2000, 20)] * 1000, ["a"], 2000)
