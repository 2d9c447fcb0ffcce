"""The table of sightings: typed by a person, or written by `locate` and corrected by one."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import Table, read_table, write_table
from lineside.line.chainage import parse_chainage
from lineside.messages.arrays import Floats
from lineside.messages.ride import JudgedSighting
from lineside.messages.sighting import Sighting
from lineside.workflows.locating.film import Film
from lineside.workflows.logs.columns import TIME_COLUMNS, log_times

FORMAT_VERSION = 1
STRUCK_OUT = "was struck out in review"
_OURS = ("verdict", "read_as", "doubt", "bare_number", "confidence", "source", "clip_start_s")
_COLUMNS = {
    **TIME_COLUMNS,
    "chainage": ("km", "post", "kilometre", "kilometer", "mileage"),
    **dict.fromkeys(("accepted", "time_sigma_s", "version", *_OURS), ()),
}
_YES, _NO = {"true", "yes", "y", "1", "1.0"}, {"false", "no", "n", "0", "0.0"}
_FINEST_S = 0.02  # half a frame
_SAME_BOARD_S = 1.0


@dataclass(frozen=True, slots=True)
class SightingsFile:
    """Sightings on the file's own clock. `clips` gives each one's clip and its start, or ""."""

    path: Path
    utc: bool
    reviewed: bool  # `locate` wrote it, so it is on the ride's clock and lists every board
    sightings: Sequence[Sighting]
    clips: Sequence[tuple[str, float]]

    def on_ride_clock(self, first_row_s: float, film: Film | None) -> list[Sighting]:
        """These sightings, with those of the video that they do not replace."""
        names = [scan.source for scan in film.scans] if film else []
        starts_s = dict(zip(names, film.starts_s, strict=True)) if film else {}
        typed = []
        for sighting, (source, was_s) in zip(self.sightings, self.clips, strict=True):
            moved_s = starts_s[source] - was_s if names.count(source) == 1 else -first_row_s
            typed.append(replace(sighting, time_s=sighting.time_s + moved_s))
        if not film:
            return typed
        listed = {source for source, _ in self.clips} if self.reviewed else set()
        kept, typed_s = [], np.array([sighting.time_s for sighting in typed])
        pictured = np.zeros(len(typed), bool)
        for source, seen in film.sightings:
            apart_s = np.abs(typed_s - seen.time_s)
            if apart_s[~pictured].min(initial=math.inf) < _SAME_BOARD_S:
                nearest = np.where(pictured, np.inf, apart_s).argmin()
                typed[nearest], pictured[nearest] = replace(typed[nearest], view=seen.view), True
            elif source not in listed and apart_s.min(initial=math.inf) >= _SAME_BOARD_S:
                kept.append(seen)
        return typed + kept


def read_sightings(path: Path, *, line_in_miles: bool = False) -> SightingsFile:
    """Read `time,chainage`, honouring whatever a reviewer changed in a file of ours."""
    table = read_table(path, _COLUMNS, ["time", "chainage"])
    if (table.numbers("version") > FORMAT_VERSION).any():
        raise InputError(f"is from a later lineside; this one reads version {FORMAT_VERSION}", path)
    time_s, utc = log_times(table) if len(table) else (np.empty(0), False)
    if np.isnan(time_s).any():
        raise table.error(int(np.isnan(time_s).argmax()), "has no readable time")
    sigma_s = table.numbers("time_sigma_s")
    sigma_s = np.where(sigma_s >= 0, sigma_s, _resolution_s(time_s))
    confidence = np.nan_to_num(table.numbers("confidence"), nan=1.0).clip(0, 1)
    names = ("chainage", "accepted", "verdict", "read_as", "doubt", "bare_number")
    rows = zip(*(table.texts(name).to_list() for name in names), strict=True)
    sightings = []
    for index, (chainage, accepted, verdict, read_as, doubt, bare) in enumerate(rows):
        typed = Sighting(time_s.item(index), sigma_s.item(index), chainage)
        wanted, was = _answer(table, index, accepted), verdict.startswith("accepted")
        untouched = bool(verdict) and _same_address(chainage, read_as)
        if wanted is False and (was or not verdict):
            sightings.append(replace(typed, doubt=STRUCK_OUT))
        elif untouched and (was or not wanted):
            sure, is_bare = confidence.item(index), bare.lower() in _YES
            sightings.append(replace(typed, confidence=sure, bare_number=is_bare, doubt=doubt))
        else:
            _check_address(table, index, chainage, line_in_miles, may_be_empty=bool(verdict))
            sightings.append(typed)
    starts_s = np.nan_to_num(table.numbers("clip_start_s")).tolist()
    clips = list(zip(table.texts("source").to_list(), starts_s, strict=True))
    if "clip_start_s" not in table:
        clips = [("", 0.0)] * len(clips)
    return SightingsFile(path, utc, "verdict" in table, sightings, clips)


def write_sightings(path: Path, judged: Sequence[JudgedSighting], film: Film | None) -> None:
    """The first three columns are for the reviewer; the rest say what `locate` knew."""
    seen = [one.sighting for one in judged]
    columns: dict[str, list[object]] = {
        "time": [sighting.time_s for sighting in seen],
        "chainage": [sighting.chainage for sighting in seen],
        "accepted": [one.accepted for one in judged],
        "verdict": [f"{'accepted' if j.accepted else 'rejected'}: {j.reason}" for j in judged],
        "located_m": [one.located_m for one in judged],
        "read_as": [sighting.chainage for sighting in seen],
        "confidence": [sighting.confidence for sighting in seen],
        "bare_number": [sighting.bare_number for sighting in seen],
        "doubt": [sighting.doubt for sighting in seen],
        "time_sigma_s": [sighting.time_sigma_s for sighting in seen],
    }
    decimals = {"time": 4, "located_m": 1, "confidence": 4, "time_sigma_s": 4}
    if film:
        sources = [scan.source for scan in film.scans]
        clips = [_clip_of(sighting, film, sources) for sighting in seen]
        columns["source"] = [sources[clip] for clip in clips]
        columns["frame"] = [sighting.view.frame if sighting.view else None for sighting in seen]
        columns["clip_start_s"] = [film.starts_s[clip] for clip in clips]
        decimals["clip_start_s"] = 4
    write_table(path, columns | {"version": [FORMAT_VERSION] * len(seen)}, decimals)


def _clip_of(sighting: Sighting, film: Film, sources: list[str]) -> int:
    """A board seen at the end of a clip may be passed after the next has begun."""
    if sighting.view and sources.count(sighting.view.source) == 1:
        return sources.index(sighting.view.source)
    return film.clip_at(sighting.time_s)


def _answer(table: Table, index: int, text: str) -> bool | None:
    if text and text.lower() not in _YES | _NO:
        raise table.error(index, f"accepted is {text[:60]!r}; write true or false")
    return text.lower() in _YES if text else None


def _same_address(first: str, second: str) -> bool:
    """Spreadsheets save 12.0 as 12, which is no correction."""
    try:
        return first == second or parse_chainage(first) == parse_chainage(second)
    except InputError:
        return False


def _check_address(
    table: Table, index: int, text: str, line_in_miles: bool, *, may_be_empty: bool
) -> None:
    try:
        if text or not may_be_empty:
            parse_chainage(text, line_in_miles=line_in_miles)
    except InputError as error:
        raise table.error(index, str(error)) from error


def _resolution_s(time_s: Floats) -> float:
    """The error of rounding, where times are in whole seconds or tenths."""
    for step_s in (1.0, 0.1):
        if np.all(np.abs(time_s / step_s - np.round(time_s / step_s)) < 1e-4):
            return step_s / math.sqrt(12)
    return _FINEST_S
