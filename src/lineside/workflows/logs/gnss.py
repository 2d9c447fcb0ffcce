"""GNSS logs: GPX, NMEA or CSV."""

import datetime as dt
import logging
from dataclasses import replace
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import Table, check_size, note_skipped, read_table
from lineside.messages.arrays import Bools, Floats
from lineside.messages.logs import GnssLog
from lineside.workflows.logs.columns import (
    MAX_SPEED_MPS,
    MPS_PER_UNIT,
    SPEED_COLUMNS,
    TIME_COLUMNS,
    log_numbers,
    log_times,
)
from lineside.workflows.logs.nmea import ERROR_PER_HDOP_M, SENTENCE, Epoch, EpochReader
from lineside.workflows.logs.samples import Samples

log = logging.getLogger(__name__)

MAX_GPX_BYTES = 300_000_000  # three days at 10 Hz; the parsed tree takes ten times the file
_SNIFF_BYTES = 65_536
_VALUES = ("lat_deg", "lon_deg", "sigma_m", "speed_mps")
_COLUMNS = {
    **TIME_COLUMNS,
    **SPEED_COLUMNS,
    "latitude": ("lat", "lat_deg", "latitude_deg", "latitude (degrees)", "gps_lat"),
    "longitude": (
        "lon",
        "lng",
        "long",
        "lon_deg",
        "longitude_deg",
        "longitude (degrees)",
        "gps_lon",
    ),
    "accuracy_m": ("sigma_m", "accuracy", "horizontal_accuracy", "horizontal_accuracy_m", "eph"),
    "hdop": (),
    "fix": ("position_type", "fix_type", "fix_quality"),
    "solution_status": (),
}
_NO_FIX = r"(?i)^(0|none|no.?fix|invalid|void)$"
_DEAD_RECKONED = r"(?i)^(propagated|dead.?reckon.*|dr|estimated)$"
_UNTRUSTED_SOLUTION = r"(?i)^(insufficient_obs|no_convergence|integrity_warning|cold_start)$"


def read_gnss(path: str | Path, near_utc_s: float | None = None) -> GnssLog:
    """Read fixes from GPX, NMEA, or CSV with time, latitude and longitude.

    NMEA without dates (GGA alone) is put on the day nearest `near_utc_s`, if that is given,
    and otherwise counts seconds from its first fix.
    """
    path = Path(path)
    with path.open("rb") as file:
        head = file.read(_SNIFF_BYTES)
    if head[4:8] == b"ftyp":
        raise InputError("is a video; export its GPS track as GPX, and give that file", path)
    if b"<gpx" in head or path.suffix.lower() == ".gpx":
        samples, utc = _from_gpx(path), True
    elif SENTENCE.search(head) or path.suffix.lower() == ".nmea":
        samples, utc = _from_nmea(path, near_utc_s)
    else:
        samples, utc = _from_csv(path)
    lat_deg, lon_deg = samples.values["lat_deg"], samples.values["lon_deg"]
    no_fix = np.isnan(lat_deg + lon_deg) | ((lat_deg == 0) & (lon_deg == 0))
    samples = samples.skip(no_fix, "with no fix")
    off_earth = (np.abs(lat_deg) > 90) | (np.abs(lon_deg) > 360)
    samples = samples.skip(off_earth[~no_fix], "whose place is not in degrees").in_time_order()
    lat_deg, lon_deg, sigma_m, speed_mps = (samples.values[name] for name in _VALUES)
    # Phones write -1 for a speed or an accuracy that they do not know.
    speed_mps = np.where((speed_mps >= 0) & (speed_mps <= MAX_SPEED_MPS), speed_mps, np.nan)
    sigma_m = np.where(sigma_m > 0, sigma_m, np.nan)
    return GnssLog(path.name, utc, samples.time_s, lat_deg, lon_deg, sigma_m, speed_mps)


def _samples(path: Path, records: list[tuple[float | None, ...]], noun: str) -> Samples:
    """From records of a number in the file, a time and the `_VALUES`; None becomes NaN."""
    numbers, time_s, *values = np.array(records, float).reshape(-1, 2 + len(_VALUES)).T.copy()
    return Samples(path, numbers.astype(int), time_s, dict(zip(_VALUES, values, strict=True)), noun)


