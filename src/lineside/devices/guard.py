"""A watchdog for boards that have none: a process of its own, which owns the port.

The driver sends it each call as a line of JSON. When the driver dies or hangs, it stops the motor.
It answers each call, so that the driver can do the same when the guard hangs.
"""

import json
import logging
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from typing import Any

from lineside.devices.dccex import DccExMotor
from lineside.devices.firmata import FirmataMotor
from lineside.devices.motor import MotorError, MotorSettings, scale_power
from lineside.messages.command import Direction

log = logging.getLogger(__name__)

BOARDS: dict[str, Callable[[str, MotorSettings], FirmataMotor | DccExMotor]] = {
    "firmata": FirmataMotor,
    "dccex": DccExMotor,
}
_POLL_S = 0.02
_ANSWER_S = 1.0
_CATCH_UP_S = 0.1
_ENDED, _DONE = ["ended"], ["done"]


class GuardedMotor:
    """The driver's end."""

    def __init__(self, kind: str, port: str, settings: MotorSettings) -> None:
        self._kind, self._port, self._settings = kind, port, settings
        self._armed = False
        self._unanswered_s: deque[float] = deque()  # when each such call was made
        # In a session of its own, so that a signal to the driver's process group misses it.
        self._guard = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, kind, port, settings.model_dump_json()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,
        )
        self._news = _read_in_background(self._guard.stdout or ())
        try:
            self.description = self._interpret(self._news.get())
        except BaseException:
            self.close()
            raise

    def arm(self) -> None:
        self._armed = True
        self._call("arm")

    def apply(self, power: float, direction: Direction) -> None:
        scale_power(power, 1)
        self._call("apply", power, direction)

    def feed(self) -> None:
        self._call("feed")

    def poll(self) -> str | None:
        while True:
            overdue = self._is_overdue()
            try:
                # If it was the driver that stalled, the answer may still be in the pipe.
                news = self._news.get(block=overdue, timeout=_CATCH_UP_S)
            except queue.Empty:
                if not overdue:
                    return None
                self._guard.kill()  # which frees the port, for close() to stop the motor
                raise MotorError("the guard process has stopped answering", self._port) from None
            if news != _DONE:
                return self._interpret(news)
            self._unanswered_s.popleft()

    def close(self) -> None:
        with suppress(OSError):
            self._guard.stdin.close()  # type: ignore[union-attr]
        try:
            stopped = self._guard.wait(timeout=2) == 0
        except subprocess.TimeoutExpired:
            self._guard.kill()
            self._guard.wait()
            stopped = False
        if self._armed and not stopped:
            self._stop_without_guard()

    def _is_overdue(self) -> bool:
        patience_s = max(_ANSWER_S, self._settings.guard_timeout_s)
        return bool(self._unanswered_s) and time.monotonic() - self._unanswered_s[0] > patience_s

    def _stop_without_guard(self) -> None:
        try:
            with closing(BOARDS[self._kind](self._port, self._settings)) as board:
                board.claim()
        except MotorError:
            log.error("%s cannot be reached: the motor may still be running", self._port)

    def _call(self, *call: object) -> None:
        self._unanswered_s.append(time.monotonic())
        with suppress(OSError):  # poll() reports a guard that has ended, and says why
            print(json.dumps(call), file=self._guard.stdin, flush=True)

    def _interpret(self, news: list[Any]) -> str:
        if news == _ENDED:
            raise MotorError("the guard process has ended", self._port)
        if news[0] == "error":
            raise MotorError(news[1])
        return str(news[1])


def _read_in_background(lines: Iterable[str]) -> queue.SimpleQueue[list[Any]]:
    messages: queue.SimpleQueue[list[Any]] = queue.SimpleQueue()

    def read() -> None:
        try:
            for line in lines:
                messages.put(json.loads(line))
        finally:
            messages.put(_ENDED)

    threading.Thread(target=read, daemon=True).start()
    return messages


def _tell_driver(*news: str) -> None:
    with suppress(OSError):
        os.write(1, f"{json.dumps(news)}\n".encode())  # unbuffered, as the driver may be dead


def _watch(board: FirmataMotor | DccExMotor, timeout_s: float) -> None:
    calls = _read_in_background(open(0, closefd=False))  # noqa: SIM115 (read until the process ends)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        signal.signal(getattr(signal, name, signal.SIGTERM), lambda *_: calls.put(_ENDED))
    deadline_s = None
    while True:
        call = []
        with suppress(queue.Empty):
            call = calls.get(timeout=_POLL_S)
        if deadline_s and time.monotonic() > deadline_s:
            deadline_s = None
            board.cut()
            _tell_driver("cut", "watchdog")
        match call:
            case ["arm"]:
                board.arm()
                deadline_s = time.monotonic() + timeout_s
            case ["feed"]:
                board.feed()
                deadline_s = deadline_s and time.monotonic() + timeout_s
            case ["apply", power, direction]:
                board.apply(power, Direction(direction))
            case ["ended"]:
                return board.cut()
        if call:
            _tell_driver(*_DONE)
        if cause := board.poll():
            _tell_driver("cut", cause)


def _main(kind: str, port: str, settings_json: str) -> None:
    settings = MotorSettings.model_validate_json(settings_json)
    try:
        with closing(BOARDS[kind](port, settings)) as board:
            board.claim()  # such a board may still be obeying an earlier run
            _tell_driver("ready", board.description)
            _watch(board, settings.guard_timeout_s)
    except MotorError as error:
        _tell_driver("error", str(error))
        sys.exit(1)


if __name__ == "__main__":
    _main(*sys.argv[1:])
