import math

import pytest

from lineside.driving.reckoning import Reckoning


@pytest.fixture
def run():
    """100 m on from a post at 0, by a wheel that may be 4 % out."""
    reckoning = Reckoning(length_m=20, speed_error=0.04)
    reckoning.place(0.0, 2.0, by_new_post=False)
    reckoning.move(0.0, 10.0, 10.0)
    reckoning.move(10.0, 10.0, 10.0)
    return reckoning


@pytest.mark.parametrize("astray_m", [40.0, 230.0])
def test_an_estimator_that_goes_astray_cannot_take_the_bounds_with_it(run, astray_m):
    run.place(astray_m, 5.0, by_new_post=False)
    assert run.bounds.rear_m <= 94 - 20 and run.bounds.front_m >= 106


def test_a_post_narrows_them_unless_the_wheel_is_in_doubt(run):
    run.place(100.0, 1.0, by_new_post=True)
    assert run.bounds[:2] == (79, 101)
    run.move(2.0, 0.0, 10.0)
    run.place(110.0, 1.0, by_new_post=True)
    assert run.bounds.front_m > 121


def test_a_lost_estimator_leaves_no_bounds(run):
    run.place(math.nan, math.nan, by_new_post=False)
    assert math.isnan(run.bounds.front_m) and math.isnan(run.bounds.rear_m)
