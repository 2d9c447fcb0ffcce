"""A drawing of a line and what is wrong with it."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes

from lineside.files.output import atomic_output
from lineside.line.model import Finding, Line
from lineside.line.posts import label_misfit_m, runs_on
from lineside.line.route import Route
from lineside.messages.arrays import Floats
from lineside.report.maps import Map
from lineside.report.page import BLUE, GREEN, GREY, RED, styled_figure

_MAX_NUMBERED = 60


def draw_line(line: Line, findings: Sequence[Finding], path: Path) -> None:
    """Draw the map, chainage along the track and the posts' misfits, with findings numbered."""
    heights = [4.8] * line.has_geometry + [2.2] * bool(line.posts or not line.route)
    heights += [1.8] * (len(line.posts) > 1)
    found_m = np.array([finding.offset_m for finding in findings], float)
    with styled_figure(sum(heights)) as figure:
        panels = list(figure.subplots(len(heights), squeeze=False, height_ratios=heights)[:, 0])
        figure.suptitle(f"Line {line.name}", x=0.01, ha="left", weight="bold")
        if line.route:
            _draw_map(panels.pop(0), line, line.route, found_m)
        if panels:
            _draw_chainage(panels[0], line, found_m)
            panels[-1].set_xlabel("offset along the track, km")
        if panels[1:]:
            panels[1].sharex(panels[0])
            _draw_misfits(panels[1], line)
        with atomic_output(path) as scratch:
            figure.savefig(scratch)


def _draw_map(axes: Axes, line: Line, route: Route, found_m: Floats) -> None:
    chart = Map(axes, route.lat_deg, route.lon_deg)
    axes.plot(*chart.km(route.lat_deg, route.lon_deg), c=BLUE, label="track")
    post_m = [post.offset_m for post in line.posts]
    if post_m:
        axes.plot(*chart.km(*route.point_at(post_m)), "o", c=GREEN, ms=2.5, label="post")
    _number(axes, *chart.km(*route.point_at(found_m)))
    labelled_m = [*post_m[-1:], *post_m] or [0, route.length_m]
    chart.label(line.labels_at(labelled_m), *route.point_at(labelled_m))
    axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=3, borderaxespad=0)


def _draw_chainage(axes: Axes, line: Line, found_m: Floats) -> None:
    unit, unit_m, _ = line.notation.unit
    post_m = np.array([post.offset_m for post in line.posts])
    jump_m = np.ravel(line.jumps)
    at_m = np.sort(np.r_[0, line.length_m, post_m, jump_m - 0.01, jump_m + 0.01])
    axes.plot(at_m / 1000, line.chainage_m_at(at_m) / unit_m, c=BLUE)
    posted = [post.chainage.nominal_m / unit_m for post in line.posts]
    axes.plot(post_m / 1000, posted, "o", c=GREEN, ms=2.5)
    if posted:
        _number(axes, found_m / 1000, np.interp(found_m, post_m, posted))
    axes.margins(y=0.2)
    axes.set_title(f"Chainage, {unit}")


def _draw_misfits(axes: Axes, line: Line) -> None:
    pairs = [pair for pair in pairwise(line.posts) if runs_on(*pair)]
    middle_km = [(first.offset_m + second.offset_m) / 2000 for first, second in pairs]
    axes.vlines(middle_km, 0, [label_misfit_m(*pair) for pair in pairs], color=BLUE, lw=1.2)
    axes.axhline(0, c=GREY, lw=0.8)
    axes.set_title("Distance between neighbouring posts, less what their labels say, m")


def _number(axes: Axes, x: Floats, y: Floats) -> None:
    shown = np.flatnonzero(np.isfinite(x + y))
    if len(shown):
        axes.plot(x[shown], y[shown], "o", mec=RED, mfc="none", ms=8, label="finding")
    for index in shown[:_MAX_NUMBERED].tolist():
        above = (-4, 7 + 9 * (index % 2))  # neighbours take turns, so that both can be read
        place = (x[index], y[index])
        axes.annotate(str(index + 1), place, above, textcoords="offset points", color=RED, size=8)
