"""The occupancy report: a timeline of sensors, passages and sections, and the run's summary."""

from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from lineside.messages.occupancy import BadShunt, Passage, PointFault, Reset, SectionChange
from lineside.occupancy.records import Row
from lineside.occupancy.summary import Summary
from lineside.occupancy.timeline import Timeline
from lineside.report.page import AMBER, BLUE, GREY, RED, embed_figure, styled_figure, write_page

_STATE_COLOURS = {"clear": "#cfe8df", "occupied": BLUE, "disturbed": RED}
_MARKERS = {"train": "s", "trolley": "D", "person": "^", "animal": "v", "unknown": "o"}
_INK = "#1c2530"
_MOST_SECTIONS_DRAWN = 24
_MOST_CLOSE_UPS = 6
_MOST_TABLE_ROWS = 500

Kind = TypeVar("Kind")


def write_occupancy_report(path: Path, title: str, timeline: Timeline, summary: Summary) -> None:
    end_s = summary.time_s if timeline.full_at_s is None else timeline.full_at_s
    start_s = timeline.events[0].time_s if timeline.events else 0.0
    # With too many to draw, the troubled sections matter most.
    by_trouble = sorted(summary.sections, key=lambda n: -summary.sections[n].times["disturbed"])
    sections = [name for name in summary.sections if name in by_trouble[:_MOST_SECTIONS_DRAWN]]
    tables: dict[str, list[Any]] = {
        kind.type: _only(timeline, kind)
        for kind in (SectionChange, Passage, PointFault, Reset, BadShunt)
    }
    write_page(
        path,
        "occupancy.html",
        title=title,
        summary=summary,
        cut_at_s=timeline.full_at_s,
        sections_drawn=len(sections),
        overview=_draw(timeline, sections, _points_of(timeline, sections), start_s, end_s),
        close_ups=[(each, _close_up(timeline, each)) for each in _worth_a_close_up(timeline)],
        tables=tables,
        most_rows=_MOST_TABLE_ROWS,
    )


def _only(timeline: Timeline, kind: type[Kind]) -> list[Kind]:
    return [event for event in timeline.events if isinstance(event, kind)]


def _points_of(timeline: Timeline, sections: list[str]) -> list[str]:
    layout = timeline.layout
    if len(sections) == len(layout.section_names):
        return layout.point_names[: 2 * _MOST_SECTIONS_DRAWN]
    records = [layout.sections[layout.section_index[name]] for name in sections]
    ends = {int(at) for each in records for at in each["points"][: each["end_count"]]}
    return [layout.point_names[at] for at in sorted(ends)]


def _worth_a_close_up(timeline: Timeline) -> list[Passage]:
    """Passages with a fault, and then the first of each kind of object."""
    passages, faults = _only(timeline, Passage), _only(timeline, PointFault)[:_MOST_CLOSE_UPS]
    faulty = [
        passage
        for passage in passages
        if any(
            f.point == passage.point and passage.start_s <= f.time_s <= passage.time_s
            for f in faults
        )
    ]
    firsts = {passage.object: passage for passage in reversed(passages)}
    chosen = list(dict.fromkeys([*faulty, *firsts.values()]))[:_MOST_CLOSE_UPS]
    return sorted(chosen, key=lambda passage: passage.start_s)


def _close_up(timeline: Timeline, passage: Passage) -> str:
    margin_s = (passage.end_s - passage.start_s) / 20 + 0.01
    return _draw(
        timeline, [], [passage.point], passage.start_s - margin_s, passage.end_s + margin_s
    )


def _draw(
    timeline: Timeline, sections: list[str], points: list[str], from_s: float, to_s: float
) -> str:
    layout = timeline.layout
    circuits = {
        layout.section_names[layout.channels["owner"][channel]]: name
        for name, channel in layout.channel_of.items()
        if layout.channels["row"][channel] == Row.CIRCUIT
    }
    lanes: list[tuple[str, str]] = []
    for name in sections:
        lanes += [("section", name), *([("sensor", circuits[name])] if name in circuits else [])]
    for name in points:
        at = layout.point_index[name]
        lanes += [("point", name)] if sections or len(points) > 1 else []
        lanes += [("sensor", id) for (point, _), id in layout.sensor_ids.items() if point == at]
    with styled_figure(0.2 * len(lanes) + (1.1 if sections else 0.6)) as figure:
        axes = figure.subplots()
        for lane, (kind, name) in enumerate(lanes):
            _LANES[kind](axes, lane, timeline, name, to_s)
        axes.set_yticks(range(len(lanes)), [name for _, name in lanes])
        for label, (kind, _) in zip(axes.get_yticklabels(), lanes, strict=True):
            label.set_fontweight("normal" if kind == "sensor" else "bold")
        axes.set(xlim=(from_s, max(to_s, from_s + 0.01)), ylim=(len(lanes) - 0.4, -0.6))
        axes.set_xlabel("time (s)")
        axes.grid(axis="y", visible=False)
        if sections:
            figure.legend(handles=_legend(), loc="outside upper center", ncols=10, columnspacing=1)
        return embed_figure(figure)


def _bars(
    axes: Axes, lane: int, spans_s: list[tuple[float, float]], colour: str, high: float
) -> None:
    # The outline keeps a pulse visible when it is narrower than a pixel.
    many = len(spans_s) > 500
    axes.broken_barh(spans_s, (lane - high / 2, high), color=colour, linewidth=0.4, rasterized=many)


def _section_lane(axes: Axes, lane: int, timeline: Timeline, name: str, end_s: float) -> None:
    changes = [change for change in _only(timeline, SectionChange) if change.section == name]
    spells = list(pairwise([*(change.time_s for change in changes), end_s]))
    for state, colour in _STATE_COLOURS.items():
        own = [(a, b - a) for (a, b), c in zip(spells, changes, strict=True) if c.state == state]
        _bars(axes, lane, own, colour, 0.8)
    shunts = [
        (e.start_s, e.time_s - e.start_s) for e in _only(timeline, BadShunt) if e.section == name
    ]
    _bars(axes, lane, shunts, AMBER, 0.4)


def _point_lane(axes: Axes, lane: int, timeline: Timeline, name: str, _end_s: float) -> None:
    passages = [passage for passage in _only(timeline, Passage) if passage.point == name]
    for kind, marker in _MARKERS.items():
        times_s = [passage.start_s for passage in passages if passage.object == kind]
        axes.plot(times_s, [lane] * len(times_s), marker, color=_INK, markersize=4)
    times_s = [fault.time_s for fault in _only(timeline, PointFault) if fault.point == name]
    axes.plot(times_s, [lane] * len(times_s), "x", color=RED, markersize=7)


def _sensor_lane(axes: Axes, lane: int, timeline: Timeline, name: str, end_s: float) -> None:
    _bars(axes, lane, timeline.spans_s(name, end_s), GREY, 0.6)


_LANES = {"section": _section_lane, "point": _point_lane, "sensor": _sensor_lane}


def _legend() -> list[Patch | Line2D]:
    colours = {**_STATE_COLOURS, "bad shunt": AMBER}
    marks = [(name, marker, _INK) for name, marker in _MARKERS.items()] + [("fault", "x", RED)]
    return [
        *(Patch(color=colour, label=name) for name, colour in colours.items()),
        *(Line2D([], [], marker=m, color=c, ls="", ms=5, label=name) for name, m, c in marks),
    ]
