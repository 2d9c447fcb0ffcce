"""Text as ink masks (0 is bare, 255 is ink), set glyph by glyph as a sign-writer would."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng, pick, sometimes

DIGIT_HEIGHT = 36
FRACTIONS = {"¼": ("1", "4"), "½": ("1", "2"), "¾": ("3", "4")}
_ASCENT, _DESCENT = 46, 12
_OVERSAMPLING = 2


@dataclass(frozen=True)
class Pen:
    """One hand of lettering. Without a font file it uses the face that comes with Pillow."""

    font: Path | None = None
    weight: int = 0  # pixels added round each stroke, before reduction
    stretch: float = 1.0
    tracking: float = 0.15  # the gap between glyphs, in digit heights
    tabular: bool = False  # a 1 takes as much room as a 0

    @classmethod
    def random(cls, rng: Rng, fonts: Sequence[Path | None]) -> "Pen":
        return cls(
            font=pick(rng, fonts),
            weight=pick(rng, (0, 0, 0, 0, 1, 2)),
            stretch=rng.uniform(0.72, 1.15),
            tracking=rng.uniform(0.04, 0.26),
            tabular=sometimes(rng, 0.35),
        )

    def write(
        self, text: str, sizes: Sequence[float] | None = None, raised: bool = False
    ) -> Picture:
        """Set one line. `sizes` scales each glyph, about the baseline or, if `raised`, the top."""
        sizes = sizes or [1.0] * len(text)
        baseline = round(_ASCENT * max(sizes)) + DIGIT_HEIGHT // 2
        glyphs = [self._sized(glyph, size) for glyph, size in zip(text, sizes, strict=True)]
        gap = max(1, round(self.tracking * DIGIT_HEIGHT))
        line = np.zeros((2 * baseline, sum(g.shape[1] + gap for g in glyphs)), np.uint8)
        left = 0
        for glyph, size in zip(glyphs, sizes, strict=True):
            lift = round(DIGIT_HEIGHT * (1 - size)) if raised else 0
            top = baseline - round(_ASCENT * size) - lift
            line[top : top + glyph.shape[0], left : left + glyph.shape[1]] = glyph
            left += glyph.shape[1] + gap
        return trimmed(line)

    def _sized(self, character: str, size: float) -> Picture:
        glyph = _glyph(self.font, character, self.weight, self.tabular)
        return scaled(glyph, size * self.stretch, size)


def scaled(mask: Picture, across: float, down: float) -> Picture:
    height, width = mask.shape[:2]
    return cv2.resize(mask, (max(1, round(width * across)), max(1, round(height * down))))


def trimmed(mask: Picture) -> Picture:
    left, top, width, height = cv2.boundingRect(mask)
    return mask[top : top + height, left : left + width] if width else mask


def stack(lines: Sequence[Picture], gap: int, align: float = 0.5) -> Picture:
    """Lines one above the other; `align` runs from 0 (left) to 1 (right)."""
    width = max(line.shape[1] for line in lines)
    block = np.zeros((sum(line.shape[0] + gap for line in lines) - gap, width), np.uint8)
    top = 0
    for line in lines:
        left = round((width - line.shape[1]) * align)
        block[top : top + line.shape[0], left : left + line.shape[1]] = line
        top += line.shape[0] + gap
    return block


@cache
def _face(font: Path | None) -> ImageFont.FreeTypeFont:
    """The font at the size that makes its digits DIGIT_HEIGHT tall after reduction."""
    face = ImageFont.truetype(font, 100) if font else ImageFont.load_default(100)
    assert isinstance(face, ImageFont.FreeTypeFont)
    _, top, _, bottom = face.getbbox("8")
    return face.font_variant(size=100 * _OVERSAMPLING * DIGIT_HEIGHT / (bottom - top))


@cache
def _glyph(font: Path | None, character: str, weight: int, tabular: bool) -> Picture:
    height = _ASCENT + _DESCENT
    if character == " ":
        return np.zeros((height, DIGIT_HEIGHT // 6), np.uint8)
    image = Image.new("L", (3 * height * _OVERSAMPLING, height * _OVERSAMPLING))
    pen, face = ImageDraw.Draw(image), _face(font)
    left, baseline = height, _ASCENT * _OVERSAMPLING
    if character in FRACTIONS:  # built from digits, as many sign fonts have no fractions
        unit = DIGIT_HEIGHT * _OVERSAMPLING
        small = face.font_variant(size=face.size * 0.58)
        above, below = FRACTIONS[character]
        for digit, x, y, anchor in ((above, 0.4, 0.48, "rs"), (below, 0.68, 0, "ls")):
            place = (left + x * unit, baseline - y * unit)
            pen.text(place, digit, 255, small, anchor, stroke_width=weight)
        pen.line((left + 0.25 * unit, baseline, left + 0.8 * unit, baseline - unit), 255, 6)
    else:
        pen.text((left, baseline), character, 255, face, "ls", stroke_width=weight)
    mask = np.asarray(image.reduce(_OVERSAMPLING))
    start, _, width, _ = cv2.boundingRect(mask)
    if tabular and character == "1":
        pad = max(0, _glyph(font, "0", weight, False).shape[1] - width) // 2
        start, width = start - pad, width + 2 * pad
    return mask[:, start : start + max(width, 1)]
