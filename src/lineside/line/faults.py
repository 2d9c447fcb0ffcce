"""What is odd about a line that could be read."""

import math
from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress, pairwise

import numpy as np

from lineside.line.model import Finding, Line
from lineside.line.posts import (
    Post,
    irregular_end_m,
    label_misfit_m,
    runs_on,
    survey_allowance_m,
)
from lineside.line.route import Route, earth_centred

_NOTABLE_M = 10.0  # a kilometre that is truer than this is neither long nor short
_MAP_SCALE_ERROR = 0.002
_SPARSE_M = 5000.0
_KINK_CHORD_M = 10.0
_KINK_DEG = 45.0  # over two such chords, a radius of 13 m: tighter than any tramway


def find_faults(line: Line) -> list[Finding]:
    """Everything worth a look, in order along the track, what was mended on reading included."""
    findings = [*line.findings, *_jumps(line), *_misfits(line), *_turns(line), *_sparse(line)]
    if line.route:
        findings += _kinks(line.route)
    if len({post.chainage.notation.in_miles for post in line.posts}) > 1:
        findings.append(Finding("units", "some posts are in miles and some in kilometres"))
    return sorted(findings, key=lambda f: -math.inf if math.isnan(f.offset_m) else f.offset_m)


def _jumps(line: Line) -> Iterator[Finding]:
    for start_m, end_m in line.jumps:
        if start_m == end_m:
            before, after = line.labels_at([start_m - 0.01, end_m])
            yield Finding("jump", f"chainage jumps from {before} to {after}", start_m)
            continue
        index = bisect_left(line.posts, end_m, key=lambda post: post.offset_m)
        first, second = line.posts[index - 1], line.posts[index]
        text = (
            f"posts {first.chainage} and {second.chainage} stand {end_m - start_m:,.0f} m apart, "
            "so chainage between them is unknown; if it jumps, list both addresses at the jump"
        )
        yield Finding("break", text, (start_m + end_m) / 2)


def _misfit_m(first: Post, second: Post) -> float:
    """The pair's misfit if it is more than surveying explains, else zero."""
    if not runs_on(first, second) or irregular_end_m(first, second) is not None:
        return 0.0
    allowed_m = max(survey_allowance_m(first, second), _NOTABLE_M)
    allowed_m += _MAP_SCALE_ERROR * (second.offset_m - first.offset_m)
    misfit_m = label_misfit_m(first, second)
    return misfit_m if abs(misfit_m) > allowed_m else 0.0


def _misfits(line: Line) -> Iterator[Finding]:
    """A long stretch beside a short one is one post out of place; alone, it is truly long."""
    posts, index = line.posts, 0
    while index < len(posts) - 1:
        first, second, *third = posts[index : index + 3]
        index += 1
        if not (misfit_m := _misfit_m(first, second)):
            continue
        if third and misfit_m * _misfit_m(second, third[0]) < 0:
            shift_m = (misfit_m - label_misfit_m(second, third[0])) / 2
            towards = (third[0] if shift_m > 0 else first).chainage
            text = f"post {second.chainage} stands {abs(shift_m):,.0f} m too near to {towards}"
            yield Finding("misplaced", text, second.offset_m)
            index += 1
        else:
            kind = "long" if misfit_m > 0 else "short"
            text = f"{first.chainage} to {second.chainage} is {abs(misfit_m):,.0f} m {kind}"
            yield Finding(kind, text, (first.offset_m + second.offset_m) / 2)


def _turns(line: Line) -> Iterator[Finding]:
    post_m = np.array([post.offset_m for post in line.posts])
    turned = line.slope_at(post_m - 0.01) * line.slope_at(post_m) < 0
    for post in compress(line.posts, turned):
        yield Finding("turn", f"chainage changes direction at {post.chainage}", post.offset_m)


def _sparse(line: Line) -> Iterator[Finding]:
    for first, second in pairwise(line.posts):
        if (length_m := second.offset_m - first.offset_m) > _SPARSE_M:
            text = f"none in the {length_m / 1000:.1f} km after {first.chainage}"
            yield Finding("no posts", text, first.offset_m + length_m / 2)


def _kinks(route: Route) -> Iterator[Finding]:
    offset_m = np.arange(0, route.length_m, _KINK_CHORD_M)
    chords = np.diff(earth_centred(*route.point_at(offset_m)), axis=0)
    chords /= np.linalg.norm(chords, axis=1, keepdims=True).clip(min=1e-9)
    # A corner in the middle of one chord shows in full only between that chord's neighbours.
    sharp = np.einsum("ij,ij->i", chords[:-2], chords[2:]) < math.cos(math.radians(_KINK_DEG))
    for index in np.flatnonzero(sharp & ~np.r_[False, sharp][:-1]):
        text = "the route turns more sharply than a train can"
        yield Finding("kink", text, float(offset_m[index + 2]))
