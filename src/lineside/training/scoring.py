"""Average precision of boxes, by COCO's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from lineside.messages.detection import Detection

OVERLAPS = tuple(round(0.5 + 0.05 * step, 2) for step in range(10))
Pictures = Sequence[Sequence[Detection]]  # the objects of each picture


@dataclass(frozen=True)
class AveragePrecision:
    """AP of each labelled class, at each intersection over union in `OVERLAPS`."""

    by_class: dict[str, dict[float, float]]

    def at(self, overlap: float) -> float:
        """The mean over the classes."""
        return float(np.mean([scores[overlap] for scores in self.by_class.values()]))

    @property
    def overall(self) -> float:
        """COCO's headline figure, AP50-95."""
        return float(np.mean([self.at(overlap) for overlap in OVERLAPS]))


def average_precision(
    truth: Pictures, found: Pictures, ignored: Pictures | None = None
) -> AveragePrecision:
    """Score `found` against `truth`, matching classes by label.

    What is found inside an `ignored` box of its class counts neither way.
    """
    labels = sorted({each.label for objects in truth for each in objects})
    if not labels or len(truth) != len(found):
        raise ValueError("scoring needs some true boxes, and the same pictures on both sides")
    wanted = _rows(truth, labels) + _rows(ignored or [], labels, crowd=True)
    scorer = COCOeval_faster(
        _as_coco(wanted, len(truth), labels),
        _as_coco(_rows(found, labels), len(truth), labels),
        "bbox",
        print_function=lambda *_: None,
    )
    scorer.evaluate()
    scorer.accumulate()
    # The axes are overlap, recall, class, range of areas (the first is all) and boxes a picture.
    by_class = scorer.eval["precision"][..., 0, -1].mean(axis=1).T.tolist()
    return AveragePrecision(
        {
            label: dict(zip(OVERLAPS, scores, strict=True))
            for label, scores in zip(labels, by_class, strict=True)
        }
    )


def _rows(pictures: Pictures, labels: list[str], crowd: bool = False) -> list[dict[str, Any]]:
    return [
        {
            "image_id": index,
            "category_id": labels.index(each.label),
            "bbox": [float(x) for x in (*each.box[:2], each.box.width, each.box.height)],
            "area": float(each.box.width * each.box.height),
            "score": float(each.score),
            "iscrowd": int(crowd),
        }
        for index, objects in enumerate(pictures)
        for each in objects
        if each.label in labels
    ]


def _as_coco(rows: list[dict[str, Any]], pictures: int, labels: list[str]) -> Any:
    return COCO(
        {
            "images": [{"id": index} for index in range(pictures)],
            "categories": [{"id": index, "name": label} for index, label in enumerate(labels)],
            "annotations": [{"id": number, **row} for number, row in enumerate(rows, 1)],
        },
        print_function=lambda *_: None,
    )
