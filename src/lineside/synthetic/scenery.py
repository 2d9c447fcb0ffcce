"""Backgrounds cut from a few real photographs, stretched with changes of light and clutter."""

import math
from collections.abc import Iterable

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes


class Scenery:
    """Grey patches of any size from BGR photographs."""

    def __init__(self, photographs: Iterable[Picture]) -> None:
        # Each colour channel alone stands for another season: foliage, sky and rust trade places.
        self.pictures = [
            pyramid
            for photograph in photographs
            for channel in cv2.split(photograph)
            for pyramid in (channel, _halved(channel), _halved(channel), _halved(_halved(channel)))
        ]

    def patch(self, rng: Rng, width: int, height: int) -> Picture:
        """A float32 patch, by day, at night or in snow."""
        patch = self._cut(rng, width, height)
        for _ in range(2):
            if patch.std() < 6:  # empty sky teaches little
                patch = self._cut(rng, width, height)
        mood = rng.random()
        if mood < 0.45:  # low sun: far more contrast than the photographs have
            gain = rng.uniform(25, 70) / max(float(patch.std()), 8)
            patch = (patch - patch.mean()) * gain + rng.uniform(50, 175)
        elif mood < 0.55:  # snow
            patch = 255 - patch * rng.uniform(0.6, 1.6)
        elif mood < 0.65:  # night
            patch = patch * rng.uniform(0.08, 0.4)
        else:
            patch = 255 * (patch / 255) ** log_uniform(rng, 0.55, 1.5)
        patch = np.clip(patch, 0, 300).astype(np.float32)
        if sometimes(rng, 0.4):
            add_clutter(rng, patch)
        return patch

    def _cut(self, rng: Rng, width: int, height: int) -> Picture:
        source = pick(rng, self.pictures)
        angle = rng.uniform(0, math.tau) if sometimes(rng, 0.25) else rng.normal(0, 0.04)
        step = rng.uniform(0.7, 1.3)
        cos, sin = step * math.cos(angle), step * math.sin(angle)
        turn = np.array([[cos, -sin], [sin, cos]]) * (pick(rng, (1, -1)), 1)
        origin = rng.uniform(0.05, 0.95, 2) * source.shape[::-1] - turn @ (width / 2, height / 2)
        patch = cv2.warpAffine(
            source,
            np.column_stack([turn, origin]),
            (width, height),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REFLECT,
        )
        return patch.astype(np.float32)


def add_clutter(rng: Rng, patch: Picture) -> None:
    """Sunlit speckle, twigs against the sky, fencing or scrawl, over part of a grey patch."""
    height, width = patch.shape
    layer = np.zeros((height, width), np.uint8)
    kind = rng.random()
    if kind < 0.35:
        grain = rng.uniform(1.5, 7, 2)
        coarse = rng.random((2 + int(height / grain[0]), 2 + int(width / grain[1])), np.float32)
        speckle = cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
        layer = cv2.convertScaleAbs(np.maximum(speckle - rng.uniform(0.4, 0.85), 0), alpha=900)
    elif kind < 0.85:
        twigs = kind < 0.7
        for _ in range(1 + rng.poisson(height * width / rng.uniform(300, 2000))):
            steps = rng.normal((0, -12), (6, 8), (6, 2)) if twigs else rng.normal(0, 5, (9, 2))
            path = (rng.random(2) * (width, height) + steps.cumsum(axis=0)).astype(np.int32)
            cv2.polylines(layer, [path], False, 255, pick(rng, (1, 1, 1, 2, 4)), cv2.LINE_AA)
    else:
        layer[:, :: rng.integers(3, 14)] = layer[:: rng.integers(8, 40)] = 255
    extent = cv2.resize(rng.uniform(-0.8, 1.6, (3, 3)).astype(np.float32), (width, height))
    cover = layer * np.clip(extent, 0, 1) / 255
    patch += cover * (pick(rng, (rng.uniform(0, 70), rng.uniform(170, 290))) - patch)


def _halved(picture: Picture) -> Picture:
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
