"""The recipe for the shipped post models: `python -m lineside.training.post_models`."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from lineside.files.errors import InputError
from lineside.media.pictures import read_picture
from lineside.synthetic.scenery import Scenery
from lineside.training.networks.detector_trainer import DetectorPlan, train_detector
from lineside.training.networks.reader_trainer import ReaderPlan, train_reader
from lineside.training.post_samples import PostSamples
from lineside.vision.detector import NetworkDetector
from lineside.vision.network import SHIPPED_MODELS

SCENERY_FOLDERS = ("track-au", "road-us")
# Debian's font files; docs/models.md names the packages.
TRAINING_FONTS = (
    "RG2014[BCDE].ttf",
    "RG2014EM.ttf",
    "routed-gothic.ttf",
    "routed-gothic-narrow.ttf",
    "OSP-DIN.ttf",
    "allerta_*.otf",
    "B612-Bold.otf",
    "BebasNeue-Regular.otf",
    "BebasNeue-Book.otf",
    "Cabin-Regular.otf",
    "Cabin-SemiBold.otf",
    "DejaVuSans.ttf",
    "DejaVuSansCondensed-Bold.ttf",
    "Dosis-SemiBold.otf",
    "FreeSans.ttf",
    "FreeSansBold.ttf",
    "Inter-Regular.otf",
    "Inter-SemiBold.otf",
    "Lato-Regular.ttf",
    "Lato-Bold.ttf",
    "LeagueSpartan-Regular.otf",
    "LeagueSpartan-SemiBold.otf",
    "LiberationSans-Regular.ttf",
    "LiberationSans-Bold.ttf",
    "LiberationSerif-Bold.ttf",
    "NationalPark-Regular.otf",
    "NimbusSansNarrow-Regular.otf",
    "NimbusSansNarrow-Bold.otf",
    "OpenSans-Regular.ttf",
    "OpenSans-CondBold.ttf",
    "Play-Regular.ttf",
    "Roboto-Regular.ttf",
    "RobotoCondensed-Bold.ttf",
    "URWGothic-Book.otf",
    "URWGothic-Demi.otf",
    "C059-Bold.otf",
)
CALIBRATION_FONTS = ("Karla-Medium.otf", "Karla-Bold.otf", "Manrope-*Bold.ttf", "wqy-microhei.ttc")


def find_fonts(folder: Path, patterns: tuple[str, ...]) -> list[Path]:
    fonts = []
    for pattern in patterns:
        found = sorted(folder.rglob(pattern))
        if not found:
            raise InputError(f"holds no font {pattern}; see docs/models.md", folder)
        fonts += found
    return fonts


def load_scenery(folder: Path) -> Scenery:
    paths = sorted(path for name in SCENERY_FOLDERS for path in (folder / name).iterdir())
    return Scenery(map(read_picture, paths))


def rebuild(
    scenery: Annotated[Path, typer.Argument(help="Holds the folders track-au and road-us.")],
    output: Path = SHIPPED_MODELS,
    checkpoints: Path = Path("build/checkpoints"),
    fonts: Path = Path("/usr/share/fonts"),
    seed: int = 0,
) -> None:
    """Train each network twice: the second time on the mistakes of the detector so far."""
    rng = np.random.default_rng(seed)
    samples = PostSamples(load_scenery(scenery), find_fonts(fonts, TRAINING_FONTS))
    draft, detector = checkpoints / "draft.onnx", output / "posts.onnx"
    plan = DetectorPlan(["post"], steps=4_000, threshold=0.2)
    train_detector(samples.scene, plan, draft, seed, checkpoints / "draft.pt")
    samples.mine_false_alarms(rng, NetworkDetector(draft), 8_000)

    # Below this threshold the reader's work doubles for 3 % more of the legible boards.
    plan = replace(plan, steps=18_000, threshold=0.4)
    train_detector(
        samples.scene, plan, detector, seed, checkpoints / "posts.pt", checkpoints / "draft.pt"
    )
    unseen = replace(samples, fonts=find_fonts(fonts, CALIBRATION_FONTS))
    held_out = [unseen.crop(rng) for _ in range(8_000)]
    first = checkpoints / "reader.pt"
    train_reader(
        samples.crop, held_out, ReaderPlan(20_000), first.with_suffix(".onnx"), seed, first
    )

    eager = NetworkDetector(detector)
    eager.threshold = 0.3
    samples.mine_false_alarms(rng, eager, 6_000)
    samples.mine_decoys(rng, eager, 9_000)
    second = ReaderPlan(5_000, learning_rate=5e-4)
    train_reader(
        samples.hard_crop,
        held_out,
        second,
        output / "reader.onnx",
        seed + 1,
        checkpoints / "hard.pt",
        first,
    )


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    typer.run(rebuild)
