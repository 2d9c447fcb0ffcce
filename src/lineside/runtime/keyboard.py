"""The operator's keys, read without waiting."""

import os
import re
import select
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from lineside.messages.command import Order

KEYS = {
    "g": Order.START,
    "a": Order.ACCELERATE,
    "d": Order.DECELERATE,
    "s": Order.STOP,
    " ": Order.STOP,
    "t": Order.REVERSE,
    "q": Order.QUIT,
}
_STANDARD_INPUT = 0
# Arrow and function keys end in a letter. So does Alt with a key, but that may be Esc and a stop.
_ESCAPED = re.compile(r"\x1b(?:(?:\[\[?|O)[0-9;]*.?|[^\x1bsSqQ ])")
_WINDOWS_SPECIAL = re.compile(r"[\x00\xe0].", re.DOTALL)  # Home, for one, ends in G


class KeyReader:
    """Each key at a terminal; from a pipe, only lines of one key, so stray text drives nothing."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._is_terminal = os.isatty(descriptor)
        self._unfinished = ""

    def __call__(self) -> list[Order]:
        if not select.select([self._descriptor], [], [], 0)[0]:
            return []
        text = os.read(self._descriptor, 1024).decode("ascii", "replace")
        if self._is_terminal:
            keys = list(_ESCAPED.sub("", text).lower())
        else:
            *lines, rest = (self._unfinished + (text or "\n")).split("\n")
            keys, self._unfinished = [line.strip() for line in lines], rest[:80]
        return [KEYS[key] for key in keys if key in KEYS]


def console_orders(is_waiting: Callable[[], int], read_byte: Callable[[], bytes]) -> list[Order]:
    """The keys at a Windows console, where a special key is two codes."""
    typed = b""
    while is_waiting():
        typed += read_byte()
    keys = _WINDOWS_SPECIAL.sub("", typed.decode("latin-1")).lower()
    return [KEYS[key] for key in keys if key in KEYS]


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Callable[[], list[Order]]]:
        # Not getwch, whose second code kbhit does not see.
        yield lambda: console_orders(msvcrt.kbhit, msvcrt.getch)

else:
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[Callable[[], list[Order]]]:
        """Yield a function that returns the orders typed since it was last called."""
        if not os.isatty(_STANDARD_INPUT):
            yield KeyReader(_STANDARD_INPUT) if sys.stdin else list
        elif _in_background():
            yield list
        else:
            saved = termios.tcgetattr(_STANDARD_INPUT)
            tty.setcbreak(_STANDARD_INPUT)  # this also discards what was typed ahead
            try:
                yield KeyReader(_STANDARD_INPUT)
            finally:
                with suppress(termios.error):  # the terminal may have been closed
                    termios.tcsetattr(_STANDARD_INPUT, termios.TCSAFLUSH, saved)

    def _in_background() -> bool:
        """A background job is suspended if it touches its terminal."""
        try:
            return os.tcgetpgrp(_STANDARD_INPUT) != os.getpgrp()
        except OSError:  # not the controlling terminal, to which alone that applies
            return False
