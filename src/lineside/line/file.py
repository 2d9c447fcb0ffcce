"""The line file: one TOML description of tracks, posts, sections, stations and vehicles."""

import json
import math
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from lineside.files.errors import InputError
from lineside.files.output import atomic_output
from lineside.files.toml import TomlModel, read_toml
from lineside.line.model import Line
from lineside.line.railway import Railway
from lineside.line.route import Route
from lineside.line.survey import DEFAULT_ACCURACY_M, at_nominal_offsets, read_posts, surveyed_line

VERSION = 1

Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-360, le=360)]


class PostEntry(TomlModel):
    """A post. Without `at_m` it stands where its label says."""

    chainage: str | float
    at_m: float | None = None
    accuracy_m: float | None = Field(default=None, ge=0)


class Track(TomlModel):
    """A track, along which offsets count from the first point of `route`."""

    length_m: float | None = Field(default=None, gt=0)
    posts: tuple[PostEntry, ...] = ()
    route: tuple[tuple[Longitude, Latitude], ...] = ()  # in GeoJSON's order
    route_accuracy_m: float = Field(default=3.0, gt=0)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.route and self.length_m:
            raise ValueError("give length_m or route, not both")
        unplaced = sum(post.at_m is None for post in self.posts)
        if unplaced and (self.route or unplaced < len(self.posts)):
            raise ValueError("give at_m for every post")
        if not (self.route or self.length_m or self.posts):
            raise ValueError("give length_m, posts or route")
        return self


class LineFile(Railway):
    """The whole file. Every part is optional."""

    name: str = ""
    tracks: dict[str, Track] = Field(default_factory=dict)

    def line(self, track_name: str | None = None) -> Line:
        """The track of that name, or the only track."""
        if not self.tracks:
            raise InputError("describes no track; add a [tracks.NAME] table")
        name = track_name or next(iter(self.tracks))
        if name not in self.tracks or (not track_name and len(self.tracks) > 1):
            cause = f"has no track {name}" if track_name else "has several tracks"
            raise InputError(f"{cause}; choose one with --ref: {', '.join(self.tracks)}")
        return _line(name, self.tracks[name])


def read_line_file(path: Path) -> LineFile:
    return read_toml(path, LineFile, version=VERSION)


def write_line_file(line: Line, path: Path) -> None:
    """Save a line from any source in a form that a person can correct."""
    name = json.dumps(line.name or "main", ensure_ascii=False)
    rows = [f"version = {VERSION}", "", f"[tracks.{name}]", "posts = ["]
    for post in line.posts:
        known = post.accuracy_stated or post.accuracy_m > DEFAULT_ACCURACY_M
        accuracy = f", accuracy_m = {post.accuracy_m:g}" if known else ""
        rows.append(f'  {{ chainage = "{post.chainage}", at_m = {post.offset_m:.2f}{accuracy} }},')
    rows.append("]")
    if route := line.route:
        points = zip(route.lon_deg, route.lat_deg, strict=True)
        rows += [f"route_accuracy_m = {route.accuracy_m:g}", "route = [  # longitude, latitude"]
        rows += [*(f"  [{lon:.8f}, {lat:.8f}]," for lon, lat in points), "]"]
    elif line.length_m:
        rows.append(f"length_m = {line.length_m:.2f}")
    with atomic_output(path) as scratch:
        scratch.write_text("\n".join(rows) + "\n", encoding="utf-8")


def _line(name: str, track: Track) -> Line:
    posts = read_posts(
        [
            (f"tracks.{name}.posts.{n}", str(p.chainage), _or_nan(p.at_m), _or_nan(p.accuracy_m))
            for n, p in enumerate(track.posts)
        ]
    )
    if posts and math.isnan(posts[0].offset_m):
        posts = at_nominal_offsets(posts)
    route = None
    if track.route:
        lon_deg, lat_deg = zip(*track.route, strict=True)
        route = Route(lat_deg, lon_deg, track.route_accuracy_m)
    return surveyed_line(posts, route, name, length_m=track.length_m)


def _or_nan(value: float | None) -> float:
    return math.nan if value is None else value
