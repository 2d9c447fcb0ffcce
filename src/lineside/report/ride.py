"""The report on a located ride: one HTML page that needs nothing else."""

import datetime as dt
from pathlib import Path

import numpy as np

from lineside.line.chainage import Unit
from lineside.line.model import Line
from lineside.messages.ride import LocatedRide
from lineside.report import ride_plots
from lineside.report.page import clock, number, write_page
from lineside.report.subtitles import ride_unit


def write_report(ride: LocatedRide, line: Line | None, path: str | Path) -> None:
    """Write the map, the plots, the self-check and every sighting with its verdict."""
    unit = ride_unit(ride.rows)
    write_page(
        Path(path),
        "ride.html",
        ride=ride,
        title=_title(ride),
        subtitle=_subtitle(ride, line),
        facts=_facts(ride, unit),
        plots=_plots(ride, line, unit),
        self_check_summary=_self_check_summary(ride),
        has_crops=any(judged.sighting.view for judged in ride.sightings),
    )


def _plots(ride: LocatedRide, line: Line | None, unit: Unit) -> dict[str, str]:
    plots = {"progress": ride_plots.plot_progress(ride, unit)}
    if np.isfinite(ride.rows.lat_deg).any():
        plots["map"] = ride_plots.plot_map(ride, line, unit)
    if sensors := [sensor for sensor in ride.residuals if np.isfinite(sensor.value).any()]:
        plots["residuals"] = ride_plots.plot_residuals(sensors, ride.rows)
    if ride.self_check:
        plots["self_check"] = ride_plots.plot_self_check(ride.self_check, ride.rows)
    return plots


def _title(ride: LocatedRide) -> str:
    known = [chainage for chainage in ride.rows.chainage if chainage]
    return f"Ride from {known[0]} to {known[-1]}" if known else "Ride with no known chainage"


def _subtitle(ride: LocatedRide, line: Line | None) -> str:
    parts = [f"Line {line.name}" if line and line.name else "", ", ".join(ride.sources)]
    if ride.start_utc_s is not None:
        parts.append(f"{dt.datetime.fromtimestamp(ride.start_utc_s, dt.UTC):%Y-%m-%d %H:%M:%S} UTC")
    return " · ".join(filter(None, parts))


def _facts(ride: LocatedRide, unit: Unit) -> list[tuple[str, str]]:
    rows = ride.rows
    located = np.isfinite(rows.chainage_m)
    facts = [("Duration", clock(rows.time_s[-1]))]
    if len(distance_m := rows.distance_m[np.isfinite(rows.distance_m)]):
        travelled = np.abs(np.diff(distance_m)).sum() / unit.length_m
        facts.append(("Travelled", f"{number(travelled, 2)} {unit.name}"))
    facts.append(("Rows with chainage", f"{100 * located.sum() // len(rows)} %"))
    if located.any():
        half_width_m = (rows.high_m - rows.low_m)[located] / 2
        facts.append(("Median interval", f"±{number(np.median(half_width_m), 1)} m"))
        facts.append(("Widest interval", f"±{number(half_width_m.max(), 1)} m"))
    if ride.sightings:
        accepted = sum(judged.accepted for judged in ride.sightings)
        facts.append(("Sightings accepted", f"{accepted:,} of {len(ride.sightings):,}"))
    return facts


def _self_check_summary(ride: LocatedRide) -> str:
    inner = [post for post in ride.self_check if post.inner and np.isfinite(post.error_m)]
    if not inner:
        return ""
    errors_m = np.abs([post.error_m for post in inner])
    inside = sum(abs(post.error_m) <= post.allowed_m for post in inner)
    return (
        f"Of the {len(inner):,} with posts on both sides, {inside:,} fell inside the interval; "
        f"the median error was {np.median(errors_m):.1f} m and the worst {errors_m.max():.1f} m."
    )
