"""A live camera that hands over its newest frame, or nothing: never an old one."""

import itertools
import threading
import time
from collections.abc import Callable
from contextlib import closing
from typing import Self

from lineside.files.errors import InputError
from lineside.media.feeds import CONNECT_TIMEOUT_S, Feed, FeedError
from lineside.media.frame import Frame
from lineside.media.freshness import CaptureClock, RepeatWatch

MAX_AGE_S = 0.25  # several frame periods, yet only 25 cm of travel for a railcar at 1 m/s
MAX_BACKLOG_S = 3.0  # further behind than this, connecting afresh is the quicker way to catch up
RECONNECT_PAUSE_S = 0.5


class Camera:
    """Reads a feed on a thread of its own, and connects again whenever the feed is lost."""

    def __init__(self, source: str, connect: Callable[[], Feed]) -> None:
        self.source = source
        self._connect = connect
        self._indices = itertools.count()
        self._repeats = RepeatWatch()
        self._news = threading.Condition()
        self._unread: Frame | None = None
        self._newest_s: float | None = None
        self._trouble: str | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)
        self._thread.start()
        with self._news:
            self._news.wait_for(lambda: self._newest_s or self._closed.is_set(), CONNECT_TIMEOUT_S)
        if self._newest_s is None:
            self.close()
            raise InputError(self._trouble or "sends no pictures", source)

    def read(self, timeout_s: float) -> Frame | None:
        """The newest frame not yet read, or None if no fresh one comes in time."""
        with self._news:
            arrived = self._news.wait_for(lambda: self._unread and not self.fault, timeout_s)
            frame, self._unread = self._unread, None
        return frame if arrived else None

    @property
    def fault(self) -> str | None:
        """Why there is no fresh frame, or None if there is one."""
        if self._newest_s is not None and time.monotonic() - self._newest_s <= MAX_AGE_S:
            return None
        return self._trouble or "no frame is arriving"

    def close(self) -> None:
        self._closed.set()
        self._thread.join(timeout=1.0)  # a silent feed lets go only when its own timeout ends

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                with closing(self._connect()) as feed:
                    self._follow(feed)
            except FeedError as error:
                self._trouble = str(error)
            with self._news:
                if self._newest_s is None:  # a camera that never worked is reported, not retried
                    self._closed.set()
                    self._news.notify_all()
            self._closed.wait(RECONNECT_PAUSE_S)

    def _follow(self, feed: Feed) -> None:
        clock = CaptureClock()
        for shot in feed:
            now_s = time.monotonic()
            if self._closed.is_set():
                return
            capture_s = clock.capture_s(shot.stamp_s, now_s)
            if capture_s is None:
                continue
            frame = Frame(self.source, next(self._indices), capture_s, shot.pixels)
            if now_s - capture_s > MAX_BACKLOG_S:
                raise FeedError("frames arrive late")
            if self._repeats.unchanged_s(frame.grey(), now_s) > shot.repeat_allowance_s:
                self._trouble = "the picture is frozen"
                continue
            with self._news:
                self._unread, self._newest_s = frame, capture_s
                self._trouble = "frames arrive late" if now_s - capture_s > MAX_AGE_S else None
                self._news.notify_all()
        raise FeedError("has stopped sending")
