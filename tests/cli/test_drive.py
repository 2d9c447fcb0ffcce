"""`lineside drive` and its companions, from video to the pins of an emulated UNO."""

import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from itertools import groupby

import pytest
import serial

from lineside.synthetic.sign_passes import Conditions, SignCamera
from lineside.synthetic.signs import draw_sign
from tests.support.cameras import mjpeg_camera
from tests.support.components import require
from tests.support.dccex_station import Station
from tests.support.emulator import STANDARD_FIRMATA, Uno, built, optiboot, wait_until
from tests.support.railcar import film_papers_experiment, held_up, write_film

GUARDED = "--accept-no-watchdog"


@pytest.fixture(scope="module")
def empty_line(tmp_path_factory):
    path = tmp_path_factory.mktemp("films") / "empty.mp4"
    return write_film(path, held_up(None, 0, 900, size=(96, 64)), fps=10)


@pytest.fixture
def patient(tmp_path):
    """A busy test machine must not trip the guard."""
    path = tmp_path / "patient.toml"
    path.write_text("[motor]\nguard_timeout_s = 1.5\n")
    return "--settings", path


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


@contextmanager
def driver(*arguments, **options):
    command = [sys.executable, "-m", "lineside", "drive", "--json", *map(str, arguments)]
    options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True} | options
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_dry_run_prints_each_change_on_the_films_own_times(cli, tmp_path):
    frames = []
    for label, side_px in [(None, 0), ("accelerate", 40), ("warning", 200), ("stop", 90)]:
        frames += held_up(label and draw_sign(label), side_px, 10, size=(320, 240))
    done = cli("drive", "--camera", write_film(tmp_path / "held.mp4", frames, 20), "--json")
    assert done.returncode == 0
    assert lines(done.stdout) == [
        {"time_s": time_s, "cause": cause, "power": power, "direction": "forward"}
        | {"pwm": pwm, "volts": volts}
        for time_s, cause, power, pwm, volts in [
            (0.0, "start", 0.55, 140, 8.25),
            (0.6, "accelerate", 0.65, 166, 9.75),
            (1.1, "warning", 0.4, 102, 6.0),
            (1.6, "stop", 0.0, 0, 0.0),
        ]
    ]
    assert "curve ahead" in done.stderr


@pytest.mark.parametrize("firmware", ["ours", "stock"])
def test_the_papers_experiment_from_video_to_pins(cli, tmp_path_factory, patient, firmware):
    film = tmp_path_factory.getbasetemp() / "paper.mp4"
    if not film.exists():
        film_papers_experiment(film)
    image, options = (built("motor"), []) if firmware == "ours" else (STANDARD_FIRMATA, [GUARDED])
    with Uno(image, pace=0.2) as uno:
        uno.boot(0.1 if firmware == "ours" else 2)
        motor = ("--motor", f"firmata:{uno.port}", "--start", *options, *patient)
        done = cli("drive", "--camera", film, *motor, "--json", stdin=subprocess.DEVNULL)
        assert done.returncode == 0, done.stderr
        uno.wait_for_duty(9, 0)
    assert [cause for cause, _ in groupby(line["cause"] for line in lines(done.stdout))] == [
        *["start", "accelerate", "decelerate", "reverse", "decelerate", "accelerate", "stop"]
    ]
    duties = [round(change.duty, 2) for change in uno.history(9)]
    assert duties == [0.55, 0.65, 0.55, 0, 0.65, 0.55, 0.65, 0]
    (_, forward_off), (reverse_on, _) = uno.history(8), uno.history(7)
    assert forward_off.time_s < reverse_on.time_s


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP])
def test_our_sketch_outlives_the_driver(empty_line, number):
    with (
        Uno(built("motor"), pace=0.2) as uno,
        driver("--camera", empty_line, "--motor", f"firmata:{uno.port}", "--start") as process,
    ):
        uno.wait_for_duty(9, 0.55)
        os.killpg(process.pid, number)
        killed_s = uno.time_s
        assert uno.wait_for_duty(9, 0).time_s - killed_s < 0.35
        if number == signal.SIGSTOP:
            process.send_signal(signal.SIGCONT)
            causes = [json.loads(process.stdout.readline())["cause"] for _ in range(2)]
            assert causes == ["start", "watchdog"]
            uno.run_for(0.1)
            assert len(uno.history(9)) == 2


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGSTOP, signal.SIGINT, signal.SIGTERM])
def test_a_guarded_station_stops_whatever_befalls_the_driver(empty_line, patient, number):
    with Station() as station:
        motor = ("--motor", f"dccex:{station.port}", "--start", GUARDED, *patient)
        with driver("--camera", empty_line, *motor) as process:
            assert json.loads(process.stdout.readline())["cause"] == "start"
            wait_until(lambda: station.power > 0.5)
            os.killpg(process.pid, number)
            wait_until(lambda: station.power == 0)
            if number in (signal.SIGINT, signal.SIGTERM):
                assert lines(process.stdout.read())[-1]["cause"] == "interrupted"
                assert process.wait() == 128 + number


