"""Occupancy as a step: timestamped rows in, events out, and no clock inside."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, Literal

import numpy as np

from lineside.files.errors import InputError
from lineside.line.detection import Detection
from lineside.messages.occupancy import (
    OBJECTS,
    SECTION_STATES,
    Alarm,
    BadShunt,
    Edge,
    EdgeArrays,
    Features,
    OccupancyEvent,
    Passage,
    PointFault,
    Reset,
    ResetRequest,
    SectionChange,
    SectionState,
)
from lineside.occupancy import kernel, records
from lineside.occupancy.layout import Layout
from lineside.occupancy.network import TROLLEY, Classifier
from lineside.occupancy.reasons import WORDS, Reason
from lineside.occupancy.records import CLEAR, DISTURBED, NOBODY, Event, Memory, Records, Row

SILENT_S = 1.5  # lets one heartbeat a second through, with room for delay
LATE_S = 1.0
_EVENTS_A_CALL = 4096
_FIELDS = records.EVENT.names or ()
_DIRECTIONS: dict[float, Literal["+", "-"]] = {1: "+", -1: "-"}

RawRow = tuple[float, int, float]


class Detector:
    """Follows the sections of a line. They start disturbed unless `start_clear` vouches for them.

    Input is taken as complete, unless `supervised` or until a first heartbeat. Then every point
    must send them, at most `silent_s` apart. No row may be over `late_s` behind the newest.
    """

    def __init__(
        self,
        line: Detection,
        *,
        start_clear: bool = False,
        supervised: bool = False,
        classifier: Classifier | None = None,
        silent_s: float = SILENT_S,
        late_s: float = LATE_S,
    ) -> None:
        self.layout = layout = Layout(line)
        classifier = classifier or Classifier.load()
        self._start_clear, self.late_s = start_clear, late_s
        self._clock = np.array([(-np.inf, np.inf, supervised, silent_s, late_s, 0)], records.CLOCK)
        layout.sections["state"] = CLEAR if start_clear else DISTURBED
        layout.sections["latched"] = not start_clear
        points = len(layout.points)
        self._memory = Memory(
            self._clock.copy(),
            layout.channels,
            layout.points.copy(),
            layout.points,
            layout.links.copy(),
            layout.sections.copy(),
            np.full(points, np.inf),
            np.zeros(_EVENTS_A_CALL + kernel.EVENTS_A_POINT * points, records.EVENT),
            classifier.hidden_weights,
            classifier.output_weights,
            float(classifier.gain),
            float(classifier.threshold),
        )
        self._run = kernel.compiled_for(self._memory)
        self._requests: list[ResetRequest] = []
        self._last_reset: dict[str, ResetRequest] = {}

    @property
    def states(self) -> dict[str, SectionState]:
        states = self._memory.sections["state"].tolist()
        names = self.layout.section_names
        return {name: SECTION_STATES[state] for name, state in zip(names, states, strict=True)}

    @property
    def supervised(self) -> bool:
        """Whether heartbeats have been seen."""
        return bool(self._memory.clock["supervised"][0])

    @property
    def now_s(self) -> float:
        """The latest time that has been reached."""
        return float(self._memory.clock["now_s"][0])

    def start(self, now_s: float) -> list[OccupancyEvent]:
        """Go back to the starting state, and give each section's."""
        memory = self._memory
        for now, fresh in (
            (memory.clock, self._clock),
            (memory.points, self.layout.points),
            (memory.links, self.layout.links),
            (memory.sections, self.layout.sections),
        ):
            now.view(np.uint8)[:] = fresh.view(np.uint8)
        first_due_s = now_s + self._clock["silent_s"][0] if self.supervised else np.inf
        memory.due_s[:] = memory.clock["next_due_s"] = first_due_s
        reason = WORDS[Reason.STARTED_CLEAR if self._start_clear else Reason.STARTED]
        return [SectionChange(now_s, name, state, reason) for name, state in self.states.items()]

    def step(self, now_s: float, rows: Iterable[Edge | ResetRequest] = ()) -> list[OccupancyEvent]:
        """Take the edges and resets up to `now_s`, in order. Without any, time just passes."""
        return self.take([*(self._raw(row, now_s) for row in rows), self.tick(now_s)])

    def finish(self) -> list[OccupancyEvent]:
        """Decide what was pending when the input ended."""
        return self.take([self.end()])

    def take(self, rows: list[RawRow]) -> list[OccupancyEvent]:
        """Take a few rows that already name their channels."""
        return self.feed(as_arrays(rows))

    def feed(self, rows: EdgeArrays) -> list[OccupancyEvent]:
        """Take rows in bulk. Their channels are those of `layout`."""
        return [
            event
            for batch in self.feed_raw(rows)
            for record in batch.tolist()
            for event in self._describe(dict(zip(_FIELDS, record, strict=True)))
        ]

    def feed_raw(self, rows: EdgeArrays) -> Iterator[Records]:
        """`feed`, but giving `records.EVENT` arrays, each valid until the next is asked for."""
        times_s = np.require(rows.time_s, np.float64, ("C", "W"))
        channels = np.require(rows.channel, np.int64, ("C", "W"))
        values = np.require(rows.value, np.float64, ("C", "W"))
        if not len(times_s) == len(channels) == len(values):
            raise ValueError("times, channels and values differ in length")
        done, counter = 0, self._memory.clock["events"]
        while done < len(times_s):
            counter[0] = 0
            done = self._run(self._memory, times_s, channels, values, done)
            yield self._memory.events[: counter[0]]

    def tick(self, now_s: float) -> RawRow:
        return now_s, self.layout.control[Row.TICK, 0], 0.0

    def end(self) -> RawRow:
        return -math.inf, self.layout.control[Row.END, 0], 0.0

    def reset(self, now_s: float, request: ResetRequest) -> RawRow:
        """The row that carries out `request`."""
        if request.section not in self.layout.section_index:
            raise InputError(f"there is no section {request.section!r}")
        if not (request.who.strip() and request.why.strip()):
            raise InputError("a reset must say who and why")
        self._requests.append(request)
        row = Row.DIRECT_RESET if request.direct else Row.SWEEP_RESET
        channel = self.layout.control[row, self.layout.section_index[request.section]]
        return now_s, channel, float(len(self._requests) - 1)

    def _raw(self, row: Edge | ResetRequest, now_s: float) -> RawRow:
        if isinstance(row, ResetRequest):
            return self.reset(now_s, row)
        channel = self.layout.channel_of.get(row.sensor)
        if channel is None:
            raise InputError(f"there is no sensor {row.sensor!r}")
        return row.time_s, channel, math.nan if row.value is None else row.value

    def _describe(self, event: dict[str, Any]) -> Iterator[OccupancyEvent]:
        kind, time_s = event["kind"], event["time_s"]
        point = "" if event["point"] == NOBODY else self.layout.point_names[event["point"]]
        if kind == Event.PASSAGE:
            yield (passage := _passage(event, point))
            if not event["wheeled"] and event["object"] > TROLLEY:
                yield Alarm(time_s, point, passage.object)
            return
        sensor = self.layout.sensor_ids.get((event["point"], event["slot"]))
        reason = WORDS.get(event["reason"], "").format(point=point, sensor=sensor)
        if kind == Event.FAULT:
            yield PointFault(time_s, point, sensor, reason)
            return
        section = self.layout.section_names[event["section"]]
        by_reset = event["reason"] in (Reason.RESET_DIRECT, Reason.RESET_SWEEP)
        if kind == Event.BAD_SHUNT:
            yield BadShunt(time_s, section, event["start_s"])
        elif kind == Event.RESET:
            request = self._requests[event["request"]]
            if by_reset:
                self._last_reset[section] = request
            yield Reset(time_s, section, request.who, request.why, request.direct, by_reset, reason)
        else:
            if by_reset:
                request = self._last_reset[section]
                reason += f" ({request.who}: {request.why})"
            yield SectionChange(time_s, section, SECTION_STATES[event["state"]], reason)


def as_arrays(rows: list[RawRow]) -> EdgeArrays:
    return EdgeArrays(*map(np.array, zip(*rows, strict=True)))


def _passage(event: dict[str, Any], point: str) -> Passage:
    features = Features(*event["features"].tolist())
    return Passage(
        event["time_s"],
        point,
        OBJECTS[event["object"]],
        event["axles"],
        _DIRECTIONS.get(features.direction),
        event["speed_mps"] or None,
        event["start_s"],
        event["end_s"],
        event["train_score"],
        features,
    )
