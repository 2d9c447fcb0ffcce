import math

import numpy as np
import pytest

from lineside.positioning.loop import LoopTracker

LOOP_M, TICK_S = 4.55, 1 / 30


def drive(signs_at_m, power, duration_s, missed=(), start_m=4.0):
    """Each position, with the true distance since the first sign and the true speed."""
    tracker = LoopTracker(LOOP_M, signs_at_m)
    at_m, speed_mps, passings, first_m = start_m, 0.0, 0, math.nan
    for now_s in np.arange(0, duration_s, TICK_S):
        wanted_mps = math.copysign(max(abs(power(now_s)) - 0.2, 0), power(now_s))  # a dead band
        speed_mps += (wanted_mps - speed_mps) * TICK_S / 0.3
        before_m, at_m = at_m, at_m + speed_mps * TICK_S
        passed = any((before_m - s) // LOOP_M != (at_m - s) // LOOP_M for s in signs_at_m)
        passings += passed
        if passed and passings == 1:
            first_m = at_m
        position = tracker.step(now_s, power(now_s), passed=passed and passings not in missed)
        yield position, at_m - first_m, speed_mps


@pytest.mark.parametrize("missed", [(), (4,), (4, 5, 8)])
@pytest.mark.parametrize("signs_at_m", [(0, 2.275), (0, 1.0)])
def test_distance_and_speed(signs_at_m, missed):
    steps = list(drive(signs_at_m, lambda _: 0.55, 70, missed, start_m=0.5))
    assert math.isnan(steps[30][0].distance_m)
    position, distance_m, speed_mps = steps[-1]
    assert position.distance_m == pytest.approx(distance_m, abs=0.05)
    assert position.speed_mps == pytest.approx(speed_mps, rel=0.03)


def test_changes_of_power_a_stop_and_a_reversal():
    def power(now_s):
        return [0.55, 0.85, 0.0, 0.45, -0.65, -0.65][int(now_s // 20)]

    steps = list(drive((0, 2.275), power, 115))
    for position, distance_m, _ in steps[500:]:
        assert position.least_offset_m - 0.02 <= distance_m <= position.most_offset_m + 0.02
    assert steps[1500][0].speed_mps == pytest.approx(0, abs=0.01)
    assert steps[-1][0].speed_mps == pytest.approx(-0.45, rel=0.05)
