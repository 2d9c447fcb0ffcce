"""One pass over the picture track of a video file: its header, packets and decoder."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from fractions import Fraction
from itertools import chain, islice
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from lineside.files.errors import InputError
from lineside.media.packets import Packets
from lineside.media.timeline import HIDDEN, Clock, Slot, place

MAX_MEGAPIXELS = 40  # 8K is 33
DECODER_THREADS = min((os.cpu_count() or 1) + 1, 8)  # each holds frames; more than 8 gain little
UNSTATED_FPS = Fraction(25)
FIRST_CREDIBLE_YEAR = 2001  # a camera whose clock was never set says 1904, 1970 or 2000
TEXT_FORMATS = ("tty", "bin", "xbin", "idf", "adf")  # FFmpeg would draw these as a terminal
FORMATS_WITHOUT_PTS = ("avi", "h264", "hevc")  # these say when to decode, not when to show
FORMATS_WITHOUT_DURATION = ("mpegts", "mpeg")  # FFmpeg guesses one from the last timestamp


class Track:
    def __init__(self, container: InputContainer, stream: av.VideoStream) -> None:
        self.stream = stream
        self.fps = stream.guessed_rate or stream.average_rate or UNSTATED_FPS
        self._packets = Packets(container, stream)
        self._container = container
        self._last_frames_lost = False
        self._has_pts = container.format.name not in FORMATS_WITHOUT_PTS
        self._order_is_known = self._has_pts or not stream.codec_context.has_b_frames

    @property
    def stated_duration_s(self) -> float | None:
        name, stream = self._container.format.name, self.stream
        if name in FORMATS_WITHOUT_DURATION:
            return None
        ticks = stream.frames if name == "avi" else stream.duration  # the header's, not a guess
        if ticks and stream.time_base:
            return float(ticks * stream.time_base)
        return self._container.duration and self._container.duration / av.time_base

    @property
    def created(self) -> datetime | None:
        with suppress(KeyError, ValueError):
            created = datetime.fromisoformat(self._container.metadata["creation_time"])
            if created.year >= FIRST_CREDIBLE_YEAR:
                return created.replace(tzinfo=created.tzinfo or UTC).astimezone(UTC)
        return None

    @property
    def ended_badly(self) -> bool:
        """Whether the pass just made ran into damage or a cut at its end."""
        return self._packets.broke_off or self._last_frames_lost

    def slots(self) -> Iterator[Slot]:
        clock = Clock(self.stream.time_base or 1 / self.fps, 1 / self.fps)
        return place(self._packets, clock, by_dts=not self._has_pts)

    def can_start_midway(self) -> bool:
        """Try the second key frame alone: some encoders mark frames that only begin a refresh."""
        key_slots = (s for s in self.slots() if s.packet.is_keyframe and s.index != HIDDEN)
        return self._order_is_known and any(self.decode(islice(key_slots, 1, 2), threads=1))

    def decode(
        self, slots: Iterable[Slot], threads: int = DECODER_THREADS
    ) -> Iterator[tuple[Slot, av.VideoFrame]]:
        """Decode a run of packets that begins at a key frame, passing over what is damaged."""
        decoder = self.stream.codec_context
        if decoder.is_open:
            decoder.flush_buffers()
        else:
            decoder.thread_type, decoder.thread_count = "AUTO", threads
        waiting: dict[int, Slot] = {}
        for slot in chain(slots, [None]):  # None drains the decoder
            if slot:
                slot.packet.pts = slot.index  # the decoder hands this on to the packet's frame
                waiting[slot.index] = slot
            try:
                frames = decoder.decode(slot.packet if slot else None)
            except av.FFmpegError:
                continue
            for frame in frames:
                index = frame.pts if self._order_is_known else min(waiting, default=HIDDEN)
                if index is not None and index != HIDDEN and index in waiting:
                    yield waiting[index], frame
                    waiting = {later: slot for later, slot in waiting.items() if later > index}
        self._last_frames_lost = any(index != HIDDEN for index in waiting)


@contextmanager
def open_track(path: Path) -> Iterator[Track]:
    """Open the file's largest video track, which passes over previews and cover art."""
    try:
        container = av.open(f"file:{path}", metadata_errors="replace")
    except av.FFmpegError as error:
        raise InputError(_diagnose(path, error), path) from error
    with container:
        streams = [
            stream
            for stream in container.streams.video
            if stream.codec_context and not stream.disposition & Disposition.attached_pic
        ]
        if not streams or container.format.name in TEXT_FORMATS:
            raise InputError("holds no video that can be decoded", path)
        stream = max(streams, key=lambda stream: stream.width * stream.height)
        if stream.width * stream.height > MAX_MEGAPIXELS * 1e6:
            raise InputError(f"has frames over {MAX_MEGAPIXELS} megapixels; scale it down", path)
        yield Track(container, stream)


def _diagnose(path: Path, error: av.FFmpegError) -> str:
    if isinstance(error, PermissionError | FileNotFoundError):
        return f"cannot be read ({error.strerror})"
    with path.open("rb") as file:
        head = file.read(8)
    if not head:
        return "is empty"
    if head.endswith(b"ftyp"):
        return (
            "is an MP4 or MOV whose index (moov) is missing or damaged, as when a recording or a "
            "copy is cut short; copy it again, or repair it with a tool such as untrunc"
        )
    return "is not a video, or is damaged from its start"
