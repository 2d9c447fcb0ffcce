"""What an engineer needs to check a located ride: verdicts, residuals and the self-check."""

import math

import numpy as np

from lineside.messages.arrays import Floats
from lineside.messages.ride import HiddenPost, JudgedSighting, PostFault, Residuals
from lineside.positioning.addresses import addresses
from lineside.positioning.candidates import Candidate
from lineside.positioning.events import Kind
from lineside.positioning.interval import SIGMAS, USELESS_BEYOND_M
from lineside.positioning.ride import Solution

_TWIN_S = 3.0  # boards on both sides of the track, or on a mast and beside it
_NOTICEABLE_M, _MISPLACED_M = 5.0, 500.0  # further off, it was another board
_DIGIT_M, _MISREAD_WITHIN_M = 100.0, 10.0  # so it was if the shift is that of a wrong digit
_PASSING_S = 120.0  # a sighting further from the time of passing belongs to another leg


def judged_sightings(solution: Solution) -> tuple[JudgedSighting, ...]:
    """Every sighting, accepted or rejected, and why."""
    candidates = solution.candidates
    found = addresses(solution, np.array([candidate.time_s for candidate in candidates], float))
    taken = {id(post.candidate) for post in solution.posts}
    taken_s: dict[float, list[float]] = {}
    for candidate in candidates:
        if id(candidate) in taken:
            taken_s.setdefault(candidate.nominal_m, []).append(candidate.time_s)
    judged = []
    for sighting, candidate, located_m in zip(
        solution.evidence.sightings, candidates, found.chainage_m.tolist(), strict=True
    ):
        twins_s = taken_s.get(candidate.nominal_m, ()) if candidate.places else ()
        if id(candidate) in taken:
            accepted, reason = True, "is on the line" if solution.lone else "fits the ride"
        elif any(abs(time_s - candidate.time_s) < _TWIN_S for time_s in twins_s):
            accepted, reason = True, "is a second board for the same place"
        else:
            accepted, reason = False, _objection(candidate, located_m)
        judged.append(JudgedSighting(sighting, accepted, reason, candidate.nominal_m, located_m))
    return tuple(judged)


def _objection(candidate: Candidate, located_m: float) -> str:
    if candidate.flaw:
        return candidate.flaw
    if math.isnan(located_m):
        return "is a bare number that no post supports" if candidate.bare else "fits no other post"
    return f"is {abs(candidate.nominal_m - located_m):,.0f} m from where the train was"


def hidden_posts(solution: Solution) -> tuple[HiddenPost, ...]:
    """Each accepted post as the rest of the ride predicts it.

    No second run is needed: a smoother's residual, scaled by how much of it the post itself
    explains, is the error of the prediction made without that post.
    """
    path = solution.path
    post = np.isin(path.stream["kind"], (Kind.POST, Kind.ANCHOR))
    place_m, variance = path.stream["value"][post], path.likeliest.variance[post]
    share = np.maximum(1 - path.likeliest.offset_m2[post] / variance, 1e-12)
    error_m = (path.likeliest.offset_m[post] - place_m) / share * _rising(solution, place_m)
    allowed_m = SIGMAS * np.sqrt(variance / share)
    ends_s = {time_s for jump in path.jumps_s for time_s in jump}
    ends_s |= {post.time_s for post in solution.posts[:1] + solution.posts[-1:]}
    texts = {
        id(candidate): sighting.chainage
        for candidate, sighting in zip(
            solution.candidates, solution.evidence.sightings, strict=True
        )
    }
    return tuple(
        HiddenPost(
            post.time_s, texts[id(post.candidate)], error, allowed, post.time_s not in ends_s
        )
        for post, error, allowed in zip(
            solution.posts, error_m.tolist(), allowed_m.tolist(), strict=True
        )
        if allowed < USELESS_BEYOND_M
    )


