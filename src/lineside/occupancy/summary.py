"""What a run came to, by section and by sensor."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from lineside.messages.arrays import Ints
from lineside.messages.occupancy import (
    BadShunt,
    OccupancyEvent,
    Passage,
    PointFault,
    SectionChange,
    SectionState,
)
from lineside.occupancy.layout import Layout


@dataclass
class SectionSummary:
    state: SectionState = "disturbed"
    reason: str = ""
    times: dict[SectionState, int] = field(default_factory=Counter)  # that it became so
    seconds: dict[SectionState, float] = field(default_factory=dict)
    bad_shunts: int = 0
    bad_shunt_s: float = 0.0


@dataclass
class PointSummary:
    passages: dict[str, int] = field(default_factory=Counter)
    axles: int = 0
    faults: int = 0


@dataclass
class SensorSummary:
    changes: int = 0
    faults: int = 0


@dataclass(frozen=True)
class Summary:
    type: ClassVar[str] = "summary"
    time_s: float
    taken_as_complete: bool  # there were no heartbeats to prove it
    sections: dict[str, SectionSummary]
    points: dict[str, PointSummary]
    sensors: dict[str, SensorSummary]


class Tally:
    """Adds up a run in constant memory."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._rows = np.zeros(len(layout.channels), np.int64)
        self._sections = {name: SectionSummary() for name in layout.section_names}
        self._points = {name: PointSummary() for name in layout.point_names}
        self._sensors = {name: SensorSummary() for name in layout.sensor_ids.values()}
        self._since_s: dict[str, float] = {}

    def add(self, channels: Ints, events: Iterable[OccupancyEvent]) -> None:
        np.add.at(self._rows, channels, 1)
        for event in events:
            if isinstance(event, SectionChange):
                section = self._spend(event.section, event.time_s)
                section.times[event.state] += event.state != section.state or not section.reason
                section.state, section.reason = event.state, event.reason
            elif isinstance(event, Passage):
                self._points[event.point].passages[event.object] += 1
                self._points[event.point].axles += event.axles
            elif isinstance(event, BadShunt):
                self._sections[event.section].bad_shunts += 1
                self._sections[event.section].bad_shunt_s += event.time_s - event.start_s
            elif isinstance(event, PointFault):
                self._points[event.point].faults += 1
                if event.sensor:
                    self._sensors[event.sensor].faults += 1

    def summary(self, end_s: float, taken_as_complete: bool) -> Summary:
        for name in self._sections:
            self._spend(name, end_s)
        for name, sensor in self._sensors.items():
            sensor.changes = int(self._rows[self._layout.channel_of[name]])
        return Summary(end_s, taken_as_complete, self._sections, self._points, self._sensors)

    def _spend(self, name: str, until_s: float) -> SectionSummary:
        section = self._sections[name]
        if name in self._since_s:
            spent_s = section.seconds.get(section.state, 0.0)
            section.seconds[section.state] = spent_s + until_s - self._since_s[name]
        self._since_s[name] = until_s
        return section
