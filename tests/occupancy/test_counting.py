"""Healthy sensors: every movement ends in the right state, with the right passage."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.messages.occupancy import Edge
from tests.support.wayside import (
    ALL,
    BEAMS,
    COACHES,
    TROLLEY,
    WHEELS,
    Outcome,
    Run,
    bouncing,
    in_order,
    line,
    through,
    way,
)

IN_AND_OUT = ["clear", "occupied", "clear"]
SETS = [ALL, WHEELS, (*WHEELS, "r"), (*WHEELS, "b2"), (*WHEELS, "b1", "b3"), BEAMS, (*BEAMS, "r")]


@pytest.mark.parametrize("sensors", [*SETS, ("b1", "b3")], ids="+".join)
@pytest.mark.parametrize("speed", [0.5, -3, 31.2, -80, 125])
def test_a_train_is_counted_and_timed(sensors, speed):
    run = through(speed)
    outcome = Outcome(run.edges(sensors), line(sensors))
    assert outcome.states() == IN_AND_OUT
    assert not outcome.was_clear_during(run.inside())
    for point in ("P1", "P2"):
        (passage,) = outcome.passages(point)
        assert (passage.object, passage.axles) == ("train", 8)
        assert passage.direction == ("+" if speed > 0 else "-")
        assert passage.speed_mps == pytest.approx(abs(speed), rel=0.01)


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize(
    ("speed", "bounce_s"), [(0.5, 0.03), (2, 0.015), (10, 0.008), (40, 0.003), (125, 0.0012)]
)
@pytest.mark.parametrize("half_chord", [0.1, 0.45])
def test_bounce_changes_nothing(sensors, speed, bounce_s, half_chord):
    for seed in range(5):
        edges = bouncing(through(speed, half_chord=half_chord).edges(sensors), bounce_s, seed)
        outcome = Outcome(edges, line(sensors))
        assert outcome.states() == IN_AND_OUT
        (passage,) = outcome.passages()
        assert (passage.object, passage.axles, passage.direction) == ("train", 8, "+")
        assert passage.speed_mps == pytest.approx(speed, rel=0.1)


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize("speed", [33, 77, -101, 125])
def test_times_may_be_rounded_to_milliseconds(sensors, speed):
    edges = [e._replace(time_s=round(e.time_s, 3)) for e in through(speed).edges(sensors)]
    outcome = Outcome(edges, line(sensors))
    assert outcome.states() == IN_AND_OUT
    assert outcome.passages()[0].speed_mps == pytest.approx(
        abs(speed), rel=0.2 if sensors == WHEELS else 0.05
    )


@pytest.mark.parametrize("speed", [1, 20, 125])
def test_a_ranger_may_be_slow_noisy_and_forgetful(speed):
    run, chance = through(speed), random.Random(1)
    covered = [e.time_s for e in run.edges(["r"])]
    samples = [
        Edge(
            n / 10,
            f"{point}.r",
            chance.gauss(0.18, 0.02) if seen and chance.random() > 0.1 else None,
        )
        for n in range(int(covered[-1] * 10) + 5)
        for point, (start_s, end_s) in zip(("P1", "P2"), (covered[:2], covered[2:]), strict=True)
        for seen in [start_s < n / 10 < end_s]
    ]
    assert Outcome(in_order(run.edges(WHEELS + BEAMS) + samples)).states() == IN_AND_OUT


@pytest.mark.parametrize("speed", [0.8, 3, -12])
@pytest.mark.parametrize("wheelbase", [0.9, 1.4, 2.2])
def test_a_trolley_occupies(speed, wheelbase):
    outcome = Outcome(through(speed, (0, wheelbase), half_chord=0.12, overhang=0.3).edges())
    assert outcome.states() == IN_AND_OUT
    assert [(p.object, p.axles) for p in outcome.passages()] == [("trolley", 2)]


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize("speed", [0.3, 2, 4])
@pytest.mark.parametrize(
    "stops",
    [
        pytest.param([(0.0, 600), 260], id="stands on both sensors"),
        pytest.param([(-0.12, 30), 260], id="stands on the first"),
        pytest.param([(219.1, 100), 260], id="stands on the far point"),
        pytest.param([2.6, 2.4] * 10 + [260], id="rocks on the pair"),
        pytest.param([2.4, 2.2] * 3 + [260], id="rocks onto one sensor"),
        pytest.param([19.5, 18.5] * 3 + [260], id="rocks across"),
        pytest.param([0.0, -10], id="backs off the pair"),
        pytest.param([(10, 5), -10], id="backs out, partly in"),
        pytest.param([100, -10], id="backs out"),
        pytest.param([210, -10], id="backs out from beyond"),
    ],
)
def test_shunting_ends_clear(sensors, speed, stops):
    run = Run(way(-10, *stops, speed=speed))
    outcome = Outcome(run.edges(sensors), line(sensors))
    assert "disturbed" not in outcome.states()
    assert outcome.states()[-1] == "clear"
    assert not outcome.was_clear_during(run.inside())


def test_a_trolley_may_stand_with_its_last_wheel_between_the_pair_and_the_next_beam():
    run = Run(way(-10, (1.75, 200), 260, speed=0.5), TROLLEY, half_chord=0.1, overhang=0.2)
    assert Outcome(run.edges()).states() == IN_AND_OUT


def test_only_beams_can_show_that_a_wheel_on_one_sensor_went_back():
    run = Run(way(-10, -0.1, -10, speed=0.5))
    assert Outcome(run.edges()).states() == IN_AND_OUT
    assert Outcome(run.edges(WHEELS), line(WHEELS)).states()[-1] == "disturbed"


def test_it_is_occupied_at_the_first_wheel_and_clear_soon_after_the_last():
    run = through(20)
    edges = run.edges(WHEELS)
    _, occupied, clear = Outcome(edges, line(WHEELS)).changes()
    assert (occupied.time_s, occupied.reason) == (edges[0].time_s, "axle in at P1")
    assert 0 < clear.time_s - edges[-1].time_s <= 1.5


def test_two_trains_are_inside_at_once():
    first, second = through(10), through(10, TROLLEY, start_s=12)
    outcome = Outcome(in_order(first.edges() + second.edges()))
    assert outcome.states() == IN_AND_OUT
    assert not outcome.was_clear_during(first.inside() + second.inside())
    assert [passage.axles for passage in outcome.passages("P2")] == [8, 2]


@pytest.mark.parametrize("axles", [COACHES, TROLLEY])
def test_a_vehicle_that_comes_back_soon_makes_a_passage_of_its_own(axles):
    out = through(1.5, axles)
    back = through(-20, start_s=out.knots[-1][0] + 2)
    passages = Outcome(out.edges() + back.edges()).passages("P2")
    assert [(p.axles, p.direction) for p in passages] == [(len(axles), "+"), (8, "-")]


def test_a_train_that_stays_inside_or_on_the_point_holds_it():
    for place in (0.0, 10, 100, 240):
        assert Outcome(Run(way(-10, place)).edges()).states() == ["clear", "occupied"]


def test_a_switch_has_three_ends_and_its_neighbour_shares_one():
    sections = {"W": {"ends": {"P1": "+", "P2": "-", "P3": "-"}}, "S": {"ends": {"P3": "+"}}}
    diverging = through(10).edges(places={"P1": 0, "P3": 200})
    outcome = Outcome(diverging + through(-10, start_s=100).edges(), line(sections=sections))
    assert outcome.states("W") == [*IN_AND_OUT, "occupied", "clear"]
    assert outcome.states("S") == ["clear", "occupied"]


@pytest.mark.parametrize(("sensors", "keys"), [(WHEELS + BEAMS, {}), (BEAMS, {"scale": 87})])
def test_a_model_railway_is_judged_at_its_scale(sensors, keys):
    outcome = Outcome(through(26).edges(sensors), line(sensors, shrink=87, **keys))
    assert outcome.states() == IN_AND_OUT
    (passage,) = outcome.passages()
    assert (passage.object, passage.axles) == ("train", 8)
    assert passage.speed_mps == pytest.approx(26 / 87, rel=0.01)


near_an_axle = st.builds(
    lambda point, axle, off: point + axle + off,
    st.sampled_from([0, 200]),
    st.sampled_from(COACHES + TROLLEY),
    st.floats(-1, 1),
)
stop = st.tuples(near_an_axle | st.floats(-20, 270), st.sampled_from([0, 0.3, 5, 200, 5000]))


@settings(max_examples=400, deadline=None, derandomize=True)
@given(
    sensors=st.sampled_from([ALL, ALL, WHEELS, (*WHEELS, "r"), WHEELS + BEAMS]),
    axles=st.sampled_from([COACHES, TROLLEY, (0, 0.8), (0, 9)]),
    start=st.sampled_from([-10, 270]),
    stops=st.lists(stop, min_size=1, max_size=12),
    speed=st.floats(0.05, 1.5),
    half_chord=st.floats(0.05, 0.3),
    bounce_s=st.sampled_from([0, 0.002]),
)
def test_never_clear_while_an_axle_is_inside(
    sensors, axles, start, stops, speed, half_chord, bounce_s
):
    # A turn takes a moment: sensors cannot tell a wheel's return within their bounce from bounce.
    run = Run(
        way(start, *((x, wait_s + 0.06) for x, wait_s in stops), speed=speed), axles, half_chord
    )
    edges = bouncing(run.edges(sensors), bounce_s) if bounce_s else run.edges(sensors)
    assert not Outcome(edges, line(sensors)).was_clear_during(run.inside())


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    sensors=st.sampled_from(SETS),
    speeds=st.tuples(st.floats(0.3, 125), st.floats(0.3, 125)),
    gap_s=st.floats(0, 30),
    gaps=st.lists(st.floats(1.8, 19), min_size=1, max_size=12),
)
def test_never_clear_under_a_train_that_follows_another(sensors, speeds, gap_s, gaps):
    axles = tuple(sum(gaps[:n]) for n in range(len(gaps) + 1))
    first = through(max(speeds), axles)
    second = through(min(speeds), start_s=1 + gap_s + (axles[-1] + 10) / max(speeds))
    outcome = Outcome(in_order(first.edges(sensors) + second.edges(sensors)), line(sensors))
    assert not outcome.was_clear_during(first.inside() + second.inside())
    assert outcome.states()[-1] == "clear"
