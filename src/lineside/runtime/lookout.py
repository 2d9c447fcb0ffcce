"""What a signalled vehicle takes from its camera: posts, and whether the scenery moves."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from lineside.line.boards import load_style
from lineside.media import Frame
from lineside.messages.arrays import Floats
from lineside.messages.detection import Box, Detection
from lineside.messages.sighting import Sighting, VideoMotion
from lineside.messages.snapshot import CameraView
from lineside.vision.detector import reduce
from lineside.vision.posts import PostFinder
from lineside.vision.sightings import sightings_from, worth_keeping
from lineside.vision.stillness import scenery_sample, unchanged_share
from lineside.vision.watcher import RideWatcher

_COMPARE_EVERY_S = 0.5  # long enough for a crawl to show
_REMEMBERED_FRAMES = 1800  # longer than a post is in view, unless the vehicle stands
_AHEAD = (0.5, 0.45)
_SHOWN_PX = 640


@dataclass(frozen=True, slots=True)
class Glance:
    sightings: tuple[Sighting, ...] = ()
    moving: bool | None = False  # None: too little can be seen to tell, as in fog


class Lookout:
    def __init__(self) -> None:
        self._watcher, self._style = RideWatcher(PostFinder(threads=1)), load_style("auto")
        self._speeds: deque[tuple[float, float]] = deque(maxlen=_REMEMBERED_FRAMES)
        self._scenery: tuple[float, Floats] | None = None

    @property
    def posts(self) -> list[Detection]:
        """Those in the latest frame."""
        return [post.interpreted(self._style) for post in self._watcher.found]

    def look(self, frame: Frame, speed_mps: float) -> Glance:
        """Posts are timed by the vehicle's own speed, as the picture's comes seconds late."""
        self._speeds.append((frame.time_s, speed_mps))
        boards = list(filter(worth_keeping, self._watcher.step(frame)[1]))
        sightings = sightings_from(boards, self._motion(), self._style) if boards else []
        return Glance(tuple(sightings), self._has_moved(frame))

    def _motion(self) -> VideoMotion:
        time_s, speed_mps = np.array(self._speeds).T
        mean_mps = (speed_mps + np.r_[speed_mps[0], speed_mps[:-1]]) / 2
        return VideoMotion(time_s, mean_mps, np.zeros_like(time_s), mean_mps == 0, mean_mps > 0)

    def _has_moved(self, frame: Frame) -> bool | None:
        before = self._scenery
        if before and frame.time_s < before[0] + _COMPARE_EVERY_S:
            return False
        self._scenery = frame.time_s, scenery_sample(frame.grey(), _AHEAD)
        unchanged = unchanged_share(before[1], self._scenery[1]) if before else 1.0
        return None if unchanged is None else unchanged < 0.5


def camera_view(now_s: float, frame: Frame, detections: Sequence[Detection]) -> CameraView:
    scale = min(1.0, _SHOWN_PX / frame.width)
    picture = reduce(frame.picture(), scale)
    return CameraView(
        cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 75))[1].tobytes(),
        picture.shape[1],
        picture.shape[0],
        tuple(replace(d, box=Box(*(float(edge) * scale for edge in d.box))) for d in detections),
        now_s - frame.time_s,
    )
