"""One locomotive on a DCC-EX command station."""

import re
import time

from lineside.devices import dccex_codec as codec
from lineside.devices.link import REPLY_TIMEOUT_S, Link
from lineside.devices.motor import MotorError, MotorSettings, scale_power
from lineside.messages.command import Direction

_KEEP_ALIVE_EVERY_S = 1.0
_HOST = re.compile(r"(?:tcp://|socket://)?(?P<host>[\w.-]+)(?::(?P<port>\d+))?")


class DccExMotor:
    """Switches the track on when armed, and leaves it on for the layout's other trains."""

    def __init__(self, port: str, settings: MotorSettings) -> None:
        self._cab = settings.cab
        self._link = Link(_address(port), codec.BAUD, codec.decode)
        self._armed = self._track_on = self._owns_cab = False
        self._speed, self._direction = 0, Direction.FORWARD
        self._unconfirmed_s: float | None = None
        self._pinged_s = time.monotonic()
        banners = self._link.greet(codec.ASK_STATUS, codec.is_banner)
        if not banners:
            self._link.close()
            raise MotorError("no DCC-EX command station answers", port)
        self.description = re.sub(r"[^ -~]", "", banners[0][1:])

    def claim(self) -> None:
        """Take over the locomotive, and stop it."""
        self._owns_cab, self._speed = True, 0
        self._link.send(self._throttle())

    def arm(self) -> None:
        self.claim()  # or the speed that the station remembers would resume with the power
        self._armed, self._track_on = True, False
        self._link.send(codec.TRACK_ON)

    def apply(self, power: float, direction: Direction) -> None:
        speed = scale_power(power, codec.FULL_SPEED)
        if self._armed and (speed, direction) != (self._speed, self._direction):
            self._speed, self._direction = speed, direction
            self._unconfirmed_s = self._unconfirmed_s or time.monotonic()
            self._link.send(self._throttle())

    def feed(self) -> None:
        if time.monotonic() - self._pinged_s >= _KEEP_ALIVE_EVERY_S and not self._unconfirmed_s:
            self._pinged_s = time.monotonic()
            self._link.ping(codec.KEEP_ALIVE)

    def poll(self) -> str | None:
        now_s, pinged = time.monotonic(), self._link.awaits_answer
        replies = self._link.receive()
        if codec.REFUSED in replies and self._unconfirmed_s and not pinged:
            raise MotorError(f"the station refuses to drive cab {self._cab}", self._link.port)
        cause = next(filter(None, [self._note(reply) for reply in replies]), None)
        if self._unconfirmed_s and now_s - self._unconfirmed_s > REPLY_TIMEOUT_S:
            raise MotorError("the station does not confirm the speed", self._link.port)
        if not (cause and self._armed):
            return None
        self._disarm()
        return cause

    def cut(self) -> None:
        """Stop hard, past the decoder's momentum, and stay stopped until armed again."""
        moving = self._speed > 0
        self._disarm()
        if moving:
            self._link.send(codec.STOP_ALL)

    def close(self) -> None:
        self._speed = 0
        self._link.close(self._throttle() if self._owns_cab else b"")

    def _disarm(self) -> None:
        self.apply(0, self._direction)
        self._armed, self._unconfirmed_s = False, None

    def _note(self, reply: str) -> str | None:
        if codec.is_banner(reply):  # unasked, it is sent only at boot
            raise MotorError("the station has reset; check its power supply", self._link.port)
        self._track_on |= reply.startswith("p1")
        if reply in codec.TRACK_OFF and self._track_on:
            return "track-off"
        speed = codec.reported_speed(reply, self._cab)
        if speed == self._speed:
            self._unconfirmed_s = None
        elif speed is not None and not self._unconfirmed_s:
            return "other-throttle"
        return None

    def _throttle(self) -> bytes:
        return codec.throttle(self._cab, self._speed, self._direction)


def _address(port: str) -> str:
    """pyserial's name for a serial port or a network host."""
    host = _HOST.fullmatch(port)
    if not host or re.fullmatch(r"COM\d+|tty\w+", port, re.IGNORECASE):
        return port
    return f"socket://{host['host']}:{host['port'] or codec.TCP_PORT}"
