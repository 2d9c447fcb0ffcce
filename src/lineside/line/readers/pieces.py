"""Finding the route through pieces of track that come in any order and face either way."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.spatial import KDTree

from lineside.files.errors import InputError
from lineside.line.model import Finding
from lineside.line.route import Route, earth_centred, step_lengths_m
from lineside.messages.arrays import Floats

_TOUCHING_M = 1.0
_MAX_GAP_M = 50.0
_REVERSAL_COSINE = -0.7  # a turn sharper than 135° means that the train would have to reverse
_MAX_BORROWED_M = 2000.0
_BORROWED_COST = 20.0
_MAX_CHOICES = 9


@dataclass(frozen=True)
class Piece:
    """A length of track. One that is `borrowed` is not the line's, but may fill a hole in it."""

    lat_lon_deg: Floats
    borrowed: bool = False


def choose_route(
    pieces: Sequence[Piece], alongside_m: float, ref: str, choice: int | None
) -> tuple[Route, list[Finding]]:
    """The one route through the pieces, or the numbered `choice` where there are several.

    Track that stays within `alongside_m` of a route, such as the second of a pair, is no choice.
    """
    network = _Network(pieces)
    if in_order := network.as_listed():
        paths = [in_order]
    else:
        network = _Network(list(_cut_at_junctions(pieces)))
        paths = network.longest_paths(alongside_m)
    if len(paths) > 1 and choice is None:
        listed = (
            f"  --ref {ref}:{n}  {_describe(network.route(p))}" for n, p in enumerate(paths, 1)
        )
        raise InputError("\n".join(["the track forks or is broken; choose a route:", *listed]))
    if choice is not None and not 1 <= choice <= len(paths):
        raise InputError(f"has no route {choice}; it has {len(paths)}")
    path = paths[(choice or 1) - 1]
    route = network.route(path)
    return route, network.gaps(path, route)


def split_choice(ref: str | None) -> tuple[str, int | None]:
    """`5919:2` as the line's number and the choice among its routes."""
    name, colon, number = (ref or "").strip().rpartition(":")
    return (name, int(number)) if colon and number.isdecimal() else ((ref or "").strip(), None)


def _cut_at_junctions(pieces: Sequence[Piece]) -> Iterator[Piece]:
    every = np.concatenate([piece.lat_lon_deg for piece in pieces]) @ (1, 1j)
    _, which, uses = np.unique(every, return_inverse=True, return_counts=True)
    first = 0
    for piece in pieces:
        points = piece.lat_lon_deg
        shared = np.flatnonzero(uses[which[first : first + len(points)]] > 1)
        first += len(points)
        for start, end in pairwise(np.union1d(shared, [0, len(points) - 1])):
            yield Piece(points[start : end + 1], piece.borrowed)


def _describe(route: Route) -> str:
    start, end = (f"{route.lat_deg[i]:.5f}, {route.lon_deg[i]:.5f}" for i in (0, -1))
    return f"{route.length_m / 1000:.1f} km from {start} to {end}"


