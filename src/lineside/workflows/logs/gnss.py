"""GNSS logs: GPX, NMEA or CSV."""

from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import Table, read_table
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
from lineside.workflows.logs.gpx import read_gpx
from lineside.workflows.logs.nmea import SENTENCE, read_nmea
from lineside.workflows.logs.samples import Samples
from lineside.workflows.logs.sentences import ERROR_PER_HDOP_M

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
        samples, utc = read_gpx(path), True
    elif SENTENCE.search(head) or path.suffix.lower() == ".nmea":
        samples, utc = read_nmea(path, near_utc_s)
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
