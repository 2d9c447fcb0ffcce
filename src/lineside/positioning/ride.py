"""Locating a whole recorded ride from whatever was recorded, all of it on one clock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lineside.files.errors import InputError
from lineside.line.model import Line
from lineside.messages.arrays import Floats
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.messages.sighting import Sighting, VideoMotion
from lineside.positioning.candidates import Candidate, Gazetteer
from lineside.positioning.course import Course, follow
from lineside.positioning.events import Events, Kind, merged, with_ticks
from lineside.positioning.fixes import Fixes, ground_speeds, speeds_between, track_fixes
from lineside.positioning.hindsight import Path, retrace
from lineside.positioning.kernel import Tuning
from lineside.positioning.search import EITHER_WAY, Decision, Search, Story
from lineside.positioning.speeds import (
    CAMERA,
    Speeds,
    calibrated_roughly,
    in_metres,
    video_speeds,
    wheel_speeds,
)

_SECOND_THOUGHTS = 2
_UNTROUBLED_SHARE = 0.95
_BLIND_COST = 4.0  # log odds against a video's speeds being worthless
_GNSS_SCALE_SIGMA = 0.005


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is known of a ride. Every part is optional."""

    line: Line | None = None
    sightings: Sequence[Sighting] = ()
    motion: VideoMotion | None = None
    odometer: OdometerLog | None = None
    gnss: GnssLog | None = None
    # How well each log's clock is tied to that of the sightings.
    odometer_clock_sigma_s: float = 0.0
    gnss_clock_sigma_s: float = 0.0


@dataclass(frozen=True, slots=True)
class Solution:
    """A located ride, with the working that a review of it needs."""

    evidence: Evidence
    speeds: Speeds
    fixes: Fixes | None
    candidates: list[Candidate]  # one for each sighting
    posts: list[Decision]  # the sightings that were taken
    path: Path
    course: Course
    wheel_scale: float | None
    lone: bool  # one post and nothing else, so the direction of travel is unknown


class _Account(NamedTuple):
    """The best story that one choice of readings gives."""

    speeds: Speeds
    stream: Events
    tuning: Tuning
    story: Story


def solve(evidence: Evidence, start_s: float, end_s: float) -> Solution:
    """Locate the ride over at least these times."""
    odometer = evidence.odometer
    if odometer is None or odometer.calibrated:
        return _solve(evidence, start_s, end_s)
    # Slip can only be judged in metres, so pulses are measured first, then used like any wheel.
    guessed, guess_m = calibrated_roughly(odometer)
    rough = _solve(replace(evidence, odometer=guessed), start_s, end_s)
    if rough.wheel_scale is None:
        cause = "nothing else measures a pulse; give --metres-per-pulse, or posts or GNSS"
        raise InputError(cause, odometer.source)
    pulse_m = guess_m * rough.wheel_scale
    measured = replace(in_metres(odometer, pulse_m), calibrated=True)
    fine = _solve(replace(evidence, odometer=measured), start_s, end_s)
    return replace(fine, wheel_scale=pulse_m * (fine.wheel_scale or 1.0))


