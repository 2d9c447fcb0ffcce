"""The simulated track's own equipment: the raw edges of its sensors, and its switches."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from heapq import heappop, heappush

import numpy as np

from lineside.driving.dynamics import TICK_S
from lineside.line.detection import Sensor, heartbeat_id
from lineside.line.network import Network
from lineside.messages.snapshot import Lie
from lineside.occupancy.detector import RawRow
from lineside.occupancy.kernel import SEQUENCES
from lineside.simulation.body import Body
from lineside.simulation.scenario import Faults
from lineside.synthetic import wayside
from lineside.synthetic.section_trials import Site
from lineside.synthetic.walkers import walk

_OVERHANG_M, _BOGIE_M, _WHEEL_RADIUS_M = 2.0, 2.2, 0.42
_FLOOR_M, _BEAM_HEIGHT_M = 0.18, 0.05
_JITTER_S, _BOUNCE_S, _BOUNCE_CHANCE = 5e-5, 3e-4, 0.1
_THROW_S = 4.0


class Sensors:
    """`channel_of` is the detector's numbering, which is all that they share with it."""

    def __init__(
        self,
        network: Network,
        bodies: Iterable[Body],
        faults: Faults,
        channel_of: Mapping[str, int],
        seed: int,
    ) -> None:
        self._faults, self._channel_of = faults, channel_of
        self._rng = np.random.default_rng(seed)
        self._points = points = network.file.points
        self._ways = [(body, _shapes(body), *self._way(network, body)) for body in bodies]
        self._heartbeats = [(name, channel_of[heartbeat_id(name)]) for name in points]
        self._beats = 0
        self._pending: list[RawRow] = []
        for name, start_s in faults.starts("person"):
            edges = walk(self._rng, "person", Site.of(points[name]), start_s)
            for time_s, index, value in zip(*(column.tolist() for column in edges), strict=True):
                self._emit(name, points[name].sensors[index], time_s, value)

    def rows(self, now_s: float) -> list[RawRow]:
        """The edges of the tick that has just passed, and a heartbeat from each living point."""
        for body, shapes, places_m, sensors in self._ways:
            first = bisect_left(places_m, body.last_m - body.journey.vehicle.length_m)
            after = bisect_right(places_m, body.front_m)
            if first < after and body.front_m > body.last_m:
                for at_m, (point, sensor) in zip(
                    places_m[first:after], sensors[first:after], strict=True
                ):
                    self._sense(now_s, body, shapes[sensor.kind], at_m, point, sensor)
        rows = []
        while self._pending and self._pending[0][0] <= now_s:
            rows.append(heappop(self._pending))
        self._beats += 1
        sequence, strikes = float(self._beats % SEQUENCES), self._faults.strikes
        return rows + [
            (now_s, channel, sequence)
            for name, channel in self._heartbeats
            if not strikes("dead-sensor", name, now_s)
        ]

    def _way(self, network: Network, body: Body) -> tuple[list[float], list[tuple[str, Sensor]]]:
        met = [
            (
                at_m + body.journey.heading * sensor.at_m * self._points[name].model_scale,
                name,
                sensor,
            )
            for name, at_m in network.points_on(body.journey)
            for sensor in self._points[name].sensors
        ]
        met.sort(key=lambda each: each[0])
        return [each[0] for each in met], [each[1:] for each in met]

    def _sense(
        self,
        now_s: float,
        body: Body,
        shape: wayside.Profile,
        at_m: float,
        point: str,
        sensor: Sensor,
    ) -> None:
        before, after = shape.edges_m.searchsorted(
            (body.last_m - at_m, body.front_m - at_m), "right"
        )
        if before == after:
            return
        knots = (
            (now_s - TICK_S, now_s),
            (body.last_m, body.front_m),
            (body.last_mps, body.speed_mps),
        )
        signal = wayside.sweep(shape, wayside.Motion(*np.array(knots)), at_m)
        if sensor.kind != "range":
            signal = wayside.switched(self._rng, signal, _JITTER_S, _BOUNCE_S, _BOUNCE_CHANCE)
        scale = self._points[point].model_scale if sensor.kind == "range" else 1
        for time_s, value in zip(signal.time_s.tolist(), signal.value.tolist(), strict=True):
            self._emit(point, sensor, time_s, value / scale)

    def _emit(self, point: str, sensor: Sensor, time_s: float, value: float) -> None:
        strikes = self._faults.strikes
        if not (strikes("dead-sensor", sensor.id, time_s) or strikes("dead-sensor", point, time_s)):
            value = 1 - value if sensor.inverted else value
            heappush(self._pending, (time_s, self._channel_of[sensor.id], value))


def _shapes(body: Body) -> dict[str, wayside.Profile]:
    """What each kind of sensor reads along a vehicle whose axles are paired in bogies."""
    length_m, axles = body.journey.vehicle.length_m, body.journey.vehicle.axles
    last_m = length_m - _OVERHANG_M
    axles_m = np.linspace(_OVERHANG_M, last_m, axles)
    if axles % 4 == 0 and length_m > 3 * axles:
        leading_m = np.linspace(_OVERHANG_M, last_m - _BOGIE_M, axles // 2)
        axles_m = np.add.outer(leading_m, (0, _BOGIE_M)).ravel()
    return {
        "wheel": wayside.pulses(axles_m, wayside.WHEEL_REACH_M),
        "beam": wayside.pulses(axles_m, wayside.half_chord_m(_WHEEL_RADIUS_M, _BEAM_HEIGHT_M)),
        "range": wayside.Profile(np.array([0, length_m]), np.array([math.nan, _FLOOR_M, math.nan])),
    }


class Switches:
    def __init__(self, names: Iterable[str], faults: Faults) -> None:
        self.lies: dict[str, Lie | None] = dict.fromkeys(names, "normal")
        self._faults = faults
        self._moving: dict[str, tuple[Lie, float]] = {}

    def step(self, now_s: float, throws: Mapping[str, Lie]) -> dict[str, Lie | None]:
        """Move them, and give what their detectors say."""
        for name, lie in throws.items():
            if self.lies[name] not in (lie, None):
                self.lies[name], self._moving[name] = None, (lie, now_s + _THROW_S)
        for name, (lie, done_s) in list(self._moving.items()):
            if now_s >= done_s:
                self.lies[name] = lie
                del self._moving[name]
        strikes = self._faults.strikes
        return {
            n: None if strikes("dead-sensor", n, now_s) else lie for n, lie in self.lies.items()
        }
