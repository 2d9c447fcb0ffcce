"""When a camera's picture was taken, and whether it is a new one at all."""

import math

import numpy as np

from lineside.messages.arrays import Picture

CLOCK_DRIFT = 0.002  # seconds a second: far beyond any crystal, and covers 30 passed off as 29.97
LIVE_PACE = 0.9  # a frame that follows sooner than this share of its period was already waiting


class CaptureClock:
    """Maps a camera's timestamps to our clock.

    The quickest delivery so far is taken as instant. Frames that sat in a buffer, or behind a
    network stall, then show their age although they have only just arrived.
    """

    def __init__(self) -> None:
        self._stamp_s = self._arrival_s = self._capture_s = math.inf
        self._caught_up = False

    def capture_s(self, stamp_s: float | None, arrival_s: float) -> float | None:
        """None while the backlog of a new connection, whose age is unknown, is still arriving."""
        if stamp_s is None:
            return arrival_s
        step_s, wait_s = stamp_s - self._stamp_s, arrival_s - self._arrival_s
        expected_s = self._capture_s + step_s * (1 + CLOCK_DRIFT) if step_s > 0 else arrival_s
        self._stamp_s, self._arrival_s = stamp_s, arrival_s
        self._capture_s = min(expected_s, arrival_s)
        self._caught_up |= wait_s > LIVE_PACE * step_s
        return self._capture_s if self._caught_up else None


class RepeatWatch:
    """Notices a camera that goes on sending its last picture."""

    def __init__(self) -> None:
        self._last: Picture = np.empty(0)
        self._changed_s = 0.0

    def unchanged_s(self, grey: Picture, now_s: float) -> float:
        if not np.array_equal(grey, self._last):
            self._last, self._changed_s = grey, now_s
        return now_s - self._changed_s
