"""A located ride as CSV, GeoJSON, GPX or subtitles."""

from collections.abc import Sequence
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np
import polars as pl

from lineside.files.errors import InputError
from lineside.files.output import atomic_output
from lineside.files.table import write_table
from lineside.files.times import format_utc
from lineside.messages.ride import LocatedRide
from lineside.report.subtitles import subtitle_paths, write_subtitles

MAP_SUFFIXES = (".geojson", ".gpx")
SUBTITLE_SUFFIXES = (".srt", ".vtt")
EXPORT_SUFFIXES = (".csv", *MAP_SUFFIXES, *SUBTITLE_SUFFIXES)


def check_export(path: Path, *, has_coordinates: bool) -> None:
    """Refuse, before the long work, a kind of file that cannot be written."""
    suffix = path.suffix.lower()
    if suffix not in EXPORT_SUFFIXES:
        raise InputError(f"must end in one of {', '.join(EXPORT_SUFFIXES)}", path)
    if suffix in MAP_SUFFIXES and not has_coordinates:
        raise InputError("needs coordinates, from GNSS or a ride located on a drawn line", path)


def export_paths(path: Path, sources: Sequence[str]) -> list[Path]:
    """The files that `write_rows` will write for a ride of these clips."""
    return subtitle_paths(path, sources) if path.suffix.lower() in SUBTITLE_SUFFIXES else [path]


def write_rows(ride: LocatedRide, path: str | Path) -> list[Path]:
    """Write the ride in the format that the suffix names, and return the files written."""
    path = Path(path)
    check_export(path, has_coordinates=bool(np.isfinite(ride.rows.lat_deg).any()))
    match path.suffix.lower():
        case ".csv":
            write_table(path, ride_table(ride).to_dict())
        case ".geojson":
            _write_geojson(ride_table(ride), path)
        case ".gpx":
            _write_gpx(ride_table(ride), path)
        case _:
            return write_subtitles(ride, path)
    return [path]


def ride_table(ride: LocatedRide) -> pl.DataFrame:
    """The rows with the columns of the CSV file; what is unknown is null."""
    rows = ride.rows
    start_utc_s = np.nan if ride.start_utc_s is None else ride.start_utc_s
    filmed = rows.clip >= 0
    table = pl.DataFrame(
        {
            "time_s": rows.time_s.round(6),
            "utc": format_utc(start_utc_s + rows.time_s),
            "frame": np.where(filmed, rows.frame, np.nan),
            "source": pl.Series([None, *ride.sources], dtype=pl.String).gather(rows.clip + 1),
            "source_time_s": rows.source_time_s.round(6),
            "leg": rows.leg,
            "chainage": pl.Series(rows.chainage, dtype=pl.String).replace("", None),
            "chainage_m": rows.chainage_m.round(3),
            "low_m": rows.low_m.round(3),
            "high_m": rows.high_m.round(3),
            "distance_m": rows.distance_m.round(3) + 0.0,  # adding zero turns -0.0 into 0.0
            "speed_mps": rows.speed_mps.round(3) + 0.0,
            "lat": rows.lat_deg.round(8),
            "lon": rows.lon_deg.round(8),
        }
    )
    return table.fill_nan(None).cast({"frame": pl.Int64})


def _write_geojson(table: pl.DataFrame, path: Path) -> None:
    """A Point for each row that has a place, with the other columns as its properties."""
    features = table.drop_nulls(["lat", "lon"]).select(
        type=pl.lit("Feature"),
        geometry=pl.struct(type=pl.lit("Point"), coordinates=pl.concat_list("lon", "lat")),
        properties=pl.struct(pl.exclude("lat", "lon")),
    )
    with atomic_output(path) as scratch, scratch.open("wb") as file:
        file.write(b'{"type":"FeatureCollection","features":')
        features.write_json(file)
        file.write(b"}\n")


def _write_gpx(table: pl.DataFrame, path: Path) -> None:
    """One track, with a new segment after each gap; a point's name is its chainage."""
    placed = table.with_columns(gaps=pl.col("lat").is_null().cum_sum()).drop_nulls(["lat", "lon"])
    with atomic_output(path) as scratch, scratch.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n')
        file.write('<gpx version="1.1" creator="lineside" ')
        file.write('xmlns="http://www.topografix.com/GPX/1/1">\n<trk>\n')
        for segment in placed.partition_by("gaps"):
            file.write("<trkseg>\n")
            for lat, lon, utc, chainage in segment["lat", "lon", "utc", "chainage"].iter_rows():
                time = f"<time>{utc}</time>" if utc else ""
                name = f"<name>{escape(chainage)}</name>" if chainage else ""
                file.write(f'<trkpt lat="{lat:.8f}" lon="{lon:.8f}">{time}{name}</trkpt>\n')
            file.write("</trkseg>\n")
        file.write("</trk>\n</gpx>\n")
