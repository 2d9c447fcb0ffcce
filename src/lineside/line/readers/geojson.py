"""A line from GeoJSON: LineStrings of one route, and Points with a chainage."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from lineside.files.errors import InputError
from lineside.line.model import Finding, Line
from lineside.line.posts import Post
from lineside.line.readers.pieces import Piece, choose_route, split_choice
from lineside.line.survey import line_through_posts, place_on_route, read_posts, surveyed_line
from lineside.messages.arrays import Floats

_ALONGSIDE_M = 30.0


class _Shape(NamedTuple):
    place: str
    is_point: bool
    lat_lon_deg: Floats
    properties: dict[str, Any]


def read_geojson(path: Path, ref: str | None) -> Line:
    """`ref` picks the features with that `ref` property, where a file holds several lines."""
    name, choice = split_choice(ref)
    shapes = _of_line(_shapes(path), name)
    points = [shape for shape in shapes if shape.is_point and _text(shape, "chainage")]
    posts = read_posts([(p.place, _text(p, "chainage"), math.nan, _accuracy_m(p)) for p in points])
    lat_deg, lon_deg = np.array([point.lat_lon_deg[0] for point in points]).reshape(-1, 2).T
    findings = _unlabelled(shapes, posts)
    pieces = [Piece(shape.lat_lon_deg) for shape in shapes if not shape.is_point]
    if not pieces and not posts:
        raise InputError("has no LineString, and no Point with a chainage property")
    if not pieces:
        return line_through_posts(posts, lat_deg, lon_deg, name or path.stem, findings)
    route, gaps = choose_route(pieces, _ALONGSIDE_M, name, choice)
    placed, far = place_on_route(route, posts, lat_deg, lon_deg)
    return surveyed_line(placed, route, name or path.stem, [*findings, *gaps, *far])


def _unlabelled(shapes: list[_Shape], posts: list[Post]) -> list[Finding]:
    points = [shape for shape in shapes if shape.is_point]
    if len(points) == len(posts):
        return []
    if not posts:  # to go on would give distances along the route, under the name of chainage
        has = ", ".join(points[0].properties) or "nothing"
        cause = f"no Point has a chainage property (this one has: {has}); add it, or remove them"
        raise InputError(cause, place=points[0].place)
    text = f"{len(points) - len(posts)} of the Points have no chainage and are left out"
    return [Finding("malformed", text)]


def _of_line(shapes: list[_Shape], ref: str) -> list[_Shape]:
    if not ref:
        return shapes
    refs = {_text(shape, "ref") for shape in shapes if not shape.is_point} - {""}
    if ref not in refs:
        raise InputError(f"has no line with ref {ref}; it has: {', '.join(sorted(refs)) or 'none'}")
    return [s for s in shapes if _text(s, "ref") == ref or (s.is_point and not _text(s, "ref"))]


def _text(shape: _Shape, key: str) -> str:
    value = shape.properties.get(key)
    return "" if value is None else str(value).strip()


def _accuracy_m(shape: _Shape) -> float:
    text = _text(shape, "accuracy_m")
    try:
        return float(text.replace(",", ".") or "nan")
    except ValueError as error:
        raise InputError(f"accuracy_m {text!r} is not a number", place=shape.place) from error


def _shapes(path: Path) -> list[_Shape]:
    try:
        document = json.loads(path.read_bytes())
    except UnicodeDecodeError as error:
        raise InputError("is not UTF-8 text; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"is not valid JSON: {error}") from error
    features = document.get("features", [document]) if isinstance(document, dict) else document
    if not isinstance(features, list):
        raise InputError("is not GeoJSON: it has no list of features")
    shapes: list[_Shape] = []
    for number, feature in enumerate(features, 1):
        place = f"feature {number}"
        try:
            given = feature.get("properties") or {}
            properties = {key.strip().lower(): value for key, value in given.items()}
            shapes += [
                _Shape(place, is_point, _lat_lon(positions, place), properties)
                for is_point, positions in _parts(feature.get("geometry", feature) or {})
            ]
        except InputError:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise InputError("is not a well-formed GeoJSON feature", place=place) from error
    return shapes


def _parts(geometry: dict[str, Any]) -> Iterator[tuple[bool, list[list[float]]]]:
    match geometry.get("type"):
        case "Point":
            yield True, [geometry["coordinates"]]
        case "LineString":
            yield False, geometry["coordinates"]
        case "MultiLineString":
            yield from ((False, part) for part in geometry["coordinates"])
        case "GeometryCollection":
            for member in geometry["geometries"]:
                yield from _parts(member)


def _lat_lon(positions: list[list[float]], place: str) -> Floats:
    points = np.array([(position[1], position[0]) for position in positions], float).reshape(-1, 2)
    if not np.all(np.abs(points) <= (90, 360)):
        cause = (
            "coordinates are not longitude and latitude in degrees; export as WGS 84 (EPSG:4326)"
        )
        raise InputError(cause, place=place)
    return points
