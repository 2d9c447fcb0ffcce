import numpy as np
import pytest

from lineside.driving.planning import Leg, plan_leg
from lineside.line.file import LineFile
from lineside.line.network import Network
from tests.support.railway import three_railcars


def leg(first=0, gradients=(), **vehicle):
    table = three_railcars(gradients=gradients)
    table["vehicles"]["Amber"] |= vehicle
    return Leg(Network(LineFile.model_validate(table)).journeys["Amber"], first)


def test_without_resistance_the_energy_is_that_of_the_top_speed_and_the_climb():
    climb = [{"from_m": 0, "to_m": 2000, "per_mille": 5}]
    level = leg(rolling_n_per_t=0, drag_n_per_mps2=0).flat_out()
    assert level.total_kwh * 3.6e6 == pytest.approx(42e3 * level.speed_mps.max() ** 2 / 2)
    uphill = leg(gradients=climb, rolling_n_per_t=0, drag_n_per_mps2=0).flat_out(5.0)
    expected_j = 42e3 * (5.0**2 / 2 + 9.81 * 0.005 * (930 - 5.0**2 / 2 / 0.6))
    assert uphill.total_kwh * 3.6e6 == pytest.approx(expected_j, rel=0.01)


def test_slack_is_spent_better_than_by_any_constant_speed_and_limits_hold():
    _, _, flat_out, steady, least = plan_leg(leg(first=1), 0.1)
    for run in (steady, least):
        assert run.running_s <= 1.1 * flat_out.running_s < 1.01 * run.running_s
        limited = (run.along_m > 1400) & (run.along_m < 1550 + 24)
        assert run.speed_mps[limited].max() < 50 / 3.6
    assert least.total_kwh < steady.total_kwh < 0.85 * flat_out.total_kwh
    assert np.diff(least.speed_mps**2).max() / 2 / np.diff(least.along_m)[0] <= 0.8
