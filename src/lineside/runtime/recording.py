"""Runs on disk, as MCAP: a topic for each step, with what it was given and what it decided.

Nothing is held back in chunks, so a crash loses at most the message that was being written.
"""

import hashlib
import json
import struct
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from mcap.exceptions import McapError
from mcap.records import Channel, Message, Metadata
from mcap.stream_reader import StreamReader
from mcap.writer import Writer

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.files.plain import from_json, to_json
from lineside.media.frame import ArrayPixels, Frame

VERSION = 1
OCCUPANCY, BOX, VEHICLES = "occupancy", "signalbox", "vehicles/"  # topics
_NAME, _FRAMES = "lineside", "#frames"
_LARGEST_RECORD = 1 << 28


@dataclass(frozen=True)
class Header:
    settings: dict[str, Any]  # whatever is needed to build the same steps again
    models: dict[str, str]  # the SHA-256 of each, by its file's name


class Entry(NamedTuple):
    topic: str
    time_s: float
    given: Any
    decided: Any
    frame: Frame | None


def vehicle_topic(name: str) -> str:
    return VEHICLES + name


def hashes(models: Iterable[Path]) -> dict[str, str]:
    return {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in models}


class Recorder:
    def __init__(self, path: Path, header: Header) -> None:
        check_output(path)
        if path.exists():
            raise InputError("is there already; a recording replaces nothing", path)
        self._file = path.open("xb")
        self._writer = Writer(self._file, use_chunking=False)
        self._writer.start(library=_NAME)
        self._writer.add_metadata(
            _NAME, {"version": str(VERSION), "header": to_json(header).decode()}
        )
        self._channel = cache(self._register)

    def note(self, topic: str, given: Any, decided: Any, frame: Frame | None = None) -> None:
        """Frames are kept without loss, as the detectors must find the same in them again."""
        body = {"given": given, "decided": decided}
        time_ns = max(round(given.now_s * 1e9), 0)
        if frame:
            pixels = frame.pixels
            picture = pixels.array if isinstance(pixels, ArrayPixels) else pixels.picture()
            png = cv2.imencode(".png", picture)[1].tobytes()
            self._writer.add_message(self._channel(topic + _FRAMES, "png"), time_ns, png, time_ns)
            body["frame"] = {"index": frame.index, "time_s": frame.time_s}
        self._writer.add_message(self._channel(topic, "json"), time_ns, to_json(body), time_ns)
        self._file.flush()

    def close(self) -> None:
        if not self._file.closed:
            self._writer.finish()  # type: ignore[no-untyped-call]
            self._file.close()

    def _register(self, topic: str, encoding: str) -> int:
        return self._writer.register_channel(topic, encoding, schema_id=0)


class Recording:
    """Iterate over it once. `cut_off` then says whether it ended before it was closed."""

    def __init__(self, path: Path) -> None:
        self.path, self.cut_off = path, False
        self._records = self._read()
        first = next((r for r in self._records if isinstance(r, Metadata | Message)), None)
        if not isinstance(first, Metadata) or first.name != _NAME:
            raise InputError("is not a recording made by lineside", path)
        if (version := first.metadata.get("version")) != str(VERSION):
            raise InputError(f"has version {version}; this lineside reads {VERSION}", path)
        self.header = from_json(Header, first.metadata.get("header", ""), path)

    def __iter__(self) -> Iterator[Entry]:
        topics: dict[int, str] = {}
        png = b""
        for record in self._records:
            if isinstance(record, Channel):
                topics[record.id] = record.topic
            elif isinstance(record, Message):
                topic = topics.get(record.channel_id, "")
                if topic.endswith(_FRAMES):
                    png = record.data
                elif entry := self._entry(topic, record, png):
                    yield entry

    def close(self) -> None:
        self._records.close()

    def _entry(self, topic: str, message: Message, png: bytes) -> Entry | None:
        time_s = message.log_time / 1e9
        try:
            body, frame = json.loads(message.data), None
            if stamp := body.get("frame"):
                picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED)
                if picture is None:
                    raise ValueError("the frame is no picture")
                frame = Frame.from_picture(picture, topic, stamp["index"], stamp["time_s"])
            return Entry(topic, time_s, body["given"], body["decided"], frame)
        except (ValueError, LookupError, TypeError, AttributeError, cv2.error) as error:
            if next(self._records, None) is None:
                return None  # the half-written last message
            raise InputError("is damaged", self.path, f"{topic} at {time_s:.2f} s") from error

    def _read(self) -> Generator[object, None, None]:
        with self.path.open("rb") as file:
            try:
                yield from StreamReader(file, record_size_limit=_LARGEST_RECORD).records
            except (McapError, struct.error, UnicodeDecodeError):
                self.cut_off = True
