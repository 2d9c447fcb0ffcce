"""GNSS, which may drift or lie while claiming a good fix: as places on a track, or as speeds."""

import math
from dataclasses import dataclass, replace

import numpy as np

from lineside.line.route import Route, earth_centred
from lineside.messages.arrays import Bools, Floats
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.positioning.events import Events, Kind, events
from lineside.positioning.kernel import Tuning
from lineside.positioning.series import (
    distance_to_nearest,
    noise,
    period_s,
    running_median,
    runs,
    within,
)
from lineside.positioning.speeds import Speeds, wheel_speeds

_MIN_SIGMA_M = 1.0  # timing, the antenna's sway and the map's own error, however good the fix
_BIAS_M = (2.0, 15.0)  # the slow error of an ordinary receiver, in the open and among buildings
_OFF_TRACK_SIGMAS = 3.0
_OFF_LINE_M = 40.0  # wider than a big station's tracks
_LIE_S = 30.0  # how long one wrong solution persists
_LEAP_M, _LEAP_MPS2 = 10.0, 0.75
_CONTINUOUS_S = 10.0  # over a longer gap, a leap cannot be told from braking
_DRIFT_MPS, _DRIFT_S = 1.0, (10.0, 300.0)  # how fast and how long an unaided receiver drifts
_UNAIDED_MPS, _LOST_S = 2.0, 2.0  # the error of its speed meanwhile; a gap that needs filling
_LONGEST_LIE_S = 600.0
_UNDER_WAY_MPS = 1.5  # faster than the scatter of a standing receiver
_STRAIGHT, _SHORTEST_MOVE_M = 0.8, 50.0  # as a cosine: scatter darts about, a train does not
_SAME_STOP_M = 100.0
# Distance summed from fixes has the right scale, but cuts corners and gathers their errors.
_SUMMED = Tuning(scale_sigma=0.003, distance_walk_m2_per_m=0.01)


@dataclass(frozen=True, slots=True)
class Fixes:
    """Fixes as offsets along a route. Those not to be trusted have an infinite sigma."""

    time_s: Floats
    offset_m: Floats
    sigma_m: Floats
    bias_m: float  # the size of the error that they share from one minute to the next

    @property
    def used(self) -> Bools:
        return np.isfinite(self.sigma_m)

    @property
    def top_speed_mps(self) -> float:
        speed_mps = np.diff(self.offset_m[self.used]) / np.diff(self.time_s[self.used])
        return float(np.quantile(np.abs(speed_mps), 0.9)) if len(speed_mps) else 0.0

    def stream(self) -> Events:
        used = self.used
        return events(Kind.FIX, self.time_s[used], self.offset_m[used], self.sigma_m[used])

    def doubting(self, leaps_s: Floats, leaps_m: Floats) -> "Fixes":
        """These fixes, less those that leaps at these times put in doubt."""
        doubted = within(self.time_s, *_doubted_spans(self.time_s[self.used], leaps_s, leaps_m))
        return replace(self, sigma_m=np.where(doubted, np.inf, self.sigma_m))


def track_fixes(log: GnssLog, route: Route) -> Fixes:
    """Put a recording's fixes on the route, trusting each no more than it deserves."""
    offset_m, off_track_m = route.project(log.lat_deg, log.lon_deg)
    sound = ~np.isinf(log.sigma_m) & (off_track_m < reach_m(route))
    if not sound.any():
        return Fixes(log.time_s, offset_m, np.full_like(offset_m, np.inf), _BIAS_M[0])
    time_s, sound_m = log.time_s[sound], offset_m[sound]
    scatter_m = _scatter_m(time_s, sound_m[:, None])
    # Errors across the track can be seen, and those along it are as large.
    across_m = 1.48 * float(np.median(off_track_m[sound]))
    slow_m = math.sqrt(max(across_m**2 - scatter_m**2 - route.accuracy_m**2 / 2, 0))
    bias_m = float(np.clip(slow_m, *_BIAS_M))
    sigma_m = np.fmax(log.sigma_m, scatter_m)
    sigma_m = fix_sigma_m(sigma_m, off_track_m, route, bias_m, period_s(time_s))
    fixes = Fixes(log.time_s, offset_m, sigma_m, bias_m)
    return fixes.doubting(*_leaps(time_s, sound_m[:, None]))


def reach_m(route: Route) -> float:
    """How far from the route a fix can be and still be of a train on this line."""
    return _OFF_LINE_M + _OFF_TRACK_SIGMAS * route.accuracy_m


