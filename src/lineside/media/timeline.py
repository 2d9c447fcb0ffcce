"""Each frame's number and time, worked out from the compressed packets alone.

As no decoding is needed, a pass that skips most of a video numbers and times its frames exactly
as a straight pass does.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import dropwhile, groupby, islice
from operator import attrgetter, itemgetter

import numpy as np

from lineside.media.packets import Packet

REORDER_DEPTH = 32  # H.264 and HEVC hold back 16 frames at most
HIDDEN = -1  # the index of a frame that others lean on but that is not shown, as after a trim


@dataclass(slots=True, eq=False)
class Slot:
    """A packet, and the place in the clip of the frame that it holds."""

    packet: Packet
    stamp: int | None
    index: int = HIDDEN
    time_s: float = 0.0


class Clock:
    """Turns timestamps, in order of showing, into times that start at zero and always rise."""

    def __init__(self, tick_s: Fraction, period_s: Fraction) -> None:
        self._tick_s = tick_s
        self._period_s = period_s
        self._time_s = -period_s
        # From stamp to time. After a step back there are two, until the next stamp shows whether
        # that was a slip or a restart.
        self._offsets_s: list[Fraction] = []

    def advance(self, stamp: int | None) -> float:
        previous_s = self._time_s
        self._time_s += self._period_s
        if stamp is not None:
            stamp_s = stamp * self._tick_s
            rising = [offset_s for offset_s in self._offsets_s if stamp_s + offset_s > previous_s]
            if rising:
                self._time_s, self._offsets_s = stamp_s + rising[0], rising[:1]
            else:
                self._offsets_s[1:] = [self._time_s - stamp_s]
        return float(self._time_s)


class Timeline:
    """A whole video's frame times, and which packets each frame needs."""

    def __init__(self, slots: Iterable[Slot]) -> None:
        rows = np.fromiter(
            ((slot.index, slot.time_s, slot.packet.is_keyframe) for slot in slots),
            [("index", np.int64), ("time_s", np.float64), ("key", np.bool_)],
        )
        shown = np.flatnonzero(rows["index"] != HIDDEN)
        self._packet_of = shown[np.argsort(rows["index"][shown])]
        self._key_frames = np.flatnonzero(rows["key"][self._packet_of])
        self.times_s = rows["time_s"][self._packet_of]

    def onward(self, slots: Iterable[Slot], first: int) -> Iterator[Slot]:
        """The packets that are needed for frame `first` and all after it."""
        return islice(slots, self._entry(first), None)

    def runs(self, slots: Iterable[Slot], indices: list[int]) -> Iterator[Iterator[Slot]]:
        """The runs of packets, each from a key frame, that are needed for these frames."""
        ends = self._packet_of[indices] + 1
        needed = np.zeros(ends.max(initial=0), np.bool_)
        for index, end in zip(indices, ends, strict=True):
            needed[self._entry(index) : end] = True
        for is_needed, run in groupby(zip(needed, slots, strict=False), key=itemgetter(0)):
            if is_needed:
                yield map(itemgetter(1), run)

    def _entry(self, index: int) -> int:
        """The packet of the last key frame shown at or before this frame."""
        keys_before = self._key_frames[: np.searchsorted(self._key_frames, index, "right")]
        return int(self._packet_of[keys_before[-1]]) if len(keys_before) else 0


def place(packets: Iterable[Packet], clock: Clock, *, by_dts: bool) -> Iterator[Slot]:
    """Yield the packets from the first key frame on, in decoding order, with index and time."""
    index = 0
    from_key_frame = dropwhile(lambda packet: not packet.is_keyframe, packets)
    for number, batch in enumerate(_batches(from_key_frame, by_dts)):
        shown = [slot for slot in batch if not slot.packet.is_discard]
        if all(slot.stamp is not None for slot in batch):
            shown.sort(key=attrgetter("stamp"))
            if number == 0 and batch[0] in shown:  # earlier frames lean on ones that were cut off
                del shown[: shown.index(batch[0])]
        for slot in shown:
            slot.index, slot.time_s = index, clock.advance(slot.stamp)
            index += 1
        yield from batch


def _batches(packets: Iterable[Packet], by_dts: bool) -> Iterator[list[Slot]]:
    """Cut the packets into short runs, each shown wholly before the next.

    Encoders send a frame ahead of those that lean on it, so a run ends where a packet is to be
    shown later than all before it.
    """
    batch: list[Slot] = []
    for packet in packets:
        slot = Slot(packet, packet.dts if by_dts else packet.pts)
        if batch and not _is_shown_before(slot, batch):
            yield batch
            batch = []
        batch.append(slot)
    if batch:
        yield batch


def _is_shown_before(slot: Slot, batch: list[Slot]) -> bool:
    first, dts, last_dts = batch[0].stamp, slot.packet.dts, batch[-1].packet.dts
    clock_restarted = dts is not None and last_dts is not None and dts < last_dts
    if slot.packet.is_keyframe or clock_restarted or len(batch) >= REORDER_DEPTH:
        return False
    return slot.stamp is not None and first is not None and slot.stamp < first
