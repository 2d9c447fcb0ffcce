"""H.264 video out, each frame at its own time."""

from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import numpy as np

from lineside.files.output import atomic_output, check_output
from lineside.messages.arrays import Picture

TICK_S = Fraction(1, 90_000)  # MPEG's clock, which all the usual frame rates divide


class VideoWriter:
    """An MP4 that appears when the `with` block ends well, and not otherwise.

    `crf` is x264's quality scale: 0 is lossless, 18 looks so, and 35 is coarse. `fps` is nominal
    and sets only how long the last frame shows. The first picture sets the size.
    """

    def __init__(
        self, path: str | Path, *, fps: float = 30.0, crf: int = 23, preset: str = "superfast"
    ) -> None:
        self._path = Path(path)
        self._rate = Fraction(fps).limit_denominator(1001)
        self._options = {"crf": str(crf), "preset": preset}
        self._last_tick: int | None = None
        check_output(self._path)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            scratch = stack.enter_context(atomic_output(self._path))
            self._container = stack.enter_context(av.open(f"file:{scratch}", "w", format="mp4"))
            self._stream = self._container.add_stream("libx264", self._rate, self._options)
            self._stream.time_base = self._stream.codec_context.time_base = TICK_S
            self._stream.thread_type = "AUTO"
            stack.push(self._finish)
            self._cleanup = stack.pop_all()
        return self

    def write(self, picture: Picture, time_s: float) -> None:
        """Add a grey or BGR picture. Times must rise."""
        tick = round(time_s / TICK_S)
        if self._last_tick is None:
            height, width = picture.shape[:2]  # colour is kept at half size, so both must be even
            self._stream.width, self._stream.height = width + width % 2, height + height % 2
        elif tick <= self._last_tick:
            raise ValueError(f"frame times must rise, and {time_s} s does not")
        frame = av.VideoFrame.from_ndarray(
            np.ascontiguousarray(picture), "gray" if picture.ndim == 2 else "bgr24"
        )
        frame.pts, frame.time_base = tick, TICK_S
        self._container.mux(self._stream.encode(frame))
        self._last_tick = tick

    def _finish(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            self._container.mux(self._stream.encode())

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._cleanup.__exit__(kind, error, traceback)