def fix_sigma_m(
    claimed_m: Floats, off_track_m: Floats, route: Route, bias_m: float, every_s: float
) -> Floats:
    """A fix that lies too far across the track is as wrong along it, and so are its neighbours."""
    claimed_m = np.fmax(claimed_m, _MIN_SIGMA_M)
    allowed_m = _OFF_TRACK_SIGMAS * np.sqrt(claimed_m**2 + bias_m**2 + route.accuracy_m**2)
    lying_m = np.where(off_track_m > allowed_m, off_track_m * math.sqrt(_LIE_S / every_s), 0.0)
    return np.where(off_track_m < reach_m(route), np.hypot(claimed_m, lying_m), np.inf)


def sound_fixes(log: GnssLog) -> Bools:
    """With no route to judge by: the fixes that are neither dead reckoning nor put in doubt."""
    sound = ~np.isinf(log.sigma_m)
    time_s, points = log.time_s[sound], earth_centred(log.lat_deg[sound], log.lon_deg[sound])
    spans = _doubted_spans(time_s, *_leaps(time_s, points))
    trusted: Bools = sound & ~within(log.time_s, *spans)
    return trusted


def ground_speeds(log: GnssLog) -> Speeds:
    """Speed from fix to fix, positive in the direction of the first movement.

    Fixes that lie or drift still move much as the train does, so they give loose readings.
    """
    taken = slice(None, None, max(round(1 / period_s(log.time_s)), 1))
    time_s, points = log.time_s[taken], earth_centred(log.lat_deg[taken], log.lon_deg[taken])
    if len(time_s) < 3:
        return Speeds()
    steps = np.diff(points, axis=0)
    leaps_s, leaps = _leaps(time_s, points)
    steps[np.searchsorted(time_s, leaps_s) - 1] -= leaps
    along_m = np.einsum("ij,ij->i", steps, _forwards(time_s, points))
    across_gap = np.diff(time_s) > _CONTINUOUS_S
    along_m[across_gap] = np.copysign(np.linalg.norm(steps, axis=1), along_m)[across_gap]
    summed = OdometerLog(log.source, log.utc, time_s, distance_m=np.r_[0, np.cumsum(along_m)])
    speeds = wheel_speeds(summed)
    doubted_s = log.time_s[~sound_fixes(log)]
    loose = distance_to_nearest(speeds.time_s, doubted_s) < period_s(time_s)
    sigma = np.where(loose, np.hypot(speeds.sigma, _loose_mps(speeds)), speeds.sigma)
    return replace(speeds, sensor="GNSS", tuning=_SUMMED, sigma=sigma)


def speeds_between(log: GnssLog, fixes: Fixes) -> Speeds:
    """Loose speeds, towards rising offsets, wherever the receiver moves on with no usable fix."""
    speeds, used_s, used_m = (
        ground_speeds(log),
        fixes.time_s[fixes.used],
        fixes.offset_m[fixes.used],
    )
    if len(used_s) < 2 or not speeds.used.any():
        return Speeds()
    onward = np.interp(used_s[1:], speeds.time_s, speeds.reading)
    heading = np.sign(np.sum(np.sign(np.diff(used_m)) * onward))
    logged = distance_to_nearest(speeds.time_s, log.time_s) < _LOST_S
    kept = speeds.used & logged & (distance_to_nearest(speeds.time_s, used_s) > _LOST_S)
    time_s, reading = speeds.time_s[kept], heading * speeds.reading[kept]
    # They must account for the distance between the usable fixes on either side.
    gap = np.searchsorted(used_s, time_s)
    span_s, covered_m = (np.diff(v, prepend=np.nan, append=np.nan)[gap] for v in (used_s, used_m))
    mean_mps = np.bincount(gap, reading)[gap] / np.bincount(gap)[gap]
    wrong = np.abs(mean_mps * span_s - covered_m) > 3 * _UNAIDED_MPS * np.sqrt(2 * _LIE_S * span_s)
    return Speeds("", Tuning(), time_s, reading, np.where(wrong, np.inf, _loose_mps(speeds)))


def _loose_mps(speeds: Speeds) -> float:
    """The sigma for each reading, where they all share one slow error."""
    return _UNAIDED_MPS * math.sqrt(2 * _LIE_S / period_s(speeds.time_s))


