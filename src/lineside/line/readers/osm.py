"""A line from an OpenStreetMap extract, by its number."""

import math
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import osmium

from lineside.files.errors import InputError
from lineside.line.chainage import Chainage, parse_chainage
from lineside.line.model import Finding, Line
from lineside.line.posts import Post
from lineside.line.readers.pieces import Piece, choose_route, split_choice
from lineside.line.route import Route
from lineside.line.survey import place_on_route, surveyed_line

# Between Erfurt and Halle, neighbouring milestones misfit their labels by 21 to 30 m (median).
OSM_ACCURACY_M = 25.0
_ALONGSIDE_M = 300.0  # the two tracks of a line part this far at flyovers and twin tunnels
_BESIDE_TRACK_M = 20.0
_TRACK_KINDS = {"rail", "narrow_gauge", "light_rail", "subway", "tram", "preserved", "miniature"}


class _Way(NamedTuple):
    nodes: list[int]
    refs: set[str]
    service: bool  # a siding, yard or crossover


class _Milestone(NamedTuple):
    node: int
    label: str
    lat_deg: float
    lon_deg: float


@dataclass
class _Extract:
    ways: dict[int, _Way] = field(default_factory=dict)
    milestones: list[_Milestone] = field(default_factory=list)


def read_osm(path: Path, ref: str | None) -> Line:
    """One track of the line numbered `ref`, with the milestones of all its tracks."""
    try:
        extract = _railways(path)
        name, choice = split_choice(ref)
        name = _known_ref(extract, name)
        pieces = _pieces(path, extract, name)
    except RuntimeError as error:
        raise InputError(f"is not a readable OpenStreetMap file ({error})") from error
    route, gaps = choose_route(pieces, _ALONGSIDE_M, name, choice)
    line = _line_along(route, extract, name, gaps)
    if np.nansum(line.slope_at([post.offset_m for post in line.posts])) >= 0:
        return line
    # Ways are drawn in no particular direction, so let offsets grow with the chainage.
    gaps = [gap._replace(offset_m=route.length_m - gap.offset_m) for gap in gaps]
    return _line_along(Route(route.lat_deg[::-1], route.lon_deg[::-1]), extract, name, gaps)


def _line_along(route: Route, extract: _Extract, ref: str, gaps: list[Finding]) -> Line:
    posts, lat_deg, lon_deg, malformed = [], [], [], []
    for milestone, offset_m in _milestones(extract, ref, route):
        try:
            posts.append(Post(_chainage(milestone.label), math.nan, OSM_ACCURACY_M, False))
        except InputError:
            says = f"says {milestone.label!r}" if milestone.label else "has no position"
            text = f"milestone (node {milestone.node}) {says} and is left out"
            malformed.append(Finding("malformed", text, offset_m))
        else:
            lat_deg.append(milestone.lat_deg)
            lon_deg.append(milestone.lon_deg)
    posts, far = place_on_route(route, posts, lat_deg, lon_deg)
    return surveyed_line(posts, route, ref, [*gaps, *malformed, *far])


def _chainage(label: str) -> Chainage:
    """A board that serves two lines lists both values, and which is ours is not recorded."""
    values = {parse_chainage(value) for value in label.split(";")}
    if len(values) > 1:
        raise InputError("several values")
    return values.pop()


def _refs(tags: Any) -> set[str]:
    listed = ";".join(tags.get(key, "") for key in ("ref", "railway:ref")).split(";")
    return {ref.strip() for ref in listed} - {""}


def _railways(path: Path) -> _Extract:
    extract = _Extract()
    members: list[tuple[int, set[str]]] = []
    elements = osmium.FileProcessor(path).with_filter(osmium.filter.KeyFilter("railway", "route"))
    element: Any
    for element in elements:
        tags = element.tags
        if element.is_node() and tags.get("railway") == "milestone" and element.location.valid():
            label = tags.get("railway:position") or tags.get("railway:position:exact", "")
            extract.milestones.append(_Milestone(element.id, label, element.lat, element.lon))
        elif element.is_way() and tags.get("railway") in _TRACK_KINDS:
            nodes = [node.ref for node in element.nodes]
            extract.ways[element.id] = _Way(nodes, _refs(tags), "service" in tags)
        elif element.is_relation() and tags.get("route") in ("tracks", "railway"):
            members += [(m.ref, _refs(tags)) for m in element.members if m.type == "w"]
    for way_id, refs in members:
        if way_id in extract.ways:
            extract.ways[way_id].refs.update(refs)
    return extract


def _known_ref(extract: _Extract, wanted: str) -> str:
    running = [way for way in extract.ways.values() if not way.service]
    sizes = Counter(ref for way in running for ref in sorted(way.refs) for _ in way.nodes)
    if not running:
        raise InputError("holds no railway track")
    if not wanted and len(sizes) <= 1:
        return next(iter(sizes), "")
    for ref in sizes:
        if ref.casefold() == wanted.casefold():
            return ref
    listed = ", ".join(ref for ref, _ in sizes.most_common(30)) or "none has a number"
    cause = f"has no line {wanted}" if wanted else "holds several lines"
    raise InputError(f"{cause}; choose one with --ref (largest first): {listed}")


def _is_ours(way: _Way, ref: str) -> bool:
    return ref in way.refs or not ref


def _pieces(path: Path, extract: _Extract, ref: str) -> list[Piece]:
    """Our ways, and the unnumbered ones that may fill holes in them."""
    ways = [w for w in extract.ways.values() if not w.service and (_is_ours(w, ref) or not w.refs)]
    wanted = {node for way in ways for node in way.nodes}
    nodes: Any = osmium.FileProcessor(path, osmium.osm.NODE)
    if min(wanted, default=0) > 0:  # editors number unsaved nodes below zero, which no filter takes
        nodes = nodes.with_filter(osmium.filter.IdFilter(wanted))
    places = {node.id: (node.lat, node.lon) for node in nodes if node.location.valid()}
    return [
        Piece(
            np.reshape([places[node] for node in way.nodes if node in places], (-1, 2)),
            borrowed=not _is_ours(way, ref),
        )
        for way in ways
    ]


def _milestones(extract: _Extract, ref: str, route: Route) -> list[tuple[_Milestone, float]]:
    """Those on our tracks, and those beside the route that are on no other line's."""
    ours = {node for way in extract.ways.values() if _is_ours(way, ref) for node in way.nodes}
    numbered = {node for way in extract.ways.values() if way.refs for node in way.nodes}
    stones = extract.milestones
    offsets_m, asides_m = route.project([s.lat_deg for s in stones], [s.lon_deg for s in stones])
    return [
        (stone, float(offset_m))
        for stone, offset_m, aside_m in zip(stones, offsets_m, asides_m, strict=True)
        if (stone.node in ours and aside_m <= _ALONGSIDE_M)
        or (stone.node not in numbered and aside_m <= _BESIDE_TRACK_M)
    ]
