import pytest

from lineside.messages.detection import Box, Detection
from lineside.training.scoring import average_precision


def at(left, score=1.0, label="post"):
    return Detection(label, Box(left, 0, left + 100, 100), score)


@pytest.mark.parametrize(
    ("found", "expected"),
    [
        ([[at(0)], [at(0)]], 1),
        ([[], []], 0),
        ([[at(0)], []], 51 / 101),
        ([[at(0, 0.8), at(500, 0.9)], [at(0, 0.7)]], 2 / 3),
        ([[at(0, 0.8), at(500, 0.1)], [at(0, 0.7)]], 1),
        ([[at(0, 0.9), at(1, 0.8)], [at(0, 0.7)]], (51 + 50 * 2 / 3) / 101),
        ([[at(0, label="signal")], [at(0, label="signal")]], 0),
    ],
)
def test_ap50(found, expected):
    assert average_precision([[at(0)], [at(0)]], found).at(0.5) == pytest.approx(expected)


def test_a_loose_box_counts_up_to_its_overlap():
    scores = average_precision([[at(0)]], [[at(20)]])  # 80 / 120
    assert (scores.at(0.65), scores.at(0.7), scores.overall) == pytest.approx((1, 0, 0.4))


def test_classes_weigh_the_same():
    scores = average_precision([[at(0), at(200), at(400, label="stop")]], [[at(0), at(200)]])
    assert scores.by_class["stop"][0.5] == 0
    assert scores.at(0.5) == pytest.approx(0.5)


def test_ignored_boxes_count_neither_way():
    scores = average_precision([[at(0)]], [[at(0, 0.5), at(300, 0.9)]], [[at(300), at(600)]])
    assert scores.at(0.5) == pytest.approx(1)
