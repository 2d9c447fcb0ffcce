"""A simulated site to try things on: a line file, a log of raw edges, and what really passed."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output
from lineside.files.table import write_table
from lineside.messages.occupancy import EdgeArrays
from lineside.synthetic.rolling_stock import Movement, Stock
from lineside.synthetic.section_trials import (
    NO_FLEET,
    PAPER_POINT,
    PAUSE_S,
    Fault,
    Site,
    plan_trials,
    run_trials,
)
from lineside.synthetic.walkers import Walker, walk
from lineside.training.passages import read_fleet

FAULTS = {fault.name.lower().replace("_", "-"): fault for fault in Fault}
_POINTS = ("P1", "P2")
_IDS = [f"{point}.{sensor.id}" for point in _POINTS for sensor in PAPER_POINT.sensors]
_CIRCUIT = "S1.circuit"
_WALKERS: tuple[Walker, ...] = ("person", "animal")
_BAD_SHUNT_CHANCE = 0.3

Label = tuple[float, str, str]


def simulate_occupancy(
    folder: str | Path,
    *,
    vehicles: int = 8,
    walkers: int = 2,
    fault: str = "none",
    axles: str | Path | None = None,
    seed: int = 0,
) -> list[Path]:
    """Write `line.toml`, `log.csv` and `labels.csv`. `fault` strikes under the last vehicle."""
    if fault not in FAULTS:
        raise InputError(f"there is no fault {fault!r}; choose from {', '.join(FAULTS)}")
    paths = [Path(folder) / name for name in ("line.toml", "log.csv", "labels.csv")]
    for path in paths:
        if path.exists():
            raise InputError("already exists; choose another folder", path)
        check_output(path)
    rng, site = np.random.default_rng(seed), Site.of(PAPER_POINT)
    fleet_m = read_fleet(Path(axles)) if axles else NO_FLEET
    trials = plan_trials(rng, vehicles)
    trials["movement"][trials["movement"] == Movement.STAY] = Movement.THROUGH
    trials["fault"][-1:] = FAULTS[fault]
    parts, labels, start_s = [], [], 0.0
    for index in range(vehicles):
        trial = trials[index : index + 1]
        edges = run_trials(rng, trial, site, fleet_m)
        for part in (edges, _circuit(rng, trial[0])):
            parts.append(part._replace(time_s=part.time_s + start_s))
        name = "trolley" if trial["stock"][0] == Stock.TROLLEY else "train"
        labels += _labels(parts[-2], name)
        start_s += edges.time_s.max(initial=0) + PAUSE_S / 2
    for index in range(walkers):
        parts.append(walk(rng, _WALKERS[index % 2], site, start_s + index * PAUSE_S / 2))
        labels += _labels(parts[-1], _WALKERS[index % 2])
    _write(paths, EdgeArrays(*map(np.concatenate, zip(*parts, strict=True))), labels)
    return paths


def _circuit(rng: Generator, trial: NDArray[Any]) -> EdgeArrays:
    """A track circuit on rusty rails, which now and then loses a vehicle for a while."""
    times_s = trial["inside_s"][np.isfinite(trial["inside_s"])]
    if len(times_s) == 2 and rng.random() < _BAD_SHUNT_CHANCE:
        times_s = np.sort(np.append(times_s, rng.uniform(times_s[0], times_s[1], 2)))
    return EdgeArrays(times_s, np.full(len(times_s), len(_IDS)), 1.0 - np.arange(len(times_s)) % 2)


def _labels(edges: EdgeArrays, name: str) -> list[Label]:
    """One for each point whose middle beam the object reached, when it did."""
    reached = [edges.time_s[edges.channel == _IDS.index(f"{point}.b2")] for point in _POINTS]
    return [(at[0], point, name) for at, point in zip(reached, _POINTS, strict=True) if len(at)]


def _write(paths: list[Path], edges: EdgeArrays, labels: list[Label]) -> None:
    lines = []
    for point in _POINTS:
        lines += [f"[points.{point}]", "sensors = ["]
        lines += [
            f'  {{ id = "{point}.{sensor.id}", kind = "{sensor.kind}", at_m = {sensor.at_m} }},'
            for sensor in PAPER_POINT.sensors
        ]
        lines += ["]", ""]
    lines += ["[sections.S1]", 'ends = { P1 = "+", P2 = "-" }', f'track_circuit = "{_CIRCUIT}"', ""]
    with atomic_output(paths[0]) as scratch:
        scratch.write_text("\n".join(lines), encoding="utf-8")
    order = np.argsort(edges.time_s, kind="stable")
    log = {
        "time_s": edges.time_s[order],
        "sensor": np.array([*_IDS, _CIRCUIT])[edges.channel[order]],
        "value": edges.value[order],
    }
    write_table(paths[1], log, decimals={"time_s": 6, "value": 3})
    columns = ("time_s", "point", "object")
    table = {name: [label[index] for label in sorted(labels)] for index, name in enumerate(columns)}
    write_table(paths[2], table, decimals={"time_s": 3})
