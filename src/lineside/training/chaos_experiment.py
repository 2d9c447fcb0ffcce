"""The occupancy paper's experiment: does chaotic self-feedback beat plain back-propagation?"""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lineside.files.errors import InputError
from lineside.messages.arrays import Floats
from lineside.occupancy.network import TRAIN
from lineside.occupancy.records import FEATURES
from lineside.synthetic.section_trials import NO_FLEET
from lineside.training.chaotic import Rule, Weights, train
from lineside.training.passages import simulate_passages

TRAINING, TESTING = 800, 200
BOOSTING = "gradient boosting"


@dataclass(frozen=True)
class Outcome:
    """One method over all seeds."""

    type: ClassVar[str] = "method"
    method: str
    test_mse: float
    test_mse_sd: float
    correct: float  # of 200, on average
    fewest_correct: int
    perfect_seeds: int
    training_mse: float


@dataclass(frozen=True)
class Experiment:
    seeds: int
    outcomes: list[Outcome]
    curves: dict[str, Floats]  # each network's training RMSE, by seed and epoch


def rules_beside(chaotic: Rule) -> dict[str, Rule]:
    """The paper changes gain and feedback at once; the middle two tell the effects apart."""
    rate, gain = chaotic.rate, chaotic.gain
    return {
        "plain BP": Rule.plain(rate),
        f"BP, λ {gain:g}": Rule.plain(rate, gain),
        f"BP, λ {gain:g}, momentum {chaotic.feedback:.2f}": Rule.plain(
            rate, gain, chaotic.feedback
        ),
        "chaotic": chaotic,
    }


def run_experiment(
    chaotic: Rule, seeds: int, epochs: int, fleet_m: Floats = NO_FLEET
) -> Experiment:
    """Each seed draws 1,000 simulated passages, and starting weights that all networks share."""
    try:
        from sklearn.ensemble import GradientBoostingClassifier
    except ImportError as error:
        raise InputError(
            "this needs scikit-learn: pip install '.[train]' in lineside's checkout"
        ) from error
    rules = rules_beside(chaotic)
    curves: dict[str, list[Floats]] = {name: [] for name in rules}
    outputs: dict[str, list[Floats]] = {name: [] for name in [*rules, BOOSTING]}
    truths = []
    for seed in range(seeds):
        rng = np.random.default_rng(seed)
        samples = simulate_passages(
            rng, 2 * (TRAINING + TESTING), fleet_m=fleet_m, dead_pair_share=0.15
        )
        samples = samples.pick(slice(TRAINING + TESTING))
        inputs, targets = samples.inputs, (samples.objects == TRAIN).astype(float)
        known = inputs[:TRAINING], targets[:TRAINING]
        start = Weights.random(rng, FEATURES)
        for name, rule in rules.items():
            weights, squared = train(start, *known, rule, epochs)
            curves[name].append(np.sqrt(squared))
            outputs[name].append(weights.respond(inputs, rule.gain))
        trees = GradientBoostingClassifier(random_state=seed).fit(*known)
        outputs[BOOSTING].append(trees.predict_proba(inputs)[:, 1])
        truths.append(targets)
    outcomes = [_outcome(name, np.array(each), np.array(truths)) for name, each in outputs.items()]
    return Experiment(seeds, outcomes, {name: np.array(each) for name, each in curves.items()})


def _outcome(method: str, outputs: Floats, targets: Floats) -> Outcome:
    squared = (outputs - targets) ** 2
    test_mse = squared[:, TRAINING:].mean(axis=1)
    correct = ((outputs > 0.5) == targets)[:, TRAINING:].sum(axis=1)
    return Outcome(
        method,
        float(test_mse.mean()),
        float(test_mse.std()),
        float(correct.mean()),
        int(correct.min()),
        int((correct == TESTING).sum()),
        float(squared[:, :TRAINING].mean()),
    )
