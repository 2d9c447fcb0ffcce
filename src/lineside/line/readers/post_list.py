"""A line from a CSV list of posts."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import Table, read_table
from lineside.line.model import Line
from lineside.line.survey import at_nominal_offsets, line_through_posts, read_posts, surveyed_line
from lineside.messages.arrays import Floats

_COLUMNS = {
    "chainage": ("km", "post", "kilometre", "kilometer", "kilometrage", "pk"),
    "chainage_m": (),
    "offset_m": ("at_m", "distance_m", "position_m"),
    "lat": ("latitude", "lat_deg"),
    "lon": ("longitude", "lng", "long", "lon_deg"),
    "accuracy_m": ("accuracy", "sigma_m"),
}


def read_post_list(path: Path) -> Line:
    """Posts stand at their `offset_m`, else at `lat` and `lon`, else where their labels say."""
    table = read_table(path, _COLUMNS, [("chainage", "chainage_m")])
    labels = _labels(table)
    table = table.skip(np.array([not label for label in labels], bool), "with no chainage")
    if not len(table):
        raise InputError("lists no posts", path)
    places = [f"row {row}" for row in table.rows]
    offset_m, accuracy_m = _all_or_none(table, "offset_m"), table.numbers("accuracy_m")
    posts = read_posts(list(zip(places, _labels(table), offset_m, accuracy_m, strict=True)))
    lat_deg, lon_deg = _all_or_none(table, "lat"), _all_or_none(table, "lon")
    if np.isnan(lat_deg[0]) != np.isnan(lon_deg[0]):
        raise InputError("has only one of the columns lat and lon", path)
    if (outside := (np.abs(lat_deg) > 90) | (np.abs(lon_deg) > 360)).any():
        raise table.error(int(outside.argmax()), "lat and lon are not in degrees (WGS 84)")
    if not np.isnan(lat_deg[0]):
        return line_through_posts(posts, lat_deg, lon_deg, path.stem)
    if np.isnan(offset_m[0]):
        posts = at_nominal_offsets(posts)
    first_m = min(post.offset_m for post in posts)
    posts = [replace(post, offset_m=post.offset_m - first_m) for post in posts]
    return surveyed_line(posts, None, path.stem)


def _labels(table: Table) -> list[str]:
    if "chainage" in table:
        return table.texts("chainage").to_list()
    return ["" if np.isnan(m) else f"{m / 1000:.6f}" for m in table.numbers("chainage_m")]


def _all_or_none(table: Table, name: str) -> Floats:
    values = table.numbers(name)
    if (empty := np.isnan(values)).any() and not empty.all():
        cause = f"{table.headings[name]} is empty; give it for every post, or for none"
        raise table.error(int(empty.argmax()), cause)
    return values
