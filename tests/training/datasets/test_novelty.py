import numpy as np

from lineside.training.datasets.novelty import judge_novelty

REAL, FRESH = np.random.default_rng(0).integers(0, 200, (2, 30, 48, 48, 3), np.uint8)


def test_new_and_varied_boards_pass():
    assert judge_novelty(REAL, FRESH).fault is None


def test_collapse_is_seen_through_changes_of_light():
    made = [FRESH[0] + np.uint8(light) for light in range(30)]
    assert "collapsed" in judge_novelty(REAL, made).fault


def test_copies_are_seen_through_noise():
    assert "copies" in judge_novelty(REAL, REAL + FRESH // 8).fault
