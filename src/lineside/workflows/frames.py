"""The picture at a chainage, or one every so many metres."""

import logging
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.files.table import read_table
from lineside.line.chainage import parse_chainage
from lineside.media import write_picture
from lineside.messages.arrays import Floats, Ints
from lineside.messages.ride import LocatedRide
from lineside.positioning.series import crossings
from lineside.workflows.scan import ProgressCallback, open_clips

log = logging.getLogger(__name__)

_COLUMNS = ("source", "source_time_s", "leg", "chainage", "chainage_m", "distance_m")
_MIN_EVERY_M = 0.1
_JUMP_M = 20.0  # between two frames, chainage outruns distance by this much only at a jump
_NEAR_M = 20.0  # a picture from this close still shows the place


class SavedFrame(NamedTuple):
    """A picture, and where it was taken."""

    path: Path
    source: str
    source_time_s: float
    leg: int
    chainage: str


class _Rows(NamedTuple):
    source: list[str]
    source_time_s: Floats
    leg: Floats | Ints
    chainage: list[str]
    chainage_m: Floats
    distance_m: Floats


def save_frames(
    video: str | Path | Sequence[str | Path],
    folder: str | Path,
    *,
    at: Sequence[str] = (),
    every_m: float | None = None,
    ride: LocatedRide | str | Path | None = None,
    style: str | Path = "auto",
    stills_fps: float | None = None,
    progress: ProgressCallback | None = None,
) -> list[SavedFrame]:
    """Save the frame nearest each passing of the chainages `at`, and of each multiple of `every_m`.

    `ride` is the result of `locate` or its CSV; without it, the video is located first. Pictures
    already in the folder are left as they are.
    """
    paths = [Path(clip) for clip in ([video] if isinstance(video, str | Path) else video)]
    if not at and every_m is None:
        raise InputError("say which pictures to save, with --at CHAINAGE or --every METRES")
    if every_m is not None and not _MIN_EVERY_M <= every_m < math.inf:
        raise InputError(f"--every must be {_MIN_EVERY_M} metres or more")
    clips = open_clips(paths, stills_fps)
    check_output(Path(folder) / "picture.jpg")
    if ride is None:
        from lineside.workflows.locate import locate

        ride = locate(paths, style=style, stills_fps=stills_fps, progress=progress)
    rows = _rows_of(ride) if isinstance(ride, LocatedRide) else _read_rows(Path(ride))
    picked = sorted({*_rows_at(rows, at), *(_rows_every(rows, every_m) if every_m else ())})
    if absent := {rows.source[row] for row in picked} - clips.keys():
        raise InputError(f"the ride was located from {min(absent)}, which is not among the clips")

    saved = []
    for name, clip in clips.items():
        wanted = {rows.source_time_s.item(row): row for row in picked if rows.source[row] == name}
        for time_s, frame in clip.frames_at(wanted):
            row = wanted[time_s]
            place = re.sub(r"[^\w.+-]+", "_", rows.chainage[row]) or "unknown"
            path = Path(folder) / f"{clip.path.stem}_{frame.index:06d}_{place}.jpg"
            if not path.exists():
                write_picture(path, frame.picture())
            saved.append(SavedFrame(path, name, time_s, int(rows.leg[row]), rows.chainage[row]))
            if progress:
                progress(name, time_s, max(wanted))
    return saved


def _rows_of(ride: LocatedRide) -> _Rows:
    rows = ride.rows
    if not ride.sources:
        raise InputError("the ride was located without video")
    source = [ride.sources[clip] for clip in rows.clip.tolist()]
    return _Rows(
        source, rows.source_time_s, rows.leg, rows.chainage, rows.chainage_m, rows.distance_m
    )


def _read_rows(path: Path) -> _Rows:
    table = read_table(path, dict.fromkeys(_COLUMNS, ()), _COLUMNS)
    time_s = table.numbers("source_time_s")
    if not len(table) or np.isnan(time_s).any():
        raise InputError("was not located from video", path)
    source, chainage = (table.texts(name).to_list() for name in ("source", "chainage"))
    leg, chainage_m, distance_m = map(table.numbers, ("leg", "chainage_m", "distance_m"))
    return _Rows(source, time_s, np.nan_to_num(leg), chainage, chainage_m, distance_m)


def _rows_at(rows: _Rows, at: Sequence[str]) -> list[int]:
    known = [chainage for chainage in rows.chainage if chainage]
    if at and not known:
        raise InputError("the ride has no chainage")
    in_miles = bool(known) and parse_chainage(known[0]).notation.in_miles
    picked = []
    for text in at:
        address = parse_chainage(text, line_in_miles=in_miles)
        passings = _passings(rows, rows.chainage_m, np.array([address.nominal_m]))
        if address.letter:
            passings = [row for row in passings if address.letter in rows.chainage[row]]
        if not passings:
            raise InputError(
                f"the ride, from {known[0]} to {known[-1]}, does not pass {text} on camera"
            )
        picked += passings
    return picked


def _rows_every(rows: _Rows, every_m: float) -> list[int]:
    """Round chainages line up from ride to ride; without any, round distances serve."""
    along_m = rows.chainage_m if np.isfinite(rows.chainage_m).any() else rows.distance_m
    if np.isnan(along_m).all():
        raise InputError("the ride has neither chainage nor distance; locate it with GNSS")
    if unknown := np.isnan(along_m).sum():
        log.warning("No pictures are taken from the %d frames with no chainage.", unknown)
    steps = np.unique(np.floor(along_m[np.isfinite(along_m)] / every_m))
    return _passings(rows, along_m, every_m * np.union1d(steps, steps + 1))


def _passings(rows: _Rows, along_m: Floats, levels_m: Floats) -> list[int]:
    """The row nearest each crossing of a level, but for those in a jump or a gap in the video."""
    step, share, _ = crossings(along_m, levels_m)
    steps_m = np.abs(np.diff(along_m))
    jumped = steps_m > 2 * np.abs(np.diff(rows.distance_m)) + _JUMP_M
    padded_m = np.r_[np.nan, steps_m, np.nan]
    usual_m = np.fmin(padded_m[step], padded_m[step + 2])
    unfilmed = np.minimum(share, 1 - share) * steps_m[step] > np.fmax(usual_m, _NEAR_M)
    nearest: list[int] = (step + (share > 0.5))[~jumped[step] & ~unfilmed].tolist()
    return nearest
