"""The compiled loops of the Kalman filter and its backward smoother.

The state is the offset along the track, speed and acceleration in the speed sensor's own units,
the scale from those units to metres along the track, and the slowly changing error of GNSS.
Keeping speed in the sensor's units means that its readings say nothing about the scale, which
only places can tell. The scale's sign is the direction of travel.

Matrices are multiplied in plain loops: at 5 by 5 that is faster than BLAS, and compiles sooner.
"""

import math
from typing import NamedTuple

import numpy as np
from numba import njit

from lineside.messages.arrays import Floats
from lineside.positioning.events import Events, Kind

OFFSET, SPEED, ACCELERATION, SCALE, BIAS = range(5)
STATES = 5
# What the filter remembers besides its state.
TIME_S, POST_LOG_LIKELIHOOD, FIX_COST, FIX_TIME_S, FIX_MISS_M = range(5)
LYING, AGREED_S, DISPUTED_S, UNCHECKED_S = range(5, 9)
MEMORIES = 9
# What it notes of each event: the measurement's variance, infinite if it was refused, and the
# shift that it conceded to GNSS.
VARIANCE, CONCEDED_M = range(2)

LOST_M2 = 1e9  # the variance of an offset about which nothing is known
_MANOEUVRE_S = 30.0  # how long a driver holds one rate of braking or traction
_BIAS_S = 60.0  # multipath and satellite geometry change over about a minute
_STANDING_MPS = 0.02
_SPEED_GATE = 3.0  # standard deviations, past which a reading pulls no harder
_FIX_GATE = 4.0  # and past which a fix is refused
_FIX_STEP_M = 10.0  # beyond its noise, a receiver that leaps further has changed its story
_PATIENCE_S = (10.0, 120.0)  # refused fixes win once they outlast the fixes that agreed
# A refusal counts against a belief, but a long lie must not outweigh the posts seen meanwhile.
_FRESH_DISPUTE_S, _FRESH_COST_PER_S, _STALE_COST_PER_S, _CONCESSION_COST = 3.0, 3.0, 0.05, 5.0


class Tuning(NamedTuple):
    """How the vehicle and its sensors behave, as standard deviations and their growth."""

    acceleration_mps2: float = 0.5  # service braking and traction stay within twice this
    speed_walk_m2_per_s3: float = 0.01  # jolts and changes of notch
    scale: float = 1.0
    scale_sigma: float = 1e-5
    scale_walk_per_m: float = 0.0  # relative variance
    distance_walk_m2_per_m: float = 0.0
    creep_s: float = 0.0  # a wheel under effort creeps: variance a second for each (a * v) ** 2
    fix_bias_m: float = 3.0
    post_sigma_m: float = 0.0  # how far posts stand from their places, beyond what events state


@njit(cache=True, fastmath=True)
def _predict(
    mean: Floats, cov: Floats, dt: float, kind: int, tuning: Tuning, model: Floats, cross: Floats
) -> None:
    """Move the belief on by `dt`. `cross` is left as the covariance of new state with old."""
    speed, acceleration, scale = mean[SPEED], mean[ACCELERATION], mean[SCALE]
    travel = (speed + acceleration * dt / 2) * dt
    model[OFFSET, OFFSET] = 1.0
    model[OFFSET, SPEED] = scale * dt
    model[OFFSET, ACCELERATION] = scale * dt * dt / 2
    model[OFFSET, SCALE] = travel
    model[SPEED, SPEED] = 1.0
    model[SPEED, ACCELERATION] = dt
    model[ACCELERATION, ACCELERATION] = held = 1 / (1 + dt / _MANOEUVRE_S)
    model[SCALE, SCALE] = -1.0 if kind == Kind.TURN else 1.0
    model[BIAS, BIAS] = kept = 1 / (1 + dt / _BIAS_S)
    mean[OFFSET] += scale * travel
    mean[SPEED] += acceleration * dt
    for i in range(ACCELERATION, STATES):
        mean[i] *= model[i, i]
    for i in range(STATES):  # the model is upper triangular
        for j in range(STATES):
            total = 0.0
            for k in range(i, STATES):
                total += model[i, k] * cov[k, j]
            cross[i, j] = total
    for i in range(STATES):
        for j in range(i, STATES):
            total = 0.0
            for k in range(j, STATES):
                total += cross[i, k] * model[j, k]
            cov[i, j] = total

    per_unit = 1 / max(scale * scale, 0.1)
    manoeuvre = tuning.acceleration_mps2**2 * per_unit
    jerk, jolt = manoeuvre * (1 - held * held), tuning.speed_walk_m2_per_s3 * per_unit * dt
    travel_m, effort = abs(scale * travel), scale * acceleration * scale * speed
    cov[OFFSET, OFFSET] += (
        (scale * dt) ** 2 * (jerk * dt * dt / 20 + jolt / 3)
        + tuning.distance_walk_m2_per_m * travel_m
        + tuning.creep_s * effort * effort * dt
    )
    cov[OFFSET, SPEED] += scale * dt * (jerk * dt * dt / 8 + jolt / 2)
    cov[OFFSET, ACCELERATION] += scale * jerk * dt * dt / 6
    cov[SPEED, SPEED] += jerk * dt * dt / 3 + jolt
    cov[SPEED, ACCELERATION] += jerk * dt / 2
    # Braking ends, and traction begins, at once.
    cov[ACCELERATION, ACCELERATION] += 2 * manoeuvre if kind == Kind.STANDING else jerk
    cov[SCALE, SCALE] += tuning.scale_walk_per_m * scale * scale * travel_m
    cov[BIAS, BIAS] += tuning.fix_bias_m**2 * (1 - kept * kept)
    for i in range(STATES):
        for j in range(i):
            cov[i, j] = cov[j, i]


