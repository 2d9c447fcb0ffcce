"""Things beside a railway, or burnt into its videos, that look like posts and are not."""

import string

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic import plates
from lineside.synthetic.boards import Board, Fonts
from lineside.synthetic.chance import Rng, number, pick, sometimes
from lineside.synthetic.lettering import Pen, stack

_SHAPES: tuple[plates.Shape, ...] = ("circle", "circle", "triangle", "yield", "diamond", "arrow")
# Left out: letters that no reader could tell from digits, and the K of K123+400.
_LETTERS = [letter for letter in string.ascii_uppercase if letter not in "IOK"]


def random_decoy(rng: Rng, fonts: Fonts) -> Board:
    draw = pick(rng, (caption, speed_board, signal_plate, lettered_sign, window, symbol_plate))
    return draw(rng, Pen.random(rng, fonts))


def caption(rng: Rng, pen: Pen) -> Board:
    """Burnt-in text: a clock, a trip counter, a speed or a name."""
    decimal = f"{number(rng, pick(rng, (1, 2, 2, 3)))}.{number(rng, 1)}"
    clock = ":".join(f"{rng.integers(60):02d}" for _ in range(pick(rng, (2, 3))))
    with_unit = (f"{decimal} km", f"{number(rng, 2)} km/h", clock, _words(rng))
    boxed = sometimes(rng, 0.25)
    text = pick(rng, with_unit if boxed else (*with_unit, decimal, decimal, number(rng, 3)))
    ink = np.pad(pen.write(text), 6)
    paint = pick(rng, (*plates.LIGHT_ON_DARK[2:3] * 3, plates.DARK_ON_LIGHT[0]))
    if boxed:
        cover = np.maximum(ink, np.uint8(rng.uniform(90, 255)))
    else:
        cover = cv2.dilate(ink, np.ones((pick(rng, (1, 1, 3, 5)),) * 2, np.uint8))
    return Board(plates.painted(ink, cover, paint), mounted=False)


def speed_board(rng: Rng, pen: Pen) -> Board:
    """Whole or in tens of km/h, as in Germany and the Netherlands."""
    text = str(rng.integers(2, 33) * 5 if sometimes(rng, 0.6) else rng.integers(1, 17))
    if sometimes(rng, 0.75):
        ink = pen.write(text)
        if sometimes(rng, 0.3):  # a number with a small raised figure
            text = number(rng, pick(rng, (2, 3, 3)))
            ink = pen.write(text, [1.0] * (len(text) - 1) + [0.6], raised=True)
        return _finished(rng, *plates.shaped(rng, ink, pick(rng, _SHAPES)))
    ink = pen.write(text)
    side = max(ink.shape) * rng.uniform(1.2, 1.6)
    plate = plates.rectangle(rng, ink, side, side * rng.uniform(0.95, 1.45))
    return _finished(rng, *plate, lookalike=True)


def signal_plate(rng: Rng, pen: Pen) -> Board:
    letters = "".join(pick(rng, _LETTERS) for _ in range(pick(rng, (1, 1, 2, 2, 3))))
    digits = number(rng, pick(rng, (1, 2, 3, 3, 4)))
    rows = pick(
        rng,
        (
            [letters + digits],
            [f"{letters} {digits}"],
            [digits + letters[0]],
            [letters, digits],
            [digits, letters],
            [f"{digits}-{number(rng, 2)}"],
            [f"{rng.integers(24)}:{rng.integers(60):02d}"],
            [f"{number(rng, 1)}00 m"],
            [number(rng, 6)],
            [letters],
        ),
    )
    return _sign(rng, stack([pen.write(row) for row in rows], 10))


def lettered_sign(rng: Rng, pen: Pen) -> Board:
    rows = [_words(rng) for _ in range(pick(rng, (1, 1, 2, 3)))]
    return _sign(rng, stack([pen.write(row) for row in rows], 12))


def window(rng: Rng, pen: Pen) -> Board:
    """Panes in a frame, or a louvred cabinet."""
    across, down = pick(rng, (1, 2, 2, 3, 4)), pick(rng, (1, 1, 2, 3, 6))
    pane = np.full((rng.integers(10, 90) // down + 2, rng.integers(8, 30)), 255, np.uint8)
    face = np.pad(np.tile(np.pad(pane, rng.integers(1, 7)), (down, across)), rng.integers(1, 9))
    return _finished(rng, face, np.full_like(face, 255), mounted=False)


def symbol_plate(rng: Rng, pen: Pen) -> Board:
    """Stripes, arrows and dots, or nothing: the back of a sign, the door of a cabinet."""
    height, width = (int(side) for side in rng.integers(30, 80, 2))
    face = np.zeros((height, width), np.uint8)
    for _ in range(pick(rng, (0, 0, 1, 2, 3, 4))):
        points = (rng.uniform(-0.1, 1.1, (3, 2)) * (width, height)).astype(np.int32)
        if sometimes(rng, 0.3):
            cv2.circle(face, points[0].tolist(), int(rng.integers(4, 16)), 255, -1)
        else:
            cv2.polylines(face, [points], sometimes(rng, 0.3), 255, int(rng.integers(2, 12)))
    return _finished(rng, *plates.rectangle(rng, face, width, height))


def _words(rng: Rng) -> str:
    word = "".join(pick(rng, string.ascii_lowercase) for _ in range(rng.integers(3, 10)))
    word = pick(rng, (word.upper(), word.title()))
    return f"{word} {number(rng, 2)}" if sometimes(rng, 0.25) else word


def _sign(rng: Rng, ink: Picture) -> Board:
    height, width = np.add(ink.shape, rng.uniform(8, 40, 2))
    return _finished(rng, *plates.rectangle(rng, ink, width, height), lookalike=True)


def _finished(
    rng: Rng, face: Picture, outline: Picture, *, mounted: bool = True, lookalike: bool = False
) -> Board:
    paint = pick(rng, (*plates.DARK_ON_LIGHT, *plates.LIGHT_ON_DARK[:3]))
    sprite = plates.painted(plates.wear(rng, face), outline, paint)
    return Board(sprite, mounted=mounted, lookalike=lookalike)
