from unittest.mock import Mock, call

import numpy as np
import pytest

from lineside.devices.motor import MotorError
from lineside.workflows.drive import drive
from lineside.workflows.rig import Rig
from tests.support.railcar import GREY, Script, sign, summary

TIMES_S = np.arange(60) / 30


@pytest.fixture
def motor():
    return Mock(**{"poll.return_value": None})


def test_a_real_motor_moves_only_after_an_explicit_start(motor):
    signs = [sign("accelerate", 0, 0.5), sign("stop", 0.5, 1)]
    commands = Script(signs, [(0.2, "accelerate")], TIMES_S).drive(motor, power={"dwell_s": 0.1})
    assert [(command.cause, command.power) for command in commands] == [("waiting", 0)]
    motor.arm.assert_not_called()


def test_a_stop_typed_while_loading_overrules_the_start(motor):
    Script(keys=[(-1, "stop")], times_s=TIMES_S[:5]).drive(motor, start=True)
    assert {power for (power, _), _ in motor.apply.call_args_list} == {0}


def test_only_usable_frames_feed_the_watchdog(motor):
    times_s = [*TIMES_S[:20], *TIMES_S[50:]]
    Script(times_s=times_s, picture=lambda time_s: GREY * (time_s < 1)).drive(motor, start=True)
    assert motor.feed.call_count == 20


def test_a_tripped_watchdog_holds_until_the_next_start(motor):
    motor.poll.side_effect = [None] * 10 + ["watchdog"] + [None] * 99
    commands = Script([sign("accelerate", 0.5, 1)], [(1.5, "start")], TIMES_S).drive(motor, True)
    assert summary(commands) == [("watchdog", 0), ("start", 0.55)]
    assert motor.arm.call_count == 2


@pytest.mark.parametrize(
    ("error", "cause"), [(ZeroDivisionError, "error"), (KeyboardInterrupt, "interrupted")]
)
def test_an_exception_stops_the_motor_and_says_so(motor, error, cause):
    def broken(time_s):
        if time_s > 1:
            raise error

    script, steps = Script([broken]), []
    with pytest.raises(error):
        drive(Rig(script, motor, model=script), start=True, watch=steps.append)
    assert motor.method_calls[-1] == call.apply(0, "forward")
    assert [(command.cause, command.power) for command in steps[-1].commands] == [(cause, 0)]


def test_a_lost_motor_ends_the_run(motor):
    motor.feed.side_effect = [None, MotorError("gone")]
    script, steps = Script(), []
    with pytest.raises(MotorError, match="gone"):
        drive(Rig(script, motor, model=script), start=True, watch=steps.append)
    assert [command.cause for command in steps[-1].commands] == ["motor-lost"]
