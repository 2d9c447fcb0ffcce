"""What every recording offers, be it a video file or a folder of stills."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator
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
    created: datetime | None = None  # cameras differ on whether this is the start or the end

    @property
    def source(self) -> str:
        return self.path.name

    @property
    @abstractmethod
    def duration_s(self) -> float:
        """The length that the file states. A truncated one holds less, as `times_s` shows."""

    @property
    @abstractmethod
    def times_s(self) -> Floats:
        """The time of every frame, by index, found without decoding."""

    @abstractmethod
    def _read_from(self, first: int) -> Iterator[Frame]:
        """The readable frames from this index on."""

    @abstractmethod
    def _read_only(self, indices: list[int]) -> Iterator[Frame]:
        """The readable frames among these rising indices."""

    def __iter__(self) -> Iterator[Frame]:
        return self.frames()

    def frames(self, start_s: float = 0.0) -> Iterator[Frame]:
        """The frames at `start_s` and after, with the index and time of a straight pass."""
        return self._read_from(int(np.searchsorted(self.times_s, start_s)) if start_s > 0 else 0)

    def frames_at(self, times_s: Iterable[float]) -> Iterator[tuple[float, Frame]]:
        """Each time with its nearest frame, earliest first; left out if that frame is lost."""
        midpoints_s = (self.times_s[:-1] + self.times_s[1:]) / 2
        asked_s = defaultdict(list)
        for time_s in sorted(times_s):
            asked_s[int(np.searchsorted(midpoints_s, time_s))].append(time_s)
        for frame in self._read_only(list(asked_s)):
            for time_s in asked_s[frame.index]:
                yield time_s, frame