def _from_csv(path: Path) -> tuple[Samples, bool]:
    table = read_table(path, _COLUMNS, ["time", "latitude", "longitude"])
    times = log_times(table)
    lat_deg = np.where(_says(table, "fix", _NO_FIX), np.nan, log_numbers(table, "latitude"))
    sigma_m = table.numbers("accuracy_m", lenient=True)
    if "accuracy_m" not in table:
        sigma_m = table.numbers("hdop", lenient=True) * ERROR_PER_HDOP_M
    sigma_m[_says(table, "fix", _DEAD_RECKONED)] = np.inf
    sigma_m[_says(table, "solution_status", _UNTRUSTED_SOLUTION)] = np.inf
    unit = next((name for name in SPEED_COLUMNS if name in table), "speed_mps")
    speed_mps = table.numbers(unit, lenient=True) * MPS_PER_UNIT[unit]
    columns: list[Floats] = [lat_deg, log_numbers(table, "longitude"), sigma_m, speed_mps]
    values = dict(zip(_VALUES, columns, strict=True))
    return Samples(path, table.rows, times.seconds, values), times.utc


def _says(table: Table, name: str, pattern: str) -> Bools:
    return table.texts(name).str.contains(pattern).to_numpy()


def _from_gpx(path: Path) -> Samples:
    import gpxpy.gpx

    check_size(path, MAX_GPX_BYTES)
    try:
        document = gpxpy.parse(path.read_text(encoding="utf-8-sig", errors="replace").strip())
    except gpxpy.gpx.GPXException as error:
        raise InputError(f"is not valid GPX: {error}", path) from error
    records: list[tuple[float | None, ...]] = []
    for number, point in enumerate(document.walk(only_points=True), 1):
        moment = point.time and point.time.replace(tzinfo=point.time.tzinfo or dt.UTC)
        time_s = moment.timestamp() if moment else None
        lat_deg = None if point.type_of_gpx_fix == "none" else point.latitude
        sigma_m = (point.horizontal_dilution or np.nan) * ERROR_PER_HDOP_M
        records.append((number, time_s, lat_deg, point.longitude, sigma_m, point.speed))
    if not records:
        raise InputError("has no track points (trkpt); a planned route is not a log", path)
    return _samples(path, records, "point")


def _from_nmea(path: Path, near_utc_s: float | None) -> tuple[Samples, bool]:
    epochs = _epochs(path)
    dated = next((e for e in epochs if e.midnight_utc_s is not None and not e.void), None)
    utc = dated is not None or near_utc_s is not None
    moment_s = dated.moment_s(0.0) if dated else near_utc_s or 0.0
    records: list[tuple[float | None, ...]] = []
    for epoch in epochs:
        fix = epoch.fix(epoch.moment_s(moment_s))
        moment_s = epoch.moment_s(moment_s) if epoch.has_fix else moment_s
        records.append(
            (epoch.line, fix.utc_s, fix.lat_deg, fix.lon_deg, fix.sigma_m, fix.speed_mps)
        )
    samples = _samples(path, records, "line")
    if not utc:
        log.info("%s: has no dates (no RMC or ZDA), so its times count from its first fix", path)
        first = int(np.isfinite(samples.values["lat_deg"]).argmax())
        samples = replace(samples, time_s=samples.time_s - samples.time_s[first])
    return samples, utc


def _epochs(path: Path) -> list[Epoch]:
    check_size(path)
    reader = EpochReader()
    epochs = [epoch for line in path.read_bytes().splitlines() for epoch in reader.read(line)]
    if reader.open is None:
        damaged = "; every checksum is wrong or missing" if reader.damaged_lines else ""
        raise InputError(f"has no usable GGA, RMC, GLL or GNS sentence{damaged}", path)
    note_skipped(path, reader.damaged_lines, "with a bad or missing checksum", "line")
    return [*epochs, reader.open]
