"""Running a recording's inputs through today's code and models, and comparing the decisions."""

import json
import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lineside.files.errors import InputError, blaming
from lineside.files.plain import from_json, to_plain
from lineside.line.network import Network
from lineside.messages.snapshot import AlarmView, Diagram, Instruction, RunKind, Snapshot
from lineside.runtime.cab import Cab, CabInput
from lineside.runtime.counting import CountingDecision, CountingInput, count_again
from lineside.runtime.railcar import Railcar, RailcarInput, loop_diagram
from lineside.runtime.recording import BOX, OCCUPANCY, Entry, Recording, hashes, vehicle_topic
from lineside.runtime.signalbox import BoxInput, Signalbox
from lineside.workflows.detect import load_detector
from lineside.workflows.setup import Setup

_ROUNDING = 1e-6  # processors differ in the last bits


@dataclass(frozen=True, slots=True)
class Difference:
    time_s: float
    topic: str
    field: str
    recorded: Any
    replayed: Any

    def __str__(self) -> str:
        then, now = json.dumps(self.recorded), json.dumps(self.replayed)
        return f"{self.topic} at {self.time_s:.2f} s: {self.field} was {then}, and is now {now}"


@dataclass(frozen=True, slots=True)
class Verdict:
    decisions: int  # that were compared
    time_s: float
    cut_off: bool  # the recording was never closed
    changed_models: tuple[str, ...]
    difference: Difference | None  # the first


class Replay:
    """`model` takes the place of the recorded sign detector."""

    kind: RunKind = "replayed"

    def __init__(self, path: Path, model: str | Path | None = None) -> None:
        self._recording = recording = Recording(path)
        setup = Setup.from_header(recording.header, path)
        setup = setup.model_copy(update={"sign_model": str(model)}) if model else setup
        self._changed = tuple(
            sorted(dict(hashes(setup.models()).items() - recording.header.models.items()))
        )
        scenario = setup.scenario
        self._box: Signalbox | None = None
        self._vehicles: dict[str, Cab | Railcar] = {}
        with blaming(path):
            if setup.rules:
                railcar = setup.railcar(load_detector(setup.sign_model))
                self._vehicles[vehicle_topic(railcar.name)] = railcar
            else:
                self._detector = setup.occupancy_detector()
            if scenario.vehicles and not setup.rules:
                self._box = Signalbox(network := Network(scenario))
                supervised = scenario.simulation.supervised
                for name, journey in network.journeys.items() if setup.session else ():
                    cab = Cab(network, journey, setup.session, supervised=supervised)
                    self._vehicles[vehicle_topic(name)] = cab
        self._setup, self._entries = setup, iter(recording)
        self._next = next(self._entries, None)
        self._now_s, self._decisions = 0.0, 0
        self._difference: Difference | None = None

    @property
    def diagram(self) -> Diagram:
        scenario, rules = self._setup.scenario, self._setup.rules
        if scenario.vehicles or scenario.simulation.loop:
            return scenario.diagram()
        if rules is None:
            raise InputError("has only sections, and no railway to show", self._recording.path)
        return loop_diagram(rules)

    def advance(self, seconds: float, instructions: Sequence[Instruction] = ()) -> Snapshot:
        until_s = self._now_s + seconds
        while self._next and self._next.time_s <= until_s:
            self._take(self._next)
        self._now_s = until_s if self._next else self._now_s
        seen = self._box.view() if self._box else Snapshot(self._now_s, None)
        alarms = [*seen.alarms]
        alarms += [a for v in self._vehicles.values() if isinstance(v, Railcar) for a in v.alarms]
        if found := self._difference:
            alarms.append(AlarmView(found.time_s, "replay", f"differs: {found}"))
        vehicles = tuple(vehicle.view() for vehicle in self._vehicles.values())
        over = self._next is None
        return replace(
            seen, time_s=self._now_s, vehicles=vehicles, alarms=(*alarms,), finished=over
        )

    def verdict(self) -> Verdict:
        """Go on to the first difference, or else to the end."""
        while self._next and not self._difference:
            self._take(self._next)
        cut_off = self._recording.cut_off
        return Verdict(self._decisions, self._now_s, cut_off, self._changed, self._difference)

    def close(self) -> None:
        self._recording.close()

    def _take(self, entry: Entry) -> None:
        found = _first_difference(entry.decided, to_plain(self._decide(entry)))
        if found and not self._difference:
            self._difference = Difference(entry.time_s, entry.topic, *found)
        self._now_s, self._decisions = max(self._now_s, entry.time_s), self._decisions + 1
        self._next = next(self._entries, None)

    def _decide(self, entry: Entry) -> object:
        text, source = json.dumps(entry.given), f"{self._recording.path}: {entry.topic}"
        vehicle = self._vehicles.get(entry.topic)
        if isinstance(vehicle, Cab):
            return vehicle.step(from_json(CabInput, text, source), entry.frame)
        if vehicle:
            return vehicle.step(from_json(RailcarInput, text, source), entry.frame)
        if entry.topic == BOX and self._box:
            return self._box.step(from_json(BoxInput, text, source))
        if entry.topic != OCCUPANCY or self._setup.rules:
            raise InputError("is no part of the run that was recorded", source)
        given = from_json(CountingInput, text, source)
        events = count_again(self._detector, given, first=not self._decisions)
        if self._box:
            self._box.notice(events)
        return CountingDecision.of(events)


def open_replay(path: str | Path, model: str | Path | None = None) -> Replay:
    return Replay(Path(path), model)


def replay(path: str | Path, model: str | Path | None = None) -> Verdict:
    """Whether the recorded inputs still lead to the recorded decisions."""
    with closing(open_replay(path, model)) as run:
        return run.verdict()


def _first_difference(then: Any, now: Any, field: str = "") -> tuple[str, Any, Any] | None:
    if isinstance(then, dict) and isinstance(now, dict) and then.keys() == now.keys():
        parts = [(f"{field}.{key}".lstrip("."), then[key], now[key]) for key in then]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        parts = [(f"{field}.{n}", *pair) for n, pair in enumerate(zip(then, now, strict=True))]
    elif isinstance(then, float) and isinstance(now, float):
        return None if math.isclose(then, now, abs_tol=_ROUNDING) else (field, then, now)
    else:
        return None if then == now else (field, then, now)
    return next(filter(None, (_first_difference(a, b, name) for name, a, b in parts)), None)
