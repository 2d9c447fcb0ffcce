"""From a decoder's frame to the upright, square-pixelled picture that a player would show."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import av
import cv2
import numpy as np

from lineside.messages.arrays import Picture

BOTTOM_FIELD_FIRST = (3, 5)  # AV_FIELD_BB and AV_FIELD_BT


@dataclass(frozen=True)
class Presentation:
    """How a stream's frames are to be shown: scaled, then transposed, then mirrored."""

    scaled_size: tuple[int, int]
    bottom_field_first: bool
    transposed: bool = False
    mirrored_x: bool = False
    mirrored_y: bool = False

    @classmethod
    def of(cls, first: av.VideoFrame, stream: av.VideoStream) -> Self:
        size = round(first.width * (stream.sample_aspect_ratio or 1)), first.height
        stored = cls(size, stream.codec_context.field_order in BOTTOM_FIELD_FIRST)
        matrix = first.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return stored
        # A stored point (p, q) is shown at (a·p + c·q, b·p + d·q).
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
        if abs(b) > abs(a):
            return replace(stored, transposed=True, mirrored_x=c < 0, mirrored_y=b < 0)
        return replace(stored, mirrored_x=a < 0, mirrored_y=d < 0)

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
        rows = np.asarray(plane).reshape(frame.height, plane.line_size)
        return self._show(rows[:, : frame.width])

    def picture(self) -> Picture:
        converted = self.frame.reformat(format="bgr24")
        shown = self._show(converted.to_ndarray())
        return shown.copy() if converted is self.frame else np.ascontiguousarray(shown)

    def _show(self, stored: Picture) -> Picture:
        # The two fields of an interlaced frame show a passing board in two places. Keep the first.
        if self.frame.interlaced_frame:
            stored = _fill_from_field(stored, int(self.presentation.bottom_field_first))
        return self.presentation.show(stored)


def _fill_from_field(woven: Picture, first_row: int) -> Picture:
    """Replace the other field's rows by the mean of their neighbours."""
    picture = woven.copy()
    field = woven[first_row::2]
    picture[first_row + 1 :: 2][: len(field) - 1] = cv2.addWeighted(
        field[:-1], 0.5, field[1:], 0.5, 0
    )
    edge, neighbour = (0, 1) if first_row else (-1, -2)
    picture[edge] = picture[neighbour]
    return picture


@cache
def _has_luma_plane(pixel_format: str) -> bool:
    luma, *others = av.VideoFormat(pixel_format).components
    is_yuv = pixel_format.startswith(("yuv", "nv", "gray"))
    return is_yuv and luma.bits == 8 and all(other.plane != 0 for other in others)
