"""The few DCC-EX messages that one throttle needs."""

import re

from lineside.messages.command import Direction

BAUD = 115200
TCP_PORT = 2560
FULL_SPEED = 126
ASK_STATUS = b"<s>"
KEEP_ALIVE = b"<#>"
TRACK_ON = b"<1>"
STOP_ALL = b"<!>"
REFUSED = "X"
TRACK_OFF = ("p0", "p0 MAIN")

_REPLY = re.compile(rb"<([^<>]*)>")
_LOCOMOTIVE = re.compile(r"l (\d+) -?\d+ (\d+) \d+")


def decode(stream: bytes) -> tuple[list[str], bytes]:
    """The replies in `stream` without their brackets, less the station's notes; and the rest."""
    replies = [reply.decode("ascii", "replace").strip() for reply in _REPLY.findall(stream)]
    return [reply for reply in replies if not reply.startswith("*")], stream.rpartition(b">")[2]


def throttle(cab: int, speed: int, direction: Direction) -> bytes:
    return f"<t {cab} {speed} {direction is Direction.FORWARD:d}>".encode()


def is_banner(reply: str) -> bool:
    return reply.startswith("iDCC-EX")


def reported_speed(reply: str, cab: int) -> int | None:
    """The speed of `cab`, if that is what `reply` is about."""
    match = _LOCOMOTIVE.fullmatch(reply)
    if not match or int(match[1]) != cab:
        return None
    return max(0, (int(match[2]) & 0x7F) - 1)  # the top bit is the direction, and 1 a hard stop
