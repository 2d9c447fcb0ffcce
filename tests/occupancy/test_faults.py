"""Failing sensors, walkers, and a classifier that is wrong."""

import numpy as np
import pytest

from lineside.messages.occupancy import OBJECTS, Alarm, Edge, PointFault
from lineside.occupancy.network import Classifier
from tests.support.wayside import (
    ALL,
    BEAMS,
    COACHES,
    TROLLEY,
    WHEELS,
    Outcome,
    Run,
    in_order,
    line,
    pulse,
    through,
    way,
)


def always(name):
    classifier = Classifier.blank()
    classifier.output_weights[:, -1] = np.array(OBJECTS[:4]) == name
    return classifier


def without(edges, *sensors, start_s=0, end_s=np.inf):
    return [e for e in edges if not (e.sensor in sensors and start_s <= e.time_s < end_s)]


@pytest.mark.parametrize("named", OBJECTS)
@pytest.mark.parametrize(
    "working", [(*BEAMS, "r"), BEAMS, ("r",), ("b1", "b2"), ("b2", "r")], ids="+".join
)
@pytest.mark.parametrize(
    ("axles", "speed"), [(COACHES, 125), (COACHES, 0.3), (TROLLEY, 1.4), (TROLLEY, -9)]
)
def test_a_vehicle_past_dead_wheel_sensors_holds_it_whatever_it_is_called(
    named, working, axles, speed
):
    run = through(speed, axles, overhang=0.3)
    outcome = Outcome(run.edges(working), classifier=always(named))
    assert outcome.states() == ["clear", "occupied", "disturbed"]
    assert not outcome.was_clear_during(run.inside()) or working == ("b1", "b2")


def test_a_wagon_that_stops_with_a_gap_over_the_ranger_is_no_animal():
    one_axle = Run(way(-10, 10, speed=1), (0,)).edges((*BEAMS, "r"))
    assert Outcome(one_axle).states() == ["clear", "occupied", "disturbed"]


@pytest.mark.parametrize("stop_s", [10, 100])
@pytest.mark.parametrize("stop_m", [-0.3, 0, 0.3])
def test_a_stop_among_the_beams_does_not_shorten_a_floor_to_an_animal(stop_m, stop_s):
    one_axle = Run(way(-10, (stop_m, stop_s), 10, speed=1), (0,)).edges((*BEAMS, "r"))
    assert Outcome(one_axle, classifier=always("animal")).states()[1:] == ["occupied", "disturbed"]


def test_a_trolley_that_comes_back_in_after_the_pair_has_died_holds_it():
    run = Run(way(-10, (201.6, 5), 100, speed=1), TROLLEY)
    outcome = Outcome(without(run.edges(), "P2.w1", "P2.w2", start_s=215))
    assert outcome.states() == ["clear", "occupied", "disturbed"]


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
def test_a_pair_that_dies_under_a_slow_wheel_disturbs(sensors):
    edges = without(Run(way(-10, 100, speed=1), TROLLEY).edges(sensors), "P1.w1", "P1.w2")
    dying = pulse("P1.w1", 10.84, 0.16) + pulse("P1.w2", 10.96, 0.04)
    outcome = Outcome(in_order(edges + dying), line(sensors))
    assert "at once" in outcome.changes()[-1].reason


def test_a_pair_that_dies_bit_by_bit_under_a_trolley_from_between_the_beams_disturbs():
    run = Run(way(-10, (-0.3, 100), 100, speed=0.5), TROLLEY, half_chord=0.1, overhang=0.1)
    edges = without(run.edges(), "P1.w1", "P1.w2")
    dying = pulse("P1.w1", 120.68, 0.34) + pulse("P1.w2", 120.92, 0.08)
    assert Outcome(in_order(edges + dying)).states()[-1] == "disturbed"


def test_a_first_axle_past_dead_wheel_sensors_holds_it_by_the_floor_behind():
    outcome = Outcome(Run(way(-10, 1.5, speed=1), (0, 9)).edges((*BEAMS, "r")))
    assert outcome.states() == ["clear", "occupied"]


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize("dead", ["P1.w1", "P1.w2", "P2.w1", "P2.w2"])
@pytest.mark.parametrize("speed", [0.5, 40])
@pytest.mark.parametrize("after_m", [0, 20])
def test_one_dead_wheel_sensor_disturbs(sensors, dead, speed, after_m):
    run = through(speed)
    start_s = 1 + (after_m + 200 * dead.startswith("P2")) / speed
    outcome = Outcome(without(run.edges(sensors), dead, start_s=start_s), line(sensors))
    assert outcome.states()[-1] == "disturbed"
    assert not outcome.was_clear_during(run.inside())


