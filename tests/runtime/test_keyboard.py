import os
import pty
import select
import tty

import pytest

from lineside.runtime.keyboard import KeyReader


def terminal():
    typing, reading = pty.openpty()
    tty.setcbreak(reading)
    return reading, typing


@pytest.mark.parametrize(
    ("connect", "typed", "orders"),
    [
        (terminal, b"gA?dst q", "start accelerate decelerate stop reverse stop quit"),
        (terminal, b"\x1b[A", ""),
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
