"""Kilometre and mile posts, drawn in the layouts that railways use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from lineside.messages.arrays import Picture
from lineside.messages.reading import Inscription
from lineside.synthetic import plates
from lineside.synthetic.chance import Rng, number, pick, sometimes
from lineside.synthetic.lettering import DIGIT_HEIGHT, FRACTIONS, Pen, scaled, stack

Layout: TypeAlias = Literal["decimal", "whole", "km-hm", "km-mast", "stacked", "k-plus", "miles"]
Fonts: TypeAlias = Sequence[Path | None]

# How often each layout is drawn for training, roughly as often as it is met.
_LAYOUTS: tuple[Layout, ...] = (
    *("decimal",) * 8,
    *("whole", "km-hm") * 3,
    *("km-mast", "k-plus", "miles", "stacked") * 2,
)


@dataclass(frozen=True)
class Board:
    """A BGRA sprite, and its inscription if it is a post."""

    sprite: Picture
    inscription: Inscription | None = None
    mounted: bool = True  # stands on a pole or hangs on a mast
    lookalike: bool = False  # not a post, but only its lettering shows that


def random_post(rng: Rng, fonts: Fonts) -> Board:
    layout = pick(rng, _LAYOUTS)
    return draw_post(rng, Pen.random(rng, fonts), layout, _random_rows(rng, layout))


def draw_post(rng: Rng, pen: Pen, layout: Layout, rows: tuple[str, ...]) -> Board:
    """Draw `rows` as a post; `rng` settles the paint, proportions, fittings and wear."""
    light_on_dark = sometimes(rng, 0.7 if layout == "km-mast" else 0.12)
    paint = pick(rng, plates.LIGHT_ON_DARK if light_on_dark else plates.DARK_ON_LIGHT)
    if layout == "stacked":
        ink = stack([pen.write(digit) for digit in rows[0]], _pixels(rng, 0.12, 0.45))
        size = ink.shape[1] + _pixels(rng, 0.25, 0.9), ink.shape[0] + _pixels(rng, 0.3, 1.3)
        if not light_on_dark and sometimes(rng, 0.6):
            paint = plates.CONCRETE
    elif len(rows) == 2:
        ink = _two_rows(rng, pen, layout, rows)
        width = max(ink.shape[1] + _pixels(rng, 0.2, 0.9), _pixels(rng, 1.3, 2.6))
        size = width, ink.shape[0] + _pixels(rng, 0.2, 0.9)
    else:
        ink = _one_row(rng, pen, rows[0])
        height = ink.shape[0] + _pixels(rng, 0.2, 1.15)
        width = max(ink.shape[1] + _pixels(rng, 0.2, 1.2), round(height * rng.uniform(1.15, 2)))
        size = width, height
    face, outline = plates.rectangle(rng, ink, *size)
    sprite = plates.painted(plates.wear(rng, face), outline, paint)
    stacked = layout == "stacked"
    return Board(sprite, Inscription(rows, stacked, light_on_dark), mounted=not stacked)


def _random_rows(rng: Rng, layout: Layout) -> tuple[str, ...]:
    whole = number(rng, pick(rng, (*(1,) * 4, *(2,) * 9, *(3,) * 6, 4)))
    match layout:
        case "decimal":
            decimals = "".join(number(rng, 1) for _ in range(pick(rng, (*(1,) * 18, 2, 3))))
            return (f"{whole}.{decimals}",)
        case "whole":
            return (whole,)
        case "km-hm":
            return whole, number(rng, 1)
        case "km-mast":
            mast = str(rng.integers(1, 41))
            return (whole, mast) if sometimes(rng, 0.8) else (f"{whole}/{mast}",)
        case "stacked":
            return (number(rng, pick(rng, (2, 3, 3, 4))),)
        case "k-plus":
            metres = rng.integers(10) * 100 if sometimes(rng, 0.5) else rng.integers(1000)
            rows = (f"K{whole}" if sometimes(rng, 0.8) else whole, f"+{metres:03d}")
            return rows if sometimes(rng, 0.2) else ("".join(rows),)
        case "miles":
            rows = (whole[:3], pick(rng, tuple(FRACTIONS)))
            return rows if sometimes(rng, 0.5) else ("".join(rows),)


def _one_row(rng: Rng, pen: Pen, text: str) -> Picture:
    if "." not in text:
        return pen.write(text)
    whole, decimals = text.split(".")
    mark = pick(rng, (".", ".", ".", ".", ",", ",", " .", ". "))
    size = pick(rng, (1.0, 1.0, rng.uniform(0.58, 0.9), rng.uniform(1.1, 1.45)))
    sizes = [1.0] * len(whole) + [rng.uniform(0.8, 1.3)] * len(mark) + [size] * len(decimals)
    return pen.write(whole + mark + decimals, sizes)


def _two_rows(rng: Rng, pen: Pen, layout: Layout, rows: tuple[str, ...]) -> Picture:
    size = pick(rng, (1.0, rng.uniform(0.65, 1.25)))
    upper, lower = pen.write(rows[0]), scaled(pen.write(rows[1]), size, size)
    if layout == "km-hm" and sometimes(rng, 0.2):
        # German boards give the exact metre in small figures beside the hectometre.
        metres = scaled(pen.write(number(rng, 2)), 0.25, 0.25)
        side = np.zeros((lower.shape[0], metres.shape[1] + 5), np.uint8)
        side[-metres.shape[0] :, 5:] = metres
        lower = np.hstack([np.zeros_like(side), lower, side])
    if sometimes(rng, 0.5 if layout == "km-mast" else 0.2):
        rule = np.full((pick(rng, (2, 3)), max(upper.shape[1], lower.shape[1])), 255, np.uint8)
        return stack([upper, rule, lower], _pixels(rng, 0.08, 0.25))
    return stack([upper, lower], _pixels(rng, 0.12, 0.5), pick(rng, (0.5, 0.5, 0.5, 1.0)))


def _pixels(rng: Rng, low: float, high: float) -> int:
    """A length between these many digit heights."""
    return round(DIGIT_HEIGHT * rng.uniform(low, high))
