"""A track's compressed packets, one to a frame."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any, TypeAlias

import av

Packet: TypeAlias = "av.Packet[Any]"

PROGRESSIVE = 1  # AV_FIELD_PROGRESSIVE


class Packets:
    """Leaves out a last packet that is cut short, whose error would cost the frames before it."""

    def __init__(self, container: av.container.InputContainer, stream: av.VideoStream) -> None:
        self._container = container
        self._stream = stream
        self.broke_off = False

    def __iter__(self) -> Iterator[Packet]:
        codec, tick_s = self._stream.codec_context, self._stream.time_base
        if codec.name == "h264" and codec.field_order != PROGRESSIVE and codec.framerate and tick_s:
            return _join_fields(self._read(), 1 / (codec.framerate * tick_s))
        return self._read()

    def _read(self) -> Iterator[Packet]:
        held = None
        try:
            for packet in self._container.demux(self._stream):
                if packet.size:
                    if held is not None:
                        yield held
                    held = packet
        except av.FFmpegError:
            self.broke_off = True
        if held is not None and held.is_corrupt:
            self.broke_off = True
        elif held is not None:
            yield held


def _join_fields(packets: Iterable[Packet], frame_ticks: Fraction) -> Iterator[Packet]:
    """AVCHD camcorders and broadcasts may put each field of a frame in a packet of its own."""
    first = None
    for packet in packets:
        if first is not None and 0.4 < _ticks_between(first, packet) / frame_ticks < 0.6:
            joined = av.Packet(bytes(first) + bytes(packet))
            joined.pts, joined.dts, joined.is_keyframe = first.pts, first.dts, first.is_keyframe
            yield joined
            first = None
        else:
            if first is not None:
                yield first
            first = packet
    if first is not None:
        yield first


def _ticks_between(first: Packet, second: Packet) -> int:
    if first.pts is None or second.pts is None:
        return first.duration or 0
    return second.pts - first.pts
