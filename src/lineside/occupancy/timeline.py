"""What a picture of a run needs, in bounded memory however long the run."""

import math
from collections.abc import Iterable

import numpy as np

from lineside.messages.occupancy import EdgeArrays, OccupancyEvent
from lineside.occupancy.layout import Layout
from lineside.occupancy.records import RANGER, Row

MOST_EVENTS = 20_000
_MOST_SPANS = 4000  # of one sensor: more than a page has pixels


class Timeline:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.events: list[OccupancyEvent] = []
        self.full_at_s: float | None = None  # when there was no room for more events
        self._spans: dict[int, list[list[float]]] = {}
        self._gap_s = 0.0  # spans that are closer than this are drawn as one

    def add(self, rows: EdgeArrays, events: Iterable[OccupancyEvent]) -> None:
        for event in events:
            if len(self.events) < MOST_EVENTS:
                self.events.append(event)
            elif self.full_at_s is None:
                self.full_at_s = event.time_s
        channels = self.layout.channels[rows.channel]
        ranger = channels["slot"] == RANGER
        drawn = (channels["row"] == Row.SENSOR) | (channels["row"] == Row.CIRCUIT)
        drawn &= rows.time_s <= (math.inf if self.full_at_s is None else self.full_at_s)
        on = (rows.value != 0) != channels["inverted"]
        on[ranger] = (
            rows.value[ranger] <= self.layout.points["headroom_m"][channels["owner"][ranger]]
        )
        for change in zip(
            *(c[drawn].tolist() for c in (rows.channel, rows.time_s, on)), strict=True
        ):
            self._change(*change)

    def spans_s(self, sensor: str, end_s: float) -> list[tuple[float, float]]:
        """From when, and for how long, a sensor saw something."""
        spans = np.array(self._spans.get(self.layout.channel_of[sensor], [])).reshape(-1, 2)
        return [(start, min(end, end_s) - start) for start, end in spans.tolist() if start <= end_s]

    def _change(self, channel: int, time_s: float, on: bool) -> None:
        spans = self._spans.setdefault(channel, [])
        if not on:
            if spans:
                spans[-1][1] = min(spans[-1][1], time_s)
        elif spans and time_s - spans[-1][1] <= self._gap_s:
            spans[-1][1] = math.inf
        else:
            spans.append([time_s, math.inf])
            if len(spans) > _MOST_SPANS:
                self._coarsen(spans)

    def _coarsen(self, spans: list[list[float]]) -> None:
        self._gap_s = max(self._gap_s, 2 * (spans[-1][0] - spans[0][0]) / _MOST_SPANS)
        merged = spans[:1]
        for start_s, end_s in spans[1:]:
            if start_s - merged[-1][1] <= self._gap_s:
                merged[-1][1] = end_s
            else:
                merged.append([start_s, end_s])
        spans[:] = merged
