"""Judging a detector on labelled pictures: its boxes, its readings, its time and its mistakes."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from lineside.media import Frame, read_picture
from lineside.messages.detection import Detection
from lineside.training.datasets.model import Label, LabelledPicture
from lineside.training.scoring import OVERLAPS, AveragePrecision, average_precision
from lineside.vision.boxes import overlap, share_inside
from lineside.vision.detector import Detector, picture_for

_HIT_OVERLAP = 0.5
_NEAR_OVERLAP = 0.1
# Worst first: a wrong number would move a train, where a missed post only leaves a gap.
_MISTAKES = ("misread", "wrong class", "false alarm", "missed", "loose box")


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of one labelled object, or of one detection that matched none."""

    kind: str  # "hit", or one of the mistakes
    picture: LabelledPicture
    label: Label | None
    found: Detection | None


@dataclass(frozen=True)
class Evaluation:
    pictures: int
    ap: AveragePrecision
    outcomes: list[Outcome]
    median_ms: float  # a picture, decoding aside

    @property
    def recall(self) -> float:
        return self._hits / sum(each.label is not None for each in self.outcomes)

    @property
    def precision(self) -> float | None:
        detections = sum(each.found is not None for each in self.outcomes)
        return self._hits / detections if detections else None

    @property
    def readings(self) -> dict[str, int]:
        """How many boards with a labelled text were read right, read wrong and not read."""
        counts = Counter(
            "wrong" if each.kind == "misread" else "right" if _was_read(each) else "unread"
            for each in self.outcomes
            if each.label and each.label.text
        )
        return {kind: counts[kind] for kind in ("right", "wrong", "unread")} if counts else {}

    @property
    def mistakes(self) -> list[Outcome]:
        """Worst first: by kind, and then by how sure the detector was."""
        return sorted(
            (each for each in self.outcomes if each.kind != "hit"),
            key=lambda each: (_MISTAKES.index(each.kind), -each.found.score if each.found else 0),
        )

    def threshold_for(self, precision: float) -> float:
        """The score above which this share of the detections is of a labelled object."""
        scored = [(each.found.score, each.kind) for each in self.outcomes if each.found]
        scores = np.array([score for score, _ in scored])
        alarms = np.sort(scores[[kind == "false alarm" for _, kind in scored]])[::-1]
        allowed = int((len(scores) - len(alarms)) * (1 / precision - 1))
        return float(alarms[allowed]) if allowed < len(alarms) else 0.0

    def summary(self) -> dict[str, Any]:
        """The figures as plain values, ready for JSON."""
        return {
            "pictures": self.pictures,
            "ap50": round(self.ap.at(0.5), 4),
            "ap70": round(self.ap.at(0.7), 4),
            "ap50_95": round(self.ap.overall, 4),
            "ap_by_iou": {f"{iou:.2f}": round(self.ap.at(iou), 4) for iou in OVERLAPS},
            "classes": {
                name: {"ap50": round(scores[0.5], 4), "ap70": round(scores[0.7], 4)}
                for name, scores in self.ap.by_class.items()
            },
            "precision": self.precision,
            "recall": self.recall,
            "readings": self.readings,
            "mistakes": len(self.mistakes),
            "median_ms": round(self.median_ms, 2),
        }

    @property
    def _hits(self) -> int:
        return sum(each.kind in ("hit", "misread") for each in self.outcomes)


def evaluate(detector: Detector, pictures: list[LabelledPicture]) -> Evaluation:
    """Score what `lineside detect` would report."""
    found, times_s = [], []
    for picture in pictures:
        frame = Frame.from_picture(read_picture(picture.path), picture.path.name, 0, None)
        started_s = time.perf_counter()
        found.append(detector.detect(picture_for(detector, frame)))
        times_s.append(time.perf_counter() - started_s)
    outcomes = list(chain.from_iterable(map(_outcomes, pictures, found)))
    truth, ignored = (
        [[each.as_detection() for each in p.labels if each.ignored == flag] for p in pictures]
        for flag in (False, True)
    )
    ap = average_precision(truth, found, ignored)
    return Evaluation(len(pictures), ap, outcomes, 1000 * float(np.median(times_s)))


def plain_text(text: str) -> str:
    """A board's text as the reader spells it: `12,5` is `12.5`, and rows are parted by `/`."""
    return "/".join("".join(row.split()) for row in text.upper().replace(",", ".").splitlines())


def _outcomes(picture: LabelledPicture, found: list[Detection]) -> Iterator[Outcome]:
    """Pair labels with detections: hits first, by score, and then the near misses."""
    labels, spare = picture.counted, sorted(found, key=lambda each: -each.score)
    for hits_only in (True, False):
        for detection in list(spare):
            pairs = [(_iou(label, detection), label) for label in labels]
            if hits_only:
                pairs = [pair for pair in pairs if pair[1].name == detection.label]
            iou, label = max(pairs, key=lambda pair: pair[0], default=(0, None))
            if label and iou >= (_HIT_OVERLAP if hits_only else _NEAR_OVERLAP):
                labels.remove(label)
                spare.remove(detection)
                yield Outcome(_kind(label, detection, iou), picture, label, detection)
    yield from (Outcome("missed", picture, label, None) for label in labels)
    excused = [label.box for label in picture.labels if label.ignored]
    for detection in spare:
        if all(share_inside(np.array([detection.box]), box) < _HIT_OVERLAP for box in excused):
            yield Outcome("false alarm", picture, None, detection)


def _iou(label: Label, detection: Detection) -> float:
    return float(overlap(np.array([label.box]), np.array([detection.box])).item())


def _kind(label: Label, detection: Detection, iou: float) -> str:
    if label.name != detection.label:
        return "wrong class"
    if iou < _HIT_OVERLAP:
        return "loose box"
    differ = label.text and detection.text and plain_text(label.text) != plain_text(detection.text)
    return "misread" if differ else "hit"


def _was_read(outcome: Outcome) -> bool:
    return outcome.kind == "hit" and bool(outcome.found and outcome.found.text)
