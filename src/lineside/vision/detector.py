"""Running a single-shot detector: reduce the picture, score the anchors, suppress rivals."""

import math
from pathlib import Path
from typing import Protocol

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.media import Frame
from lineside.messages.arrays import Picture
from lineside.messages.detection import Box, Detection
from lineside.vision.anchors import Anchors, decode
from lineside.vision.boxes import RIVAL_OVERLAP, suppress
from lineside.vision.network import CPU, Network

_SIDE_MULTIPLE = 32  # the coarsest level that is merged back into the finer ones
_MOST_CANDIDATES = 300


class Detector(Protocol):
    def detect(self, picture: Picture, /) -> list[Detection]: ...


class NetworkDetector:
    """A detector from an ONNX file, which names its own classes, anchors and input size."""

    def __init__(self, path: Path, threads: int = 0, provider: str = CPU) -> None:
        self._network = Network(path, "detector", threads, provider)
        description = self._network.description
        self.classes: list[str] = description["classes"]
        self.input_size: int = description["input_size"]
        self.threshold: float = description["threshold"]
        self.needs_colour: bool = description.get("channels", 1) == 3
        self._path = path
        self._rival_overlap: float = description.get("rival_overlap", RIVAL_OVERLAP)
        self._anchors = Anchors.from_array(np.array(description["anchors"]))

    def scale_for(self, picture: Picture) -> float:
        """The factor that brings the picture's longer side down to the input size."""
        return min(1.0, self.input_size / int(max(picture.shape[:2])))

    def detect(self, picture: Picture, scale: float | None = None) -> list[Detection]:
        """Objects in a grey or BGR picture, best first, in the picture's own pixels."""
        if self.needs_colour and picture.ndim == 2:  # red would pass for green
            raise InputError("needs colour, and this job gives grey; train with --grey", self._path)
        if picture.ndim == 3 and not self.needs_colour:
            picture = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        height, width = picture.shape[:2]
        reduced = reduce(picture, scale or self.scale_for(picture))
        stretch = np.tile((width / reduced.shape[1], height / reduced.shape[0]), 2)
        below, beside = (-side % _SIDE_MULTIPLE for side in reduced.shape[:2])
        padded = cv2.copyMakeBorder(reduced, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        outputs = self._network.run(np.atleast_3d(padded).transpose(2, 0, 1)[None])[0][0]

        logits = outputs[4:].max(axis=0)
        chosen = np.flatnonzero(logits > math.log(self.threshold / (1 - self.threshold)))
        chosen = chosen[np.argsort(-logits[chosen])[:_MOST_CANDIDATES]]
        boxes = decode(outputs[:4, chosen].T, self._anchors.grid(*padded.shape[:2])[chosen])
        scores = 1 / (1 + np.exp(-logits[chosen]))
        detections = []
        for index, edges in suppress(boxes, scores, self._rival_overlap):
            box = Box(*np.clip(edges * stretch, 0, (width, height) * 2).tolist())
            if min(box.width, box.height) >= 1:
                label = self.classes[outputs[4:, chosen[index]].argmax()]
                detections.append(Detection(label, box, float(scores[index])))
        return detections


def picture_for(detector: Detector, frame: Frame[float | None]) -> Picture:
    """The frame in colour if the detector needs it, else in grey, which costs less."""
    return frame.picture() if getattr(detector, "needs_colour", False) else frame.grey()


def reduce(picture: Picture, scale: float) -> Picture:
    """Shrink without aliasing. OpenCV's area filter is only quick at exactly one half."""
    height, width = picture.shape[:2]
    size = max(1, round(width * scale)), max(1, round(height * scale))
    while width >= 2 * size[0] and height >= 2 * size[1]:
        width, height = width // 2, height // 2
        even = picture[: 2 * height, : 2 * width]
        picture = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA)
    return picture if (width, height) == size else cv2.resize(picture, size)
