"""Train the passage classifier, and test it on consists and speeds kept out of training.

All passages are simulated. With `--save`, this is how the shipped model is made.
"""

import argparse
from pathlib import Path

import numpy as np

from lineside.messages.occupancy import OBJECTS
from lineside.occupancy.network import TRAIN, UNKNOWN, Classifier
from lineside.training.chaotic import Rule
from lineside.training.passages import (
    fit_classifier,
    name_samples,
    read_fleet,
    simulate_passages,
    simulate_training_set,
    with_only,
)

HELD_OUT_TRAINS = ("ICE3", "ICE4", "SBAHN423", "X2", "X55", "X74")
HELD_OUT_KMH = ((4, 5), (12, 16), (30, 40), (80, 120), (200, 250), (380, np.inf))


def at_held_out_speed(samples):
    kmh = samples.features[:, 0] * 3.6
    return np.any([(low <= kmh) & (kmh < high) for low, high in HELD_OUT_KMH], axis=0)


def report(title, classifier, samples):
    named = name_samples(classifier, samples)
    wrong = np.sum((named == TRAIN) != (samples.objects == TRAIN))
    print(f"{title}: train or not {1 - wrong / len(named):.3%} ({wrong} of {len(named):,} wrong)")
    for kind in range(UNKNOWN):
        counts = np.bincount(named[samples.objects == kind], minlength=len(OBJECTS))
        shares = (
            f"{name} {n / max(counts.sum(), 1):.1%}"
            for name, n in zip(OBJECTS, counts, strict=True)
        )
        print(f"  {counts.sum():6} × {OBJECTS[kind]:8} named {', '.join(shares)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument(
        "--save", type=Path, help="train a model and save it; else test the shipped"
    )
    parser.add_argument("--seed", type=int, default=2, help="of the test passages")
    options = parser.parse_args()
    axles = options.data / "axles" / "trains.csv"
    if options.save:
        rng = np.random.default_rng(0)
        fleet_m = read_fleet(axles, lambda name: not name.startswith(HELD_OUT_TRAINS))
        samples = simulate_training_set(rng, 60_000, fleet_m)
        samples = samples.pick(~at_held_out_speed(samples))
        fit_classifier(rng, samples, Rule()).save(options.save)
        print(f"trained on {len(samples.objects):,} passages")
    classifier = Classifier.load(options.save) if options.save else Classifier.load()
    rng = np.random.default_rng(options.seed)
    fleet_m = read_fleet(axles, lambda name: name.startswith(HELD_OUT_TRAINS))
    samples = simulate_passages(rng, 120_000, fleet_m=fleet_m)
    report("held-out consists and speeds", classifier, samples.pick(at_held_out_speed(samples)))
    report("held-out consists, every speed", classifier, samples)
    dead = simulate_passages(rng, 10_000, fleet_m=fleet_m, dead_pair_share=1)
    report("with the wheel sensors dying", classifier, dead)
    for kinds in (["wheel"], ["beam", "range"], ["beam"]):
        fewer = simulate_passages(rng, 10_000, with_only(*kinds), fleet_m)
        report(f"{' and '.join(kinds)} only", classifier, fewer)


if __name__ == "__main__":
    main()
