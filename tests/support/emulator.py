"""An emulated Arduino UNO, judged at its pins. Times are the board's own, which may run slow."""

import functools
import json
import queue
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

from lineside.devices.sketches import DEBIAN_CORE, build_sketch
from tests.support.components import require

HERE = Path(__file__).parent / "uno"
STANDARD_FIRMATA = HERE / "node_modules" / "StandardFirmata.hex"
PATIENCE_S = 60


class PinChange(NamedTuple):
    pin: int
    duty: float
    time_s: float
    silence_s: float  # since the last byte from the host
    wall_s: float  # on time.monotonic(), when the change had been measured


@functools.cache
def _build_folder():
    require(shutil.which("avr-gcc") and DEBIAN_CORE.is_dir(), "the AVR toolchain")
    return tempfile.TemporaryDirectory()


@functools.cache
def built(name):
    """The image of one of the package's sketches, built once for each test process."""
    return build_sketch(name, Path(_build_folder().name))


def optiboot():
    """The UNO's bootloader, built to start at 0x7c00: Debian's own build overflows the flash."""
    program = Path(_build_folder().name) / "optiboot.elf"
    chip = "-mmcu=atmega328p -DF_CPU=16000000L -DBAUD_RATE=115200 -DLED_START_FLASHES=0"
    link = "-Os -w -nostartfiles -nostdlib -Wl,--section-start=.text=0x7c00"
    source = DEBIAN_CORE / "bootloaders" / "optiboot" / "optiboot.c"
    subprocess.run(["avr-gcc", *chip.split(), *link.split(), source, "-o", program], check=True)
    image = program.with_suffix(".hex")
    subprocess.run(["avr-objcopy", "-O", "ihex", "-j", ".text", program, image], check=True)
    return image


class Uno:
    """A board that powers up when `port` is first opened, and restarts at each opening."""

    def __init__(self, image=None, bootloader=None, pace=1):
        """A `pace` below 1 slows the board, which makes its timeouts patient with a busy host."""
        require(shutil.which("node") and STANDARD_FIRMATA.exists(), "the emulated UNO")
        command = ["node", HERE / "uno.cjs", str(pace), image or "-", *filter(None, [bootloader])]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        self.changes = []
        self._replies = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.tcp_port = self._replies.get(timeout=PATIENCE_S)["port"]
        self.port = f"socket://127.0.0.1:{self.tcp_port}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with self._process:
            self._process.kill()
            self._reader.join()

    @property
    def time_s(self):
        return self._ask("time")

    def history(self, pin):
        return [change for change in self.changes if change.pin == pin]

    def duty(self, pin):
        """The share of time for which an output is high: 0 or 1 for a digital one."""
        return next((change.duty for change in reversed(self.history(pin))), 0)

    @property
    def power(self):
        """What an L298N on the default pins gives the motor: negative in reverse."""
        return self.duty(9) * (self.duty(8) - self.duty(7))

    def wait_for_change(self, pin, duty):
        """The first change of an output to `duty`, which need not have lasted."""

        def first():
            return next((c for c in self.history(pin) if abs(c.duty - duty) < 0.01), None)

        wait_until(first, lambda: self.history(pin))
        return first()

    def wait_for_duty(self, pin, duty):
        """Wait until an output shows `duty`, and return the change that brought it there."""
        wait_until(lambda: abs(self.duty(pin) - duty) < 0.01, lambda: self.history(pin))
        return next(reversed(self.history(pin)), None)

    def drive_inputs(self, changes):
        """Play (seconds from now, pin, level) changes, to the cycle. Returns "now"."""
        return self._ask("inputs", changes=[list(change) for change in changes])

    def run_for(self, duration_s):
        end_s = self.time_s + duration_s
        wait_until(lambda: self.time_s >= end_s)

    def boot(self, duration_s=2):
        """Get StandardFirmata's slow start over, and skip the restart when the port is opened."""
        self._ask("boot", duration_s=duration_s)

    def reset(self):
        return self._ask("reset")

    def cut_link(self):
        """Lose all bytes both ways from now on, with the port still open."""
        return self._ask("cut_link")

    def _ask(self, action, **details):
        print(json.dumps({"do": action, **details}), file=self._process.stdin)
        return self._replies.get(timeout=PATIENCE_S)["time_s"]

    def _read(self):
        for event in map(json.loads, self._process.stdout):
            if "pin" in event:
                self.changes.append(PinChange(**event))
            else:
                self._replies.put(event)


def wait_until(condition, explain=lambda: "timed out"):
    deadline_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline_s, explain()
        time.sleep(0.02)
