import pytest
from hypothesis import given
from hypothesis import strategies as st

from lineside.driving.settings import PowerRules
from lineside.driving.throttle import Throttle
from tests.support.railcar import Script, sign, summary


def one_a_second(labels):
    return [sign(label, 0.5 + second, 1 + second) for second, label in enumerate(labels.split())]


@pytest.mark.parametrize(
    ("labels", "powers"),
    [
        ("accelerate " * 5, [0.65, 0.75, 0.85, 0.95]),
        ("decelerate " * 3, [0.45, 0.35]),
        ("warning accelerate", [0.4, 0.5]),
        ("warning decelerate warning", [0.4, 0.35]),
        ("stop accelerate reverse decelerate", [0]),
        ("reverse accelerate", [0, -0.65, -0.75]),
        ("limit-50 accelerate limit-80 accelerate", [0.5, 0.6]),
        ("limit-60 accelerate accelerate reverse", [0.6, 0, -0.6]),
        ("limit-20 decelerate warning accelerate", [0.2]),
        ("position position", []),
    ],
)
def test_signs_give_the_papers_powers(labels, powers):
    first, *_ = commands = Script(one_a_second(labels)).drive()
    assert (first.time_s, first.cause, first.power) == (0, "start", 0.55)
    assert [power for _, power in summary(commands)] == powers


def test_keys_do_what_signs_do():
    orders = ["accelerate", "decelerate", "reverse", "stop", "accelerate", "start", "quit", "start"]
    commands = Script(keys=list(enumerate(orders, 1))).drive()
    assert summary(commands) == [
        *[("accelerate", 0.65), ("decelerate", 0.55), ("reverse", 0), ("reverse", -0.65)],
        *[("stop", 0), ("start", -0.55), ("quit", 0)],
    ]


def test_a_dwell_ends_a_stop_at_a_sign_once():
    commands = Script([sign("stop", 1, 9)]).drive(power={"dwell_s": 2})
    assert summary(commands) == [("stop", 0), ("dwell", 0.55)]
    assert commands[2].time_s - commands[1].time_s == pytest.approx(2)


@pytest.mark.parametrize("stop_s", [0.5, 2])
def test_no_dwell_ends_the_operators_stop(stop_s):
    commands = Script([sign("stop", 1, 2)], [(stop_s, "stop")]).drive(power={"dwell_s": 2})
    assert summary(commands) == [("stop", 0)]


def test_a_warning_passed_while_coasting_to_a_stop_still_holds():
    commands = Script(one_a_second("stop warning"), [(4, "start")]).drive()
    assert summary(commands) == [("stop", 0), ("start", 0.4)]


def test_meanings_can_be_reassigned():
    meanings = {"reverse": "position", "warning": "stop", "stop": "ignore"}
    commands = Script(one_a_second("reverse stop warning")).drive(signs={"meanings": meanings})
    assert summary(commands) == [("stop", 0)]
    assert commands[1].time_s > 2.5


ACTIONS = {
    "start": Throttle.start,
    "accelerate": Throttle.accelerate,
    "reverse": Throttle.reverse,
    "decelerate": Throttle.decelerate,
    "warn": Throttle.warn,
    "halt": lambda throttle: throttle.halt("stop"),
    "low limit": lambda throttle: throttle.limit(0.2, "limit"),
    "high limit": lambda throttle: throttle.limit(0.8, "limit"),
}


@given(st.lists(st.tuples(st.sampled_from(sorted(ACTIONS)), st.integers(1, 8)), max_size=40))
def test_no_sequence_reverses_a_turning_motor_or_raises_power_unasked(actions):
    throttle, tenths, powered = Throttle(PowerRules()), 0, None
    for name, wait in actions:
        before = throttle.command
        steady = before and before.direction is throttle.direction
        ACTIONS[name](throttle)
        for _ in range(wait):
            tenths += 1
            throttle.step(tenths / 10)
            now = throttle.command
            assert 0 <= now.power <= 0.95
            if steady and name not in ("start", "accelerate", "reverse"):
                assert now.power <= before.power
            if now.power and powered and now.direction is not powered[1]:
                assert tenths - powered[0] > 5
            powered = (tenths, now.direction) if now.power else powered
