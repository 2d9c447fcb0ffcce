"""Seeded railways with faults, judged by the simulator's truth.

`faults`, `rendered` (one vehicle sees pictures) and `unsupervised` strike each railway with one to
four faults. `sound` strikes none, and every journey must finish.
"""

import argparse
import time
from collections import Counter
from random import Random
from typing import get_args

from railways import single_line

from lineside.simulation.scenario import FaultKind, Scenario
from lineside.workflows.railway import open_simulation

RUNS = {
    "faults": range(20, 1000),
    "rendered": range(20),
    "sound": range(1000, 1150),
    "unsupervised": range(1000),
}
FAULTED_S, FAULTS_BEGIN_BY_S = 110, 70


def scenario(seed, run):
    rng = Random(seed)
    line = single_line(rng)
    settings = {"seed": seed, "supervised": run != "unsupervised", "duration_s": 900}
    if run != "sound":
        sound = Scenario.model_validate(line)
        faults = [fault(rng, sound) for _ in range(rng.randint(1, 4))]
        settings |= {"faults": faults, "duration_s": FAULTED_S}
    if run == "rendered":
        struck = [each["on"] for each in settings["faults"] if each["on"] in line["vehicles"]]
        settings |= {"rendered": [*struck, "A"][:1], "picture_size": (480, 270)}
    return Scenario.model_validate(line | {"simulation": settings})


def fault(rng, line):
    kind = rng.choice(get_args(FaultKind))
    victims = line.victims(kind)
    if kind == "dead-sensor":  # as often an odometer, a switch or a whole point as one sensor
        victims = rng.choice((victims, line.vehicles, line.switches, line.points))
    for_s = rng.choice((rng.uniform(0.5, 5), rng.uniform(5, 40), None))
    on, from_s = rng.choice(sorted(victims)), rng.uniform(0, FAULTS_BEGIN_BY_S)
    return {"kind": kind, "on": on, "from_s": from_s, "for_s": for_s}


def measure(run, seeds):
    tally, began_s = Counter(), time.process_time()
    for seed in seeds:
        simulation = open_simulation(scenario(seed, run))
        simulation.advance(float("inf"))
        outcome = simulation.outcome
        tally.update({f"with {incident.kind}" for incident in outcome.incidents})
        tally["journeys"] += len(simulation.trains)
        tally["journeys finished"] += len(simulation.trains) - len(outcome.unfinished)
        for train in simulation.trains.values():
            tally["km run"] += (train.body.front_m - train.body.journey.stops[0].at_m) / 1000
        if run != "unsupervised" and (outcome.incidents or (run == "sound" and outcome.unfinished)):
            print(f"seed {seed}: {outcome.incidents or outcome.unfinished}", flush=True)
    kinds = ("collision", "derailment", "overrun", "overspeed")
    names = [*(f"with {kind}" for kind in kinds), "journeys", "journeys finished", "km run"]
    figures = ", ".join(f"{tally[name]:.0f} {name}" for name in names)
    spent_s = time.process_time() - began_s
    print(f"{run}: {len(seeds)} scenarios, {figures} ({spent_s:.0f} s of CPU)", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="*", default=list(RUNS), help=", ".join(RUNS))
    parser.add_argument("--seeds", type=int, nargs=2, metavar=("FIRST", "AFTER"))
    options = parser.parse_args()
    for run in options.runs:
        measure(run, range(*options.seeds) if options.seeds else RUNS[run])


if __name__ == "__main__":
    main()
