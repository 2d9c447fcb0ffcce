"""The plots of a located ride, each as the `src` of an image."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, MultipleLocator

from lineside.line.chainage import Unit
from lineside.line.model import Line
from lineside.messages.arrays import Floats, Ints
from lineside.messages.ride import HiddenPost, LocatedRide, Residuals, RideRows
from lineside.report.maps import Map
from lineside.report.page import BLUE, GREEN, GREY, RED, clock, embed_figure, styled_figure

_COLUMNS_OF_PIXELS = 1600
_MAX_DOTS = 20_000
_TIME_TICKS_S = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 21_600, 86_400)
_FASTEST_MPS = 200.0


def plot_map(ride: LocatedRide, line: Line | None, unit: Unit) -> str:
    rows = ride.rows
    placed = np.flatnonzero(np.isfinite(rows.lat_deg))
    shown = _every_nth(len(rows))
    with styled_figure(5.2) as figure:
        chart = Map(figure.subplots(), rows.lat_deg, rows.lon_deg)
        axes = chart.axes
        axes.plot(*chart.km(rows.lat_deg[shown], rows.lon_deg[shown]), c=BLUE, lw=2, label="ride")
        if line and line.route:
            route_km = chart.km(line.route.lat_deg, line.route.lon_deg)
            axes.plot(*route_km, c=GREY, lw=1, label="line", zorder=1, scalex=False, scaley=False)
            axes.ignore_existing_data_limits = True  # frame the ride, however long the line is
            axes.update_datalim(
                np.column_stack(chart.km(rows.lat_deg[placed], rows.lon_deg[placed]))
            )
        for accepted in (True, False):
            times_s = [s.sighting.time_s for s in ride.sightings if s.accepted == accepted]
            at = np.searchsorted(rows.time_s, times_s).clip(max=len(rows) - 1)
            _mark_sightings(axes, *chart.km(rows.lat_deg[at], rows.lon_deg[at]), accepted)
        _label_ride(chart, rows, placed, unit)
        figure.legend(loc="outside upper right", ncols=4)
        return embed_figure(figure)


def plot_progress(ride: LocatedRide, unit: Unit) -> str:
    rows = ride.rows
    unit_m = unit.length_m
    located = bool(np.isfinite(rows.chainage_m).any())
    heights = [2.4, 1.7, 1.5, 1.5] if located else [1.5, 1.5]
    with styled_figure(sum(heights)) as figure:
        panels = figure.subplots(len(heights), sharex=True, height_ratios=heights)
        if located:
            _plot_chainage(panels[0], ride, unit_m)
            panels[0].set_title(f"Chainage, {unit.name}")
            _plot_interval(panels[1], rows)
        panels[-2].plot(*_outline(rows.time_s, rows.distance_m / unit_m), c=BLUE)
        panels[-2].set_title(f"Distance along the track, {unit.name}")
        panels[-1].plot(*_outline(rows.time_s, rows.speed_mps * 3600 / unit_m), c=BLUE)
        panels[-1].axhline(0, c=GREY, lw=0.8)
        panels[-1].set_title(f"Speed, {unit.per_hour}")
        _time_axis(panels[-1], rows)
        return embed_figure(figure)


def plot_residuals(sensors: Sequence[Residuals], rows: RideRows) -> str:
    with styled_figure(0.4 + 1.6 * len(sensors)) as figure:
        panels = figure.subplots(len(sensors), sharex=True, squeeze=False)[:, 0]
        for axes, sensor in zip(panels, sensors, strict=True):
            _plot_sensor(axes, sensor)
        _time_axis(panels[-1], rows)
        return embed_figure(figure)


def plot_self_check(posts: Sequence[HiddenPost], rows: RideRows) -> str:
    time_s, error_m, allowed_m = np.array([(p.time_s, p.error_m, p.allowed_m) for p in posts]).T
    outside = np.abs(error_m) > allowed_m
    with styled_figure(2.4) as figure:
        axes = figure.subplots()
        axes.vlines(time_s, -allowed_m, allowed_m, color=BLUE, alpha=0.2, lw=4, label="allowed")
        axes.plot(time_s[~outside], error_m[~outside], "o", c=GREEN, ms=3, label="inside")
        if outside.any():
            axes.plot(time_s[outside], error_m[outside], "x", c=RED, label="outside")
        inner = np.array([post.inner for post in posts]) & np.isfinite(allowed_m)
        if inner.any():  # the end posts are allowed so much that they would flatten the rest
            reach_m = 1.2 * np.nanmax(np.abs([*error_m, np.quantile(allowed_m[inner], 0.9), 0.1]))
            axes.set_ylim(-reach_m, reach_m)
        axes.set_title("Predicted less posted, m")
        _legend_above(axes)
        _time_axis(axes, rows)
        return embed_figure(figure)


def _label_ride(chart: Map, rows: RideRows, placed: Ints, unit: Unit) -> None:
    """Name the two ends, and then the whole kilometres or miles that were passed."""
    ends = placed[[0, -1]]
    names = [f"start {rows.chainage[ends[0]]}", f"end {rows.chainage[ends[1]]}"]
    chart.label(names, rows.lat_deg[ends], rows.lon_deg[ends])
    whole = np.floor(rows.chainage_m / unit.length_m)
    passed = np.flatnonzero(np.abs(np.diff(whole)) == 1)
    names = [f"{max(whole[row : row + 2]):.0f} {unit.name}" for row in passed]
    chart.label(names, rows.lat_deg[passed], rows.lon_deg[passed])


def _plot_chainage(axes: Axes, ride: LocatedRide, unit_m: float) -> None:
    rows = ride.rows
    jumped = np.abs(np.diff(rows.chainage_m)) > _FASTEST_MPS * np.diff(rows.time_s)
    chainage_m = np.where(np.r_[False, jumped], np.nan, rows.chainage_m)
    axes.plot(*_outline(rows.time_s, chainage_m / unit_m), c=BLUE)
    for accepted in (True, False):
        # A misreading is marked where the train was: what it says may be off any scale.
        marks = [
            (s.sighting.time_s, s.chainage_m if accepted else s.located_m)
            for s in ride.sightings
            if s.accepted == accepted
        ]
        time_s, marked_m = np.reshape(marks, (-1, 2)).T
        _mark_sightings(axes, time_s, marked_m / unit_m, accepted)
    _legend_above(axes)


def _plot_interval(axes: Axes, rows: RideRows) -> None:
    for bound_m in (rows.low_m, rows.high_m):
        time_s, reach_m = _outline(rows.time_s, bound_m - rows.chainage_m)
        axes.fill_between(time_s, reach_m, color=BLUE, alpha=0.25, lw=0)
    reach_m = (rows.high_m - rows.low_m)[np.isfinite(rows.chainage_m)] / 2
    if reach_m.max() > 20 * np.median(reach_m):  # one tunnel would flatten all the rest
        axes.set_yscale("symlog", linthresh=10)
        axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.set_title("Interval about the chainage, m")


def _plot_sensor(axes: Axes, sensor: Residuals) -> None:
    known = np.isfinite(sensor.value)
    used, left_out = (np.flatnonzero(known & (sensor.used == state)) for state in (True, False))
    reach = 1.5 * float(np.abs(sensor.value[used if len(used) else left_out]).max()) or 1.0
    dense = len(known) > 500
    size = 1.5 if dense else 4
    for which, colour, name in ((used, BLUE, "used"), (left_out, RED, "left out")):
        if len(which):
            shown = which[_every_nth(len(which))]
            values = sensor.value[shown].clip(-reach, reach)
            edge = ", drawn at the edge if beyond it" * bool((np.abs(values) == reach).any())
            label = f"{len(which):,} {name}{edge}"
            axes.plot(
                sensor.time_s[shown],
                values,
                "o",
                c=colour,
                label=label,
                ms=size,
                mew=0,
                rasterized=dense,
            )
    axes.set_ylim(-1.08 * reach, 1.08 * reach)
    axes.set_title(f"{sensor.sensor[:1].upper()}{sensor.sensor[1:]}, {sensor.unit}")
    _legend_above(axes, markerscale=4 / size)


def _mark_sightings(axes: Axes, x: Floats, y: Floats, accepted: bool) -> None:
    if np.isfinite(y).any():
        style, colour, name = ("o", GREEN, "accepted") if accepted else ("x", RED, "rejected")
        size = 2.5 if len(x) > 100 and accepted else 5
        axes.plot(x, y, style, c=colour, ms=size, label=f"{name} sighting")


def _legend_above(axes: Axes, markerscale: float = 1.0) -> None:
    if axes.get_legend_handles_labels()[0]:
        axes.legend(
            loc="lower right",
            bbox_to_anchor=(1, 1),
            ncols=3,
            borderaxespad=0,
            markerscale=markerscale,
        )


def _time_axis(axes: Axes, rows: RideRows) -> None:
    span_s = max(float(rows.time_s[-1]), 1.0)
    tick_s = next((s for s in _TIME_TICKS_S if span_s / s <= 10), round(span_s / 10))
    axes.xaxis.set_major_locator(MultipleLocator(tick_s))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda time_s, _: clock(time_s)))
    axes.set_xlim(-0.01 * span_s, 1.01 * span_s)
    axes.set_xlabel("time since the first row, " + ("h:min:s" if span_s >= 3600 else "min:s"))


def _every_nth(count: int, most: int = _MAX_DOTS) -> Ints:
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)


def _outline(time_s: Floats, values: Floats) -> tuple[Floats, Floats]:
    """A long series cut down to each pixel column's extremes, so that no peak or gap is lost."""
    if len(values) <= 2 * _COLUMNS_OF_PIXELS:
        return time_s, values
    starts = _every_nth(len(values), _COLUMNS_OF_PIXELS)
    extremes = np.c_[np.minimum.reduceat(values, starts), np.maximum.reduceat(values, starts)]
    falling = values[starts] > values[np.r_[starts[1:], -1]]
    extremes[falling] = extremes[falling, ::-1]
    return np.repeat(time_s[starts], 2), extremes.ravel()
