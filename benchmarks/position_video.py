"""The estimator on what a camera alone would report of simulated rides; no pictures are made.

Each ride has a stop, 30 % of its posts missed and 3 % misread. Video speed has an unknown scale
between 0.37 and 2.7 that wanders by 4 %. Rows are scored between the first and last post.

    python benchmarks/position_video.py
"""

import argparse
from typing import NamedTuple

import numpy as np

from lineside.positioning.addresses import addresses
from lineside.positioning.ride import Evidence, solve
from lineside.synthetic import train_sensors as sensors


class Case(NamedTuple):
    length_m: float = 3000
    top_mps: float = 25
    spacing_m: float = 200
    misplaced_m: float = 0
    has_speed: bool = True


CASES = {
    "90 km/h, posts every 200 m": Case(),
    "350 km/h": Case(length_m=20_000, top_mps=97),
    "posts every kilometre": Case(length_m=15_000, top_mps=44, spacing_m=1000),
    "posts 8 m off their labels": Case(misplaced_m=8),
    "posts 25 m off their labels": Case(misplaced_m=25),
    "1 frame/s, only standing or moving known": Case(has_speed=False),
}


def scored_rows(case, seed):
    rng = np.random.default_rng(seed)
    truth = sensors.journey(rng, case.length_m, top_mps=case.top_mps, stops=1, falling=seed % 2)
    fps, scale = (30, np.exp(rng.uniform(-1, 1))) if case.has_speed else (1, None)
    seen = sensors.sightings(
        rng,
        truth,
        spacing_m=case.spacing_m,
        missed=0.3,
        misread=0.03,
        misplaced_m=case.misplaced_m,
        time_sigma_s=0.02 if case.has_speed else 0.15,
    )
    motion = sensors.video_motion(rng, truth, fps=fps, scale=scale)
    solution = solve(Evidence(None, seen, motion), 0, motion.time_s[-1])
    time_s = np.arange(seen[0].time_s, seen[-1].time_s, 0.5)
    found, true_m = addresses(solution, time_s), truth.offset_at(time_s)
    held = (found.low_m <= true_m) & (true_m <= found.high_m)
    return np.array([np.abs(found.chainage_m - true_m), held, found.high_m - found.low_m])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rides", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    print("| Ride | Error: median | 95 % | Empty | Interval holds | Median width |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name, case in CASES.items():
        rides = [scored_rows(case, options.seed + n) for n in range(options.rides)]
        error_m, held, width_m = np.hstack(rides)
        empty = np.isnan(error_m)
        median_m, high_m = np.quantile(np.where(empty, 1e9, error_m), [0.5, 0.95])
        print(
            f"| {name} | {median_m:.1f} m | {high_m:.1f} m | {empty.mean():.1%} "
            f"| {held[~empty].mean():.1%} | {np.nanmedian(width_m):.0f} m |"
        )


if __name__ == "__main__":
    main()
