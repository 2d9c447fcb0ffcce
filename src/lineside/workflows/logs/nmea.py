"""NMEA 0183, from a file or from a live receiver."""

import datetime as dt
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pynmeagps import NMEAParseError, NMEAReader, NMEATypeError

from lineside.messages.logs import Fix

# Loggers put their own stamps before and after a sentence, so look for it inside the line.
SENTENCE = re.compile(rb"\$[A-Z]{2}(?:GGA|RMC|GLL|GNS|GST|ZDA),[^$*\r\n]*(?:\*[0-9A-Fa-f]{2})?")
ERROR_PER_HDOP_M = 3.0  # the range error of a single-frequency receiver

_DAY_S = 86_400.0
_KNOT_MPS = 1852 / 3600
_MAX_LINE_BYTES = 4096
_GGA_NO_FIX, _GGA_DEAD_RECKONING = 0, 6


@dataclass
class Epoch:
    """What the sentences that share one time say."""

    line: int
    time_of_day_s: float
    sentences: set[str] = field(default_factory=set)
    midnight_utc_s: float | None = None
    place_deg: tuple[float, float] | None = None
    void: bool = False
    dead_reckoned: bool = False
    hdop: float = math.nan
    sigma_m: float = math.nan
    speed_mps: float = math.nan

    @property
    def has_fix(self) -> bool:
        return self.place_deg is not None and (self.dead_reckoned or not self.void)

    def moment_s(self, near_s: float) -> float:
        """This epoch's time: on its own date if it has one, else on the day nearest `near_s`."""
        if self.midnight_utc_s is not None and not self.void:  # without a fix, dates are guesses
            return self.midnight_utc_s + self.time_of_day_s
        return self.time_of_day_s + round((near_s - self.time_of_day_s) / _DAY_S) * _DAY_S

    def fix(self, utc_s: float | None) -> Fix:
        claimed_m = self.hdop * ERROR_PER_HDOP_M if math.isnan(self.sigma_m) else self.sigma_m
        sigma_m = math.inf if self.dead_reckoned else claimed_m or math.nan
        place_deg = self.place_deg if self.place_deg and self.has_fix else (math.nan, math.nan)
        return Fix(utc_s, *place_deg, sigma_m, self.speed_mps)


class EpochReader:
    """Gathers lines of text into epochs, and keeps the numbers of lines that were damaged."""

    def __init__(self) -> None:
        self.open: Epoch | None = None
        self.damaged_lines: list[int] = []
        self._line = 0

    def read(self, line: bytes) -> Iterator[Epoch]:
        """Take a line; yield the epochs that it closes."""
        self._line += 1
        for sentence in SENTENCE.findall(line):
            try:
                message: Any = NMEAReader.parse(sentence) if b"*" in sentence else None
            except (NMEAParseError, NMEATypeError, UnicodeDecodeError):
                message = None
            if message is None:
                self.damaged_lines.append(self._line)
            elif isinstance(clock := getattr(message, "time", None), dt.time):
                yield from self._take(message, clock)

    def _take(self, message: Any, clock: dt.time) -> Iterator[Epoch]:
        seconds = clock.hour * 3600 + clock.minute * 60 + clock.second + clock.microsecond / 1e6
        name = message.talker + message.msgID
        if self.open and (seconds != self.open.time_of_day_s or name in self.open.sentences):
            yield self.open
            self.open = None
        self.open = self.open or Epoch(self._line, seconds)
        self.open.sentences.add(name)
        _note(self.open, message)


class NmeaDecoder:
    """Turns a live receiver's bytes, cut anywhere, into fixes.

    A fix is given as soon as the receiver's usual sentences for its time are in.
    """

    def __init__(self) -> None:
        self.damaged = 0  # sentences with a bad or missing checksum
        self._reader = EpochReader()
        self._pending = b""
        self._recent: list[set[str]] = []
        self._given: Epoch | None = None
        self._utc_s: float | None = None

    def feed(self, data: bytes) -> list[Fix]:
        *lines, rest = re.split(rb"[\r\n]", self._pending + data)
        self._pending = rest[-_MAX_LINE_BYTES:]
        fixes: list[Fix] = []
        for line in lines:
            for closed in self._reader.read(line):
                self._recent = [*self._recent[-1:], closed.sentences]
                fixes += self._give(closed)
            epoch = self._reader.open
            usual = set.intersection(*self._recent) if self._recent else None
            if epoch and epoch.has_fix and usual and epoch.sentences >= usual:
                fixes += self._give(epoch)
        self.damaged += len(self._reader.damaged_lines)
        self._reader.damaged_lines.clear()
        return fixes

    def _give(self, epoch: Epoch) -> list[Fix]:
        if self._utc_s is not None or (epoch.midnight_utc_s is not None and not epoch.void):
            self._utc_s = epoch.moment_s(self._utc_s or 0.0)
        if epoch is self._given or not epoch.has_fix:
            return []
        self._given = epoch
        return [epoch.fix(self._utc_s)]


def _note(epoch: Epoch, message: Any) -> None:
    def number(name: str) -> float:
        value = getattr(message, name, "")
        return float(value) if isinstance(value, int | float) else math.nan

    kind, mode = message.msgID, set(str(getattr(message, "posMode", "")))
    lat_deg, lon_deg = number("lat"), number("lon")
    if abs(lat_deg) <= 90 and abs(lon_deg) <= 180 and (lat_deg or lon_deg):
        epoch.place_deg = lat_deg, lon_deg
    epoch.void |= (
        number("quality") == _GGA_NO_FIX or getattr(message, "status", "") == "V" or mode == {"N"}
    )
    epoch.dead_reckoned |= number("quality") == _GGA_DEAD_RECKONING or mode - {"N"} == {"E"}
    if kind in ("GGA", "GNS"):
        epoch.hdop = number("HDOP")
    elif kind == "GST":
        epoch.sigma_m = math.hypot(number("stdLat"), number("stdLong"))
    elif kind == "RMC":
        epoch.speed_mps = number("spd") * _KNOT_MPS
    if kind in ("RMC", "ZDA") and (day := _day(message)):
        epoch.midnight_utc_s = dt.datetime.combine(day, dt.time(), dt.UTC).timestamp()


def _day(message: Any) -> dt.date | None:
    try:
        is_zda = message.msgID == "ZDA"
        day = dt.date(message.year, message.month, message.day) if is_zda else message.date
    except (AttributeError, TypeError, ValueError):
        return None
    return day or None
