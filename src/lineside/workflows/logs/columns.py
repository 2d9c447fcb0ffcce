"""What the CSV forms of all logs have in common: their time, and a tolerance of bad rows."""

from dataclasses import replace

import numpy as np
import polars as pl

from lineside.files.table import Table, Times
from lineside.messages.arrays import Floats

TIME_COLUMNS = {
    "time": (
        *("timestamp", "utc", "time_utc", "utc_time", "datetime", "date_time", "time_s"),
        *("timestamp_s", "timestamp_utc", "unix_time", "epoch", "seconds", "t", "t_s", "date"),
    ),
    "date": ("utc_date", "date_utc"),
}
SPEED_COLUMNS = {
    "speed_mps": ("speed (m/s)", "velocity_mps", "velocity (m/s)"),
    "speed_kmh": ("speed_kph", "speed_kmph", "velocity_kmh", "kmh"),
    "speed_mph": ("mph",),
    "speed_knots": ("speed_kn", "knots"),
}
MPS_PER_UNIT = {
    "speed_mps": 1,
    "speed_kmh": 1 / 3.6,
    "speed_mph": 0.44704,
    "speed_knots": 1852 / 3600,
}
MAX_SPEED_MPS = 200.0  # the rail record is 160 m/s; loggers write 999 or 65535 for "unknown"


def log_times(table: Table) -> Times:
    """The time column, joined to the date where that has a column of its own."""
    if "date" in table:
        time = pl.col("time")
        dated = pl.when(time.str.contains(r"^\d\d?:")).then(pl.col("date") + " " + time)
        table = replace(table, cells=table.cells.with_columns(time=dated.otherwise(time)))
    return table.times("time", lenient=True)


def log_numbers(table: Table, name: str) -> Floats:
    """A column in which the odd unreadable cell is NaN; mostly unreadable is an error."""
    values = table.numbers(name, lenient=True)
    return table.numbers(name) if 2 * np.isnan(values).sum() > len(values) else values
