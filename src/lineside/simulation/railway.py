"""A signalled railway in a simulated world. The deciding steps are given only sensors' output."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from lineside.driving.dynamics import TICK_S
from lineside.line.network import Journey, Network
from lineside.messages.command import Order
from lineside.messages.occupancy import OccupancyEvent, ResetRequest
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import (
    Instruction,
    Lie,
    RunKind,
    Snapshot,
    VehicleOrder,
    VehicleView,
)
from lineside.occupancy.detector import Detector, RawRow
from lineside.runtime.cab import Cab, CabInput
from lineside.runtime.counting import CountingDecision, CountingInput
from lineside.runtime.recording import BOX, OCCUPANCY, Recorder, vehicle_topic
from lineside.runtime.signalbox import BoxInput, Signalbox, sorted_out
from lineside.simulation.body import Body
from lineside.simulation.cameras import ModelledCamera, RenderedCamera, Weather
from lineside.simulation.judge import Judge
from lineside.simulation.link import Link
from lineside.simulation.outcome import Call, Outcome
from lineside.simulation.scenario import Faults, Scenario
from lineside.simulation.trackside import Sensors, Switches

SESSION = "simulated"


class _Train:
    """One vehicle: its body and camera in the world, and its cab, which knows of neither."""

    def __init__(
        self, scenario: Scenario, network: Network, journey: Journey, faults: Faults
    ) -> None:
        settings, line = scenario.simulation, network.line
        rng = Random(f"{settings.seed} {journey.name}")
        self.name, self._faults = journey.name, faults
        self.body = body = Body(journey, rng)
        self.cab = Cab(network, journey, SESSION, supervised=settings.supervised)
        weather = Weather(scenario, faults, line, body)
        self.camera = (
            RenderedCamera(line, body, weather, rng, settings.picture_size)
            if journey.name in settings.rendered
            else ModelledCamera(line, body, weather, rng)
        )
        hoards = rng.random() < 0.5
        self.up, self.down = Link[Request](hoards=hoards), Link[Authority](hoards=hoards)
        self.effort = -1.0
        self._last_seen: tuple[float, VehicleView] | None = None

    def is_cut_off(self, now_s: float) -> bool:
        return self._faults.strikes("lost-link", self.name, now_s)

    def think(self, now_s: float, recorder: Recorder | None) -> None:
        glance, frame = self.camera.look(now_s)
        is_dead = self._faults.strikes("dead-sensor", self.name, now_s)
        given = CabInput(
            now_s,
            0.0 if is_dead else self.body.wheel_mps(),
            glance,
            self.down.receive(down=self.is_cut_off(now_s)),
            (Order.START,) if now_s == TICK_S else (),
        )
        decided = self.cab.step(given, frame)
        self.effort = decided.effort
        if decided.request:
            self.up.send([decided.request])
        if recorder:
            recorder.note(vehicle_topic(self.name), given, decided, frame)

    def view(self, now_s: float) -> VehicleView:
        if self._last_seen is None or not self.is_cut_off(now_s):
            self._last_seen = now_s, self.cab.view()
        seen_s, view = self._last_seen
        true_m = self.body.journey.heading * self.body.front_m
        return replace(view.aged(now_s - seen_s), true_offset_m=true_m)


class RailwaySimulation:
    kind: RunKind = "simulated"

    def __init__(self, scenario: Scenario, detector: Detector) -> None:
        network, settings = Network(scenario), scenario.simulation
        self.diagram = scenario.diagram()
        self.recorder: Recorder | None = None
        self._duration_s, self._faults = settings.duration_s, Faults(scenario)
        self._box, self._detector = Signalbox(network), detector
        self.trains = {
            name: _Train(scenario, network, journey, self._faults)
            for name, journey in network.journeys.items()
        }
        bodies, channel_of = (
            [t.body for t in self.trains.values()],
            self._detector.layout.channel_of,
        )
        self._sensors = Sensors(network, bodies, self._faults, channel_of, settings.seed)
        self._switches = Switches(scenario.switches, self._faults)
        self._judge = Judge(network, bodies)
        self._calls: list[Call] = []
        self._lies: dict[str, Lie | None] = {}
        self._throws: dict[str, Lie] = {}
        self._now_s = self._due_s = 0.0
        self._has_begun = False

    @property
    def outcome(self) -> Outcome:
        trains = self.trains.values()
        return Outcome(
            self._now_s,
            tuple(self._box.alarms),
            tuple(self._calls),
            tuple(self._judge.incidents.values()),
            tuple(train.name for train in trains if not train.cab.driver.has_arrived),
            tuple(train.name for train in trains if isinstance(train.camera, ModelledCamera)),
        )

    @property
    def finished(self) -> bool:
        if self._now_s >= self._duration_s or any(
            k == "collision" for k, _ in self._judge.incidents
        ):
            return True
        return all(train.cab.driver.has_arrived for train in self.trains.values())

    def advance(self, seconds: float, instructions: Sequence[Instruction] = ()) -> Snapshot:
        orders, emergency, resets = sorted_out(instructions, self.trains, self._detector.states)
        if not self._has_begun:
            self._has_begun = True
            self._note_events(CountingInput(0.0, []), self._detector.start(0.0))
        if instructions:
            self._count([], resets)
            self._signal((), orders, emergency=emergency)
        self._due_s += seconds
        while self._now_s + TICK_S <= self._due_s + 1e-9 and not self.finished:
            self._tick()
        vehicles = tuple(train.view(self._now_s) for train in self.trains.values())
        seen = self._box.view()
        alarms = (*seen.alarms, *(each.as_alarm() for each in self._judge.incidents.values()))
        return replace(seen, vehicles=vehicles, alarms=alarms, finished=self.finished)

    def close(self) -> None:
        if self.recorder:
            self.recorder.close()

    def _tick(self) -> None:
        self._now_s = now_s = self._now_s + TICK_S
        requests: list[Request] = []
        for name, train in self.trains.items():
            train.body.move(train.effort, slippery=self._faults.strikes("wheel-slide", name, now_s))
            requests += train.up.receive(down=train.is_cut_off(now_s))
        self._lies = self._switches.step(now_s, self._throws)
        self._judge.watch(now_s, self._switches.lies)
        for name, train in self.trains.items():
            body, driver = train.body, train.cab.driver
            last_stop = driver.last_stop
            train.think(now_s, self.recorder)
            if driver.last_stop > last_stop:
                station, mark_m = body.journey.stops[driver.last_stop]
                self._calls.append(
                    Call(now_s, name, station, body.front_m - mark_m, body.energy_kwh)
                )
        self._count(self._sensors.rows(now_s))
        self._signal(tuple(requests))

    def _count(self, rows: list[RawRow], resets: tuple[ResetRequest, ...] = ()) -> None:
        now_s, detector = self._now_s, self._detector
        rows += [*(detector.reset(now_s, reset) for reset in resets), detector.tick(now_s)]
        self._note_events(CountingInput(now_s, rows, resets), detector.take(rows))

    def _note_events(self, given: CountingInput, events: list[OccupancyEvent]) -> None:
        self._box.notice(events)
        if self.recorder:
            self.recorder.note(OCCUPANCY, given, CountingDecision.of(events))

    def _signal(
        self,
        requests: tuple[Request, ...],
        orders: tuple[VehicleOrder, ...] = (),
        *,
        emergency: bool = False,
    ) -> None:
        given = BoxInput(self._now_s, self._lies, requests, orders, emergency)
        decided = self._box.step(given)
        self._throws = decided.throws
        self._judge.granted(decided.authorities)
        for authority in decided.authorities:
            self.trains[authority.vehicle].down.send([authority])
        if self.recorder:
            self.recorder.note(BOX, given, decided)
