"""From posts as a file lists them, with its duplicates and slips, to a `Line`."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike

from lineside.files.errors import InputError
from lineside.line.chainage import parse_chainage
from lineside.line.model import Finding, Line
from lineside.line.posts import (
    SAME_PLACE_M,
    Post,
    direction,
    irregular_end_m,
    label_misfit_m,
    runs_on,
    survey_allowance_m,
)
from lineside.line.route import END_REACH_M, Route, step_lengths_m
from lineside.messages.arrays import Floats

# British quarter-mile posts are within 17.6 m of their labels' places 95 % of the time.
DEFAULT_ACCURACY_M = 10.0
MAX_POSTS = 200_000
_BEST_ACCURACY_M = 0.01
_ONE_POST = "has one post, which cannot tell which way chainage runs; add another"
_BESIDE_TRACK_M = 100.0
_TWIN_M = 100.0  # each track of a pair has its own board, on whichever mast is nearest
_MAX_STRAYS_IN_A_ROW = 2
_MIN_PAIRS_FOR_SCATTER = 8
_MAX_SCATTER_MISFIT_M = 150.0  # more is a jump, a long kilometre or a wrong label


def read_posts(entries: Sequence[tuple[str, str, float, float]]) -> list[Post]:
    """Posts from their place in a file, label, offset and accuracy (NaN if unstated)."""
    if len(entries) > MAX_POSTS:
        raise InputError(f"has {len(entries):,} posts and the limit is {MAX_POSTS:,}")
    posts = [_read_post(*entry, line_in_miles=False) for entry in entries]
    if any(post.chainage.notation.in_miles for post in posts):
        return [_read_post(*entry, line_in_miles=True) for entry in entries]
    return posts


def _read_post(
    place: str, label: str, offset_m: float, accuracy_m: float, *, line_in_miles: bool
) -> Post:
    try:
        chainage = parse_chainage(label, line_in_miles=line_in_miles)
    except InputError as error:
        raise InputError(str(error), place=place) from error
    if math.isnan(accuracy_m):
        return Post(chainage, float(offset_m), DEFAULT_ACCURACY_M, accuracy_stated=False)
    if not 0 <= accuracy_m < math.inf:
        raise InputError(f"accuracy_m is {accuracy_m:g}; it must be 0 or more", place=place)
    return Post(chainage, float(offset_m), max(float(accuracy_m), _BEST_ACCURACY_M))


def at_nominal_offsets(posts: Sequence[Post]) -> list[Post]:
    """Stand posts where their labels say, which is possible only on a line without jumps."""
    distinct = [chainage for chainage, _ in groupby(post.chainage for post in posts)]
    counts = Counter(distinct)
    for chainage in distinct:
        if chainage.overlength or chainage.letter or counts[chainage] > 1:
            raise InputError(
                f"post {chainage} is in a long or repeated kilometre, so the labels do not say how "
                "far apart the posts are; give each post's offset, or its lat and lon"
            )
    lowest_m = min(distinct).nominal_m
    return [replace(post, offset_m=post.chainage.nominal_m - lowest_m) for post in posts]


def line_through_posts(
    posts: Sequence[Post],
    lat_deg: Floats,
    lon_deg: Floats,
    name: str,
    findings: Sequence[Finding] = (),
) -> Line:
    """A line whose route is a smooth curve through its posts, for want of a drawn one."""
    if len({post.chainage for post in posts}) < 2:
        raise InputError(_ONE_POST)
    indices = list(range(len(posts)))
    by_offset = not math.isnan(posts[0].offset_m)
    orders = [
        sorted(indices, key=lambda i: posts[i].offset_m) if by_offset else indices,
        sorted(indices, key=lambda i: posts[i].chainage),
    ]
    # Files list posts along the line or in no order at all; the true order is the shorter way.
    order = min(orders, key=lambda o: round(step_lengths_m(lat_deg[o], lon_deg[o]).sum()))
    corners = [next(twins) for _, twins in groupby(order, key=lambda i: posts[i].chainage)]
    route = Route.through(lat_deg[corners], lon_deg[corners])
    placed, far = place_on_route(route, posts, lat_deg, lon_deg)
    return surveyed_line(placed, route, name, [*findings, *far])


def place_on_route(
    route: Route, posts: Sequence[Post], lat_deg: ArrayLike, lon_deg: ArrayLike
) -> tuple[list[Post], list[Finding]]:
    """Give posts their offsets from their coordinates, leaving out those far from the route."""
    placed, findings = [], []
    for post, offset_m, aside_m in zip(posts, *route.project(lat_deg, lon_deg), strict=True):
        beyond_end = not -END_REACH_M + 1 < offset_m < route.length_m + END_REACH_M - 1
        if aside_m > _BESIDE_TRACK_M or beyond_end:
            away_m = aside_m + beyond_end * END_REACH_M
            text = f"post {post.chainage} is {away_m:,.0f} m from the route and is left out"
            findings.append(Finding("off route", text, float(offset_m)))
        else:
            placed.append(replace(post, offset_m=float(offset_m)))
    if posts and not placed:
        raise InputError(f"no post is beside the route: {findings[0].text}")
    return placed, findings


def surveyed_line(
    posts: Sequence[Post],
    route: Route | None,
    name: str,
    findings: Sequence[Finding] = (),
    *,
    length_m: float | None = None,
) -> Line:
    """Merge twin boards, leave out posts that fit no neighbour, and judge unstated accuracy."""
    found = list(findings)
    merged = _merged(sorted(posts, key=lambda post: post.offset_m), found)
    kept = _without_strays(_with_scatter(_jumps_in_order(merged)), found)
    if route and len(kept) == 1:
        raise InputError(_ONE_POST)
    line = Line(kept, route, name=name, length_m=length_m, findings=found)
    if kept and np.isnan(line.slope_at([post.offset_m for post in kept])).all():
        first, second = kept[:2]
        raise InputError(
            f"no post fits its neighbour: {first.chainage} and {second.chainage} stand "
            f"{second.offset_m - first.offset_m:,.0f} m apart (a bare chainage is in kilometres)"
        )
    return line


def _label_scatter_m(posts: Sequence[Post]) -> float:
    """One standard deviation of a post about its label's place, judged from neighbours."""
    every_m = (label_misfit_m(*pair) for pair in pairwise(posts) if not _same_place(*pair))
    misfits_m = [misfit_m for misfit_m in every_m if abs(misfit_m) < _MAX_SCATTER_MISFIT_M]
    if len(misfits_m) < _MIN_PAIRS_FOR_SCATTER:
        return 0.0
    # The 90th percentile sees the long tail of real errors, and not the odd long kilometre.
    return float(np.quantile(np.abs(misfits_m), 0.9, method="lower") / 1.645 / math.sqrt(2))


