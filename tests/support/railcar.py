"""Stand-ins for a railcar: a script of what its detector finds, and a body that moves."""

import itertools
import math

import cv2
import numpy as np

from lineside.media import Frame, VideoWriter
from lineside.messages.command import Direction, Order
from lineside.messages.detection import Box, Detection
from lineside.synthetic.sign_passes import Conditions, SignCamera
from lineside.workflows.drive import drive
from lineside.workflows.rig import DriveSettings, Rig

SIDE_PX = 480
GREY = np.full((SIDE_PX, 640), 128, np.uint8)


def sign(label, from_s, to_s, size=0.2, to_size=None, x=320):
    """A sign that is in view for a while, changing evenly from one apparent size to another."""

    def at(time_s):
        if not from_s - 1e-6 <= time_s < to_s - 1e-6:
            return None
        share = (time_s - from_s) / (to_s - from_s)
        half = SIDE_PX * (size + share * ((to_size or size) - size)) / 2
        return Detection(label, Box(x - half, 240 - half, x + half, 240 + half), 1.0)

    return at


class Script:
    """A camera, a detector and an operator in one, each doing as it is told."""

    def __init__(self, signs=(), keys=(), times_s=None, picture=lambda time_s: GREY):
        self._signs, self._keys, self._picture = signs, sorted(keys, key=lambda k: k[0]), picture
        self._times_s = np.arange(300) / 30 if times_s is None else times_s
        self.now_s = -1.0

    def __iter__(self):
        for index, time_s in enumerate(self._times_s):
            self.now_s = float(time_s)
            yield Frame.from_picture(self._picture(self.now_s), "script", index, self.now_s)

    def detect(self, _grey):
        return [found for at in self._signs if (found := at(self.now_s))]

    def orders(self):
        due = [key for key in self._keys if key[0] <= self.now_s + 1e-6]
        del self._keys[: len(due)]
        return [Order(name) for _, name in due]

    def drive(self, motor="none", start=False, **settings):
        rig = Rig(self, motor, DriveSettings(**settings), self)
        return drive(rig, start=start, orders=self.orders)


def summary(commands):
    """(cause, power) of each command between the first and the end; reverse power is negative."""
    return [
        (command.cause, command.power * (1 if command.direction == "forward" else -1))
        for command in commands[1:]
        if command.cause != "end"
    ]


class Railcar:
    """A motor and its camera on a loop of track: speed follows the power, with a lag."""

    description = "a modelled railcar"
    SIGN_M = 0.04

    def __init__(self, signs, duration_s, loop_m=4.55, top_mps=0.8, fps=15):
        self.signs, self.loop_m, self.top_mps = signs, loop_m, top_mps
        self.at_m = self.speed_mps = self._power = 0.0
        self.speeds_mps = []
        self.camera = SignCamera(Conditions(noise=2))
        self._times_s, self._step_s = np.arange(0, duration_s, 1 / fps), 1 / fps

    def steady_mps(self, power):
        return math.copysign(self.top_mps * max(0, abs(power) - 0.2) / 0.8, power)

    def __iter__(self):
        for index, time_s in enumerate(self._times_s):
            self.speed_mps += (self.steady_mps(self._power) - self.speed_mps) * self._step_s / 0.2
            self.at_m += self.speed_mps * self._step_s
            self.speeds_mps.append(self.speed_mps)
            yield Frame.from_picture(self.picture(), "railcar", index, float(time_s))

    def in_view(self):
        ahead = [(label, (m - self.at_m) % self.loop_m / self.SIGN_M) for label, m in self.signs]
        return [(label, widths) for label, widths in ahead if 3.2 < widths < 28]

    def picture(self):
        return GREY

    def detect(self, _grey):
        return [Detection(label, self.camera.box(far), 1.0) for label, far in self.in_view()]

    def apply(self, power, direction):
        self._power = power if direction is Direction.FORWARD else -power

    def arm(self): ...
    def feed(self): ...
    def poll(self): ...
    def close(self): ...


class FilmedRailcar(Railcar):
    """One whose camera renders the signs."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.film = []

    def picture(self):
        self.film.append(self.camera.picture(self.in_view()))
        return self.film[-1]


def film_papers_experiment(path):
    """The paper's experiment: faster, slower, reverse; the same signs backwards; then stop."""
    signs = [("stop", -0.1), ("accelerate", 1.0), ("decelerate", 1.7), ("reverse", 2.9)]
    railcar = FilmedRailcar(signs, duration_s=14, loop_m=100, fps=15)
    drive(Rig(railcar, railcar, model=railcar), start=True)
    return write_film(path, railcar.film, fps=15)


def write_film(path, pictures, fps=30):
    with VideoWriter(path, fps=fps) as writer:
        for index, picture in enumerate(pictures):
            writer.write(picture, index / fps)
    return path


def held_up(face, side_px, frames, size=(640, 480), background=None):
    """Frames of a picture held still in the middle of the view."""
    picture = (
        np.full((size[1], size[0], 3), 150, np.uint8) if background is None else background.copy()
    )
    if face is not None:
        left, top = (size[0] - side_px) // 2, (size[1] - side_px) // 2
        small = cv2.resize(face, (side_px, side_px), interpolation=cv2.INTER_AREA)
        picture[top : top + side_px, left : left + side_px] = small
    return list(itertools.repeat(picture, frames))
