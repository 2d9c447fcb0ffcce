"""Training the passage classifier on a site's own logs, and repeating the paper's experiment."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.random import Generator

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.files.table import read_table
from lineside.line.detection import Detection
from lineside.messages.occupancy import OBJECTS, Passage
from lineside.occupancy.detector import Detector
from lineside.occupancy.network import UNKNOWN, Classifier
from lineside.occupancy.records import FEATURES
from lineside.synthetic.section_trials import NO_FLEET
from lineside.training.chaos_experiment import Experiment, run_experiment
from lineside.training.chaotic import Rule
from lineside.training.passages import (
    Samples,
    fit_classifier,
    name_samples,
    read_fleet,
    simulate_training_set,
)
from lineside.workflows.occupancy import files_among, read_detection, replay
from lineside.workflows.occupancy_log import TIME_COLUMNS, SensorLog

PAPER_RULE = Rule()
_STOPWATCH_S = 3.0  # how far outside its passage a label's time may lie
_SIMULATED = 3000
_FEWEST_LABELS = 10


@dataclass(frozen=True)
class TrainingResult:
    """Of a fifth of the labels, how many a model that never saw them named rightly."""

    type: ClassVar[str] = "training"
    labels: int
    held_out: int
    right: int
    right_by_shipped: int


def train_occupancy(
    logs: Sequence[tuple[str | Path, str | Path]],
    line: str | Path | Detection,
    output: str | Path,
    *,
    rule: Rule = PAPER_RULE,
    threshold: float = 0.5,
    seed: int = 0,
) -> TrainingResult:
    """Fit a classifier to pairs of a log and its labels (`time_s,point,object`), and save it."""
    check_output(Path(output), files_among(line, *(path for pair in logs for path in pair)))
    detection, rng = read_detection(line), np.random.default_rng(seed)
    site = Samples.join(_labelled(detection, Path(log), Path(labels)) for log, labels in logs)
    count = len(site.objects)
    if count < _FEWEST_LABELS:
        raise InputError(f"{count} labels are too few; give at least {_FEWEST_LABELS}", logs[0][1])
    simulated = simulate_training_set(rng, _SIMULATED)
    held = rng.permutation(count) < count // 5
    trial = _fit(rng, site.pick(~held), simulated, rule, threshold)
    right, right_by_shipped = (
        int(np.sum(name_samples(classifier, site.pick(held)) == site.objects[held]))
        for classifier in (trial, Classifier.load())
    )
    _fit(rng, site, simulated, rule, threshold).save(Path(output))
    return TrainingResult(count, int(held.sum()), right, right_by_shipped)


def chaos_experiment(
    report: str | Path | None = None,
    *,
    rule: Rule = PAPER_RULE,
    seeds: int = 20,
    epochs: int = 2000,
    axles: str | Path | None = None,
) -> Experiment:
    """The paper's comparison on simulated passages, with a page of curves for `report`."""
    if report:
        check_output(Path(report), files_among(axles))
    result = run_experiment(rule, seeds, epochs, read_fleet(Path(axles)) if axles else NO_FLEET)
    if report:
        from lineside.report.chaos_experiment import write_experiment_report

        write_experiment_report(Path(report), seeds, result.outcomes, result.curves)
    return result


def _fit(
    rng: Generator, site: Samples, simulated: Samples, rule: Rule, threshold: float
) -> Classifier:
    """The site's passages outweigh the simulated, which stand in for whatever it has not seen."""
    copies = max(2 * len(simulated.objects) // len(site.objects), 1)
    classifier = fit_classifier(rng, Samples.join([simulated, *[site] * copies]), rule, threshold)
    if not np.isfinite(classifier.output_weights).all():
        raise InputError("training diverged; lower the rate or the amplitude")
    return classifier


def _labelled(line: Detection, log_path: Path, labels_path: Path) -> Samples:
    columns = {**TIME_COLUMNS, "point": (), "object": ("label",)}
    labels = read_table(labels_path, columns, [tuple(TIME_COLUMNS), "point", "object"])
    if not len(labels):
        raise InputError("has no labels", labels_path)
    detector = Detector(line)
    log = SensorLog(log_path, detector)
    passages = [e for _, events in replay(detector, log) for e in events if isinstance(e, Passage)]
    points = np.array([passage.point for passage in passages], str)
    starts_s, ends_s = np.array([(p.start_s, p.end_s) for p in passages]).reshape(-1, 2).T
    features, objects = [], []
    rows = zip(log.times_s(labels), labels.texts("point"), labels.texts("object"), strict=True)
    for index, (time_s, point, name) in enumerate(rows):
        if name.lower() not in OBJECTS[:UNKNOWN]:
            raise labels.error(index, f"{name!r} is none of {', '.join(OBJECTS[:UNKNOWN])}")
        off_s = np.where(points == point, np.maximum(starts_s - time_s, time_s - ends_s), np.inf)
        if off_s.min(initial=np.inf) > _STOPWATCH_S:
            raise labels.error(index, f"{log_path} has no passage at {point!r} at that time")
        features.append(passages[off_s.argmin()].features)
        objects.append(OBJECTS.index(name.lower()))
    return Samples(np.array(features).reshape(-1, FEATURES), np.array(objects))
