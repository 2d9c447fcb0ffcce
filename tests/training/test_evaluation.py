from types import SimpleNamespace

import numpy as np
import pytest

from lineside.media import write_picture
from lineside.messages.detection import Box, Detection
from lineside.training.datasets.model import Label, LabelledPicture
from lineside.training.evaluation import evaluate


def at(left):
    return Box(left, 0, left + 20, 20)


def test_each_kind_of_mistake_is_told_and_ranked(tmp_path):
    labels = [Label("post", at(100 * n), "12,5" if n < 4 else None) for n in range(6)]
    labels.append(Label("post", at(700), ignored=True))
    found = [
        Detection("post", at(0), 0.9, "12.5"),
        Detection("post", at(100), 0.5, "12.8"),
        Detection("post", at(200), 0.9),
        Detection("post", at(412), 0.9),
        Detection("signal", at(500), 0.9),
        Detection("post", at(600), 0.4),
        Detection("post", at(700), 0.9),
    ]
    write_picture(tmp_path / "a.png", np.zeros((20, 800), np.uint8))
    picture = LabelledPicture(tmp_path / "a.png", 800, 20, tuple(labels))
    result = evaluate(SimpleNamespace(detect=lambda _: found), [picture])
    kinds = [mistake.kind for mistake in result.mistakes]
    assert kinds == ["misread", "wrong class", "false alarm", "missed", "loose box"]
    assert result.readings == {"right": 1, "wrong": 1, "unread": 2}
    assert (result.precision, result.recall) == pytest.approx((0.5, 0.5))
    assert (result.threshold_for(0.95), result.threshold_for(0.8)) == (0.4, 0)