def residuals(solution: Solution, judged: tuple[JudgedSighting, ...]) -> tuple[Residuals, ...]:
    """What each sensor measured, less what the located ride says."""
    path, speeds, fixes = solution.path, solution.speeds, solution.fixes
    found = []
    if read := [j for j in judged if math.isfinite(j.chainage_m - j.located_m)]:
        time_s, read_m = np.array([(j.sighting.time_s, j.chainage_m) for j in read]).T
        offset_m, line = np.interp(time_s, path.time_s, path.offset_m), solution.evidence.line
        miss_m = read_m - (line.chainage_m_at(offset_m) if line else offset_m)
        found.append(Residuals("posts", "m", time_s, miss_m, np.array([j.accepted for j in read])))
    if fixes and path.anchored:
        miss_m = fixes.offset_m - np.interp(fixes.time_s, path.time_s, path.offset_m)
        taken_s = path.time_s[path.placed & (path.stream["kind"] == Kind.FIX)]
        found.append(Residuals("GNSS", "m", fixes.time_s, miss_m, np.isin(fixes.time_s, taken_s)))
    if speeds.used.any() and np.isfinite(solution.course.distance_m).any():
        expected = np.interp(speeds.time_s, path.time_s, path.likeliest.reading)
        scale = np.interp(speeds.time_s, path.time_s, np.abs(path.likeliest.scale))
        miss_mps = scale * (speeds.reading - expected)
        found.append(Residuals(speeds.sensor, "m/s", speeds.time_s, miss_mps, speeds.used))
    return tuple(found)


def post_faults(solution: Solution) -> tuple[PostFault, ...]:
    """The line's posts that were passed unseen, or seen away from where the line has them."""
    line, course = solution.evidence.line, solution.course
    if not line or not solution.posts or solution.lone:
        return ()
    seen_s: dict[float, list[float]] = {}
    for candidate in solution.candidates:
        for place in candidate.places:
            seen_s.setdefault(place.offset_m, []).append(candidate.time_s)
    faults = []
    for index, time_s in _passings(solution, np.array([post.offset_m for post in line.posts])):
        post = line.posts[index]
        near_s = [at_s for at_s in seen_s.get(post.offset_m, ()) if abs(at_s - time_s) < _PASSING_S]
        shifts_m = np.interp(near_s, course.time_s, course.offset_m) - post.offset_m
        shift_m = min(shifts_m.tolist(), key=abs, default=math.inf)
        allowed_m = post.accuracy_m * (SIGMAS if post.accuracy_stated else 1)
        unsure_m2 = np.interp(time_s, course.time_s, solution.path.likeliest.offset_m2)
        allowed_m = max(math.hypot(allowed_m, SIGMAS * math.sqrt(unsure_m2)), _NOTICEABLE_M)
        if abs(shift_m) > _MISPLACED_M or _is_wrong_digit(shift_m):
            faults.append(PostFault("missing", str(post.chainage), time_s, math.nan))
        elif abs(shift_m) > allowed_m:
            shift_m *= _rising(solution, np.array([post.offset_m])).item()
            faults.append(PostFault("misplaced", str(post.chainage), time_s, shift_m))
    return tuple(faults)


def _is_wrong_digit(shift_m: float) -> bool:
    digits = round(shift_m / _DIGIT_M)
    return digits != 0 and abs(shift_m - digits * _DIGIT_M) < _MISREAD_WITHIN_M


def _passings(solution: Solution, post_m: Floats) -> list[tuple[int, float]]:
    """Each post that each leg passes, and when."""
    course = solution.course
    known = np.isfinite(addresses(solution, course.time_s).offset_m)
    leg = course.leg_at(course.time_s)
    passings: list[tuple[int, float]] = []
    for number in np.unique(leg[known]):
        time_s, offset_m = (v[known & (leg == number)] for v in (course.time_s, course.offset_m))
        sense = math.copysign(1, offset_m[-1] - offset_m[0])
        onward_m = np.maximum.accumulate(sense * offset_m)
        passed_s = np.interp(sense * post_m, onward_m, time_s, left=np.nan, right=np.nan)
        passings += [(int(i), passed_s.item(i)) for i in np.flatnonzero(np.isfinite(passed_s))]
    return sorted(passings, key=lambda passing: passing[1])


def _rising(solution: Solution, offset_m: Floats) -> Floats:
    """+1 where chainage rises with the offset, and -1 where it falls."""
    line = solution.evidence.line
    return np.where(line.slope_at(offset_m) < 0, -1.0, 1.0) if line else np.ones_like(offset_m)
