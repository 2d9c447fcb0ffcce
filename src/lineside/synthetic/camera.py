"""What weather, a lens, a sensor and a codec do to a picture, grey or BGR."""

import math

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes


def photograph(rng: Rng, scene: Picture, harshness: float = 1.0) -> Picture:
    """An 8-bit picture of a float32 scene. Blur comes before clipping, so glare eats into ink."""
    picture = weather(rng, scene)
    picture = cv2.GaussianBlur(picture, (0, 0), harshness * log_uniform(rng, 0.3, 1.05))
    if sometimes(rng, 0.25):
        angle = rng.normal(0, 0.7)
        picture = motion_blur(picture, harshness * (1 + rng.exponential(1.3)), angle)
    picture = np.minimum(picture, 255)
    if sometimes(rng, 0.45):  # action cameras sharpen hard, and leave haloes
        soft = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.8, 1.8))
        picture = picture + np.float32(rng.uniform(0.3, 1.3)) * (picture - soft)
    picture = add_noise(rng, picture, harshness * log_uniform(rng, 0.3, 4.5))
    return compress(rng, picture) if sometimes(rng, 0.85) else picture


def weather(rng: Rng, scene: Picture) -> Picture:
    """Now and then haze, rain or falling snow."""
    if sometimes(rng, 0.15):
        haze = rng.uniform(0.1, 0.6)
        scene = scene * np.float32(1 - haze) + np.float32(haze * rng.uniform(70, 240))
    if sometimes(rng, 0.07):
        height, width = scene.shape[:2]
        veil = np.zeros_like(scene)
        fall = rng.normal((0, 5), 2) if sometimes(rng, 0.6) else np.zeros(2)
        for start in rng.random((rng.poisson(height * width / 250), 2)) * (width, height):
            ends = start.astype(int).tolist(), (start + fall).astype(int).tolist()
            cv2.line(veil, *ends, (rng.uniform(15, 70),) * 3)
        scene = scene + veil
    return scene


def motion_blur(picture: Picture, length_px: float, angle_rad: float) -> Picture:
    reach = math.ceil(length_px / 2)
    kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    along = np.linspace(-length_px / 2, length_px / 2, 4 * reach + 1)
    rows, columns = np.rint(reach + np.outer((math.sin(angle_rad), math.cos(angle_rad)), along))
    np.add.at(kernel, (rows.astype(int), columns.astype(int)), 1 / len(along))
    return cv2.filter2D(picture, -1, kernel)


def add_noise(rng: Rng, picture: Picture, sigma: float) -> Picture:
    noisy = picture + rng.standard_normal(picture.shape, np.float32) * np.float32(sigma)
    return np.asarray(cv2.convertScaleAbs(np.maximum(noisy, 0)))


def compress(rng: Rng, picture: Picture) -> Picture:
    """JPEG rings and blocks; WebP smears detail away, as video codecs do."""
    suffix, setting = pick(
        rng, ((".jpg", cv2.IMWRITE_JPEG_QUALITY),) * 2 + ((".webp", cv2.IMWRITE_WEBP_QUALITY),)
    )
    _, packed = cv2.imencode(suffix, picture, (setting, int(rng.integers(30, 95))))
    unpacked = cv2.imdecode(packed, cv2.IMREAD_GRAYSCALE if picture.ndim == 2 else cv2.IMREAD_COLOR)
    assert unpacked is not None
    return unpacked
