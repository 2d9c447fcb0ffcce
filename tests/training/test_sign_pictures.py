import cv2
import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.synthetic.signs import draw_sign
from lineside.training.sign_pictures import read_sign_pictures


def saved(path, picture):
    cv2.imwrite(str(path), picture)
    return path


def voc(*objects):
    edges = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    items = (
        f"<object><name>{name}</name><bndbox>{edges.format(*box)}</bndbox></object>"
        for name, box in objects
    )
    return f"<annotation>{''.join(items)}</annotation>"


@pytest.fixture
def photograph(tmp_path):
    """A stop sign beside a warning, with their labels."""
    path = saved(tmp_path / "a.png", np.hstack((draw_sign("stop", 48), draw_sign("warning", 48))))
    path.with_suffix(".xml").write_text(voc(("halt", (0, 0, 48, 48)), ("bend", (48, 0, 96, 48))))
    return path


def test_labels_part_the_sign_from_its_rivals_and_its_scenery(photograph):
    pictures = read_sign_pictures([photograph], "halt")
    assert (pictures.signs[0][..., :3] == draw_sign("stop", 48)).all()
    assert (pictures.rivals[0][..., :3] == draw_sign("warning", 48)).all()
    assert pictures.scenery[0][:, :48, 0].std() == 0


@pytest.mark.parametrize("label", [None, "hlat"])
def test_a_choice_of_labels_is_never_guessed(label, photograph):
    with pytest.raises(InputError, match="--label, from: bend, halt"):
        read_sign_pictures([photograph], label)


def test_a_broken_label_file_is_named(photograph):
    photograph.with_suffix(".xml").write_text(voc(("halt", (0, 0, "wide", 48))))
    with pytest.raises(InputError, match=r"a\.xml: object 1: bndbox needs a number"):
        read_sign_pictures([photograph], None)


def test_a_round_sign_on_a_large_sheet_is_trimmed_and_also_cut_out(tmp_path):
    sheet = cv2.circle(np.full((190, 140, 3), 255, np.uint8), (60, 70), 30, (0, 0, 200), -1)
    on_paper, cut_out = read_sign_pictures([saved(tmp_path / "a.png", sheet)], None).signs
    assert on_paper.shape == cut_out.shape == (61, 61, 4)
    assert (on_paper[0, 0, 3], cut_out[0, 0, 3], cut_out[30, 30, 3]) == (255, 0, 255)


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        (np.full((50, 50), 128, np.uint8), "too little contrast"),
        (draw_sign("stop", 8), "under 10 pixels"),
        (np.tile(draw_sign("stop", 24), (1, 9, 1)), "8 times as long"),
    ],
)
def test_a_picture_that_cannot_be_learned_is_refused(picture, message, tmp_path):
    with pytest.raises(InputError, match=rf"a\.png: .*{message}"):
        read_sign_pictures([saved(tmp_path / "a.png", picture)], None)
