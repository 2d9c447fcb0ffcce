"""Positions as the train runs, from a camera, a GNSS receiver or both."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from lineside.devices.receiver import Receiver
from lineside.files.errors import InputError
from lineside.line.boards import load_style
from lineside.line.model import Line
from lineside.media import Camera, open_source
from lineside.messages.logs import Fix
from lineside.messages.position import LiveRow
from lineside.positioning.live import LiveTracker
from lineside.runtime.locate_loop import Eyes, Moment, live_rows
from lineside.runtime.ticks import live_ticks, paced, recorded_ticks
from lineside.vision.posts import POST_DETECTOR, POST_READER, PostFinder
from lineside.vision.watcher import RideWatcher
from lineside.workflows.locate import PathLike, load_line
from lineside.workflows.logs.nmea import NmeaDecoder

log = logging.getLogger(__name__)

_LISTEN_S = 0.2


def locate_live(
    camera: str | None = None,
    *,
    gnss: str | None = None,
    baud: int = 9600,
    line: PathLike | Line | None = None,
    ref: str | None = None,
    style: PathLike = "auto",
    detector: PathLike | None = None,
    reader: PathLike | None = None,
    stills_fps: float | None = None,
) -> Iterator[LiveRow]:
    """Yield positions until the camera ends, or without one until the receiver does.

    `camera` is a number, a device, a URL, or a video file to try things out. `gnss` is a serial
    port or `tcp://HOST:PORT` that sends NMEA.
    """
    if camera is None and gnss is None:
        raise InputError("--live needs a camera, --gnss, or both")
    track = load_line(line, ref)
    LiveTracker().step(0.0)  # compiles the filter before measurements start to queue
    eyes = None
    if camera is not None:
        finder = PostFinder(Path(detector or POST_DETECTOR), Path(reader or POST_READER), threads=1)
        eyes = Eyes(RideWatcher(finder), load_style(style))
    with ExitStack() as stack:
        listener = _Listener(stack.enter_context(closing(Receiver(gnss, baud)))) if gnss else None
        if camera is None:
            assert listener
            yield from live_rows(listener.moments(), track, None)
            return
        source = open_source(camera, stills_fps)
        if isinstance(source, Camera):
            ticks = live_ticks(stack.enter_context(source))
        else:
            ticks = paced(recorded_ticks(source)) if listener else recorded_ticks(source)
        moments = (
            Moment(now_s, frame, listener.fixes(0) if listener else ()) for now_s, frame in ticks
        )
        yield from live_rows(moments, track, eyes)


class _Listener:
    """Decodes a receiver, and says once what goes wrong with it."""

    def __init__(self, receiver: Receiver) -> None:
        self._receiver, self._decoder = receiver, NmeaDecoder()

    def fixes(self, timeout_s: float) -> list[Fix]:
        receiver, damaged = self._receiver, self._decoder.damaged
        if receiver.lost:
            return []
        fixes = self._decoder.feed(receiver.read(timeout_s))
        if self._decoder.damaged and not damaged:
            log.warning("%s: skipping sentences with bad checksums", receiver.address)
        if receiver.lost:
            log.warning("%s: the receiver's link has ended", receiver.address)
        return fixes

    def moments(self) -> Iterator[Moment]:
        start_s = time.monotonic()
        while not self._receiver.lost:
            fixes = self.fixes(_LISTEN_S)
            yield Moment(time.monotonic() - start_s, fixes=fixes)
