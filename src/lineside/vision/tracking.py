"""Following objects from frame to frame as a camera passes them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from lineside.messages.detection import Box, Detection

_GATE = 12.0  # on a sum of squared errors, each in standard deviations
_RECEDING_UNPROVEN = 6.0  # most cameras face forwards
_KEPT_VIEWS = 64
_PREDICTION_VIEWS = 4


@dataclass(frozen=True, slots=True)
class Flow:
    """The scenery streams out of `focus`, or into it if it recedes."""

    focus: tuple[float, float]
    receding: bool | None = None  # None where no speed could be measured


@dataclass(frozen=True, slots=True)
class View:
    time_s: float
    detection: Detection

    @property
    def box(self) -> Box:
        return self.detection.box


@dataclass(eq=False)
class Track:
    """One object. Its older views are thinned out, so that it may stay in sight for hours."""

    id: int
    views: list[View] = field(default_factory=list)

    @property
    def latest(self) -> Detection:
        return self.views[-1].detection

    def predict(self, time_s: float) -> Box | None:
        """Where it will be, or None if it will have passed the camera.

        Divided by its size, a box's centre is a place in space, and that moves evenly.
        """
        first, last = self.views[-_PREDICTION_VIEWS:][0], self.views[-1]
        if last.time_s <= first.time_s:
            return last.box
        ahead = (time_s - last.time_s) / (last.time_s - first.time_s)
        x, y, depth = (
            now + ahead * (now - then)
            for then, now in zip(_in_space(first.box), _in_space(last.box), strict=True)
        )
        if depth * last.box.size < 0.15:
            return None
        half_width = last.box.width / last.box.size / 2
        half_height = last.box.height / last.box.size / 2
        edges = (x - half_width, y - half_height, x + half_width, y + half_height)
        return Box(*(edge / depth for edge in edges))


class Tracker:
    """Joins detections into tracks, and ends a track that goes unseen for `patience_s`."""

    def __init__(self, patience_s: float) -> None:
        self.patience_s = patience_s
        self.tracks: list[Track] = []
        self._ids = count()

    def update(
        self, time_s: float, detections: Sequence[Detection], flow: Flow | None = None
    ) -> list[Track]:
        """The track of each detection, in order.

        Given the scenery's `flow`, an object is followed even if it leaps across the picture
        between frames.
        """
        self.tracks = [t for t in self.tracks if time_s - t.views[-1].time_s <= self.patience_s]
        pairs = sorted(
            (_mismatch(track, time_s, detection.box, flow), place, index)
            for place, track in enumerate(self.tracks)
            for index, detection in enumerate(detections)
            if detection.label == track.latest.label
        )
        owners: dict[int, Track] = {}
        for cost, place, index in pairs:
            if cost < _GATE and index not in owners and self.tracks[place] not in owners.values():
                owners[index] = self.tracks[place]
        for index, detection in enumerate(detections):
            if index not in owners:
                owners[index] = Track(next(self._ids))
                self.tracks.append(owners[index])
            owners[index].views.append(View(time_s, detection))
            if len(owners[index].views) > _KEPT_VIEWS:
                del owners[index].views[1 : _KEPT_VIEWS // 2 : 2]
        return [owners[index] for index in range(len(detections))]


def _in_space(box: Box) -> tuple[float, float, float]:
    x, y = box.centre
    return x / box.size, y / box.size, 1 / box.size


def _mismatch(track: Track, time_s: float, box: Box, flow: Flow | None) -> float:
    last, expected = track.latest.box, track.predict(time_s)
    if expected is None:
        return math.inf
    reshaped = (math.log(box.width / box.height * last.height / last.width) / 0.22) ** 2
    cost = min(_distance(box, expected), _distance(box, last) + 2)
    if flow is not None:
        leap = _leap(last, box, flow, time_s - track.views[-1].time_s)
        if len(track.views) > 1:  # it must keep the pace that it has shown
            leap += (math.log(box.size / expected.size) / 0.3) ** 2
        cost = min(cost, leap)
    return cost + reshaped


def _distance(box: Box, other: Box) -> float:
    apart = math.dist(box.centre, other.centre) / max(box.size, other.size)
    return (apart / 0.5) ** 2 + (math.log(box.size / other.size) / 0.22) ** 2


def _leap(before: Box, after: Box, flow: Flow, elapsed_s: float) -> float:
    """How badly `after` fits `before` sliding along its ray from the focus, growing to match."""
    start, end = (complex(*box.centre) - complex(*flow.focus) for box in (before, after))
    if not start or not end:
        return math.inf
    spread = end / start
    # The focus shifts on curves, which turns the ray of an object near it the most.
    swerve = 0.07 + 1.5 * before.size / abs(start) * min(1, 4 * elapsed_s)
    outwards, grown = math.log(abs(spread)), math.log(after.size / before.size)
    if flow.receding is not None and flow.receding != (outwards < 0):
        return math.inf
    return (
        (math.atan2(spread.imag, spread.real) / swerve) ** 2
        + ((outwards - grown) / (0.12 + swerve)) ** 2
        + (outwards / min(0.8, 0.15 + 3 * elapsed_s)) ** 2
        + (_RECEDING_UNPROVEN if outwards < 0 and flow.receding is None else 1)
    )
