"""Finding posts in one picture: the detector proposes, the reader verifies and reads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from lineside.line.boards import BoardStyle
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box, Detection
from lineside.messages.reading import Inscription, Reading
from lineside.vision.boxes import overlap
from lineside.vision.detector import NetworkDetector
from lineside.vision.network import CPU, SHIPPED_MODELS
from lineside.vision.reader import Reader
from lineside.vision.voting import consensus

POST_DETECTOR = SHIPPED_MODELS / "posts.onnx"
POST_READER = SHIPPED_MODELS / "reader.onnx"
CONFIDENT = 0.9  # below this a single picture's reading is withheld

_LEAST_POST_PROBABILITY = 0.25
_DOUBTFUL = (0.3, 0.99)
_LARGEST_SIZE_PX = 110  # in the reduced picture; larger boards need it reduced further
_CLOSE_UP_REDUCTION, _CLOSE_UP_SCORE = 5, 0.5
_MOST_READINGS = 24  # in one picture, so that a wall of posters cannot stall a ride
_WINDOW_SIZES = 7  # a board stays within this many of its own sizes from one frame to the next
_BEST_SIZE_PX = 20  # at which the detector sets its boxes best for the least work
_UNREAD = Reading(Inscription(()), 0.0, 0.0)


@dataclass(frozen=True, slots=True)
class FoundPost:
    detection: Detection
    reading: Reading

    def interpreted(self, style: BoardStyle) -> Detection:
        """The detection with its text and chainage, where those are sure."""
        if self.reading.confidence < CONFIDENT:
            return self.detection
        meaning = style.meaning(self.reading.inscription)
        chainage_m = meaning.chainage.nominal_m if meaning and meaning.mast is None else None
        return replace(self.detection, text=str(self.reading.inscription), chainage_m=chainage_m)


class PostFinder:
    def __init__(
        self,
        detector: Path = POST_DETECTOR,
        reader: Path = POST_READER,
        threads: int = 0,
        provider: str = CPU,
    ) -> None:
        self.detector = NetworkDetector(detector, threads, provider)
        self.reader = Reader(reader, threads, provider)
        # A user's own detector knows boards that the reader does not.
        self._reader_has_veto = POST_DETECTOR.samefile(detector)

    def find(self, picture: Picture) -> list[FoundPost]:
        """Every post in a picture, at the sizes that they have from a cab."""
        posts = self._verify(picture, self.detector.detect(picture))
        return [self._second_look(picture, post) for post in posts]

    def find_any_size(self, picture: Picture) -> list[FoundPost]:
        """As `find`, and also a post that fills much of a photograph."""
        scale = self.detector.scale_for(picture)
        large = [
            candidate
            for candidate in self.detector.detect(picture, scale / _CLOSE_UP_REDUCTION)
            if candidate.box.size * scale > _LARGEST_SIZE_PX and candidate.score > _CLOSE_UP_SCORE
        ]
        close_ups = [p for p in self._verify(picture, large) if p.reading.confidence >= CONFIDENT]
        return close_ups + [
            post
            for post in self.find(picture)
            if not any(close.detection.box.holds(post.detection.box.centre) for close in close_ups)
        ]

    def find_near(self, picture: Picture, expected: Sequence[Box]) -> list[FoundPost]:
        """Posts close to where they are expected, for a small part of the cost of `find`."""
        candidates: list[Detection] = []
        for box in expected:
            for candidate in self._search_around(picture, box):
                known = np.array([other.box for other in candidates]).reshape(-1, 4)
                if not overlap(np.array([candidate.box]), known).any():
                    candidates.append(candidate)
        return self._verify(picture, candidates)

    def _second_look(self, picture: Picture, post: FoundPost) -> FoundPost:
        """Read a doubtful board again in boxes set at full size. A misreading seldom survives."""
        if not _DOUBTFUL[0] < post.reading.confidence < _DOUBTFUL[1]:
            return post
        box = post.detection.box
        for other in self._search_around(picture, box):
            if overlap(np.array([box]), np.array([other.box])).item() > 0.25:
                box = other.box
                break
        again = self._read(picture, [box.scaled(factor) for factor in (1, 1.1, 0.92)])
        return FoundPost(replace(post.detection, box=box), consensus([post.reading, *again]))

    def _search_around(self, picture: Picture, box: Box) -> list[Detection]:
        (x, y), reach = box.centre, _WINDOW_SIZES * box.size / 2
        left, top = max(0, round(x - reach)), max(0, round(y - reach))
        window = picture[top : max(0, round(y + reach)), left : max(0, round(x + reach))]
        if min(window.shape[:2]) < box.size:
            return []
        return [
            replace(found, box=Box(*np.add(found.box, (left, top, left, top)).tolist()))
            for found in self.detector.detect(window, min(1, _BEST_SIZE_PX / box.size))
            if not found.box.is_cut_off(*window.shape[1::-1])
        ]

    def _verify(self, picture: Picture, candidates: list[Detection]) -> list[FoundPost]:
        readings = self._read(picture, [found.box for found in candidates[:_MOST_READINGS]])
        readings += [_UNREAD] * (len(candidates) - len(readings))
        posts = []
        for found, reading in zip(candidates, readings, strict=True):
            known = reading.post_probability >= _LEAST_POST_PROBABILITY
            if not self._reader_has_veto:
                posts.append(FoundPost(found, reading if known else _UNREAD))
            elif known:
                score = (found.score * reading.post_probability) ** 0.5
                posts.append(FoundPost(replace(found, score=score), reading))
        return posts

    def _read(self, picture: Picture, boxes: list[Box]) -> list[Reading]:
        """With a digit out of the picture, 12.5 would be read as 2.5 and look perfect."""
        if boxes and picture.ndim == 3:  # a user's own detector may work in colour
            picture = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        return [
            replace(reading, confidence=0.0) if box.is_cut_off(*picture.shape[1::-1]) else reading
            for box, reading in zip(boxes, self.reader.read(picture, boxes), strict=True)
        ]
