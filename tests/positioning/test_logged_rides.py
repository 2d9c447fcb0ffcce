"""Rides with an odometer, GNSS and a line."""

from dataclasses import replace

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.chainage import Chainage
from lineside.line.model import Line
from lineside.line.posts import Post
from lineside.messages.logs import OdometerLog
from lineside.positioning.addresses import addresses
from lineside.positioning.review import post_faults
from lineside.synthetic import train_sensors as sensors
from tests.support.rides import boards, during, located, steady


@pytest.fixture
def rng():
    return np.random.default_rng(5)


@pytest.fixture
def truth(rng):
    return sensors.journey(rng, 12_000, top_mps=40, stops=1)


def counted(truth, unit_m=1.0, whole=False):
    count = np.abs(truth.offset_m - truth.offset_m[0]) / unit_m
    return OdometerLog(
        "wheel.csv", False, truth.time_s, distance_m=np.floor(count) if whole else count
    )


@pytest.mark.parametrize("falling", [False, True])
def test_every_sensor_with_every_fault(rng, falling):
    truth = sensors.journey(rng, 20_000, stops=1, falling=falling)
    line = sensors.listed_line(rng, truth)
    ride = located(
        truth,
        line=line,
        sightings=sensors.sightings(rng, truth, missed=0.3, misread=0.05),
        odometer=sensors.odometer(rng, truth, slides_per_km=0.4, dropouts_per_km=0.1),
        gnss=sensors.gnss(rng, truth, line.route, tunnels_m=[(15e3, 22e3)], lies=2),
    )
    assert np.quantile(ride.error_m, 0.95) < 2.5
    assert ride.held.all()
    assert ride.half_m.mean() < 6
    assert ride.solution.wheel_scale == pytest.approx(1 / 1.02, abs=0.003)


@pytest.mark.parametrize(("ratio", "lasts_s"), [(0.7, 6), (1.2, 12), (0.0, 4), (0.0, 45)])
def test_a_sliding_spinning_or_dead_wheel_does_not_move_the_train(rng, ratio, lasts_s):
    truth = steady(30, 150)
    wheel = sensors.odometer(rng, truth)
    wheel.speed_mps[(wheel.time_s > 60) & (wheel.time_s < 60 + lasts_s)] *= ratio
    ride = located(
        truth, sightings=boards((0, "10.0"), (20, "10.6"), (140, "14.2")), odometer=wheel
    )
    assert ride.error_m.max() < 15
    assert ride.held.all()


def test_hard_braking_is_no_slide():
    time_s = np.arange(0, 60, 0.1)
    speed_mps = np.interp(time_s, [0, 30, 40], [25, 25, 0])
    truth = sensors.Journey(time_s, 10_000 + np.cumsum(speed_mps) / 10 - 2.5, speed_mps)
    wheel = OdometerLog("wheel.csv", False, time_s, speed_mps)
    ride = located(truth, sightings=boards((0, "10.0"), (20, "10.5")), odometer=wheel)
    assert ride.solution.speeds.used.all()
    assert ride.error_m.max() < 3


def test_an_unsigned_odometer_is_turned_round_by_the_posts(rng):
    truth = sensors.journey(rng, 2000, top_mps=20, ends_at_rest=True).then_back()
    wheel = sensors.odometer(rng, truth)
    unsigned = replace(wheel, speed_mps=np.abs(wheel.speed_mps))
    ride = located(truth, sightings=sensors.sightings(rng, truth), odometer=unsigned)
    course = ride.solution.course
    assert ride.error_m.max() < 3
    assert len(course.legs_s) == 1
    assert course.speed_mps[-1] < 0
    assert course.distance_m[-1] - course.distance_m[0] == pytest.approx(0, abs=3)


@pytest.mark.parametrize("pulse_m", [0.003, 2.9])
def test_pulses_are_measured_against_the_posts(rng, truth, pulse_m):
    pulses = replace(counted(truth, pulse_m, whole=True), calibrated=False)
    ride = located(truth, sightings=sensors.sightings(rng, truth), odometer=pulses)
    assert ride.solution.wheel_scale == pytest.approx(pulse_m, rel=0.002)
    assert np.quantile(ride.error_m, 0.95) < 2
    with pytest.raises(InputError, match="metres-per-pulse"):
        located(truth, odometer=pulses)


def test_a_count_loses_nothing_in_a_dropout(truth):
    wheel = during(counted(truth), np.abs(truth.time_s - 100) > 15)
    distance_m = located(truth, odometer=wheel).solution.course.distance_m
    assert np.ptp(distance_m) == pytest.approx(np.ptp(truth.offset_m), abs=3)


