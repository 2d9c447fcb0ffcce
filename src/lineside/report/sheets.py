"""Contact sheets: many pictures side by side."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box, Detection
from lineside.report.overlay import WHITE, draw_box

_TILE_PX = 480
_GAP_PX = 2


def labelled_tile(picture: Picture, objects: Sequence[Detection], caption: str) -> Picture:
    """A small copy of a BGR picture, with its boxes and a caption."""
    scale = _TILE_PX / max(picture.shape[:2])
    size = [max(1, round(side * scale)) for side in picture.shape[1::-1]]
    tile = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    for each in objects:
        draw_box(tile, Box(*np.multiply(each.box, scale).tolist()), describe(each))
    draw_box(tile, Box(-9, -9, size[0] + 9, size[1] + 9), caption, WHITE)
    return tile


def describe(found: Detection) -> str:
    return f"{found.label} {found.text}" if found.text else found.label


def tiled(tiles: Sequence[Picture], columns: int | None = None) -> Picture:
    """BGR tiles in rows, by default on a sheet that is about square."""
    height, width = np.max([tile.shape[:2] for tile in tiles], axis=0) + _GAP_PX
    columns = columns or math.ceil(math.sqrt(len(tiles) * height / width))
    sheet = np.full((math.ceil(len(tiles) / columns) * height, columns * width, 3), 32, np.uint8)
    for index, tile in enumerate(tiles):
        top, left = index // columns * height, index % columns * width
        sheet[top : top + tile.shape[0], left : left + tile.shape[1]] = tile
    return sheet
