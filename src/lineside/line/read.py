"""Reading a line from whichever kind of file describes it."""

import logging
from pathlib import Path

from lineside.files.errors import InputError
from lineside.line.model import Line

log = logging.getLogger(__name__)

MAX_LINE_BYTES = 500_000_000  # OpenStreetMap extracts are streamed, and may be any size
_OSM_ENDINGS = (".pbf", ".osm", ".osm.gz", ".osm.bz2", ".osm.xml", ".opl")


def read_line(path: str | Path, ref: str | None = None, *, quiet: bool = False) -> Line:
    """Read GeoJSON, an OpenStreetMap extract, a CSV of posts or a line file.

    `ref` is the number of a line in an extract, or the name of a track in a line file. Posts
    that had to be left out are counted aloud unless `quiet`; `Line.findings` names them.
    """
    path = Path(path)
    size = path.stat().st_size
    try:
        if size > MAX_LINE_BYTES and not path.name.lower().endswith(_OSM_ENDINGS):
            raise InputError(f"is over the limit of {MAX_LINE_BYTES / 1e6:.0f} MB for a line")
        line = _read(path, ref)
    except InputError as error:
        if str(error).startswith(f"{path}: "):
            raise
        raise InputError(str(error), path) from error
    mended = sum(finding.kind != "duplicate" for finding in line.findings)
    if mended and not quiet:
        log.warning(
            "%s: faults mended or left out: %d; `lineside line check` names them", path, mended
        )
    return line


def _read(path: Path, ref: str | None) -> Line:
    # Each reader has its own heavy library, so load only the one that is needed.
    name = path.name.lower()
    if name.endswith(_OSM_ENDINGS):
        from lineside.line.readers.osm import read_osm

        return read_osm(path, ref)
    if name.endswith((".geojson", ".json")):
        from lineside.line.readers.geojson import read_geojson

        return read_geojson(path, ref)
    if name.endswith(".toml"):
        from lineside.line.file import read_line_file

        return read_line_file(path).line(ref)
    if name.endswith((".csv", ".tsv", ".txt")):
        from lineside.line.readers.post_list import read_post_list

        return read_post_list(path)
    raise InputError(
        "is not a kind of line that can be read: .geojson, .osm.pbf, .osm, .csv, .toml"
    )
