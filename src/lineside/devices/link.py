"""A serial port or TCP connection to one board, which never blocks for long."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Generic, TypeVar

import serial

from lineside.devices.motor import MotorError

REPLY_TIMEOUT_S = 2.0
_BOOT_TIMEOUT_S = 8.0  # an UNO restarts when its port opens, and StandardFirmata then blinks
_ASK_EVERY_S = 1.0
_SETTLE_S = 0.3

Message = TypeVar("Message")


class Link(Generic[Message]):
    """`decode` splits the bytes so far into whole messages and an unfinished rest."""

    def __init__(
        self, port: str, baud: int, decode: Callable[[bytes], tuple[list[Message], bytes]]
    ) -> None:
        self.port = port
        self._decode = decode
        self._rest = b""
        self._pinged_s: float | None = None
        self._answers_pings = False
        with self._failing_as("cannot be opened"):
            self._serial = serial.serial_for_url(
                port, baud, timeout=0, write_timeout=0.25, exclusive=True
            )

    def greet(
        self, question: bytes, is_answer: Callable[[Message], bool], timeout_s: float | None = None
    ) -> list[Message]:
        """Ask until the board has booted, and return its answers once it has fallen quiet."""
        for _ in range(round((timeout_s or _BOOT_TIMEOUT_S) / _ASK_EVERY_S)):
            self.send(question)
            answers: list[Message] = []
            start_s = time.monotonic()
            end_s = start_s + _ASK_EVERY_S
            while time.monotonic() < min(end_s, start_s + _BOOT_TIMEOUT_S):
                time.sleep(0.01)
                if heard := list(filter(is_answer, self.receive())):
                    answers += heard
                    end_s = time.monotonic() + _SETTLE_S
            if answers:
                return answers
        return []

    def send(self, data: bytes) -> None:
        with self._failing_as("the link is lost"):
            self._serial.write(data)

    def ping(self, question: bytes) -> None:
        """Send something that a board answers. One that has done so before must go on doing it."""
        self._pinged_s = self._pinged_s or time.monotonic()
        self.send(question)

    @property
    def awaits_answer(self) -> bool:
        return self._pinged_s is not None

    def receive(self) -> list[Message]:
        now_s = time.monotonic()
        with self._failing_as("the link is lost"):
            messages, rest = self._decode(self._rest + self._serial.read(4096))
        self._rest = rest[-1024:]
        if self._pinged_s is None:
            return messages
        if messages:
            self._pinged_s, self._answers_pings = None, True
        elif self._answers_pings and now_s - self._pinged_s > REPLY_TIMEOUT_S:
            raise MotorError("the board has stopped answering", self.port)
        return messages

    def close(self, last_words: bytes = b"") -> None:
        with suppress(MotorError):
            self.send(last_words)
            # Closing a socket with replies unread resets it, which can discard the last words.
            time.sleep(0.1)
            self.receive()
        self._serial.close()

    @contextmanager
    def _failing_as(self, cause: str) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            reason = getattr(error.__context__, "strerror", None) or error
            raise MotorError(f"{cause} ({reason})", self.port) from error
