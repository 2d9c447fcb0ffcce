"""Raw edges from wayside sensors: a shape moves past, and a sensor adds its own imperfections."""

import math
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.random import Generator

from lineside.messages.arrays import Floats

WHEEL_REACH_M = 0.1
_MOST_BOUNCES = 2


class Profile(NamedTuple):
    """What a sensor reads along a body: `values[i]` before `edges_m[i]` behind the body's datum."""

    edges_m: Floats
    values: Floats  # one more than there are edges


class Motion(NamedTuple):
    """Knots of the datum's way, with steady acceleration and no turning between them."""

    time_s: Floats
    place_m: Floats
    speed_mps: Floats  # never negative


class Signal(NamedTuple):
    """One sensor's changes."""

    time_s: Floats
    value: Floats


@register_jitable
def between(rng: Generator, low: float, high: float) -> float:
    return low + (high - low) * rng.random()


@register_jitable
def one_of(rng: Generator, count: int) -> int:
    return int(count * rng.random())


@register_jitable
def pulses(middles_m: Floats, half_width_m: float) -> Profile:
    """On within `half_width_m` of each middle. The pulses must not overlap."""
    edges_m, values = np.empty(2 * len(middles_m)), np.zeros(2 * len(middles_m) + 1)
    for index in range(len(middles_m)):
        edges_m[2 * index] = middles_m[index] - half_width_m
        edges_m[2 * index + 1] = middles_m[index] + half_width_m
        values[2 * index + 1] = 1.0
    return Profile(edges_m, values)


@register_jitable
def half_chord_m(wheel_radius_m: float, beam_height_m: float) -> float:
    """Half the width of a wheel where a beam above the rail meets it."""
    return math.sqrt(beam_height_m * (2 * wheel_radius_m - beam_height_m))


@register_jitable
def sweep(profile: Profile, motion: Motion, sensor_m: float) -> Signal:
    """The changes that a perfect sensor at `sensor_m` sees during `motion`."""
    edges_m = profile.edges_m
    passed = _passed(edges_m, motion.place_m[0] - sensor_m, 0)
    count, reached = 0, passed
    for knot in range(1, len(motion.time_s)):
        before, reached = reached, _passed(edges_m, motion.place_m[knot] - sensor_m, reached)
        count += abs(reached - before)
    signal, count = Signal(np.empty(count), np.empty(count)), 0
    for knot in range(1, len(motion.time_s)):
        reached = _passed(edges_m, motion.place_m[knot] - sensor_m, passed)
        from_s, from_m = motion.time_s[knot - 1], motion.place_m[knot - 1]
        leg = motion.place_m[knot] - from_m, motion.speed_mps[knot - 1], motion.speed_mps[knot]
        while passed != reached:
            edge = passed if passed < reached else passed - 1
            passed += 1 if passed < reached else -1
            signal.time_s[count] = from_s + _travel_s(edges_m[edge] + sensor_m - from_m, *leg)
            signal.value[count] = profile.values[passed]
            count += 1
    return signal


@register_jitable
def _passed(edges_m: Floats, depth_m: float, guess: int) -> int:
    while guess < len(edges_m) and edges_m[guess] <= depth_m:
        guess += 1
    while guess > 0 and edges_m[guess - 1] > depth_m:
        guess -= 1
    return guess


@register_jitable
def _travel_s(way_m: float, whole_m: float, from_mps: float, to_mps: float) -> float:
    speed_mps = math.sqrt(max(from_mps**2 + (to_mps**2 - from_mps**2) * way_m / whole_m, 1e-18))
    return 2 * abs(way_m) / (from_mps + speed_mps)


@register_jitable
def switched(
    rng: Generator, signal: Signal, jitter_s: float, bounce_s: float, bounce_chance: float
) -> Signal:
    """Through a real switch: each edge up to `jitter_s` late, some chattering for `bounce_s`."""
    edges = len(signal.time_s)
    room = edges * (1 + 2 * _MOST_BOUNCES)
    times_s, values, count = np.empty(room), np.empty(room), 0
    for edge in range(edges):
        next_s = signal.time_s[edge + 1] if edge + 1 < edges else math.inf
        spare_s = (next_s - signal.time_s[edge]) / 2
        time_s = signal.time_s[edge] + min(jitter_s, spare_s) * rng.random()
        flips = 2 + 2 * one_of(rng, _MOST_BOUNCES) if rng.random() < bounce_chance else 0
        for flip in range(flips + 1):
            times_s[count], values[count] = time_s, (signal.value[edge] + flip) % 2
            count += 1
            if flip < flips:
                time_s += min(bounce_s, spare_s) / flips * rng.random()
    return Signal(times_s[:count], values[:count])


@register_jitable
def sampled(signal: Signal, period_s: float, phase_s: float) -> Signal:
    """Through a ranger, which looks once in each period and misses whatever lies between."""
    times_s, values, count = np.empty(len(signal.time_s)), np.empty(len(signal.time_s)), 0
    for edge in range(len(signal.time_s)):
        time_s = math.ceil((signal.time_s[edge] - phase_s) / period_s) * period_s + phase_s
        if count and times_s[count - 1] == time_s:
            count -= 1
        if _differ(signal.value[edge], values[count - 1] if count else math.nan):
            times_s[count], values[count] = time_s, signal.value[edge]
            count += 1
    return Signal(times_s[:count], values[:count])


@register_jitable
def forced(signal: Signal, idle: float, level: float, from_s: float, to_s: float) -> Signal:
    """Held at `level` for a time: a dead or stuck sensor, snow on a beam, or a spike."""
    edges = len(signal.time_s)
    times_s, values, count = np.empty(edges + 2), np.empty(edges + 2), 0
    edge, true = 0, idle
    while edge < edges and signal.time_s[edge] < from_s:
        true = signal.value[edge]
        times_s[count], values[count] = signal.time_s[edge], true
        edge, count = edge + 1, count + 1
    if _differ(true, level):
        times_s[count], values[count] = from_s, level
        count += 1
    while edge < edges and signal.time_s[edge] <= to_s:
        edge, true = edge + 1, signal.value[edge]
    if to_s < math.inf and _differ(true, level):
        times_s[count], values[count] = to_s, true
        count += 1
    for later in range(edge, edges):
        times_s[count], values[count] = signal.time_s[later], signal.value[later]
        count += 1
    return Signal(times_s[:count], values[:count])


@register_jitable
def thinned(rng: Generator, signal: Signal, loss_chance: float) -> Signal:
    """With rows lost on the way to the log."""
    times_s, values, count = np.empty(len(signal.time_s)), np.empty(len(signal.time_s)), 0
    for edge in range(len(signal.time_s)):
        if rng.random() >= loss_chance:
            times_s[count], values[count] = signal.time_s[edge], signal.value[edge]
            count += 1
    return Signal(times_s[:count], values[:count])


@register_jitable
def _differ(one: float, other: float) -> bool:
    return one != other and not (math.isnan(one) and math.isnan(other))
