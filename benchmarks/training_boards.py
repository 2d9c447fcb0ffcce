"""Cab views of boards in a style that no shipped model has seen as a post, as a data set.

Defaults were chosen on the style `shield`; figures come from `lozenge`.
"""

from itertools import cycle
from pathlib import Path

import cv2
import numpy as np
import typer

from lineside.synthetic import plates
from lineside.synthetic.cab_view import CabCamera, CabView, Pose, Prop
from lineside.synthetic.camera import photograph
from lineside.synthetic.chance import log_uniform, pick
from lineside.synthetic.decoys import lettered_sign, signal_plate, speed_board, symbol_plate
from lineside.synthetic.lettering import Pen, scaled
from lineside.training.datasets.model import Label
from lineside.training.datasets.writing import new_dataset

# The outline in a unit square, the width and height in metres, and the plate's and ink's colour.
STYLES = {
    "shield": (
        [(0, 0), (1, 0), (1, 0.6), (0.5, 1), (0, 0.6)],
        (0.6, 0.8),
        ((120, 40, 110), (230, 230, 230)),
    ),
    "lozenge": (
        [(0.22, 0), (0.78, 0), (1, 0.5), (0.78, 1), (0.22, 1), (0, 0.5)],
        (0.9, 0.6),
        ((30, 120, 235), (60, 30, 20)),
    ),
}
PICTURES_A_LANDSCAPE = 5
BAY_M = 200  # between one picture's props and the next's: farther than the camera sees
STEEL = np.full((8, 4, 4), (95, 95, 95, 255), np.uint8)


def draw_board(rng, style, text):
    corners, size_m, paint = STYLES[style]
    width, height = (round(160 * side) for side in size_m)
    face, outline = np.zeros((2, height, width), np.uint8)
    points = np.int32(np.multiply(corners, (width - 1, height - 1)))
    cv2.fillPoly(outline, [points], 255, cv2.LINE_AA)
    cv2.polylines(face, [points], True, 255, 7)
    ink = Pen(weight=1).write(text)
    ink = scaled(ink, min(1, 0.7 * width / ink.shape[1]), 1)
    top, left = round(0.45 * height - len(ink) / 2), (width - ink.shape[1]) // 2
    face[top : top + len(ink), left : left + ink.shape[1]] = ink
    return plates.painted(plates.wear(rng, face), outline, paint)


def props(rng, style, from_m):
    """One or two boards from 6 to 28 m ahead, and masts and other signs beyond them."""
    width_m, height_m = STYLES[style][1]
    for side in rng.permutation((-1, 1))[: pick(rng, (1, 1, 2))]:
        ahead_m, text = log_uniform(rng, 6, 28), f"{rng.integers(300)}.{rng.integers(10)}"
        along_m, x_m, y_m = from_m + ahead_m, side * rng.uniform(2.2, 3.6), rng.uniform(1.2, 3)
        sprite, narrowed_m = draw_board(rng, style, text), width_m * rng.uniform(0.8, 1)
        yield Prop(STEEL, along_m + 0.05, x_m, y_m / 2, 0.07, y_m)
        yield Prop(sprite, along_m, x_m, y_m, narrowed_m, height_m, rng.uniform(0.5, 1.2), text)
        for beyond_m in rng.uniform(1, 25, 2):
            draw = pick(rng, (speed_board, signal_plate, lettered_sign, symbol_plate))
            sprite, x_m = draw(rng, Pen()).sprite, side * rng.uniform(2.5, 8)
            yield Prop(STEEL, along_m + beyond_m + 0.2, x_m, 3.5, 0.25, 7)
            size_m = np.divide(sprite.shape[1::-1], max(sprite.shape)) * rng.uniform(0.6, 1.1)
            yield Prop(sprite, along_m + beyond_m, x_m, rng.uniform(1, 4), *size_m)


def pictures(rng, style, count):
    lights = cycle((1.2, 0.9, 0.6, 0.3))
    for _ in range(count // PICTURES_A_LANDSCAPE):
        camera = CabCamera(960, 480, pitch_rad=rng.uniform(0, 0.1), yaw_rad=rng.normal(0, 0.03))
        starts_m = BAY_M * np.arange(PICTURES_A_LANDSCAPE) * 1.17
        view = CabView(rng, camera, [each for at_m in starts_m for each in props(rng, style, at_m)])
        for start_m in starts_m:
            picture, boards = view.render(Pose(start_m, rng.uniform(0, 50), rng.normal(0, 1 / 900)))
            labels = [Label("post", box, prop.text) for prop, box in boards]
            yield photograph(rng, picture * np.float32(next(lights))), labels


def render(folder: Path, style: str = "lozenge", train: int = 60, test: int = 200, seed: int = 0):
    """No landscape is in both parts."""
    with new_dataset(folder, "coco") as writer:
        for index, (part, count) in enumerate((("train", train), ("test", test))):
            rng = np.random.default_rng([2 * seed + index, list(STYLES).index(style)])
            for number, (picture, labels) in enumerate(pictures(rng, style, count)):
                writer.add(f"{part}-{number:03d}", picture, labels, part)


if __name__ == "__main__":
    typer.run(render)