def _with_scatter(posts: list[Post]) -> list[Post]:
    scatter_m = round(_label_scatter_m(posts), 1)
    return [
        post if post.accuracy_stated else replace(post, accuracy_m=max(post.accuracy_m, scatter_m))
        for post in posts
    ]


def _merged(posts: list[Post], findings: list[Finding]) -> list[Post]:
    groups: list[list[Post]] = []
    since_jump = 0  # an address that comes again after a stated jump is a second place
    for before, post in pairwise([posts[0], *posts] if posts else []):
        recent = groups[max(since_jump, len(groups) - 3) :]
        near = (group for group in recent if post.offset_m - group[0].offset_m <= _TWIN_M)
        if twins := next((group for group in near if group[0].chainage == post.chainage), None):
            twins.append(post)
        else:
            groups.append([post])
        if _same_place(before, post) and before.chainage != post.chainage:
            since_jump = len(groups)
    if doubled := [group for group in groups if len(group) > 1]:
        text = f"{len(doubled)} of the posts are listed more than once, and taken at their middle"
        findings.append(Finding("duplicate", text))
    return sorted(map(_middle, groups), key=lambda post: post.offset_m)


def _middle(twins: list[Post]) -> Post:
    best = min(twins, key=lambda post: post.accuracy_m)
    offsets_m = [post.offset_m for post in twins if post.accuracy_m == best.accuracy_m]
    accuracy_m = round(math.hypot(best.accuracy_m, (max(offsets_m) - min(offsets_m)) / 2), 2)
    return replace(best, offset_m=fmean(offsets_m), accuracy_m=accuracy_m)


def _without_strays(posts: list[Post], findings: list[Finding]) -> list[Post]:
    """Leave out a post or two that break a run which carries on after them."""
    kept = posts[:1]
    index = 1
    while index < len(posts):
        strays = _strays_ahead(kept[-2:], posts[index : index + _MAX_STRAYS_IN_A_ROW + 2])
        for post in posts[index : index + strays]:
            text = f"post {post.chainage} fits none of its neighbours and is left out"
            findings.append(Finding("stray", text, post.offset_m))
        kept.append(posts[index + strays])
        index += strays + 1
    return kept


def _strays_ahead(behind: list[Post], ahead: list[Post]) -> int:
    """How many of the next posts must be passed over for the run `behind` to carry on."""
    last, following = behind[-1], ahead[0]
    if _linked([*behind, *ahead[:2]]):
        return 0
    for count, resumed in enumerate(ahead[1 : _MAX_STRAYS_IN_A_ROW + 1], 1):
        if not (_linked([*behind, resumed]) and runs_on(last, resumed)):
            continue
        misfit_m = abs(label_misfit_m(last, resumed))
        later_post_at_fault = _linked([*behind, following, resumed]) or (
            _linked([*behind, following]) and abs(label_misfit_m(last, following)) <= misfit_m
        )
        stated_jump = misfit_m > survey_allowance_m(last, resumed) and any(
            _same_place(*pair) for pair in pairwise([last, *ahead[: count + 1]])
        )
        return 0 if later_post_at_fault or stated_jump else count
    return 0


def _same_place(first: Post, second: Post) -> bool:
    return second.offset_m - first.offset_m < SAME_PLACE_M


def _linked(run: Sequence[Post]) -> bool:
    """Whether chainage carries on through these posts, always the same way."""
    pairs = list(pairwise(run))
    joined = all(runs_on(*pair) or irregular_end_m(*pair) is not None for pair in pairs)
    return joined and len({direction(*pair) for pair in pairs}) == 1


def _jumps_in_order(posts: list[Post]) -> list[Post]:
    """Of two addresses for one place, put first the one that continues the run before it."""
    posts = list(posts)
    for index in range(len(posts) - 1):
        first, second = posts[index : index + 2]
        if not _same_place(first, second):
            continue
        before, after = posts[max(index - 1, 0) : index], posts[index + 2 : index + 3]
        as_listed, swapped = (
            sum(abs(label_misfit_m(*pair)) for pair in pairwise([*before, *order, *after]))
            for order in ((first, second), (second, first))
        )
        if swapped < as_listed - SAME_PLACE_M:
            first, second = second, first
        posts[index : index + 2] = first, replace(second, offset_m=first.offset_m)
    return posts
