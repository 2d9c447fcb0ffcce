"""The track points of a GPX file."""

import io
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import polars as pl

from lineside.files.errors import InputError
from lineside.files.table import check_size
from lineside.files.times import parse_dates
from lineside.workflows.logs.samples import Samples
from lineside.workflows.logs.sentences import ERROR_PER_HDOP_M

_PARTS = ("time", "hdop", "speed", "fix")


def read_gpx(path: Path) -> Samples:
    """Every track point, numbered from 1. Points are dropped as they are read, to spare memory."""
    check_size(path)
    try:
        points = pl.DataFrame(
            _points(path), dict.fromkeys(("lat", "lon", *_PARTS), pl.String), orient="row"
        )
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"is not valid GPX: {error}", path) from error
    if points.is_empty():
        raise InputError("has no track points (trkpt); a planned route is not a log", path)
    points = points.select(pl.all().str.strip_chars())
    number = pl.all().cast(pl.Float64, strict=False)
    lat_deg, lon_deg, hdop, speed_mps = points["lat", "lon", "hdop", "speed"].select(number)
    values = {
        "lat_deg": np.where(points["fix"].eq_missing("none"), np.nan, lat_deg),
        "lon_deg": lon_deg.to_numpy(),
        "sigma_m": hdop.to_numpy() * ERROR_PER_HDOP_M,
        "speed_mps": speed_mps.to_numpy(),
    }
    return Samples(path, np.arange(len(points)) + 1, parse_dates(points["time"]), values, "point")


def _points(path: Path) -> Iterator[tuple[str | None, ...]]:
    tags: list[str] = []
    for _, element in ElementTree.iterparse(io.BytesIO(path.read_bytes().lstrip())):
        if element.tag.endswith("trkpt"):
            tags = tags or [element.tag.replace("trkpt", part) for part in _PARTS]
            yield element.get("lat"), element.get("lon"), *map(element.findtext, tags)
            element.clear()
