"""The shipped sign models, and the two commands as a user runs them."""

import cv2
import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.synthetic.clutter import block_code, fallen_leaves
from lineside.synthetic.decoys import random_decoy
from lineside.synthetic.sign_passes import Conditions, SignCamera
from lineside.synthetic.signs import LABELS, draw_sign, grey_sign
from lineside.vision.network import SHIPPED_MODELS
from lineside.workflows import signs
from lineside.workflows.signs import cascade_detector, print_signs, sign_detector, train_sign


@pytest.fixture(scope="module")
def network():
    return sign_detector(threads=1)


@pytest.fixture(scope="module", params=["network", "cascades"])
def detector(request):
    return sign_detector(request.param, threads=1)


def labels_in(detector, grey):
    return sorted(sign.label for sign in detector.detect(grey))


def clutter(seed, width=320, height=240):
    colour = fallen_leaves(np.random.default_rng(seed), width, height)
    return cv2.cvtColor(colour, cv2.COLOR_BGR2GRAY)


@pytest.mark.parametrize(
    "conditions",
    [
        Conditions(),
        Conditions(brightness=0.15, noise=2),
        Conditions(brightness=2, blur_px=1),
        Conditions(skew_deg=35, noise=6),
    ],
)
def test_every_sign_is_found_once_in_its_place(detector, conditions):
    camera = SignCamera(conditions, size=(320, 240))
    for label in LABELS:
        (sign,) = detector.detect(camera.picture([(label, 7)]))
        assert sign.label == label
        assert sign.box == pytest.approx(camera.box(7), abs=2.5)


@pytest.mark.parametrize("side_px", [20, 45, 110, 150, 470])
def test_signs_are_found_from_20_pixels_to_the_whole_frame(network, side_px):
    for seed, label in enumerate(LABELS):
        picture = clutter(seed, side_px + 60, side_px + 10)
        picture[5 : 5 + side_px, 40 : 40 + side_px] = grey_sign(label, side_px)
        assert labels_in(network, picture) == [label]


def row_of(labels):
    return np.hstack([np.pad(grey_sign(label, 40), 6, constant_values=255) for label in labels])


def test_all_the_signs_are_read_side_by_side(network):
    assert labels_in(network, row_of(LABELS)) == sorted(LABELS)


@pytest.mark.parametrize("turn", [np.flip, np.fliplr, np.transpose])
def test_turned_or_mirrored_commands_are_read_and_limits_never_misread(network, turn):
    for label in LABELS:
        found = labels_in(network, turn(row_of([label])).copy())
        assert found == [label] or (label.startswith("limit") and not found)


def test_other_signs_and_codes_are_not_ours(detector):
    rng = np.random.default_rng(1)
    for seed in range(20):
        picture = clutter(seed)
        for top, left in np.ndindex(4, 5):
            sprite = block_code(rng) if left == 0 else random_decoy(rng, [None]).sprite
            side = rng.integers(20, 60)
            face = cv2.resize(sprite[..., 1], (side, side), interpolation=cv2.INTER_AREA)
            picture[60 * top :, 60 * left :][:side, :side] = face
        assert detector.detect(picture) == []


def test_photographs_of_other_road_signs_hold_none_of_ours(network, real_data):
    for path in (real_data / "toy-signs").glob("*/*.jpg"):
        assert network.detect(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)) == []


@pytest.mark.parametrize("shape", [(1, 1), (5, 700), (480, 640)])
def test_a_blank_picture_of_any_shape_holds_nothing(detector, shape):
    assert detector.detect(np.zeros(shape, np.uint8)) == []


def test_the_shipped_sign_models_stay_small():
    files = [SHIPPED_MODELS / "signs.onnx", *(SHIPPED_MODELS / "cascades").iterdir()]
    assert sum(path.stat().st_size for path in files) < 1_500_000


def test_print_writes_pictures_that_are_read_back(cli, network, tmp_path):
    assert cli("signs", "print", "-o", tmp_path, "--size-mm", 12.5).returncode == 0
    assert (tmp_path / "signs-12.5mm-a4.pdf").read_bytes().startswith(b"%PDF")
    for label in LABELS:
        picture = cv2.imread(str(tmp_path / f"{label}.png"), cv2.IMREAD_GRAYSCALE)
        assert labels_in(network, picture) == [label]


def test_print_can_be_repeated_but_spares_an_edited_file(tmp_path):
    assert print_signs(tmp_path) == print_signs(tmp_path)
    (tmp_path / "stop.png").write_bytes(b"my own")
    with pytest.raises(InputError, match=r"stop\.png: is there already"):
        print_signs(tmp_path)
    assert (tmp_path / "stop.png").read_bytes() == b"my own"


def test_one_picture_makes_a_cascade_that_finds_that_sign_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(signs, "_MINED_BACKGROUNDS", 300)
    whistle = cv2.circle(np.full((120, 120, 3), 255, np.uint8), (60, 60), 52, (0, 0, 180), 14)
    cv2.putText(whistle, "W", (30, 84), cv2.FONT_HERSHEY_SIMPLEX, 2.4, (0, 0, 0), 9)
    cv2.imwrite(str(tmp_path / "whistle.png"), whistle)
    train_sign([tmp_path / "whistle.png"], tmp_path / "whistle.xml")

    scene = np.full((240, 320, 3), 110, np.uint8)
    scene[40:100, 50:110] = cv2.resize(whistle, (60, 60), interpolation=cv2.INTER_AREA)
    scene[130:190, 200:260] = draw_sign("stop", 60)
    dim = cv2.cvtColor(scene, cv2.COLOR_BGR2GRAY) // 3
    (found,) = cascade_detector([tmp_path / "whistle.xml"]).detect(dim)
    assert found.label == "whistle"
    assert found.box == pytest.approx((50, 40, 110, 100), abs=6)


def test_train_never_replaces_a_file_that_is_no_cascade(cli, tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), draw_sign("stop", 48))
    (tmp_path / "a.xml").write_text("<annotation/>")
    result = cli("signs", "train", tmp_path / "a.png", "-o", tmp_path / "a.xml")
    assert result.returncode and "a.xml: is there already" in result.stderr
    assert (tmp_path / "a.xml").read_text() == "<annotation/>"
