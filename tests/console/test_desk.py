import time

import pytest

from lineside.console.desk import Refused
from lineside.messages.command import Order
from lineside.messages.occupancy import ResetRequest
from lineside.messages.snapshot import STALE_S, EmergencyStop, VehicleOrder
from tests.support.scripted_run import ScriptedRun, eventually, working_desk

START, STOP = VehicleOrder("Ash", Order.START), VehicleOrder("Ash", Order.STOP)


@pytest.fixture
def run():
    return ScriptedRun()


@pytest.fixture
def desk(run):
    with working_desk(run) as desk:
        yield desk


def ticks_pass(desk):
    for _ in range(2):
        taken_s = desk.sight.taken_s
        eventually(lambda taken_s=taken_s: desk.sight.taken_s > taken_s)


@pytest.mark.parametrize("instruction", [START, ResetRequest("S3", "driver", "walked it")])
@pytest.mark.parametrize("seen_ago_s", [STALE_S + 0.1, -3600])
def test_only_a_stop_may_rest_on_an_old_look(desk, run, instruction, seen_ago_s):
    seen_s = time.monotonic() - seen_ago_s
    with pytest.raises(Refused, match="out of date"):
        desk.submit(instruction, seen_s).result()
    desk.submit(STOP, seen_s).result()
    assert run.received == [STOP]


@pytest.mark.parametrize("stop", [STOP, EmergencyStop()])
def test_a_start_that_a_stop_overtook_is_dropped(desk, run, stop):
    seen_s = desk.sight.taken_s
    desk.submit(stop).result()
    with pytest.raises(Refused):
        desk.submit(START, seen_s).result()
    assert run.received == [stop]


def test_a_bad_order_does_not_take_the_emergency_stop_with_it(desk, run):
    run.going.clear()
    eventually(lambda: run.hanging)
    bad, stop = desk.submit(VehicleOrder("Elm", Order.STOP)), desk.submit(EmergencyStop())
    run.going.set()
    stop.result()
    assert "no vehicle Elm" in str(bad.exception())
    assert run.received == [EmergencyStop()]


def test_an_emergency_lasts_until_a_start(desk):
    desk.submit(EmergencyStop()).result()
    assert desk.sight.emergency
    desk.submit(START, time.monotonic()).result()
    assert not desk.sight.emergency


def test_an_emergency_stop_that_did_not_go_out_is_not_shown_as_given(desk, run):
    run.link_down = True
    with pytest.raises(Refused, match="broker is away"):
        desk.submit(EmergencyStop()).result()
    assert not desk.sight.emergency


@pytest.mark.parametrize(
    ("kind", "pace", "finished", "moves"),
    [
        ("simulated", 1, False, True),
        ("simulated", 0, False, False),
        ("replayed", 1, True, False),
        ("live", 0, True, True),
    ],
)
def test_time_passes_unless_paused_or_over_and_always_when_live(kind, pace, finished, moves):
    run = ScriptedRun(kind)
    with working_desk(run) as desk:
        desk.pace = pace
        run.change(finished=finished)
        ticks_pass(desk)
        before_s = run.time_s
        ticks_pass(desk)
        assert (run.time_s > before_s) == moves


def test_each_run_is_closed():
    run = ScriptedRun()
    with working_desk(run) as desk:
        desk.run_again()
        eventually(lambda: desk.sight.run_number == 2)
        assert run.closings == 1
    assert run.closings == 2


def test_a_replay_takes_no_instructions_and_a_live_run_has_no_second_go():
    with working_desk(ScriptedRun("replayed")) as desk, pytest.raises(Refused, match="replay"):
        desk.submit(EmergencyStop())
    with working_desk(ScriptedRun("live")) as desk, pytest.raises(Refused, match="live"):
        desk.run_again()
