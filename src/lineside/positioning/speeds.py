"""Readings of speed, from a wheel or from video, ready for the filter."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from lineside.messages.arrays import Bools, Floats, Ints
from lineside.messages.logs import OdometerLog
from lineside.messages.sighting import VideoMotion
from lineside.positioning.events import Events, Kind, events, merged
from lineside.positioning.kernel import Tuning
from lineside.positioning.series import distance_to_nearest, noise, period_s, running_median, runs
from lineside.positioning.slip import slipping, wavering

# A wheel's diameter is known to a few per cent, wears slowly, and rolls on a cone: 0.2 % over
# some hundred metres. Under traction and braking it creeps by 1 % for each m/s2, for seconds.
WHEEL = Tuning(scale_sigma=0.03, scale_walk_per_m=1e-10, distance_walk_m2_per_m=8e-4, creep_s=3e-4)
# The scale of an uncalibrated camera lies between 1/3 and 3. It wanders by 3 % over 200 m as the
# ground changes, and by twice that over some tens of metres.
CAMERA = Tuning(scale=1.3, scale_sigma=0.8, scale_walk_per_m=4.5e-6, distance_walk_m2_per_m=0.1)

_MIN_SIGMA_MPS = 0.03
_STOPPED_MPS = 0.5
_VIDEO_STEP_S = 0.2  # a train's speed has nothing to say at a higher rate
_COUNT_SIGMA_MPS, _LONGEST_COUNT_S = 0.25, 4.0  # coarse counts are taken over longer times
_HELD_S = 5.0  # how long an error of rounding, or a borrowed sensor's error of scale, persists
_ASTRAY_S, _ASTRAY_SHARE, _ASTRAY_MPS = 5.0, 0.15, 1.0
_BORROWED_SHARE = 0.05
_GAP_S, _HIDES_A_STOP_S = 2.0, 30.0
_BRIDGE_SIGMA_MPS2, _BRIDGE_LIMIT_MPS2 = 0.05, 1.5
_GUESSED_TOP_SPEED_MPS = 25.0  # leaves trams and expresses within the camera's range of scales
_FASTEST_MPS = 170.0  # no train has done more


def _nothing() -> Floats:
    return np.empty(0)


@dataclass(frozen=True, slots=True)
class Speeds:
    """One sensor's readings in its own units. Those not to be trusted have an infinite sigma."""

    sensor: str = ""
    tuning: Tuning = Tuning()  # noqa: RUF009 - immutable
    time_s: Floats = field(default_factory=_nothing)
    reading: Floats = field(default_factory=_nothing)
    sigma: Floats = field(default_factory=_nothing)
    standing_s: Floats = field(default_factory=_nothing)
    departures_s: Floats = field(default_factory=_nothing)
    slack: Events = field(default_factory=merged)

    @property
    def used(self) -> Bools:
        return np.isfinite(self.sigma)

    def stream(self) -> Events:
        used = self.used
        return merged(
            events(Kind.SPEED, self.time_s[used], self.reading[used], self.sigma[used]),
            events(Kind.STANDING, self.standing_s),
            events(Kind.DEPARTURE, self.departures_s),
            self.slack,
        )

    def stops_only(self) -> "Speeds":
        """Standing and moving, with every speed distrusted."""
        return replace(self, tuning=Tuning(), sigma=np.full_like(self.sigma, np.inf))

    def scale_from(self, other: "Speeds") -> float:
        """The other sensor's units for each of this one's; NaN if they never move together."""
        time_s, own = self.time_s[self.used], np.abs(self.reading[self.used])
        other_s = other.time_s[other.used]
        shared = (distance_to_nearest(time_s, other_s) < _GAP_S) & (own > 2 * _STOPPED_MPS)
        if not shared.any():
            return math.nan
        theirs = np.interp(time_s[shared], other_s, np.abs(other.reading[other.used]))
        return float(np.median(theirs / own[shared]))

    def filled_from(self, other: "Speeds") -> "Speeds":
        """These readings, with another sensor's wherever they are missing."""
        own_s = self.time_s[self.used]

        def missing(time_s: Floats) -> Bools:
            return distance_to_nearest(time_s, own_s) > max(_GAP_S, period_s(own_s))

        scale = other.scale_from(self)
        taken = missing(other.time_s) & other.used & math.isfinite(scale)
        reading = other.reading[taken] * scale
        if not (self.reading < -_STOPPED_MPS).any():
            reading = np.abs(reading)
        held = math.sqrt(max(_HELD_S / period_s(other.time_s), 1))
        sigma = np.hypot(other.sigma[taken] * scale, _BORROWED_SHARE * held * reading)
        time_s = np.r_[self.time_s, other.time_s[taken]]
        order = np.argsort(time_s, kind="stable")
        return replace(
            self,
            time_s=time_s[order],
            reading=np.r_[self.reading, reading][order],
            sigma=np.r_[self.sigma, sigma][order],
            standing_s=np.r_[self.standing_s, other.standing_s[missing(other.standing_s)]],
            departures_s=np.r_[self.departures_s, other.departures_s[missing(other.departures_s)]],
        )


