"""Finds objects with any number of cascades, over one pyramid that they share."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box, Detection
from lineside.vision.cascade import Cascade
from lineside.vision.cascade_scan import Integrals, Program

_SCALE_STEP = 1.1
# Unlimited equalisation turns a sign on a plain wall into a black square or a white one.
_STEEPEST_EQUALISATION = 6.0


class CascadeDetector:
    """Reports an object where at least `votes` windows of one cascade overlap."""

    def __init__(self, cascades: Mapping[str, Cascade], votes: int = 5) -> None:
        self._labels = list(cascades)
        self._programs = [Program.of(cascade) for cascade in cascades.values()]
        self._votes = votes

    def detect(self, grey: Picture) -> list[Detection]:
        """The objects in a grey picture, surest first. Scores grow with the votes."""
        found = []
        scanned = zip(self._labels, self._programs, self.windows(prepare(grey)), strict=True)
        for label, program, windows in scanned:
            for box, count in _group(windows):
                # Small objects are scanned more coarsely, and so gather fewer windows.
                votes = count * stride(box.width / program.width)
                if votes >= self._votes:
                    found.append(Detection(label, box, votes / (votes + self._votes)))
        return sorted(found, key=lambda detection: -detection.score)

    def windows(self, grey: Picture) -> list[Floats]:
        """For each cascade, the edges of every window it accepts in the picture as it is."""

        def scan(scale: float) -> list[Floats]:
            integrals = Integrals(pyramid_level(grey, scale), stride(scale))
            return [_edges(integrals.scan(program), program, scale) for program in self._programs]

        with ThreadPoolExecutor(min(4, cv2.getNumThreads())) as pool:
            levels = list(pool.map(scan, scales(grey, self._programs)))
        nothing = [np.empty((0, 4))] * len(self._programs)
        limits = grey.shape[::-1] * 2
        return [np.vstack(found).clip(max=limits) for found in zip(nothing, *levels, strict=True)]


def prepare(grey: Picture) -> Picture:
    """Blur away noise, and equalise the histogram so that dim pictures have contrast."""
    equaliser = cv2.createCLAHE(_STEEPEST_EQUALISATION, (1, 1))
    return equaliser.apply(cv2.GaussianBlur(grey, (3, 3), 0.6))


def scales(grey: Picture, windows: Sequence[Program | Cascade]) -> Iterator[float]:
    """The pyramid's reductions, for as long as any of the windows fits."""
    height, width = grey.shape
    largest = max(min(width / window.width, height / window.height) for window in windows)
    scale = 1.0
    while scale <= largest:
        yield float(np.float32(scale))
        scale *= _SCALE_STEP


def stride(scale: float) -> int:
    """How far apart windows lie on that level: the large ones skip every other, as in OpenCV."""
    return 2 if scale < 2 else 1


def pyramid_level(grey: Picture, scale: float) -> Picture:
    """A level of the pyramid, the same as OpenCV's."""
    height, width = np.rint(np.array(grey.shape, np.float32) / np.float32(scale)).astype(int)
    return cv2.resize(grey, (width, height), interpolation=cv2.INTER_LINEAR_EXACT)


def _edges(found: Floats, program: Program, scale: float) -> Floats:
    return np.hstack((found[:, :2], found[:, :2] + (program.width, program.height))) * scale


def _group(windows: Floats) -> Iterator[tuple[Box, int]]:
    """Average the windows that nearly coincide, densest cluster first."""
    if not len(windows):
        return
    sides = np.sqrt(np.prod(windows[:, 2:] - windows[:, :2], axis=1))
    # Counting in cells finds the dense places without comparing every pair.
    cells = np.column_stack((windows[:, :2] / sides[:, None] * 4, sides)).round()
    _, cell, counts = np.unique(cells, axis=0, return_inverse=True, return_counts=True)
    windows = windows[np.argsort(-counts[cell.ravel()], kind="stable")]
    while len(windows):
        centre = windows[0]
        for _ in range(2):
            near = np.abs(windows - centre).max(axis=1) <= 0.25 * Box(*centre).size
            centre = windows[near].mean(axis=0)
        yield Box(*map(float, centre)), int(near.sum())
        apart = np.abs(windows - centre).max(axis=1) > 0.5 * Box(*centre).size
        windows = windows[1:][apart[1:]]
