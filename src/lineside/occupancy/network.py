"""The 6-50-1 networks that name a passage: one for each kind of object, each saying yes or no."""

import math
import zipfile
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import numpy as np
from numba.extending import register_jitable

from lineside.files.errors import InputError
from lineside.files.output import atomic_output
from lineside.messages.arrays import Floats
from lineside.messages.occupancy import OBJECTS
from lineside.occupancy.records import FEATURES

TRAIN, TROLLEY, PERSON, ANIMAL, UNKNOWN = range(len(OBJECTS))
SHIPPED = Path(str(files("lineside") / "models" / "passages.npz"))
_VERSION = 1
_SURELY_A_TRAIN_M2 = 50.0


@dataclass(frozen=True)
class Classifier:
    """Weights by [object, input, hidden unit] and [object, hidden unit]; each last is a bias."""

    hidden_weights: Floats
    output_weights: Floats
    gain: float = 2.0
    threshold: float = 0.5

    @classmethod
    def blank(cls) -> "Classifier":
        """One that calls everything unknown."""
        return cls(np.zeros((UNKNOWN, FEATURES + 1, 1)), np.zeros((UNKNOWN, 2)))

    def save(self, path: Path) -> None:
        with atomic_output(path) as scratch, scratch.open("wb") as file:
            np.savez(file, version=_VERSION, **vars(self))

    @classmethod
    def load(cls, path: Path = SHIPPED) -> "Classifier":
        try:
            with np.load(path, allow_pickle=False) as stored:
                version = int(stored["version"])
                hidden, output = (
                    np.array(stored[name], float, order="C")
                    for name in ("hidden_weights", "output_weights")
                )
                gain, threshold = float(stored["gain"]), float(stored["threshold"])
        except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
            raise InputError("is not a model from `lineside occupancy train`", path) from error
        if version != _VERSION:
            raise InputError(f"has version {version}; this lineside reads {_VERSION}", path)
        # The kernel does not check its indices.
        units = output.shape[-1] - 1 if output.ndim == 2 else -1
        if hidden.shape != (UNKNOWN, FEATURES + 1, units) or len(output) != UNKNOWN:
            raise InputError("holds weights of the wrong shape", path)
        return cls(hidden, output, gain, threshold)


@register_jitable
def network_inputs(features: Floats) -> tuple[float, float, float, float, float, float]:
    """Features brought to about (-1, 1). Speed and area span decades, so they go in as logs."""
    return (
        (math.log1p(features[0]) - 2) / 2,
        math.tanh(features[1] / 2),
        features[2],
        2 * features[3] - 1,
        math.log1p(min(features[4], _SURELY_A_TRAIN_M2)) - 2,
        2 * features[5] - 1,
    )


@register_jitable
def name_passage(
    features: Floats, hidden: Floats, output: Floats, gain: float, threshold: float
) -> tuple[int, float]:
    """The object, and the train network's output. Anything but a train needs a lone yes."""
    inputs = network_inputs(features)
    train_score = _respond(inputs, hidden[TRAIN], output[TRAIN], gain)
    if train_score > threshold:
        return TRAIN, train_score
    named, ayes = UNKNOWN, 0
    for kind in range(TROLLEY, UNKNOWN):
        if _respond(inputs, hidden[kind], output[kind], gain) > threshold:
            named, ayes = kind, ayes + 1
    return (named if ayes == 1 else UNKNOWN), train_score


@register_jitable
def _respond(inputs: tuple[float, ...], hidden: Floats, output: Floats, gain: float) -> float:
    total = float(output[-1])
    for unit in range(hidden.shape[1]):
        drive = hidden[FEATURES, unit]
        for index in range(FEATURES):
            drive += hidden[index, unit] * inputs[index]
        total += output[unit] * (1 + math.tanh(gain * drive / 2)) / 2  # the sigmoid
    return total
