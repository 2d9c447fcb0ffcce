"""Labelled objects cut from their photographs, to be set into other scenes."""

from dataclasses import dataclass

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic.chance import Rng, log_uniform
from lineside.synthetic.compositing import askew, bounds_of, corners_of, paste
from lineside.training.samples import IGNORED, Scene
from lineside.vision.boxes import share_inside
from lineside.vision.detector import reduce

# Surroundings come along and fade out, so that the seam does not give the box away.
MARGIN = 0.22
_LONGEST_PX = 320
_MOST_OF_A_NEIGHBOUR = 0.3


@dataclass(frozen=True, slots=True)
class Cutout:
    """A BGRA sprite of an object, with `margin` of the object's size on each side."""

    sprite: Picture
    margin: float = MARGIN

    @classmethod
    def faded(cls, patch: Picture) -> "Cutout":
        """From a grey or BGR patch that has the usual margin."""
        fade = MARGIN / (1 + 2 * MARGIN)
        down, across = (
            np.interp(np.linspace(0, 1, side), (0, 0.7 * fade, 1 - 0.7 * fade, 1), (0, 1, 1, 0))
            for side in patch.shape[:2]
        )
        sprite = cv2.cvtColor(patch, cv2.COLOR_GRAY2BGRA if patch.ndim == 2 else cv2.COLOR_BGR2BGRA)
        sprite[..., 3] = 255 * np.outer(down, across)
        return cls(sprite)

    @classmethod
    def from_picture(cls, picture: Picture, box: Box) -> "Cutout":
        around, (x, y) = widened(box, MARGIN), box.centre
        size = max(3, round(around.width)), max(3, round(around.height))
        across, down = around.width / size[0], around.height / size[1]
        origin = x - across * (size[0] - 1) / 2 - 0.5, y - down * (size[1] - 1) / 2 - 0.5
        patch = cv2.warpAffine(
            picture,
            np.column_stack([np.diag((across, down)), origin]),
            size,
            flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cls.faded(reduce(patch, min(1, _LONGEST_PX / max(size))))

    def set_into(self, rng: Rng, canvas: Picture, place: Box, light: float = 1.0) -> Box:
        """Paste the object about `place`, a little askew, and return its box."""
        corners = askew(rng, place, 0.7)
        centre = corners.mean(axis=0)
        outer = centre + (corners - centre) * (1 + 2 * self.margin)
        paste(canvas, self.sprite, outer, light * log_uniform(rng, 0.8, 1.25))
        return box_of_turned(corners)


def cut_out(scene: Scene) -> list[tuple[Cutout, Box, int]]:
    """Each object with its box and class, but for those that would bring a neighbour along."""
    objects = []
    for edges, number in zip(scene.boxes.tolist(), scene.classes.tolist(), strict=True):
        box = Box(*edges)
        within = share_inside(scene.boxes, widened(box, MARGIN / 2)) > _MOST_OF_A_NEIGHBOUR
        if number != IGNORED and within.sum() == 1:
            objects.append((Cutout.from_picture(scene.picture, box), box, number))
    return objects


def widened(box: Box, margin: float) -> Box:
    across, down = margin * box.width, margin * box.height
    return Box(box.left - across, box.top - down, box.right + across, box.bottom + down)


def resized(box: Box, scale: float, x: float, y: float) -> Box:
    """A box of the same shape about (x, y)."""
    return Box(*((corners_of(box)[::2] - box.centre) * scale + (x, y)).ravel().tolist())


def box_of_turned(corners: Floats) -> Box:
    """A turned plate fills the bounds of its corners, a disc only those of its sides' middles."""
    middles = (corners + corners[[1, 2, 3, 0]]) / 2
    return Box(*(np.add(bounds_of(corners), bounds_of(middles)) / 2).tolist())
