"""From a decoder's frame to the upright, square-pixelled picture that a player would show."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Self

import av
import cv2
import numpy as np

from lineside.messages.arrays import Picture


@dataclass(frozen=True)
class Presentation:
    """How a stream's frames are to be shown: scaled, then transposed, then mirrored."""

    scaled_size: tuple[int, int]
    transposed: bool = False
    mirrored_x: bool = False
    mirrored_y: bool = False

    @classmethod
    def of(cls, first: av.VideoFrame, pixel_aspect: Fraction | None) -> Self:
        size = round(first.width * (pixel_aspect or 1)), first.height
        matrix = first.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls(size)
        # A stored point (p, q) is shown at (a·p + c·q, b·p + d·q).
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        return cls(size, True, c < 0, b < 0) if abs(b) > abs(a) else cls(size, False, a < 0, d < 0)

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.scaled_size
        return (height, width) if self.transposed else (width, height)

    def show(self, stored: Picture) -> Picture:
        shown = stored
        if shown.shape[1::-1] != self.scaled_size:
            shown = cv2.resize(shown, self.scaled_size)
        if self.transposed:
            shown = cv2.transpose(shown)
        if self.mirrored_x:
            shown = cv2.flip(shown, 1)
        if self.mirrored_y:
            shown = cv2.flip(shown, 0)
        return shown


@dataclass(frozen=True)
class DecodedPixels:
    """Pixels that stay in the decoder's buffer until they are asked for."""

    frame: av.VideoFrame
    presentation: Presentation

    @property
    def size(self) -> tuple[int, int]:
        return self.presentation.size

    def grey(self) -> Picture:
        frame = self.frame
        if not _has_luma_plane(frame.format.name):
            return self._show(frame.to_ndarray(format="gray"))
        plane = frame.planes[0]
        rows = np.frombuffer(plane, np.uint8).reshape(frame.height, plane.line_size)
        return self._show(rows[:, : frame.width])

    def picture(self) -> Picture:
        return np.ascontiguousarray(self._show(self.frame.to_ndarray(format="bgr24")))

    def _show(self, stored: Picture) -> Picture:
        # The two fields of an interlaced frame show a passing board in two places. Keep one.
        return self.presentation.show(stored[::2] if self.frame.interlaced_frame else stored)


@cache
def _has_luma_plane(pixel_format: str) -> bool:
    luma, *others = av.VideoFormat(pixel_format).components
    is_yuv = pixel_format.startswith(("yuv", "nv", "gray"))
    return is_yuv and luma.bits == 8 and all(other.plane != 0 for other in others)
