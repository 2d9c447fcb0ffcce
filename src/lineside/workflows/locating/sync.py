"""Bringing the video and the logs onto the ride's clock, which starts at the first row."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeVar

import numpy as np

from lineside.files.errors import InputError
from lineside.line.model import Line
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.messages.ride import ClockOffset
from lineside.positioning.candidates import Gazetteer
from lineside.positioning.clocks import (
    INFERRED,
    STOPS_ONLY,
    Lag,
    Profile,
    drifts,
    lag_from_posts,
    match,
)
from lineside.positioning.fixes import ground_speeds, track_fixes
from lineside.positioning.ride import Evidence, solve
from lineside.positioning.speeds import calibrated_roughly, wheel_speeds
from lineside.workflows.locating.film import Film

Log = TypeVar("Log", GnssLog, OdometerLog)
_TIMESTAMP_SIGMA_S = 2.0  # a camera's clock, set by hand or from a phone
_ZONES_S = sorted(np.arange(-14, 14.5, 0.5) * 3600.0, key=abs)


@dataclass(frozen=True, slots=True)
class Tie:
    """What a log's clock reads at the first row, and how that is known."""

    lag: Lag
    offset: ClockOffset | None = None  # absent where the clocks are simply taken to be one

    def applied(self, log: Log) -> Log:
        return replace(log, time_s=log.time_s - self.lag.lag_s)


def spaced_by(film: Film, log: GnssLog | OdometerLog, line: Line | None) -> Film:
    """The film with the gaps between its clips that the log's motion shows."""
    if len(film.scans) == 1:
        return film
    alone = [Film([scan], [0.0]) for scan in film.scans]
    lags = [_lag(clip, log, line) for clip in alone]
    starts_s = np.array(film.starts_s)
    for (i, earlier), (j, later) in pairwise((i, lag) for i, lag in enumerate(lags) if lag):
        apart = Lag(later.lag_s - earlier.lag_s, math.hypot(earlier.sigma_s, later.sigma_s))
        shortest_s = sum(scan.duration_s for scan in film.scans[i:j])
        if apart.lag_s < shortest_s and apart.differs(shortest_s):
            cause = f"by {log.source}, it starts before {film.scans[j - 1].source} ends"
            raise InputError(f"{cause}; give the clips in order", film.scans[j].source)
        if apart.differs(starts_s[j] - starts_s[i]):
            wanted_s = starts_s[i] + (apart.lag_s if apart.differs(shortest_s) else shortest_s)
            soonest_s = starts_s[j - 1] + film.scans[j - 1].duration_s
            starts_s[j:] += max(wanted_s, soonest_s) - starts_s[j]
    return Film(film.scans, starts_s.tolist())


def tie_to_film(
    film: Film, log: GnssLog | OdometerLog, line: Line | None, stated_s: float | None
) -> Tie:
    """Tie a log to the video. `stated_s` is what to add to the log's times, if the user knows."""
    stamped_s = (film.created_utc_s or log.time_s[0]) if log.utc else 0.0
    if stated_s is not None:
        return _tie(log, "the video", stamped_s, Lag(stamped_s - stated_s, 0.0), "stated")
    if by_posts := _lag_from_posts(film, log, line):
        exact = not log.utc and not by_posts.differs(0.0)
        return _tie(log, "the video", stamped_s, Lag(0.0, 0.0) if exact else by_posts, "motion")
    hints = list(_hints(film, log)) if log.utc else [Lag(0.0, 0.0)]
    return _tie_by_motion(*_profiles(film, log, line), log, "the video", stamped_s, hints)


def tie_to_odometer(odometer: OdometerLog, log: GnssLog, stated_s: float | None) -> Tie:
    """Without video, logs share a clock, unless only one of them has dates."""
    first_s = float(odometer.time_s[0])
    stamped_s = first_s if log.utc == odometer.utc else float(log.time_s[0]) * log.utc
    if stated_s is not None:
        return _tie(log, odometer.source, stamped_s, Lag(stamped_s - stated_s, 0.0), "stated")
    if log.utc == odometer.utc:
        if not _overlap(odometer, log):
            cause = f"covers none of the time of {odometer.source}; {_remedy(log)}"
            raise InputError(cause, log.source)
        return Tie(Lag(stamped_s, 0.0))
    reference = _log_profile(replace(odometer, time_s=odometer.time_s - first_s))
    hints = [] if log.utc else [Lag(0.0, 0.0)]
    return _tie_by_motion(reference, _log_profile(log), log, odometer.source, stamped_s, hints)


def share_a_clock(odometer: OdometerLog, gnss: GnssLog) -> bool:
    """Whether two logs run at the same times, and their motion says nothing against it."""
    if odometer.utc != gnss.utc or not _overlap(odometer, gnss):
        return False
    found = match(_log_profile(odometer), _log_profile(gnss))
    return not found.lag.differs(0.0) if found.lag else found.allows(0.0)


