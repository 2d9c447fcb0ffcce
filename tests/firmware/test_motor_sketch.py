"""The sketch alone, spoken to in raw bytes and timed by its own clock."""

import pytest
import serial

from lineside.devices.firmata_codec import PinMode, Sysex, set_pin_mode, sysex, write_duty
from tests.support.emulator import Uno, built

SET_UP = set_pin_mode(9, PinMode.PWM) + set_pin_mode(8, PinMode.OUTPUT)
RUN = b"\x91\x01\x00" + write_duty(9, 140)


@pytest.fixture
def board():
    with Uno(built("motor"), pace=0.5) as uno, serial.serial_for_url(uno.port, timeout=60) as port:
        port.read_until(b"\xf7")
        yield uno, port


def run(uno, port):
    port.write(SET_UP + sysex(Sysex.ARM) + RUN)
    return uno.wait_for_change(9, 140 / 255)


def test_it_starts_disarmed_and_feeding_does_not_arm_it(board):
    uno, port = board
    port.write(SET_UP + sysex(Sysex.FEED) + RUN)
    assert port.read(4) == b"\xf0\x03\x00\xf7"
    uno.run_for(0.05)
    assert not uno.changes


def test_commands_do_not_feed_the_watchdog_and_it_latches(board):
    uno, port = board
    began = run(uno, port)
    while uno.time_s < began.time_s + 0.4:
        port.write(RUN)
        uno.run_for(0.03)
    port.write(sysex(Sysex.FEED) + RUN)
    uno.run_for(0.05)
    for pin in (8, 9):
        _, cut = uno.history(pin)
        assert cut.duty == 0
        assert cut.time_s - began.time_s == pytest.approx(0.3, abs=0.015)


@pytest.mark.parametrize("message", [b"\xff", write_duty(9, 300)], ids=["reset", "bad duty"])
def test_what_stops_it_at_once(board, message):
    uno, port = board
    run(uno, port)
    port.write(message)
    assert uno.wait_for_duty(9, 0).silence_s < 0.02
