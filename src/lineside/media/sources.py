"""From what the user typed to frames."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from lineside.files.errors import InputError
from lineside.media.camera import Camera
from lineside.media.clip import Clip
from lineside.media.feeds import device_feed, network_feed, public_name
from lineside.media.frame import Frame
from lineside.media.pictures import PICTURE_SUFFIXES, list_files, read_picture
from lineside.media.stills import Stills
from lineside.media.video import Video

VIDEO_SUFFIXES = frozenset(
    {".asf", ".avi", ".flv", ".h264", ".h265", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4"}
    | {".mpeg", ".mpg", ".mts", ".mxf", ".ts", ".webm", ".wmv"}
)


DEVICE = re.compile(r"\d+|/dev/(video\d+|v4l/.+)")
# Also matches a mistyped URL, and one that `Path` has tidied: neither may be repeated in a message.
URL_LIKE = re.compile(r"^\w{2,}:[/\\]|:.*@|pass\w*=|pwd=", re.IGNORECASE)


def open_source(source: str, stills_fps: float | None = None) -> Camera | Clip:
    """Open a camera (a number, a `/dev` path, an RTSP or HTTP URL), or else a clip."""
    if source.startswith(("rtsp://", "http://")):
        return Camera(public_name(source), partial(network_feed, source))
    if DEVICE.fullmatch(source):
        return Camera(f"camera {source}", partial(device_feed, source))
    return open_clip(source, stills_fps)


def open_clip(path: str | Path, stills_fps: float | None = None) -> Clip:
    """Open a video file, or a folder of stills taken at `stills_fps` frames a second."""
    path = _existing(path)
    if path.is_dir():
        return Stills(path, stills_fps)
    if _is_picture(path):
        raise InputError("is one picture; name a video or a folder of stills", path)
    return Video(path)


def expand_inputs(inputs: Iterable[str | Path]) -> list[Path]:
    """The files meant by `inputs`. A folder means the pictures and videos directly in it."""
    files = []
    for path in map(_existing, inputs):
        found = list_files(path, PICTURE_SUFFIXES | VIDEO_SUFFIXES) if path.is_dir() else [path]
        if not found:
            raise InputError("holds no pictures or videos", path)
        files += found
    return files


def read_frames(path: Path) -> Iterator[Frame[float | None]]:
    """The frames of a video, or a picture as one frame without a time."""
    if _is_picture(path):
        yield Frame.from_picture(read_picture(path), path.name, 0, None)
    else:
        yield from Video(path)


def _existing(name: str | Path) -> Path:
    path = Path(name)
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name too long for a file)
        return path
    if URL_LIKE.search(str(name)):
        raise InputError(
            "this address cannot be opened: a recording must be a file, "
            "and a live camera's address must begin rtsp:// or http://"
        )
    raise InputError("no such file or folder", path)


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES
