"""A second, plain model of wayside sensors, which shares no code with the package's simulator."""

import math
import random
from dataclasses import dataclass
from itertools import pairwise

from lineside.line.detection import Detection
from lineside.messages.occupancy import Edge, Passage, ResetRequest, SectionChange
from lineside.occupancy.detector import Detector

SENSORS = {
    "w1": ("wheel", -0.06),
    "w2": ("wheel", 0.06),
    "b1": ("beam", -0.6),
    "b2": ("beam", 0.0),
    "b3": ("beam", 0.6),
    "r": ("range", 0.0),
}
ALL, WHEELS, BEAMS = tuple(SENSORS), ("w1", "w2"), ("b1", "b2", "b3")
PLACES_M = {"P1": 0.0, "P2": 200.0}
ONE_SECTION = {"S1": {"ends": {"P1": "+", "P2": "-"}}}
COACHES = (0, 2.5, 19, 21.5, 26.4, 28.9, 45.4, 47.9)
TROLLEY = (0, 1.4)


def line(sensors=ALL, sections=ONE_SECTION, shrink=1, **keys):
    def described(point):
        return [
            {"id": f"{point}.{name}", "kind": SENSORS[name][0], "at_m": SENSORS[name][1] / shrink}
            for name in sensors
        ]

    names = {point: None for section in sections.values() for point in section["ends"]}
    points = {point: {"sensors": described(point), **keys} for point in names}
    return Detection.model_validate({"points": points, "sections": sections})


def line_toml(sensors=ALL, extra=""):
    text = ""
    for name, point in line(sensors).points.items():
        rows = (f'{{ id = "{s.id}", kind = "{s.kind}", at_m = {s.at_m} }}' for s in point.sensors)
        text += f"[points.{name}]\nsensors = [{', '.join(rows)}]\n"
    return text + '[sections.S1]\nends = { P1 = "+", P2 = "-" }\n' + extra


def log_csv(edges):
    rows = (f"{e.time_s:.6f},{e.sensor},{'' if e.value is None else e.value}\n" for e in edges)
    return "time_s,sensor,value\n" + "".join(rows)


def way(*stops, speed=10.0, start_s=1.0):
    """Knots of (time, place). A stop is a place, or (place, seconds to wait there)."""
    knots = []
    for stop in stops:
        place, wait_s = stop if isinstance(stop, tuple) else (stop, 0)
        time_s = knots[-1][0] + abs(place - knots[-1][1]) / speed if knots else start_s
        knots += [(time_s, place), (time_s + wait_s, place)]
    return knots


def within(knots, low, high):
    """The spells for which the place lies between `low` and `high`."""
    changes = []
    for (t0, x0), (t1, x1) in pairwise(knots):
        for edge in sorted((low, high), reverse=x1 < x0):
            if (x0 >= edge) != (x1 >= edge):
                changes.append(t0 + (t1 - t0) * (edge - x0) / (x1 - x0))
    return list(zip(changes[::2], [*changes[1::2], math.inf], strict=False))


@dataclass(frozen=True)
class Run:
    """A vehicle on its way. The place is that of its axle with the highest chainage."""

    knots: list
    axles: tuple = COACHES
    half_chord: float = 0.2
    overhang: float = 1.5
    floor: float = 0.15

    def edges(self, sensors=ALL, places=PLACES_M):
        found = []
        for point, place in places.items():
            for name in sensors:
                for start_s, end_s, on, off in self._spells(place, *SENSORS[name]):
                    found += [
                        Edge(start_s, f"{point}.{name}", on),
                        Edge(end_s, f"{point}.{name}", off),
                    ]
        return in_order(edge for edge in found if edge.time_s < math.inf)

    def inside(self, low=0.0, high=200.0):
        return [
            spell for axle in self.axles for spell in within(self.knots, low + axle, high + axle)
        ]

    def _spells(self, place, kind, at):
        if kind == "range":
            over = within(self.knots, place - self.overhang, place + self.axles[-1] + self.overhang)
            return [(*spell, self.floor, None) for spell in over]
        half = 0.1 if kind == "wheel" else self.half_chord
        middles = [place + at + axle for axle in self.axles]
        return [(*spell, 1, 0) for x in middles for spell in within(self.knots, x - half, x + half)]


def through(speed=10.0, axles=COACHES, start_s=1.0, **shape):
    """From before P1 to beyond P2, or the other way if `speed` is negative."""
    ends = (-10, 210 + axles[-1])[:: 1 if speed > 0 else -1]
    return Run(way(*ends, speed=abs(speed), start_s=start_s), axles, **shape)


def in_order(edges):
    return sorted(edges, key=lambda edge: edge.time_s)


def pulse(sensor, start_s, length_s, on=1, off=0):
    return [Edge(start_s, sensor, on), Edge(start_s + length_s, sensor, off)]


def bouncing(edges, bounce_s, seed=0):
    """Each switch chatters after each of its edges."""
    chance, found = random.Random(seed), list(edges)
    for edge in edges:
        if not edge.sensor.endswith(".r"):
            times = sorted(edge.time_s + chance.uniform(0, bounce_s) for _ in range(4))
            found += [Edge(t, edge.sensor, (edge.value + n + 1) % 2) for n, t in enumerate(times)]
    return in_order(found)


def with_heartbeats(edges, until_s, points=("P1", "P2"), period_s=0.25):
    beats = range(int(until_s / period_s))
    return in_order(
        [*edges, *(Edge(n * period_s, f"{p}.heartbeat", n) for n in beats for p in points)]
    )


class Outcome:
    """What a detector made of some rows. A reset is given as (time, ResetRequest)."""

    def __init__(self, rows, detection=None, start_clear=True, **options):
        detector = Detector(detection or line(), start_clear=start_clear, **options)
        self.events = detector.start(0.0)
        for row in rows:
            is_reset = isinstance(row[1], ResetRequest)
            self.events += detector.step(row[0], [row[1] if is_reset else row])
        self.events += detector.finish()

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def changes(self, section="S1"):
        return [change for change in self.of(SectionChange) if change.section == section]

    def states(self, section="S1"):
        return [change.state for change in self.changes(section)]

    def passages(self, point="P1"):
        return [passage for passage in self.of(Passage) if passage.point == point]

    def was_clear_during(self, spells, section="S1"):
        changes = self.changes(section)
        ends_s = [*(change.time_s for change in changes[1:]), math.inf]
        return any(
            change.state == "clear" and max(change.time_s, start_s) < min(until_s, end_s)
            for change, until_s in zip(changes, ends_s, strict=True)
            for start_s, end_s in spells
        )
