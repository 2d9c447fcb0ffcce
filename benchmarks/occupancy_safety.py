"""Simulated passages through the real detector: false clears, and needless disturbances.

Each trial is one random vehicle and movement into a section that starts clear. A false clear is
any moment at which the section is clear with part of the vehicle's wheelbase inside it.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np

from lineside.occupancy.records import CLEAR, DISTURBED, Event
from lineside.synthetic.rolling_stock import Movement
from lineside.synthetic.section_trials import KINDS, PAUSE_S, Fault, plan_trials
from lineside.synthetic.walkers import walk
from lineside.training.occupancy_trials import TrialBench, false_clears, final_states
from lineside.training.passages import read_fleet, with_only


def run(bench, seed, count, faulty):
    """Rows of (fault, movement, false clear, final state)."""
    rows = []
    for batch in range(count // bench.size):
        rng = np.random.default_rng([seed, faulty, batch])
        trials = plan_trials(rng, bench.size, faulty)
        if not faulty:  # a vehicle that stays inside has no end to judge
            trials["movement"][trials["movement"] == Movement.STAY] = Movement.THROUGH
        events = bench.run(rng, trials)
        scores = false_clears(trials, events), final_states(trials, events)
        for trial in np.flatnonzero(scores[0]):
            print(f"false clear: batch {batch}, trial {trial}", file=sys.stderr)
        rows.append(np.array([trials["fault"], trials["movement"], *scores], np.int8))
    return np.concatenate(rows, axis=1)


def report_walkers(bench, rng, count=2000):
    for walker in ("person", "animal"):
        seen = held = 0
        for _ in range(count):
            events = bench.replay(walk(rng, walker, bench.site, PAUSE_S))
            seen += np.any(events["kind"] == Event.PASSAGE)
            held += final_states(plan_trials(rng, 1), events)[0] != CLEAR
        print(f"{walker}: {seen} of {count} seen, and {held} hold the section")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--faulty", type=int, default=3_000_000)
    parser.add_argument("--healthy", type=int, default=200_000)
    parser.add_argument("--sensors", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    fleet_m = read_fleet(options.data / "axles" / "trains.csv")
    bench = TrialBench(with_only(*options.sensors), fleet_m=fleet_m)
    rng, start_s = np.random.default_rng(options.seed), time.process_time()
    if options.faulty:
        faults, _, wrong, ends = run(bench, options.seed, options.faulty, faulty=True)
        print(f"with a fault: {wrong.sum()} false clears in {len(wrong):,} passages")
        for fault in list(Fault)[1:]:
            own = faults == fault
            print(
                f"  {fault.name.lower():20}{wrong[own].sum()} of {own.sum():,}; "
                f"{np.mean(ends[own] == DISTURBED):.1%} end disturbed"
            )
    if options.healthy:
        _, movements, wrong, ends = run(bench, options.seed, options.healthy, faulty=False)
        print(
            f"healthy: {wrong.sum()} false clears; "
            f"{np.sum(ends != CLEAR)} of {len(ends):,} end not clear"
        )
        for movement in list(Movement)[: Movement.STAY]:
            own = movements == movement
            print(f"  {movement.name.lower():20}{np.sum(ends[own] != CLEAR)} of {own.sum():,}")
        report_walkers(bench, rng)
    print(f"{time.process_time() - start_s:.0f} s of CPU")


if __name__ == "__main__":
    main()