@pytest.mark.parametrize("speed", [1, 40])
@pytest.mark.parametrize("axle", range(8))
def test_one_missed_axle_disturbs(speed, axle):
    run, at_s = through(speed), 1 + (10 + COACHES[axle]) / speed
    edges = without(
        run.edges(), "P1.w1", "P1.w2", start_s=at_s - 0.5 / speed, end_s=at_s + 0.5 / speed
    )
    outcome = Outcome(edges)
    assert outcome.states() == ["clear", "occupied", "disturbed"]


@pytest.mark.parametrize("sensor", ["P1.b1", "P2.b2", "P1.r"])
def test_a_blind_witness_disturbs_and_is_named(sensor):
    outcome = Outcome(without(through().edges(), sensor))
    assert outcome.states() == ["clear", "occupied", "disturbed"]
    assert [fault.sensor for fault in outcome.of(PointFault)] == [sensor]


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize("mends", [True, False])
def test_a_train_past_a_stuck_wheel_sensor_disturbs(sensors, mends):
    run = Run(way(-10, 100))
    stuck = pulse("P1.w1", 0.5, 20)[: 1 + mends]
    outcome = Outcome(in_order(without(run.edges(sensors), "P1.w1") + stuck), line(sensors))
    assert outcome.states() == ["clear", "occupied", "disturbed"]


def test_a_sensor_that_sticks_while_a_wheel_turns_back_counts_nothing_out():
    run = Run(way(-10, (208.9, 1), 207, speed=1), (0, 9))
    edges = [edge for edge in run.edges() if edge.time_s < 215 or edge.sensor != "P2.r"]
    edges += [Edge(215, "P2.r", None), *pulse("P2.w2", 219.9, 5)]
    assert Outcome(in_order(edges)).states() == ["clear", "occupied", "disturbed"]


def test_a_wheel_sensor_that_is_on_by_itself_disturbs_for_good():
    outcome = Outcome(pulse("P1.w2", 1, 300))
    assert [change.reason for change in outcome.changes()[2:]] == ["P1.w2 is stuck"]


def test_snow_on_a_beam_disturbs_until_it_melts():
    assert Outcome(pulse("P1.b1", 1, 300)).states()[2:] == ["disturbed", "occupied", "clear"]
    assert Outcome([Edge(1, "P1.b1", 1)]).states()[-1] == "disturbed"


def test_an_axle_out_of_an_empty_section_disturbs():
    outcome = Outcome(through().edges(places={"P2": 200}))
    assert outcome.changes()[-1].reason == "more axles left at P2 than had entered"


def test_a_swapped_pair_cannot_cancel_a_train_inside():
    names = {"P2.w1": "P2.w2", "P2.w2": "P2.w1"}
    second = Run(way(270, 140, start_s=50), (0, 2.5)).edges()
    edges = Run(way(-10, 50), (0, 2.5)).edges() + [
        e._replace(sensor=names.get(e.sensor, e.sensor)) for e in second
    ]
    assert Outcome(edges).states() == ["clear", "occupied", "disturbed"]


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
def test_any_lost_row_of_a_wheel_sensor_at_a_crawl_disturbs(sensors):
    edges = Run(way(-10, 100, speed=0.5), TROLLEY).edges(sensors)
    for lost in [edge for edge in edges if edge.sensor == "P1.w1"][:-1]:
        outcome = Outcome([edge for edge in edges if edge != lost], line(sensors))
        assert outcome.states()[-1] == "disturbed"


def test_spikes_on_both_wheel_sensors_cannot_take_an_axle_back():
    edges = Run(way(-10, 100), TROLLEY).edges(WHEELS)
    spikes = pulse("P1.w2", 2.3, 0.002) + pulse("P1.w1", 2.303, 0.002)
    assert Outcome(edges + spikes, line(WHEELS)).states()[-1] == "disturbed"


@pytest.mark.parametrize("sensors", [ALL, WHEELS], ids="+".join)
@pytest.mark.parametrize("speed", [0.2, 1])
def test_spikes_around_a_slow_wheel_cannot_turn_it_round(sensors, speed):
    edges = Run(way(-10, 100, speed=speed), TROLLEY).edges(sensors)
    *_, arrives, _, _, leaves = (e.time_s for e in edges if e.sensor in ("P1.w1", "P1.w2"))
    spikes = pulse("P1.w2", arrives - 0.002, 0.001) + pulse("P1.w1", leaves + 0.04, 0.003)
    if sensors == ALL:  # and one that makes the beams agree that it went back
        spikes += pulse("P1.b1", edges[-1].time_s + 0.3, 0.002)
    outcome = Outcome(in_order(edges + spikes), line(sensors))
    assert outcome.states() == ["clear", "occupied"]
    assert [passage.axles for passage in outcome.passages()] == [2]


