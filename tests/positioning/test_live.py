import math

import numpy as np
import pytest

from lineside.line.model import Line
from lineside.messages.logs import Fix
from lineside.messages.sighting import MotionSample
from lineside.positioning.kernel import Tuning
from lineside.positioning.live import LiveTracker
from lineside.positioning.speeds import CAMERA
from lineside.synthetic import train_sensors as sensors
from tests.support.rides import boards, steady


def ride(tracker, duration_s, speed=lambda time_s: 20.0, sightings=(), late_s=0.0, fix=None):
    """The position at each whole second."""
    positions = [tracker.step(0.0)]
    for now_s in range(1, duration_s + 1):
        for time_s in np.arange(now_s - 1, now_s, 0.2) if speed else ():
            tracker.add_speed(time_s, speed(time_s))
        for sighting in sightings:
            if now_s - 1 <= sighting.time_s + late_s < now_s:
                tracker.add_sighting(sighting)
        if fix:
            tracker.add_fix(now_s - 0.5, fix(now_s - 0.5))
        positions.append(tracker.step(now_s))
    return positions


def holds(position, true_m):
    return position.least_offset_m <= true_m <= position.most_offset_m


POSTS = boards(*((2.5 + 10 * n, f"{3 + 0.2 * n:.1f}") for n in range(6)))


def test_nothing_until_two_posts_agree():
    positions = ride(LiveTracker(), 20, sightings=POSTS)
    assert math.isnan(positions[12].offset_m)
    assert positions[12].speed_mps == pytest.approx(20, abs=0.1)
    assert positions[20].offset_m == pytest.approx(3350, abs=2)
    assert positions[20].distance_m == pytest.approx(400, abs=25)


def test_a_late_sighting_counts_as_if_on_time_and_one_too_late_is_counted():
    prompt, late = (ride(LiveTracker(), 60, sightings=POSTS, late_s=s)[-1] for s in (0, 4))
    assert late.offset_m == pytest.approx(prompt.offset_m, abs=0.01)
    tracker = LiveTracker()
    ride(tracker, 30, sightings=POSTS, late_s=9)
    assert tracker.too_late == 2


def test_a_misreading_and_a_slide_move_nothing():
    seen = [*POSTS[:3], *boards((32.5, "8.6")), *POSTS[4:]]
    positions = ride(LiveTracker(), 60, lambda time_s: 14.0 if 44 < time_s < 50 else 20.0, seen)
    for position in positions[13:]:
        assert position.offset_m == pytest.approx(2950 + 20 * position.time_s, abs=3)


def test_two_posts_of_another_line_start_a_leg():
    tracker = LiveTracker()
    seen = POSTS[:3] + boards((32.5, "50.0"), (42.5, "49.8"))
    last = ride(tracker, 45, sightings=seen)[-1]
    assert (last.offset_m, last.speed_mps, tracker.leg) == pytest.approx((49_750, 20, 1), abs=0.9)


def test_it_recovers_when_its_first_fixes_were_the_lie():
    route = sensors.curving_route(np.random.default_rng(0), 5000)

    def fix(time_s):
        return Fix(None, *map(float, route.point_at(1000 + 20 * time_s + 300 * (time_s < 8))))

    positions = ride(LiveTracker(Line(route=route)), 40, fix=fix)
    assert positions[7].offset_m == pytest.approx(1440, abs=5)
    assert positions[40].offset_m == pytest.approx(1800, abs=5)


def test_gnss_alone_towards_falling_offsets_then_silence():
    route = sensors.curving_route(np.random.default_rng(0), 5000)
    tracker = LiveTracker(Line(route=route), Tuning())
    last = ride(
        tracker, 20, None, fix=lambda t: Fix(None, *map(float, route.point_at(4000 - 20 * t)))
    )[-1]
    assert holds(last, 3600)
    assert last.speed_mps == pytest.approx(20, abs=1)
    later = tracker.step(30)
    assert later.most_offset_m - later.offset_m > 3 * (last.most_offset_m - last.offset_m)
    assert math.isnan(tracker.step(200).offset_m)


def test_a_camera_of_unknown_scale():
    truth, tracker = steady(20, 60, 2950), LiveTracker(tuning=CAMERA)
    for now_s in range(2, 58):
        tracker.add_motion(MotionSample(now_s - 2, now_s - 1, 8.0, 0.1, moving=True))
        for sighting in POSTS:
            if now_s - 1 < sighting.time_s < now_s:
                tracker.add_sighting(sighting)
        position = tracker.step(now_s)
    assert position.offset_m == pytest.approx(truth.offset_at(57), abs=3)
    assert holds(position, truth.offset_at(57))


def test_a_declared_start_is_a_position_before_any_post():
    positions = ride(LiveTracker(start=(500, 1, -1)), 10, lambda time_s: 0.5 * time_s)
    assert positions[0].most_offset_m == pytest.approx(503.7, abs=0.2)
    assert positions[10].offset_m == pytest.approx(475, abs=0.5)
    assert positions[10].speed_mps == pytest.approx(5, abs=0.1)