def test_a_slide_that_the_wheel_hides_is_no_jump(rng):
    truth = steady(30, 200)
    wheel = sensors.odometer(rng, truth)
    wheel.speed_mps[:] -= np.interp(wheel.time_s, [80, 100, 120], [0, 3, 0])
    seen = [s for s in sensors.sightings(rng, truth) if not 78 < s.time_s < 122]
    ride = located(truth, sightings=seen, odometer=wheel)
    assert len(ride.accepted) == len(seen)
    assert not len(ride.solution.course.legs_s)
    assert ride.held.all()


@pytest.mark.parametrize("with_wheel", [False, True])
@pytest.mark.parametrize("lie", ["leap and back", "drift and snap", "from the start"])
def test_gnss_that_lies_along_the_track(rng, lie, with_wheel):
    truth = steady(25, 400, start_m=1000)
    route = sensors.curving_route(rng, 13_000)
    error_m = {
        "leap and back": 200.0 * (np.abs(truth.time_s - 200) < 40),
        "drift and snap": 1.5 * (truth.time_s - 150) * (np.abs(truth.time_s - 200) < 50),
        "from the start": 200.0 * (truth.time_s < 30),
    }[lie]
    gnss = sensors.gnss(rng, replace(truth, offset_m=truth.offset_m + error_m), route, tunnels_m=[])
    wheel = sensors.odometer(rng, truth) if with_wheel else None
    ride = located(truth, line=Line(route=route), gnss=gnss, odometer=wheel)
    known = np.isfinite(ride.error_m)
    assert known[300:].all()
    assert ride.held[known].all()
    assert np.nanmax(np.abs(ride.solution.course.speed_mps)) < 30


def test_the_interval_widens_in_a_tunnel(rng, truth):
    line = sensors.listed_line(rng, truth)
    gnss = sensors.gnss(rng, truth, line.route, tunnels_m=[])
    tunnel = np.abs(truth.time_s - 70) < 30
    ride = located(truth, line=line, gnss=during(gnss, ~tunnel[::10]))
    assert ride.held.all()
    assert ride.half_m[700] > 5 * np.median(ride.half_m[~tunnel])


def test_gnss_with_no_line_gives_distance_and_reversals(rng):
    truth = sensors.journey(rng, 3000, top_mps=25, ends_at_rest=True).then_back()
    gnss = sensors.gnss(rng, truth, sensors.curving_route(rng, 14_000), tunnels_m=[], lies=1)
    course = located(truth, gnss=gnss).solution.course
    assert np.ptp(course.distance_m) == pytest.approx(np.ptp(truth.offset_m), rel=0.02)
    assert len(course.legs_s) == 1


def test_one_post_is_enough_with_gnss_and_says_little_without(rng):
    truth = steady(20, 60)
    line = sensors.listed_line(rng, truth)
    seen = boards((20, "10.4"), (30, "14"))
    gnss = sensors.gnss(rng, truth, line.route, tunnels_m=[])
    assert located(truth, line=line, sightings=seen, gnss=gnss).accepted == ["10.4"]
    alone = located(truth, line=line, sightings=seen, odometer=sensors.odometer(rng, truth))
    assert alone.error_m[200] < 1
    assert alone.held[np.isfinite(alone.error_m)].all()
    assert np.isnan(alone.error_m[300:]).all()


def test_a_jump_whose_place_the_line_knows_leaves_no_row_empty(rng):
    listed = [(0, 5000), (400, 5400), (500, 5500), (500, 20_000), (700, 20_200), (1100, 20_600)]
    line = Line([Post(Chainage.from_metres(label_m), at_m) for at_m, label_m in listed])
    truth = steady(20, 56, start_m=0)
    seen = boards((0, "5.0"), (20, "5.4"), (35, "20.2"), (55, "20.6"))
    solution = located(truth, line=line, sightings=seen, odometer=counted(truth)).solution
    assert addresses(solution, np.array([24.0, 26])).chainage_m == pytest.approx(
        [5480, 20_020], abs=2
    )


def test_missing_and_misplaced_posts_are_listed(rng):
    truth = steady(25, 120, start_m=10_050)
    line = sensors.listed_line(rng, truth, survey_m=0.5)
    seen = [s for s in sensors.sightings(rng, truth) if s.chainage != "10.800"]
    seen = [replace(s, time_s=s.time_s + 1.6) if s.chainage == "12.000" else s for s in seen]
    faults = post_faults(
        located(truth, line=line, sightings=seen, odometer=counted(truth)).solution
    )
    assert [(f.kind, f.chainage) for f in faults] == [
        ("missing", "10.800"),
        ("misplaced", "12.000"),
    ]
    assert faults[1].shift_m == pytest.approx(40, abs=3)


def test_a_list_as_poor_as_a_volunteer_map_keeps_the_interval_honest(rng, truth):
    line = sensors.listed_line(rng, truth, survey_m=25, stated=False)
    seen = sensors.sightings(rng, truth, missed=0.3, misread=0.03)
    assert located(
        truth, line=line, sightings=seen, odometer=sensors.odometer(rng, truth)
    ).held.all()
