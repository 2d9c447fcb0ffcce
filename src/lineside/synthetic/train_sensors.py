"""A simulated journey, and what its odometer, GNSS receiver and camera would report of it."""

import math
from dataclasses import dataclass

import numpy as np

from lineside.line.chainage import Chainage, format_chainage
from lineside.line.model import Line
from lineside.line.posts import Post
from lineside.line.route import Route
from lineside.messages.arrays import Bools, Floats
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.messages.sighting import Sighting, VideoMotion

Spans = list[tuple[float, float]]
_STEP_S = 0.1
_JERK_MPS3 = 0.7
_METRES_PER_DEGREE = 111_200.0
_MARGIN_M = 500.0  # of track beyond each end of the journey


@dataclass(frozen=True, slots=True)
class Journey:
    """The truth, ten times a second. `offset_m` is also the true chainage."""

    time_s: Floats
    offset_m: Floats
    speed_mps: Floats  # signed, for the vehicle

    def offset_at(self, time_s: Floats) -> Floats:
        return np.interp(time_s, self.time_s, self.offset_m)

    def then_back(self, wait_s: float = 30.0) -> "Journey":
        """This journey, which must end at rest, then a wait, then the same in reverse."""
        wait = round(wait_s / _STEP_S)
        offset_m = np.r_[self.offset_m, np.full(wait, self.offset_m[-1]), self.offset_m[::-1]]
        speed_mps = np.r_[self.speed_mps, np.zeros(wait), -self.speed_mps[::-1]]
        return Journey(np.arange(len(offset_m)) * _STEP_S, offset_m, speed_mps)


def journey(
    rng: np.random.Generator,
    length_m: float,
    *,
    top_mps: float = 44.0,
    stops: int = 0,
    start_m: float = 10_000.0,
    falling: bool = False,
    ends_at_rest: bool = False,
) -> Journey:
    """A run that starts under way, with changing speed limits and evenly scattered stations."""
    halts_m = list((np.arange(stops) + rng.uniform(0.3, 0.7, stops)) / max(stops, 1) * length_m)
    halts_m += [length_m] * ends_at_rest
    braking_mps2, traction_mps2 = rng.uniform(0.5, 1.0), rng.uniform(0.4, 0.9)
    limit_mps = speed_mps = top_mps * rng.uniform(0.7, 1)
    if halts_m:
        speed_mps = min(speed_mps, math.sqrt(braking_mps2 * halts_m[0]))
    gone_m, acceleration, change_m = 0.0, 0.0, 0.0
    speeds_mps = [speed_mps]
    while halts_m or (gone_m < length_m and not ends_at_rest):
        if gone_m > change_m:
            limit_mps, change_m = (
                top_mps * rng.uniform(0.55, 1),
                gone_m + rng.uniform(20, 150) * top_mps,
            )
        pull = traction_mps2 * min(1, 20 / max(speed_mps, 1))  # power is limited
        wanted = min(max((limit_mps - speed_mps) / 5, -braking_mps2), pull)
        if halts_m and speed_mps**2 > 2 * braking_mps2 * (halts_m[0] - gone_m):
            wanted, halts_m[0] = -braking_mps2, gone_m  # and stay committed to stopping
        acceleration += min(max(wanted - acceleration, -_JERK_MPS3 * _STEP_S), _JERK_MPS3 * _STEP_S)
        speed_mps = max(speed_mps + acceleration * _STEP_S, 0.0)
        gone_m += speed_mps * _STEP_S
        speeds_mps.append(speed_mps)
        if speed_mps == 0 and halts_m and halts_m[0] <= gone_m:
            halts_m, acceleration = halts_m[1:], 0.0
            speeds_mps += [0.0] * round(rng.uniform(15, 60) / _STEP_S)
    speeds = np.array(speeds_mps)
    travel_m = np.r_[0, np.cumsum(speeds[1:] + speeds[:-1]) * _STEP_S / 2]
    offset_m = start_m + (travel_m[-1] - travel_m if falling else travel_m)
    return Journey(np.arange(len(speeds)) * _STEP_S, offset_m, speeds)


