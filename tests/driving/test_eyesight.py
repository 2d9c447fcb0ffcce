import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.synthetic.sign_passes import Conditions, SignCamera
from tests.support.railcar import GREY, Script, summary

RNG = np.random.default_rng(0)
TIMES_S = np.arange(90) / 30
LIVE = SignCamera(Conditions(noise=3), size=(320, 240))
STILL = LIVE.picture()
FAULTS = {
    "dark": lambda: STILL // 30,
    "frozen": lambda: STILL,
    "no-signal": lambda: RNG.integers(0, 256, STILL.shape, np.uint8),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_blind_camera_stops_the_railcar_until_it_is_started_again(fault):
    def picture(time_s):
        return FAULTS[fault]() if 1 <= time_s < 2 else LIVE.picture()

    commands = Script(keys=[(2.5, "start")], times_s=TIMES_S, picture=picture).drive()
    assert summary(commands) == [(fault, 0), ("start", 0.55)]
    assert 1 < commands[1].time_s <= 1.55
    assert commands[2].time_s == 2.5


@pytest.mark.parametrize("fault", ["dark", "no-signal"])
@pytest.mark.parametrize("every", [2, 3])
def test_bad_frames_that_break_every_run_of_sightings_stop_it_and_allow_no_start(fault, every):
    def picture(time_s):
        return (
            FAULTS[fault]() if time_s >= 1 and round(time_s * 30) % every == 0 else LIVE.picture()
        )

    commands = Script(keys=[(2, "start")], times_s=TIMES_S, picture=picture).drive()
    assert [power for _, power in summary(commands)] == [0]
    assert 1 < commands[1].time_s <= 1.5


def test_a_picture_that_is_still_frozen_allows_no_start():
    def picture(time_s):
        return STILL if time_s > 1 else LIVE.picture()

    commands = Script(keys=[(2.5, "start")], times_s=TIMES_S, picture=picture).drive()
    assert summary(commands) == [("frozen", 0)]


def test_a_gap_between_frames_stops_it_when_the_gap_is_noticed():
    commands = Script(times_s=[*TIMES_S[:31], *TIMES_S[60:]]).drive()
    assert summary(commands) == [("camera-lost", 0)]
    assert commands[1].time_s == pytest.approx(1.3, abs=0.051)


def test_a_start_in_the_dark_is_not_kept_for_when_the_light_comes():
    script = Script(times_s=TIMES_S, picture=lambda time_s: GREY * (time_s > 2))
    assert [(command.cause, command.power) for command in script.drive()] == [("dark", 0)]


@pytest.mark.parametrize(
    "picture",
    [
        lambda time_s: STILL,
        lambda time_s: (LIVE.picture() * 0.15).astype(np.uint8),
        lambda time_s: LIVE.picture() * (round(time_s * 30) % 10 != 5),
    ],
    ids=["a drawn film", "dim light", "a lost frame now and then"],
)
def test_what_is_no_fault(picture):
    assert summary(Script(times_s=TIMES_S, picture=picture).drive()) == []


def test_a_camera_that_slows_down_is_an_error():
    script = Script(times_s=[*TIMES_S[:30], *(1 + np.arange(40) / 8)])
    with pytest.raises(InputError, match=r"too slow to confirm a sign.*10 frames a second"):
        script.drive()
    assert script.now_s <= 1.7
