import math

import numpy as np
import pytest

from lineside.occupancy.network import Classifier, name_passage, network_inputs
from lineside.training.chaotic import Rule, Weights, train

RNG = np.random.default_rng(0)
START = Weights.random(RNG, 6)
INPUTS = RNG.uniform(-1, 1, (2, 6))


def flat(weights):
    return np.concatenate([weights.hidden.ravel(), weights.output])


def unflat(values):
    return Weights(values[:-51].reshape(7, 50), values[-51:])


def numerical_gradient(values, inputs, target):
    def cost(moved):
        return (target - unflat(moved).respond(inputs[None], 2.0)[0]) ** 2 / 2

    return (
        np.array([cost(values + d) - cost(values - d) for d in 1e-5 * np.eye(len(values))]) / 2e-5
    )


@pytest.mark.parametrize(("radius", "amplitude"), [(1, 0.2), (0.02, 0.01)])
def test_each_step_is_the_gradient_and_the_papers_feedback(radius, amplitude):
    expected, step = flat(START), 0
    for inputs, target in zip(INPUTS, (1, 0), strict=True):
        feedback = math.sqrt(math.e) * amplitude / radius * step * np.exp(-(step**2) / radius**2)
        step = -0.01 * numerical_gradient(expected, inputs, target) + feedback
        expected = expected + step
    rule = Rule.chaotic(radius=radius, amplitude=amplitude)
    trained, _ = train(START, INPUTS, np.array([1, 0]), rule, epochs=1)
    assert flat(trained) - flat(START) == pytest.approx(expected - flat(START), rel=0.01, abs=2e-5)


def test_the_defaults_are_the_papers():
    assert Rule() == Rule.chaotic(rate=0.01, gain=2, radius=1, amplitude=0.2)


def test_the_kernel_runs_the_network_that_was_trained():
    features = np.array([20, 0.1, -1, 1, 12, 1.0])
    stacked = Classifier(np.array([START.hidden] * 4), np.array([START.output] * 4))
    _, score = name_passage(features, stacked.hidden_weights, stacked.output_weights, 2.0, 0.5)
    assert score == pytest.approx(START.respond(np.array([network_inputs(features)]), 2.0)[0])