def wheel_speeds(log: OdometerLog) -> Speeds:
    """An odometer's readings, less those of a slipping wheel."""
    if log.distance_m is not None:
        time_s, reading = _differences(log.time_s, log.distance_m)
    else:
        assert log.speed_mps is not None
        time_s, reading = log.time_s, log.speed_mps
    possible = np.abs(reading) < _FASTEST_MPS
    time_s, reading = time_s[possible], reading[possible]
    noise_mps = noise(time_s[reading != 0], reading[reading != 0])
    rounding_mps = _rounding_mps(time_s, reading) if log.distance_m is None else 0.0
    sigma_mps = max(math.hypot(noise_mps, rounding_mps), _MIN_SIGMA_MPS)
    rolling = ~slipping(time_s, reading, noise_mps)
    sigma = np.where(rolling, sigma_mps, np.inf)
    stopped = np.abs(reading) < max(_STOPPED_MPS, 3 * noise_mps)
    departures_s = _departures_s(time_s, stopped)
    slack_s, slack_m = wavering(time_s[rolling], reading[rolling], noise_mps)
    slack = events(Kind.SLACK, slack_s, sigma=slack_m)
    speeds = Speeds(
        "odometer", WHEEL, time_s, reading, sigma, departures_s=departures_s, slack=slack
    )
    return speeds if log.distance_m is None else _bridged(speeds, log.time_s, log.distance_m)


def calibrated_roughly(pulses: OdometerLog) -> tuple[OdometerLog, float]:
    """Pulses of unknown length as metres on a guessed scale, and the length guessed."""
    assert pulses.distance_m is not None
    grid_s, step_s = np.linspace(pulses.time_s[0], pulses.time_s[-1], 200, retstep=True)
    counted = np.abs(np.diff(np.interp(grid_s, pulses.time_s, pulses.distance_m)))
    top_count = np.quantile(counted[counted > 0], 0.9) if counted.any() else 1.0
    pulse_m = float(_GUESSED_TOP_SPEED_MPS * step_s / top_count)
    return in_metres(pulses, pulse_m), pulse_m


def in_metres(pulses: OdometerLog, pulse_m: float) -> OdometerLog:
    assert pulses.distance_m is not None
    return replace(pulses, distance_m=pulses.distance_m * pulse_m)


def video_speeds(motion: VideoMotion) -> Speeds:
    """What the video says, averaged down to a few readings a second."""
    time_s = motion.time_s - period_s(motion.time_s) / 2
    step = np.floor(time_s / _VIDEO_STEP_S)
    measured = np.isfinite(motion.speed_mps) & (motion.sigma_mps > 0) & ~motion.standing
    measured &= np.isfinite(motion.sigma_mps)
    group = np.unique(step[measured], return_inverse=True)[1]
    weights = motion.sigma_mps[measured].astype(float) ** -2
    total = np.bincount(group, weights)
    still = np.unique(step[motion.standing], return_index=True)[1]
    at_s, reading = (
        np.bincount(group, weights * v[measured]) / total for v in (time_s, motion.speed_mps)
    )
    sigma = np.maximum(total**-0.5, _MIN_SIGMA_MPS)
    return Speeds(
        "video",
        CAMERA if measured.any() else Tuning(),
        at_s,
        reading,
        np.where(_astray(at_s, reading, sigma), np.inf, sigma),
        time_s[motion.standing][still],
        _departures_s(time_s, motion.standing),
    )


