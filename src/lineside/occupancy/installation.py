"""Mistakes of wiring and naming that a log gives away."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import ClassVar, Literal

import numpy as np

from lineside.line.detection import Detection
from lineside.messages.arrays import Floats
from lineside.messages.occupancy import EdgeArrays, OccupancyEvent, Passage, PointFault
from lineside.occupancy.layout import Layout
from lineside.occupancy.reasons import WORDS, Reason
from lineside.occupancy.records import RANGER

_MOST_ON_SHARE = 0.6  # even within a bogie, a beam is free for as long as it is broken


@dataclass(frozen=True)
class Finding:
    type: ClassVar[str] = "finding"
    kind: Literal["unknown sensor", "silent sensor", "inverted polarity", "swapped pair", "fault"]
    subject: str  # a sensor or a point
    message: str


class _Duty:
    """How long a sensor is off and on, less the longest spell of each: a night, or a stop."""

    def __init__(self) -> None:
        self._last: tuple[float, float] | None = None
        self._total_s, self._longest_s, self._spells = np.zeros(2), np.zeros(2), np.zeros(2)

    def add(self, times_s: Floats, values: Floats) -> None:
        if self._last:
            times_s, values = np.append(self._last[0], times_s), np.append(self._last[1], values)
        self._last = times_s[-1], values[-1]
        for level in (0, 1):
            spells_s = np.diff(times_s)[values[:-1] == level]
            self._total_s[level] += spells_s.sum()
            self._longest_s[level] = spells_s.max(initial=self._longest_s[level])
            self._spells[level] += len(spells_s)

    def share_at(self, level: int) -> float:
        if self._spells.sum() < 3:
            return 0.0
        usual_s = self._total_s - self._longest_s * (self._spells.min() >= 3)
        return float(usual_s[level] / max(usual_s.sum(), 1e-9))


class _Ledger:
    """A section's count as wired, and as it would be with each end's pair swapped."""

    def __init__(self, ends: Mapping[str, str]) -> None:
        self._ends = ends
        self._counts = dict.fromkeys([None, *ends], 0)
        self._negative: set[str | None] = set()

    def add(self, passage: Passage) -> None:
        axles = passage.axles if passage.direction == self._ends[passage.point] else -passage.axles
        for swapped in self._counts:
            self._counts[swapped] += -axles if swapped == passage.point else axles
            if self._counts[swapped] < 0:
                self._negative.add(swapped)

    def balances(self, swapped: str | None) -> bool:
        return self._counts[swapped] == 0 and swapped not in self._negative


class Inspection:
    """Watches a log and the detector's events, in constant memory."""

    def __init__(self, line: Detection, layout: Layout) -> None:
        self._line, self._layout = line, layout
        switches = [id for (_, slot), id in layout.sensor_ids.items() if slot != RANGER]
        self._duties = {layout.channel_of[id]: _Duty() for id in switches}
        self._heard: set[int] = set()
        self._ledgers = {name: _Ledger(section.ends) for name, section in line.sections.items()}
        self._faults: Counter[tuple[str, str]] = Counter()
        self._counted: Counter[str] = Counter()
        self._in_order: Counter[str] = Counter()

    def add(self, rows: EdgeArrays, events: Iterable[OccupancyEvent]) -> None:
        order = np.argsort(rows.channel, kind="stable")
        channels, starts = np.unique(rows.channel[order], return_index=True)
        self._heard.update(channels.tolist())
        for channel, own in zip(channels.tolist(), np.split(order, starts[1:]), strict=False):
            if channel in self._duties:
                self._duties[channel].add(rows.time_s[own], rows.value[own])
        for event in events:
            if isinstance(event, PointFault):
                self._faults[event.point, event.reason] += 1
            elif isinstance(event, Passage) and event.axles:
                self._add_passage(event)

    def findings(self, unknown: Mapping[str, int]) -> list[Finding]:
        found = [*self._unknown(unknown), *self._sensors()]
        # A sensor that is missing or upside down explains whatever else went wrong at its point.
        blamed = {finding.subject for finding in found}
        for name, point in self._line.points.items():
            if not blamed & {sensor.id for sensor in point.sensors}:
                found += list(self._swaps(name)) or self._other_faults(name)
        return found

    def _add_passage(self, passage: Passage) -> None:
        self._counted[passage.point] += 1
        self._in_order[passage.point] += passage.features.beam_order != 0.5
        for ledger in self._ledgers_at(passage.point):
            ledger.add(passage)

    def _ledgers_at(self, point: str) -> list[_Ledger]:
        link = self._layout.links[self._layout.point_index[point]]
        sections = link["sections"][: link["section_count"]]
        return [self._ledgers[self._layout.section_names[index]] for index in sections]

    def _unknown(self, unknown: Mapping[str, int]) -> Iterator[Finding]:
        silent = [
            id for id, channel in self._layout.channel_of.items() if channel not in self._heard
        ]
        for name, rows in unknown.items():
            like = get_close_matches(name, silent, n=1)
            hint = f"; is it {like[0]}?" if like else ""
            yield Finding("unknown sensor", name, f"{rows} rows, but not in the line file{hint}")

    def _sensors(self) -> Iterator[Finding]:
        for point in self._line.points.values():
            for sensor in point.sensors:
                channel = self._layout.channel_of[sensor.id]
                duty = self._duties.get(channel)
                share = duty.share_at(0 if sensor.inverted else 1) if duty else 0.0
                if channel not in self._heard:
                    yield Finding("silent sensor", sensor.id, "has no row in the log")
                elif share > _MOST_ON_SHARE:
                    fix = f"set inverted = {str(not sensor.inverted).lower()}"
                    message = f"sees something {share:.0%} of the time; {fix}"
                    yield Finding("inverted polarity", sensor.id, message)

    def _swaps(self, name: str) -> Iterator[Finding]:
        point, ledgers = self._line.points[name], self._ledgers_at(name)
        wheels, beams = (
            [sensor.id for sensor in point.of_kind(kind)] for kind in ("wheel", "beam")
        )
        most = self._counted[name] / 2
        opposed = self._faults[name, WORDS[Reason.OPPOSED].format(point=name)] > most
        sound = bool(ledgers) and all(ledger.balances(None) for ledger in ledgers)
        mended = bool(ledgers) and not sound and all(ledger.balances(name) for ledger in ledgers)
        if opposed and sound:
            yield _swap(name, beams, "the counts balance, but the beams give the other direction")
        elif opposed:
            yield _swap(name, wheels, "the beams give the other direction")
        elif mended and not (len(wheels) == 2 and len(beams) >= 3):
            pair = wheels if len(wheels) == 2 else beams
            yield _swap(name, pair, "the counts balance only the other way round")
        elif self._in_order[name] < most:
            message = f"{', '.join(beams)} do not break in the order of their at_m"
            yield Finding("swapped pair", name, message)

    def _other_faults(self, name: str) -> list[Finding]:
        return [
            Finding("fault", name, reason if count == 1 else f"{reason} ({count} times)")
            for (point, reason), count in self._faults.items()
            if point == name
        ]


def _swap(point: str, sensors: list[str], evidence: str) -> Finding:
    return Finding(
        "swapped pair", point, f"{sensors[0]} and {sensors[-1]} seem swapped: {evidence}"
    )
