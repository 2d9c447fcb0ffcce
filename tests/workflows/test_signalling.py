"""A signal box, a railcar and a console, joined by a real broker. The clocks are the tests' own."""

import threading
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from random import Random

import pytest

from lineside.devices.mqtt import Broker, Connections, Message
from lineside.devices.railway_topics import Instructions, RailwayLink
from lineside.files.errors import InputError
from lineside.files.plain import to_json
from lineside.line.network import Network
from lineside.messages.command import Order
from lineside.messages.occupancy import PointReport, ResetRequest
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import EmergencyStop, Snapshot, VehicleOrder
from lineside.simulation.body import Body
from lineside.simulation.cameras import RenderedCamera, Weather
from lineside.simulation.scenario import Faults, read_scenario
from lineside.workflows.drive import drive
from lineside.workflows.occupancy_live import live_occupancy
from lineside.workflows.replay import replay
from lineside.workflows.rig import Rig
from lineside.workflows.signalling import Signalling, open_live, signal
from tests.support.broker import Mosquitto
from tests.support.emulator import wait_until
from tests.support.railway import short_line_toml

COASTING = "coasting = { scale = 87, stopping_m = 0.15 }"
CALIBRATION = "power = [0.35, 0.55, 0.95]\nspeed_mps = [0.08, 0.2, 0.44]"
FRAME_S = 0.08


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path) as mosquitto:
        yield Broker.parse(mosquitto.url)


@pytest.fixture
def line(tmp_path):
    (tmp_path / "speeds.toml").write_text(CALIBRATION)
    (tmp_path / "line.toml").write_text(short_line_toml(COASTING))
    return tmp_path / "line.toml"


class Model:
    """An H0 railcar, a tenth quicker than calibrated, with its camera; and a scripted signal box.

    Each frame waits for the broker to have passed on the last answer, so load changes nothing.
    """

    description = "a modelled railcar"

    def __init__(self, line, broker, answer, duration_s, stuck=False):
        scenario = read_scenario(line)
        network = Network(scenario)
        self.body = Body(network.journeys["A"], Random(1))
        weather = Weather(scenario, Faults(scenario), network.line, self.body)
        self._camera = RenderedCamera(network.line, self.body, weather, Random(1), (416, 234))
        self._line, self._broker, self._answer = line, broker, answer
        self._duration_s, self._stuck, self.power = duration_s, stuck, 0.0

    def drive(self):
        with Connections(self._broker) as connections:
            self._link = RailwayLink(connections, "", [("requests", "A"), ("switches", "echo")])
            signalling = Signalling(self._line, "A", self._broker)
            calibration = self._line.with_name("speeds.toml")
            rig = Rig(self, self, model=self)
            return drive(rig, start=True, calibration=calibration, signalling=signalling)

    def __iter__(self):
        body = self.body
        for index in range(round(self._duration_s / FRAME_S)):
            steady_mps = 0 if self._stuck else 1.1 * 87 * max(0.6 * self.power - 0.13, 0)
            body.speed_mps += (steady_mps - body.speed_mps) * FRAME_S / 0.3
            body.front_m += body.speed_mps * FRAME_S
            yield self._camera.look(index * FRAME_S)[1]
            self._signal()

    def _signal(self):
        link = self._link
        for _ in range(2):
            link.send("switches", "echo", "")
            while True:
                link.poll(0.5)
                for request in link.received("requests", Request):
                    if authority := self._answer(request):
                        link.send("authorities", "A", authority)
                if link.lies():
                    break

    def detect(self, _picture):
        return []

    def apply(self, power, _direction):
        self.power = power

    def arm(self): ...
    def feed(self): ...
    def poll(self): ...
    def close(self): ...


def up_to(end_m, until_s=1e9):
    def answer(request):
        if request.asked_s < until_s:
            return Authority("A", request.session, request.asked_s, 1, end_m)
        return None

    return answer


def test_a_real_motor_coasts_to_a_stand_short_of_its_authoritys_end(line, broker):
    model = Model(line, broker, up_to(240.0), duration_s=14)
    commands = model.drive()
    assert commands[0].power == 0 and max(command.power for command in commands) == 0.55
    assert 200 < model.body.front_m < 240 and model.body.speed_mps < 0.5


def test_power_ends_when_the_authority_runs_out(line, broker):
    commands = Model(line, broker, up_to(590.0, until_s=0.3), duration_s=2.5).drive()
    assert [(c.cause, c.power) for c in commands[-2:]] == [("signalling", 0.55), ("signalling", 0)]
    assert commands[-1].time_s == pytest.approx(2.0, abs=FRAME_S)


def test_power_without_movement_is_a_fault(line, broker):
    commands = Model(line, broker, up_to(590.0), duration_s=2.5, stuck=True).drive()
    assert (commands[-1].cause, commands[-1].power) == ("power, but no movement in the picture", 0)


