"""H.264 video out, each frame at its own time."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path
from types import TracebackType
from typing import Self

import av
import cv2
from av.container import OutputContainer

from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output
from lineside.messages.arrays import Picture

TICK_S = Fraction(1, 90_000)  # MPEG's clock, which all the usual frame rates divide
BT601 = 6  # AVCOL_SPC_SMPTE170M, by which OpenCV converts; untold, players assume BT.709 for HD


class VideoWriter:
    """An MP4 that appears when the `with` block ends well, and not otherwise.

    `crf` is x264's quality scale: 0 is lossless, 18 looks so, and 35 is coarse. `fps` is nominal
    and sets only how long the last frame shows. The first picture sets the size.
    """

    def __init__(
        self, path: str | Path, *, fps: float = 30.0, crf: int = 23, preset: str = "superfast"
    ) -> None:
        check_output(Path(path))
        rate = Fraction(fps).limit_denominator(1001)
        self._file = _open_mp4(Path(path), rate, {"crf": str(crf), "preset": preset})
        self._last_tick: int | None = None

    def __enter__(self) -> Self:
        self._container, self._stream = self._file.__enter__()
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._file.__exit__(kind, error, traceback)

    def write(self, picture: Picture, time_s: float) -> None:
        """Add a grey or BGR picture, later than the one before."""
        tick = round(time_s / TICK_S)
        frame = av.VideoFrame.from_ndarray(_as_yuv420(picture), "yuv420p")
        frame.pts, frame.time_base = tick, TICK_S
        if self._last_tick is None:
            self._stream.width, self._stream.height = frame.width, frame.height
        elif tick <= self._last_tick:
            raise ValueError(f"frame times must rise, and {time_s} s does not")
        self._last_tick = tick
        self._container.mux(self._stream.encode(frame))


@contextmanager
def _open_mp4(
    path: Path, rate: Fraction, options: dict[str, str]
) -> Iterator[tuple[OutputContainer, av.VideoStream]]:
    try:
        with atomic_output(path) as scratch, av.open(f"file:{scratch}", "w", "mp4") as container:
            stream = container.add_stream("libx264", rate, options)
            stream.time_base = stream.codec_context.time_base = TICK_S
            stream.codec_context.colorspace = BT601
            stream.codec_context.max_b_frames = 0  # they upset a variable-rate file's duration
            stream.thread_type = "AUTO"
            yield container, stream
            if not stream.codec_context.is_open:
                raise InputError("there are no frames to write", path)
            container.mux(stream.encode())
    except av.error.OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", path) from error


def _as_yuv420(picture: Picture) -> Picture:
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    odd_height, odd_width = (side % 2 for side in picture.shape[:2])
    if odd_height or odd_width:  # colour is kept at half size
        picture = cv2.copyMakeBorder(picture, 0, odd_height, 0, odd_width, cv2.BORDER_REPLICATE)
    return cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
