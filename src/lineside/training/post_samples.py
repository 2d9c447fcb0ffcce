"""Drawn posts and decoys in real scenery: what the shipped detector and reader learn from."""

import math
from dataclasses import dataclass, field

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.synthetic.boards import Board, Fonts, random_post
from lineside.synthetic.camera import photograph
from lineside.synthetic.chance import Rng, log_uniform, pick, sometimes
from lineside.synthetic.compositing import (
    askew,
    bounds_of,
    daylight,
    draw_mount,
    draw_upright,
    paste,
)
from lineside.synthetic.decoys import caption, random_decoy
from lineside.synthetic.lettering import Pen
from lineside.synthetic.scenery import Scenery
from lineside.training.samples import IGNORED, BoardCrop, Scene
from lineside.vision.boxes import overlap
from lineside.vision.detector import Detector

SCENE_SIDE = 224
_FALSE_ALARM_SIDE = 96
_LETTERING_SHOWS_PX = 26  # below this the detector cannot tell a signal plate from a post


@dataclass
class PostSamples:
    scenery: Scenery
    fonts: Fonts
    false_alarms: list[BoardCrop] = field(default_factory=list)

    def scene(self, rng: Rng) -> Scene:
        """A patch of a reduced frame, with a few posts and decoys."""
        canvas = self.scenery.patch(rng, SCENE_SIDE, SCENE_SIDE)
        self._add_false_alarms(rng, canvas)
        taken, boxes, classes = np.empty((0, 4)), [], []
        sizes = [_size_when_reduced(rng) for _ in range(rng.poisson(5.5))]
        for size in sorted(sizes, reverse=True):
            board = (random_post if sometimes(rng, 0.55) else random_decoy)(rng, self.fonts)
            margin = min(size / 2 + 10, SCENE_SIDE / 2)
            place = _box_for(rng, board, size, *rng.uniform(margin, SCENE_SIDE - margin, 2))
            # A mast runs far above and below its board, and must not cover another.
            column = np.add([place], (-3, -SCENE_SIDE, 3, SCENE_SIDE))
            if overlap(np.add([place], (-2, -2, 2, 2)), taken).any():
                continue
            box = _set_up(rng, canvas, board, place, mount=not overlap(column, taken).any())
            taken = np.vstack([taken, box])
            if board.inscription or (board.lookalike and size < _LETTERING_SHOWS_PX):
                boxes.append(box)
                classes.append(0 if board.inscription else IGNORED)
        picture = photograph(rng, canvas, harshness=0.75)
        return Scene(picture, np.array(boxes, np.float32).reshape(-1, 4), np.array(classes, int))

    def crop(self, rng: Rng) -> BoardCrop:
        """One box in a full-size frame: a post, a decoy or mere scenery."""
        kind = rng.random()
        if kind < 0.08 and self.false_alarms:
            return pick(rng, self.false_alarms)
        board = (random_post if kind > 0.33 else random_decoy)(rng, self.fonts)
        # Size goes by the lettering: most are near the limit of legibility, where it is hard.
        scale = (
            rng.uniform(0.12, 0.22) if sometimes(rng, 0.1) else 0.13 + log_uniform(rng, 0.08, 0.8)
        )
        size = scale * math.sqrt(board.sprite[..., 0].size)
        place = _box_for(rng, board, min(size, 80), 0, 0)
        width, height = round(1.7 * place.width) + 4, round(1.7 * place.height) + 4
        canvas = self.scenery.patch(rng, width, height)
        box = Box(
            *(np.array(place) + np.tile(rng.normal((width / 2, height / 2), 0.5), 2)).tolist()
        )
        hidden = False
        if kind > 0.11:
            box = _set_up(rng, canvas, board, box)
            hidden = board.inscription is not None and sometimes(rng, 0.04)
        if hidden:
            x, half = box.left + box.width * rng.random(), box.width * rng.uniform(0.14, 0.3)
            draw_upright(
                rng, canvas, Box(x - half, -9, x + half, height + 9), rng.uniform(0.1, 0.7)
            )
        elif board.inscription is None and box.width > 2.5 * box.height and sometimes(rng, 0.5):
            box = _part_of(rng, box) if not board.mounted else box
        harshness = max(1.0, size / 40) if sometimes(rng, 0.4) else 1.0
        return BoardCrop(photograph(rng, canvas, harshness), box, board.inscription, hidden)

    def mine_false_alarms(self, rng: Rng, detector: Detector, patches: int) -> None:
        """Keep what the detector finds in scenery that holds no post."""
        for _ in range(patches):
            self._keep_findings(photograph(rng, self.scenery.patch(rng, 384, 288)), detector)

    def mine_decoys(self, rng: Rng, detector: Detector, count: int) -> None:
        """Keep decoys as the detector boxes them, which is often by a few of their characters."""
        for _ in range(count):
            board = random_decoy(rng, self.fonts) if sometimes(rng, 0.6) else self._caption(rng)
            size = math.sqrt(board.sprite[..., 0].size) * log_uniform(rng, 0.2, 0.8)
            canvas = self.scenery.patch(rng, 256, 256)
            _set_up(rng, canvas, board, _box_for(rng, board, size, 128, 128))
            self._keep_findings(photograph(rng, canvas), detector)

    def hard_crop(self, rng: Rng) -> BoardCrop:
        """As `crop`, but more often one of the detector's mistakes."""
        return pick(rng, self.false_alarms) if sometimes(rng, 0.16) else self.crop(rng)

    def _keep_findings(self, picture: Picture, detector: Detector) -> None:
        for found in detector.detect(cv2.resize(picture, None, fx=0.5, fy=0.5))[:3]:
            (x, y), side = found.box.centre, _FALSE_ALARM_SIDE
            if max(found.box.width, found.box.height) < side / 2.5:
                around = cv2.getRectSubPix(picture, (side, side), (round(2 * x), round(2 * y)))
                edges = 2 * (np.array(found.box) - (x, y, x, y)) + side / 2
                self.false_alarms.append(BoardCrop(around, Box(*edges.tolist()), None))

    def _caption(self, rng: Rng) -> Board:
        return caption(rng, Pen.random(rng, self.fonts))

    def _add_false_alarms(self, rng: Rng, canvas: Picture) -> None:
        side = _FALSE_ALARM_SIDE // 2
        fade = np.minimum(3 * np.outer(np.hanning(side), np.hanning(side)), 1)
        for _ in range(rng.poisson(2) if self.false_alarms else 0):
            alarm = cv2.resize(pick(rng, self.false_alarms).picture, (side, side))
            top, left = rng.integers(SCENE_SIDE - side, size=2)
            region = canvas[top : top + side, left : left + side]
            region += fade * (alarm[:, :: pick(rng, (1, -1))] - region)


