"""Teaching the reader a railway's own lettering, from boards labelled with their text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.synthetic.chance import Rng, pick, sometimes
from lineside.synthetic.landscape import unrolled_landscape
from lineside.synthetic.scenery import Scenery
from lineside.training.datasets.crops import TextBoard, cut_boards, read_texts
from lineside.training.datasets.splitting import hold_out
from lineside.training.networks import reader_trainer
from lineside.training.post_models import TRAINING_FONTS
from lineside.training.post_samples import PostSamples
from lineside.training.samples import BoardCrop
from lineside.vision.posts import CONFIDENT, POST_READER
from lineside.vision.reader import Reader
from lineside.workflows.train import Training, check_model_output, resumable

_USUAL_STEPS = 1_200
_LEARNING_RATE = 4e-4
_HELD_OUT = 0.2
_FONT_FOLDER = Path("/usr/share/fonts")  # whichever of the shipped reader's fonts are there
# The rest are drawn: a few dozen texts alone would be learned by heart, and refusal forgotten.
_REAL_SHARE = 0.3


@dataclass(frozen=True)
class TrainedReader:
    """Counts of the boards kept back that are read right, read wrong and left unread."""

    path: Path
    before: dict[str, int]
    after: dict[str, int]


def train_reader(
    boards: str | Path,
    output: str | Path,
    *,
    start: str | Path | None = None,
    steps: int | None = None,
    minutes: float | None = None,
    seed: int = 0,
) -> TrainedReader:
    """`boards` is a folder of crops with a labels.csv, or a data set whose boxes have a text."""
    output, start, rng = Path(output), Path(start or POST_READER), np.random.default_rng(seed)
    check_model_output(output, start)
    steps, minutes = Training(steps, minutes).limits(_USUAL_STEPS)
    pictures = read_texts(Path(boards))
    if all(picture.part == "train" for picture in pictures):
        pictures = hold_out(rng, pictures, _HELD_OUT)
    taught = cut_boards([picture for picture in pictures if picture.part == "train"])
    held = cut_boards([picture for picture in pictures if picture.part != "train"])
    if not taught:
        raise InputError("has no text to learn from, outside its val and test parts", boards)
    before = _tally(Reader(start), held)

    fonts = [font for name in TRAINING_FONTS for font in sorted(_FONT_FOLDER.rglob(name))]
    drawn = PostSamples(Scenery([unrolled_landscape(rng)[:1000, :1200]]), [None, *fonts])

    def draw(rng: Rng, real: list[TextBoard] = taught) -> BoardCrop:
        is_real = sometimes(rng, _REAL_SHARE)
        return pick(rng, real).varied(rng, drawn.scenery) if is_real else drawn.crop(rng)

    plan = reader_trainer.ReaderPlan(steps, 48, _LEARNING_RATE, pool=4_000, minutes=minutes)
    unseen = [draw(rng, held) for _ in range(min(steps, 1_000))]
    with resumable(output, pictures, plan, start, seed) as checkpoint:
        reader_trainer.train_reader(draw, unseen, plan, output, seed, checkpoint, start)
    return TrainedReader(output, before, _tally(Reader(output), held))


def _tally(reader: Reader, boards: list[TextBoard]) -> dict[str, int]:
    counts = dict.fromkeys(("right", "wrong", "unread"), 0)
    for board in (each.photographed for each in boards):
        [reading] = reader.read(board.picture, [board.box])
        verdict = "right" if str(reading.inscription) == str(board.inscription) else "wrong"
        counts[verdict if reading.confidence >= CONFIDENT else "unread"] += 1
    return counts
