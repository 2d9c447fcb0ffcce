"""Back-propagation with chaotic self-feedback, one sample at a time, as the paper has it.

With error e = y - ŷ, hidden outputs o = f(Σwx) and f(x) = 1 / (1 + exp(-λx)):

    Δv = η e o + h(Δv)        Δw = η e v λ o (1 - o) x + h(Δw)
    h(x) = √e (Q / R) x exp(-x² / R²)
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numba
import numpy as np
from numpy.random import Generator

from lineside.messages.arrays import Floats

HIDDEN_UNITS = 50
_LANES = 8  # units are padded to a multiple of this, so that every loop is whole vectors

_compiled = numba.njit(cache=True, fastmath=True, error_model="numpy")
_inlined = numba.njit(inline="always", fastmath=True, error_model="numpy")


class Weights(NamedTuple):
    """By [input, hidden unit] and by hidden unit. The last row and element are biases."""

    hidden: Floats
    output: Floats

    @classmethod
    def random(cls, rng: Generator, inputs: int, units: int = HIDDEN_UNITS) -> "Weights":
        return cls(rng.uniform(-1, 1, (inputs + 1, units)), rng.uniform(-1, 1, units + 1))

    def respond(self, inputs: Floats, gain: float) -> Floats:
        """The linear output for each row of `inputs`."""
        drive = inputs @ self.hidden[:-1] + self.hidden[-1]
        active = 0.5 + np.tanh(gain * drive / 2) / 2
        response: Floats = active @ self.output[:-1] + self.output[-1]
        return response


@dataclass(frozen=True)
class Rule:
    """How weights are updated. The defaults are the paper's."""

    rate: float = 0.01  # η
    gain: float = 2.0  # λ
    radius: float = 1.0  # R; infinite makes the feedback plain momentum
    feedback: float = math.sqrt(math.e) * 0.2  # the slope of h at 0

    @classmethod
    def chaotic(
        cls, rate: float = 0.01, gain: float = 2.0, radius: float = 1.0, amplitude: float = 0.2
    ) -> "Rule":
        return cls(rate, gain, radius, math.sqrt(math.e) * amplitude / radius)

    @classmethod
    def plain(cls, rate: float = 0.01, gain: float = 1.0, momentum: float = 0.0) -> "Rule":
        return cls(rate, gain, math.inf, momentum)


def train(
    start: Weights, inputs: Floats, targets: Floats, rule: Rule, epochs: int
) -> tuple[Weights, Floats]:
    """The weights after `epochs` passes in the given order, and each pass's mean squared error."""
    units = start.hidden.shape[1]
    padding = -(units + 1) % _LANES
    # The output's bias is the weight of one more unit, which always gives 1.
    hidden = np.pad(start.hidden, ((0, 0), (0, 1 + padding))).astype(np.float32)
    output = np.pad(start.output, (0, padding)).astype(np.float32)
    rows = np.column_stack([inputs, np.ones(len(inputs))]).astype(np.float32, order="C")
    constants = np.array([rule.rate, rule.gain, rule.feedback, rule.radius**-2], np.float32)
    errors = _descend(hidden, output, units, rows, targets.astype(np.float32), constants, epochs)
    return Weights(hidden[:, :units].astype(float), output[: units + 1].astype(float)), errors


@_inlined
def _decay(x: np.float32) -> np.float32:
    """exp(-x) for x ≥ 0, within 1e-5. A call to libm would keep the loops from vectorising."""
    small = min(x, np.float32(20)) * np.float32(1 / 32)
    one = np.float32(1)
    series = one - small * (
        one
        - small * (np.float32(1 / 2) - small * (np.float32(1 / 6) - small * np.float32(1 / 24.6)))
    )
    for _ in range(5):
        series *= series
    return series


@_inlined
def _step(push: np.float32, last: np.float32, slope: np.float32, width: np.float32) -> np.float32:
    step = push + slope * last * _decay(last * last * width)
    return step if abs(step) > np.float32(1e-15) else np.float32(0)  # denormals are slow


@_compiled
def _descend(
    hidden: Floats,
    output: Floats,
    units: int,
    rows: Floats,
    targets: Floats,
    constants: Floats,
    epochs: int,
) -> Floats:
    rate, gain, slope, width = constants
    one, lanes = np.float32(1), len(output)
    hidden_steps, output_steps = np.zeros_like(hidden), np.zeros_like(output)
    active, blame = np.zeros_like(output), np.zeros_like(output)
    errors = np.zeros(epochs)
    for epoch in range(epochs):
        for sample in range(len(rows)):
            for unit in range(lanes):
                active[unit] = 0
            for index in range(rows.shape[1]):
                value = gain * rows[sample, index]
                for unit in range(lanes):
                    active[unit] += hidden[index, unit] * value
            for unit in range(lanes):
                tail = _decay(abs(active[unit]))
                active[unit] = (one if active[unit] >= 0 else tail) / (one + tail)
            active[units] = 1
            active[units + 1 :] = 0
            error = targets[sample]
            for unit in range(lanes):
                error -= active[unit] * output[unit]
            errors[epoch] += error * error / len(rows)
            for unit in range(lanes):
                push = rate * error * active[unit]
                blame[unit] = push * output[unit] * gain * (one - active[unit])
                output_steps[unit] = _step(push, output_steps[unit], slope, width)
                output[unit] += output_steps[unit]
            for index in range(rows.shape[1]):
                value = rows[sample, index]
                for unit in range(lanes):
                    step = _step(blame[unit] * value, hidden_steps[index, unit], slope, width)
                    hidden_steps[index, unit] = step
                    hidden[index, unit] += step
    return errors
