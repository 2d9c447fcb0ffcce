"""Teaching the detector new boards, or any other classes, from labelled photographs."""

import hashlib
import logging
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output
from lineside.training.datasets.model import LabelledPicture, Part
from lineside.training.datasets.reading import read_dataset
from lineside.training.datasets.splitting import hold_out
from lineside.training.evaluation import Evaluation, evaluate
from lineside.training.networks.detector_trainer import DetectorPlan, train_detector
from lineside.training.networks.fitting import describe
from lineside.training.photo_samples import PhotoSamples
from lineside.training.samples import SHIFT_PX
from lineside.training.sizing import choose_sizing, load_scenes
from lineside.vision.detector import NetworkDetector
from lineside.vision.network import Network
from lineside.vision.posts import POST_DETECTOR

log = logging.getLogger(__name__)

_USUAL_MINUTES = 4.0  # with loading and scoring, under five
_THRESHOLDS = (0.25, 0.5)  # above the second, objects in unseen pictures begin to be lost
_PRECISION = 0.95
_MOST_SCORED = 60  # pictures, in the check that follows training
_FEW_BOXES = 10


@dataclass(frozen=True)
class _Recipe:
    steps: int
    learning_rate: float
    pixels_per_step: int


_RECIPES = {
    "light": _Recipe(6_000, 4e-3, 16 * 160**2),
    "vgg16": _Recipe(6_000, 1.5e-4, 6 * 128**2),
}


@dataclass(frozen=True)
class Training:
    """How to train. What is left at None follows from the data set."""

    steps: int | None = None
    minutes: float | None = None
    start: str | Path | None = None  # an .onnx of ours, VGG's .safetensors, or "scratch"
    backbone: str = "light"
    anchors_per_level: int = 2
    input_size: int | None = None
    colour: bool = True
    paste: bool = True  # objects are also pasted from one picture into another
    hold_out: float = 0.0  # the share of pictures to keep back, if the data set keeps none
    seed: int = 0

    def limits(self, usual_steps: int) -> tuple[int, float]:
        """Steps and minutes. Giving one lifts the usual limit on the other."""
        if self.steps is None and self.minutes is None:
            return usual_steps, _USUAL_MINUTES
        if not (self.steps is None or self.steps > 0) or not (
            self.minutes is None or 0 < self.minutes < math.inf
        ):
            raise InputError("the steps and the minutes must be more than 0")
        return self.steps or 10**9, self.minutes or math.inf


@dataclass(frozen=True)
class TrainedModel:
    path: Path
    classes: list[str]
    steps: int
    scored_on: Part  # "train" if no pictures were kept back, and the score then flatters
    evaluation: Evaluation


def train(dataset: str | Path, output: str | Path, how: Training | None = None) -> TrainedModel:
    """Train a detector on a folder with YOLO, Pascal VOC or COCO labels, and write `output`."""
    dataset, output, how = Path(dataset), Path(output), how or Training()
    start = _starting_weights(how)
    check_model_output(output, start)
    pictures = read_dataset(dataset).pictures
    if how.hold_out and all(picture.part == "train" for picture in pictures):
        pictures = hold_out(np.random.default_rng(how.seed), pictures, how.hold_out)
    taught = [picture for picture in pictures if picture.part == "train"]
    classes = _trainable_classes(taught, dataset)

    samples, plan = _prepare(taught, classes, how)
    with resumable(output, taught, plan, how) as checkpoint, atomic_output(output) as scratch:
        losses = train_detector(samples.scene, plan, scratch, how.seed, checkpoint, start)
        describe(scratch, threshold=_threshold(scratch, taught))
    if how.minutes is None and len(losses) < plan.steps:
        log.info("time allowed %d of %d steps; --steps lifts the limit", len(losses), plan.steps)

    part, scored = _to_score(pictures)
    evaluation = evaluate(NetworkDetector(output), scored)
    return TrainedModel(output, classes, len(losses), part, evaluation)


