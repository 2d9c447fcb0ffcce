import numpy as np
import pytest

from lineside.line.boards import STYLES
from lineside.messages.detection import Box
from lineside.vision.passing import Progress, passing
from lineside.vision.sightings import sightings_from
from tests.support.boards import box_at, motion, seen


def trail_past(post_m, times_s, speeds_mps, noise_px=0.5):
    rng = np.random.default_rng(0)
    run_m = np.cumsum(np.broadcast_to(speeds_mps, times_s.shape) * np.diff(times_s, prepend=0))
    return [
        (time_s, Box(*np.add(box_at(post_m - at_m), rng.normal(0, noise_px, 4))))
        for time_s, at_m in zip(times_s, run_m, strict=True)
        if 7 < post_m - at_m < 45
    ]


@pytest.mark.parametrize(("speed_mps", "fps"), [(5, 30), (30, 30), (97, 30), (15, 1)])
@pytest.mark.parametrize("measured", [0.6, np.nan])
def test_the_instant_is_found_whatever_the_scale_of_the_speed(speed_mps, fps, measured):
    times_s = np.arange(0, 40, 1 / fps)
    board = seen(trail_past(100, times_s, speed_mps))
    level = passing(board, Progress(motion(times_s, speed_mps * measured)))
    assert not level.doubt
    assert abs(level.time_s - 100 / speed_mps) < min(3 * level.sigma_s, 1.5 / speed_mps)


def test_a_stop_short_of_the_board_delays_the_passing():
    times_s = np.arange(0, 60, 0.1)
    speeds = np.interp(times_s, (0, 14, 40, 50), (14, 0, 0, 10))
    trail = [view for view in trail_past(103, times_s, speeds) if view[0] < 14]
    level = passing(seen(trail), Progress(motion(times_s, speeds)))
    true_s = times_s[np.argmax(np.cumsum(speeds) * 0.1 > 103)]
    assert true_s > 40
    assert level.time_s == pytest.approx(true_s, abs=0.5)


def test_a_camera_that_faces_backwards_passed_the_board_before_seeing_it():
    times_s = np.arange(0, 10, 1 / 30)
    level = passing(seen(trail_past(-50, times_s, -20)), Progress(motion(times_s, -20)))
    assert level.time_s == pytest.approx(2.5, abs=0.05)


def test_a_board_that_the_train_backs_away_from_was_not_passed():
    times_s = np.arange(0, 30, 0.1)
    speeds = np.interp(times_s, (0, 10, 20), (10, 0, -10))
    trail = [view for view in trail_past(60, times_s, speeds) if view[0] < 10]
    assert passing(seen(trail), Progress(motion(times_s, speeds))).doubt == "seen but not passed"


def test_a_caption_does_not_move_with_the_scenery():
    times_s = np.arange(0, 5, 1 / 30)
    rng = np.random.default_rng(1)
    trail = [(t, Box(*rng.normal((80, 880, 140, 910), 0.5))) for t in times_s[::5]]
    assert "does not move" in passing(seen(trail), Progress(motion(times_s, 20))).doubt


@pytest.mark.parametrize(
    ("fps", "burnt_in", "believed"), [(1, False, True), (1, True, False), (30, False, False)]
)
def test_one_view_counts_only_where_frames_are_far_apart(fps, burnt_in, believed):
    progress = Progress(motion(np.arange(0, 10, 1 / fps), np.nan))
    level = passing(seen([(4.0, box_at(15))], burnt_in=burnt_in), progress)
    assert (not level.doubt) == believed


def test_a_kilometre_begins_between_two_mast_boards():
    times_s = np.arange(0, 20, 1 / 30)
    masts = {"122|29": 100, "122|31": 160, "123|1": 220, "123|3": 280}
    boards = [seen(trail_past(at_m, times_s, 20), text) for text, at_m in masts.items()]
    (sighting,) = sightings_from(boards, motion(times_s, 20), STYLES["km-mast"])
    assert sighting.chainage == "123.000"
    assert sighting.time_s == pytest.approx(190 / 20, abs=0.1)
    assert sighting.time_sigma_s > 0.8
