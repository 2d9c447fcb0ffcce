"""Whether the camera could show a stop sign at all."""

import math
from collections import deque

import cv2
import numpy as np

from lineside.driving.settings import SignRules
from lineside.media.frame import Frame
from lineside.messages.arrays import Picture

BLIND_S = 0.25  # just inside the board's watchdog, so that the true cause is the one reported
TOO_SLOW = "camera-slow"
LOST = "camera-lost"
ADVICE = {
    "dark": "the picture is too dark to read signs",
    "no-signal": "the picture is only noise",
    "frozen": "the picture has frozen",
    LOST: "no picture is arriving",
}

_SAMPLES = (160, 120)
_DARK_LEVEL = 13  # of 255, for the brightest hundredth of the picture
_FROZEN_S = 0.5
_LIVELY_FRAMES = 10


class Eyesight:
    """Judges each frame, and the silence between frames."""

    def __init__(self, rules: SignRules) -> None:
        self._rules = rules
        self.usable = False  # the latest frame
        self.trouble = LOST  # why the latest unusable frame, or the lack of one, is no good
        self._usable_s: float | None = None
        self._owed = 0  # usable frames still needed, since an unusable one, to confirm a sign
        self._spoilt_by = LOST
        self._unbroken_s = -math.inf  # when none was last owed
        self._times_s: deque[float] = deque(maxlen=rules.sightings)
        self._slow_frames = 0
        self._samples: Picture | None = None
        self._changed_s = -math.inf
        self._lively_frames = 0
        self._frozen = False

    def look(self, now_s: float, frame: Frame, powered: bool) -> None:
        time_s = frame.time_s
        samples = cv2.resize(frame.grey(), _SAMPLES, interpolation=cv2.INTER_NEAREST)
        change = cv2.absdiff(samples, samples if self._samples is None else self._samples)
        self._samples = samples
        frozen = self._has_frozen(time_s, change, powered)
        trouble = _unreadable(frame, samples, change) or ("frozen" if frozen else None)
        self.usable, self.trouble = not trouble, trouble or LOST
        if self.usable:
            self._usable_s, self._owed = now_s, max(self._owed - 1, 0)
        else:
            self._spoilt_by, self._owed = self.trouble, self._rules.sightings
        if not self._owed:
            self._unbroken_s = now_s
        self._times_s.append(time_s)
        in_time = self._rules.can_confirm(time_s - self._times_s[0])
        self._slow_frames = 0 if in_time else self._slow_frames + 1

    def fault(self, now_s: float) -> str | None:
        """Why the railcar must not run, if there is a reason."""
        if self._slow_frames > self._rules.sightings:  # one late frame spoils fewer than this
            return TOO_SLOW
        if self._usable_s is None or now_s - self._usable_s > BLIND_S:
            return self.trouble
        # A new run of sightings takes up to `within_s`, so one lost frame is no fault.
        flickers = now_s - self._unbroken_s > BLIND_S + self._rules.within_s
        return self._spoilt_by if flickers else None

    def _has_frozen(self, time_s: float, change: Picture, powered: bool) -> bool:
        """A picture that was alive all over has gone still, though the railcar is under power.

        A drawn film with a still background was never alive in that way, and a live camera's
        exact repeats are dropped before they get here.
        """
        was_lively = self._lively_frames >= _LIVELY_FRAMES
        changed = np.count_nonzero(change) / change.size
        if not powered:
            self._lively_frames = 0
        elif changed > 0.3:
            self._lively_frames += 1
        elif not was_lively:
            self._lively_frames = 0
        if change.max() > 6 or changed > 0.1:  # less is a codec refining the same picture
            self._changed_s, self._frozen = time_s, False
        self._frozen |= powered and was_lively and time_s - self._changed_s > _FROZEN_S - BLIND_S
        return self._frozen


def _unreadable(frame: Frame, samples: Picture, change: Picture) -> str | None:
    smooth = _smooth(samples)
    readable = _DARK_LEVEL + int(np.median(change[::4, ::4]))  # a noisy camera needs more light
    # A video's luma may start at 16. Only its colour picture is sure to have black at 0.
    if _highlight(smooth) < readable + 16:
        picture = cv2.resize(frame.picture(), _SAMPLES, interpolation=cv2.INTER_NEAREST)
        if _highlight(_smooth(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))) < readable:
            return "dark"
    # An analogue receiver with no signal shows snow: all change, and no shapes.
    restless, contrast = cv2.mean(change)[0], cv2.meanStdDev(smooth)[1].item()
    return "no-signal" if restless > 20 and contrast < restless / 2 else None


def _smooth(samples: Picture) -> Picture:
    return cv2.resize(samples, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)


def _highlight(grey: Picture) -> int:
    """The level of the brightest hundredth."""
    return int(np.sort(grey, axis=None)[-grey.size // 100])
