"""Signs and decoys set into scenery, dim to bright: what the network and cascades learn from."""

import math
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic.camera import add_noise, photograph
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes
from lineside.synthetic.clutter import block_code, fallen_leaves
from lineside.synthetic.compositing import askew, bounds_of, daylight, paste
from lineside.synthetic.decoys import random_decoy
from lineside.synthetic.scenery import Scenery
from lineside.training.samples import Scene
from lineside.vision.boxes import overlap
from lineside.vision.cascade_detector import prepare

_SCENE_SIDE = 192
_BACKGROUND_SIZE = (400, 300)
_DECOYS = 500
_KEPT = 0.75

Size = tuple[int, int]  # width and height


class SignSamples:
    """Draws samples over the BGR `photographs` and generated clutter. Signs are BGRA sprites."""

    def __init__(self, rng: Rng, photographs: Sequence[Picture] = ()) -> None:
        clutter = [fallen_leaves(rng) for _ in range(max(16, len(photographs) // 5))]
        self._scenery = Scenery([*photographs, *clutter])
        self._decoys = [
            block_code(rng) if sometimes(rng, 0.15) else random_decoy(rng, [None]).sprite
            for _ in range(_DECOYS)
        ]

    def scene(self, rng: Rng, classes: Sequence[Sequence[Picture]]) -> Scene:
        """A few signs of the classes, some of them turned or mirrored, for the network."""
        canvas = self._backdrop(rng, _SCENE_SIDE, _SCENE_SIDE, self._decoys, 3)
        sizes = [log_uniform(rng, 14, pick(rng, (36, 130))) for _ in range(rng.poisson(5))]
        boxes, numbers = np.empty((0, 4), np.float32), []
        for size in sorted(sizes, reverse=True):
            centre = rng.uniform(size / 2, _SCENE_SIDE - size / 2, 2)
            corners = _pose(rng, centre, np.array((size, size)), askew_by=pick(rng, (1, 1, 2, 3)))
            box = np.array([bounds_of(corners)], np.float32)
            if overlap(box, boxes).any():
                continue
            if sometimes(rng, 0.3):
                corners = np.roll(corners, rng.integers(4), axis=0)[:: pick(rng, (1, -1))]
            numbers.append(int(rng.integers(len(classes))))
            _set_up(rng, canvas, pick(rng, classes[numbers[-1]]), corners)
            boxes = np.vstack((boxes, box))
        return Scene(_film(rng, canvas), boxes, np.array(numbers, int))

    def windows(self, rng: Rng, signs: Sequence[Picture], size: Size, count: int) -> Picture:
        """The signs as a cascade's windows find them: a little off in place and size.

        A cascade must pass nearly all of its positives, so those that the camera has ruined
        are left out.
        """
        pairs = [self._window(rng, pick(rng, signs), size) for _ in range(round(count / _KEPT))]
        likeness = [cv2.matchTemplate(*pair, cv2.TM_CCOEFF_NORMED).item() for pair in pairs]
        return np.array([pairs[index][0] for index in np.sort(np.argsort(likeness)[-count:])])

    def _window(self, rng: Rng, sign: Picture, size: Size) -> tuple[Picture, Picture]:
        """The window as filmed, and as it really is."""
        scale = log_uniform(rng, 1, 3)
        extent = np.rint(np.array(size) * scale).astype(int)
        width, height = (5 * extent // 2).tolist()
        canvas = self._backdrop(rng, width, height, self._decoys, 0.3)
        middle = np.array(canvas.shape[::-1]) / 2
        centre = middle + rng.uniform(-0.8, 0.8, 2) * scale
        _set_up(rng, canvas, sign, _pose(rng, centre, extent * rng.uniform(0.94, 1.08)))
        filmed = _film(rng, canvas)
        # OpenCV's users may run the cascade on pictures that nobody has equalised.
        filmed = prepare(filmed) if sometimes(rng, 0.8) else filmed

        def cut(picture: Picture) -> Picture:
            return cv2.resize(cv2.getRectSubPix(picture, extent, (middle - 0.5).tolist()), size)

        return cut(filmed), cut(cv2.convertScaleAbs(canvas))

    def backgrounds(self, rng: Rng, rivals: Sequence[Picture], count: int) -> Iterator[Picture]:
        """Pictures to mine for false alarms, full of decoys and of the `rivals`."""
        decoys = [*self._decoys, *list(rivals) * (_DECOYS // 2 // max(1, len(rivals)))]
        for _ in range(count):
            canvas = self._backdrop(rng, *_BACKGROUND_SIZE, decoys, pick(rng, (3, 25)))
            soft = cv2.GaussianBlur(canvas, (0, 0), log_uniform(rng, 0.3, 1.5))
            yield prepare(cv2.convertScaleAbs(soft))

    def _backdrop(
        self, rng: Rng, width: int, height: int, decoys: Sequence[Picture], usual_count: float
    ) -> Picture:
        if sometimes(rng, 0.08):  # a plain wall
            canvas = np.full((height, width), rng.uniform(0, 255), np.float32)
        else:
            canvas = self._scenery.patch(rng, width, height)
        for _ in range(rng.poisson(usual_count)):
            sprite = pick(rng, decoys)
            scale = log_uniform(rng, 14, 90) / math.sqrt(sprite[..., 0].size)
            centre, size = rng.random(2) * (width, height), np.array(sprite.shape[1::-1]) * scale
            paste(canvas, sprite, _pose(rng, centre, size), daylight(rng))
        return canvas


def _pose(rng: Rng, centre: Floats, size: Floats, askew_by: float = 1) -> Floats:
    """The corners of a sign seen from up to 48° to one side, and perhaps from above."""
    (x, y), (width, height) = centre, size
    across = width / 2 * math.cos(rng.uniform(0, math.radians(48)))
    down = height / 2 * math.cos(rng.normal(0, 0.15 * askew_by))
    return askew(rng, Box(x - across, y - down, x + across, y + down), 1.2 * askew_by)


def _set_up(rng: Rng, canvas: Picture, sign: Picture, corners: Floats) -> None:
    """Paste the sign as some printer made it: ink is never black."""
    ink = rng.uniform(0, 0.25) ** 2 * 4
    printed = cv2.convertScaleAbs(sign, alpha=1 - ink, beta=255 * ink)
    printed[..., 3] = sign[..., 3]
    light = daylight(rng)
    paste(canvas, printed, corners, light * max(1, 0.35 / float(light.mean())))


def _film(rng: Rng, canvas: Picture) -> Picture:
    """A cheap camera's picture, half the time in too little light or too much."""
    exposure = log_uniform(rng, 0.12, 2) if sometimes(rng, 0.5) else 1
    picture = photograph(rng, canvas * np.float32(exposure), log_uniform(rng, 0.6, 1.9))
    if sometimes(rng, 0.3):  # an analogue link adds its snow last
        return add_noise(rng, picture, rng.uniform(0, min(14, 45 * exposure)))
    return picture