@njit(cache=True)
def _loosen(
    mean: Floats, cov: Floats, cross: Floats, kind: int, value: float, sigma: float
) -> None:
    """Apply an event that takes knowledge away."""
    if kind == Kind.SLACK:
        cov[OFFSET, OFFSET] += sigma * sigma
    elif kind == Kind.RESCALE:
        cov[SCALE, SCALE] += (sigma * mean[SCALE]) ** 2
    elif kind == Kind.ANCHOR:
        for i in range(STATES):
            cov[OFFSET, i] = cov[i, OFFSET] = cross[OFFSET, i] = 0.0
        mean[OFFSET], cov[OFFSET, OFFSET] = value, LOST_M2


@njit(cache=True, fastmath=True)
def _update(mean: Floats, cov: Floats, link: Floats, miss: float, spread: float) -> None:
    """Take in a measurement whose covariance with the state is `link`, and variance `spread`."""
    for i in range(STATES):
        gain = link[i] / spread
        mean[i] += gain * miss
        for j in range(i + 1):
            cov[i, j] = cov[j, i] = cov[i, j] - gain * link[j]


@njit(cache=True)
def _refuses_fix(memory: Floats, miss_m: float, spread_m2: float, sigma_m: float) -> bool:
    """Judge a fix. Those that leapt away stay refused until they leap again."""
    since_s = memory[TIME_S] - memory[FIX_TIME_S]
    leap_m = _FIX_STEP_M + _FIX_GATE * sigma_m
    outside = miss_m * miss_m > _FIX_GATE**2 * spread_m2
    leapt = abs(miss_m - memory[FIX_MISS_M]) > leap_m + since_s * since_s
    if leapt or since_s > _PATIENCE_S[0]:
        memory[LYING] = leapt and outside
    refused = outside or (memory[LYING] > 0 and abs(miss_m) > leap_m)
    counted_s = min(since_s, 2.0)
    if refused:
        fresh = memory[DISPUTED_S] < _FRESH_DISPUTE_S
        memory[FIX_COST] += counted_s * (_FRESH_COST_PER_S if fresh else _STALE_COST_PER_S)
        memory[DISPUTED_S] += counted_s
        memory[UNCHECKED_S] += counted_s
    else:
        memory[AGREED_S] += counted_s
        memory[LYING] = memory[DISPUTED_S] = memory[UNCHECKED_S] = 0.0
    memory[FIX_TIME_S], memory[FIX_MISS_M] = memory[TIME_S], miss_m if refused else 0.0
    return refused


@njit(cache=True)
def _concedes(memory: Floats) -> bool:
    """Whether refused fixes have gone on so long, with no post against them, that they win."""
    if memory[UNCHECKED_S] < min(max(memory[AGREED_S], _PATIENCE_S[0]), _PATIENCE_S[1]):
        return False
    memory[FIX_COST] += _CONCESSION_COST
    memory[LYING] = memory[AGREED_S] = memory[UNCHECKED_S] = memory[FIX_MISS_M] = 0.0
    return True