@pytest.mark.parametrize(
    ("vehicle", "calibrated", "posts", "message"),
    [
        ("", True, "posts", "zero power only coasts"),
        (COASTING, False, "posts", "give --calibration"),
        (COASTING, True, "# posts", "each with its own number"),
    ],
)
def test_what_a_signalled_motor_cannot_do_without(line, vehicle, calibrated, posts, message):
    line.write_text(short_line_toml(vehicle).replace("posts", posts))
    model = Model.__new__(Model)
    with pytest.raises(InputError, match=message):
        drive(
            Rig([], model, model=model),
            calibration=line.with_name("speeds.toml") if calibrated else None,
            signalling=Signalling(line, "A", broker=None),
        )


def test_a_retained_message_is_not_heeded(broker):
    old = Authority("A", "one", 0.0, 1, 100.0)
    with Connections(broker) as writing, Connections(broker) as reading:
        writer = writing.open(["#"])
        writer.publish(Message("lineside/authorities/A", to_json(old), retain=True))
        wait_until(lambda: writing.poll(0.05))
        link = RailwayLink(reading, "", [("authorities", "A")])
        heard = []
        while not heard:
            writer.publish(Message("lineside/authorities/A", b"{nonsense"))
            writer.publish(Message("lineside/authorities/A", to_json(replace(old, end_m=5.0))))
            link.poll(0.05)
            heard = link.received("authorities", Authority)
    assert {authority.end_m for authority in heard} == {5.0}


@contextmanager
def signal_box(line, broker, **options):
    over = threading.Event()
    thread = threading.Thread(target=list, args=[signal(line, broker, stop=over.is_set, **options)])
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def test_a_console_resets_sections_and_stops_a_vehicle_through_the_box(line, broker, tmp_path):
    digest, answers, beats = Network(read_scenario(line)).digest, [], iter(range(10**6))
    with (
        signal_box(line, broker, record=tmp_path / "box.mcap"),
        closing(open_live(line, broker)) as console,
        Connections(broker) as connections,
    ):
        field = RailwayLink(connections, "", [("authorities", "A")])

        def turn(*instructions):
            beat, now_s = next(beats), time.monotonic()
            for point in ("P1", "P2"):
                field.connection.publish(
                    field.topics.encode_report(PointReport(point, beat, now_s))
                )
            field.send("requests", "A", Request("A", "one", digest, now_s, 28.0, 52.0, 0.0, 900.0))
            field.poll()
            answers.extend(field.received("authorities", Authority))
            with suppress(ConnectionError):  # a loaded machine may need another try
                return console.advance(0.1, instructions)

        wait_until(lambda: any("until S1 is reset" in alarm.text for alarm in turn().alarms))
        assert {section.state for section in turn().sections} == {"disturbed"}
        assert not answers
        wait_until(lambda: turn(ResetRequest("S1", "Kim", "A is there")) and answers)
        assert answers[-1].end_m == 140
        reset = ResetRequest("S2", "Kim", "walked it", direct=True)
        wait_until(lambda: turn(reset) and answers[-1].end_m == 390)
        field.send("instructions", "old", Instructions(-99.0, (VehicleOrder("A", Order.START),)))
        wait_until(lambda: turn(EmergencyStop()) and answers[-1].stops)
        assert not any(answer.orders for answer in answers)
    verdict = replay(tmp_path / "box.mcap")
    assert verdict.difference is None and verdict.decisions > 10


def test_live_occupancy_alone_is_recorded_too(line, broker, tmp_path):
    turns = iter(range(5, -1, -1))
    list(live_occupancy(line, broker, record=tmp_path / "run.mcap", stop=lambda: not next(turns)))
    verdict = replay(tmp_path / "run.mcap")
    assert (verdict.decisions, verdict.difference, verdict.cut_off) == (6, None, False)


def test_an_instruction_that_no_box_can_have_heard_is_not_passed_over_in_silence(line, broker):
    with closing(open_live(line, broker)) as console:
        seen = console.advance(0)
        assert (seen.age_s, seen.vehicles[0].age_s) == (None, None)
        with pytest.raises(ConnectionError):
            console.advance(0, [EmergencyStop()])


@pytest.mark.parametrize("stop", [EmergencyStop(), VehicleOrder("A", Order.STOP)])
def test_nor_is_a_stop_that_the_box_does_not_confirm(line, broker, stop):
    with closing(open_live(line, broker)) as console, Connections(broker) as connections:
        deaf_box = RailwayLink(connections, "", [])

        def is_heard():
            deaf_box.send("signalbox", "view", Snapshot(1.0, 0.0))
            deaf_box.poll()
            return console.advance(0.05).age_s is not None

        wait_until(is_heard)
        deaf_box.send("receipts", "console", "for another console")
        with pytest.raises(ConnectionError, match="not confirmed"):
            console.advance(0, [stop])