def test_one_beam_occupies_once_it_shows_that_rows_are_being_lost():
    run = Run(way(-10, 100), TROLLEY)
    first, *later = run.edges()[1:]  # without the ranger's echo
    lossy = without(later, "P1.w1", "P1.w2", "P1.b2", end_s=2.001)
    outcome = Outcome([first, first._replace(time_s=first.time_s + 0.001), *lossy])
    assert first.sensor == "P1.b1"
    assert not outcome.was_clear_during(run.inside())


def test_a_beam_that_repeats_itself_under_a_person_holds_nothing_for_good():
    edges = in_order([*pulse("P1.b2", 1, 2), Edge(1.2, "P1.b2", 1)])
    assert Outcome(edges).states() == ["clear", "occupied", "clear"]


def test_a_row_out_of_order_disturbs():
    edges = through().edges()
    edges.insert(40, edges.pop(10))
    assert "late" in Outcome(edges).changes()[-1].reason


@pytest.mark.parametrize(
    "noise",
    [
        pulse("P1.w1", 1, 0.0003),
        pulse("P1.w2", 1, 0.002),
        pulse("P1.r", 1, 0.06, 0.1, None),
        pulse("P1.b2", 1, 0.001),
    ],
    ids=["spike", "long spike", "stray echo", "insect"],
)
def test_noise_passes_without_harm_or_alarm(noise):
    outcome = Outcome(noise)
    assert outcome.states()[-1] == "clear"
    assert outcome.changes()[-1].time_s < 5
    assert outcome.of(Alarm) == outcome.passages() == []


def test_a_roof_is_not_an_object():
    assert Outcome([Edge(0, "P1.r", 4.8), Edge(9, "P1.r", 4.7)]).states() == ["clear"]


def walking_along(*legs_m):
    """At 1.4 m/s, with the body over the ranger."""
    legs = [
        pulse(f"P1.{beam}", 1 + (0.6 * n + leg) / 1.4, 0.15)
        for n, beam in enumerate(BEAMS)
        for leg in legs_m
    ]
    return in_order([edge for each in legs for edge in each] + pulse("P1.r", 1.4, 0.3, 0.8, None))


def test_a_person_across_one_beam_raises_an_alarm_and_never_blocks():
    outcome = Outcome(pulse("P1.b2", 1, 0.5))
    assert outcome.states() == ["clear"]
    assert [(alarm.point, alarm.object) for alarm in outcome.of(Alarm)] == [("P1", "person")]


@pytest.mark.parametrize("legs_m", [(0,), (0, 0.4)])
def test_a_person_along_the_track_blocks_until_a_vehicle_is_ruled_out(legs_m):
    outcome = Outcome(walking_along(*legs_m))
    assert outcome.states() == ["clear", "occupied", "clear"]
    assert [alarm.object for alarm in outcome.of(Alarm)] == ["person"]


def test_legs_as_far_apart_as_axles_hold_it():
    assert Outcome(walking_along(0, 0.75)).states()[-1] == "disturbed"


def test_without_a_ranger_a_walker_could_be_a_first_axle():
    edges = without(walking_along(0), "P1.r")
    assert Outcome(edges, line(WHEELS + BEAMS)).states()[-1] == "disturbed"


def test_the_network_can_hold_what_the_rules_would_release():
    outcome = Outcome(walking_along(0), classifier=always("train"))
    assert outcome.states() == ["clear", "occupied", "disturbed"]
    assert "classifier" in outcome.changes()[-1].reason


def test_what_has_wheels_is_never_called_a_person():
    outcome = Outcome(through().edges(), classifier=always("person"))
    assert [passage.object for passage in outcome.passages()] == ["unknown"]
    assert outcome.states() == ["clear", "occupied", "clear"]


@pytest.mark.parametrize("sensors", [("r",), ("b2",), ("w1",), ("w1", "r")], ids="+".join)
def test_a_point_that_cannot_count_never_clears_behind_a_vehicle(sensors):
    outcome = Outcome(through().edges(sensors), line(sensors))
    assert outcome.states() == ["clear", "occupied", "disturbed"]
