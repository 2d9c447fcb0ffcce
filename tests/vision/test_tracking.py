import numpy as np
import pytest

from lineside.messages.detection import Detection
from lineside.vision.tracking import Flow, Tracker
from tests.support.boards import FOCUS, box_at


def post(*place, label="post"):
    return Detection(label, box_at(*place), 0.9)


@pytest.mark.parametrize(("speed_mps", "fps"), [(0, 30), (20, 30), (97, 30), (97, 6), (17, 1)])
def test_two_boards_at_one_place_keep_their_own_tracks(speed_mps, fps):
    tracker, ids = Tracker(patience_s=2), set()
    for time_s in np.arange(0, 3, 1 / fps):
        if (ahead_m := 45 - speed_mps * time_s) > 6:
            tracks = tracker.update(time_s, [post(ahead_m), post(ahead_m, 3, -0.5)], Flow(FOCUS))
            ids.add(tuple(track.id for track in tracks))
    assert ids == {(0, 1)}


def test_the_next_board_on_the_same_ray_is_a_new_track():
    tracker = Tracker(patience_s=2)
    ids = [tracker.update(t, [post(m)], Flow(FOCUS))[0].id for t, m in enumerate((44, 27, 10, 43))]
    assert ids == [0, 0, 0, 1]


@pytest.mark.parametrize("receding", [False, True])
def test_a_near_board_is_taken_for_a_far_one_only_if_the_scenery_recedes(receding):
    tracker, flow = Tracker(patience_s=2), Flow(FOCUS, receding)
    first, second = (tracker.update(t, [post(m)], flow)[0] for t, m in enumerate((9, 40)))
    assert (first is second) == receding


def test_a_track_ends_after_its_patience_and_never_changes_label():
    tracker = Tracker(patience_s=0.5)
    looks = [(0, "stop"), (0.4, "stop"), (0.5, "reverse"), (1.0, "stop")]
    assert [tracker.update(t, [post(9, label=name)])[0].id for t, name in looks] == [0, 0, 1, 2]


def test_a_board_that_stays_in_sight_takes_bounded_memory():
    tracker = Tracker(patience_s=1)
    for step in range(500):
        (track,) = tracker.update(step / 10, [post(20)])
    assert track.id == 0
    assert len(track.views) < 100