@njit(cache=True)
def run_filter(
    mean: Floats, cov: Floats, memory: Floats, stream: Events, tuning: Tuning, trace: Floats
) -> None:
    """Advance the belief through the events, in place.

    `trace` is empty, or takes for each event the covariance, the mean and the notes, row by row.
    """
    model, cross, link = np.zeros((STATES, STATES)), np.zeros((STATES, STATES)), np.zeros(STATES)
    for step in range(len(stream)):
        event = stream[step]
        kind, value, sigma = event["kind"], event["value"], event["sigma"]
        _predict(mean, cov, event["time_s"] - memory[TIME_S], kind, tuning, model, cross)
        if kind >= Kind.ANCHOR:
            _loosen(mean, cov, cross, kind, value, sigma)
        memory[TIME_S] = event["time_s"]

        variance, conceded_m, miss, spread = math.inf, 0.0, 0.0, 1.0
        is_speed = kind == Kind.SPEED or kind == Kind.STANDING
        for i in range(STATES):
            link[i] = cov[i, SPEED if is_speed else OFFSET]
        if is_speed:
            variance = sigma * sigma if kind == Kind.SPEED else _STANDING_MPS**2
            miss, spread = value - mean[SPEED], link[SPEED] + variance
            if miss * miss > _SPEED_GATE**2 * spread:
                spread = abs(miss) * math.sqrt(spread) / _SPEED_GATE
        elif kind == Kind.POST or kind == Kind.ANCHOR:
            speed_m2 = mean[SCALE] ** 2 * (mean[SPEED] ** 2 + cov[SPEED, SPEED])
            variance = sigma**2 + tuning.post_sigma_m**2 + speed_m2 * event["time_sigma_s"] ** 2
            miss, spread = value - mean[OFFSET], link[OFFSET] + variance
            memory[POST_LOG_LIKELIHOOD] -= (miss**2 / spread + math.log(2 * math.pi * spread)) / 2
            memory[UNCHECKED_S] = 0.0
            if kind == Kind.ANCHOR:
                memory[AGREED_S] = memory[LYING] = 0.0
        elif kind == Kind.FIX:
            for i in range(STATES):
                link[i] += cov[i, BIAS]
            variance = sigma * sigma
            miss, spread = value - mean[OFFSET] - mean[BIAS], link[OFFSET] + link[BIAS] + variance
            if _refuses_fix(memory, miss, spread, sigma) and spread < LOST_M2 / 2:
                if _concedes(memory):
                    conceded_m = miss
                    cov[OFFSET, OFFSET] += miss * miss
                    link[OFFSET] += miss * miss
                    spread += miss * miss
                else:
                    variance = math.inf
        if variance < math.inf:
            _update(mean, cov, link, miss, spread)

        if len(trace):
            for i in range(STATES):
                trace[step, STATES, i] = mean[i]
                for j in range(STATES):
                    trace[step, i, j] = cov[i, j]
            trace[step, STATES + 1, VARIANCE] = variance
            trace[step, STATES + 1, CONCEDED_M] = conceded_m


@njit(cache=True, fastmath=True)
def _solve(matrix: Floats, columns: Floats) -> None:
    """Replace `columns` by `inverse(matrix) @ columns`, spoiling the positive definite matrix."""
    for pivot in range(STATES):
        share = 1 / matrix[pivot, pivot]
        for j in range(STATES):
            matrix[pivot, j] *= share
            columns[pivot, j] *= share
        for i in range(STATES):
            if i != pivot:
                factor = matrix[i, pivot]
                for j in range(STATES):
                    matrix[i, j] -= factor * matrix[pivot, j]
                    columns[i, j] -= factor * columns[pivot, j]


@njit(cache=True, fastmath=True)
def run_smoother(stream: Events, tuning: Tuning, trace: Floats) -> None:
    """Turn the filter's trace into what is known in hindsight (Rauch, Tung and Striebel)."""
    square = (STATES, STATES)
    model, gain, cov, change = (
        np.zeros(square),
        np.zeros(square),
        np.zeros(square),
        np.zeros(square),
    )
    mean = np.zeros(STATES)
    for step in range(len(stream) - 2, -1, -1):
        event, now, later = stream[step + 1], trace[step], trace[step + 1]
        for i in range(STATES):
            mean[i] = now[STATES, i]
            for j in range(STATES):
                cov[i, j] = now[i, j]
        dt, kind = event["time_s"] - stream[step]["time_s"], event["kind"]
        _predict(mean, cov, dt, kind, tuning, model, gain)
        if kind >= Kind.ANCHOR:
            _loosen(mean, cov, gain, kind, event["value"], event["sigma"])
        cov[OFFSET, OFFSET] += later[STATES + 1, CONCEDED_M] ** 2
        for i in range(STATES):
            for j in range(STATES):
                change[i, j] = later[i, j] - cov[i, j]
        _solve(cov, gain)  # the smoother's gain, transposed
        for i in range(STATES):
            for j in range(STATES):
                now[STATES, i] += gain[j, i] * (later[STATES, j] - mean[j])
                total = 0.0
                for k in range(STATES):
                    total += gain[k, i] * change[k, j]
                cov[i, j] = total
        for i in range(STATES):
            for j in range(i + 1):
                total = now[i, j]
                for k in range(STATES):
                    total += cov[i, k] * gain[k, j]
                now[i, j] = now[j, i] = total
