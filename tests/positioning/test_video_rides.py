"""Rides known only from their video: boards, and motion on an unknown scale or none."""

from dataclasses import replace

import numpy as np
import pytest

from lineside.line.chainage import MILE_M
from lineside.positioning.addresses import addresses
from lineside.positioning.review import hidden_posts, judged_sightings
from lineside.positioning.ride import Evidence, solve
from lineside.synthetic import train_sensors as sensors
from tests.support.rides import boards, located, slow_film, steady


def filmed(passings, duration_s=100):
    motion = slow_film(duration_s)
    solution = solve(Evidence(None, boards(*passings), motion), 0, motion.time_s[-1])
    accepted = [j.sighting.chainage for j in judged_sightings(solution) if j.accepted]
    return solution, addresses(solution, motion.time_s), accepted


@pytest.mark.parametrize("falling", [False, True])
@pytest.mark.parametrize(("scale", "fps", "error_m"), [(0.4, 30, 6), (2.8, 30, 6), (None, 1, 25)])
def test_braking_and_a_stop_come_out_right(scale, fps, error_m, falling):
    rng = np.random.default_rng(1)
    truth = sensors.journey(rng, 3000, top_mps=25, stops=1, falling=falling)
    seen = sensors.sightings(rng, truth, missed=0.2)
    ride = located(
        truth, sightings=seen, motion=sensors.video_motion(rng, truth, fps=fps, scale=scale)
    )
    inner = (truth.time_s > seen[0].time_s) & (truth.time_s < seen[-1].time_s)
    assert np.quantile(ride.error_m[inner], 0.95) < error_m
    assert ride.held[inner].all()
    course = ride.solution.course
    assert np.diff(course.distance_m).min() > -0.01
    assert np.ptp(np.interp(truth.time_s[truth.speed_mps == 0], course.time_s, course.offset_m)) < 2
    assert not len(course.legs_s)


@pytest.mark.parametrize(
    "passings",
    [
        [],
        [(10, "12.5")],
        [(10, "12.5"), (11, "12.5")],
        [(10, "12.5"), (20, "47.1")],
        [(10, "12.5"), (95, "15.3")],
        [(10, "11.6"), (70, "13")],
        [(10, "8"), (55, "9")],
        [(5, "14"), (45, "12"), (95, "10")],
    ],
    ids=["none", "one", "twins", "strangers", "far apart", "one bare", "two bare", "speed boards"],
)
def test_no_chainage_until_two_posts_agree(passings):
    solution, found, accepted = filmed(passings)
    assert np.isnan(found.chainage_m).all()
    assert np.isnan(solution.course.distance_m).all()
    assert not accepted


def test_bare_kilometres_that_count_on_are_posts():
    _, found, accepted = filmed([(10, "8"), (50, "9"), (62, "13"), (90, "10"), (130, "11")], 140)
    assert accepted == ["8", "9", "10", "11"]
    assert found.chainage_m[70] == pytest.approx(9500, abs=10)


def test_strays_and_misreadings_do_not_move_the_train():
    posts = [(5 + 10 * n, f"{20.1 + 0.2 * n:.1f}") for n in range(9)]
    clean = filmed(posts)[1]
    strays = [(8, "8"), (31, "14"), (40, "20.2"), (52, "71.1"), (97, "21.4")]
    _, found, accepted = filmed(sorted(posts + strays))
    assert accepted == [text for _, text in posts]
    assert found.chainage_m == pytest.approx(clean.chainage_m, abs=0.1)


def test_a_bare_kilometre_and_its_twin_join_the_decimal_posts():
    solution, _, accepted = filmed([(5, "4.8"), (15, "5"), (16, "5"), (25, "5.2")], 30)
    assert accepted == ["4.8", "5", "5", "5.2"]
    assert len(solution.posts) == 3


@pytest.mark.parametrize("first", [("3.1", "3.3"), ("3.3", "3.1")])
@pytest.mark.parametrize("rest", [("40.6", "40.4"), ("40.6", "40.8", "41.0", "41.2")])
def test_a_change_of_line_after_two_posts(first, rest):
    passings = [(5 + 10 * n, text) for n, text in enumerate(first + rest)]
    solution, found, accepted = filmed(passings, 60)
    assert accepted == [*first, *rest]
    assert found.chainage_m[[10, 30]] == pytest.approx([3200, 500 * (40.6 + float(rest[1]))], abs=5)
    assert np.isnan(found.chainage_m[16:25]).all()
    assert solution.course.leg_at(np.array([10, 30])).tolist() == [0, 1]
    assert np.interp(35, solution.course.time_s, solution.course.distance_m) == pytest.approx(
        700, abs=20
    )


def test_two_like_misreadings_are_no_visit_to_another_line():
    texts = ["7.0", "7.2", "7.4", "1.6", "1.8", "8.0", "8.2", "8.4"]
    solution, _, accepted = filmed([(5 + 10 * n, text) for n, text in enumerate(texts)])
    assert accepted == texts[:3] + texts[5:]
    assert not solution.path.jumps_s


