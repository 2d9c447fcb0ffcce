"""A folder of pictures, taken at a steady rate, as a clip."""

import logging
import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.media.clip import Clip
from lineside.media.frame import Frame
from lineside.media.pictures import list_files, read_picture
from lineside.messages.arrays import Floats, Picture

log = logging.getLogger(__name__)


class Stills(Clip):
    def __init__(self, path: Path, fps: float | None) -> None:
        self.path = path
        self._files = list_files(path)
        if not self._files:
            raise InputError("holds no pictures", path)
        if fps is None:
            raise InputError("is a folder of stills; state their rate with --stills-fps", path)
        if not 0 < fps < math.inf:
            raise InputError(f"the rate of stills must be above zero, not {fps:g}", path)
        self.fps = fps
        first = next(self._pictures(range(len(self._files))), None)
        if first is None:
            raise InputError("holds no picture that can be read", path)
        self.height, self.width = first[1].shape[:2]

    @property
    def source(self) -> str:
        return self.path.resolve().name  # `.` has a name too

    @property
    def duration_s(self) -> float:
        return len(self._files) / self.fps

    @cached_property
    def times_s(self) -> Floats:
        return np.arange(len(self._files)) / self.fps

    def _read_from(self, first: int) -> Iterator[Frame]:
        return self._read_only(range(first, len(self._files)))

    def _read_only(self, indices: Iterable[int]) -> Iterator[Frame]:
        for index, picture in self._pictures(indices):
            if picture.shape[:2] != (self.height, self.width):
                picture = cv2.resize(picture, (self.width, self.height))
            yield Frame.from_picture(picture, self.source, index, index / self.fps)

    def _pictures(self, indices: Iterable[int]) -> Iterator[tuple[int, Picture]]:
        for index in indices:
            try:
                yield index, read_picture(self._files[index])
            except InputError as error:
                log.warning("%s; left out", error)
