"""Short forms of the random draws that the generators make all the time."""

import math
from collections.abc import Sequence
from typing import TypeAlias, TypeVar

import numpy as np

Rng: TypeAlias = np.random.Generator
T = TypeVar("T")


def pick(rng: Rng, options: Sequence[T]) -> T:
    return options[int(rng.random() * len(options))]


def sometimes(rng: Rng, probability: float) -> bool:
    return rng.random() < probability


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def number(rng: Rng, digits: int) -> str:
    """A whole number with this many digits."""
    return str(rng.integers(10 ** (digits - 1) if digits > 1 else 0, 10**digits))
