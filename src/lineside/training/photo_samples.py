"""Endless training scenes from a few labelled photographs."""

import math
from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic.camera import add_noise, motion_blur
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes
from lineside.synthetic.compositing import corners_of
from lineside.training.cutouts import MARGIN, Cutout, box_of_turned, cut_out, resized, widened
from lineside.training.samples import IGNORED, Scene
from lineside.vision.boxes import overlap, share_inside, sides_of

_ZOOM = 1.6  # either way
_LUMA_BGR = (0.114, 0.587, 0.299)


class PhotoSamples:
    """Crops, zoomed, turned and relit, with objects from the other photographs pasted in.

    Every class is drawn equally often, however rare it is.
    """

    def __init__(self, photographs: Sequence[Scene], side: int, paste: bool = True) -> None:
        self._photographs, self._side = photographs, side
        objects, cutouts = defaultdict(list), defaultdict(list)
        for photograph in photographs:
            for edges, number in zip(photograph.boxes, photograph.classes, strict=True):
                if number != IGNORED:
                    objects[number].append((photograph, Box(*edges.tolist())))
            for cutout, box, number in cut_out(photograph) if paste else ():
                cutouts[number].append((cutout, box, number))
        self._objects, self._cutouts = list(objects.values()), list(cutouts.values())
        # Specks smaller than any labelled object would only teach it to guess.
        self._least_px = 0.85 * min(box.size for each in self._objects for _, box in each)

    def scene(self, rng: Rng) -> Scene:
        scene = self._crop(rng)
        if self._cutouts and sometimes(rng, 0.5):
            scene = self._with_cutouts(rng, scene)
        return Scene(refilm(rng, scene.picture), scene.boxes, scene.classes)

    def _crop(self, rng: Rng) -> Scene:
        photograph, centre = self._viewpoint(rng)
        stretch = log_uniform(rng, 1 / _ZOOM, _ZOOM) * np.exp(rng.normal(0, 0.06, 2))
        angle = rng.normal(0, 0.04)
        turn = stretch * [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]
        # Arrows and digits must not be mirrored where they tell one class from another.
        if len(self._objects) == 1 and sometimes(rng, 0.3):
            turn[0] *= -1
        shift = self._side / 2 - turn @ centre
        picture = cv2.warpAffine(
            photograph.picture,
            np.column_stack([turn, shift + turn @ (0.5, 0.5) - 0.5]),  # OpenCV counts from centres
            (self._side, self._side),
            borderMode=cv2.BORDER_REPLICATE if sometimes(rng, 0.5) else cv2.BORDER_CONSTANT,
            borderValue=(rng.uniform(0, 255),) * 3,
        )
        moved = [box_of_turned(corners_of(Box(*box)) @ turn.T + shift) for box in photograph.boxes]
        boxes = np.array(moved, np.float32).reshape(-1, 4)
        shown = share_inside(boxes, (0, 0, self._side, self._side)) > 0
        large_enough = sides_of(boxes).prod(axis=1) >= self._least_px**2
        classes = np.where(large_enough, photograph.classes, IGNORED)
        return Scene(picture, boxes[shown], classes[shown])

    def _viewpoint(self, rng: Rng) -> tuple[Scene, Floats]:
        if sometimes(rng, 0.35):
            photograph, box = pick(rng, pick(rng, self._objects))
            room = max(0, self._side - max(box.width, box.height)) / 3
            return photograph, box.centre + rng.uniform(-room, room, 2)
        photograph = pick(rng, self._photographs)
        sides = np.array(photograph.picture.shape[1::-1])
        inset = np.minimum(self._side / 5, sides / 2)
        return photograph, rng.uniform(inset, sides - inset)

    def _with_cutouts(self, rng: Rng, scene: Scene) -> Scene:
        boxes, classes = scene.boxes, scene.classes
        for _ in range(6):
            cutout, box, number = pick(rng, pick(rng, self._cutouts))
            scale = log_uniform(rng, max(1 / _ZOOM, self._least_px / box.size), _ZOOM)
            inset = np.minimum(np.multiply((box.width, box.height), scale / 2) + 8, self._side / 2)
            place = resized(box, scale, *rng.uniform(inset, self._side - inset))
            if overlap(np.array([widened(place, MARGIN / 2)]), boxes).any():
                continue
            if sometimes(rng, 0.25):  # mere scenery with the same seam
                self._scenery_like(rng, box).set_into(rng, scene.picture, place)
            else:
                light = _light_for(cutout, scene.picture)
                boxes = np.vstack([boxes, cutout.set_into(rng, scene.picture, place, light)])
                classes = np.append(classes, number)
        return Scene(scene.picture, boxes.astype(np.float32), classes)

    def _scenery_like(self, rng: Rng, box: Box) -> Cutout:
        for _ in range(5):
            photograph = pick(rng, self._photographs)
            place = resized(box, 1, *rng.random(2) * photograph.picture.shape[1::-1])
            if not overlap(np.array([widened(place, MARGIN)]), photograph.boxes).any():
                return Cutout.from_picture(photograph.picture, place)
        return Cutout.faded(np.full((16, 16), rng.integers(256), np.uint8))


def _light_for(cutout: Cutout, picture: Picture) -> float:
    """Part of the way to the new scene's light: a night board in daylight is a mere dark blot."""
    there, here = (float(each[::8, ::8].mean()) + 10 for each in (cutout.sprite[..., :3], picture))
    return math.sqrt(here / there)


def refilm(rng: Rng, picture: Picture) -> Picture:
    """Another day and another camera. Hues move only a little: they may be what a class means."""
    if picture.ndim == 3:
        saturation = log_uniform(rng, 0.6, 1.4)
        mix = saturation * np.eye(3) + (1 - saturation) * np.array(_LUMA_BGR)
        picture = cv2.transform(picture, mix * np.exp(rng.normal(0, 0.07, (3, 1))))
    if sometimes(rng, 0.4):
        gain = log_uniform(rng, 0.45, 1.3)
        picture = cv2.convertScaleAbs(picture, alpha=gain, beta=rng.uniform(0, 90) * abs(1 - gain))
    if sometimes(rng, 0.2):
        picture = cv2.GaussianBlur(picture, (0, 0), rng.uniform(0.4, 1.2))
    elif sometimes(rng, 0.1):
        picture = motion_blur(picture, rng.uniform(2, 5), rng.normal(0, 0.7))
    return add_noise(rng, picture, rng.uniform(1, 7)) if sometimes(rng, 0.2) else picture
