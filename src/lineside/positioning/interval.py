"""One estimate and one interval from several filters that might each be the right one."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import TypeVar

import numpy as np

from lineside.messages.arrays import Floats

RISK = 0.001  # the interval holds the truth 99.9 % of the time
SIGMAS = NormalDist().inv_cdf(1 - RISK / 2)
# Outside its posts a ride may have left the line, and a wider interval is of no use to anyone.
USELESS_BEYOND_M = 500.0

Option = TypeVar("Option")
Metres = TypeVar("Metres", float, Floats)


def worth_weighing(
    options: Sequence[Option], scores: Sequence[float]
) -> list[tuple[Option, float]]:
    """The options likelier than the risk, with their probabilities, given log odds. Best first."""
    weights = np.exp(np.subtract(scores, max(scores)))
    weights /= weights.sum()
    return [(options[i], weights.item(i)) for i in np.argsort(-weights) if weights[i] > RISK]


def half_width_m(centre_m: Metres, mean_m: Metres, sigma_m: Metres, weight: float) -> Metres:
    """How far round `centre_m` an interval must reach for one option to use up only the risk."""
    return abs(mean_m - centre_m) + NormalDist().inv_cdf(1 - RISK / 2 / weight) * sigma_m