def ground_points(log: GnssLog, time_s: Floats) -> tuple[Floats, Floats]:
    """Latitude and longitude at each time; NaN away from sound fixes."""
    sound = sound_fixes(log)
    if not sound.any():
        return np.full_like(time_s, np.nan), np.full_like(time_s, np.nan)
    near = distance_to_nearest(time_s, log.time_s[sound]) <= max(period_s(log.time_s), 1.0)
    lat_deg = np.interp(time_s, log.time_s[sound], log.lat_deg[sound])
    lon_deg = np.interp(time_s, log.time_s[sound], np.unwrap(log.lon_deg[sound], period=360))
    return np.where(near, lat_deg, np.nan), np.where(near, (lon_deg + 180) % 360 - 180, np.nan)


def _forwards(time_s: Floats, points: Floats) -> Floats:
    """For each step, the way that the vehicle faces: a train turns back without turning round."""
    velocity = running_median(np.diff(points, axis=0) / np.diff(time_s)[:, None], 3)
    speed_mps = np.linalg.norm(velocity, axis=1)
    scatter_mps = _scatter_m(time_s, points) / period_s(time_s)
    direction = velocity / np.maximum(speed_mps, 1e-9)[:, None]
    straight = speed_mps > max(_UNDER_WAY_MPS, 1.5 * scatter_mps)
    straight[1:] &= np.einsum("ij,ij->i", direction[1:], direction[:-1]) > _STRAIGHT
    moves = [np.arange(*run) for run in runs(straight)]
    moves = [move for move in moves if np.ptp(points[move], axis=0).max() > _SHORTEST_MOVE_M]
    if not moves:
        return np.broadcast_to(direction[speed_mps.argmax()], direction.shape)
    under_way = np.concatenate(moves)
    facing = direction[under_way]
    turned = np.einsum("ij,ij->i", facing[1:], facing[:-1]) < -_STRAIGHT
    turned &= np.linalg.norm(np.diff(points[under_way], axis=0), axis=1) < _SAME_STOP_M
    facing[1:] *= np.cumprod(np.where(turned, -1, 1))[:, None]
    latest = np.searchsorted(under_way, np.arange(len(velocity)), "right") - 1
    held: Floats = facing[np.maximum(latest, 0)]
    return held


def _scatter_m(time_s: Floats, points: Floats) -> float:
    return math.hypot(*(noise(time_s, axis, 0.5) for axis in points.T))


def _leaps(time_s: Floats, points: Floats) -> tuple[Floats, Floats]:
    """When the fixes moved as no train could, and by what vector."""
    if len(time_s) < 3:
        return time_s[:0], points[:0]
    span_s, steps = np.diff(time_s), np.diff(points, axis=0)
    leaps = steps - running_median(steps / span_s[:, None], 3) * span_s[:, None]
    possible_m = _LEAP_M + 6 * _scatter_m(time_s, points) + _LEAP_MPS2 * span_s**2
    leapt = (np.linalg.norm(leaps, axis=1) > possible_m) & (span_s < _CONTINUOUS_S)
    return time_s[1:][leapt], leaps[leapt]


def _doubted_spans(time_s: Floats, leaps_s: Floats, leaps_m: Floats) -> tuple[Floats, Floats]:
    """Leaps that cancel enclose a lie. One alone ends a drift, or begins a lie that is cut off."""
    spans = []
    stretch_ends_s = np.r_[time_s[:-1][np.diff(time_s) > _CONTINUOUS_S], time_s[-1:], np.inf]
    first = 0
    while first < len(leaps_s):
        at_s = leaps_s[first]
        reach = int(np.searchsorted(leaps_s, at_s + _LONGEST_LIE_S))
        if back := _cancelled_after(leaps_m[first:reach]):
            spans.append((at_s, np.nextafter(leaps_s[first + back], -np.inf)))
        else:
            drift_s = np.clip(np.linalg.norm(leaps_m[first]) / _DRIFT_MPS, *_DRIFT_S)
            end_s = stretch_ends_s[np.searchsorted(stretch_ends_s, at_s)]
            spans.append(
                (at_s - drift_s, end_s if end_s - at_s < min(drift_s, 2 * _LIE_S) else at_s)
            )
        first += back + 1
    start_s, end_s = np.reshape(spans, (-1, 2)).T
    return start_s, end_s


def _cancelled_after(leaps_m: Floats) -> int:
    """How many more leaps bring the fixes back to where the first left; 0 if none do."""
    away_m = np.linalg.norm(np.cumsum(leaps_m, axis=0), axis=1)
    return int(np.argmax(away_m < np.maximum.accumulate(away_m) / 3))
