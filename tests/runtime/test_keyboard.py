import os
import pty
import select
import tty

import pytest

from lineside.runtime.keyboard import KeyReader, console_orders


def terminal():
    typing, reading = pty.openpty()
    tty.setcbreak(reading)
    return reading, typing


@pytest.mark.parametrize(
    ("connect", "typed", "orders"),
    [
        (terminal, b"gA?dst q", "start accelerate decelerate stop reverse stop quit"),
        (terminal, b"\x1b[A", ""),
        (terminal, b"\x1bs\x1b[Ds\x1b\x1b[1;5A ", "stop stop stop"),
        (terminal, b"\x1bOQ\x1b[[A\x1bg", ""),  # F2, a Linux console's F1, and Alt-G
        (os.pipe, b"g\na\r\ns\n", "start accelerate stop"),
        (os.pipe, b"garage.mp4\n", ""),
    ],
)
def test_keys(connect, typed, orders):
    reading, typing = connect()
    read = KeyReader(reading)
    assert read() == []
    os.write(typing, typed)
    select.select([reading], [], [], 10)
    assert read() == orders.split()
    os.close(reading)
    os.close(typing)


@pytest.mark.parametrize(
    ("typed", "orders"), [(b"\xe0G\x00G\x00D", ""), (b"G\xe0Hs", "start stop"), (b"\xe0", "")]
)
def test_a_special_key_on_windows_is_no_letter(typed, orders):
    waiting = [bytes([code]) for code in typed]
    assert console_orders(lambda: len(waiting), lambda: waiting.pop(0)) == orders.split()
