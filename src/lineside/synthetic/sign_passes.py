"""What a railcar's grey camera sees as it passes signs, for tests and benchmarks.

Distances are in sign widths, so one scene serves any scale: a 2 cm sign passed at 0.5 m/s goes by
at 25 widths a second.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic.chance import Rng, log_uniform
from lineside.synthetic.compositing import bounds_of, paste
from lineside.synthetic.signs import draw_sign

_FOCAL_PER_WIDTH = 0.87  # a 60° field of view
_BESIDE_TRACK = 1.2  # from the camera's axis to the sign's centre
_NEAREST = 2.0  # by here the sign has left the picture
_PAPER = 0.85  # white paper, as a share of full scale at normal brightness
_INK = 0.08
_SNOW_SLACK = 64
_UNIT_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


@dataclass(frozen=True, slots=True)
class Conditions:
    """The light, the lens and the video link. The defaults are perfect."""

    brightness: float = 1.0  # multiplies every grey level; bright pictures clip
    blur_px: float = 0.0  # standard deviation
    skew_deg: float = 0.0  # the sign's turn about its upright axis
    roll_deg: float = 0.0
    noise: float = 0.0  # snow, in grey levels; lines also jitter and flicker in proportion

    @classmethod
    def random(cls, rng: Rng) -> "Conditions":
        """Anything from 15 % to 200 % brightness, 2 px of blur, 40° of skew and 8 of noise."""
        return cls(
            brightness=log_uniform(rng, 0.15, 2.0),
            blur_px=rng.uniform(0, 2),
            skew_deg=rng.uniform(-40, 40),
            roll_deg=rng.uniform(-8, 8),
            noise=rng.uniform(0, 8),
        )


class SignCamera:
    """Renders signs beside the track, in front of `scenery` (grey) or generated clutter."""

    def __init__(
        self,
        conditions: Conditions | None = None,
        seed: int = 0,
        size: tuple[int, int] = (640, 480),
        scenery: Picture | None = None,
    ) -> None:
        self._conditions = conditions or Conditions()
        self._rng = np.random.default_rng(seed)
        self._size = size
        self._side = self._rng.choice((-1, 1))
        self._height = self._rng.uniform(-0.4, 0.4)
        self._scenery = cv2.resize(_clutter(self._rng) if scenery is None else scenery, size)

    def box(self, distance: float) -> Box:
        """Where a sign appears at that distance; it may reach outside the picture."""
        return bounds_of(self._corners(distance))

    def picture(self, signs: Iterable[tuple[str, float]] = ()) -> Picture:
        """One frame showing (label, distance ahead) pairs. Signs behind the camera are skipped."""
        picture = self._scenery.copy()
        for label, distance in sorted(signs, key=lambda sign: -sign[1]):
            if distance >= _NEAREST:
                paste(picture, _printed(label), self._corners(distance))
        return self._transmit(picture)

    def _corners(self, distance: float) -> Floats:
        skew, roll = np.radians((self._conditions.skew_deg, self._conditions.roll_deg))
        turn = np.array([(np.cos(roll), np.sin(roll)), (-np.sin(roll), np.cos(roll))])
        across, down = (_UNIT_SQUARE @ turn).T
        x, y = self._side * _BESIDE_TRACK + across * np.cos(skew), self._height + down
        focal_px = _FOCAL_PER_WIDTH * self._size[0]
        corners = np.column_stack((x, y)) / (distance + across * np.sin(skew))[:, None]
        return np.asarray(corners * focal_px + np.array(self._size) / 2)

    def _transmit(self, picture: Picture) -> Picture:
        conditions, rng = self._conditions, self._rng
        if conditions.blur_px:
            picture = cv2.GaussianBlur(picture, (0, 0), conditions.blur_px)
        picture = cv2.convertScaleAbs(picture, alpha=conditions.brightness)
        if not conditions.noise:
            return picture
        height, width = picture.shape
        shifts = np.rint(rng.normal(0, conditions.noise / 16, height)).astype(int)
        for shift in np.unique(shifts[shifts != 0]):
            picture[shifts == shift] = np.roll(picture[shifts == shift], shift, axis=1)
        top, left = rng.integers(_SNOW_SLACK, size=2)
        snow = _snow(height, width)[top : top + height, left : left + width]
        flicker = rng.standard_normal((height, 1), np.float32) * 0.3
        return cv2.addWeighted(picture, 1, snow + flicker, conditions.noise, 0, dtype=cv2.CV_8U)


def render_pass(
    label: str, camera: SignCamera, *, speed: float = 25.0, fps: float = 30.0, start: float = 28.0
) -> Iterator[tuple[float, Picture]]:
    """(time in seconds, frame) from `start` widths away until the sign is out of sight."""
    for frame in range(math.ceil(start / speed * fps) + 1):
        time_s = frame / fps
        yield time_s, camera.picture([(label, start - speed * time_s)])


@cache
def _snow(height: int, width: int) -> Floats:
    """A sheet of unit noise to cut frames from, smeared along the lines as by a narrow band."""
    shape = (height + _SNOW_SLACK, width + _SNOW_SLACK)
    white = np.random.default_rng(0).standard_normal(shape, np.float32)
    return (white + np.roll(white, 1, axis=1)) / np.float32(math.sqrt(2))


@cache
def _printed(label: str) -> Picture:
    face = cv2.convertScaleAbs(draw_sign(label, 240), alpha=_PAPER - _INK, beta=255 * _INK)
    return cv2.cvtColor(face, cv2.COLOR_BGR2BGRA)


def _clutter(rng: Rng) -> Picture:
    picture = cv2.resize(rng.integers(50, 190, (4, 5), np.uint8), (640, 480))
    for _ in range(60):
        corner = rng.integers((640, 480))
        opposite = corner + rng.integers(4, 90, 2)
        thickness = int(rng.choice((-1, 2, 4)))
        cv2.rectangle(picture, corner.tolist(), opposite.tolist(), rng.uniform(15, 220), thickness)
    return picture
