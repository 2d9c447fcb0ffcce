"""Subtitles, so that any player shows the chainage of the frame on its screen."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from lineside.files.output import atomic_output
from lineside.line.chainage import Notation, Unit, parse_chainage
from lineside.messages.arrays import Floats, Ints
from lineside.messages.ride import LocatedRide, RideRows


def ride_unit(rows: RideRows) -> Unit:
    """Miles or kilometres, as the ride's chainage is written."""
    first = next(filter(None, rows.chainage), None)
    return (parse_chainage(first).notation if first else Notation.KILOMETRES).unit


def subtitle_paths(path: Path, sources: Sequence[str]) -> list[Path]:
    """Several clips get a numbered file each."""
    if len(sources) < 2:
        return [path]
    return [
        path.with_stem(f"{path.stem}-{number}-{Path(source).stem}")
        for number, source in enumerate(sources, 1)
    ]


def write_subtitles(ride: LocatedRide, path: Path) -> list[Path]:
    """Write SubRip or WebVTT, by the suffix, each on its clip's own clock."""
    rows = ride.rows
    if not ride.sources:
        _write(path, rows, np.arange(len(rows)), rows.time_s)
        return [path]
    paths = subtitle_paths(path, ride.sources)
    for clip, clip_path in enumerate(paths):
        shown = np.flatnonzero(rows.clip == clip)
        _write(clip_path, rows, shown, rows.source_time_s[shown])
    return paths


def _write(path: Path, rows: RideRows, shown: Ints, time_s: Floats) -> None:
    is_vtt = path.suffix.lower() == ".vtt"
    mark = "." if is_vtt else ","
    with atomic_output(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write("WEBVTT\n\n" if is_vtt else "")
        for number, (start_s, end_s, text) in enumerate(_cues(rows, shown, time_s), 1):
            file.write(f"{number}\n{_stamp(start_s, mark)} --> {_stamp(end_s, mark)}\n{text}\n\n")


def _cues(rows: RideRows, shown: Ints, time_s: Floats) -> Iterator[tuple[float, float, str]]:
    last_step_s = time_s[-1] - time_s[-2] if len(time_s) > 1 else 1.0
    edges_s = np.r_[time_s, time_s[-1:] + last_step_s].tolist()
    start = 0
    for text, same in groupby(_texts(rows, shown)):
        end = start + sum(1 for _ in same)
        if text:
            yield edges_s[start], edges_s[end], text
        start = end


def _texts(rows: RideRows, shown: Ints) -> Iterator[str]:
    unit = ride_unit(rows)
    reach_m = np.maximum(rows.high_m - rows.chainage_m, rows.chainage_m - rows.low_m)
    columns = shown, np.ceil(reach_m[shown]), np.abs(rows.speed_mps[shown]) * 3600 / unit.length_m
    for index, within_m, speed in zip(*(column.tolist() for column in columns), strict=True):
        chainage = rows.chainage[index]
        pace = "" if math.isnan(speed) else f" · {speed:.0f} {unit.per_hour}"
        yield chainage and f"{chainage} ±{within_m:.0f} m{pace}"


def _stamp(time_s: float, decimal_mark: str) -> str:
    # Rounded down, so that a paused frame lies inside its own cue.
    seconds, milliseconds = divmod(max(int(time_s * 1000 + 1e-6), 0), 1000)
    clock = f"{seconds // 3600:02d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
    return f"{clock}{decimal_mark}{milliseconds:03d}"