def test_quarter_miles():
    _, found, _ = filmed([(10, "46 1/4"), (30, "46 1/2"), (70, "47m 0ch")])
    assert found.chainage_m[50] == pytest.approx(46.75 * MILE_M, abs=5)


def test_beyond_the_posts_the_interval_grows_and_then_the_rows_are_empty():
    _, found, _ = filmed([(100, "1.0"), (110, "1.2"), (120, "1.4")], 250)
    width_m = found.high_m - found.low_m
    assert np.all(np.diff(width_m[125:140]) > 0)
    assert np.all(np.diff(width_m[80:95]) < 0)
    assert np.isnan(found.chainage_m[[0, -1]]).all()


@pytest.mark.parametrize("scale", [1.5, None])
def test_a_reversal_starts_a_leg(scale):
    rng = np.random.default_rng(2)
    truth = sensors.journey(rng, 1500, top_mps=20, ends_at_rest=True).then_back()
    motion = sensors.video_motion(rng, truth, fps=5, scale=scale)
    ride = located(truth, sightings=sensors.sightings(rng, truth), motion=motion)
    course = ride.solution.course
    assert course.legs_s == pytest.approx(truth.time_s[truth.speed_mps < 0][:1], abs=2)
    assert course.speed_mps[0] > 0 > course.speed_mps[-1]
    assert ride.held.all()


def test_the_interval_is_as_wide_as_the_posts_deserve():
    held, half_m = [], {}
    for misplaced_m in (0, 8, 25):
        for seed in range(8):
            rng = np.random.default_rng(seed)
            truth = sensors.journey(rng, 3000, top_mps=30)
            seen = sensors.sightings(rng, truth, misplaced_m=misplaced_m)
            ride = located(truth, sightings=seen, motion=sensors.video_motion(rng, truth, fps=5))
            held.append(ride.held.mean())
            half_m.setdefault(misplaced_m, []).append(np.median(ride.half_m))
    assert np.mean(held) > 0.995
    assert np.median(half_m[0]) < 15 < np.median(half_m[8]) < np.median(half_m[25])


def test_nonsense_speeds_are_set_aside():
    rng, truth = np.random.default_rng(3), steady(20, 120)
    motion = sensors.video_motion(rng, truth, fps=5)
    nonsense = replace(motion, speed_mps=np.where(motion.time_s % 40 < 20, 20.0, 4.0))
    ride = located(truth, sightings=sensors.sightings(rng, truth), motion=nonsense)
    assert np.quantile(ride.error_m, 0.9) < 3


def test_the_self_check_is_what_hiding_the_post_gives():
    rng = np.random.default_rng(4)
    truth = sensors.journey(rng, 4000, top_mps=25)
    line, seen = sensors.listed_line(rng, truth, survey_m=6), sensors.sightings(rng, truth)
    rest = {"line": line, "motion": sensors.video_motion(rng, truth, fps=5)}
    whole = located(truth, sightings=seen, **rest).solution
    checks = hidden_posts(whole)
    assert [check.inner for check in checks] == [False, *[True] * (len(seen) - 2), False]
    for index in (3, 8, 12):
        without = located(truth, sightings=seen[:index] + seen[index + 1 :], **rest).solution.course
        predicted_m = np.interp(seen[index].time_s, without.time_s, without.offset_m)
        listed_m = whole.candidates[index].places[0].offset_m
        assert checks[index].error_m == pytest.approx(predicted_m - listed_m, abs=1)


def test_half_an_hour_of_speed_boards_makes_no_chainage():
    rng = np.random.default_rng(6)
    for _ in range(5):
        times_s, numbers = np.sort(rng.uniform(0, 1800, 60)), rng.integers(3, 15, 60).astype(str)
        assert not filmed(list(zip(times_s, numbers.tolist(), strict=True)), 1800)[2]


@pytest.mark.parametrize(("text", "known"), [("1.5", False), ("10.3", True), ("4", True)])
def test_a_lone_post_of_another_line_ends_the_chainage(text, known):
    _, found, _ = filmed([(5, text), (15, "13.1"), (25, "12.9"), (35, "12.7")], 40)
    assert np.isfinite(found.chainage_m[:15]).tolist() == [known] * 15
    assert np.isfinite(found.chainage_m[15:]).all()


@pytest.mark.parametrize("text", ["11.000", "11.200"])
def test_one_post_on_the_nearest_mast_is_followed(text):
    rng, truth = np.random.default_rng(8), steady(20, 120)
    seen = sensors.sightings(rng, truth)
    index = [sighting.chainage for sighting in seen].index(text)
    late_s = seen[index].time_s + 27 / 20
    seen[index] = replace(seen[index], time_s=late_s, bare_number=text == "11.000")
    ride = located(truth, sightings=seen, motion=sensors.video_motion(rng, truth, fps=5))
    assert len(ride.accepted) == len(seen)
    at_post_m = addresses(ride.solution, np.array([late_s])).chainage_m.item()
    assert at_post_m == pytest.approx(1000 * float(text), abs=2)
    assert ride.held.all()
    assert np.median(ride.half_m) < 15
