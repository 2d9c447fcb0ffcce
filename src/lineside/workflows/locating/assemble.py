"""From a ride's recordings, each on its own clock, to the located ride."""

import logging
from dataclasses import dataclass, replace

import numpy as np

from lineside.files.errors import InputError
from lineside.line.model import Line
from lineside.messages.arrays import Floats
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.messages.ride import LocatedRide, RideRows
from lineside.messages.sighting import Sighting
from lineside.positioning import review
from lineside.positioning.addresses import addresses, labels, points
from lineside.positioning.clocks import Lag
from lineside.positioning.ride import Evidence, Solution, solve
from lineside.workflows.locating.film import Film
from lineside.workflows.locating.notes import notes
from lineside.workflows.locating.sightings_file import SightingsFile
from lineside.workflows.locating.sync import (
    Tie,
    share_a_clock,
    spaced_by,
    tie_to_film,
    tie_to_odometer,
)

logger = logging.getLogger(__name__)

_NEAR_ZERO_S = 2.0  # a logger's first sample comes this soon after its clock starts
_NEAR_RIDE_S = 600.0  # a sighting further outside the rows says nothing about them


@dataclass(frozen=True, slots=True)
class Recordings:
    """A ride's inputs as read. The offsets are seconds to add to a log's times, if known."""

    line: Line | None = None
    film: Film | None = None
    odometer: OdometerLog | None = None
    gnss: GnssLog | None = None
    sightings: SightingsFile | None = None
    odometer_offset_s: float | None = None
    gnss_offset_s: float | None = None


def assemble(recordings: Recordings) -> tuple[LocatedRide, Film | None]:
    """The located ride, and its clips as they turned out to be spaced."""
    film, odometer, gnss = recordings.film, recordings.odometer, recordings.gnss
    stated = recordings.gnss_offset_s is not None or recordings.odometer_offset_s is not None
    if film and (log := gnss or odometer) and not stated:
        recordings = replace(recordings, film=spaced_by(film, log, recordings.line))
    film = recordings.film
    wheel_tie, gnss_tie = _ties(recordings)
    start_utc_s = _start_utc_s(recordings, wheel_tie, gnss_tie)
    evidence = Evidence(
        recordings.line,
        sorted(_sightings(recordings, start_utc_s), key=lambda sighting: sighting.time_s),
        film.motion if film else None,
        wheel_tie.applied(odometer) if odometer else None,
        gnss_tie.applied(gnss) if gnss else None,
        wheel_tie.lag.sigma_s,
        gnss_tie.lag.sigma_s,
    )
    time_s = _row_times_s(evidence)
    evidence = _within_ride(evidence, time_s[-1], recordings.sightings)
    solution = solve(evidence, time_s[0], time_s[-1])
    rows, judged = _rows(solution, time_s, film), review.judged_sightings(solution)
    ride = LocatedRide(
        rows,
        tuple(scan.source for scan in film.scans) if film else (),
        start_utc_s,
        judged,
        review.residuals(solution, judged),
        review.hidden_posts(solution),
        review.post_faults(solution),
        tuple(tie.offset for tie in (wheel_tie, gnss_tie) if tie.offset),
        solution.wheel_scale,
    )
    return replace(ride, notes=tuple(notes(ride, solution, film))), film


def _ties(recordings: Recordings) -> tuple[Tie, Tie]:
    """The ties of the odometer and of GNSS. That of an absent log is never applied."""
    film, line, odometer, gnss = (
        recordings.film,
        recordings.line,
        recordings.odometer,
        recordings.gnss,
    )
    wheel_tie = gnss_tie = Tie(Lag(_first_row_s(recordings), 0.0))
    if film and gnss:
        gnss_tie = tie_to_film(film, gnss, line, recordings.gnss_offset_s)
    elif odometer and gnss:
        gnss_tie = tie_to_odometer(odometer, gnss, recordings.gnss_offset_s)
    if film and odometer:
        wheel_tie = _wheel_tie(recordings, film, odometer, gnss_tie)
    return wheel_tie, gnss_tie


