"""How far from the mark a full-size railcar stops, by the simulator's truth.

Trial runs on other seeds first give the mean overshoot, which goes into `aim_short_m`, as it would
when a real vehicle is commissioned.
"""

import argparse
from itertools import accumulate
from random import Random

import numpy as np
from railways import straight_line

from lineside.simulation.scenario import Scenario
from lineside.workflows.railway import simulate

STOPS_A_RUN = 5


def errors_m(seeds, aim_short_m, pictures):
    """Stations are 200 to 500 m apart, and each mark is 15 to 60 m past a post."""
    found = []
    for seed in seeds:
        rng = Random(seed)
        posts_m = accumulate(100 * rng.randint(2, 5) for _ in range(STOPS_A_RUN))
        stations_m = [30, *(post_m + rng.uniform(15, 60) - 12 for post_m in posts_m)]
        vehicle = {"dwell_s": 1, "aim_short_m": aim_short_m}
        line = straight_line(stations_m[-1] + 100, seed % 90, stations_m, **vehicle)
        outcome = simulate(Scenario.model_validate(line), seed, pictures=pictures)
        assert len(outcome.calls) == STOPS_A_RUN and not outcome.incidents, (seed, outcome)
        found += [call.error_m for call in outcome.calls]
    return np.array(found)


def show(name, errors):
    print(
        f"{name}: {len(errors)} stops, mean {errors.mean():+.2f} m, "
        f"95 % within {np.quantile(abs(errors), 0.95):.2f} m, worst {abs(errors).max():.2f} m",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40, help="with the error model")
    parser.add_argument("--rendered", type=int, default=4, help="runs with pictures")
    options = parser.parse_args()
    show("trials, untrimmed", trials := errors_m(range(1000, 1012), 0.0, False))
    show("error model", errors_m(range(options.runs), trials.mean(), False))
    if options.rendered:
        show("pictures", errors_m(range(options.rendered), trials.mean(), True))


if __name__ == "__main__":
    main()
