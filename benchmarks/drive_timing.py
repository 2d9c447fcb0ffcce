"""From a sign to the PWM pin, and from the driver's death to the motor's stop, by the wall clock.

The real command drives our sketch on the emulated UNO, from a Motion JPEG camera on loopback.
Run tests/support/install-uno.sh first, then `python -m benchmarks.drive_timing latency`.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle

import numpy as np

from lineside.driving.settings import SignRules
from lineside.synthetic.sign_passes import Conditions, SignCamera
from tests.support.cameras import mjpeg_camera
from tests.support.emulator import Uno, built, wait_until

FPS = 30
PWM_PIN = 9


class Stage:
    """Plays queued frames at 30 a second, and notes when a sign first has its acting size."""

    def __init__(self):
        self._camera = SignCamera(Conditions(noise=3))
        self._empty = cycle([self._camera.picture() for _ in range(7)])
        self._queue, self.shown_s = [], None

    def take_picture(self):
        time.sleep(-time.monotonic() % (1 / FPS))
        picture, large = self._queue.pop(0) if self._queue else (next(self._empty), False)
        if large and self.shown_s is None:
            self.shown_s = time.monotonic()
        return picture

    def render(self, label, distances):
        acting_px = SignRules().acting_size * 480
        return [
            (self._camera.picture([(label, far)]), self._camera.box(far).height >= acting_px)
            for far in distances
        ]

    def play(self, frames):
        self.shown_s, self._queue = None, list(frames)
        wait_until(lambda: not self._queue)
        time.sleep(0.5)


@contextmanager
def running(stage):
    with Uno(built("motor")) as uno, mjpeg_camera(stage.take_picture, fps=1e6) as camera:
        command = [sys.executable, "-m", "lineside", "drive", "--camera", camera, "--start"]
        with subprocess.Popen(
            [*command, "--motor", f"firmata:{uno.port}"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            start_new_session=True,
        ) as driver:
            try:
                uno.wait_for_duty(PWM_PIN, 0.55)
                yield uno, driver
            finally:
                driver.kill()


def report(what, delays_s):
    median_ms, worst_ms = 1000 * np.median(delays_s), 1000 * max(delays_s)
    print(f"{what}: median {median_ms:.0f} ms, worst {worst_ms:.0f} ms of {len(delays_s)}")


def latency(stage, trials):
    ways = {"approaching sign": np.arange(30, 15, -0.8), "sign shown suddenly": [10] * 8}
    films = {
        way: [stage.render(label, distances) for label in ("accelerate", "decelerate")]
        for way, distances in ways.items()
    }
    for way, pair in films.items():
        # A run each: a large sign just after its like approached counts as that one, once hidden.
        with running(stage) as (uno, _):
            delays_s = []
            for film, duty in list(zip(pair, (0.65, 0.55), strict=True)) * (trials // 2):
                stage.play(film)
                delays_s.append(uno.wait_for_duty(PWM_PIN, duty).wall_s - stage.shown_s)
            report(f"{way} to PWM change", delays_s)


def failures(stage, trials):
    faults = {
        "kill -9": lambda uno, driver: os.killpg(driver.pid, signal.SIGKILL),
        "SIGSTOP": lambda uno, driver: os.killpg(driver.pid, signal.SIGSTOP),
        "link cut": lambda uno, driver: uno.cut_link(),
    }
    for name, strike in faults.items():
        delays_s = []
        for trial in range(trials):
            with running(stage) as (uno, driver):
                time.sleep(0.2 + trial / trials / FPS)
                struck_s = time.monotonic()
                strike(uno, driver)
                delays_s.append(uno.wait_for_duty(PWM_PIN, 0).wall_s - struck_s)
        report(f"{name} to motor off", delays_s)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("latency", "failures"))
    parser.add_argument("--trials", type=int, default=4, help="of each kind")
    options = parser.parse_args()
    (latency if options.what == "latency" else failures)(Stage(), options.trials)


if __name__ == "__main__":
    main()
