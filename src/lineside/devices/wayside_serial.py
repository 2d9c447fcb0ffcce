"""A detection point on a serial port, running the `wayside` sketch.

Each line is `sequence,microseconds,levels,millimetres*CRC` and holds the whole state, so a host
that joins late needs no history. Bit n of `levels` is the point's nth wheel sensor or beam.
"""

import logging
import re
from binascii import crc_hqx

import serial

from lineside.files.errors import InputError
from lineside.line.detection import DetectionPoint
from lineside.messages.occupancy import Garbled, PointReport

log = logging.getLogger(__name__)

BAUD = 115200
INPUTS = 6
_LINE = re.compile(rb"((\d{1,5}),(\d{1,10}),(\d{1,3}),(\d{0,5}))\*([0-9A-F]{1,4})\r?")
_LONGEST_LINE = 64
_MICROSECONDS_WRAP = 1 << 32
_RETRY_S = 1.0


class WaysideDecoder:
    """Bytes in, reports out."""

    def __init__(self, name: str, point: DetectionPoint) -> None:
        self._name = name
        self._switches = [sensor.id for sensor in point.sensors if sensor.kind != "range"]
        self._rangers = [sensor.id for sensor in point.of_kind("range")]
        if len(self._switches) > INPUTS:
            raise InputError(
                f"the sketch has {INPUTS} inputs for wheel sensors and beams", place=name
            )
        self._rest = b""
        self._microseconds = 0

    def decode(self, data: bytes) -> list[PointReport | Garbled]:
        *lines, rest = (self._rest + data).split(b"\n")
        self._rest = rest[-_LONGEST_LINE:]
        return [self._report(line) for line in lines]

    def _report(self, line: bytes) -> PointReport | Garbled:
        match = _LINE.fullmatch(line)
        if not match or crc_hqx(match[1], 0) != int(match[6], 16):
            return Garbled(self._name, f"the line {line[:_LONGEST_LINE]!r} fails its check")
        # Signed, so that the counter's wrap is a step forward and a restart most often one back.
        half = _MICROSECONDS_WRAP // 2
        self._microseconds += (int(match[3]) - self._microseconds + half) % (2 * half) - half
        levels, range_m = int(match[4]), int(match[5]) / 1000 if match[5] else None
        values = (
            *((sensor, float(levels >> bit & 1)) for bit, sensor in enumerate(self._switches)),
            *((sensor, range_m) for sensor in self._rangers),
        )
        return PointReport(self._name, int(match[2]), self._microseconds / 1e6, values)


class SerialPoint:
    """Never blocks. If the port goes, the point falls silent until it can be opened again."""

    def __init__(self, name: str, point: DetectionPoint, port: str) -> None:
        self.name = name
        self._decoder, self._retry_s = WaysideDecoder(name, point), 0.0
        try:
            self._serial = serial.serial_for_url(port, BAUD, timeout=0, exclusive=True)
        except (OSError, ValueError) as error:
            cause = getattr(error.__context__, "strerror", None) or error
            raise InputError(f"cannot be opened ({cause})", port) from error

    def read(self, now_s: float) -> list[PointReport | Garbled]:
        try:
            if not self._serial.is_open:
                if now_s < self._retry_s:
                    return []
                self._serial.open()
            return self._decoder.decode(self._serial.read(4096))
        except OSError as error:
            if self._serial.is_open:
                log.warning("%s: the link is lost (%s); trying again", self._serial.port, error)
                self._serial.close()
            self._retry_s = now_s + _RETRY_S
            return []

    def close(self) -> None:
        self._serial.close()
