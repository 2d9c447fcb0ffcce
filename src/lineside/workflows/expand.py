"""Growing a small data set, as the kilometre-post paper does."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.media import expand_inputs, read_frames, write_picture
from lineside.messages.detection import Box
from lineside.report.sheets import tiled
from lineside.synthetic.boards import random_post
from lineside.synthetic.chance import Rng
from lineside.training.cutouts import Cutout, cut_out
from lineside.training.datasets.expansion import Compositor
from lineside.training.datasets.model import Label, classes_of
from lineside.training.datasets.novelty import Novelty, judge_novelty
from lineside.training.datasets.reading import read_dataset
from lineside.training.datasets.splitting import hold_out
from lineside.training.datasets.writing import new_dataset
from lineside.training.samples import IGNORED, Scene
from lineside.training.sizing import choose_sizing, load_scenes
from lineside.vision.detector import reduce

log = logging.getLogger(__name__)

SOURCES = ("classical", "dcgan", "drawn")
_HELD_OUT = 0.2
_BOARDS = 500  # of each class, generated or drawn
_FEWEST_FOR_A_GAN = 8
_MOST_SCENERY = 300
_SCENERY_FRAMES_APART = 25


@dataclass(frozen=True)
class Expansion:
    real: int  # pictures for training
    made: int
    held_out: int
    novelty: dict[str, Novelty]  # of each class's DCGAN


def expand_dataset(
    folder: str | Path,
    output: str | Path,
    *,
    source: str = "classical",
    count: int = 500,
    scenery: Sequence[str | Path] = (),
    gan_steps: int = 2_000,
    label_format: str = "coco",
    seed: int = 0,
) -> Expansion:
    """Grow the training part to `count` pictures. The other parts, or a fifth, are kept back."""
    if source not in SOURCES:
        raise InputError(f"there is no source {source}; name one of {', '.join(SOURCES)}")
    rng, folder = np.random.default_rng(seed), Path(folder)
    with new_dataset(Path(output), label_format, folder) as writer:
        pictures = read_dataset(folder).pictures
        if all(picture.part == "train" for picture in pictures):
            pictures = hold_out(rng, pictures, _HELD_OUT)
        real = [picture for picture in pictures if picture.part == "train"]
        if not any(picture.counted for picture in real):
            raise InputError("has no box to cut out, outside its val and test parts", folder)
        if count <= len(real):
            raise InputError(f"has {len(real)} pictures for training; ask for more", folder)

        classes, size = classes_of(real), choose_sizing(real).input_size
        photographs = load_scenes(real, classes, size)
        backgrounds = _load_scenery(scenery, size) or _fully_labelled(photographs)
        boards, novelty = _real_boards(photographs, folder), {}
        if source == "drawn":
            boards = _drawn_boards(rng, classes, folder)
        elif source == "dcgan":
            for number, cutouts in boards.items():
                name, grid = classes[number], writer.root / f"dcgan-{number + 1}.png"
                boards[number], novelty[name] = _generated(name, cutouts, gan_steps, seed, grid)

        for picture in pictures:
            writer.copy(picture)
        scenes = Compositor(photographs, backgrounds, boards).scenes(rng)
        for index, (weather, scene) in enumerate(islice(scenes, count - len(real)), 1):
            pairs = zip(scene.classes.tolist(), scene.boxes.tolist(), strict=True)
            labels = [Label(classes[number], Box(*edges)) for number, edges in pairs]
            writer.add(f"{source}-{index:04d}-{weather}", scene.picture, labels)
    return Expansion(len(real), count - len(real), len(pictures) - len(real), novelty)


def _fully_labelled(photographs: list[Scene]) -> list[Scene]:
    scenes = [scene for scene in photographs if IGNORED not in scene.classes]
    if not scenes:
        raise InputError("every picture has a box marked difficult; name some --scenery")
    return scenes


def _load_scenery(inputs: Sequence[str | Path], size: int) -> list[Scene]:
    frames = (
        frame
        for path in expand_inputs(inputs)
        for frame in islice(read_frames(path), 0, None, _SCENERY_FRAMES_APART)
    )
    pictures = (frame.picture() for frame in islice(frames, _MOST_SCENERY))
    no_boxes = np.empty((0, 4)), np.empty(0, int)
    return [Scene(reduce(each, size / max(each.shape)), *no_boxes) for each in pictures]


def _real_boards(photographs: list[Scene], folder: Path) -> dict[int, list[Cutout]]:
    boards = defaultdict(list)
    for photograph in photographs:
        for cutout, _, number in cut_out(photograph):
            boards[number].append(cutout)
    if not boards:
        raise InputError("no object stands clear enough of the others to be cut out", folder)
    return dict(boards)


def _drawn_boards(rng: Rng, classes: list[str], folder: Path) -> dict[int, list[Cutout]]:
    if len(classes) > 1:
        raise InputError(f"has {len(classes)} classes; drawn boards are all posts", folder)
    return {0: [Cutout(random_post(rng, [None]).sprite, margin=0) for _ in range(_BOARDS)]}


def _generated(
    name: str, real: list[Cutout], steps: int, seed: int, grid: Path
) -> tuple[list[Cutout], Novelty]:
    """Boards from a DCGAN. The grid has a row of real boards above the generated ones."""
    from lineside.training.networks.dcgan import SIDE_PX, generate_boards  # only this needs torch

    if len(real) < _FEWEST_FOR_A_GAN:
        raise InputError(f"a DCGAN needs {_FEWEST_FOR_A_GAN} of {name}, and there are {len(real)}")
    log.info("training a DCGAN on %d of %s", len(real), name)
    square = (SIDE_PX, SIDE_PX)
    shown = [
        cv2.resize(each.sprite[..., :3], square, interpolation=cv2.INTER_AREA) for each in real
    ]
    made = list(generate_boards(shown, _BOARDS, steps, seed))
    write_picture(grid, tiled([*(shown * 2)[:16], *made[:112]], columns=16))
    novelty = judge_novelty(shown, made)
    if novelty.fault:
        log.warning("the DCGAN for %s %s; prefer --source classical", name, novelty.fault)
    return [Cutout.faded(board) for board in made], novelty