def _to_score(pictures: list[LabelledPicture]) -> tuple[Part, list[LabelledPicture]]:
    labelled = {picture.part for picture in pictures if picture.counted}
    part: Part = "val" if "val" in labelled else "test" if "test" in labelled else "train"
    return part, _some_of([picture for picture in pictures if picture.part == part])


def _some_of(pictures: list[LabelledPicture]) -> list[LabelledPicture]:
    labelled = [picture for picture in pictures if picture.counted]
    stride = math.ceil(len(pictures) / _MOST_SCORED)
    return labelled[::stride] + [picture for picture in pictures if not picture.counted][::stride]


def _threshold(model: Path, taught: list[LabelledPicture]) -> float:
    """Crops are far richer in objects than whole pictures are, which makes the network eager."""
    needed = evaluate(NetworkDetector(model), _some_of(taught)).threshold_for(_PRECISION)
    return round(float(np.clip(needed, *_THRESHOLDS)), 2)


def _trainable_classes(pictures: list[LabelledPicture], dataset: Path) -> list[str]:
    counts = Counter(label.name for picture in pictures for label in picture.counted)
    if not counts:
        raise InputError("has no box to learn from, outside its val and test parts", dataset)
    if few := [f"{name} ({count})" for name, count in counts.items() if count < _FEW_BOXES]:
        log.warning("few boxes to learn from: %s", ", ".join(few))
    return sorted(counts)


def check_model_output(output: Path, start: Path | None) -> None:
    if output.suffix.lower() != ".onnx":
        raise InputError("a model's name must end in .onnx", output)
    check_output(output, [start] if start else [])


@contextmanager
def resumable(output: Path, pictures: list[LabelledPicture], *settings: object) -> Iterator[Path]:
    """A checkpoint that only the same pictures and settings find again; success removes it."""
    content = [(each.path.name, each.path.stat().st_size, each.labels) for each in pictures]
    digest = hashlib.sha256(repr((content, settings)).encode()).hexdigest()
    checkpoint = output.with_name(f"{output.name}.{digest[:8]}.resume")
    yield checkpoint
    checkpoint.unlink(missing_ok=True)


def _starting_weights(how: Training) -> Path | None:
    if how.backbone not in _RECIPES:
        raise InputError(f"there is no backbone {how.backbone}; name {' or '.join(_RECIPES)}")
    if how.start == "scratch":
        return None
    if how.start is None and how.backbone == "vgg16":
        raise InputError(
            "vgg16 starts from ImageNet's weights: fetch model.safetensors of timm/vgg16.tv_in1k "
            "from Hugging Face, and name it with --from"
        )
    start = Path(how.start or POST_DETECTOR)
    if not start.is_file() or start.suffix.lower() not in (".onnx", ".safetensors"):
        raise InputError("is no .onnx or .safetensors file to start from", start)
    is_ours = start.suffix.lower() == ".onnx"
    backbone = Network(start, "detector").description["backbone"] if is_ours else "vgg16"
    if backbone != how.backbone:
        raise InputError(f"is for another backbone; add --backbone {backbone}", start)
    return start


def _prepare(
    pictures: list[LabelledPicture], classes: list[str], how: Training
) -> tuple[PhotoSamples, DetectorPlan]:
    recipe, sizing = _RECIPES[how.backbone], choose_sizing(pictures, how.input_size)
    steps, minutes = how.limits(recipe.steps)
    log.info(
        "learning %s from %d pictures, in %s, at up to %d pixels",
        ", ".join(classes),
        len(pictures),
        "colour" if how.colour else "grey",
        sizing.input_size,
    )
    scenes = load_scenes(pictures, classes, sizing.input_size, how.colour)
    plan = DetectorPlan(
        classes,
        steps,
        sizing.input_size,
        _THRESHOLDS[0],
        how.backbone,
        how.anchors_per_level,
        batch=max(4, round(recipe.pixels_per_step / sizing.crop_side**2)),
        learning_rate=recipe.learning_rate,
        uses=4,
        pool=1_500,
        minutes=minutes,
        rival_overlap=sizing.rival_overlap,
    )
    return PhotoSamples(scenes, sizing.crop_side + SHIFT_PX, how.paste), plan
