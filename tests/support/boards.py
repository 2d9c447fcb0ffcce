"""Boards as an ideal camera would see them, without any pictures."""

import numpy as np

from lineside.messages.detection import Box
from lineside.messages.reading import Inscription, SeenBoard
from lineside.messages.sighting import BoardView, VideoMotion

FOCUS = (960.0, 500.0)


def box_at(ahead_m, beside_m=3.5, below_m=1.5):
    """A board of 0.6 by 0.35 m through a lens of 1,200 px."""
    scale = 1200 / ahead_m
    x, y = FOCUS[0] + beside_m * scale, FOCUS[1] + below_m * scale
    return Box(x - 0.3 * scale, y - 0.175 * scale, x + 0.3 * scale, y + 0.175 * scale)


def seen(trail, text="12.9", confidence=0.99, burnt_in=False):
    view = BoardView("ride.mp4", 0, trail[-1][1], b"", tuple(trail))
    return SeenBoard(
        (1920, 1080), FOCUS, Inscription(tuple(text.split("|"))), confidence, burnt_in, view
    )


def motion(times_s, speeds_mps):
    speeds_mps = np.broadcast_to(speeds_mps, times_s.shape).astype(float)
    return VideoMotion(times_s, speeds_mps, np.ones_like(times_s), speeds_mps == 0, speeds_mps != 0)
