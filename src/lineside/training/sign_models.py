"""The recipe for the shipped sign models: `python -m lineside.training.sign_models DATA`."""

import logging
from itertools import groupby, islice
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from lineside.media import open_clip, read_picture
from lineside.media.pictures import list_files
from lineside.messages.arrays import Picture
from lineside.synthetic.signs import LABELS, sign_sprite
from lineside.training.networks.detector_trainer import DetectorPlan, train_detector
from lineside.training.sign_cascades import learn_sign
from lineside.training.sign_samples import SignSamples
from lineside.vision.cascade import write_cascade
from lineside.vision.network import SHIPPED_MODELS

_NETWORK_STEPS = 12_000
_BACKGROUNDS = 1_500


def sprites_by_kind() -> dict[str, list[Picture]]:
    """All speed limits are one kind: the finders leave their numbers to the reader."""
    return {
        kind: [sign_sprite(label) for label in labels]
        for kind, labels in groupby(LABELS, lambda label: label.partition("-")[0])
    }


def load_photographs(data: Path) -> list[Picture]:
    stills = [
        path for name in ("track-au", "road-us") for path in list_files(data / "scenery" / name)
    ]
    onboard = islice(open_clip(data / "model-railway" / "onboard.mp4"), 0, None, 8)
    return [*map(read_picture, stills), *(frame.picture() for frame in onboard)]


def rebuild_network(samples: SignSamples, output: Path, seed: int) -> None:
    kinds = sprites_by_kind()
    # The threshold is low because the reader has the last word.
    plan = DetectorPlan(list(kinds), _NETWORK_STEPS, input_size=4096, threshold=0.2)
    classes = list(kinds.values())
    train_detector(lambda rng: samples.scene(rng, classes), plan, output / "signs.onnx", seed)


def rebuild_cascades(samples: SignSamples, output: Path, seed: int) -> None:
    rng = np.random.default_rng(seed)
    kinds = sprites_by_kind()
    for kind, signs in kinds.items():
        rivals = [sign for other in kinds if other != kind for sign in kinds[other]]
        cascade = learn_sign(rng, samples, signs, rivals, _BACKGROUNDS)
        write_cascade(cascade, output / "cascades" / f"{kind}.xml")


def rebuild(
    data: Annotated[Path, typer.Argument(help="Holds the folders scenery and model-railway.")],
    output: Path = SHIPPED_MODELS,
    seed: int = 0,
) -> None:
    """Train the sign network, and a cascade for each kind of sign."""
    samples = SignSamples(np.random.default_rng(seed), load_photographs(data))
    rebuild_network(samples, output, seed)
    rebuild_cascades(samples, output, seed)


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    typer.run(rebuild)