class _Network:
    """Each piece can be run along in two ways: run 2i is piece i as drawn, 2i + 1 is against."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._points, self._length_m, self._borrowed = [], [], []
        for piece in pieces:
            steps_m = step_lengths_m(*piece.lat_lon_deg.T)
            if steps_m.any():
                points = piece.lat_lon_deg[np.r_[True, steps_m > 0]]
                self._points += [points, points[::-1]]
                self._length_m += [float(steps_m.sum())] * 2
                self._borrowed += [piece.borrowed] * 2
        self._own = [run for run, borrowed in enumerate(self._borrowed) if not borrowed]
        if not self._own:
            raise InputError("the route has no length")
        first_steps = np.array([points[:2] for points in self._points])
        start, second = earth_centred(first_steps[..., 0], first_steps[..., 1]).swapaxes(0, 1)
        self._start = start
        self._heading = (second - start) / np.linalg.norm(second - start, axis=1, keepdims=True)
        self._next = self._links()

    def longest_paths(self, alongside_m: float) -> list[list[int]]:
        """Paths from end to end, the longest first, until every piece is on or alongside one."""
        starts = [run for run in self._own if all(self._borrowed[n] for n in self._next[run ^ 1])]
        trees = [self._shortest_from(start) for start in starts or self._own[:2]]
        paths: list[list[int]] = []
        elsewhere = {run // 2 for run in self._own}
        while elsewhere and len(paths) < _MAX_CHOICES:
            path = self._longest_through(elsewhere, trees)
            paths.append(path if min(path) % 2 == 0 else [run ^ 1 for run in reversed(path)])
            route = self.route(path)
            elsewhere = {
                piece
                for piece in elsewhere - {run // 2 for run in path}
                if route.project(*self._points[2 * piece].T)[1].max() > alongside_m
            }
        return paths

    def route(self, path: list[int]) -> Route:
        # Ends that touch need not be equal, and a step back between them would add length.
        tails = (
            self._points[run][int(self._gap_m(before, run) <= _TOUCHING_M) :]
            for before, run in pairwise(path)
        )
        return Route(*np.concatenate([self._points[path[0]], *tails]).T)

    def gaps(self, path: list[int], route: Route) -> list[Finding]:
        findings = []
        for before, run in pairwise(path):
            if (gap_m := self._gap_m(before, run)) > _TOUCHING_M:
                text = f"a gap of {gap_m:.0f} m in the track is bridged with a straight line"
                findings.append(Finding("gap", text, route.project(*self._points[run][0])[0][0]))
        return findings

    def _gap_m(self, run: int, following: int) -> float:
        return math.dist(self._start[run ^ 1], self._start[following])

    def _runs_into(self, run: int, following: int) -> bool:
        return bool(-self._heading[run ^ 1] @ self._heading[following] > _REVERSAL_COSINE)

    def _links(self) -> list[list[int]]:
        """For each run, those that can follow it: touching, or across a gap between loose ends."""
        runs = range(len(self._points))
        near = KDTree(self._start).query_ball_point(self._start, _MAX_GAP_M)
        onward = [
            [n for n in near[run ^ 1] if n // 2 != run // 2 and self._runs_into(run, n)]
            for run in runs
        ]
        touching = [[n for n in onward[run] if self._gap_m(run, n) <= _TOUCHING_M] for run in runs]
        return [touching[run] or [n for n in onward[run] if not touching[n ^ 1]] for run in runs]

    def as_listed(self) -> list[int] | None:
        """The pieces in the order given, if each leads into the next."""
        if any(self._borrowed):
            return None
        for first in (0, 1):
            path = [first]
            for drawn in range(2, len(self._points), 2):
                onward = [run for run in (drawn, drawn + 1) if run in self._next[path[-1]]]
                if not onward:
                    break
                path.append(min(onward, key=lambda run: self._gap_m(path[-1], run)))
            else:
                return path
        return None

    def _shortest_from(self, start: int) -> dict[int, int | None]:
        """Dijkstra's search: each reachable run with the one before it, nearest first."""
        before: dict[int, int | None] = {}
        queue: list[tuple[float, int, int | None, float]] = [(0.0, start, None, 0.0)]
        while queue:
            cost, run, previous, borrowed_m = heapq.heappop(queue)
            if run in before:
                continue
            before[run] = previous
            length_m, borrowed = self._length_m[run], self._borrowed[run]
            borrowed_m = borrowed_m + length_m if borrowed else 0.0
            cost += length_m * (_BORROWED_COST if borrowed else 1)
            for following in self._next[run] if borrowed_m <= _MAX_BORROWED_M else ():
                onward = cost + _BORROWED_COST * self._gap_m(run, following)
                heapq.heappush(queue, (onward, following, run, borrowed_m))
        return before

    def _longest_through(self, wanted: set[int], trees: list[dict[int, int | None]]) -> list[int]:
        """The path with most of the wanted pieces, and then most of the line's other track."""
        best: tuple[float, float] = (0.0, 0.0)
        end: int | None = 2 * min(wanted)
        tree: dict[int, int | None] = {2 * min(wanted): None}
        for before in trees:
            score: dict[int | None, tuple[float, float]] = {None: (0.0, 0.0)}
            for run, previous in before.items():
                own_m = 0.0 if self._borrowed[run] else self._length_m[run]
                wanted_m, total_m = score[previous]
                score[run] = (wanted_m + own_m * (run // 2 in wanted), total_m + own_m)
                if score[run][0] and score[run] > best:
                    best, end, tree = score[run], run, before
        path = []
        while end is not None:
            path.append(end)
            end = tree[end]
        return path[::-1]
