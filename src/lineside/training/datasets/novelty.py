"""Whether a generator's boards are new: it may collapse to one board, or copy the real ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial.distance import cdist, pdist

from lineside.messages.arrays import Floats, Picture

_LEAST_VARIETY = 0.5
_MOST_COPIES = 0.5
_COPY_DISTANCE = 0.5  # of the usual distance from a real board to the next


@dataclass(frozen=True)
class Novelty:
    variety: float  # how far made boards are from each other, over how far real ones are
    copies: float  # the share of made boards that are all but a real one

    @property
    def fault(self) -> str | None:
        if self.variety < _LEAST_VARIETY:
            return "has collapsed: its boards are much alike"
        return "copies the real boards" if self.copies > _MOST_COPIES else None


def judge_novelty(real: Sequence[Picture], made: Sequence[Picture]) -> Novelty:
    """Boards of one size are compared by pattern alone, since light is easy to vary."""
    known, new = _patterns(real), _patterns(made)
    variety = pdist(new).mean() / max(pdist(known).mean(), 1e-6)
    neighbour = np.median(np.sort(cdist(known, known))[:, 1])
    copies = (cdist(new, known).min(axis=1) <= _COPY_DISTANCE * neighbour).mean()
    return Novelty(float(variety), float(copies))


def _patterns(boards: Sequence[Picture]) -> Floats:
    small = [cv2.resize(board, (24, 24), interpolation=cv2.INTER_AREA) for board in boards]
    levels = np.array(small, np.float32).reshape(len(boards), -1)
    levels -= levels.mean(axis=1, keepdims=True)
    return np.asarray(levels / (levels.std(axis=1, keepdims=True) + 1))
