"""Six real GNSS logs of trains at Brussels airport, which have no along-track truth.

Each is located on its route. Then every 30 s of the two clean logs is hidden in turn, and the
hidden fixes are compared with the interval.

    python benchmarks/position_brussels.py
"""

import argparse
import logging
from dataclasses import replace
from pathlib import Path

import numpy as np

from lineside.line.read import read_line
from lineside.workflows.locate import locate
from lineside.workflows.logs import read_gnss

CLEAN = ("28876", "29304")
HIDDEN_S = 30.0


def fastest_and_hardest(time_s, along_m):
    """The greatest speed from row to row, and the greatest acceleration from second to second."""
    grid_s = np.arange(time_s[0], time_s[-1])
    speed_mps = np.diff(along_m) / np.diff(time_s)
    return np.nanmax(np.abs(speed_mps)), np.nanmax(
        np.abs(np.diff(np.interp(grid_s, time_s, along_m), 2))
    )


def hidden_fixes(line, log):
    """For each fix hidden between others: whether it is in the interval, and the half-width."""
    fixed_m = line.chainage_m_at(line.project(log.lat_deg, log.lon_deg)[0])
    for start_s in np.arange(log.time_s[0] + 5, log.time_s[-1] - HIDDEN_S - 5, HIDDEN_S / 3):
        hidden = (log.time_s >= start_s) & (log.time_s < start_s + HIDDEN_S)
        rows = locate(
            line=line, gnss=replace(log, sigma_m=np.where(hidden, np.inf, log.sigma_m))
        ).rows
        inside = (rows.low_m <= fixed_m) & (fixed_m <= rows.high_m)
        judged = hidden & ~np.isinf(log.sigma_m)
        yield np.stack([inside, (rows.high_m - rows.low_m) / 2, np.abs(rows.chainage_m - fixed_m)])[
            :, judged
        ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    folder = parser.parse_args().data / "gnss-brussels"
    logging.disable(logging.WARNING)
    print("| Log | Rows | Empty | Fastest | Hardest | Raw, fastest | Half-width: open | tunnel |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    hidden = []
    for path in sorted(folder.glob("*.csv")):
        line, log = read_line(path.with_name(f"{path.stem}-route.geojson")), read_gnss(path)
        rows = locate(line=line, gnss=log).rows
        fastest, hardest = fastest_and_hardest(rows.time_s, rows.distance_m)
        raw = fastest_and_hardest(log.time_s, line.project(log.lat_deg, log.lon_deg)[0])[0]
        half_m, tunnel = (rows.high_m - rows.low_m) / 2, np.isinf(log.sigma_m)
        widths = [
            f"{np.nanmedian(half_m[part]):.0f} m" if part.any() else ""
            for part in (~tunnel, tunnel)
        ]
        print(
            f"| {path.stem} | {len(rows)} | {np.isnan(half_m).mean():.0%} | {fastest:.1f} m/s "
            f"| {hardest:.2f} m/s² | {raw:.0f} m/s | {' | '.join(widths)} |"
        )
        if path.stem in CLEAN:
            hidden += hidden_fixes(line, log)
    inside, half_m, error_m = np.concatenate(hidden, axis=1)
    print(
        f"\nHidden for {HIDDEN_S:.0f} s: {inside.sum():.0f} of {len(inside)} fixes inside; "
        f"median half-width {np.median(half_m):.1f} m; worst error {error_m.max():.1f} m."
    )


if __name__ == "__main__":
    main()
