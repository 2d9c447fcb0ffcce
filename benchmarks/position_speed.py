"""Our filter and smoother beside the same model in filterpy, on a long log at 10 Hz.

filterpy is no dependency of ours. Put it on the path for this run alone:

    pip install --no-deps --target build/filterpy filterpy==2.0.0
    PYTHONPATH=build/filterpy python benchmarks/position_speed.py

The peer is given its transition and noise matrices ready-made, and that time is not counted.
"""

import argparse
import time
import tracemalloc

import numpy as np
from filterpy.kalman import KalmanFilter

from lineside.positioning.events import Kind, events, merged
from lineside.positioning.kalman import Belief, smooth
from lineside.positioning.ride import Evidence, solve
from lineside.positioning.speeds import WHEEL
from lineside.synthetic import train_sensors as sensors


def simulate(hours):
    rng = np.random.default_rng(hours)
    whole = sensors.journey(rng, hours * 140_000, stops=4 * hours)
    truth = sensors.Journey(
        *(v[: hours * 36_000] for v in (whole.time_s, whole.offset_m, whole.speed_mps))
    )
    assert len(truth.time_s) == hours * 36_000
    return Evidence(
        None, sensors.sightings(rng, truth, missed=0.3), odometer=sensors.odometer(rng, truth)
    )


def plain_stream(evidence):
    wheel, seen = evidence.odometer, [s for s in evidence.sightings if s.time_s > 0]
    return merged(
        events(Kind.SPEED, wheel.time_s, wheel.speed_mps, 0.05),
        events(Kind.POST, [s.time_s for s in seen], [1000 * float(s.chainage) for s in seen], 1.0),
    )


def matrices(stream, ours):
    """Our model, linearised about our own solution: transitions and process noise."""
    dt, scale = np.diff(stream["time_s"], prepend=0), ours.scale
    acceleration = np.interp(stream["time_s"], *_accelerations(stream["time_s"], ours.reading))
    travel_m, held, kept = np.abs(scale * ours.reading * dt), 1 / (1 + dt / 30), 1 / (1 + dt / 60)
    model = np.tile(np.eye(5), (len(dt), 1, 1))
    model[:, 0, 1], model[:, 0, 2], model[:, 0, 3] = (
        scale * dt,
        scale * dt**2 / 2,
        ours.reading * dt,
    )
    model[:, 1, 2], model[:, 2, 2], model[:, 4, 4] = dt, held, kept
    jerk, jolt = WHEEL.acceleration_mps2**2 * (1 - held**2), WHEEL.speed_walk_m2_per_s3 * dt
    noise = np.zeros_like(model)
    noise[:, 0, 0] = (
        dt**2 * (jerk * dt**2 / 20 + jolt / 3) + WHEEL.distance_walk_m2_per_m * travel_m
    )
    noise[:, 0, 0] += WHEEL.creep_s * (acceleration * ours.reading) ** 2 * dt
    noise[:, 0, 1] = noise[:, 1, 0] = dt * (jerk * dt**2 / 8 + jolt / 2)
    noise[:, 0, 2] = noise[:, 2, 0] = jerk * dt**2 / 6
    noise[:, 1, 2] = noise[:, 2, 1] = jerk * dt / 2
    noise[:, 1, 1], noise[:, 2, 2] = jerk * dt**2 / 3 + jolt, jerk
    noise[:, 3, 3] = WHEEL.scale_walk_per_m * travel_m
    noise[:, 4, 4] = WHEEL.fix_bias_m**2 * (1 - kept**2)
    return model, noise


def _accelerations(time_s, speed_mps):
    grid_s = np.arange(time_s[-1])
    return grid_s, np.gradient(np.interp(grid_s, time_s, speed_mps))


def with_filterpy(stream, start, ours):
    """Offsets, and the seconds taken. The scale state is the departure from our linearisation."""
    model, noise = matrices(stream, ours)
    observed = np.eye(5)[np.where(stream["kind"] == Kind.SPEED, 1, 0), None]
    peer = KalmanFilter(dim_x=5, dim_z=1)
    peer.x, peer.P = start.mean * [1, 1, 1, 0, 1], start.cov.copy()
    began = time.perf_counter()
    means, covs, _, _ = peer.batch_filter(
        stream["value"], model, noise, observed, stream["sigma"] ** 2
    )
    smoothed = peer.rts_smoother(means, covs, model, noise)[0]
    return smoothed[:, 0], time.perf_counter() - began


def cost(function, *arguments):
    """The result, the least seconds of three runs, and the peak megabytes."""
    seconds = []
    for _ in range(3):
        began = time.perf_counter()
        function(*arguments)
        seconds.append(time.perf_counter() - began)
    tracemalloc.start()
    result = function(*arguments)
    peak_mb = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return result, min(seconds), peak_mb


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hours", type=int, nargs="+", default=[1, 3, 10])
    print("| Hours | Filter and smoother | filterpy | Ratio | Differ by | Whole estimator |")
    print("| --- | --- | --- | --- | --- | --- |")
    for hours in parser.parse_args().hours:
        evidence = simulate(hours)
        stream, start = plain_stream(evidence), Belief.initial(0.0, WHEEL, near_m=10_000.0)
        ours, our_s, our_mb = cost(smooth, start, stream, WHEEL)
        peer_m, peer_s = with_filterpy(stream, start, ours)
        _, whole_s, whole_mb = cost(solve, evidence, 0.0, 3600.0 * hours)
        print(
            f"| {hours} | {our_s:.3f} s, {our_mb:.0f} MB | {peer_s:.1f} s | {peer_s / our_s:.0f}× "
            f"| {np.abs(peer_m - ours.offset_m).max():.2f} m | {whole_s:.2f} s, {whole_mb:.0f} MB |"
        )


if __name__ == "__main__":
    main()
