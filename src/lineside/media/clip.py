"""What every recording offers, be it a video file or a folder of stills."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path

import numpy as np

from lineside.media.frame import Frame
from lineside.messages.arrays import Floats


class Clip(ABC):
    """A recording. It holds no file open between passes, and all its frames have one size."""

    path: Path
    width: int
    height: int
    fps: float  # nominal: only `Frame.time_s` tells the time
    duration_s: float  # as the file states it
    created: datetime | None = None  # cameras differ on whether this is the start or the end

    @property
    def source(self) -> str:
        return self.path.name

    @property
    @abstractmethod
    def times_s(self) -> Floats:
        """The time of every frame, by index, found without decoding."""

    @abstractmethod
    def _read(self, indices: Sequence[int] | None) -> Iterator[Frame]:
        """Those of the frames with these rising indices that can be read; None means all."""

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """The frames at `start_s` and after, with the index and time of a straight pass."""
        if start_s <= 0:
            return self._read(None)
        return self._read(range(int(np.searchsorted(self.times_s, start_s)), len(self.times_s)))

    def frames_at(self, times_s: Iterable[float]) -> Iterator[tuple[float, Frame]]:
        """Each time with its nearest frame, earliest first; left out if that frame is lost."""
        midpoints_s = (self.times_s[:-1] + self.times_s[1:]) / 2
        asked_s = defaultdict(list)
        for time_s in sorted(times_s):
            asked_s[int(np.searchsorted(midpoints_s, time_s))].append(time_s)
        for frame in self._read(list(asked_s)):
            for time_s in asked_s[frame.index]:
                yield time_s, frame
