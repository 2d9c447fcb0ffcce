"""Reading a log of wayside sensors, in batches, as rows for the detector."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl

from lineside.files.errors import InputError
from lineside.files.table import Table, stream_table
from lineside.line.detection import reset_id
from lineside.messages.arrays import Bools, Floats, Ints
from lineside.messages.occupancy import EdgeArrays, ResetRequest
from lineside.occupancy.detector import Detector
from lineside.occupancy.records import RANGER, Row

TIME_COLUMNS = {"time_s": (), "time": ("timestamp", "utc")}
_COLUMNS = {**TIME_COLUMNS, "sensor": ("sensor_id", "id"), "value": (), "who": (), "why": ()}
_UNKNOWN, _RESET = -1, -2
_NO_ECHO = ["", "nan", "inf", "none", "null"]
_MOST_UNKNOWN_NAMES = 1000


class SensorLog:
    """Iterate for the rows. A sensor that the line lacks is an error, unless `skip_unknown`."""

    def __init__(self, path: Path, detector: Detector, skip_unknown: bool = False) -> None:
        self.path, self._detector, self._skip_unknown = path, detector, skip_unknown
        self.origin_s: float | None = None  # of a log in dates: its first, in seconds since 1970
        self.unknown: Counter[str] = Counter()
        layout = detector.layout
        self._resets = {reset_id(name): name for name in layout.section_names}
        self._channel_of = {**layout.channel_of, **dict.fromkeys(self._resets, _RESET)}
        rows, slots = layout.channels["row"], layout.channels["slot"]
        self._ranger = (rows == Row.SENSOR) & (slots == RANGER)
        self._heartbeat = rows == Row.HEARTBEAT

    def __iter__(self) -> Iterator[EdgeArrays]:
        for table in stream_table(self.path, _COLUMNS, [tuple(TIME_COLUMNS), "sensor", "value"]):
            if len(table):
                yield self._rows(table)

    def times_s(self, table: Table) -> Floats:
        """A table's times on this log's scale: dates count from the log's first row."""
        seconds, utc = table.times("time_s" if "time_s" in table else "time")
        _refuse(table, np.isnan(seconds), "has no time")
        if utc and self.origin_s is None and "time_s" not in table:
            self.origin_s = float(seconds[0])
        return seconds - self.origin_s if utc and self.origin_s is not None else seconds

    def _rows(self, table: Table) -> EdgeArrays:
        times_s, names = self.times_s(table), table.texts("sensor")
        channels = names.replace_strict(self._channel_of, default=_UNKNOWN, return_dtype=pl.Int64)
        channel = channels.to_numpy(writable=True)
        unknown = channel == _UNKNOWN
        if unknown.any():
            self._note_unknown(table, names, unknown)
        values = self._values(table, channel)
        for index in np.flatnonzero(channel == _RESET).tolist():
            _, channel[index], values[index] = self._reset(table, index, times_s[index])
        return EdgeArrays(times_s[~unknown], channel[~unknown], values[~unknown])

    def _note_unknown(self, table: Table, names: pl.Series, unknown: Bools) -> None:
        if not self._skip_unknown:
            name = names[int(unknown.argmax())][:60]
            hint = "`lineside occupancy check` lists all such"
            _refuse(table, unknown, f"the sensor {name!r} is not in the line file; {hint}")
        for name, rows in names.filter(unknown).value_counts().sort(names.name).iter_rows():
            if name in self.unknown or len(self.unknown) < _MOST_UNKNOWN_NAMES:
                self.unknown[name] += rows

    def _values(self, table: Table, channel: Ints) -> Floats:
        values, known = table.numbers("value", lenient=True), channel >= 0
        ranger, heartbeat = known & self._ranger[channel], known & self._heartbeat[channel]
        switch = known & ~ranger & ~heartbeat
        _refuse(table, switch & (values != 0) & (values != 1), "the value must be 0 or 1")
        unread = np.isnan(values) & known
        if unread.any():
            blank = table.texts("value").filter(unread).str.to_lowercase().is_in(_NO_ECHO)
            unread[unread] = ~blank.to_numpy()
        cause = "the value must be metres, or empty for no echo"
        _refuse(table, ranger & (unread | (values < 0)), cause)
        _refuse(table, heartbeat & unread, "the value must be a sequence number, or empty")
        return values

    def _reset(self, table: Table, index: int, time_s: float) -> tuple[float, int, float]:
        sensor, kind, who, why = (
            table.texts(name)[index] for name in ("sensor", "value", "who", "why")
        )
        if kind.lower() not in ("", "sweep", "direct"):
            raise table.error(index, "a reset's value must be sweep, direct or empty")
        request = ResetRequest(self._resets[sensor], who, why, kind.lower() == "direct")
        try:
            return self._detector.reset(time_s, request)
        except InputError as error:
            raise table.error(index, f"{error}, in columns of those names") from error


def _refuse(table: Table, faulty: Bools, cause: str) -> None:
    if faulty.any():
        raise table.error(int(faulty.argmax()), cause)