def odometer(
    rng: np.random.Generator,
    truth: Journey,
    *,
    wheel_error: float = 0.02,
    slides_per_km: float = 0.0,
    dropouts_per_km: float = 0.0,
) -> OdometerLog:
    """Speeds from a worn wheel that creeps under effort, slides, spins and falls silent."""
    time_s, speed_mps = truth.time_s, truth.speed_mps
    effort = np.gradient(np.abs(speed_mps), time_s)
    ratio = 1 + wheel_error + 0.005 * effort + wandering(rng, truth.offset_m, 0.001, 300.0)
    kilometres = np.ptp(truth.offset_m) / 1000
    odds = (np.abs(effort) + 0.05) * (np.abs(speed_mps) > 3)
    for start in rng.choice(
        len(time_s), rng.poisson(slides_per_km * kilometres), p=odds / odds.sum()
    ):
        share = (time_s - time_s[start]) / rng.uniform(2, 10)
        # Half set in at once, and half build up and fade.
        shape = np.sin(np.pi * share) ** 2 if rng.random() < 0.5 else np.ones_like(share)
        depth = rng.uniform(0.05, 0.3) * (1 if effort[start] > 0.1 else -1)
        ratio *= 1 + depth * shape * ((share > 0) & (share < 1))
    reading = speed_mps * ratio + rng.normal(0, 0.05, len(time_s)) * (speed_mps != 0)
    silences_s = rng.uniform(1, time_s[-1], rng.poisson(dropouts_per_km * kilometres))
    heard = ~_inside(time_s, [(at_s, at_s + rng.uniform(2, 15)) for at_s in silences_s])
    return OdometerLog("odometer.csv", False, time_s[heard], reading[heard])


def curving_route(rng: np.random.Generator, length_m: float) -> Route:
    """A track that winds eastwards with radii of a kilometre or more."""
    offset_m = np.arange(0, length_m + 20, 20.0)
    heading = 0.6 * np.sin(offset_m / 1500 + rng.uniform(0, 6)) + 0.3 * np.sin(offset_m / 5300)
    lat_deg = 50 + np.cumsum(np.sin(heading)) * 20 / _METRES_PER_DEGREE
    lon_deg = 5 + np.cumsum(np.cos(heading) / np.cos(np.radians(lat_deg))) * 20 / _METRES_PER_DEGREE
    return Route(lat_deg, lon_deg)


def listed_line(
    rng: np.random.Generator,
    truth: Journey,
    *,
    spacing_m: float = 200.0,
    survey_m: float = 1.0,
    stated: bool = True,
) -> Line:
    """The journey's line, with each post listed about `survey_m` from where it stands."""
    route = curving_route(rng, 1.01 * truth.offset_m.max() + _MARGIN_M)
    posts = [
        Post(Chainage.from_metres(at_m), at_m + rng.normal(0, survey_m), survey_m, stated)
        for at_m in np.arange(spacing_m, truth.offset_m.max() + _MARGIN_M, spacing_m).tolist()
    ]
    return Line(posts, route)


def gnss(
    rng: np.random.Generator, truth: Journey, route: Route, *, tunnels_m: Spans, lies: int = 0
) -> GnssLog:
    """A fix a second. In a tunnel it drifts for a while, claiming a fix, then falls silent."""
    time_s, offset_m = truth.time_s[::10], truth.offset_m[::10]
    error_m = np.stack([wandering(rng, time_s, 2.0, 60.0) for _ in "ne"])
    error_m += rng.normal(0, 1, error_m.shape)
    heard = ~_inside(offset_m, tunnels_m)
    for entry in np.flatnonzero(heard[:-1] & ~heard[1:]):
        drifting = ~heard & (time_s > time_s[entry]) & (time_s < time_s[entry] + rng.uniform(0, 60))
        error_m += rng.normal(0, 0.7, (2, 1)) * (time_s - time_s[entry]) * drifting
        heard |= drifting
    for at_s in rng.uniform(0, time_s[-1], lies):
        error_m += rng.normal(0, 100, (2, 1)) * _inside(time_s, [(at_s, at_s + rng.uniform(3, 40))])
    lat_deg, lon_deg = route.point_at(offset_m)
    lon_deg = lon_deg + error_m[1] / _METRES_PER_DEGREE / np.cos(np.radians(lat_deg))
    lat_deg = lat_deg + error_m[0] / _METRES_PER_DEGREE
    unclaimed = np.full(heard.sum(), np.nan)
    return GnssLog(
        "gnss.csv", False, time_s[heard], lat_deg[heard], lon_deg[heard], unclaimed, unclaimed
    )