def _size_when_reduced(rng: Rng) -> float:
    return log_uniform(rng, 5.5, 26) if sometimes(rng, 0.8) else log_uniform(rng, 22, 150)


def _box_for(rng: Rng, board: Board, size: float, x: float, y: float) -> Box:
    """A box of this size about (x, y), in the board's proportions, perhaps foreshortened."""
    aspect = board.sprite.shape[1] / board.sprite.shape[0] * rng.uniform(0.78, 1.12)
    half_width, half_height = size * math.sqrt(aspect) / 2, size / math.sqrt(aspect) / 2
    return Box(x - half_width, y - half_height, x + half_width, y + half_height)


def _set_up(rng: Rng, canvas: Picture, board: Board, place: Box, mount: bool = True) -> Box:
    light = daylight(rng)
    if board.mounted and mount:
        draw_mount(rng, canvas, place, float(light.mean()))
    corners = askew(rng, place, min(1.0, 2 * place.height / place.width))
    paste(canvas, board.sprite, corners, light)
    return bounds_of(corners)


def _part_of(rng: Rng, box: Box) -> Box:
    """The detector often boxes only a few characters of a caption."""
    width = box.height * rng.uniform(1.3, 2.5)
    left = box.left + (box.width - width) * pick(rng, (0, rng.random()))
    return Box(left, box.top, left + width, box.bottom)
