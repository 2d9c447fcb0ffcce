import logging
import re
import urllib.error
import urllib.request
from itertools import islice

import cv2
import numpy as np
import pytest

from lineside.driving.calibration import Calibration
from lineside.files.errors import InputError
from lineside.files.toml import read_toml
from lineside.media import open_clip
from lineside.messages.command import Order
from lineside.workflows.drive import calibrate, drive
from lineside.workflows.rig import DriveSettings, Rig, read_drive_settings
from tests.support.railcar import Railcar, Script, held_up, sign, summary, write_film

POSITION_SIGNS = [("position", 1.5), ("position", 3.775)]


def rig_of(railcar):
    return Rig(railcar, railcar, read_drive_settings(None, loop_m=4.55), railcar)


@pytest.fixture(scope="module")
def calibration(tmp_path_factory):
    path = tmp_path_factory.mktemp("calibration") / "speeds.toml"
    railcar = Railcar([*POSITION_SIGNS, ("reverse", 2.5)], duration_s=300, fps=10)
    return path, calibrate(rig_of(railcar), path, start=True), railcar


def test_calibration_measures_the_speed_at_each_power(calibration):
    path, table, railcar = calibration
    assert table.power == (0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95)
    assert table.speed_mps == pytest.approx([*map(railcar.steady_mps, table.power)], rel=0.02)
    assert read_toml(path, Calibration).speed_mps == pytest.approx(table.speed_mps, abs=1e-4)
    with pytest.raises(InputError, match="is there already"):
        calibrate(rig_of(railcar), path)


def test_calibration_without_position_signs_gives_up_at_low_power(tmp_path):
    railcar = Railcar([], duration_s=300, fps=10)
    with pytest.raises(InputError, match="not written"):
        calibrate(rig_of(railcar), tmp_path / "speeds.toml", start=True)
    assert max(railcar.speeds_mps) <= railcar.steady_mps(0.45)
    assert not any(tmp_path.iterdir())


def test_position_signs_give_speed_and_distance_both_ways():
    railcar, seen = Railcar(POSITION_SIGNS, duration_s=60), []

    def watch(step):
        if "position" in step.obeyed:
            seen.append((step.position, railcar.at_m, railcar.speed_mps))

    def turn():
        return [Order.REVERSE] if len(railcar.speeds_mps) == 400 else []

    drive(rig_of(railcar), start=True, orders=turn, watch=watch)
    (unknown, first_m, _), *later = seen
    assert unknown is None
    assert later[-1][2] < 0 < later[0][2]
    for position, at_m, speed_mps in later:
        assert position.distance_m == pytest.approx(at_m - first_m, abs=0.1)
        assert position.speed_mps == pytest.approx(speed_mps, rel=0.1)


@pytest.mark.parametrize("top_mps", [0.8, 1.1], ids=["as calibrated", "lighter load"])
def test_a_limit_is_held_in_closed_loop(calibration, top_mps):
    railcar = Railcar([*POSITION_SIGNS, ("limit-20", 1.0)], 70, top_mps=top_mps, fps=10)
    commands = drive(rig_of(railcar), start=True, calibration=calibration[0])
    assert 0.18 < railcar.speeds_mps[-1] < 0.205
    powers = [command.power for command in commands]
    assert powers == sorted(powers, reverse=True)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[power]\nstart = 55", "power.start: Input should be less than or equal to 1"),
        ("[power]\nmaximum = 0.5", "start must lie between"),
        ("[power]\ndwell = 5", "power.dwell: unknown key"),
        ("[signs.meanings]\nstop = 'halt'", "stop cannot mean 'halt'"),
        ("[motor]\npwm_pin = 4", "PWM pins"),
        ("[motor]\nforward_pin = 9", "three different pins"),
    ],
)
def test_bad_settings_are_named(tmp_path, text, message):
    (tmp_path / "railcar.toml").write_text(text)
    with pytest.raises(InputError, match=f"railcar.toml.*{message}"):
        read_drive_settings(tmp_path / "railcar.toml")


def test_a_meaning_for_a_sign_that_does_not_exist_is_refused():
    settings = DriveSettings(signs={"meanings": {"warnin": "stop"}})
    with pytest.raises(InputError, match="no sign called 'warnin'"):
        drive(Rig([], settings=settings))


def test_a_black_film_is_dark_although_its_luma_is_not_zero(tmp_path):
    light = held_up(None, 0, 15, size=(96, 64))
    film = write_film(tmp_path / "dusk.mp4", light + [picture * 0 for picture in light])
    assert summary(drive(Rig(film))) == [("dark", 0)]


def test_real_footage_gives_no_command(real_data):
    frames = islice(open_clip(real_data / "scenery" / "cab.mp4"), 60)
    assert summary(drive(Rig(frames))) == []


def test_the_preview_streams_only_at_its_secret_address(caplog):
    caplog.set_level(logging.INFO)
    script, pictures = Script([sign("warning", 0, 1)], times_s=np.arange(5) / 30), []

    def look(step):
        if not step.obeyed:
            return
        address = re.search(r"http://\S+", caplog.text)[0]
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(address[:-1])
        with urllib.request.urlopen(address) as stream:
            jpeg = stream.read(100_000).split(b"\r\n\r\n")[1]
        pictures.append(cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR))

    drive(Rig(script, model=script), preview=True, watch=look)
    (picture,) = pictures
    blue, _, red = picture[5, -5]
    assert red > 150 > blue, "the warning is shown"
    assert np.ptp(picture[100:500], axis=2).max() > 25, "and so is the box"
