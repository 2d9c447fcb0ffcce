"""A picture with its place in time, whose pixels cost nothing until they are asked for."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Protocol

import cv2
from typing_extensions import TypeVar

from lineside.messages.arrays import Picture

# A plain `Frame` has a time. `Frame[float | None]` admits a lone still as well.
Time = TypeVar("Time", bound=float | None, default=float, covariant=True)


class Pixels(Protocol):
    """An upright picture, kept in whatever form it arrived in."""

    @property
    def size(self) -> tuple[int, int]: ...

    def grey(self) -> Picture: ...

    def picture(self) -> Picture: ...


@dataclass(frozen=True)
class ArrayPixels:
    """Pixels that are already an 8-bit grey or BGR array."""

    array: Picture

    @property
    def size(self) -> tuple[int, int]:
        return self.array.shape[1], self.array.shape[0]

    def grey(self) -> Picture:
        return self.array if self.array.ndim == 2 else cv2.cvtColor(self.array, cv2.COLOR_BGR2GRAY)

    def picture(self) -> Picture:
        if self.array.ndim == 2:
            return cv2.cvtColor(self.array, cv2.COLOR_GRAY2BGR)
        return self.array.copy()


@dataclass(frozen=True, eq=False)
class Frame(Generic[Time]):
    """One picture of a clip or a camera.

    `time_s` counts from a clip's first frame. For a camera it is the capture time on the clock
    of `time.monotonic`, and for a lone still it is None.
    """

    source: str
    index: int
    time_s: Time
    pixels: Pixels = field(repr=False)

    @staticmethod
    def from_picture(picture: Picture, source: str, index: int, time_s: Time) -> "Frame[Time]":  # type: ignore[misc]
        """Wrap an 8-bit grey or BGR array, without copying it."""
        return Frame(source, index, time_s, ArrayPixels(picture))

    @property
    def width(self) -> int:
        return self.pixels.size[0]

    @property
    def height(self) -> int:
        return self.pixels.size[1]

    def grey(self) -> Picture:
        """The 8-bit luma. Read-only, as it is usually the decoder's own memory."""
        return self._grey

    def picture(self) -> Picture:
        """A new 8-bit BGR array, free to be drawn on."""
        return self.pixels.picture()

    @cached_property
    def _grey(self) -> Picture:
        view = self.pixels.grey().view()
        view.flags.writeable = False
        return view
