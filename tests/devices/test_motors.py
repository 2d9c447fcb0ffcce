"""One contract for every motor, judged at the board's pins or at the station."""

import os
import signal
import socket
import time
from contextlib import ExitStack, closing

import pytest

from lineside.devices import link
from lineside.devices.motor import MotorError, MotorSettings
from lineside.devices.motors import open_motor
from lineside.files.errors import InputError
from lineside.messages.command import Direction
from tests.support.dccex_station import Station
from tests.support.emulator import STANDARD_FIRMATA, Uno, built, wait_until

FORWARD, REVERSE = Direction
# A busy test machine must not trip a watchdog, so each is given several times as long.
PATIENT = MotorSettings(guard_timeout_s=1.5)
REAL = ["our sketch", "StandardFirmata", "DCC-EX"]


class Bench:
    def __init__(self, stack, kind, settings=PATIENT):
        if kind == "DCC-EX":
            self.board = stack.enter_context(Station())
        elif kind == "StandardFirmata":
            self.board = stack.enter_context(Uno(STANDARD_FIRMATA))
            self.board.boot()
        else:
            self.board = stack.enter_context(Uno(built("motor"), pace=0.2))
        address = f"{'dccex' if kind == 'DCC-EX' else 'firmata'}:{self.board.port}"
        motor = open_motor(address, settings, accept_no_watchdog=kind != "our sketch")
        self.motor = stack.enter_context(closing(motor))

    def reaches(self, power):
        def check():
            self.motor.feed()
            assert self.motor.poll() is None
            return abs(self.board.power - power) < 0.01

        wait_until(check, lambda: self.board.power)

    def run(self, power=0.55):
        self.motor.arm()
        self.motor.apply(power, FORWARD)
        self.reaches(power)

    def stays_at(self, power, feeds=10):
        for _ in range(feeds):
            self.motor.feed()
            time.sleep(0.03)
            assert self.board.power == pytest.approx(power, abs=0.01)

    def fails(self, message):
        with pytest.raises(MotorError, match=message):
            wait_until(lambda: self.motor.feed() or (self.motor.poll() and False))


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(params=REAL)
def bench(request, stack):
    return Bench(stack, request.param)


def test_it_obeys_only_while_armed_and_fed_and_stops_on_closing(bench):
    motor = bench.motor
    motor.apply(0.5, FORWARD)
    bench.stays_at(0)

    bench.run()
    for power, direction in [(0.95, FORWARD), (0, FORWARD), (0.35, REVERSE)]:
        motor.apply(power, direction)
        bench.reaches(power if direction is FORWARD else -power)
    for impossible in (-0.1, 1.1, float("nan")):
        with pytest.raises(ValueError, match="between 0 and 1"):
            motor.apply(impossible, FORWARD)

    wait_until(lambda: bench.board.power == 0)
    motor.feed()
    motor.apply(0.8, FORWARD)
    wait_until(lambda: motor.poll() == "watchdog")
    bench.stays_at(0)

    bench.run()
    motor.close()
    wait_until(lambda: bench.board.power == 0)


def test_a_reset_is_an_error(bench):
    bench.run()
    bench.board.reset()
    bench.fails("has reset|stopped answering")
    wait_until(lambda: bench.board.power == 0)


@pytest.mark.parametrize("kind", ["our sketch", "DCC-EX"])
def test_a_link_that_goes_silent_is_an_error(stack, kind):
    bench = Bench(stack, kind)
    bench.run()
    bench.stays_at(0.55, feeds=40)
    bench.board.cut_link()
    bench.fails("stopped answering")


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_the_motor_stops_if_the_guard_is_killed(stack, number):
    bench = Bench(stack, "DCC-EX")
    bench.run()
    os.kill(bench.motor._guard.pid, number)
    bench.fails("guard process has ended")
    bench.motor.close()
    wait_until(lambda: bench.board.power == 0)


def test_a_stop_that_a_hung_guard_swallows_is_made_without_it(stack):
    bench = Bench(stack, "DCC-EX")
    bench.run()
    os.kill(bench.motor._guard.pid, signal.SIGSTOP)
    os.waitpid(bench.motor._guard.pid, os.WUNTRACED)
    bench.motor.apply(0, FORWARD)
    with pytest.raises(MotorError, match="guard process has stopped answering"):
        wait_until(bench.motor.poll)  # unfed, as when the camera is lost
    bench.motor.close()
    wait_until(lambda: bench.board.power == 0)


@pytest.mark.parametrize(
    ("news", "cause"), [("<l 3 0 129 0>", "other-throttle"), ("<p0 A><p0>", "track-off")]
)
def test_a_stop_made_at_the_station_is_kept(stack, news, cause):
    bench = Bench(stack, "DCC-EX")
    bench.run()
    bench.stays_at(0.55)
    bench.board.say("<l 4 0 129 0>" + news)
    wait_until(lambda: bench.motor.feed() or bench.motor.poll() == cause)
    bench.motor.apply(0.65, FORWARD)
    bench.reaches(0)
    bench.stays_at(0)


def test_the_pins_can_be_chosen(stack):
    pins = MotorSettings(pwm_pin=3, forward_pin=14, reverse_pin=15)
    bench = Bench(stack, "our sketch", pins)
    bench.motor.arm()
    bench.motor.apply(0.75, REVERSE)
    bench.board.wait_for_duty(3, 191 / 255)
    assert {change.pin for change in bench.board.changes} == {3, 15}


def test_boards_without_a_watchdog_are_refused_by_default(stack):
    uno, station = stack.enter_context(Uno(STANDARD_FIRMATA)), stack.enter_context(Station())
    uno.boot()
    for address in (f"firmata:{uno.port}", f"dccex:{station.port}"):
        with pytest.raises(InputError, match="--accept-no-watchdog"):
            open_motor(address, PATIENT)
    assert not uno.history(9)
    assert not station.heard


def test_a_silent_port_is_no_board(monkeypatch):
    monkeypatch.setattr(link, "_BOOT_TIMEOUT_S", 1)
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        pytest.raises(MotorError, match="no Firm"),
    ):
        open_motor(f"firmata:socket://127.0.0.1:{server.getsockname()[1]}", PATIENT)


@pytest.mark.parametrize("guarded", [False, True])
def test_a_missing_port_is_named(tmp_path, guarded):
    with pytest.raises(MotorError, match=r"ttyNONE: cannot be opened \(No such file"):
        open_motor(f"firmata:{tmp_path}/ttyNONE", PATIENT, accept_no_watchdog=guarded)


@pytest.mark.parametrize("address", ["", "firmata", "firmata:", "servo:COM3", "none:1"])
def test_a_port_is_never_guessed(address):
    with pytest.raises(InputError, match="must be none, firmata:PORT or dccex:PORT"):
        open_motor(address, PATIENT)
