"""Painted plates: lettering on a shape, with a border, bolts and wear."""

from typing import Literal, TypeAlias

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng, pick, sometimes
from lineside.synthetic.lettering import DIGIT_HEIGHT

Colour: TypeAlias = tuple[int, int, int]  # blue, green, red
Paint: TypeAlias = tuple[Colour, Colour]  # plate, ink
Shape: TypeAlias = Literal["rectangle", "circle", "triangle", "yield", "diamond", "arrow"]

BLACK: Colour = (22, 22, 22)
WHITE: Colour = (238, 238, 238)
CONCRETE: Paint = ((190, 196, 200), BLACK)
DARK_ON_LIGHT: tuple[Paint, ...] = (
    (WHITE, BLACK),
    (WHITE, BLACK),
    (WHITE, (110, 50, 30)),
    (WHITE, (40, 40, 170)),
    ((190, 225, 238), BLACK),
    ((40, 205, 240), BLACK),
)
LIGHT_ON_DARK: tuple[Paint, ...] = (
    ((160, 70, 20), WHITE),
    ((160, 70, 20), (60, 220, 240)),
    (BLACK, WHITE),
    ((60, 100, 20), WHITE),
)
# Corners in a unit square, the room the shape needs round its text, and the text's height in it.
_OUTLINES: dict[Shape, tuple[list[tuple[float, float]], float, float]] = {
    "circle": (
        [(0.5 + np.cos(a) / 2, 0.5 + np.sin(a) / 2) for a in np.arange(0, 6.28, 0.2)],
        1.25,
        0.5,
    ),
    "triangle": ([(0.5, 0), (1, 1), (0, 1)], 1.8, 0.68),
    "yield": ([(0, 0), (1, 0), (0.5, 1)], 1.8, 0.32),
    "diamond": ([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)], 1.55, 0.5),
    "arrow": ([(0, 0), (1, 0), (1, 0.72), (0.5, 1), (0, 0.72)], 1.15, 0.42),
}


def rectangle(rng: Rng, ink: Picture, width: float, height: float) -> tuple[Picture, Picture]:
    """Ink and outline masks of a plate at least this large, with its fittings."""
    rows, columns = ink.shape
    width, height = max(round(width), columns + 4), max(round(height), rows + 4)
    left = round((width - columns) * np.clip(rng.normal(0.52, 0.14), 0.1, 0.9))
    top = round((height - rows) * np.clip(rng.normal(0.5, 0.1), 0.1, 0.9))
    face = np.zeros((height, width), np.uint8)
    face[top : top + rows, left : left + columns] = ink
    outline = _rounded(width, height, round(min(width, height) * rng.uniform(0, 0.18)))
    if sometimes(rng, 0.35):
        _add_border(face, outline, pick(rng, (0, 0, 2)), pick(rng, (1, 2, 3)))
    if sometimes(rng, 0.45):
        _add_bolts(rng, face)
    return face, outline


def shaped(rng: Rng, ink: Picture, shape: Shape) -> tuple[Picture, Picture]:
    """Ink and outline masks of a plate that is no rectangle."""
    corners, room, level = _OUTLINES[shape]
    rows, columns = ink.shape
    side = round(float(np.hypot(rows, columns)) * room * rng.uniform(0.95, 1.3))
    face, outline = np.zeros((2, side, side), np.uint8)
    cv2.fillPoly(outline, [np.array(np.array(corners) * (side - 1), np.int32)], 255, cv2.LINE_AA)
    left, top = (side - columns) // 2, round(side * level - rows / 2)
    face[top : top + rows, left : left + columns] = ink
    if sometimes(rng, 0.6):
        _add_border(face, outline, 0, max(1, round(side * rng.uniform(0.02, 0.1))))
    return face, outline


def painted(face: Picture, outline: Picture, paint: Paint) -> Picture:
    """A BGRA sprite from ink and outline masks."""
    ramp = np.linspace(*paint, 256).astype(np.uint8)
    return np.dstack([cv2.applyColorMap(face, ramp[:, None]), outline])


def wear(rng: Rng, face: Picture) -> Picture:
    """Fade the ink, and add grime and the odd scratch."""
    height, width = face.shape
    grime = cv2.resize(rng.random((4, 5), np.float32), (width, height)) ** 3
    worn = face * np.float32(rng.uniform(0.6, 1)) + grime * np.float32(rng.exponential(35))
    for _ in range(rng.poisson(0.6)):
        start = (int(rng.integers(width)), int(rng.integers(height)))
        end = (start[0] + int(rng.normal(0, 2)), start[1] + int(rng.exponential(6)))
        cv2.line(worn, start, end, rng.uniform(0, 130), pick(rng, (1, 1, 2)))
    return cv2.convertScaleAbs(worn)


def _rounded(width: int, height: int, radius: int) -> Picture:
    outline = np.zeros((height, width), np.uint8)
    outline[radius : height - radius] = outline[:, radius : width - radius] = 255
    for x in (radius, width - 1 - radius):
        for y in (radius, height - 1 - radius):
            cv2.circle(outline, (x, y), radius, 255, -1)
    return outline


def _add_border(face: Picture, outline: Picture, inset: int, thickness: int) -> None:
    padded = cv2.copyMakeBorder(outline, 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    depth = cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1]
    face[(depth > inset) & (depth <= inset + thickness)] = 255


def _add_bolts(rng: Rng, face: Picture) -> None:
    """Bolt heads look like decimal marks, so the reader has to meet them."""
    height, width = face.shape
    inset = round(DIGIT_HEIGHT * rng.uniform(0.08, 0.22))
    xs, ys = (inset, width - 1 - inset), (inset, height - 1 - inset)
    across, down = pick(rng, ((xs, ys), (xs, (height // 2,)), ((width // 2,), ys)))
    radius, darkness = pick(rng, (1, 2, 2, 3)), rng.uniform(90, 255)
    for x in across:
        for y in down:
            cv2.circle(face, (x, y), radius, darkness, -1, cv2.LINE_AA)
