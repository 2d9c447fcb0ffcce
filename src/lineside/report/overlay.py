"""Boxes, labels and the chainage, drawn on BGR pictures."""

import math
from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.messages.ride import JudgedSighting, RideRows

Colour = tuple[int, int, int]
GREEN: Colour = (90, 210, 70)
AMBER: Colour = (40, 170, 250)
WHITE: Colour = (255, 255, 255)


def draw_box(picture: Picture, box: Box, label: str, colour: Colour = GREEN) -> None:
    """Outline a box, a little outside it so that the object stays legible, with a label above."""
    unit = _unit(picture)
    left, top, right, bottom = np.rint(np.add(box, np.array([-1, -1, 1, 1]) * unit / 5)).astype(int)
    cv2.rectangle(picture, (left, top), (right, bottom), colour, max(1, unit // 10))
    tag = _tag(label, unit, colour)
    _blend(picture, tag, left, top - tag.shape[0] - 2)


def draw_board(picture: Picture, box: Box, judged: JudgedSighting) -> None:
    """Green for a post that was accepted; amber, with the reason, for any other board."""
    text = judged.sighting.chainage
    if judged.accepted:
        draw_box(picture, box, text)
    else:
        draw_box(picture, box, f"{text}: {judged.reason}" if text else judged.reason, AMBER)


def draw_position(picture: Picture, rows: RideRows, row: int) -> None:
    """The chainage, its interval and the speed, in the top right corner."""
    details = []
    if rows.chainage[row]:
        details.append(f"± {math.ceil((rows.high_m[row] - rows.low_m[row]) / 2)} m")
    if math.isfinite(rows.speed_mps[row]):
        details.append(f"{abs(rows.speed_mps[row]) * 3.6:.0f} km/h")
    unit = top = _unit(picture)
    headline = (
        (rows.chainage[row], 2 * unit, WHITE)
        if rows.chainage[row]
        else ("no chainage", unit, AMBER)
    )
    for text, size, colour in (headline, ("   ".join(details), unit, WHITE)):
        if text:
            tag = _tag(text, size, colour)
            _blend(picture, tag, picture.shape[1] - unit - tag.shape[1], top)
            top += tag.shape[0]


def _unit(picture: Picture) -> int:
    return max(12, int(picture.shape[0]) // 36)


@lru_cache(maxsize=256)
def _tag(text: str, size: int, colour: Colour) -> Picture:
    font, pad = _font(size), size // 4
    tag = Image.new("RGB", (math.ceil(font.getlength(text)) + 2 * pad, size + 2 * pad))
    ImageDraw.Draw(tag).text((pad, tag.height / 2), text, colour, font, "lm")
    return np.asarray(tag)


@lru_cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _blend(picture: Picture, tag: Picture, left: int, top: int) -> None:
    """Lay a tag over a darkened patch, moved if need be to stay inside the picture."""
    tag = tag[: picture.shape[0], : picture.shape[1]]
    height, width = tag.shape[:2]
    left = min(max(left, 0), picture.shape[1] - width)
    top = min(max(top, 0), picture.shape[0] - height)
    region = picture[top : top + height, left : left + width]
    region[:] = cv2.addWeighted(region, 0.3, tag, 1, 0)