def _solve(evidence: Evidence, start_s: float, end_s: float) -> Solution:
    line, gnss = evidence.line, evidence.gnss
    fixes = track_fixes(gnss, line.route) if gnss and line and line.route else None
    speeds, gauged = _speeds(evidence, on_route=fixes is not None)
    candidates = list(map(Gazetteer(line).candidate, evidence.sightings))
    usable = [candidate for candidate in candidates if candidate.places]
    sighted_s = [candidate.time_s for candidate in usable]
    span_s = min([start_s, *sighted_s]), max([end_s, *sighted_s])
    listed = bool(line and line.posts)
    surveyed = bool(line and listed and all(post.accuracy_stated for post in line.posts))

    def account(speeds: Speeds, fixes: Fixes | None) -> _Account:
        tuning, streams, headings = speeds.tuning, [speeds.stream()], EITHER_WAY
        if fixes:
            late_m = evidence.gnss_clock_sigma_s * fixes.top_speed_mps
            tuning = tuning._replace(fix_bias_m=math.hypot(fixes.bias_m, late_m))
            streams.append(fixes.stream())
            if gnss and not speeds.used.any():
                streams.append(speeds_between(gnss, fixes).stream())
                headings = (1.0,)  # those speeds have the sign of the offsets
        stream = with_ticks(merged(*streams), *span_s)
        search = Search.begin(
            stream["time_s"][0], tuning, headings, may_jump=listed or fixes is None
        )
        return _Account(speeds, stream, tuning, search.after(stream, usable).best)

    best = account(speeds, fixes)
    if speeds.sensor == "video" and speeds.used.any() and not _untroubled(best.story, usable):
        # At night or in rain the speeds may be nonsense, and the posts fit better without them.
        blind = account(speeds.stops_only(), fixes)
        best = blind if blind.story.score > best.story.score + _BLIND_COST else best
    lone = _lone_post(usable) if listed and best.story.belief.lost else None

    def smoothed(chosen: _Account) -> Path:
        story = replace(chosen.story, decision=lone) if lone else chosen.story
        return retrace(chosen.stream, story, chosen.tuning, listed=listed, surveyed=surveyed)

    path = smoothed(best)
    for _ in range(_SECOND_THOUGHTS):
        if fixes and path.likeliest.conceded_m.any():  # one side had been wrong for a while
            fixes = fixes.doubting(*_disputes(path))
            path = smoothed(best := account(best.speeds, fixes))

    measured = path.anchored and not lone
    calibrated = best.speeds.used.any() and best.tuning.scale_sigma < CAMERA.scale_sigma
    wheel_scale = float(np.median(np.abs(path.likeliest.scale)))
    return Solution(
        evidence,
        best.speeds,
        fixes,
        candidates,
        [lone] if lone else [step for step in best.story.decisions() if step.candidate],
        path,
        follow(path, to_scale=bool(measured or calibrated), faces=bool(best.speeds.used.any())),
        wheel_scale if speeds.sensor == "odometer" and (measured or gauged) else None,
        lone is not None,
    )


def _speeds(evidence: Evidence, on_route: bool) -> tuple[Speeds, bool]:
    """The best speed sensor, with its gaps filled by the others, and whether GNSS gauged it."""
    wheel = wheel_speeds(evidence.odometer) if evidence.odometer else Speeds()
    ground = ground_speeds(evidence.gnss) if evidence.gnss and not on_route else Speeds()
    video = video_speeds(evidence.motion) if evidence.motion else Speeds()
    if evidence.odometer and not evidence.odometer.calibrated:
        loose = wheel.tuning._replace(scale=CAMERA.scale, scale_sigma=CAMERA.scale_sigma)
        wheel = replace(wheel, tuning=loose)
    gauge = wheel.scale_from(ground)
    if gauged := gauge > 0:
        known = wheel.tuning._replace(scale=gauge, scale_sigma=_GNSS_SCALE_SIGMA * gauge)
        wheel = replace(wheel, tuning=known)
    best, *others = [sensor for sensor in (wheel, ground) if sensor.used.any()] + [video]
    for other in others:
        best = best.filled_from(other)
    return best, gauged


def _untroubled(story: Story, usable: list[Candidate]) -> bool:
    """Whether nearly all the boards are posts of one unbroken run."""
    linked = sum(decision.kind == Kind.POST for decision in story.decisions())
    return linked + 1 >= _UNTROUBLED_SHARE * sum(not candidate.bare for candidate in usable)


def _lone_post(usable: list[Candidate]) -> Decision | None:
    """The only post seen, if the line has just one place for it."""
    plain = [candidate for candidate in usable if not candidate.bare]
    if len({candidate.nominal_m for candidate in plain}) == 1 and len(plain[0].places) == 1:
        return Decision(Kind.POST, plain[0].time_s, None, plain[0])
    return None


def _disputes(path: Path) -> tuple[Floats, Floats]:
    """When each run of refused fixes began that the filter gave way to, and by how much."""
    fix = path.stream["kind"] == Kind.FIX
    time_s, conceded_m = path.time_s[fix], path.likeliest.conceded_m[fix]
    taken = np.flatnonzero(np.isfinite(path.likeliest.variance[fix]))
    conceded = np.flatnonzero(conceded_m)
    began = np.r_[-1, taken][np.searchsorted(taken, conceded)] + 1
    return time_s[began], conceded_m[conceded, None]
