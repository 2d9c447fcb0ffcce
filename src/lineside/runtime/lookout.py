"""What a signalled vehicle takes from its camera: posts, and whether the scenery moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2

from lineside.line.boards import load_style
from lineside.media import Frame
from lineside.messages.arrays import Floats
from lineside.messages.detection import Box, Detection
from lineside.messages.sighting import Sighting
from lineside.messages.snapshot import CameraView
from lineside.runtime.locate_loop import Eyes
from lineside.vision.detector import reduce
from lineside.vision.posts import PostFinder
from lineside.vision.stillness import scenery_sample, unchanged_share
from lineside.vision.watcher import RideWatcher

_COMPARE_EVERY_S = 0.5  # long enough for a crawl to show
_AHEAD = (0.5, 0.45)
_SHOWN_PX = 640


@dataclass(frozen=True, slots=True)
class Glance:
    sightings: tuple[Sighting, ...] = ()
    moving: bool | None = False  # None: too little can be seen to tell, as in fog


class Lookout:
    def __init__(self) -> None:
        self._watcher, self._style = RideWatcher(PostFinder(threads=1)), load_style("auto")
        self._eyes = Eyes(self._watcher, self._style)
        self._scenery: tuple[float, Floats] | None = None

    @property
    def posts(self) -> list[Detection]:
        """Those in the latest frame."""
        return [post.interpreted(self._style) for post in self._watcher.found]

    def look(self, frame: Frame) -> Glance:
        _, sightings = self._eyes.look(frame)
        return Glance(tuple(sightings), self._has_moved(frame))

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
