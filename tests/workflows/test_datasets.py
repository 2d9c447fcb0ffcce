from types import SimpleNamespace

import numpy as np
from typer.testing import CliRunner

from lineside.cli.app import app
from lineside.media import VideoWriter, read_picture
from lineside.messages.detection import Box, Detection
from lineside.training.datasets.reading import read_dataset
from lineside.workflows.datasets import convert_dataset, label_dataset
from tests.support.datasets import write_lamps


def test_check_names_every_problem_and_draws_the_rest(tmp_path):
    folder, sheet = write_lamps(tmp_path / "lamps", "yolo"), tmp_path / "sheet.png"
    command = ["dataset", "check", str(folder), "--sheet", str(sheet)]
    assert CliRunner().invoke(app, command).exit_code == 0
    (folder / "images/train/lamps-00.jpg").unlink()
    (folder / "labels/train/lamps-01.txt").write_text("5 .5 .5 .1 .1")
    cut_short = folder / "images/train/lamps-02.jpg"
    cut_short.write_bytes(cut_short.read_bytes()[:2000])
    result = CliRunner().invoke(app, command)
    assert result.exit_code == 1
    for named in ("lamps-00 is missing", "01.txt: line 1: class 5", "02.jpg: cannot be read"):
        assert named in result.stdout
    assert read_picture(sheet).std() > 30


def test_convert_keeps_the_labels(tmp_path):
    source = write_lamps(tmp_path / "voc", test=2)
    assert convert_dataset(source, tmp_path / "coco", "coco") == 14
    before, after = (read_dataset(tmp_path / name).pictures for name in ("voc", "coco"))
    assert [(p.part, p.labels) for p in before] == [(p.part, p.labels) for p in after]


def test_label_keeps_finds_and_groups_the_frames_of_one_board(tmp_path):
    with VideoWriter(tmp_path / "ride.mp4", fps=2) as video:
        for index, lit in enumerate(np.repeat([0, 1, 1, 0, 0, 0, 1], 2)):
            video.write(np.full((64, 64), 40 + 160 * lit + index, np.uint8), index / 2)
    post = Detection("post", Box(8, 8, 30, 20), 0.9, "12.5")
    detector = SimpleNamespace(detect=lambda grey: [post] if grey.mean() > 128 else [])
    written = label_dataset([tmp_path / "ride.mp4"], tmp_path / "set", detector)
    pictures = read_dataset(tmp_path / "set").pictures
    assert pictures == written
    assert [[label.text for label in p.labels] for p in pictures] == [
        [],
        *[["12.5"]] * 2,
        [],
        ["12.5"],
    ]
    assert pictures[1].source == pictures[2].source != pictures[4].source
