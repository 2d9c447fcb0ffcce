"""How well the offset between a video's clock and a log's is found, on simulated rides.

Each ride is 3 to 15 km with one or two stops, and its log is out by up to 30 s and two hours.
The last column offers each video the log of a different ride.

    python benchmarks/position_clocks.py
"""

import argparse
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from lineside.files.errors import InputError
from lineside.positioning.interval import SIGMAS
from lineside.synthetic import train_sensors as sensors
from lineside.workflows.locating.film import Film
from lineside.workflows.locating.sync import tie_to_film
from lineside.workflows.scan import ClipScan

NOON = datetime(2024, 5, 1, 12, tzinfo=UTC)


def simulate(seed, video, sensor):
    rng = np.random.default_rng(seed)
    truth = sensors.journey(rng, rng.uniform(3000, 15_000), top_mps=33, stops=rng.integers(1, 3))
    line = sensors.listed_line(rng, truth)
    motion = sensors.video_motion(
        rng, truth, fps=5 if video == "speed" else 1, scale=0.7 if video == "speed" else None
    )
    seen = sensors.sightings(
        rng, truth, missed=1 if video == "stops" else 0.3, misread=0.03, time_sigma_s=0.1
    )
    film = Film.joined([ClipScan("ride.mp4", motion.time_s[-1], NOON, motion, tuple(seen))])
    if sensor == "odometer":
        log = sensors.odometer(rng, truth, slides_per_km=0.2)
    else:
        log = sensors.gnss(rng, truth, line.route, tunnels_m=[], lies=1)
    late_s = rng.uniform(-30, 30) + 3600 * rng.integers(-2, 3)
    log = replace(log, utc=True, time_s=log.time_s + NOON.timestamp() + late_s)
    return film, log, line if "line" in sensor else None, late_s


def offset(film, log, line):
    try:
        return tie_to_film(film, log, line, None).offset
    except InputError:
        return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rides", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1000)
    options = parser.parse_args()
    print(
        "| The video shows | Log | Error, 95 % | Inside 3.3 sigma | Refused | Wrong log refused |"
    )
    print("| --- | --- | --- | --- | --- | --- |")
    for video in ("speed", "posts", "stops"):
        for sensor in ("odometer", "GNSS", "GNSS and line"):
            rides = [simulate(options.seed + n, video, sensor) for n in range(options.rides)]
            found = [(offset(film, log, line), late_s) for film, log, line, late_s in rides]
            error_s, sigma_s = np.transpose(
                [(abs(o.offset_s + s), o.sigma_s) for o, s in found if o]
            )
            wrong = [offset(ride[0], *rides[n - 1][1:3]) for n, ride in enumerate(rides)]
            print(
                f"| {video} | {sensor} | {np.quantile(error_s, 0.95):.2f} s "
                f"| {np.sum(error_s < SIGMAS * sigma_s)} of {len(error_s)} "
                f"| {len(rides) - len(error_s)} | {wrong.count(None)} of {len(rides)} |"
            )


if __name__ == "__main__":
    main()
