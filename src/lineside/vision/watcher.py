"""Watching a ride frame by frame: boards followed and voted on, and motion measured."""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from lineside.media import Frame
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.messages.reading import SeenBoard
from lineside.messages.sighting import BoardView, MotionSample
from lineside.vision.detector import picture_for, reduce
from lineside.vision.motion import MotionMeter
from lineside.vision.posts import FoundPost, PostFinder
from lineside.vision.reader import cut_board
from lineside.vision.tracking import Flow, Track, Tracker
from lineside.vision.voting import Ballot

# At 350 km/h that is 16 m, and a board can be detected for twice as far.
_SEARCH_EVERY_S = 0.16
_FOLLOW_GROWTH = 1.06  # between searches, look at a board again once it has grown this much
_PATIENCE_S = 0.6
_THUMBNAIL_PX = 160


@dataclass
class _Board:
    ballot: Ballot = field(default_factory=Ballot)
    clarity: float = -1.0
    view: BoardView | None = None
    burnt_in: bool = False


class RideWatcher:
    """A step. Whole frames are searched a few times a second, and known boards followed between."""

    def __init__(self, finder: PostFinder) -> None:
        self._finder = finder
        self._meter = MotionMeter()
        self._tracker = Tracker(_PATIENCE_S)
        self._boards: dict[Track, _Board] = {}
        self._previous: Frame | None = None
        self._searched: Frame | None = None
        self._size, self._focus = (0, 0), (0.0, 0.0)
        self.found: list[FoundPost] = []  # in the latest frame

    def step(self, frame: Frame) -> tuple[list[MotionSample], list[SeenBoard]]:
        """The motion samples now settled, and the boards that have now left the picture."""
        samples = self._meter.step(frame.time_s, frame.grey())
        self._size = frame.width, frame.height
        self._focus = self._meter.focus[0] * frame.width, self._meter.focus[1] * frame.height
        gap_s = frame.time_s - self._previous.time_s if self._previous else 0.0
        self._tracker.patience_s = max(_PATIENCE_S, min(2.2 * gap_s, 5))

        search = not self._searched or frame.time_s - self._searched.time_s >= _SEARCH_EVERY_S
        if search:
            posts = self._finder.find(picture_for(self._finder.detector, frame))
        elif expected := self._worth_following(frame.time_s):
            posts = self._finder.find_near(picture_for(self._finder.detector, frame), expected)
        else:
            posts = []
        flow = Flow(self._focus, self._meter.receding)
        tracks = self._tracker.update(frame.time_s, [post.detection for post in posts], flow)
        for track, post in zip(tracks, posts, strict=True):
            self._note(self._boards.setdefault(track, _Board()), post, frame)
        self._previous, self.found = frame, posts
        if search:
            self._searched = frame
        return samples, self._close([t for t in self._boards if t not in self._tracker.tracks])

    def finish(self) -> tuple[list[MotionSample], list[SeenBoard]]:
        """What was still open when the video ended."""
        return self._meter.finish(), self._close(list(self._boards))

    def _worth_following(self, time_s: float) -> list[Box]:
        boxes = []
        for track in self._tracker.tracks:
            box, last = track.predict(time_s), track.views[-1]
            if box and time_s - last.time_s < _SEARCH_EVERY_S:
                growth = max(box.size / last.box.size, last.box.size / box.size)
                fresh = (
                    len(track.views) == 1
                    and self._previous
                    and last.time_s == self._previous.time_s
                )
                if fresh or growth > _FOLLOW_GROWTH:
                    boxes.append(box)
        return boxes

    def _note(self, board: _Board, post: FoundPost, frame: Frame) -> None:
        box = post.detection.box
        board.ballot.add(post.reading)
        if board.view is None and self._searched and self._meter.moving:
            board.burnt_in = _looks_the_same(self._searched.grey(), frame.grey(), box)
        clarity = box.size * (0.2 + post.reading.confidence)
        if clarity > 1.2 * board.clarity:
            board.clarity = clarity
            board.view = BoardView(frame.source, frame.index, box, _thumbnail(frame.grey(), box))

    def _close(self, tracks: list[Track]) -> list[SeenBoard]:
        seen = []
        for track in tracks:
            board = self._boards.pop(track)
            assert board.view is not None
            view = replace(board.view, trail=tuple((v.time_s, v.box) for v in track.views))
            vote = board.ballot.result()
            seen.append(SeenBoard(self._size, self._focus, *vote, board.burnt_in, view))
        return seen


def _looks_the_same(before: Picture, after: Picture, box: Box) -> bool:
    first, second = (cut_board(picture, box)[8:-8, 12:-12] for picture in (before, after))
    return bool(np.vdot(first, second) > 0.7 * np.linalg.norm(first) * np.linalg.norm(second))


def _thumbnail(picture: Picture, box: Box) -> bytes:
    (x, y), reach = box.centre, 0.9 * max(box.width, box.height)
    crop = picture[
        max(0, int(y - reach)) : int(y + reach) + 1, max(0, int(x - reach)) : int(x + reach) + 1
    ]
    return cv2.imencode(".jpg", reduce(crop, min(1, _THUMBNAIL_PX / (2 * reach))))[1].tobytes()
