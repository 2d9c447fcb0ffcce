"""Simulated rides, as the positioning code and `locate` take them."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lineside.messages.sighting import Sighting, VideoMotion
from lineside.positioning.addresses import addresses
from lineside.positioning.review import judged_sightings
from lineside.positioning.ride import Evidence, solve
from lineside.synthetic.train_sensors import Journey


class Outcome(NamedTuple):
    solution: object
    error_m: np.ndarray
    half_m: np.ndarray
    held: np.ndarray

    @property
    def accepted(self):
        return [j.sighting.chainage for j in judged_sightings(self.solution) if j.accepted]


def located(truth, **evidence):
    """The ride against its truth, ten times a second."""
    solution = solve(Evidence(**evidence), 0.0, truth.time_s[-1])
    found = addresses(solution, truth.time_s)
    held = (found.low_m <= truth.offset_m) & (truth.offset_m <= found.high_m)
    error_m = np.abs(found.chainage_m - truth.offset_m)
    return Outcome(solution, error_m, (found.high_m - found.low_m) / 2, held)


def steady(speed_mps, duration_s, start_m=10_000.0):
    time_s = np.arange(0, duration_s, 0.1)
    return Journey(time_s, start_m + speed_mps * time_s, np.full_like(time_s, abs(speed_mps)))


def slow_film(duration_s):
    """One frame a second of a moving train, too few to measure speed."""
    time_s = np.arange(float(duration_s))
    unknown = np.full_like(time_s, np.nan)
    return VideoMotion(time_s, unknown, unknown, time_s < 0, time_s >= 0)


def boards(*passings):
    """Sightings from (time, text); whole numbers are bare."""
    return [Sighting(t, 0.1, text, 0.95, bare_number=text.isdigit()) for t, text in passings]


def during(log, keep):
    """A log or a motion with only some of its samples."""
    arrays = {name: getattr(log, name) for name in log.__slots__}
    return replace(log, **{n: v[keep] for n, v in arrays.items() if isinstance(v, np.ndarray)})
