"""One pass over a ride's video, kept per clip so that a later run need not decode it again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from lineside.messages.sighting import Sighting, VideoMotion


@dataclass(frozen=True, slots=True)
class ClipScan:
    """What one clip shows. Times count from its first frame; `motion` has an entry a frame."""

    source: str
    duration_s: float  # to the end of the last frame
    created: datetime | None  # the file's own claim, which may be wrong by hours
    motion: VideoMotion
    sightings: tuple[Sighting, ...]


def scan_clips(
    clips: Sequence[str | Path],
    store: Path | None = None,
    *,
    style: str | Path = "auto",
    stills_fps: float | None = None,
    progress: Callable[[str, float, float | None], None] | None = None,
) -> list[ClipScan]:
    """Scan each clip, or load its scan from the folder `store`.

    `progress` is called with the clip, the seconds done and the seconds in all.
    """
    raise NotImplementedError
