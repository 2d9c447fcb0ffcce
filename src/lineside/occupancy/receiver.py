"""Live messages become rows on one clock. Each point stamps its edges with a clock of its own."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

from lineside.line.detection import heartbeat_id
from lineside.messages.occupancy import Garbled, OccupancyEvent, PointReport, ResetRequest
from lineside.occupancy.detector import Detector, RawRow
from lineside.occupancy.kernel import SEQUENCES
from lineside.occupancy.records import RANGER, Row

_DRIFT = 0.01  # twice that of an UNO's ceramic resonator
_IDLE_S = 0.05  # between edges that are further apart, nothing is timed finely

Message = PointReport | Garbled | ResetRequest


@dataclass
class _Source:
    """A point's clock, as seen through its quickest messages, and what it last said."""

    sequence: int
    time_s: float
    offset_s: float
    values: dict[str, float | None] = field(default_factory=dict)

    def follow(self, report: PointReport, now_s: float) -> float:
        """The report's time on our clock. The offset only creeps, so that speeds stay true."""
        elapsed_s = report.time_s - self.time_s
        unchanged = all(self.values.get(sensor) == value for sensor, value in report.values)
        most_back_s = elapsed_s * (0.5 if elapsed_s > _IDLE_S and unchanged else _DRIFT)
        delay_s = now_s - report.time_s - self.offset_s
        self.offset_s += min(max(delay_s, -most_back_s), _DRIFT * elapsed_s)
        self.sequence, self.time_s = report.sequence, report.time_s
        return report.time_s + self.offset_s


class Receiver:
    """The live step. `detector` must be supervised."""

    def __init__(self, detector: Detector) -> None:
        if not detector.supervised:
            raise ValueError("live input needs a supervised detector")
        self.detector = detector
        self._layout = layout = detector.layout
        self._sources: dict[str, _Source] = {}
        self._sensors = {
            (layout.point_names[point], sensor): slot == RANGER
            for (point, slot), sensor in layout.sensor_ids.items()
        }

    def step(self, now_s: float, messages: Iterable[Message] = ()) -> list[OccupancyEvent]:
        return self.detector.take(self.rows(now_s, messages))

    def rows(self, now_s: float, messages: Iterable[Message]) -> list[RawRow]:
        """The tick comes first, so that a backlog cannot pass for fresh news."""
        rows = [self.detector.tick(now_s)]
        for message in messages:
            if isinstance(message, ResetRequest):
                rows.append(self.detector.reset(now_s, message))
            elif isinstance(message, PointReport) and self._makes_sense(message):
                rows += self._report(now_s, message)
            else:
                rows.append(self._garbled(now_s, message.point))
        return rows

    def _makes_sense(self, report: PointReport) -> bool:
        for sensor, value in report.values:
            ranger = self._sensors.get((report.point, sensor))
            if ranger is None or not (value is None or value >= 0 if ranger else value in (0, 1)):
                return False
        return math.isfinite(report.time_s)

    def _garbled(self, now_s: float, point: str) -> RawRow:
        return now_s, self._layout.control[Row.GARBLED, self._layout.point_index[point]], 0.0

    def _report(self, now_s: float, report: PointReport) -> list[RawRow]:
        source, rows = self._sources.get(report.point), []
        if source and (report.sequence, report.time_s) == (source.sequence, source.time_s):
            return []  # a broker may deliver a message twice
        if source is None or report.time_s < source.time_s:  # the point has restarted
            if source and (report.sequence - source.sequence) % SEQUENCES == 1:
                rows.append(self._garbled(now_s, report.point))
            values = source.values if source else {}
            source = _Source(report.sequence, report.time_s, now_s - report.time_s, values)
            self._sources[report.point] = source
        # Time on our clock may not run ahead of it, or one point would make the others late.
        time_s = source.follow(report, now_s)
        if time_s > now_s + self.detector.late_s / 2:
            source.offset_s, time_s = now_s - report.time_s, now_s
            rows.append(self._garbled(now_s, report.point))
        channel_of = self._layout.channel_of
        for sensor, value in report.values:
            if source.values.get(sensor, math.nan) != value:
                source.values[sensor] = value
                rows.append((time_s, channel_of[sensor], math.nan if value is None else value))
        rows.append((time_s, channel_of[heartbeat_id(report.point)], float(report.sequence)))
        return rows
