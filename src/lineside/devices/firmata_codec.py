"""The few Firmata messages that a motor needs, and the watchdog's in firmware/motor."""

import re
from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

BAUD = 57600
FULL_DUTY = 255


class PinMode(IntEnum):
    OUTPUT = 1
    PWM = 3


class Sysex(IntEnum):
    ARM = 0x01
    FEED = 0x02
    STATUS = 0x03
    PIN_STATE_QUERY = 0x6D
    FIRMWARE = 0x79


VERSION = 0xF9
_MESSAGE = re.compile(rb"\xf0([\x00-\x7f])([\x00-\x7f]*)\xf7|(\xf9)([\x00-\x7f]{2})")


class Report(NamedTuple):
    kind: int  # VERSION, or a sysex command
    data: bytes


def decode(stream: bytes) -> tuple[list[Report], bytes]:
    """The version and sysex reports in `stream`, and what follows the last of them."""
    matches = list(_MESSAGE.finditer(stream))
    reports = [Report(ord(match[1] or match[3]), match[2] or match[4] or b"") for match in matches]
    return reports, stream[matches[-1].end() :] if matches else stream


def firmware_name(report: Report) -> str:
    """Two version numbers come first, then each letter as its low and its high seven bits."""
    return re.sub(r"[^ -~]", "", report.data[2::2].decode("ascii"))


def sysex(command: Sysex, *data: int) -> bytes:
    return bytes([0xF0, command, *data, 0xF7])


def set_pin_mode(pin: int, mode: PinMode) -> bytes:
    return bytes([0xF4, pin, mode])


def write_duty(pin: int, duty: int) -> bytes:
    return _with_value(0xE0 | pin, duty)


def write_levels(levels: Mapping[int, bool]) -> bytes:
    """Write whole ports of eight pins, because Firmata before 2.5 cannot write a single one."""
    ports = dict.fromkeys((pin // 8 for pin in levels), 0)
    for pin, level in levels.items():
        ports[pin // 8] |= level << pin % 8
    lowered_first = sorted(ports.items(), key=lambda port: port[1])
    return b"".join(_with_value(0x90 | port, bits) for port, bits in lowered_first)


def _with_value(command: int, value: int) -> bytes:
    return bytes([command, value & 0x7F, value >> 7])
