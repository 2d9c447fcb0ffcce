"""Measures the errors that the simulator's modelled camera imitates, on its rendered one.

A body is moved past posts at steady speeds, and the real detector, reader and timing look on.
"""

import argparse
from random import Random

import numpy as np
from railways import straight_line

from lineside.driving.dynamics import TICK_S
from lineside.line.chainage import parse_chainage
from lineside.line.network import Network
from lineside.runtime.lookout import Lookout
from lineside.simulation.body import Body
from lineside.simulation.cameras import RenderedCamera, Weather
from lineside.simulation.scenario import Faults, Scenario

POSTS_A_RIDE, SPEEDS_MPS = 6, (8.0, 14.0, 20.0)


def ride(speed_mps, seed, size):
    """For each number read: its error and claimed error in metres, and its delay."""
    scenario = Scenario.model_validate(straight_line(100 * POSTS_A_RIDE + 100, first_km=seed))
    network, rng = Network(scenario), Random(seed)
    body = Body(network.journeys["A"], rng)
    weather = Weather(scenario, Faults(scenario), network.line, body)
    camera, lookout = RenderedCamera(network.line, body, weather, rng, size), Lookout()
    body.speed_mps, start_m = speed_mps, rng.uniform(20, 40)
    for now_s in np.arange(0, (100 * POSTS_A_RIDE + 50 - start_m) / speed_mps, TICK_S).tolist():
        body.front_m = start_m + speed_mps * now_s
        for seen in lookout.look(camera.look(now_s)[1], speed_mps).sightings:
            if seen.chainage and not seen.doubt:
                post_m = parse_chainage(seen.chainage).nominal_m - 1000 * seed
                error_m = post_m - (start_m + speed_mps * seen.time_s)
                yield error_m, speed_mps * seen.time_sigma_s, now_s - seen.time_s


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rides", type=int, default=2, help="at each speed")
    parser.add_argument("--width", type=int, default=640)
    options = parser.parse_args()
    size = options.width, options.width * 9 // 16
    rides = enumerate(SPEEDS_MPS * options.rides, 1)
    seen = np.array([row for seed, speed_mps in rides for row in ride(speed_mps, seed, size)])
    errors_m = np.sort(seen[:, 0])
    close_m = errors_m[abs(errors_m) < 2]
    print(f"{len(seen)} numbers read at {POSTS_A_RIDE * len(SPEEDS_MPS) * options.rides} posts")
    print(f"{len(close_m)} within 2 m: early by {close_m.mean():+.2f} m ± {close_m.std():.2f}")
    print("the others, in metres:", *errors_m[abs(errors_m) >= 2].round(1))
    claimed_m, delay_s = np.median(seen[:, 1:], axis=0)
    print(f"claimed ± {claimed_m:.2f} m; reported {delay_s:.2f} s after passing")


if __name__ == "__main__":
    main()
