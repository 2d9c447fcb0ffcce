"""The chainage of a located ride at any time, with its interval, or nothing where it is unknown."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from lineside.line.chainage import Notation, format_chainages
from lineside.line.model import Line
from lineside.messages.arrays import Bools, Floats
from lineside.positioning.events import Kind
from lineside.positioning.fixes import ground_points
from lineside.positioning.interval import SIGMAS, USELESS_BEYOND_M
from lineside.positioning.ride import Solution
from lineside.positioning.series import within

_USELESS_BETWEEN_M, _USELESS_BY_LONE_POST_M = 2000.0, 60.0  # as half-widths
_POSTS_TO_JUDGE_A_LIST = 5
_CLEARLY_READ, _NEAR_EXPECTED_M = 0.9, 50.0


class Addresses(NamedTuple):
    """An entry for each time asked about. NaN is unknown."""

    offset_m: Floats  # on the line as it is listed
    chainage_m: Floats
    low_m: Floats
    high_m: Floats


def addresses(solution: Solution, time_s: Floats) -> Addresses:
    """Where the train was at each time."""
    course, line = solution.course, solution.evidence.line
    offset_m = np.interp(time_s, course.time_s, course.offset_m)
    half_m = np.hypot(course.half_width_m, SIGMAS * _clock_sigma_m(solution))
    half_m = np.interp(time_s, course.time_s, half_m)
    if solution.lone:
        post = solution.posts[0]
        post_m = np.interp(post.time_s, course.time_s, course.offset_m)
        offset_m, half_m = np.full_like(time_s, post_m), _lone_half_m(solution, time_s, post.time_s)
    offset_m[~_useful(solution, time_s, half_m)] = np.nan
    astray_m = _astray_m(solution, time_s)
    half_m = half_m + np.abs(astray_m)  # so that it holds the post as it stands and as it should
    if line is None:
        offset_m = offset_m + astray_m
        return Addresses(offset_m, offset_m, offset_m - half_m, offset_m + half_m)
    judged = len(solution.posts) >= _POSTS_TO_JUDGE_A_LIST
    if not judged or any(post.accuracy_stated for post in line.posts):
        half_m = np.hypot(half_m, SIGMAS * line.sigma_m_at(offset_m))
    return on_line(line, offset_m + _listing_error_m(solution, time_s), half_m)


def on_line(line: Line, offset_m: Floats, half_width_m: Floats) -> Addresses:
    """Offsets as chainage. An interval that spans a jump holds the addresses on both sides."""
    chainage_m = line.chainage_m_at(offset_m)
    ends_m: list[Floats] = [chainage_m - half_width_m, chainage_m + half_width_m]
    ends_m += [line.chainage_m_at(offset_m + side * half_width_m) for side in (-1, 1)]
    known = np.isfinite(chainage_m)
    low_m, high_m = (np.where(known, end.reduce(ends_m), np.nan) for end in (np.fmin, np.fmax))
    return Addresses(offset_m, chainage_m, low_m, high_m)


def labels(solution: Solution, found: Addresses) -> list[str]:
    """Each address as the line writes it, or else as the posts do."""
    if solution.evidence.line:
        return solution.evidence.line.labels_at(found.offset_m)
    notations = Counter(post.candidate.notation for post in solution.posts if post.candidate)
    notation = max(notations, key=notations.__getitem__, default=Notation.KILOMETRES)
    return format_chainages(found.chainage_m, notation)


def points(solution: Solution, time_s: Floats, found: Addresses) -> tuple[Floats, Floats]:
    """Latitude and longitude: on the track where the line has geometry, else from GNSS."""
    line, gnss = solution.evidence.line, solution.evidence.gnss
    if line and line.has_geometry:
        return line.point_at(found.offset_m - _listing_error_m(solution, time_s))
    if gnss:
        return ground_points(gnss, time_s)
    return np.full_like(time_s, np.nan), np.full_like(time_s, np.nan)


def _clock_sigma_m(solution: Solution) -> Floats:
    """A late fix is out by the speed; a late wheel, by the change of speed since the last place."""
    evidence, path = solution.evidence, solution.path
    speed_mps = np.nan_to_num(solution.course.speed_mps)
    sigma_m: Floats = speed_mps * (evidence.gnss_clock_sigma_s if solution.fixes else 0.0)
    logged_s = evidence.odometer_clock_sigma_s if evidence.odometer else evidence.gnss_clock_sigma_s
    if logged_s and path.anchored:
        placed_mps = np.interp(path.time_s, path.time_s[path.placed], speed_mps[path.placed])
        sigma_m = np.hypot(sigma_m, logged_s * (speed_mps - placed_mps))
    return sigma_m


def _useful(solution: Solution, time_s: Floats, half_m: Floats) -> Bools:
    placed_s = solution.path.time_s[solution.path.placed]
    if not len(placed_s):
        return np.zeros(len(time_s), bool)
    if solution.lone:
        return half_m < _USELESS_BY_LONE_POST_M
    between = (time_s >= placed_s[0]) & (time_s <= placed_s[-1])
    other_s = _other_line_s(solution, placed_s[0], placed_s[-1])
    left = (time_s < placed_s[0]) & (other_s < placed_s[0]).any()
    left |= (time_s > placed_s[-1]) & (other_s > placed_s[-1]).any()
    after_s, before_s = np.reshape(solution.path.jumps_s, (-1, 2)).T
    jumping = within(time_s, np.nextafter(after_s, np.inf), np.nextafter(before_s, -np.inf))
    useful: Bools = ~(jumping | left) & (
        half_m < np.where(between, _USELESS_BETWEEN_M, USELESS_BEYOND_M)
    )
    return useful


def _other_line_s(solution: Solution, first_s: float, last_s: float) -> Floats:
    """When, outside the located span, a clear board was passed that may be another line's post."""
    course, line, found_s = solution.course, solution.evidence.line, []
    for candidate, sighting in zip(solution.candidates, solution.evidence.sightings, strict=True):
        clear = candidate.confidence >= _CLEARLY_READ and not (candidate.bare or sighting.doubt)
        if clear and np.isfinite(candidate.nominal_m) and not first_s <= candidate.time_s <= last_s:
            offset_m = np.interp(candidate.time_s, course.time_s, course.offset_m)
            expected_m = float(line.chainage_m_at(offset_m) if line else offset_m)
            if not _one_digit_from(candidate.nominal_m, expected_m):
                found_s.append(candidate.time_s)
    return np.array(found_s)


