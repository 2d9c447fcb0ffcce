"""NMEA 0183, from a file or from a live receiver."""

import logging
import math
import re
from collections.abc import Iterator
from functools import reduce
from operator import xor
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import check_size, note_skipped
from lineside.messages.logs import Fix
from lineside.workflows.logs.samples import Samples
from lineside.workflows.logs.sentences import KINDS, MOST_FIELDS, Epoch, time_of_day_s

log = logging.getLogger(__name__)

# Loggers put their own stamps before and after a sentence, so look for it inside the line.
SENTENCE = re.compile(rb"\$([A-Z]{2}(%b),[^$*\r\n]*)(?:\*([0-9A-Fa-f]{2}))?" % b"|".join(KINDS))

_MAX_LINE_BYTES = 4096
_OMITTED_FIELDS = [b""] * MOST_FIELDS  # older receivers stop short


class _EpochReader:
    """Gathers lines of text into epochs, and keeps the numbers of lines that were damaged."""

    def __init__(self) -> None:
        self.open: Epoch | None = None
        self.damaged_lines: list[int] = []
        self._line = 0

    def read(self, line: bytes) -> Iterator[Epoch]:
        """Take a line; yield the epochs that it closes."""
        self._line += 1
        for body, kind, checksum in SENTENCE.findall(line):
            if not checksum or int(checksum, 16) != reduce(xor, body):
                self.damaged_lines.append(self._line)
                continue
            fields = body.split(b",") + _OMITTED_FIELDS
            clock_field, take = KINDS[kind]
            name, clock, epoch = fields[0], fields[clock_field], self.open
            seconds = (
                epoch.time_of_day_s if epoch and clock == epoch.clock else time_of_day_s(clock)
            )
            if math.isnan(seconds):
                continue
            if epoch is None or seconds != epoch.time_of_day_s or name in epoch.sentences:
                if epoch:
                    yield epoch
                epoch = self.open = Epoch(self._line, clock, seconds)
            epoch.sentences.add(name)
            take(epoch, fields)


def read_nmea(path: Path, near_utc_s: float | None) -> tuple[Samples, bool]:
    """A sample for each epoch of a file, and whether their times could be dated."""
    epochs = _epochs(path)
    dated = next((epoch for epoch in epochs if epoch.has_date), None)
    last_s = dated.moment_s(0.0) if dated else near_utc_s or 0.0
    records = []
    for epoch in epochs:
        moment_s = epoch.moment_s(last_s)
        last_s = moment_s if epoch.has_fix else last_s
        fix = epoch.fix(moment_s)
        records.append((epoch.line, moment_s, fix.lat_deg, fix.lon_deg, fix.sigma_m, fix.speed_mps))
    lines, time_s, lat_deg, lon_deg, sigma_m, speed_mps = np.array(records).T.copy()
    utc = dated is not None or near_utc_s is not None
    if not utc:
        log.info("%s: has no dates (no RMC or ZDA), so its times count from its first fix", path)
        time_s -= time_s[np.isfinite(lat_deg).argmax()]
    values = {"lat_deg": lat_deg, "lon_deg": lon_deg, "sigma_m": sigma_m, "speed_mps": speed_mps}
    return Samples(path, lines.astype(int), time_s, values, "line"), utc


def _epochs(path: Path) -> list[Epoch]:
    check_size(path)
    reader = _EpochReader()
    epochs = [epoch for line in path.read_bytes().splitlines() for epoch in reader.read(line)]
    if reader.open is None:
        damaged = "; every checksum is wrong or missing" if reader.damaged_lines else ""
        raise InputError(f"has no usable GGA, RMC, GLL or GNS sentence{damaged}", path)
    note_skipped(path, reader.damaged_lines, "with a bad or missing checksum", "line")
    return [*epochs, reader.open]


class NmeaDecoder:
    """Turns a live receiver's bytes, cut anywhere, into fixes.

    A fix is given as soon as the receiver's usual sentences for its time are in.
    """

    def __init__(self) -> None:
        self.damaged = 0  # sentences with a bad or missing checksum
        self._reader = _EpochReader()
        self._pending = b""
        self._recent: list[set[bytes]] = []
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
        if self._utc_s is not None or epoch.has_date:
            self._utc_s = epoch.moment_s(self._utc_s or 0.0)
        if epoch is self._given or not epoch.has_fix:
            return []
        self._given = epoch
        return [epoch.fix(self._utc_s)]
