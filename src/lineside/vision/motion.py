"""Forward speed from the video alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.sighting import MotionSample, VideoMotion
from lineside.vision.detector import reduce
from lineside.vision.focus import FocusFinder
from lineside.vision.ground import CELL_M, GroundPatch, GroundView, best_shifts, shift_evidence
from lineside.vision.speed_chain import SpeedChain
from lineside.vision.stillness import scenery_sample, unchanged_share

_WORKING_WIDTH = 960
_STRIDE_M = 2.5  # between measurements: far enough to be exact, near enough to look alike
_SHORTEST_WAIT_S, _LONGEST_WAIT_S = 0.06, 0.6
_UNKNOWN_SPEED_MPS = (30.0, 60.0, 15.0, 5.0)  # tried in turn until one is measured
# With uneven strides, a match one sleeper out gives a different speed each time.
_STRIDE_PATTERN = (1.0, 0.7, 1.3)
_STANDING_S = 0.55  # stillness any shorter may be a repeated frame
_STANDING_SHARE, _MOVING_SHARE = 0.75, 0.45
_STANDING_EVIDENCE = 20.0
# A shift this short leaves some of the distant scenery as it was.
_SHORT_SHIFT_M, _SHORT_SHIFT_SHARE = 0.6, 0.1
_CANDIDATES = 4


@dataclass(frozen=True, slots=True)
class _Key:
    """A frame that the next measurement starts from."""

    time_s: float
    picture: Picture
    ground: GroundPatch
    scenery: Floats


class MotionMeter:
    """A step: frames in; mean speeds over short spans out, about two seconds late."""

    def __init__(self) -> None:
        self._finder = FocusFinder()
        self._chain = SpeedChain()
        self._view: GroundView | None = None
        self._key: _Key | None = None
        self._due_s = -math.inf
        self._strides = cycle(_STRIDE_PATTERN)
        self._guesses_mps = cycle(_UNKNOWN_SPEED_MPS)
        self.moving = self._still = False

    @property
    def focus(self) -> tuple[float, float]:
        """Where the track vanishes, as shares of the picture's width and height."""
        return self._finder.focus

    @property
    def receding(self) -> bool | None:
        """Whether the camera looks back along the way that it came, if that is known."""
        latest = self._chain.latest
        return latest.speed_mps < 0 if latest and latest.moving else None

    def step(self, time_s: float, grey: Picture) -> list[MotionSample]:
        if time_s < self._due_s:
            return []
        picture = reduce(grey, min(1, _WORKING_WIDTH / grey.shape[1]))
        if not self._still:
            self._finder.observe(time_s, picture)
        if self._view is None or math.dist(self._view.focus, self.focus) > 0.004:
            self._view = GroundView(picture.shape, self.focus)
            self._key = self._key and _make_key(self._view, self._key.time_s, self._key.picture)
        now = _make_key(self._view, time_s, picture)
        key, self._key = self._key, now
        samples = self._compare(key, now) if key else []
        self._due_s = time_s + self._wait_s(time_s) * next(self._strides)
        return samples

    def finish(self) -> list[MotionSample]:
        return self._chain.finish()

    def _wait_s(self, time_s: float) -> float:
        latest = self._chain.latest
        known = latest and time_s - latest.end_s < 2
        speed_mps = abs(latest.speed_mps) if latest and known else next(self._guesses_mps)
        return min(max(_STRIDE_M / (speed_mps + 0.1), _SHORTEST_WAIT_S), _LONGEST_WAIT_S)

    def _compare(self, key: _Key, now: _Key) -> list[MotionSample]:
        span, elapsed_s = (key.time_s, now.time_s), now.time_s - key.time_s
        unchanged = unchanged_share(key.scenery, now.scenery)
        self.moving = unchanged is not None and unchanged < _MOVING_SHARE
        self._still = unchanged is not None and unchanged > _STANDING_SHARE
        if self._still:
            if elapsed_s < _STANDING_S:
                self._key = key  # wait, so that a creep adds up to something measurable
                return []
            standing = MotionSample(*span, 0.0, 0.1, standing=True)
            return self._chain.add(standing, [(standing, _STANDING_EVIDENCE)])
        sigma_mps = 0.25 * CELL_M / elapsed_s
        candidates = [
            (MotionSample(*span, shift_m / elapsed_s, sigma_mps, moving=True), evidence)
            for shift_m, evidence in best_shifts(
                shift_evidence(key.ground, now.ground), _CANDIDATES
            )
            if abs(shift_m) > _SHORT_SHIFT_M or (unchanged or 0) > _SHORT_SHIFT_SHARE
        ]
        return self._chain.add(
            MotionSample(*span, math.nan, math.nan, moving=self.moving), candidates
        )


def _make_key(view: GroundView, time_s: float, picture: Picture) -> _Key:
    return _Key(time_s, picture, view.patch(picture), scenery_sample(picture, view.focus))


def per_frame(times_s: Floats, samples: Sequence[MotionSample]) -> VideoMotion:
    """Spread each sample over the frames that it covers."""
    unknown = MotionSample(math.inf, math.inf, math.nan, math.nan)
    start_s, end_s, speed_mps, sigma_mps, standing, moving = np.array([*samples, unknown]).T
    which = np.searchsorted(end_s, times_s)
    which[times_s <= start_s[which]] = len(samples)
    sharing = np.bincount(which)[which]
    return VideoMotion(
        times_s,
        speed_mps[which],
        sigma_mps[which] * np.sqrt(sharing),
        standing[which] > 0,
        moving[which] > 0,
    )
