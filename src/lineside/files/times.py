"""Times as logs write them: dates and times, or plain seconds."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

TIME_HINT = "write times like 2024-01-31T14:05:09.4 (UTC unless a zone follows), or as seconds"
# No recording lasts 31 years, so a larger number counts from 1970.
EPOCH_FROM_S = 1e9
# Spreadsheets count days from 1900: these are the years 1995 to 2064.
_SPREADSHEET_DAYS = (35_000, 60_000)
_MICROSECONDS = 1e6


def parse_dates(cells: pl.Series) -> NDArray[np.float64]:
    """Seconds since 1970 for each date and time, UTC where no zone is given; NaN for the rest.

    Dates such as 01/02/2024 are not read: the day and the month cannot be told apart.
    """
    seconds = _parse_iso(cells)
    missed = np.flatnonzero(np.isnan(seconds))
    if len(missed):
        seconds[missed] = _parse_iso(_respelt(cells.gather(missed)))
    return seconds


def are_spreadsheet_days(numbers: NDArray[np.float64]) -> bool:
    """Whether these are dates that a spreadsheet saved as numbers, rather than seconds."""
    earliest, latest = _SPREADSHEET_DAYS
    return bool(earliest < numbers.min() < latest and 0 < np.ptp(numbers) < 1)


def format_utc(epoch_s: NDArray[np.floating]) -> pl.Series:
    """ISO 8601 to the millisecond; null for NaN."""
    milliseconds = pl.Series(np.round(epoch_s * 1000), nan_to_null=True).cast(pl.Int64)
    return milliseconds.cast(pl.Datetime("ms")).dt.to_string("%Y-%m-%dT%H:%M:%S%.3fZ")


def _parse_iso(cells: pl.Series) -> NDArray[np.float64]:
    plain = cells.str.strip_suffix("Z")
    # The fixed layouts are read several times faster than the general one.
    first = next(iter(plain.drop_nulls().head(1)), "")
    layout = "%Y-%m-%d" + (" " if first[10:11] == " " else "T") + "%H:%M:%S%.f"
    moments = plain.str.to_datetime(layout, time_unit="us", strict=False, cache=False).dt.epoch()
    if moments.null_count() > plain.null_count():
        with_zone = plain.str.to_datetime(layout + "%#z", time_unit="us", strict=False, cache=False)
        moments = moments.fill_null(with_zone.dt.epoch())
    seconds: NDArray[np.float64] = moments.cast(pl.Float64).to_numpy() / _MICROSECONDS
    return seconds


def _respelt(cells: pl.Series) -> pl.Series:
    """The other unambiguous spellings, rewritten as ISO 8601."""
    return (
        cells.str.to_uppercase()
        .str.replace(r"^(\d{1,2})\.(\d{1,2})\.(\d{4})", "${3}-${2}-${1}")
        .str.replace(r"^(\d{4})[/.](\d{1,2})[/.](\d{1,2})", "${1}-${2}-${3}")
        .str.replace(r"^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)", "${1}-${2}-${3}T${4}:${5}:${6}")
        .str.replace(r"^(\d{4}-\d+-\d+),?\s+", "${1}T")
        .str.replace(r"\s*(UTC|GMT)$", "")
        .str.replace(r"\s+([+-]\d)", "${1}")
        .str.replace(r"(T\d+:\d\d)($|[Z+-])", "${1}:00${2}")
        .str.replace(",", ".", literal=True)
    )
