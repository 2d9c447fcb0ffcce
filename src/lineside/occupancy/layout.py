"""From a line file's points and sections to the kernel's records."""

from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean

import numpy as np

from lineside.line.detection import Detection, DetectionPoint, Sensor, heartbeat_id
from lineside.occupancy import records
from lineside.occupancy.physics import SHORTEST_WHEELBASE_M
from lineside.occupancy.records import FIRST_BEAM, LOW_WHEEL, RANGER, Record, Records, Row

_HIGHEST_FLOOR_M = 1.5


class Layout:
    """Numbers the points, sections and channels of a line, and lays out their starting state."""

    def __init__(self, line: Detection) -> None:
        self.point_names = list(line.points)
        self.section_names = list(line.sections)
        self.point_index = {name: index for index, name in enumerate(self.point_names)}
        self.section_index = {name: index for index, name in enumerate(self.section_names)}
        self.sensor_ids: dict[tuple[int, int], str] = {}  # by point and slot
        self.channel_of: dict[str, int] = {}  # by what a log's `sensor` column says
        self.control: dict[tuple[Row, int], int] = {}  # the channels without an id, by owner
        self._channels: list[tuple[Row, int, int, bool]] = []
        self.points = np.zeros(len(line.points), records.POINT)
        self.links = np.zeros(len(line.points), records.LINK)
        self.sections = np.zeros(len(line.sections), records.SECTION)
        self.points["due_s"] = np.inf
        self.links["last_row_s"] = self.links["heard_s"] = self.sections["changed_s"] = -np.inf
        self.links["sequence"] = self.sections["unshunted_s"] = np.nan
        for index, (name, point) in enumerate(line.points.items()):
            self._add_point(index, name, point)
        for index, section in enumerate(line.sections.values()):
            self._add_section(index, section.ends, section.track_circuit)
        for row in (Row.TICK, Row.END):
            self.control[row, 0] = self._add_channel(row, 0)
        self.channels: Records = np.array(self._channels, records.CHANNEL)

    def _add_channel(self, row: Row, owner: int, slot: int = 0, inverted: bool = False) -> int:
        self._channels.append((row, owner, slot, inverted))
        return len(self._channels) - 1

    def _add_point(self, index: int, name: str, point: DetectionPoint) -> None:
        _describe(point, self.points[index])
        for slot, sensor in _slots(point).items():
            self.sensor_ids[index, slot] = sensor.id
            self.channel_of[sensor.id] = self._add_channel(Row.SENSOR, index, slot, sensor.inverted)
        self.channel_of[heartbeat_id(name)] = self._add_channel(Row.HEARTBEAT, index)
        self.control[Row.GARBLED, index] = self._add_channel(Row.GARBLED, index)

    def _add_section(self, index: int, ends: Mapping[str, str], circuit: str | None) -> None:
        section = self.sections[index]
        section["end_count"], section["has_circuit"] = len(ends), circuit is not None
        for end, (name, side) in enumerate(ends.items()):
            at = self.point_index[name]
            section["points"][end], section["sides"][end] = at, 1 if side == "+" else -1
            link = self.links[at]
            link["sections"][link["section_count"]] = index
            link["ends"][link["section_count"]] = end
            link["section_count"] += 1
        if circuit is not None:
            self.channel_of[circuit] = self._add_channel(Row.CIRCUIT, index)
        for row in (Row.SWEEP_RESET, Row.DIRECT_RESET):
            self.control[row, index] = self._add_channel(row, index)


def _slots(point: DetectionPoint) -> dict[int, Sensor]:
    return {
        **dict(enumerate(point.of_kind("wheel"), LOW_WHEEL)),
        **dict(enumerate(point.of_kind("range"), RANGER)),
        **dict(enumerate(point.of_kind("beam"), FIRST_BEAM)),
    }


def _describe(point: DetectionPoint, record: Record) -> None:
    wheels_m = [sensor.at_m for sensor in point.of_kind("wheel")]
    beams_m = [sensor.at_m for sensor in point.of_kind("beam")]
    scale = record["scale"] = point.model_scale
    middle_m = fmean(wheels_m) if wheels_m else 0.0
    for slot, sensor in _slots(point).items():
        record["at_m"][slot] = sensor.at_m - middle_m
    record["headroom_m"] = point.headroom_m or max(_HIGHEST_FLOOR_M / scale, point.underbody_m)
    record["underbody_m"] = min(point.underbody_m, record["headroom_m"])
    record["beams"] = len(beams_m)
    record["has_pair"] = len(wheels_m) == 2
    record["has_ranger"] = bool(point.of_kind("range"))
    if len(beams_m) > 1:
        widest_m = max(high - low for low, high in pairwise(beams_m))
        record["tight"] = widest_m * scale < SHORTEST_WHEELBASE_M
        if record["has_pair"]:
            record["flanked"] = beams_m[0] < wheels_m[0] and wheels_m[1] < beams_m[-1]
