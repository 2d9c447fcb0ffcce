"""Our evaluator against OpenCV 4.14's, window by window."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from scipy.spatial import KDTree

from lineside.synthetic.clutter import fallen_leaves
from lineside.training.haar_features import Windows, random_features
from lineside.vision.cascade import Cascade, Stage, read_cascade, write_cascade
from lineside.vision.cascade_detector import CascadeDetector
from lineside.vision.cascade_scan import Integrals, Program
from tests.support.components import require
from tests.support.opencv4_oracle import OPENCV4, ask_opencv


@pytest.fixture(scope="module")
def picture():
    """Clutter that fades out towards the left, so that some windows are too flat to judge."""
    grey = cv2.cvtColor(fallen_leaves(np.random.default_rng(3), 121, 94), cv2.COLOR_BGR2GRAY)
    return (grey * np.linspace(0, 1, grey.shape[1])).astype(np.uint8)


@pytest.fixture
def check_against_opencv(picture, tmp_path):
    require((OPENCV4 / "cv2").is_dir(), "OpenCV 4 (tests/support/install-opencv4.sh)")

    def check(path):
        cascade = read_cascade(path)
        windows, boxes = ask_opencv(path, picture, tmp_path)
        assert len(windows) > 10
        program = Program.of(cascade)
        np.testing.assert_array_equal(Integrals(picture, 1).scan(program), windows)
        even = windows[(windows[:, :2] % 2 == 0).all(axis=1)]
        np.testing.assert_array_equal(Integrals(picture, 2).scan(program), even)

        (ours,) = CascadeDetector({"": cascade}).windows(picture)
        edges = np.hstack((boxes[:, :2], boxes[:, :2] + boxes[:, 2:]))
        assert KDTree(ours).query(edges, p=np.inf)[0].max() <= 1  # OpenCV rounds to pixels

    return check


def random_cascade(picture, width, height):
    """Every kind of feature, in stages that each pass about half of the windows."""
    rng = np.random.default_rng(0)
    views = sliding_window_view(picture, (height, width))[::3, ::3]
    windows = Windows(views.reshape(-1, height, width))
    stages = []
    for _ in range(6):
        stumps = random_features(40, width, height, rng)
        stumps["threshold"] = np.median(windows.values(stumps), axis=1)
        stumps["leaves"] = rng.uniform(-1, 1, (len(stumps), 2))
        stages.append(Stage(stumps, np.median(windows.votes(stumps))))
    return Cascade(width, height, stages)


@pytest.mark.parametrize("size", [(20, 20), (31, 14)])
@pytest.mark.parametrize("stages", [1, 6])
def test_agrees_on_cascades_that_we_write(size, stages, picture, check_against_opencv, tmp_path):
    cascade = random_cascade(picture, *size)
    write_cascade(replace(cascade, stages=cascade.stages[:stages]), tmp_path / "random.xml")
    check_against_opencv(tmp_path / "random.xml")


def shortened(path, stages, folder):
    """The file as its author wrote it, less the later stages, so that many windows pass."""
    text = path.read_text()
    start, end = text.index(f"<!-- stage {stages} -->"), text.index("</stages>")
    (folder / path.name).write_text(text[:start] + text[end:])
    return folder / path.name


@pytest.mark.parametrize("name", ["stop_sign", "traffic_light"])
def test_agrees_on_other_peoples_cascades(name, real_data, check_against_opencv, tmp_path):
    check_against_opencv(shortened(real_data / "cascades" / f"{name}.xml", 3, tmp_path))


def test_agrees_on_a_cascade_that_comes_with_opencv(check_against_opencv, tmp_path):
    path = OPENCV4 / "cv2" / "data" / "haarcascade_smile.xml"
    cascade = read_cascade(path)
    assert cascade.stages[0].stumps["tilted"].any()
    write_cascade(replace(cascade, stages=cascade.stages[:3]), tmp_path / "smile.xml")
    check_against_opencv(tmp_path / "smile.xml")


def test_a_picture_smaller_than_the_window_holds_nothing(picture):
    detector = CascadeDetector({"sign": random_cascade(picture, 20, 20)})
    assert detector.detect(picture[:19]) == detector.detect(picture[:1, :1]) == []
