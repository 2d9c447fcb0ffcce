"""A planned journey, as a plot and as a table."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lineside.driving.planning import LegPlan, Profile
from lineside.files.output import atomic_output
from lineside.files.table import write_table
from lineside.line.network import Journey
from lineside.line.railway import MPS_PER_KMH
from lineside.report.page import AMBER, BLUE, GREY, RED, styled_figure


def write_plot(journey: Journey, plans: Sequence[LegPlan], path: Path) -> None:
    runs = (
        ("flat out", GREY, _joined([plan.flat_out for plan in plans])),
        ("constant speed", AMBER, _joined([plan.constant_speed for plan in plans])),
        ("least energy", BLUE, _joined([plan.least_energy for plan in plans])),
    )
    start_m, length_m = journey.stops[0].at_m, journey.vehicle.length_m
    along_m = runs[0][2].along_m
    limits_mps = [
        min(x.speed_mps for x in journey.limits if x.from_m <= front_m <= x.to_m + length_m)
        for front_m in along_m
    ]
    run_km = (along_m - start_m) / 1000
    with styled_figure(6.0) as figure:
        speed, energy = figure.subplots(2, sharex=True, height_ratios=(3, 2))
        speed.step(run_km, np.divide(limits_mps, MPS_PER_KMH), color=RED, lw=1, label="limit")
        for name, colour, run in runs:
            label = f"{name}: {run.total_kwh:.2f} kWh in {run.running_s:.0f} s"
            speed.plot(run_km, run.speed_mps / MPS_PER_KMH, color=colour, label=label)
            energy.plot(run_km, run.energy_kwh, color=colour)
        stations = speed.secondary_xaxis("top")
        stops_km = [(stop.at_m - start_m) / 1000 for stop in journey.stops]
        stations.set_xticks(stops_km, [stop.name for stop in journey.stops])
        speed.set(title=journey.name, ylabel="speed (km/h)", ylim=(0, None))
        energy.set(xlabel="distance (km)", ylabel="energy at the wheel (kWh)", ylim=(0, None))
        figure.legend(loc="outside lower center", ncols=4)
        with atomic_output(path) as scratch:
            figure.savefig(scratch)


def write_profile(journey: Journey, plans: Sequence[LegPlan], path: Path) -> None:
    """The profile with least energy. Its times leave out the dwells."""
    run = _joined([plan.least_energy for plan in plans])
    columns = {
        "offset_m": journey.heading * run.along_m,
        "time_s": run.time_s,
        "speed_mps": run.speed_mps,
        "energy_kwh": run.energy_kwh,
    }
    write_table(path, columns, decimals=dict.fromkeys(columns, 3))


def _joined(legs: Sequence[Profile]) -> Profile:
    before_s = np.cumsum([0.0, *(leg.running_s for leg in legs)])
    before_kwh = np.cumsum([0.0, *(leg.total_kwh for leg in legs)])
    return Profile(
        np.concatenate([leg.along_m for leg in legs]),
        np.concatenate([leg.speed_mps for leg in legs]),
        np.concatenate([leg.time_s + before_s[n] for n, leg in enumerate(legs)]),
        np.concatenate([leg.energy_kwh + before_kwh[n] for n, leg in enumerate(legs)]),
    )
