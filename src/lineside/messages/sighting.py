"""What a camera, or a person with a stopwatch, knows about a train's progress."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lineside.messages.arrays import Bools, Floats
from lineside.messages.detection import Box


@dataclass(frozen=True, slots=True)
class BoardView:
    """The clearest look at a board, kept so that a person can check the reading."""

    source: str
    frame: int
    box: Box
    jpeg: bytes
    trail: tuple[tuple[float, Box], ...] = ()  # every look at it, by time in the clip

    def box_at(self, time_s: float) -> Box:
        """Where it was at a time within its trail."""
        times_s, boxes = zip(*self.trail, strict=True)
        return Box(*(float(np.interp(time_s, times_s, edge)) for edge in zip(*boxes, strict=True)))


@dataclass(frozen=True, slots=True)
class Sighting:
    """The train was level with a board that seems to say `chainage`."""

    time_s: float
    time_sigma_s: float
    chainage: str  # as `lineside.line.chainage` parses it; empty for a board that was not read
    confidence: float = 1.0  # that the number is read right; the board may still be no post
    bare_number: bool = False  # "13": speed boards and signal plates look just the same
    doubt: str = ""  # why vision rules this board out, such as "does not move with the scenery"
    view: BoardView | None = None


class MotionSample(NamedTuple):
    """One measurement of `VideoMotion`: the mean between two instants."""

    start_s: float
    end_s: float
    speed_mps: float
    sigma_mps: float
    standing: bool = False
    moving: bool = False


@dataclass(frozen=True, slots=True)
class VideoMotion:
    """Forward speed seen in the video: entry i is the mean between frames i - 1 and i.

    The camera is uncalibrated, so true speed is `speed_mps` times an unknown scale, usually
    between 1/3 and 3, that wanders by a few per cent as the ground beside the track changes.
    Neighbouring entries may share one measurement; `sigma_mps` is scaled so that they can be
    taken as independent.
    """

    time_s: Floats
    speed_mps: Floats  # negative when the scenery recedes; NaN where it could not be measured
    sigma_mps: Floats
    standing: Bools  # the scenery is certainly still
    moving: Bools  # it certainly is not, even where no speed could be measured