def _overlap(odometer: OdometerLog, gnss: GnssLog) -> bool:
    return bool(gnss.time_s[0] <= odometer.time_s[-1] and odometer.time_s[0] <= gnss.time_s[-1])


def _tie_by_motion(
    reference: Profile,
    logged: Profile,
    log: GnssLog | OdometerLog,
    name: str,
    stamped_s: float,
    hints: Sequence[Lag],
) -> Tie:
    """Believe the motion if it is clear, and otherwise the first hint that it allows."""
    found = match(reference, logged)
    if found.misfit or drifts(reference, logged):
        cause = f"no single clock offset makes its motion fit that of {name}"
        raise InputError(f"{cause}; if it is the same ride, uncut, {_remedy(log)}", log.source)
    if (lag := found.lag) and (log.utc or lag.differs(0.0)):
        return _tie(log, name, stamped_s, lag, "motion")
    for hint in hints:
        if not log.utc or found.allows(hint.lag_s):
            return _tie(log, name, stamped_s, hint, "timestamps")
    cause = f"neither its times nor the motion tie its clock to that of {name}"
    raise InputError(f"{cause}; {_remedy(log)}", log.source)


def _tie(
    log: GnssLog | OdometerLog,
    reference: str,
    stamped_s: float,
    lag: Lag,
    basis: Literal["motion", "stated", "timestamps"],
) -> Tie:
    offset_s = float(stamped_s - lag.lag_s)
    return Tie(lag, ClockOffset(log.source, reference, offset_s, lag.sigma_s, basis))


def _remedy(log: GnssLog | OdometerLog) -> str:
    sensor = "gnss" if isinstance(log, GnssLog) else "odometer"
    return f"give the seconds to add to its times with --{sensor}-offset"


def _hints(film: Film, log: GnssLog | OdometerLog) -> Iterator[Lag]:
    """Where the creation time could put the video inside the log: any time zone, either end."""
    if (created_s := film.created_utc_s) is None:
        return
    length_s = film.starts_s[-1] + film.scans[-1].duration_s
    for zone_s in _ZONES_S:
        for lag_s in (created_s + zone_s, created_s + zone_s - film.scans[0].duration_s):
            shared_s = min(lag_s + length_s, log.time_s[-1]) - max(lag_s, log.time_s[0])
            if shared_s > 0.75 * min(length_s, float(np.ptp(log.time_s))):
                yield Lag(lag_s, _TIMESTAMP_SIGMA_S)


def _lag(film: Film, log: GnssLog | OdometerLog, line: Line | None) -> Lag | None:
    return _lag_from_posts(film, log, line) or match(*_profiles(film, log, line)).lag


def _lag_from_posts(film: Film, log: GnssLog | OdometerLog, line: Line | None) -> Lag | None:
    if not (isinstance(log, GnssLog) and line and line.route and line.posts):
        return None
    gazetteer = Gazetteer(line)
    candidates = [gazetteer.candidate(sighting) for _, sighting in film.sightings]
    return lag_from_posts(candidates, track_fixes(log, line.route))


def _profiles(film: Film, log: GnssLog | OdometerLog, line: Line | None) -> tuple[Profile, Profile]:
    """Speeds to compare: measured in the video, or else between its posts, or else just stops."""
    motion, logged = film.motion, _log_profile(log)
    speed = np.where(motion.standing, 0.0, motion.speed_mps)
    evidence = Evidence(line, [sighting for _, sighting in film.sightings], motion)
    alone = solve(evidence, motion.time_s[0], motion.time_s[-1])
    measured = np.isfinite(speed[~motion.standing]).sum() > (~motion.standing).sum() / 2
    if measured and alone.speeds.used.any():
        return Profile.of(motion.time_s, speed, in_mps=False), logged
    if len(alone.posts) > 2:
        inner = (motion.time_s > alone.posts[0].time_s) & (motion.time_s < alone.posts[-1].time_s)
        speed[inner] = np.interp(motion.time_s[inner], alone.course.time_s, alone.course.speed_mps)
        return Profile.of(
            motion.time_s, np.where(inner | motion.standing, speed, np.nan), INFERRED
        ), logged
    moving = np.where(motion.moving, 1.0, np.where(motion.standing, 0.0, np.nan))
    return Profile.of(motion.time_s, moving, STOPS_ONLY, in_mps=False), logged.as_stops()


def _log_profile(log: GnssLog | OdometerLog) -> Profile:
    if isinstance(log, GnssLog):
        speeds = ground_speeds(log)
    else:
        speeds = wheel_speeds(log if log.calibrated else calibrated_roughly(log)[0])
    return Profile.of(speeds.time_s[speeds.used], speeds.reading[speeds.used])
