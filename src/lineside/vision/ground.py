"""The track bed seen from above, where forward motion is a plain shift."""

from dataclasses import dataclass

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture

# An ordinary cab camera. Another one changes every length by one factor, which posts reveal.
_FOCAL_WIDTHS = 0.6
_CAMERA_HEIGHT_M = 2.7

CELL_M = 0.125
_ROWS, _COLUMNS = 240, 64
_PADDED_ROWS = 480  # so that no shift wraps round
_LEAST_OVERLAP_ROWS = 56
_SIDEWAYS_CELLS = 6  # curves and sway
_LANES = np.arange(-_SIDEWAYS_CELLS, 3 * _SIDEWAYS_CELLS)
_SHIFTS = np.arange(_LEAST_OVERLAP_ROWS - _ROWS, _ROWS - _LEAST_OVERLAP_ROWS + 1)
SHIFTS_M = _SHIFTS * CELL_M
# Only the track bed keeps its distance below the camera: a verge that drops away seems slower.
_BESIDE_M = (np.arange(_COLUMNS, dtype=np.float32) - _COLUMNS / 2) * CELL_M
_LANE_WEIGHTS = 0.3 + 0.7 * np.exp(-((_BESIDE_M / 1.8) ** 2))


@dataclass(frozen=True, slots=True)
class GroundPatch:
    """Texture of the ground from near to far, and its local strength in grey levels."""

    texture: Floats
    strength: Floats


class GroundView:
    """Resamples pictures of one size, given the focus as shares of width and height."""

    def __init__(self, shape: tuple[int, ...], focus: tuple[float, float]) -> None:
        height, width = shape
        self.focus = focus
        focal = _FOCAL_WIDTHS * width
        nearest_m = focal * _CAMERA_HEIGHT_M / (height * max(0.98 - focus[1], 0.1))
        # Twice as fine as the cells, to be averaged down: near ballast would alias.
        ahead_m = nearest_m + np.arange(2 * _ROWS)[:, None] * CELL_M / 2
        beside_m = (np.arange(2 * _COLUMNS) - _COLUMNS) * CELL_M / 2
        xs = focus[0] * width + focal * beside_m / ahead_m
        ys = focus[1] * height + focal * _CAMERA_HEIGHT_M / ahead_m + 0 * xs
        self._maps = xs.astype(np.float32), ys.astype(np.float32)

    def patch(self, picture: Picture) -> GroundPatch:
        fine = cv2.remap(picture, *self._maps, cv2.INTER_LINEAR)
        ground = cv2.resize(fine, (_COLUMNS, _ROWS), interpolation=cv2.INTER_AREA).astype(
            np.float32
        )
        # Rails and the edge of the ballast run along the track, and say nothing of the shift.
        # On a curve they slant and leak into the texture, so they also count as its strength.
        texture = ground - cv2.blur(ground, (1, 15))
        rails = cv2.blur(cv2.Sobel(ground, cv2.CV_32F, 1, 0, ksize=1), (1, 7))
        strength = cv2.blur(np.abs(texture) + 0.5 * np.abs(rails), (3, 15)) + np.float32(0.8)
        return GroundPatch(texture, strength)


def shift_evidence(before: GroundPatch, after: GroundPatch) -> Floats:
    """For each of SHIFTS_M, how well the patches match, in standard deviations of chance."""
    # What did not change is the cab, a caption or dirt on the glass, and would vote for no shift.
    change = cv2.blur(np.abs(after.texture - before.texture), (7, 15))
    contrast = cv2.blur(np.abs(after.texture) + np.abs(before.texture), (7, 15))
    weight = np.clip(4 * change / (contrast + 1) - 0.5, 0, 1) * _LANE_WEIGHTS
    first, second = (
        np.fft.rfft((patch.texture / patch.strength * weight).T, _PADDED_ROWS)
        for patch in (before, after)
    )
    # Sleepers match as well one bay out. In each lane, mute the frequencies that stand out.
    level = cv2.blur(np.abs(first) + np.abs(second), (5, 3)) + np.float32(1e-3)
    usual = np.exp(cv2.blur(np.log(level), (61, 1)))
    gain = np.minimum(1, 1.1 * usual / level) ** 3 / np.sqrt(usual + usual.mean())
    cross = np.fft.fft(first * gain, axis=0) * np.fft.fft(second * gain, axis=0).conj()
    surface = np.fft.irfft(np.fft.ifft(cross, axis=0)[_LANES], _PADDED_ROWS)[:, _SHIFTS]

    # The spread by chance is taken at sideways shifts that no train makes.
    possible, impossible = np.split(surface, [2 * _SIDEWAYS_CELLS + 1])
    spread = np.sqrt(cv2.blur(np.square(impossible).mean(axis=0, keepdims=True), (41, 1)))
    return np.asarray(possible.max(axis=0) / (spread[0] + 1e-9))


def best_shifts(evidence: Floats, count: int) -> list[tuple[float, float]]:
    """The highest peaks, each as a shift in metres, to part of a cell, and its evidence."""
    below, here, above = evidence[:-2], evidence[1:-1], evidence[2:]
    # No shift at all is left to the test for standing: every fixed pattern matches there.
    peaks = np.flatnonzero((here > below) & (here > above) & (np.abs(_SHIFTS[1:-1]) > 1))
    peaks = peaks[np.argsort(-here[peaks])[:count]]
    below, here, above = below[peaks], here[peaks], above[peaks]
    shifts_m = SHIFTS_M[peaks + 1] + CELL_M * (above - below) / (2 * (2 * here - below - above))
    return list(zip(shifts_m.tolist(), here.tolist(), strict=True))