def _wheel_tie(recordings: Recordings, film: Film, odometer: OdometerLog, gnss_tie: Tie) -> Tie:
    """Two logs that agree on the time are tied to the video as one, by the better tie."""
    gnss, stated_s = recordings.gnss, recordings.odometer_offset_s
    if gnss and gnss_tie.offset and stated_s is None and share_a_clock(odometer, gnss):
        return Tie(gnss_tie.lag, replace(gnss_tie.offset, source=odometer.source))
    return tie_to_film(film, odometer, recordings.line, stated_s)


def _first_row_s(recordings: Recordings) -> float:
    """The time of the first row on the clock of its own file."""
    if recordings.film:
        return 0.0
    if log := recordings.odometer or recordings.gnss:
        return float(log.time_s[0])
    assert recordings.sightings
    if not recordings.sightings.sightings:
        raise InputError("has no rows of data", recordings.sightings.path)
    return min(sighting.time_s for sighting in recordings.sightings.sightings)


def _start_utc_s(recordings: Recordings, wheel_tie: Tie, gnss_tie: Tie) -> float | None:
    for log, tie in ((recordings.gnss, gnss_tie), (recordings.odometer, wheel_tie)):
        if log and log.utc:
            return tie.lag.lag_s
    if recordings.film:
        return recordings.film.created_utc_s
    only = None if recordings.gnss or recordings.odometer else recordings.sightings
    return _first_row_s(recordings) if only and only.utc else None


def _sightings(recordings: Recordings, start_utc_s: float | None) -> list[Sighting]:
    file, film = recordings.sightings, recordings.film
    if file is None:
        return [sighting for _, sighting in film.sightings] if film else []
    if file.utc:
        if start_utc_s is None:
            cause = "has dates, and nothing else has; give seconds since the first row instead"
            raise InputError(cause, file.path)
        return file.on_ride_clock(start_utc_s, film)
    if film:
        return file.on_ride_clock(0.0, film)
    log = recordings.odometer or recordings.gnss
    return file.on_ride_clock(_shift_s(file, log) if log else _first_row_s(recordings), None)


def _shift_s(file: SightingsFile, log: OdometerLog | GnssLog) -> float:
    """Typed seconds count from the first row, unless they are plainly the log's own."""
    first_s = float(log.time_s[0])
    if file.reviewed or log.utc or not first_s or not file.sightings:
        return 0.0
    beyond = all(not 0 <= one.time_s <= log.time_s[-1] - first_s for one in file.sightings)
    starts = f"{log.source} starts at {first_s:g} s"
    if abs(first_s) <= _NEAR_ZERO_S or beyond:
        logger.info("%s; the times in %s are taken to be on its clock.", starts, file.path)
        return first_s
    logger.warning("%s, but the times in %s count from its first row.", starts, file.path)
    return 0.0


def _row_times_s(evidence: Evidence) -> Floats:
    if source := evidence.motion or evidence.odometer or evidence.gnss:
        return source.time_s
    return np.unique([sighting.time_s for sighting in evidence.sightings])


def _within_ride(evidence: Evidence, end_s: float, file: SightingsFile | None) -> Evidence:
    """Rule out sightings timed far outside the rows."""
    outside = [not -_NEAR_RIDE_S < s.time_s < end_s + _NEAR_RIDE_S for s in evidence.sightings]
    if file and outside and all(outside):
        raise InputError("none of its times falls within the ride; check the time zone", file.path)
    sightings = [
        replace(sighting, doubt="is timed outside the ride") if far else sighting
        for sighting, far in zip(evidence.sightings, outside, strict=True)
    ]
    return replace(evidence, sightings=sightings)


def _rows(solution: Solution, time_s: Floats, film: Film | None) -> RideRows:
    course, found = solution.course, addresses(solution, time_s)
    distance_m = np.interp(time_s, course.time_s, course.distance_m)
    leg, unfilmed = course.leg_at(time_s), np.full(len(time_s), -1)
    return RideRows(
        time_s,
        film.frame if film else unfilmed,
        film.clip if film else unfilmed,
        film.source_time_s if film else np.full(len(time_s), np.nan),
        leg - leg[0],
        labels(solution, found),
        found.chainage_m,
        found.low_m,
        found.high_m,
        distance_m - distance_m[0],
        np.interp(time_s, course.time_s, course.speed_mps),
        *points(solution, time_s, found),
    )
