"""From what the user typed to frames."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lineside.files.errors import InputError
from lineside.media.clip import Clip
from lineside.media.frame import Frame
from lineside.media.pictures import PICTURE_SUFFIXES, list_files, read_picture
from lineside.media.stills import Stills
from lineside.media.video import Video

VIDEO_SUFFIXES = frozenset(
    {".asf", ".avi", ".flv", ".h264", ".h265", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4"}
    | {".mpeg", ".mpg", ".mts", ".mxf", ".ts", ".webm", ".wmv"}
)


def open_clip(path: str | Path, stills_fps: float | None = None) -> Clip:
    """Open a video file, or a folder of stills taken at `stills_fps` frames a second."""
    path = Path(path)
    if path.is_dir():
        return Stills(path, stills_fps)
    if _is_picture(path) and path.exists():
        raise InputError("is one picture; name a video or a folder of stills", path)
    return Video(path)


def expand_inputs(inputs: Iterable[str | Path]) -> list[Path]:
    """The files meant by `inputs`. A folder means the pictures and videos directly in it."""
    files = []
    for path in map(Path, inputs):
        if not path.exists():
            raise InputError("no such file or folder", path)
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


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES
