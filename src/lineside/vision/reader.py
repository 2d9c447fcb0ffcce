"""Reading a board from the full-size frame, with a calibrated confidence."""

import math
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.messages.reading import Inscription, Reading
from lineside.vision.detector import reduce
from lineside.vision.network import CPU, Network

ALPHABET = "0123456789.+/K¼½¾"  # class 0 is the blank between characters
CROP_WIDTH, CROP_HEIGHT = 80, 48
VERDICTS = ("not a post", "dark on light", "light on dark", "partly hidden")
# A far decimal mark vanishes, and then the odds of a whole number decide. Three are drawn for
# eight decimals in training; beside a line there is one for nine.
_WHOLE_NUMBER_ODDS = (1 / 9) / (3 / 8)
_MARGIN = 0.16  # of the box on each side: enough to show the plate's shape, or that there is none


def cut_board(picture: Picture, box: Box) -> Floats:
    """The reader's input: the box and its margin, stretched to one size and one contrast."""
    width, height = (max(2, round(side * (1 + 2 * _MARGIN))) for side in (box.width, box.height))
    x, y = box.centre
    left, top = max(0, int(x - width / 2) - 1), max(0, int(y - height / 2) - 1)
    near = picture[top : top + height + 3, left : left + width + 3]
    patch: Picture = cv2.getRectSubPix(near, (width, height), (x - left - 0.5, y - top - 0.5))
    patch = reduce(patch, min(1, max(1.5 * CROP_WIDTH / width, 1.5 * CROP_HEIGHT / height)))
    crop = cv2.resize(patch, (CROP_WIDTH, CROP_HEIGHT), interpolation=cv2.INTER_CUBIC)
    mean, deviation = cv2.meanStdDev(crop[10:-10, 16:-16])
    levels = (crop - np.float32(mean.item())) / np.float32(deviation.item() + 3)
    return np.asarray(np.clip(levels, -4, 4))


class Reader:
    """The network reads an upper row, a lower row and a column, and judges the board."""

    def __init__(self, path: Path, threads: int = 0, provider: str = CPU) -> None:
        self._network = Network(path, "reader", threads, provider)
        self._slope, self._bias = self._network.description["calibration"]

    def read(self, picture: Picture, boxes: Sequence[Box]) -> list[Reading]:
        """A reading for each box in a grey picture."""
        if not boxes:
            return []
        crops = np.stack([cut_board(picture, box) for box in boxes])[:, None]
        return [self._reading(*outputs) for outputs in zip(*self._network.run(crops), strict=True)]

    def _reading(self, upper: Floats, lower: Floats, column: Floats, verdict: Floats) -> Reading:
        (first, second, stacked), odds = zip(*map(best_text, (upper, lower, column)), strict=True)
        _, dark_on_light, light_on_dark, _ = verdict.tolist()
        rows = (stacked,) if stacked else (first, second) if second else (first,)
        well_formed = all(rows) and not (stacked and (first or second))
        spelt = math.prod(odds) * well_formed
        if first.isdigit() and not second:
            spelt *= _WHOLE_NUMBER_ODDS / (_WHOLE_NUMBER_ODDS * spelt + 1 - spelt)
        raw = spelt * (dark_on_light + light_on_dark)
        confidence = 1 / (1 + math.exp(-self._slope * log_odds(raw) - self._bias))
        inscription = Inscription(rows, bool(stacked), light_on_dark > dark_on_light)
        return Reading(inscription, confidence, 1 - float(verdict[0]))


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))


def best_text(steps: Floats) -> tuple[str, float]:
    """The likeliest path's text, and the probability of all paths that spell it (CTC)."""
    classes = [int(index) for index, _ in groupby(steps.argmax(axis=1).tolist()) if index]
    if not classes:
        return "", float(steps[:, 0].prod())
    states = np.zeros(2 * len(classes) + 1, int)
    states[1::2] = classes
    # A path stays, moves on, or skips the blank between two different characters.
    may_skip = states[2:] != states[:-2]
    moves = np.eye(len(states)) + np.eye(len(states), k=1) + np.diag(may_skip, 2)
    reached = np.eye(len(states))[0]
    for step in steps[:, states]:
        reached = reached @ moves * step
    return "".join(ALPHABET[index - 1] for index in classes), float(reached[-2:].sum())
