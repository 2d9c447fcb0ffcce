from dataclasses import replace

import pytest

from lineside.messages.command import Order
from lineside.messages.occupancy import Alarm, Reset
from lineside.messages.snapshot import VehicleOrder
from lineside.runtime.signalbox import Signalbox
from tests.support.railway import Desk, three_railcars


@pytest.fixture
def desk():
    return Desk(three_railcars())


def reset(desk, section):
    desk.box.notice([Reset(desk.now_s, section, "Kim", "walked it", True, True, "")])


def test_opposing_vehicles_each_get_as_far_as_their_own_track_in_the_loop(desk):
    assert desk.end_m("Amber") == 1080
    assert desk.end_m("Clover") == 920
    assert (desk.holders["M1"], desk.holders["M2"]) == ("Amber", "Clover")


def test_a_follower_may_not_enter_a_single_line_without_a_place_to_wait_beyond_it(desk):
    desk.end_m("Amber")
    desk.run_through("Q1", "J1", "S1", "S2", "J2", "M1")
    assert "S1" not in desk.holders
    assert desk.end_m("Birch") == 140


def test_with_nothing_coming_the_other_way_a_follower_moves_up_section_by_section():
    table = three_railcars()
    del table["vehicles"]["Clover"]
    desk = Desk(table)
    desk.end_m("Amber")
    desk.run_through("Q1", "J1", "S1", "S2")
    assert desk.end_m("Birch") == 520
    desk.run_through("S2", "J2")
    assert desk.end_m("Birch") == 820


@pytest.mark.parametrize("state", ["occupied", "disturbed"])
def test_no_route_is_set_through_a_section_that_is_not_clear(desk, state):
    desk.set(S2=state)
    assert desk.end_m("Amber") == 140


@pytest.mark.parametrize("state", ["occupied", "disturbed"])
def test_an_authority_is_cut_back_while_a_section_ahead_is_not_clear(desk, state):
    desk.end_m("Amber")
    desk.set(S2=state)
    assert desk.end_m("Amber") == 520
    assert desk.end_m("Amber", front_m=540) == 520  # sliding into it does not make it its own
    desk.set(S2="clear")
    assert desk.end_m("Amber") == 1080


def test_an_authority_waits_for_a_switch_and_is_withdrawn_if_detection_is_lost(desk):
    decided = desk.step(desk.request("Clover"))
    assert decided.throws == {"W3": "reverse"}
    assert decided.authorities[0].end_m == -1180
    assert desk.end_m("Clover") == 920
    desk.lies["W3"] = None
    assert desk.step().authorities[0].end_m == -1180


def test_a_switch_is_not_moved_under_anything(desk):
    desk.step(desk.request("Clover"))
    desk.set(J3="occupied")
    assert desk.step().throws == {}


@pytest.mark.parametrize(
    ("changes", "released"),
    [
        ("J1=occupied Q1=clear", True),
        ("Q1=clear", False),  # it has vanished
        ("Q1=clear J1=occupied", False),  # out of order
        ("J1=disturbed Q1=clear", False),  # a fault is no occupation
        ("J1=occupied J1=clear Q1=clear", False),
        ("J1=occupied Q1=disturbed", False),
    ],
)
def test_three_point_release(desk, changes, released):
    desk.end_m("Amber")
    for change in changes.split():
        desk.set(**dict([change.split("=")]))
    assert ("Q1" not in desk.holders) == released


def test_after_a_fault_release_needs_a_reset_and_the_vehicle_to_be_beyond(desk):
    desk.end_m("Amber")
    desk.set(J1="disturbed", Q1="clear")
    desk.end_m("Amber", front_m=300)
    assert "Q1" in desk.holders
    desk.end_m("Amber", front_m=160)
    reset(desk, "Q1")
    desk.end_m("Amber", front_m=160)
    assert "Q1" in desk.holders
    desk.end_m("Amber", front_m=300)
    assert "Q1" not in desk.holders


def test_a_person_bars_both_sections_until_each_is_reset(desk):
    desk.end_m("Amber")
    desk.box.notice([Alarm(desk.now_s, "P4", "person")])
    assert desk.end_m("Amber") == 220
    reset(desk, "S1")
    assert desk.end_m("Amber") == 520
    reset(desk, "S2")
    assert desk.end_m("Amber") == 1080


def test_a_vehicle_that_restarts_on_its_way_gets_nothing(desk):
    assert desk.step(desk.request("Amber", session="first")).authorities
    assert desk.step(desk.request("Amber", session="second", speed_mps=5)).authorities
    assert not desk.step(desk.request("Amber", session="third")).authorities
    assert "restarted" in desk.box.alarms[-1].text


def test_nor_does_one_with_another_line_file_or_one_that_is_found_on_its_way(desk):
    assert not desk.step(replace(desk.request("Amber"), railway="other")).authorities
    assert not desk.step(desk.request("Amber", front_m=600)).authorities
    assert len(desk.box.alarms) == 2


def test_nor_one_that_restarts_with_the_box_until_its_first_section_is_reset(desk):
    desk.box = Signalbox(desk.network)
    desk.set(Q1="disturbed", J1="clear", S1="clear", S2="clear", J2="clear", M1="clear")
    assert not desk.step(desk.request("Amber")).authorities
    assert "until Q1 is reset" in desk.box.alarms[-1].text
    assert "J1" not in desk.holders
    reset(desk, "Q1")
    assert desk.end_m("Amber") == 1080


def test_a_stop_is_repeated_in_every_authority_but_a_start_is_not_kept(desk):
    desk.end_m("Amber")
    desk.now_s += 10
    desk.step(orders=(VehicleOrder("Amber", Order.START),))
    [answer] = desk.step(desk.request("Amber")).authorities
    assert answer.orders == ()
    desk.step(emergency=True)
    assert desk.step(desk.request("Amber")).authorities[0].stops == 1
