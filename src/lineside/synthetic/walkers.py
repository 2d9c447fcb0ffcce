"""People and animals at a detection point: legs through the beams, a body over the ranger."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator

from lineside.messages.arrays import Floats
from lineside.messages.occupancy import EdgeArrays
from lineside.synthetic.section_trials import BEAM, RANGE, Site, as_sensed
from lineside.synthetic.wayside import Motion, Profile, sweep

Walker = Literal["person", "animal"]

_STANCE = 0.6  # the share of a stride for which a foot is on the ground
_STEP_OVER_CHANCE = 0.1
_WAY_M = 5.0  # walked on each side of the point


class _Gait(NamedTuple):
    speed_mps: float
    stride_m: float
    legs: list[tuple[float, float]]  # each one's hip behind the datum, and phase in the stride
    shin_m: float
    body_m: float
    belly_m: float


def walk(rng: Generator, walker: Walker, site: Site, start_s: float = 1.0) -> EdgeArrays:
    """The edges of one walk along the track or across it. Channels count the site's sensors."""
    gait = _person(rng) if walker == "person" else _animal(rng)
    motion = Motion(
        start_s + np.array([0, 2 * _WAY_M / gait.speed_mps]),
        np.array([-_WAY_M, _WAY_M]),
        np.full(2, gait.speed_mps),
    )
    along, heading = rng.random() < 0.6, rng.choice([-1, 1])
    offset_m = rng.uniform(-0.7, 0.7)  # from the ranger, square to the way
    rows = []
    for sensor, (kind, at_m) in enumerate(zip(site.kinds, site.at_m, strict=True)):
        ahead_m, aside_m = (heading * at_m, offset_m) if along else (0.0, offset_m - at_m)
        if kind == RANGE and abs(aside_m) < 0.3:
            heights_m = np.array([np.nan, round(gait.belly_m, 2), np.nan])
            profile = Profile(np.array([0, gait.body_m]), heights_m)
        elif kind == BEAM and along:
            profile = _union(_legs_through(rng, gait, ahead_m))
        elif kind == BEAM and abs(aside_m) < 0.35:
            starts_m = rng.uniform(-1, 1, rng.integers(1, len(gait.legs) + 1))
            profile = _union([(at, at + rng.uniform(0.3, 1) * gait.stride_m) for at in starts_m])
        else:
            continue
        signal = as_sensed(rng, kind, sweep(profile, motion, ahead_m), site.scale)
        rows += [(time_s, sensor, value) for time_s, value in zip(*signal, strict=True)]
    table = np.array(sorted(rows, key=lambda row: row[0])).reshape(-1, 3)
    return EdgeArrays(table[:, 0], table[:, 1].astype(int), table[:, 2])


def _person(rng: Generator) -> _Gait:
    speed_mps, phase = rng.uniform(0.6, 2.0), rng.random()
    legs = [(0.15, phase), (0.15, phase + 0.5)]
    stride_m = rng.uniform(1.0, 1.6)
    return _Gait(speed_mps, stride_m, legs, rng.uniform(0.1, 0.28), 0.3, rng.uniform(0.6, 0.95))


def _animal(rng: Generator) -> _Gait:
    """From a fox to a deer."""
    body_m, phase = rng.uniform(0.3, 1.1), rng.random()
    legs = [(0, phase), (0, phase + 0.5), (body_m, phase + 0.25), (body_m, phase + 0.75)]
    speed_mps, stride_m = 0.5 * 16 ** rng.random(), body_m * rng.uniform(1.0, 1.6)
    return _Gait(speed_mps, stride_m, legs, 0.06 * body_m, body_m, body_m * rng.uniform(0.4, 0.7))


def _legs_through(rng: Generator, gait: _Gait, beam_m: float) -> list[tuple[float, float]]:
    """How far past a beam the body is as each leg enters it and leaves it."""

    def body_m(foot_m: float, hip_m: float, phase: float) -> float:
        strides = foot_m / gait.stride_m - phase
        swung = strides - math.floor(strides)
        return gait.stride_m * (strides + phase + _STANCE / 2 - _STANCE * swung) + hip_m - beam_m

    return [
        (body_m(beam_m - gait.shin_m / 2, *leg), body_m(beam_m + gait.shin_m / 2, *leg))
        for leg in gait.legs
        if rng.random() > _STEP_OVER_CHANCE
    ]


def _union(spans_m: list[tuple[float, float]]) -> Profile:
    edges_m: list[float] = []
    for start_m, end_m in sorted(spans_m):
        if edges_m and start_m <= edges_m[-1]:
            edges_m[-1] = max(edges_m[-1], end_m)
        else:
            edges_m += [start_m, end_m]
    values: Floats = np.arange(len(edges_m) + 1.0) % 2
    return Profile(np.array(edges_m), values)
