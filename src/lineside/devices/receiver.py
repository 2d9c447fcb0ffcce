"""The bytes of a live GNSS receiver, over a serial port or TCP."""

import select
import socket
import time
from urllib.parse import urlsplit

import serial

from lineside.files.errors import InputError

_CONNECT_TIMEOUT_S = 5.0
_POLL_S = 0.01
_CHUNK_BYTES = 16_384


class Receiver:
    """Only ever reads, and only from the port or `tcp://HOST:PORT` that the user named."""

    def __init__(self, address: str, baud: int) -> None:
        self.address = address
        self.lost = False
        self._link: socket.socket | serial.Serial
        try:
            if address.startswith(("tcp://", "socket://")):
                parts = urlsplit(address)
                if not (parts.hostname and parts.port):
                    raise ValueError("write it like tcp://HOST:PORT")
                self._link = socket.create_connection(
                    (parts.hostname, parts.port), _CONNECT_TIMEOUT_S
                )
            else:
                self._link = serial.Serial(address, baud, timeout=0)
        except (OSError, ValueError) as error:
            cause = f"is no serial port or tcp://HOST:PORT that can be opened ({error})"
            raise InputError(cause, address) from error

    def read(self, timeout_s: float) -> bytes:
        """Whatever has arrived, or arrives first within the time. Sets `lost` if the link ends."""
        try:
            if isinstance(self._link, socket.socket):
                if not select.select([self._link], [], [], timeout_s)[0]:
                    return b""
                data = self._link.recv(_CHUNK_BYTES)
                self.lost = not data
                return data
            end_s = time.monotonic() + timeout_s
            while not (data := self._link.read(_CHUNK_BYTES)) and time.monotonic() < end_s:
                time.sleep(_POLL_S)
            return data
        except OSError:
            self.lost = True
            return b""

    def close(self) -> None:
        self._link.close()
