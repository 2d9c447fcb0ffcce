"""The ground and the tree lines of an invented railway, unrolled into one texture."""

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.synthetic.chance import Rng, pick

TEXEL_M = 0.05
HALF_WIDTH_M = 13.0  # from the track to each tree line
TREE_HEIGHT_M = 16.0
BLURS_M = (0.05, 0.15, 0.45, 1.4)  # one copy of the texture for each, side by side
SKY = (235, 205, 170)
_LENGTH_M = 204.0  # a whole number of sleeper bays, after which the landscape repeats
_SLEEPER_BAY_M = 0.6
_VERGES = ((60, 120, 85), (80, 130, 150), (70, 100, 105), (225, 222, 218))  # the last is snow


def unrolled_landscape(rng: Rng) -> Picture:
    """Rows run along the track. Columns run down the left trees, over the ground, and up again."""
    rows, reach = round(_LENGTH_M / TEXEL_M), round((HALF_WIDTH_M + TREE_HEIGHT_M) / TEXEL_M)
    across_m = np.arange(-reach, reach, dtype=np.float32) * TEXEL_M
    along_m = np.arange(rows, dtype=np.float32)[:, None] * TEXEL_M
    shape = (rows, 2 * reach)
    fine, patches, broad = (_noise(rng, shape, grain) for grain in (2, 12, 90))
    beside_m = np.minimum(np.abs(across_m), np.abs(across_m - pick(rng, (0, -4.5, 4.5))))
    height_m = np.abs(across_m) - HALF_WIDTH_M
    ballast = rng.uniform(85, 135) * np.array((0.92, 0.98, 1.05))

    colours = np.empty((*shape, 3), np.uint8)
    colours[:] = pick(rng, _VERGES)
    colours[:, height_m > 0] = rng.uniform((30, 70, 45), (60, 110, 110))
    colours[beside_m + 0.15 * patches < 2.3] = ballast
    colours[(beside_m < 1.25) & (along_m % _SLEEPER_BAY_M < 0.24)] = ballast * pick(
        rng, (0.55, 1.4)
    )
    relief = np.where(height_m > 0, 0.3, 0.09).astype(np.float32)
    shade = np.exp(0.17 * fine + relief * patches + 0.14 * broad)
    texture = cv2.multiply(colours, cv2.merge([shade] * 3), dtype=cv2.CV_8U)
    texture[:, np.abs(beside_m - 0.75) < 0.04] = (205, 195, 190)
    crowns_m = np.minimum(8 + 3.5 * broad + 1.2 * patches, TREE_HEIGHT_M - 1)
    texture[height_m > np.maximum(crowns_m, 1)] = SKY
    lengths = [round(blur_m / TEXEL_M) for blur_m in BLURS_M]
    return np.hstack([cv2.blur(texture, (1 + length // 6, length)) for length in lengths])


def _noise(rng: Rng, shape: tuple[int, int], grain: int) -> Floats:
    coarse = rng.standard_normal((shape[0] // grain, shape[1] // grain), np.float32)
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC))
