import cv2
import numpy as np
import pytest

from lineside.messages.detection import Box
from lineside.synthetic.clutter import fallen_leaves
from lineside.synthetic.signs import LABELS, grey_sign
from lineside.vision.sign_reader import SignReader

PLACE = Box(30, 30, 78, 78)
GUESS = Box(33, 27, 79, 76)


@pytest.fixture(scope="module")
def reader():
    return SignReader({label: grey_sign(label) for label in LABELS})


def on_a_wall(face):
    small = cv2.resize(face, (48, 48), interpolation=cv2.INTER_AREA)
    return np.pad(small, 30, constant_values=90)


@pytest.mark.parametrize("label", LABELS)
def test_a_sign_reads_as_itself_however_it_is_turned_or_mirrored(label, reader):
    face = grey_sign(label)
    for form in (np.rot90(side, turns) for side in (face, face.T) for turns in range(4)):
        sign = reader.read(on_a_wall(form), GUESS)
        assert sign.label == label
        assert sign.box == pytest.approx(PLACE, abs=1)


def with_closed_frame(face):
    return cv2.rectangle(face, (26, 26), (213, 213), 0, 27)


def without_frame(face):
    return np.pad(face[45:-45, 45:-45], 45, constant_values=255)


def without_symbol(face):
    return cv2.rectangle(face, (45, 45), (195, 195), 255, -1)


@pytest.mark.parametrize("spoil", [with_closed_frame, without_frame, without_symbol, np.invert])
def test_half_a_sign_is_no_sign(spoil, reader):
    assert not any(reader.read(on_a_wall(spoil(grey_sign(label))), GUESS) for label in LABELS)


def test_a_sign_cut_by_the_edge_of_the_picture_is_not_read(reader):
    assert reader.read(on_a_wall(grey_sign("stop"))[:, :72].copy(), PLACE) is None


def test_clutter_is_no_sign(reader):
    rng = np.random.default_rng(0)
    grey = cv2.cvtColor(fallen_leaves(rng), cv2.COLOR_BGR2GRAY)
    for left, top, side in rng.uniform((0, 0, 14), (580, 420, 60), (500, 3)):
        assert reader.read(grey, Box(left, top, left + side, top + side)) is None
