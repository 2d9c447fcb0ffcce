"""The fields of the NMEA 0183 sentences that carry a fix.

They are split here because a general NMEA library takes 20 s over a ten-hour log.
"""

import datetime as dt
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from lineside.messages.logs import Fix

ERROR_PER_HDOP_M = 3.0  # the range error of a single-frequency receiver

_DAY_S = 86_400.0
_KNOT_MPS = 1852 / 3600

Fields = list[bytes]  # the sentence's name, then its values


@dataclass(slots=True)
class Epoch:
    """What the sentences that share one time say."""

    line: int
    clock: bytes
    time_of_day_s: float
    sentences: set[bytes] = field(default_factory=set)
    midnight_utc_s: float | None = None
    lat_deg: float = math.nan
    lon_deg: float = math.nan
    void: bool = False
    dead_reckoned: bool = False
    hdop: float = math.nan
    sigma_m: float = math.nan
    speed_mps: float = math.nan

    @property
    def has_fix(self) -> bool:
        return not math.isnan(self.lat_deg) and (self.dead_reckoned or not self.void)

    @property
    def has_date(self) -> bool:
        return self.midnight_utc_s is not None and not self.void  # else the receiver is guessing

    def moment_s(self, near_s: float) -> float:
        """This epoch's time: on its own date if it has one, else on the day nearest `near_s`."""
        if self.midnight_utc_s is not None and self.has_date:
            return self.midnight_utc_s + self.time_of_day_s
        return self.time_of_day_s + round((near_s - self.time_of_day_s) / _DAY_S) * _DAY_S

    def fix(self, utc_s: float | None) -> Fix:
        claimed_m = self.hdop * ERROR_PER_HDOP_M if math.isnan(self.sigma_m) else self.sigma_m
        sigma_m = math.inf if self.dead_reckoned else claimed_m or math.nan
        lat_deg = self.lat_deg if self.has_fix else math.nan
        return Fix(utc_s, lat_deg, self.lon_deg, sigma_m, self.speed_mps, self.time_of_day_s)


def time_of_day_s(clock: bytes) -> float:
    """Seconds since midnight from hhmmss.ss; NaN where the receiver has no time yet."""
    if not (len(clock) >= 6 and clock[:6].isdigit() and clock[:2] < b"24" and clock[2:4] < b"60"):
        return math.nan
    return int(clock[:2]) * 3600 + int(clock[2:4]) * 60 + _number(clock[4:])


def _gga(epoch: Epoch, fields: Fields) -> None:
    _place(epoch, *fields[2:6])
    epoch.void |= fields[6] == b"0"
    epoch.dead_reckoned |= fields[6] == b"6"
    epoch.hdop = _number(fields[8])


def _rmc(epoch: Epoch, fields: Fields) -> None:
    _place(epoch, *fields[3:7])
    _status(epoch, fields[2], fields[12])
    epoch.speed_mps = _number(fields[7]) * _KNOT_MPS
    epoch.midnight_utc_s = _midnight_s(fields[9], "%d%m%y") or epoch.midnight_utc_s


def _gll(epoch: Epoch, fields: Fields) -> None:
    _place(epoch, *fields[1:5])
    _status(epoch, fields[6], fields[7])


def _gns(epoch: Epoch, fields: Fields) -> None:
    _place(epoch, *fields[2:6])
    _status(epoch, b"", fields[6].replace(b"N", b"")[:1] or b"N")  # a letter for each system
    epoch.hdop = _number(fields[8])


def _gst(epoch: Epoch, fields: Fields) -> None:
    epoch.sigma_m = math.hypot(_number(fields[6]), _number(fields[7]))


def _zda(epoch: Epoch, fields: Fields) -> None:
    epoch.midnight_utc_s = _midnight_s(b" ".join(fields[2:5]), "%d %m %Y") or epoch.midnight_utc_s


# For each kind of sentence: which field has the time, and what takes in the rest.
KINDS: dict[bytes, tuple[int, Callable[[Epoch, Fields], None]]] = {
    b"GGA": (1, _gga),
    b"RMC": (1, _rmc),
    b"GLL": (5, _gll),
    b"GNS": (1, _gns),
    b"GST": (1, _gst),
    b"ZDA": (1, _zda),
}
MOST_FIELDS = 13


def _place(epoch: Epoch, lat: bytes, north: bytes, lon: bytes, east: bytes) -> None:
    if not math.isnan(epoch.lat_deg) or north not in (b"N", b"S") or east not in (b"E", b"W"):
        return
    lat_deg, lon_deg = _degrees(lat), _degrees(lon)
    if 0 <= lat_deg <= 90 and 0 <= lon_deg <= 180 and (lat_deg or lon_deg):
        epoch.lat_deg = lat_deg if north == b"N" else -lat_deg
        epoch.lon_deg = lon_deg if east == b"E" else -lon_deg


def _status(epoch: Epoch, status: bytes, mode: bytes) -> None:
    epoch.void |= status == b"V" or mode == b"N"
    epoch.dead_reckoned |= mode == b"E"


def _degrees(dddmm: bytes) -> float:
    degrees, minutes = divmod(_number(dddmm), 100)
    return degrees + minutes / 60 if minutes <= 60 else math.nan


def _number(text: bytes) -> float:
    try:
        value = float(text)
    except ValueError:
        return math.nan
    return value if math.isfinite(value) else math.nan


@lru_cache(maxsize=4)
def _midnight_s(date: bytes, layout: str) -> float | None:
    try:
        return dt.datetime.strptime(date.decode(), layout).replace(tzinfo=dt.UTC).timestamp()
    except ValueError:
        return None
