"""Pictures of nothing in particular, for when there is no photograph of the scenery."""

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes


def fallen_leaves(rng: Rng, width: int = 640, height: int = 480) -> Picture:
    """Overlapping shapes, the small far commoner than the large, as in natural scenes. BGR."""
    picture = cv2.resize(rng.integers(256, size=(3, 4, 3), dtype=np.uint8), (width, height))
    smallest = log_uniform(rng, 2, 12)
    count = round(width * height / smallest**2 / rng.uniform(12, 50))
    radii = np.minimum(smallest / np.sqrt(rng.random(count)), width / 4)
    upright = rng.random()  # indoors, most edges are level or plumb
    for radius in np.sort(radii * rng.uniform(0.7, 1.4, count))[::-1]:
        centre = (rng.random(2) * (width, height)).tolist()
        sides = (2 * radius * np.exp(rng.normal(0, 0.6, 2))).tolist()
        shape = centre, sides, rng.normal(0, 3) if sometimes(rng, upright) else rng.uniform(0, 180)
        colour = (rng.uniform(0, 255) + rng.normal(0, 25, 3)).tolist()
        if sometimes(rng, 0.35):
            cv2.ellipse(picture, shape, colour, pick(rng, (-1, -1, 1, 3)))
        elif sometimes(rng, 0.25):
            outline = cv2.boxPoints(shape).astype(np.int32)
            cv2.polylines(picture, [outline], True, colour, pick(rng, (1, 2, 4)))
        else:
            cv2.fillConvexPoly(picture, cv2.boxPoints(shape).astype(np.int32), colour)
    return picture


def block_code(rng: Rng) -> Picture:
    """A BGRA sprite like a fiducial marker, a QR code or a crossword."""
    cells = rng.integers(2, size=(pick(rng, (3, 4, 5, 6, 12)),) * 2, dtype=np.uint8) * 255
    bordered = np.pad(np.pad(cells, 1), 1, constant_values=255)
    return cv2.cvtColor(np.kron(bordered, np.ones((12, 12), np.uint8)), cv2.COLOR_GRAY2BGRA)
