"""Simulated trials through the real detector, scored against the simulator's truth."""

from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from lineside.line.detection import DetectionPoint
from lineside.messages.arrays import Bools, Floats, Ints
from lineside.messages.occupancy import EdgeArrays
from lineside.occupancy.detector import Detector, as_arrays
from lineside.occupancy.network import Classifier
from lineside.occupancy.records import CLEAR, EVENT, Event, Records
from lineside.synthetic.section_trials import NO_FLEET, PAPER_POINT, Site, run_trials, trial_line


class TrialBench:
    """A line of `size` sections, each of which starts clear and hosts one trial."""

    def __init__(
        self,
        point: DetectionPoint = PAPER_POINT,
        classifier: Classifier | None = None,
        fleet_m: Floats = NO_FLEET,
        size: int = 32,
    ) -> None:
        self.size, self.site, self._fleet_m = size, Site.of(point), fleet_m
        self.line = trial_line(point, size)
        self.detector = Detector(self.line, start_clear=True, classifier=classifier)
        self.sensor_ids = [s.id for each in self.line.points.values() for s in each.sensors]
        self._channels = np.array([self.detector.layout.channel_of[id] for id in self.sensor_ids])
        self._end = as_arrays([self.detector.end()])

    def run(self, rng: Generator, trials: NDArray[Any]) -> Records:
        """Simulate `trials`, filling in their truth, and give the detector's events."""
        return self.replay(run_trials(rng, trials, self.site, self._fleet_m))

    def replay(self, edges: EdgeArrays) -> Records:
        self.detector.start(0.0)
        rows = edges._replace(channel=self._channels[edges.channel])
        batches = (batch for part in (rows, self._end) for batch in self.detector.feed_raw(part))
        return np.frombuffer(b"".join(batch.tobytes() for batch in batches), EVENT)


def false_clears(trials: NDArray[Any], events: Records) -> Bools:
    """For each trial, whether its section was clear at any time with the vehicle inside."""
    sections, times_s, states = _section_changes(len(trials), events)
    until_s = np.append(np.where(sections[1:] == sections[:-1], times_s[1:], np.inf), np.inf)
    clear = states == CLEAR
    sections, from_s, until_s = sections[clear], times_s[clear], until_s[clear]
    inside_s = trials["inside_s"][sections]
    enters_s, leaves_s = inside_s[:, 0::2], inside_s[:, 1::2]
    wrong = np.maximum(from_s[:, None], enters_s) < np.minimum(until_s[:, None], leaves_s)
    return np.bincount(sections[wrong.any(axis=1)], minlength=len(trials)) > 0


def final_states(trials: NDArray[Any], events: Records) -> Ints:
    sections, _, states = _section_changes(len(trials), events)
    return np.compress(np.append(sections[1:] != sections[:-1], True), states)


def _section_changes(count: int, events: Records) -> tuple[Ints, Floats, Ints]:
    """By section and then by time, each beginning with its clear start."""
    wanted = events["kind"] == Event.SECTION
    sections = np.concatenate([np.arange(count), events["section"][wanted]])
    times_s = np.concatenate([np.full(count, -np.inf), events["time_s"][wanted]])
    states = np.concatenate([np.full(count, CLEAR), events["state"][wanted]])
    order = np.argsort(sections, kind="stable")
    return sections[order], times_s[order], states[order]
