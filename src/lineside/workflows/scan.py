"""One pass over a ride's video, kept per clip so that a later run need not decode it again."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.line.boards import BoardStyle, load_style, settle_style
from lineside.media import Clip, open_clip
from lineside.messages.arrays import Ints
from lineside.messages.sighting import Sighting, VideoMotion
from lineside.vision.motion import per_frame
from lineside.vision.posts import CONFIDENT, POST_DETECTOR, POST_READER, PostFinder
from lineside.vision.sightings import sightings_from, worth_keeping
from lineside.vision.watcher import RideWatcher
from lineside.workflows.scan_store import (
    FORMAT_VERSION,
    Footage,
    fingerprint,
    load_footage,
    save_footage,
)

log = logging.getLogger(__name__)

ProgressCallback = Callable[[str, float, float | None], None]
_SAVE_EVERY_S = 20.0
_REWIND_S = 10.0  # on resuming, to cover the boards and motion that were then unsettled


@dataclass(frozen=True, slots=True)
class ClipScan:
    """What one clip shows. Times count from its first frame; `motion` has an entry a frame."""

    source: str
    duration_s: float  # to the end of the last frame
    created: datetime | None  # the file's own claim, which may be wrong by hours
    motion: VideoMotion
    sightings: tuple[Sighting, ...]
    frames: Ints | None = None  # each entry's frame number, where damage has left gaps
    clip_id: str = ""  # names its content, whatever the file is called


def open_clips(paths: Sequence[str | Path], stills_fps: float | None) -> dict[str, Clip]:
    """The clips by name, which is all that a located ride's rows say of them."""
    clips: dict[str, Clip] = {}
    for path in paths:
        clip = open_clip(path, stills_fps)
        if clips.setdefault(clip.source, clip) is not clip:
            raise InputError("has the same name as an earlier clip; rename one", path)
    return clips


def clip_ids(clips: Mapping[str, Clip]) -> dict[str, str]:
    """What each clip holds, as a word that spreadsheets will not take for a number."""
    ids: dict[str, str] = {}
    for name, clip in clips.items():
        # Stills at another rate pass their boards at other times.
        ids[name] = "c" + fingerprint(clip.path, settings=clip.fps if clip.path.is_dir() else None)
        while list(ids.values()).count(ids[name]) > 1:  # a copy of an earlier clip
            ids[name] += "c"
    return ids


def scan_clips(
    clips: Sequence[str | Path],
    store: Path | None = None,
    *,
    style: str | Path = "auto",
    stills_fps: float | None = None,
    detector: Path = POST_DETECTOR,
    reader: Path = POST_READER,
    progress: ProgressCallback | None = None,
) -> list[ClipScan]:
    """Scan each clip, or take it up where its scan in the folder `store` stops.

    `progress` is called with the clip, the seconds done and the seconds in all.
    """
    board_style = load_style(style)
    opened = open_clips(clips, stills_fps)
    footages = []
    for clip in opened.values():
        key = fingerprint(clip.path, detector, reader, settings=(FORMAT_VERSION, clip.fps))
        file = store and store / f"{clip.path.stem[:80]}.{key}.zip"
        footage = load_footage(file) if file else Footage()
        if not footage.complete:
            # One thread each: the decoder makes better use of the other cores.
            watcher = RideWatcher(PostFinder(detector, reader, threads=1))
            _watch(clip, watcher, footage, file, progress)
        footages.append(footage)
    read = [
        board.inscription
        for footage in footages
        for board in footage.boards
        if board.inscription and board.confidence >= CONFIDENT
    ]
    board_style = settle_style(board_style, read)
    scanned = zip(opened.values(), clip_ids(opened).values(), footages, strict=True)
    return [_scan_of(*each, board_style) for each in scanned]


def _watch(
    clip: Clip,
    watcher: RideWatcher,
    footage: Footage,
    file: Path | None,
    progress: ProgressCallback | None,
) -> None:
    done_s = footage.times_s[-1] if footage.times_s else -1.0
    if footage.times_s:
        log.info("%s: resuming at %.0f s", clip.source, done_s)
    save_at_s = time.monotonic() + _SAVE_EVERY_S
    for frame in clip.frames(done_s - _REWIND_S):
        samples, boards = watcher.step(frame)
        if frame.time_s <= done_s:
            footage.add(samples, [])
            continue
        footage.add(samples, filter(worth_keeping, boards))
        footage.times_s.append(frame.time_s)
        footage.frames.append(frame.index)
        if progress and frame.index % 10 == 0:
            progress(clip.source, frame.time_s, clip.duration_s)
        if file and time.monotonic() > save_at_s:
            save_footage(file, footage)
            save_at_s = time.monotonic() + _SAVE_EVERY_S
    samples, boards = watcher.finish()
    footage.add(samples, filter(worth_keeping, boards))
    footage.complete = True
    if file:
        save_footage(file, footage)
    if progress:
        progress(clip.source, clip.duration_s, clip.duration_s)


def _scan_of(clip: Clip, clip_id: str, footage: Footage, style: BoardStyle) -> ClipScan:
    times_s = np.array(footage.times_s)
    motion = per_frame(times_s, footage.samples)
    boards = [replace(b, view=replace(b.view, source=clip.source)) for b in footage.boards]
    last_frame_s = np.median(np.diff(times_s[-30:])) if len(times_s) > 1 else 1 / clip.fps
    return ClipScan(
        clip.source,
        float(times_s[-1] + last_frame_s),
        clip.created,
        motion,
        tuple(sightings_from(boards, motion, style)),
        np.array(footage.frames),
        clip_id,
    )
