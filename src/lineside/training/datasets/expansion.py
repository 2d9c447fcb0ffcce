"""More pictures from a few: boards set into scenes where real ones stand, in every weather."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes
from lineside.synthetic.compositing import draw_mount
from lineside.synthetic.scenery import add_clutter
from lineside.training.cutouts import MARGIN, Cutout, resized, widened
from lineside.training.photo_samples import refilm
from lineside.training.samples import Scene
from lineside.vision.boxes import overlap, share_inside

_TRIES = 200


@dataclass(frozen=True)
class Compositor:
    """Every source of boards goes through this, so that only the boards differ."""

    photographs: Sequence[Scene]  # show where boards stand, and how large they are there
    backgrounds: Sequence[Scene]
    boards: dict[int, list[Cutout]]  # by class

    def scenes(self, rng: Rng) -> Iterator[tuple[str, Scene]]:
        """New scenes without end, each with the name of its weather; the weathers take turns."""
        for name, weather in cycle(WEATHERS.items()):
            scene = self._with_boards(rng, pick(rng, self.backgrounds))
            picture = cv2.convertScaleAbs(np.maximum(weather(rng, scene.picture), 0))
            yield name, Scene(refilm(rng, picture), scene.boxes, scene.classes)

    def _with_boards(self, rng: Rng, background: Scene) -> Scene:
        canvas = background.picture.astype(np.float32)
        boxes, classes = background.boxes, background.classes
        wanted = len(boxes) + pick(rng, (1, 2, 3))
        for _ in range(_TRIES):
            number = pick(rng, list(self.boards))
            place = self._place(rng, number, canvas)
            if place and not overlap(np.array([widened(place, MARGIN)]), boxes).any():
                board = pick(rng, self.boards[number])
                column = np.array([(place.left, 0, place.right, len(canvas))])
                if not overlap(column, boxes).any():  # a mast must not cover another board
                    draw_mount(rng, canvas, place, 1.0)
                boxes = np.vstack([boxes, board.set_into(rng, canvas, place)])
                classes = np.append(classes, number)
                if len(boxes) == wanted:
                    break
        if not len(boxes):
            raise InputError("the boards do not fit into the scenery")
        return Scene(canvas, np.clip(boxes, 0, canvas.shape[1::-1] * 2), classes)

    def _place(self, rng: Rng, number: int, canvas: Picture) -> Box | None:
        """Near a real board's place, on either side of the track, a little nearer or farther."""
        model = pick(rng, self.photographs)
        if number not in model.classes:
            return None
        box = Box(*pick(rng, model.boxes[model.classes == number].tolist()))
        sides, model_sides = np.array(canvas.shape[1::-1]), model.picture.shape[1::-1]
        nearer = log_uniform(rng, 0.7, 1.4)
        # Whatever comes nearer moves outwards from the middle of a forward view.
        outwards = (np.divide(box.centre, model_sides) - 0.5) * (pick(rng, (1, -1)), 1) * nearer
        centre = (0.5 + outwards + rng.normal(0, 0.04, 2)) * sides
        place = resized(box, nearer * sides.max() / max(model_sides), *centre)
        return place if share_inside(np.array([place]), (0, 0, *sides)) > 0.95 else None


def _sun(rng: Rng, scene: Picture) -> Picture:
    level = rng.uniform(110, 160)
    return (_exposed(scene, level) - level) * rng.uniform(1, 1.4) + level


def _night(rng: Rng, scene: Picture) -> Picture:
    """Dark, but for the headlights' pool."""
    beam = cv2.resize(np.outer((0.3, 0.8, 1), (0.5, 1, 0.5)), scene.shape[1::-1])
    return _exposed(scene, rng.uniform(40, 70)) * beam[..., None].astype(np.float32)


def _snow(rng: Rng, scene: Picture) -> Picture:
    """A white veil and falling flakes."""
    veil = np.float32(rng.uniform(0.15, 0.5))
    snowy = _exposed(scene, 130) * (1 - veil) + 240 * veil
    for flake in rng.random((scene.size // 3000, 2)) * scene.shape[1::-1]:
        cv2.circle(snowy, flake.astype(int).tolist(), 1 + sometimes(rng, 0.15), (245,) * 3, -1)
    return snowy


def _clutter(rng: Rng, scene: Picture) -> Picture:
    grey = cv2.cvtColor(scene, cv2.COLOR_BGR2GRAY)
    cluttered = grey.copy()
    add_clutter(rng, cluttered)
    return scene + np.float32(0.7) * (cluttered - grey)[..., None]


def _exposed(scene: Picture, level: float) -> Picture:
    """Photographs may be dark or bright already, so a weather sets their mean level outright."""
    return scene * np.float32(min(3, level / (cv2.mean(scene)[1] + 1)))


WEATHERS: dict[str, Callable[[Rng, Picture], Picture]] = {
    "sun": _sun,
    "night": _night,
    "snow": _snow,
    "clutter": _clutter,
}
