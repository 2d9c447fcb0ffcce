"""Training the reader, and calibrating its confidence on boards that it has not seen."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from scipy.optimize import minimize
from torch import Tensor
from torch.nn import functional

from lineside.files.output import atomic_output
from lineside.messages.arrays import Floats
from lineside.messages.detection import Box
from lineside.messages.reading import Inscription
from lineside.synthetic.chance import Rng
from lineside.training.networks.fitting import (
    DEVICE,
    Schedule,
    as_batch,
    describe,
    export,
    fast_arithmetic,
    fit,
)
from lineside.training.networks.reader_network import ReaderNetwork
from lineside.training.networks.weights import load_weights
from lineside.training.samples import BoardCrop, Pool
from lineside.vision.reader import ALPHABET, VERDICTS, Reader, cut_board, log_odds


@dataclass(frozen=True)
class ReaderPlan:
    steps: int
    batch: int = 64
    learning_rate: float = 3e-3
    uses: int = 5  # how often each drawn board is trained on
    pool: int = 60_000
    minutes: float = math.inf


def train_reader(
    draw: Callable[[Rng], BoardCrop],
    held_out: Sequence[BoardCrop],
    plan: ReaderPlan,
    path: Path,
    seed: int = 0,
    checkpoint: Path | None = None,
    start_from: Path | None = None,
) -> list[float]:
    """Train on `draw`, calibrate on `held_out` and write `path`."""
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    pool = Pool(draw, rng, plan.uses, plan.pool)
    model = ReaderNetwork()
    typical = as_batch([cut_board(board.picture, board.box) for board in pool.samples[:256]])
    if start_from:
        load_weights(model, start_from, typical)

    def next_loss() -> Tensor:
        boards = pool.batch(plan.batch)
        crops = [cut_board(board.picture, as_detected(rng, board.box)) for board in boards]
        with fast_arithmetic():
            outputs = model(as_batch(crops).to(DEVICE))
        return _loss([output.float().cpu() for output in outputs], boards)

    schedule = Schedule(plan.steps, plan.learning_rate, plan.minutes)
    losses = fit(model, next_loss, schedule, checkpoint)
    with atomic_output(path) as scratch:
        export(model, typical[:1], (0,), {"kind": "reader", "calibration": (1.0, 0.0)}, scratch)
        describe(scratch, calibration=_calibrate(rng, Reader(scratch), held_out))
    return losses


def as_detected(rng: Rng, box: Box) -> Box:
    """A box with the detector's errors: a share of its size, and most of a pixel."""
    errors = np.clip(rng.normal(0, 1, 4), -2.2, 2.2)
    spread = np.tile((0.04 * box.width + 0.4, 0.05 * box.height + 0.4), 2)
    return Box(*(box + errors * spread).tolist())


def _lines(inscription: Inscription) -> tuple[str, str, str]:
    first, second, *_ = (*inscription.rows, "")
    return ("", "", first) if inscription.stacked else (first, second, "")


def _verdict(board: BoardCrop) -> int:
    if board.inscription is None:
        return VERDICTS.index("not a post")
    if board.partly_hidden:
        return VERDICTS.index("partly hidden")
    return VERDICTS.index("light on dark" if board.inscription.light_on_dark else "dark on light")


def _loss(outputs: Sequence[Tensor], boards: Sequence[BoardCrop]) -> Tensor:
    *lines, verdicts = outputs
    wanted = torch.tensor([_verdict(board) for board in boards])
    loss = 2 * functional.cross_entropy(verdicts, wanted, reduction="sum")
    legible = {
        index: _lines(board.inscription)
        for index, board in enumerate(boards)
        if board.inscription and not board.partly_hidden
    }
    for logits, texts in zip(lines, zip(*legible.values(), strict=True), strict=False):
        loss = loss + functional.ctc_loss(
            logits[list(legible)].log_softmax(-1).transpose(0, 1),
            torch.tensor([ALPHABET.index(c) + 1 for c in "".join(texts)], dtype=torch.long),
            torch.full((len(texts),), logits.shape[1]),
            torch.tensor([len(text) for text in texts]),
            reduction="sum",
            zero_infinity=True,
        )
    return loss / len(boards)


def _calibrate(rng: Rng, reader: Reader, boards: Sequence[BoardCrop]) -> list[float]:
    """Platt scaling: the slope and bias that make confidence match the share read right."""
    readings = [reader.read(board.picture, [as_detected(rng, board.box)])[0] for board in boards]
    raw = np.array([log_odds(reading.confidence) for reading in readings])
    right = np.array(
        [
            board.inscription is not None and reading.inscription.rows == board.inscription.rows
            for reading, board in zip(readings, boards, strict=True)
        ]
    )

    def surprise(line: Floats) -> float:
        logits = line[0] * raw + line[1]
        return float(np.logaddexp(0, np.where(right, -logits, logits)).mean())

    return [round(float(x), 4) for x in minimize(surprise, (1, 0), bounds=((0.1, 3), (-5, 5))).x]