def sightings(
    rng: np.random.Generator,
    truth: Journey,
    *,
    spacing_m: float = 200.0,
    missed: float = 0.0,
    misread: float = 0.0,
    misplaced_m: float = 0.0,
    time_sigma_s: float = 0.02,
) -> list[Sighting]:
    """The posts passed. A misreading has one wrong digit."""
    found = []
    first, last = (
        math.floor(end / spacing_m) for end in (truth.offset_m.min(), truth.offset_m.max())
    )
    for label_m in np.arange(first, last + 2) * spacing_m:
        beyond_m = truth.offset_m - label_m - rng.normal(0, misplaced_m)
        for step in np.flatnonzero(np.diff(beyond_m > 0)):
            share = beyond_m[step] / (beyond_m[step] - beyond_m[step + 1])
            time_s = truth.time_s[step] + share * _STEP_S + rng.normal(0, time_sigma_s)
            read_m = _misread_m(rng, label_m) if rng.random() < misread else label_m
            if rng.random() >= missed:
                found.append(Sighting(float(time_s), time_sigma_s, format_chainage(read_m), 0.95))
    return sorted(found, key=lambda sighting: sighting.time_s)


def video_motion(
    rng: np.random.Generator, truth: Journey, *, fps: float = 30.0, scale: float | None = 1.0
) -> VideoMotion:
    """What an uncalibrated camera measures; with no `scale`, only standing and moving."""
    time_s = np.arange(0, truth.time_s[-1], 1 / fps)
    travel_m = np.interp(time_s, truth.time_s, np.cumsum(truth.speed_mps) * _STEP_S)
    speed_mps = np.interp(time_s - 0.5 / fps, truth.time_s, truth.speed_mps)
    ground = 1 + wandering(rng, travel_m, 0.03, 150.0) + wandering(rng, travel_m, 0.03, 20.0)
    sigma_mps = (0.05 + 0.01 * np.abs(speed_mps)) * math.sqrt(max(fps / 6, 1))
    seen_mps = (speed_mps * ground + rng.normal(0, sigma_mps)) / (scale or math.nan)
    standing = np.abs(speed_mps) < 0.03
    return VideoMotion(
        time_s, seen_mps, sigma_mps / (scale or 1), standing, np.abs(speed_mps) > 0.3
    )


def wandering(rng: np.random.Generator, along: Floats, sigma: float, length: float) -> Floats:
    """An error of size `sigma` that is forgotten over `length`, at each time or place."""
    grid = np.arange(along.min(), along.max() + length / 2, length / 4)
    memory = np.exp(-np.arange(24) / 4)
    shocks = rng.normal(0, sigma / np.linalg.norm(memory), len(grid) + len(memory) - 1)
    return np.interp(along, grid, np.convolve(shocks, memory, "valid"))


def _misread_m(rng: np.random.Generator, label_m: float) -> float:
    unit_m = 10.0 ** rng.integers(2, 5)
    digit = label_m // unit_m % 10
    return float(label_m + ((digit + rng.integers(1, 10)) % 10 - digit) * unit_m)


def _inside(values: Floats, spans: Spans) -> Bools:
    inside = np.zeros(len(values), bool)
    for start, end in spans:
        inside |= (values > start) & (values < end)
    return inside
