"""Checking, converting and pre-labelling data sets."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.media import Frame, expand_inputs, read_frames, read_picture, write_picture
from lineside.report.sheets import labelled_tile, tiled
from lineside.training.datasets.model import Dataset, Label, LabelledPicture, Problem
from lineside.training.datasets.reading import inspect_dataset, read_dataset
from lineside.training.datasets.writing import new_dataset
from lineside.vision.detector import Detector, picture_for
from lineside.workflows.detect import load_detector

_MOST_TILES = 120
_EMPTY_FRAMES_APART = 10  # some frames with no find are kept: they show what the model misses


def check_dataset(folder: str | Path, sheet: str | Path | None = None) -> Dataset:
    """Read every label and picture, and draw up to 120 of them, evenly chosen, on `sheet`."""
    dataset = inspect_dataset(Path(folder))
    if sheet:
        check_output(Path(sheet), [picture.path for picture in dataset.pictures])
    sound, problems, tiles = [], list(dataset.problems), []
    stride = math.ceil(len(dataset.pictures) / _MOST_TILES)
    for index, picture in enumerate(dataset.pictures):
        try:
            pixels = read_picture(picture.path)
        except InputError as error:
            problems.append(Problem.from_error(picture.path, error))
            continue
        sound.append(picture)
        if sheet and index % stride == 0:
            objects = [label.as_detection() for label in picture.labels]
            tiles.append(labelled_tile(pixels, objects, picture.path.name))
    if sheet and tiles:
        write_picture(sheet, tiled(tiles))
    return replace(dataset, pictures=sound, problems=problems)


def convert_dataset(folder: str | Path, output: str | Path, label_format: str) -> int:
    """Write a data set again as `yolo`, `voc` or `coco`; return the number of pictures."""
    with new_dataset(Path(output), label_format, Path(folder)) as writer:
        for picture in read_dataset(Path(folder)).pictures:
            writer.copy(picture)
    return len(writer.pictures)


def label_dataset(
    inputs: Sequence[str | Path],
    output: str | Path,
    model: str | Path | Detector = "posts",
    *,
    every_s: float = 1.0,
    keep_all: bool = False,
    label_format: str = "coco",
) -> list[LabelledPicture]:
    """Make a data set of pictures and video frames, labelled by a model for you to correct."""
    paths = expand_inputs(inputs)
    detector = load_detector(model) if isinstance(model, str | Path) else model
    with new_dataset(Path(output), label_format) as writer:
        for path in paths:
            scene, empty = 0, 0
            for frame in _sampled(path, every_s):
                found = detector.detect(picture_for(detector, frame))
                labels = [Label(each.label, each.box, each.text) for each in found]
                # Frames of one board share the name before the ~, and stay on one side of a split.
                scene += not found or empty > 0
                if found or keep_all or empty % _EMPTY_FRAMES_APART == 0:
                    in_video = "" if frame.time_s is None else f"-{scene:04d}~{frame.index:06d}"
                    writer.add(path.stem + in_video, frame.picture(), labels)
                empty = 0 if found else empty + 1
    return [
        replace(each, path=output / each.path.relative_to(writer.root)) for each in writer.pictures
    ]


def _sampled(path: Path, every_s: float) -> Iterator[Frame[float | None]]:
    due_s = -math.inf
    for frame in read_frames(path):
        if (time_s := frame.time_s or 0.0) >= due_s:
            due_s = time_s + every_s - 1e-3  # timestamps are often rounded to milliseconds
            yield frame
