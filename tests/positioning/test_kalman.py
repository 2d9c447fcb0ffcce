import numpy as np
import pytest

from lineside.positioning.events import TICK_S, Kind, event, events, merged, with_ticks
from lineside.positioning.kalman import Belief, smooth
from lineside.positioning.kernel import Tuning
from lineside.positioning.speeds import WHEEL


def test_the_smoother_is_least_squares_where_the_model_is_a_straight_line():
    rng = np.random.default_rng(0)
    time_s = np.sort(rng.uniform(0, 20, 12))
    seen_m = 100 + 15 * time_s + rng.normal(0, 2, 12)
    stiff = Tuning(acceleration_mps2=1e-4, speed_walk_m2_per_s3=1e-9)
    smoothed = smooth(Belief.initial(0, stiff), events(Kind.POST, time_s, seen_m, 2.0), stiff)
    design = np.c_[np.ones(12), time_s]
    hat = design @ np.linalg.pinv(design)
    assert smoothed.offset_m == pytest.approx(hat @ seen_m, abs=0.01)
    assert smoothed.offset_m2 == pytest.approx(4 * np.diag(hat), rel=0.01)


def test_stepping_gives_what_one_pass_gives_and_leaves_the_old_belief_alone():
    stream = merged(
        events(Kind.SPEED, np.arange(100) / 10, 20.0, 0.05),
        events(Kind.POST, [1.0, 9.0], [500.0, 664.0], 0.5),
    )
    start = stepped = Belief.initial(0, WHEEL)
    for index in range(len(stream)):
        stepped = stepped.after(stream[index : index + 1], WHEEL)
    assert start.lost
    assert stepped.mean == pytest.approx(start.after(stream, WHEEL).mean)
    assert stepped.scale == pytest.approx(164 / 160, abs=0.003)


def test_nothing_is_carried_back_across_an_anchor():
    before = merged(events(Kind.SPEED, np.arange(40), 10.0, 0.05), event(Kind.POST, 0, 0, 1))
    stream = merged(before, event(Kind.ANCHOR, 20.5, 9e6, 1))
    offset_m = smooth(Belief.initial(0, WHEEL), stream, WHEEL).offset_m
    assert np.interp([20, 30.5], stream["time_s"], offset_m) == pytest.approx(
        [200, 9e6 + 100], abs=0.5
    )


def test_ticks_fill_silence_but_not_a_year_of_it():
    assert np.diff(with_ticks(event(Kind.POST, 3.2), 0, 10)["time_s"]).max() <= TICK_S
    assert len(with_ticks(merged(), 0, 3e7)) < 3000
