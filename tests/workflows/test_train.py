import json
import logging

import numpy as np
import pytest
from typer.testing import CliRunner

from lineside.cli.app import app
from lineside.files.errors import InputError
from lineside.media import Frame, read_picture
from lineside.training.networks import detector_trainer
from lineside.vision.detector import NetworkDetector
from lineside.vision.posts import POST_DETECTOR, PostFinder
from lineside.vision.watcher import RideWatcher
from lineside.workflows.detect import detect
from lineside.workflows.train import Training, train
from tests.support.datasets import write_lamps
from tests.support.torch_threads import one_thread  # noqa: F401


def lineside(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(scope="module")
def lamps(tmp_path_factory):
    folder = write_lamps(tmp_path_factory.mktemp("train") / "lamps", test=6)
    model = folder.with_suffix(".onnx")
    [summary] = lineside("train", folder, "-o", model, "--steps", 200, "--json")
    return folder, model, summary


def test_it_learns_classes_that_differ_only_in_colour(lamps):
    folder, model, summary = lamps
    assert (summary["scored_on"], summary["pictures"]) == ("test", 6)
    assert summary["ap50"] > 0.8
    frames = lineside("detect", folder / "images/test", "--model", model, "--json")
    assert {each["label"] for frame in frames for each in frame["objects"]} == {"red", "green"}
    assert sorted(path.name for path in folder.parent.iterdir()) == ["lamps", "lamps.onnx"]


def test_eval_gives_the_same_figure_and_a_page(lamps, tmp_path):
    folder, model, summary = lamps
    assert lineside("eval", folder, "--model", model, "--json")[0]["ap50"] == summary["ap50"]
    page = tmp_path / "page.html"
    lineside("eval", folder, "--model", model, "--threshold", 0.9999, "-o", page, "--json")
    assert page.read_text().count(">Missed<") == 12


def test_a_colour_model_refuses_grey(lamps):
    with pytest.raises(InputError, match="needs colour"):
        NetworkDetector(lamps[1]).detect(np.zeros((64, 64), np.uint8))


def test_a_colour_model_of_posts_serves_a_ride_and_the_reader_has_no_veto(tmp_path):
    folder = write_lamps(tmp_path / "discs", "yolo", ["post"])
    model = train(folder, tmp_path / "discs.onnx", Training(60, hold_out=0.3))
    assert (model.scored_on, model.evaluation.pictures) == ("val", 4)
    watcher = RideWatcher(PostFinder(model.path))
    picture = read_picture(next((folder / "images/train").iterdir()))
    for index in range(2):  # a search, then a look near what it found
        watcher.step(Frame.from_picture(picture, "ride", index, index / 30))
    assert watcher.finish()[1]
    best = [frame.objects[0] for frame in detect(folder / "images/train", model.path)]
    assert {(each.label, each.text) for each in best} == {("post", None)}


def test_only_the_same_run_resumes(tmp_path, monkeypatch, caplog):
    caplog.set_level(logging.INFO)
    folder, output = write_lamps(tmp_path / "lamps"), tmp_path / "lamps.onnx"

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(detector_trainer, "export", interrupt)
        train(folder, output, Training(2))
    assert not output.exists()
    train(folder, output, Training(2, seed=1))
    assert "resuming" not in caplog.text
    train(folder, output, Training(2))
    assert "resuming after step 2" in caplog.text


@pytest.mark.parametrize(
    ("output", "how", "message"),
    [
        ("model.pt", Training(), "must end in .onnx"),
        (POST_DETECTOR, Training(), "is also an input"),
        ("a.onnx", Training(backbone="vgg16"), "timm/vgg16.tv_in1k"),
        ("a.onnx", Training(backbone="vgg16", start=POST_DETECTOR), "another backbone"),
        ("a.onnx", Training(start="missing.onnx"), "missing.onnx"),
        ("a.onnx", Training(minutes=float("nan")), "more than 0"),
    ],
)
def test_bad_requests_are_refused_before_training(tmp_path, output, how, message):
    with pytest.raises(InputError, match=message):
        train(write_lamps(tmp_path / "lamps", train=2), tmp_path / output, how)
