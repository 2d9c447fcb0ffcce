import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.driving.supervision import Bounds, Brakes, must_brake, permitted_mps
from lineside.messages.snapshot import Limit

TICK_S, LENGTH_M = 0.25, 30


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    pull=st.floats(0.3, 1.3),
    brake=st.floats(0.3, 1.3),
    delay=st.integers(0, 6),
    end_m=st.floats(20, 1500),
    limit_m=st.floats(0, 1000),
    limit_mps=st.floats(4, 30),
)
def test_a_driver_who_only_ever_wants_full_power_is_held(
    pull, brake, delay, end_m, limit_m, limit_mps
):
    reaction_s = (delay + 1) * TICK_S
    brakes, limit = (
        Brakes(reaction_s, pull * reaction_s, brake),
        Limit(limit_m, limit_m + 100, limit_mps),
    )
    front_m = speed_mps = 0.0
    ordered = [-brake] * delay
    for _ in range(1600):
        at = Bounds(front_m - LENGTH_M, front_m, speed_mps)
        ordered.append(
            -brake if must_brake(at, permitted_mps(at, end_m, [limit], brakes)) else pull
        )
        after_mps = max(speed_mps + ordered.pop(0) * TICK_S, 0)
        front_m, speed_mps = front_m + (speed_mps + after_mps) / 2 * TICK_S, after_mps
        assert front_m <= end_m
        assert speed_mps <= limit_mps or not limit.from_m < front_m < limit.to_m + LENGTH_M
    assert front_m > end_m - brakes.distance_m(0) - 1  # and it is not held back for nothing


@pytest.mark.parametrize(
    ("at", "end_m"),
    [
        (Bounds(0, 30, 0), None),
        (Bounds(math.nan, math.nan, 0), 900),
        (Bounds(0, 30, math.nan), 900),
        (Bounds(0, 30, 0), math.nan),
        (Bounds(0, 30, 0), 20),
    ],
)
def test_in_doubt_it_brakes(at, end_m):
    assert must_brake(at, permitted_mps(at, end_m, [], Brakes(0.75, 0.6, 0.8)))
