"""The designs of the driving signs.

Every sign is a symbol inside a black frame with one gap in each side. Nothing in the wild has
such a frame, and the gaps' places spell the sign a second time, in marks that survive at sizes
where a 3 and an 8 do not.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from lineside.messages.arrays import Picture

Stroke = tuple[tuple[float, float], ...]
Colour = tuple[int, int, int]  # blue, green, red

# Designs are laid out on a square of this many units, the white margin included.
SIDE = 24
_MARGIN = 1.25
_FRAME = 2.75
_GAP = 4.0
_GAP_CENTRES = {"<": 7.0, "|": 12.0, ">": 17.0}


@dataclass(frozen=True, slots=True)
class _Design:
    gaps: str  # each side's gap, clockwise from the top: early, in the middle or late
    strokes: tuple[Stroke, ...]
    stroke_width: float
    ink: Colour  # dark, so that a grey camera or printer loses nothing


# Centre lines on a cell 4 units wide and 11 high.
_DIGITS: dict[str, tuple[Stroke, ...]] = {
    "0": (((1, 0), (3, 0), (4, 1), (4, 10), (3, 11), (1, 11), (0, 10), (0, 1), (1, 0)),),
    "1": (((0.3, 2), (2.6, 0), (2.6, 11)),),
    "2": (((0, 1.5), (1, 0), (3, 0), (4, 1), (4, 3.8), (0, 9.5), (0, 11), (4, 11)),),
    "3": (((0, 0), (4, 0), (1.7, 4.6), (3, 4.6), (4, 5.8), (4, 10), (3, 11), (0.8, 11), (0, 10)),),
    "4": (((1.8, 0), (0, 7.8), (4, 7.8)), ((3.5, 4.6), (3.5, 11))),
    "5": (((4, 0), (0, 0), (0, 4.6), (3, 4.6), (4, 5.8), (4, 10), (3, 11), (0, 11)),),
    "6": (((3, 0), (0, 5.5), (0, 10), (1, 11), (3, 11), (4, 10), (4, 6.5), (3, 5.5), (0, 5.5)),),
    "7": (((0, 0), (4, 0), (1.2, 11)),),
    "8": (
        ((1, 5.2), (0, 4), (0, 1), (1, 0), (3, 0), (4, 1), (4, 4), (3, 5.2)),
        ((1, 5.2), (0, 6.4), (0, 10), (1, 11), (3, 11), (4, 10), (4, 6.4), (3, 5.2), (1, 5.2)),
    ),
}


def _limit(number: int, gaps: str) -> _Design:
    strokes = tuple(
        tuple((left + x, 6.5 + y) for x, y in stroke)
        for left, digit in zip((6.4, 13.6), str(number), strict=True)
        for stroke in _DIGITS[digit]
    )
    return _Design(gaps, strokes, 2.0, (0, 0, 0))


_CHEVRONS = (((7, 11.5), (12, 7), (17, 11.5)), ((7, 17.3), (12, 12.8), (17, 17.3)))
_BAR = (((7.5, 12), (16.5, 12)),)
_U_TURN = (
    ((17, 17.3), (17, 9.2), (14.6, 6.8), (11.4, 6.8), (9, 9.2), (9, 16)),
    ((6.6, 14), (9, 17.3), (11.4, 14), (6.6, 14)),
)
_CROSS = (((7.2, 7.2), (16.8, 16.8)), ((7.2, 16.8), (16.8, 7.2)))
_BEND = (tuple((12 + 4.2 * math.sin(math.pi * t), 12 + 5.4 * t) for t in np.linspace(-1, 1, 41)),)
_DIAMOND = (((12, 6.6), (17.4, 12), (12, 17.4), (6.6, 12), (12, 6.6)),)

# The gaps were chosen so that the two most alike signs, turned or mirrored in any way, differ most.
_DESIGNS = {
    "accelerate": _Design("<><>", _CHEVRONS, 2.6, (0, 100, 0)),
    "decelerate": _Design("<>|<", _BAR, 4.2, (170, 50, 0)),
    "reverse": _Design("<<>>", _U_TURN, 2.6, (130, 0, 110)),
    "stop": _Design("||||", _CROSS, 3.2, (0, 0, 195)),
    "warning": _Design("|>|>", _BEND, 2.8, (0, 55, 130)),
    "position": _Design(">>>>", _DIAMOND, 2.6, (90, 80, 0)),
    "limit-10": _limit(10, "<|>|"),
    "limit-20": _limit(20, "<<||"),
    "limit-30": _limit(30, "|<>>"),
    "limit-40": _limit(40, ">><|"),
    "limit-50": _limit(50, "<<><"),
    "limit-60": _limit(60, "<||>"),
    "limit-70": _limit(70, "||<>"),
    "limit-80": _limit(80, "|<|<"),
}
LABELS = tuple(_DESIGNS)


def draw_sign(label: str, side_px: int = 960) -> Picture:
    """The sign as a square colour picture, white margin included."""
    design = _DESIGNS[label]
    unit_px = max(10, side_px // SIDE)  # fine enough to reduce smoothly
    picture = _draw_frame(design.gaps, unit_px)
    lines = [
        np.rint(np.array(stroke) * unit_px - 0.5).astype(np.int32) for stroke in design.strokes
    ]
    width_px = round(design.stroke_width * unit_px)
    cv2.polylines(picture, lines, False, design.ink, width_px, cv2.LINE_AA)
    return cv2.resize(picture, (side_px, side_px), interpolation=cv2.INTER_AREA)


def grey_sign(label: str, side_px: int = 240) -> Picture:
    """The sign as a grey camera sees it."""
    return cv2.cvtColor(draw_sign(label, side_px), cv2.COLOR_BGR2GRAY)


def sign_sprite(label: str) -> Picture:
    """The sign as a BGRA sprite, to paste into training scenes."""
    return cv2.cvtColor(draw_sign(label, 192), cv2.COLOR_BGR2BGRA)


def _draw_frame(gaps: str, unit_px: int) -> Picture:
    def span(start: float, end: float) -> slice:
        return slice(round(start * unit_px), round(end * unit_px))

    picture = np.full((SIDE * unit_px, SIDE * unit_px, 3), 255, np.uint8)
    band = span(_MARGIN, _MARGIN + _FRAME)
    for turns, gap in enumerate(gaps):
        side = np.rot90(picture, turns)  # a view, with that side on top
        side[band, span(_MARGIN, _GAP_CENTRES[gap] - _GAP / 2)] = 0
        side[band, span(_GAP_CENTRES[gap] + _GAP / 2, SIDE - _MARGIN)] = 0
    return picture