def _astray(time_s: Floats, reading: Floats, sigma: Floats) -> Bools:
    """Runs of a few seconds in which the video matched the wrong sleeper, or a passing train."""
    if len(reading) < 3:
        return np.zeros(len(reading), bool)
    usual = running_median(reading, math.ceil(_ASTRAY_S / period_s(time_s)))
    astray: Bools = (
        np.abs(reading - usual) > _ASTRAY_SHARE * np.abs(usual) + 3 * sigma + _ASTRAY_MPS
    )
    return astray


def _departures_s(time_s: Floats, stopped: Bools) -> Floats:
    """The end of each stop, and the middle of each silence long enough to hide one."""
    after = runs(stopped)[:, 1]
    silent = np.diff(time_s) > _HIDES_A_STOP_S
    left_s = time_s[after[after < len(time_s)] - 1]
    return np.concatenate([left_s, (time_s[:-1] + time_s[1:])[silent] / 2])


def _rounding_mps(time_s: Floats, reading: Floats) -> float:
    """The error of a speed in whole km/h, say, as noise that would put the distance as far out."""
    steps = np.abs(np.diff(reading))
    steps = steps[steps > 0]
    if len(steps) < 10 or len(steps) > len(reading) / 2:  # too few to tell, or dithered by noise
        return 0.0
    return float(steps.min()) * math.sqrt(max(_HELD_S / period_s(time_s), 1) / 12)


def _differences(time_s: Floats, distance_m: Floats) -> tuple[Floats, Floats]:
    """Mean speeds from a count, each timed at the middle of its span. Gaps give none."""
    step_s = period_s(time_s)
    speed_mps = np.diff(distance_m) / np.diff(time_s)
    coarseness = noise(time_s[1:], speed_mps) / _COUNT_SIGMA_MPS
    stride = max(min(math.ceil(coarseness), round(_LONGEST_COUNT_S / step_s)), 1)
    gap = _gaps(time_s)
    kept = np.unique(np.r_[np.arange(0, len(time_s), stride), gap, gap + 1, len(time_s) - 1])
    whole = ~np.isin(kept[:-1], gap)
    span_s = np.diff(time_s[kept])
    return (time_s[kept[:-1]] + span_s / 2)[whole], (np.diff(distance_m[kept]) / span_s)[whole]


def _gaps(time_s: Floats) -> Ints:
    return np.flatnonzero(np.diff(time_s) > max(_GAP_S, 3 * period_s(time_s)))


def _bridged(speeds: Speeds, time_s: Floats, distance_m: Floats) -> Speeds:
    """Add, across each gap in a count, the smoothest speeds that cover the distance counted."""
    if not speeds.used.any():
        return speeds
    columns = [np.stack([speeds.time_s, speeds.reading, speeds.sigma])]
    used_s, used_mps = speeds.time_s[speeds.used], speeds.reading[speeds.used]
    for gap in _gaps(time_s):
        span_s = time_s[gap + 1] - time_s[gap]
        before_mps, after_mps = np.interp(time_s[gap : gap + 2], used_s, used_mps)
        bulge_mps = (distance_m[gap + 1] - distance_m[gap]) / span_s - (before_mps + after_mps) / 2
        if 6 * abs(bulge_mps) / span_s < _BRIDGE_LIMIT_MPS2:  # else the count stopped too
            share = np.linspace(0, 1, min(math.ceil(span_s), 1000) + 2)[1:-1]
            reading = before_mps + share * (after_mps - before_mps + 6 * bulge_mps * (1 - share))
            sigma = np.full_like(share, _BRIDGE_SIGMA_MPS2 * span_s)
            columns.append(np.stack([time_s[gap] + share * span_s, reading, sigma]))
    joined = np.concatenate(columns, axis=1)
    time_s, reading, sigma = joined[:, np.argsort(joined[0])]
    return replace(speeds, time_s=time_s, reading=reading, sigma=sigma)
