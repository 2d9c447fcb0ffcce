"""Live positioning: frames and fixes in, rows out."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import numpy as np

from lineside.line.boards import BoardStyle
from lineside.line.chainage import Notation, format_chainage
from lineside.line.model import Line
from lineside.media import Frame
from lineside.messages.logs import Fix
from lineside.messages.position import LiveRow, Position
from lineside.messages.sighting import MotionSample, Sighting
from lineside.positioning.addresses import on_line
from lineside.positioning.interval import SIGMAS
from lineside.positioning.kernel import Tuning
from lineside.positioning.live import LiveTracker
from lineside.positioning.speeds import CAMERA, WHEEL
from lineside.vision.motion import per_frame
from lineside.vision.sightings import sightings_from, worth_keeping
from lineside.vision.watcher import RideWatcher

_ROW_EVERY_S, _SILENT_ROW_EVERY_S = 0.2, 1.0
_REMEMBERED_FRAMES, _REMEMBERED_SAMPLES = 1800, 600  # longer than any board is in view
_FRESH_FIX_S = 2.0
_RECEIVER_DELAY_SIGMA_S = 0.1  # from a fix's instant to its quickest arrival
_CLOCK_DRIFT, _CLOCK_RESET_S, _DAY_S = 1e-4, 30.0, 86_400.0


class Moment(NamedTuple):
    """What has arrived by `now_s`."""

    now_s: float
    frame: Frame | None = None
    fixes: Sequence[Fix] = ()


class Eyes:
    """The motion and the posts in a camera's frames, as they become known."""

    def __init__(self, watcher: RideWatcher, style: BoardStyle) -> None:
        self._watcher, self._style = watcher, style
        self._times_s: deque[float] = deque(maxlen=_REMEMBERED_FRAMES)
        self._samples: deque[MotionSample] = deque(maxlen=_REMEMBERED_SAMPLES)

    def look(self, frame: Frame) -> tuple[list[MotionSample], list[Sighting]]:
        samples, boards = self._watcher.step(frame)
        self._times_s.append(frame.time_s)
        self._samples.extend(samples)
        if not (boards := list(filter(worth_keeping, boards))):
            return samples, []
        motion = per_frame(np.array(self._times_s), self._samples)
        return samples, sightings_from(boards, motion, self._style)


class ReceiverClock:
    """Times fixes by the receiver's own clock, tied to ours by the fix that came quickest.

    With `leads`, our clock hurries to keep up with the receiver's, so that a log played back
    quickly gives the same positions.
    """

    def __init__(self, *, leads: bool) -> None:
        self._leads = leads
        self._delay_s, self._hurry_s, self._heard_s = math.nan, 0.0, 0.0

    def now_s(self, own_s: float) -> float:
        return own_s + self._hurry_s

    def capture_s(self, fix: Fix, own_s: float) -> float:
        delay_s = self.now_s(own_s) - fix.time_of_day_s
        self._delay_s += _CLOCK_DRIFT * (own_s - self._heard_s)
        self._heard_s = own_s
        if abs(delay_s - self._delay_s) > _DAY_S / 2:
            self._delay_s += math.copysign(_DAY_S, delay_s - self._delay_s)
        if not delay_s < self._delay_s + _CLOCK_RESET_S:  # the first fix, or a restart
            self._delay_s = delay_s
        elif self._leads:
            self._hurry_s += max(self._delay_s - delay_s, 0.0)
        else:
            self._delay_s = min(self._delay_s, delay_s)
        return min(self.now_s(own_s), fix.time_of_day_s + self._delay_s)


def live_rows(moments: Iterable[Moment], line: Line | None, eyes: Eyes | None) -> Iterator[LiveRow]:
    """Five rows a second with a camera; else one for each fix, and one a second in silence."""
    by_doppler = eyes is None and not (line and line.route)
    tracker = LiveTracker(line, CAMERA if eyes else WHEEL if by_doppler else Tuning())
    clock, last_row_s = ReceiverClock(leads=eyes is None), -math.inf
    fix_s, latest = -math.inf, Fix(None, math.nan, math.nan)

    def row(now_s: float) -> LiveRow:
        position = tracker.step(now_s)
        delay_m = _RECEIVER_DELAY_SIGMA_S * position.speed_mps if eyes and fix_s > 0 else 0.0
        return _row(position, tracker, line, latest, now_s - fix_s, delay_m)

    for own_s, frame, fixes in moments:
        if eyes and frame:
            samples, sightings = eyes.look(frame)
            for sample in samples:
                tracker.add_motion(sample)
            for sighting in sightings:
                tracker.add_sighting(sighting)
        for latest in fixes:
            fix_s = clock.capture_s(latest, own_s)
            tracker.add_fix(fix_s, latest)
            if by_doppler:
                tracker.add_speed(fix_s, latest.speed_mps)
            if eyes is None:
                last_row_s = math.nextafter(max(fix_s, last_row_s), math.inf)
                yield row(last_row_s)
        overdue_s = _ROW_EVERY_S - 1e-6 if eyes else _SILENT_ROW_EVERY_S * 1.5
        if clock.now_s(own_s) - last_row_s >= overdue_s:
            last_row_s = clock.now_s(own_s) if eyes else clock.now_s(own_s) - overdue_s / 3
            yield row(max(last_row_s, 0.0))


def _row(
    position: Position,
    tracker: LiveTracker,
    line: Line | None,
    fix: Fix,
    fix_age_s: float,
    delay_sigma_m: float,
) -> LiveRow:
    offset_m = np.array([position.offset_m])
    half_m = np.hypot(position.most_offset_m - offset_m, SIGMAS * np.nan_to_num(delay_sigma_m))
    fresh = fix_age_s < _FRESH_FIX_S and fix.sigma_m != math.inf
    lat_deg, lon_deg = (fix.lat_deg, fix.lon_deg) if fresh else (math.nan, math.nan)
    if line:
        found = on_line(line, offset_m, np.hypot(half_m, SIGMAS * line.sigma_m_at(offset_m)))
        label = line.labels_at(offset_m)[0]
        chainage_m, low_m, high_m = found.chainage_m, found.low_m, found.high_m
        if line.route:
            lat_deg, lon_deg = (degrees.item() for degrees in line.point_at(offset_m))
    else:
        post = tracker.last_post
        label = format_chainage(position.offset_m, post.notation if post else Notation.KILOMETRES)
        chainage_m, low_m, high_m = offset_m, offset_m - half_m, offset_m + half_m
    return LiveRow(
        position.time_s,
        "" if fix.utc_s is None else _utc(fix.utc_s + fix_age_s),
        tracker.leg,
        label,
        chainage_m.item(),
        low_m.item(),
        high_m.item(),
        position.distance_m,
        position.speed_mps,
        lat_deg,
        lon_deg,
    )


def _utc(posix_s: float) -> str:
    moment = datetime.fromtimestamp(round(posix_s, 3), UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
