"""The page that shows how a model scores, and its worst mistakes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box, Detection
from lineside.report.overlay import AMBER, GREEN
from lineside.report.page import BLUE, embed, embed_figure, styled_figure, write_page
from lineside.report.sheets import describe

_CLOSE_UP_PX = 280
_CLOSE_UP_SIZES = 3  # of the box, so that its surroundings show


@dataclass(frozen=True)
class Mistake:
    kind: str
    source: str
    picture: Picture
    labelled: Detection | None
    found: Detection | None


def write_evaluation(
    path: Path, title: str, summary: Mapping[str, Any], mistakes: Iterable[Mistake]
) -> None:
    """`summary` is what `lineside eval --json` prints."""
    cards = [
        {
            "kind": each.kind,
            "source": each.source,
            "picture": _close_up(each),
            "labelled": each.labelled and describe(each.labelled),
            "found": each.found and f"{describe(each.found)}, score {each.found.score:.2f}",
        }
        for each in mistakes
    ]
    plot = _plot(summary["ap_by_iou"])
    write_page(path, "evaluation.html", title=title, summary=summary, plot=plot, cards=cards)


def _plot(ap_by_iou: Mapping[str, float]) -> str:
    with styled_figure(2.8) as figure:
        axes = figure.subplots()
        axes.plot(list(ap_by_iou), list(ap_by_iou.values()), "o-", color=BLUE)
        axes.set(xlabel="least intersection over union", ylabel="AP", ylim=(0, 1.05))
        return embed_figure(figure)


def _close_up(mistake: Mistake) -> str:
    pairs = ((mistake.labelled, GREEN), (mistake.found, AMBER))
    boxes = [(each.box, colour) for each, colour in pairs if each]
    focus: Box = boxes[0][0]
    scale = _CLOSE_UP_PX / max(64, _CLOSE_UP_SIZES * max(focus.width, focus.height))
    shift = _CLOSE_UP_PX / 2 - np.multiply(focus.centre, scale)
    warp = np.column_stack([scale * np.eye(2), shift + (scale - 1) / 2])
    view = cv2.warpAffine(mistake.picture, warp, (_CLOSE_UP_PX, _CLOSE_UP_PX))
    for box, colour in boxes:
        corners = np.rint(np.reshape(box, (2, 2)) * scale + shift).astype(int).tolist()
        cv2.rectangle(view, corners[0], corners[1], colour, 2)
    return embed(cv2.imencode(".jpg", view)[1].tobytes(), "image/jpeg")