def _one_digit_from(read_m: float, expected_m: float) -> bool:
    """Whether changing at most one digit of a reading puts it near the expected place."""
    unit_m = np.array([[100.0], [1000.0], [10_000.0], [100_000.0]])
    mended_m = read_m + (np.arange(10) - read_m // unit_m % 10) * unit_m
    return bool((np.abs(mended_m - expected_m) < _NEAR_EXPECTED_M).any())


def _astray_m(solution: Solution, time_s: Floats) -> Floats:
    """The bend that takes chainage through each post astray, and none of it past its neighbours."""
    if not any(post.astray for post in solution.posts):
        return np.zeros_like(time_s)
    path = solution.path
    post = np.isin(path.stream["kind"], (Kind.POST, Kind.ANCHOR))
    error_m = path.stream["value"][post] - path.offset_m[post]
    return _between_posts(solution, post, error_m * [p.astray for p in solution.posts], time_s)


def _lone_half_m(solution: Solution, time_s: Floats, post_s: float) -> Floats:
    """Either side of a lone post, as far as the train may have gone."""
    course = solution.course
    gone_m = np.abs(course.offset_m - np.interp(post_s, course.time_s, course.offset_m))
    return np.interp(time_s, course.time_s, gone_m + course.half_width_m)


def _listing_error_m(solution: Solution, time_s: Floats) -> Floats:
    """Chainage follows the posts as they stand, so the list is bent to where they were seen."""
    line, path = solution.evidence.line, solution.path
    post = np.isin(path.stream["kind"], (Kind.POST, Kind.ANCHOR))
    if not (line and line.posts and post.any()):
        return np.zeros_like(time_s)
    seen = path.stream[post]
    listed = np.isin(seen["value"], [post.offset_m for post in line.posts])
    listing_m2 = np.where(seen["sigma"] > 0, seen["sigma"], path.post_sigma_m) ** 2
    share = listed * listing_m2 / path.likeliest.variance[post]
    return _between_posts(solution, post, share * (seen["value"] - path.offset_m[post]), time_s)


def _between_posts(solution: Solution, post: Bools, error_m: Floats, time_s: Floats) -> Floats:
    """An error known at each post, spread evenly over the distance between them."""
    path = solution.path
    travelled_m = np.cumsum(np.abs(np.diff(path.offset_m, prepend=path.offset_m[0])))
    at_m = np.interp(time_s, path.time_s, travelled_m)
    return np.asarray(np.interp(at_m, travelled_m[post], error_m))
