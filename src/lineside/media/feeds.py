"""One connection to a camera, attached or on the network, as a stream of pictures."""

import re
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

import av
import cv2

from lineside.media.decoded import DecodedPixels, Presentation
from lineside.media.frame import ArrayPixels, Pixels

CONNECT_TIMEOUT_S = 12.0  # a stream shows nothing before a key frame, and those can be 10 s apart
SILENCE_TIMEOUT_S = 3.0
# Sensor noise makes every picture differ, but H.264 and its kin drop the noise of a still scene.
REPEAT_ALLOWANCE_S = 2.0
# For these FFmpeg makes up timestamps, at 25 frames a second.
FORMATS_WITHOUT_CLOCK = ("mpjpeg", "mjpeg", "jpeg_pipe", "image2", "h264", "hevc")
STREAM_OPTIONS = {
    "rtsp_transport": "tcp",  # over UDP, a lost packet smears the picture until the next key frame
    "allowed_media_types": "video",
    "fpsprobesize": "0",  # frames read to estimate the rate would be stale when handed over
}


class FeedError(Exception):
    """Why a camera gives no more pictures, in words that never hold its address."""


@dataclass(frozen=True)
class Shot:
    pixels: Pixels
    stamp_s: float | None  # by the camera's own clock, if it has one
    repeat_allowance_s: float = 0.0  # how long a working camera might send the same picture


Feed = Generator[Shot, None, None]


def device_feed(device: str) -> Feed:
    """An attached camera, by number or path. OpenCV knows each system's capture interface."""
    capture = _open_quietly(device)
    try:
        if not capture.isOpened():
            raise FeedError("cannot be opened; is it plugged in, permitted and not in use?")
        while (picture := capture.read()[1]) is not None:
            stamp_ms = capture.get(cv2.CAP_PROP_POS_MSEC)
            yield Shot(ArrayPixels(picture), stamp_ms / 1000 if stamp_ms > 0 else None)
    finally:
        capture.release()


def _open_quietly(device: str) -> cv2.VideoCapture:
    """OpenCV would print a warning for each interface that it tries."""
    opencv_log: Any = getattr(cv2.utils, "logging", cv2)  # moved between versions
    level = opencv_log.setLogLevel(0)
    try:
        return cv2.VideoCapture(int(device) if device.isdecimal() else device)
    finally:
        opencv_log.setLogLevel(level)


def network_feed(url: str) -> Feed:
    """An RTSP stream, or an HTTP one such as Motion JPEG."""
    timeouts_s = CONNECT_TIMEOUT_S, SILENCE_TIMEOUT_S
    try:
        with av.open(
            url, container_options=STREAM_OPTIONS, timeout=timeouts_s, metadata_errors="replace"
        ) as container:
            yield from _shots(container)
    except (av.ExitError, av.InvalidDataError):  # RTSP reports a timeout as either
        raise FeedError("does not answer with video") from None
    except av.FFmpegError as error:
        raise FeedError(error.strerror) from None  # the error itself holds the URL


def _shots(container: av.container.InputContainer) -> Feed:
    if not container.streams.video:
        raise FeedError("sends no video")
    if container.duration and container.format.name != "rtsp":
        raise FeedError("is a recording, not a camera; download it first")
    if container.format.name in ("hls", "dash"):
        raise FeedError("runs seconds behind the camera; use its RTSP or Motion JPEG address")
    stream = container.streams.video[0]
    allowance_s = 0.0 if stream.codec.intra_only else REPEAT_ALLOWANCE_S
    has_clock = container.format.name not in FORMATS_WITHOUT_CLOCK
    presentation = None
    for packet in container.demux(stream):
        try:
            frames = packet.decode()
        except av.InvalidDataError:
            continue
        for frame in frames:
            presentation = presentation or Presentation.of(frame, stream)
            stamp_s = frame.time if has_clock else None
            yield Shot(DecodedPixels(frame, presentation), stamp_s, allowance_s)


def public_name(url: str) -> str:
    """The URL's scheme and host alone, as cameras also take passwords in the path or query."""
    scheme, _, rest = url.partition("://")
    plain = re.fullmatch(r"(?:[^/?#]*@)?([\w.-]+|\[[\w:]+\])(:\d+)?(?:[/?#][^@]*)?", rest)
    return f"{scheme}://{plain[1]}{plain[2] or ''}" if plain else f"{scheme} camera"
