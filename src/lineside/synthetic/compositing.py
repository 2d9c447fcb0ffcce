"""Setting sprites into a picture. Canvases are grey or BGR; float32 ones can overexpose."""

import math

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic.chance import Rng, log_uniform, sometimes


def corners_of(box: Box) -> Floats:
    """Clockwise from the top left."""
    left, top, right, bottom = box
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def bounds_of(corners: Floats) -> Box:
    return Box(*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())


def askew(rng: Rng, box: Box, amount: float = 1.0) -> Floats:
    """The corners of a plate that leans and is not quite square to the camera."""
    angle = rng.normal(0, 0.05 * amount) * (2.5 if sometimes(rng, 0.1) else 1)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    shear = np.eye(2) + rng.normal(0, 0.04 * amount, (2, 2)) * (1 - np.eye(2))
    offsets = (corners_of(box) - box.centre) * rng.normal(1, 0.025 * amount, (4, 2))
    return np.asarray(offsets @ shear @ turn + box.centre, np.float32)


def paste(canvas: Picture, sprite: Picture, corners: Floats, light: float | Floats = 1.0) -> None:
    """Draw a BGRA sprite between `corners`. `light` is a gain, or a coarse map of gains."""
    bounds = bounds_of(corners)
    left, top = max(0, math.floor(bounds.left) - 1), max(0, math.floor(bounds.top) - 1)
    right, bottom = max(0, math.ceil(bounds.right) + 1), max(0, math.ceil(bounds.bottom) + 1)
    region = canvas[top:bottom, left:right]
    if not region.size:
        return
    # Reduce first: a perspective warp alone would alias the lettering.
    size = (
        min(sprite.shape[1], math.ceil(1.4 * bounds.width) + 1),
        min(sprite.shape[0], math.ceil(1.4 * bounds.height) + 1),
    )
    reduced = cv2.resize(sprite, size, interpolation=cv2.INTER_AREA)
    source = corners_of(Box(0, 0, *size)) - 0.5
    target = (corners - (left + 0.5, top + 0.5)).astype(np.float32)
    warp = cv2.getPerspectiveTransform(source, target)
    shape = region.shape[1::-1]
    colour = cv2.cvtColor(reduced, cv2.COLOR_BGRA2GRAY if canvas.ndim == 2 else cv2.COLOR_BGRA2BGR)
    colour = cv2.warpPerspective(colour, warp, shape, borderMode=cv2.BORDER_REPLICATE)
    alpha = cv2.warpPerspective(reduced[..., 3], warp, shape) * np.float32(1 / 255)
    gain = cv2.resize(np.atleast_2d(np.asarray(light, np.float32)), shape)
    if canvas.ndim == 3:
        alpha, gain = alpha[..., None], gain[..., None]
    blended = region + alpha * (colour * gain - region)
    region[:] = np.minimum(blended + 0.5, 255) if canvas.dtype == np.uint8 else blended


def daylight(rng: Rng) -> Floats:
    """A coarse map of gains: deep shade, dapple, plain light or a glare that burns out."""
    level = log_uniform(rng, 0.14, 0.6) if sometimes(rng, 0.3) else rng.uniform(0.55, 1.15)
    if sometimes(rng, 0.15):
        level = rng.uniform(1.1, 1.9)
    dapple = 0.25 if sometimes(rng, 0.2) else 0.05
    return np.asarray(level * np.exp(rng.normal(0, dapple, rng.integers(2, 5, 2))), np.float32)


def draw_upright(rng: Rng, canvas: Picture, box: Box, brightness: float) -> None:
    """A pole or mast: a few vertical bands of light and shade."""
    bands = rng.uniform(0.3, 1, (1, rng.integers(1, 5), 1)) * (255, 255, 255, 0) + (0, 0, 0, 255)
    sprite = np.tile(np.repeat(bands.astype(np.uint8), 4, axis=1), (32, 1, 1))
    paste(canvas, sprite, corners_of(box), brightness)


def draw_mount(rng: Rng, canvas: Picture, board: Box, light: float) -> None:
    """What holds a board up: a pole, two legs, a mast behind it or beside it, or nothing."""
    (x, y), width = board.centre, board.width
    kind, brightness = rng.random(), light * log_uniform(rng, 0.12, 0.9)
    if kind < 0.45:
        half, foot = width * rng.uniform(0.025, 0.08), y + width * rng.uniform(0.7, 3.5)
        for leg in (x,) if kind < 0.38 else (x - 0.35 * width, x + 0.35 * width):
            draw_upright(rng, canvas, Box(leg - half, y, leg + half, foot), brightness)
    elif kind < 0.85:
        half = width * rng.uniform(0.15, 0.5)
        x += width * rng.uniform(-0.7, 0.7) * sometimes(rng, 0.35)
        top, foot = y - width * rng.uniform(2, 9), y + width * rng.uniform(2, 6)
        draw_upright(rng, canvas, Box(x - half, top, x + half, foot), brightness)
