"""The table of sightings: typed by a person, or written by `locate` and corrected by one."""

import logging
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import Table, read_table, write_table
from lineside.line.chainage import parse_chainage
from lineside.messages.arrays import Floats
from lineside.messages.ride import JudgedSighting
from lineside.messages.sighting import Sighting
from lineside.workflows.locating.film import Film
from lineside.workflows.logs.columns import TIME_COLUMNS, log_times

log = logging.getLogger(__name__)

FORMAT_VERSION = 1
STRUCK_OUT = "was struck out in review"
_OURS = ("verdict", "read_as", "doubt", "bare_number", "confidence", "seen_at_s")
_OF_CLIP = ("clip_id", "clip_start_s")
_COLUMNS = {
    **TIME_COLUMNS,
    "chainage": ("km", "post", "kilometre", "kilometer", "mileage"),
    **dict.fromkeys(("accepted", "time_sigma_s", "version", *_OURS, *_OF_CLIP), ()),
}
_YES, _NO = {"true", "yes", "y", "1", "1.0"}, {"false", "no", "n", "0", "0.0"}
_FINEST_S = 0.02  # half a frame
_SAME_BOARD_S = 1.0


class Row(NamedTuple):
    sighting: Sighting
    as_seen: bool  # it is what the video showed, and no person has changed it
    clip_id: str  # empty in a file that was not made from video
    clip_start_s: float


@dataclass(frozen=True, slots=True)
class SightingsFile:
    """Sightings on the file's own clock."""

    path: Path
    utc: bool
    reviewed: bool  # `locate` wrote it, so it is on the ride's clock and lists every board
    rows: Sequence[Row]

    @property
    def sightings(self) -> list[Sighting]:
        return [row.sighting for row in self.rows]

    @property
    def clip_ids(self) -> set[str]:
        return {row.clip_id for row in self.rows if row.clip_id}

    def of_clips(self, clip_ids: Collection[str]) -> "SightingsFile":
        """The file without the rows of any other clip."""
        rows = [row for row in self.rows if not row.clip_id or row.clip_id in clip_ids]
        if skipped := len(self.rows) - len(rows):
            if not rows:
                raise InputError("was made from another video than any given", self.path)
            log.info("%s: rows of other clips are skipped (%d).", self.path, skipped)
        return replace(self, rows=rows)

    def on_ride_clock(self, first_row_s: float, film: Film | None) -> list[Sighting]:
        """These sightings, with those of the video that they do not replace."""
        if not film:
            return [replace(one, time_s=one.time_s - first_row_s) for one in self.sightings]
        starts_s = dict(zip((scan.clip_id for scan in film.scans), film.starts_s, strict=True))
        typed = []
        for row in self.rows:
            moved_s = starts_s[row.clip_id] - row.clip_start_s if row.clip_id else -first_row_s
            typed.append(replace(row.sighting, time_s=row.sighting.time_s + moved_s))
        return self._merged(typed, film.sightings)

    def _merged(self, typed: list[Sighting], seen: list[tuple[str, Sighting]]) -> list[Sighting]:
        """What a person wrote stands. The rest is as the video is read now."""
        typed_s, listed = np.array([one.time_s for one in typed]), self.clip_ids
        row_of = _paired([board.time_s for _, board in seen], typed_s)
        by_hand = {n: one for n, one in enumerate(typed) if not self.rows[n].as_seen}
        kept, unlisted = [], 0
        for number, (clip_id, board) in enumerate(seen):
            row = row_of.get(number)
            if row in by_hand:
                by_hand[row] = replace(by_hand[row], view=board.view)
            elif row is not None:
                kept.append(board)
            elif clip_id in listed:
                unlisted += 1
            elif not (np.abs(typed_s - board.time_s) < _SAME_BOARD_S).any():
                kept.append(board)
        if unlisted:
            log.info("%s: boards with no row are taken as deleted (%d).", self.path, unlisted)
        return [*by_hand.values(), *kept]


def _paired(seen_s: Sequence[float], typed_s: Floats) -> dict[int, int]:
    """The row of each board that has one. Boards may stand close, so the nearest pair first."""
    near = [
        (abs(typed_s.item(row) - time_s), board, row)
        for board, time_s in enumerate(seen_s)
        for row in np.flatnonzero(np.abs(typed_s - time_s) < _SAME_BOARD_S).tolist()
    ]
    row_of: dict[int, int] = {}
    for _, board, row in sorted(near):
        if board not in row_of and row not in row_of.values():
            row_of[board] = row
    return row_of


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
    sightings, as_seen = [], np.abs(table.numbers("seen_at_s") - time_s) < _FINEST_S
    for index, (chainage, accepted, verdict, read_as, doubt, bare) in enumerate(rows):
        typed = Sighting(time_s.item(index), sigma_s.item(index), chainage)
        wanted, was = _answer(table, index, accepted), verdict.startswith("accepted")
        untouched = bool(verdict) and _same_address(chainage, read_as)
        if wanted is False and (was or not verdict):
            sightings.append(replace(typed, doubt=STRUCK_OUT))
            as_seen[index] = False
        elif untouched and (was or not wanted):
            sure, is_bare = confidence.item(index), bare.lower() in _YES
            sightings.append(replace(typed, confidence=sure, bare_number=is_bare, doubt=doubt))
        else:
            _check_address(table, index, chainage, line_in_miles, may_be_empty=bool(verdict))
            sightings.append(typed)
            as_seen[index] = False
    listed = zip(sightings, as_seen.tolist(), _clips(table, time_s), strict=True)
    return SightingsFile(
        path, utc, "verdict" in table, [Row(one, same, *clip) for one, same, clip in listed]
    )


def _clips(table: Table, time_s: Floats) -> list[tuple[str, float]]:
    """Each row's clip and its start. A row that a person added goes by its time."""
    starts_s = np.nan_to_num(table.numbers("clip_start_s")).tolist()
    clips = list(zip(table.texts("clip_id").to_list(), starts_s, strict=True))
    named = sorted({clip for clip in clips if clip[0]}, key=lambda clip: clip[1]) or [("", 0.0)]
    playing = np.searchsorted([start_s for _, start_s in named[1:]], time_s, "right")
    return [clip if clip[0] else named[n] for clip, n in zip(clips, playing, strict=True)]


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
        columns["clip_id"] = [film.scans[clip].clip_id for clip in clips]
        # Left empty on a corrected row, which so stays a correction in this file too.
        filmed = {sighting for _, sighting in film.sightings}
        columns["seen_at_s"] = [one.time_s if one in filmed else math.nan for one in seen]
        decimals |= {"clip_start_s": 4, "seen_at_s": 4}
    write_table(path, columns | {"version": [FORMAT_VERSION] * len(seen)}, decimals)


def _clip_of(sighting: Sighting, film: Film, sources: list[str]) -> int:
    """A board seen at the end of a clip may be passed after the next has begun."""
    if sighting.view:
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