def test_the_guard_stops_standard_firmata_when_the_driver_is_killed(empty_line, patient):
    with Uno(STANDARD_FIRMATA, pace=0.2) as uno:
        uno.boot()
        motor = ("--motor", f"firmata:{uno.port}", "--start", GUARDED, *patient)
        with driver("--camera", empty_line, *motor) as process:
            uno.wait_for_duty(9, 0.55)
            os.killpg(process.pid, signal.SIGKILL)
            uno.wait_for_duty(9, 0)


def test_keys_at_a_terminal(empty_line, patient):
    typing, terminal = pty.openpty()
    with Station() as station:
        motor = ("--motor", f"dccex:{station.port}", GUARDED, *patient)
        with driver("--camera", empty_line, *motor, stdin=terminal) as process:
            assert json.loads(process.stdout.readline())["cause"] == "waiting"
            assert not station.track_on
            for key, power in [(b"g", 0.55), (b"a", 0.65), (b"t", -0.75), (b"d", -0.65), (b"s", 0)]:
                os.write(typing, key)
                wait_until(lambda power=power: abs(station.power - power) < 0.01)
            os.write(typing, b"q")
            assert process.wait() == 0
    os.close(typing)
    os.close(terminal)


def test_a_live_camera_that_freezes_stops_the_railcar(tmp_path):
    scene, frozen = SignCamera(Conditions(noise=3), size=(96, 64)), []
    settings = tmp_path / "lenient.toml"
    settings.write_text("[signs]\nwithin_s = 1\n")
    with (
        mjpeg_camera(lambda: frozen[0] if frozen else scene.picture()) as address,
        driver("--camera", address, "--settings", settings) as process,
    ):
        while json.loads(process.stdout.readline())["cause"] != "start":
            pass
        frozen.append(scene.picture())
        stop = json.loads(process.stdout.readline())
        assert (stop["cause"], stop["power"]) == ("camera-lost", 0)


def test_a_slow_film_is_refused_before_the_port_is_opened(cli, tmp_path):
    film = write_film(tmp_path / "slow.mp4", held_up(None, 0, 10, size=(96, 64)), fps=8)
    done = cli("drive", "--camera", film, "--motor", f"firmata:{tmp_path}/tty", "--start")
    assert (done.returncode, done.stdout) == (1, "")
    assert "slow.mp4: too slow to confirm a sign" in done.stderr


def test_firmware_goes_through_the_real_bootloader(cli):
    require(shutil.which("avrdude"), "avrdude")
    with Uno(bootloader=optiboot()) as uno:
        done = cli("firmware", "--port", uno.port)
        assert done.returncode == 0, done.stderr
        with serial.serial_for_url(uno.port, timeout=60) as port:
            assert b"lineside-motor" in port.read_until(b"\xf7").replace(b"\0", b"")


def test_firmware_is_saved_for_the_ide_but_never_over_an_edit(cli, tmp_path):
    assert cli("firmware", "wayside", "-o", tmp_path).returncode == 0
    sketch = tmp_path / "wayside" / "wayside.ino"
    sketch.write_text(sketch.read_text() + "// mine\n")
    assert "differs" in cli("firmware", "wayside", "-o", tmp_path).stderr
    assert sketch.read_text().endswith("// mine\n")
