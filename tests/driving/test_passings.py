import numpy as np
import pytest

from tests.support.railcar import Script, sign, summary

FRAME_S = 1 / 30
FASTER, FASTER_AGAIN, STOP = ("accelerate", 0.65), ("accelerate", 0.75), ("stop", 0)
TURN = [("reverse", 0), ("reverse", -0.65)]
TURN_BACK = [("reverse", 0), ("reverse", 0.75)]


def approach(label, from_s, to_s, **place):
    return sign(label, from_s, to_s, 0.03, 0.3, **place)


def recede(label, from_s, to_s):
    return sign(label, from_s, to_s, 0.3, 0.03)


CASES = {
    "two sightings are a glitch": ([sign("stop", 1, 1 + 2 * FRAME_S)], []),
    "three count": ([sign("stop", 1, 1 + 3 * FRAME_S)], [STOP]),
    "but only if consecutive": (
        [sign("stop", n * FRAME_S, (n + 2) * FRAME_S) for n in range(0, 60, 3)],
        [],
    ),
    "a distant sign waits": ([sign("stop", 1, 5, size=0.04)], []),
    "a sign that stays acts once": ([sign("accelerate", 1, 9)], [FASTER]),
    "a flicker is no new sign": ([sign("accelerate", 1, 2), sign("accelerate", 2.3, 3)], [FASTER]),
    "nor is a jolt": ([sign("accelerate", 1, 2, x=100), sign("accelerate", 2, 3, x=500)], [FASTER]),
    "nor one that a mast hid": (
        [sign("accelerate", 1, 2, 0.03, 0.12), sign("accelerate", 3, 4, 0.2, 0.3)],
        [FASTER],
    ),
    "held up again, it counts again": (
        [sign("accelerate", 1, 2), sign("accelerate", 2.5, 3)],
        [FASTER, FASTER_AGAIN],
    ),
    "the next sign may follow at once": (
        [approach("accelerate", 1, 2), approach("accelerate", 2, 3)],
        [FASTER, FASTER_AGAIN],
    ),
    "or be in view already": (
        [approach("accelerate", 1, 3, x=500), approach("accelerate", 2, 4, x=200)],
        [FASTER, FASTER_AGAIN],
    ),
    "a stop swapped in at the same spot acts": (
        [sign("accelerate", 1, 2), sign("stop", 2, 3)],
        [FASTER, STOP],
    ),
    **{
        f"stop wins over {label}": ([sign(label, 1, 2, x=100), sign("stop", 1, 2)], [STOP])
        for label in ("accelerate", "decelerate", "reverse", "warning", "limit-30")
    },
    "even if it is seen later": (
        [sign("accelerate", 1, 2, x=100), sign("stop", 1 + 2 * FRAME_S, 2)],
        [STOP],
    ),
    "a reverse sign is not run past for a distant stop": (
        [sign("reverse", 1, 2, x=100), sign("stop", 1, 2, size=0.04)],
        [STOP],
    ),
    "a warning wins over accelerate": (
        [sign("warning", 1, 2, x=100), sign("accelerate", 1, 2)],
        [("warning", 0.4)],
    ),
    "receding signs are obeyed": (
        [approach("reverse", 0, 1), recede("decelerate", 3, 4), recede("decelerate", 4, 5)],
        [*TURN, ("decelerate", -0.55), ("decelerate", -0.45)],
    ),
    "but not the reverse sign as it recedes": (
        [approach("reverse", 0, 1), recede("reverse", 1, 5)],
        TURN,
    ),
    "nor when it was overshot and comes back": (
        [approach("reverse", 0, 1), recede("reverse", 3, 5)],
        TURN,
    ),
    "the next reverse sign is": (
        [approach("reverse", 0, 1), recede("reverse", 2, 3), recede("reverse", 3.5, 5)],
        TURN + TURN_BACK,
    ),
    "and so is a late one": (
        [approach("reverse", 0, 1), recede("reverse", 5, 7)],
        TURN + TURN_BACK,
    ),
    "a reverse sign backed out of sight is not obeyed on the way in": (
        [sign("reverse", 0, 1), recede("reverse", 5, 5.5), approach("reverse", 7.5, 9)],
        TURN + TURN_BACK,
    ),
}


@pytest.mark.parametrize(("signs", "expected"), CASES.values(), ids=CASES)
def test_each_passing_acts_once(signs, expected):
    assert summary(Script(signs).drive()) == expected


@pytest.mark.parametrize("fps", [10, 15, 30, 120])
def test_an_approaching_sign_acts_on_its_first_frame_at_acting_size(fps):
    script = Script([sign("stop", 0, 2, 0.03, 0.07)], times_s=np.arange(2 * fps) / fps)
    assert 1 - 1e-6 <= script.drive()[1].time_s <= 1 + 1 / fps + 1e-6


def test_sightings_spread_over_more_than_the_window_do_not_count():
    times_s = [0, 0.03, 0.06, 0.1, 0.22, 0.34, 0.37, 0.4]
    assert summary(Script([sign("stop", 0.1, 0.35)], times_s=times_s).drive()) == []


def test_a_start_draws_away_from_the_stop_sign_and_heeds_what_else_is_in_view():
    signs = [sign("stop", 1, 5), sign("reverse", 1, 5, x=100)]
    assert summary(Script(signs, [(3, "start")]).drive()) == [STOP, ("start", 0.55), *TURN]


def test_a_stop_sign_that_came_into_view_during_another_halt_still_stops_it():
    keys = [(1, "stop"), (3, "start"), (4, "start")]
    commands = Script([sign("stop", 2, 9)], keys).drive()
    assert summary(commands) == [STOP, ("start", 0.55), STOP, ("start", 0.55)]
    assert commands[2].time_s == commands[3].time_s


def test_a_sign_without_a_meaning_is_reported_once(caplog):
    assert summary(Script([sign("my_stop", 1, 2)]).drive()) == []
    assert caplog.text.count("'my_stop' has no entry") == 1
