"""A video file as a clip."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import Any

import av
import numpy as np

from lineside.files.errors import InputError
from lineside.media.clip import Clip
from lineside.media.decoded import DecodedPixels, Presentation
from lineside.media.frame import Frame
from lineside.media.timeline import Clock, Slot, place
from lineside.messages.arrays import Floats

log = logging.getLogger(__name__)


class Video(Clip):
    def __init__(self, path: Path) -> None:
        self.path = path
        with self._open() as stream:
            self.fps = float(stream.average_rate or 25)
            self.duration_s = (stream.container.duration or 0) / av.time_base
            self._presentation = Presentation.of(
                next(stream.container.decode(stream)), stream.sample_aspect_ratio
            )
        self.width, self.height = self._presentation.size

    @contextmanager
    def _open(self) -> Iterator[Any]:
        try:
            container = av.open(str(self.path))
        except av.FFmpegError as error:
            raise InputError(error.strerror, self.path) from error
        with container:
            yield container.streams.video[0]

    def _slots(self, stream: Any) -> Iterator[Slot]:
        packets = (p for p in stream.container.demux(stream) if p.size)
        return place(packets, Clock(stream.time_base, 1 / Fraction(self.fps)), by_dts=False)

    @cached_property
    def times_s(self) -> Floats:
        with self._open() as stream:
            return np.sort([s.time_s for s in self._slots(stream) if s.index is not None])

    def _read(self, indices: Sequence[int] | None) -> Iterator[Frame]:
        times = {}
        with self._open() as stream:
            stream.thread_type = "AUTO"

            def decode(packet: Any) -> Iterator[Frame]:
                with suppress(av.FFmpegError):
                    for frame in stream.codec_context.decode(packet):
                        if frame.pts in times and (indices is None or frame.pts in indices):
                            pixels = DecodedPixels(frame, self._presentation)
                            yield Frame(self.source, frame.pts, times.pop(frame.pts), pixels)

            for slot in self._slots(stream):
                slot.packet.pts = slot.index
                times[slot.index] = slot.time_s
                yield from decode(slot.packet)
            yield from decode(None)
