"""Labelled passages, from the sensor simulator, and the classifier that is fitted to them."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numba
import numpy as np
from numpy.random import Generator

from lineside.files.errors import InputError
from lineside.files.table import read_table
from lineside.line.detection import DetectionPoint
from lineside.messages.arrays import Bools, Floats, Ints
from lineside.messages.occupancy import OBJECTS, EdgeArrays
from lineside.occupancy.network import (
    TRAIN,
    TROLLEY,
    UNKNOWN,
    Classifier,
    name_passage,
    network_inputs,
)
from lineside.occupancy.physics import SHORTEST_WHEELBASE_M
from lineside.occupancy.records import FEATURES, Event
from lineside.synthetic.rolling_stock import Movement, Stock
from lineside.synthetic.section_trials import NO_FLEET, PAPER_POINT, PAUSE_S, Fault, plan_trials
from lineside.synthetic.walkers import Walker, walk
from lineside.training import chaotic
from lineside.training.occupancy_trials import TrialBench

_PAPER_UPDATES = 800 * 2000
_FEWEST_EPOCHS = 100

_name_passage: Any = numba.njit(name_passage)  # Numba's stubs mistake the call for a decorator


class Samples(NamedTuple):
    features: Floats
    objects: Ints  # indices into OBJECTS

    @classmethod
    def join(cls, parts: Iterable["Samples"]) -> "Samples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def pick(self, which: Ints | Bools | slice) -> "Samples":
        return Samples(self.features[which], self.objects[which])

    @property
    def inputs(self) -> Floats:
        return np.array([network_inputs(row) for row in self.features]).reshape(-1, FEATURES)


def read_fleet(path: Path, wanted: Callable[[str], bool] = bool) -> Floats:
    """Axle positions from a table of `train,position_m`: a row for each train, padded with NaN."""
    table = read_table(path, {"train": (), "position_m": ()}, ["train", "position_m"])
    names, places_m = table.texts("train").to_numpy(), table.numbers("position_m")
    trains = [np.sort(places_m[names == name]) for name in np.unique(names) if wanted(name)]
    for axles_m in trains:
        if len(axles_m) < 2 or not np.all(np.diff(axles_m) >= SHORTEST_WHEELBASE_M):
            cause = f"each train needs two axles or more, at least {SHORTEST_WHEELBASE_M} m apart"
            raise InputError(cause, path)
    fleet_m = np.full((len(trains), max(map(len, trains), default=0)), np.nan)
    for row, axles_m in zip(fleet_m, trains, strict=True):
        row[: len(axles_m)] = axles_m - axles_m[0]
    return fleet_m


def with_only(*kinds: str) -> DetectionPoint:
    """The paper's point without its other kinds of sensor."""
    return DetectionPoint(sensors=tuple(s for s in PAPER_POINT.sensors if s.kind in kinds))


def simulate_passages(
    rng: Generator,
    runs: int,
    point: DetectionPoint = PAPER_POINT,
    fleet_m: Floats = NO_FLEET,
    dead_pair_share: float = 0.0,
) -> Samples:
    """What the detector measures of about `runs` passages: vehicles, and half as many walkers."""
    bench = TrialBench(point, Classifier.blank(), fleet_m)
    parts = []
    for _ in range(max(runs // (3 * bench.size), 1)):
        trials = plan_trials(rng, bench.size)
        trials["movement"][trials["movement"] >= Movement.BACK_OUT] = Movement.THROUGH
        trials["fault"][rng.random(bench.size) < dead_pair_share] = Fault.DEAD_PAIRS
        passages = (events := bench.run(rng, trials))[events["kind"] == Event.PASSAGE]
        trolley = trials["stock"][passages["point"] // 2] == Stock.TROLLEY
        parts.append(Samples(passages["features"], np.where(trolley, TROLLEY, TRAIN)))
        parts += [_walks(rng, bench, walker) for walker in ("person", "animal")]
    samples = Samples.join(parts)
    return samples.pick(rng.permutation(len(samples.objects)))


def _walks(rng: Generator, bench: TrialBench, walker: Walker) -> Samples:
    walks = [walk(rng, walker, bench.site, PAUSE_S * n) for n in range(bench.size // 2)]
    events = bench.replay(EdgeArrays(*map(np.concatenate, zip(*walks, strict=True))))
    features = events["features"][events["kind"] == Event.PASSAGE]
    return Samples(features, np.full(len(features), OBJECTS.index(walker)))


def simulate_training_set(rng: Generator, runs: int, fleet_m: Floats = NO_FLEET) -> Samples:
    """Passages at the paper's point, some with the pair dead, and at points with fewer sensors."""
    fewer = [("wheel",), ("wheel", "range"), ("wheel", "beam"), ("beam", "range"), ("beam",)]
    parts = [simulate_passages(rng, runs // 2, PAPER_POINT, fleet_m, dead_pair_share=0.15)]
    parts += [simulate_passages(rng, runs // 10, with_only(*kinds), fleet_m) for kinds in fewer]
    return Samples.join(parts)


def fit_classifier(
    rng: Generator,
    samples: Samples,
    rule: chaotic.Rule,
    threshold: float = 0.5,
) -> Classifier:
    """One network for each kind of object. Each gets at least the paper's number of updates."""
    samples = samples.pick(rng.permutation(len(samples.objects)))
    inputs = samples.inputs
    epochs = max(_PAPER_UPDATES // len(inputs), _FEWEST_EPOCHS)
    networks = [
        chaotic.train(
            chaotic.Weights.random(rng, FEATURES), inputs, samples.objects == kind, rule, epochs
        )[0]
        for kind in range(UNKNOWN)
    ]
    hidden, output = map(np.array, zip(*networks, strict=True))
    return Classifier(hidden, output, rule.gain, threshold)


def name_samples(classifier: Classifier, samples: Samples) -> Ints:
    """The classifier's answer for each sample, by the kernel's own code."""
    weights = classifier.hidden_weights, classifier.output_weights
    named = (
        _name_passage(row, *weights, classifier.gain, classifier.threshold)[0]
        for row in samples.features
    )
    return np.fromiter(named, int)
