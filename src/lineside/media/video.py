"""A video file as a clip."""

import logging
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from lineside.files.errors import InputError
from lineside.media.clip import Clip
from lineside.media.decoded import DecodedPixels, Presentation
from lineside.media.frame import Frame
from lineside.media.timeline import Slot, Timeline
from lineside.media.track import Track, open_track
from lineside.messages.arrays import Floats

log = logging.getLogger(__name__)

DURATION_SLACK_S = 1.0  # some headers count the sound too, which may run on a little


class Video(Clip):
    def __init__(self, path: Path) -> None:
        self.path = path
        with open_track(path) as track:
            self.fps = float(track.fps)
            self.created = track.created
            self._stated_s = track.stated_duration_s
            _, first = next(track.decode(track.slots(), threads=1), (None, None))
            if first is None:
                raise InputError("holds no frame that can be decoded", path)
            self._presentation = Presentation.of(first, track.stream)
        self.width, self.height = self._presentation.size

    @property
    def duration_s(self) -> float:
        return self._stated_s or float(self.times_s[-1]) + 1 / self.fps

    @property
    def times_s(self) -> Floats:
        return self._timeline.times_s

    @cached_property
    def _timeline(self) -> Timeline:
        with open_track(self.path) as track:
            return Timeline(track.slots())

    @cached_property
    def _can_skip(self) -> bool:
        with open_track(self.path) as track:
            return track.can_start_midway()

    def _read_from(self, first: int) -> Iterator[Frame]:
        with open_track(self.path) as track:
            slots = track.slots()
            if first > 0 and self._can_skip:
                slots = self._timeline.onward(slots, first)
            yield from self._report_damage(self._frames(track, slots), track, first)

    def _read_only(self, indices: list[int]) -> Iterator[Frame]:
        wanted, last = set(indices), max(indices, default=-1)
        with open_track(self.path) as track:
            slots = track.slots()
            for run in self._timeline.runs(slots, indices) if self._can_skip else [slots]:
                for frame in self._frames(track, run):
                    if frame.index in wanted:
                        yield frame
                    if frame.index >= last:
                        return

    def _frames(self, track: Track, slots: Iterable[Slot]) -> Iterator[Frame]:
        for slot, decoded in track.decode(slots):
            pixels = DecodedPixels(decoded, self._presentation)
            yield Frame(self.source, slot.index, slot.time_s, pixels)

    def _report_damage(self, frames: Iterator[Frame], track: Track, first: int) -> Iterator[Frame]:
        """Pass on the frames from index `first`, and log what was lost once they end."""
        expected, lost, first_loss_s, end_s = first, 0, None, 0.0
        for frame in frames:
            if frame.index > expected:
                lost += frame.index - expected
                first_loss_s = end_s if first_loss_s is None else first_loss_s
            end_s = frame.time_s + 1 / self.fps
            if frame.index >= expected:
                expected = frame.index + 1
                yield frame
        if lost:
            message = "%s: is damaged: %d frames are lost, the first at %.2f s"
            log.warning(message, self.path, lost, first_loss_s)
        if self._stated_s and self._stated_s - end_s > DURATION_SLACK_S:
            log.warning("%s: ends at %.2f s of the %.2f s stated", self.path, end_s, self._stated_s)
        elif track.ended_badly:
            log.warning("%s: ends at %.2f s, where the file breaks off", self.path, end_s)
