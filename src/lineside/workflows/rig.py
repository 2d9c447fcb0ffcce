"""A railcar's settings, camera, detector and motor, opened and checked before anything moves."""

import logging
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import TypeAlias

import numpy as np

from lineside.devices.motor import Motor, MotorSettings, NoMotor
from lineside.devices.motors import check_motor, open_motor
from lineside.driving.eyesight import ADVICE, TOO_SLOW
from lineside.driving.settings import DrivingRules, LoopLayout
from lineside.files.errors import InputError
from lineside.files.toml import read_toml
from lineside.media import Camera, Clip, Frame, open_source
from lineside.messages.command import Order
from lineside.runtime.drive_loop import Piloting, run_drive
from lineside.runtime.pilot import Pilot, Step, Tick
from lineside.runtime.ticks import live_ticks, paced, recorded_ticks
from lineside.synthetic.signs import LABELS, grey_sign
from lineside.vision.detector import Detector, picture_for
from lineside.workflows.detect import load_detector

log = logging.getLogger(__name__)

# What `--camera` takes, or frames that carry their own times.
Source: TypeAlias = str | Path | Camera | Iterable[Frame]
Orders: TypeAlias = Callable[[], Sequence[Order]]

_WARM_UP_S = 1.0


class DriveSettings(DrivingRules):
    """The settings file."""

    motor: MotorSettings = MotorSettings()


def read_drive_settings(path: str | Path | None, loop_m: float | None = None) -> DriveSettings:
    """The settings in a file, or the defaults; `loop_m` overrides the length of the loop."""
    settings = read_toml(Path(path), DriveSettings) if path else DriveSettings()
    if loop_m is None:
        return settings
    if not 0 < loop_m < math.inf:
        raise InputError(f"the loop must have a length, not {loop_m:g} m")
    loop = settings.loop or LoopLayout(length_m=loop_m)
    return settings.model_copy(update={"loop": loop.model_copy(update={"length_m": loop_m})})


@dataclass(frozen=True)
class Rig:
    """What to drive with. What is named is opened for each run; an object stays its owner's."""

    camera: Source
    motor: str | Motor = "none"
    settings: DriveSettings = DriveSettings()  # noqa: RUF009 (it is frozen)
    model: str | Path | Detector = "signs"
    accept_no_watchdog: bool = False
    real_time: bool = False  # play a recording at its own pace, as is always done for a real motor
    stills_fps: float | None = None

    def run(
        self,
        make_pilot: Callable[[Detector], Piloting],
        orders: Orders,
        watch: Callable[[Step], None],
    ) -> None:
        """Open everything, and drive until the camera ends or the operator quits."""
        if isinstance(self.motor, str):
            check_motor(self.motor, accept_no_watchdog=self.accept_no_watchdog)
        with ExitStack() as stack:
            source = stack.enter_context(self.open_camera())
            detector = self.load_detector()
            if isinstance(source, Clip):
                self._check_recording(source)
            pilot = make_pilot(detector)
            motor = stack.enter_context(self.open_motor())
            if isinstance(source, Camera):
                self._check_camera(source, detector)
            ending = run_drive(pilot, self.ticks(source), motor, orders, _told(watch))
            if ending == TOO_SLOW:
                raise self._too_slow(source)

    def open_camera(self) -> AbstractContextManager[Camera | Iterable[Frame]]:
        if not isinstance(self.camera, str | Path):
            return nullcontext(self.camera)
        source = open_source(str(self.camera), self.stills_fps)
        return source if isinstance(source, Camera) else nullcontext(source)

    def open_motor(self) -> AbstractContextManager[Motor]:
        if not isinstance(self.motor, str):
            return nullcontext(self.motor)
        accepted = self.accept_no_watchdog
        return closing(open_motor(self.motor, self.settings.motor, accept_no_watchdog=accepted))

    def load_detector(self) -> Detector:
        if self.model in ("signs", "signs-cascades"):
            for label in self.settings.signs.meanings.keys() - LABELS:
                raise InputError(f"there is no sign called {label!r}", place="signs.meanings")
        detector = load_detector(self.model) if isinstance(self.model, str | Path) else self.model
        # Whatever compiles or loads on first use must do so before a motor is armed.
        detector.detect(picture_for(detector, Frame.from_picture(grey_sign("stop"), "", 0, 0.0)))
        return detector

    def ticks(self, source: Camera | Iterable[Frame]) -> Iterator[Tick]:
        if isinstance(source, Camera):
            return live_ticks(source)
        real_time = self.real_time or (isinstance(source, Clip) and not self.is_dry_run)
        return paced(recorded_ticks(source)) if real_time else recorded_ticks(source)

    @property
    def is_dry_run(self) -> bool:
        return self.motor == "none" or isinstance(self.motor, NoMotor)

    def look(
        self, source: Camera | Iterable[Frame], detector: Detector, duration_s: float
    ) -> Iterator[Step]:
        """What a pilot makes of the camera, with no motor."""
        ticks = takewhile(lambda tick: tick.now_s < duration_s, self.ticks(source))
        return map(Pilot(detector, DrivingRules(signs=self.settings.signs)).step, ticks)

    def _check_recording(self, clip: Clip) -> None:
        sightings = self.settings.signs.sightings
        times_s = clip.times_s[: 10 * sightings]
        spans_s = times_s[sightings - 1 :] - times_s[: 1 - sightings]
        if spans_s.size and not self.settings.signs.can_confirm(float(np.median(spans_s))):
            raise self._too_slow(clip)

    def _check_camera(self, camera: Camera, detector: Detector) -> None:
        if any(step.fault == TOO_SLOW for step in self.look(camera, detector, _WARM_UP_S)):
            raise self._too_slow(camera)

    def _too_slow(self, source: object) -> InputError:
        signs = self.settings.signs
        return InputError(
            f"too slow to confirm a sign: {signs.sightings} sightings within {signs.within_s:g} s "
            f"need {signs.slowest_fps:g} frames a second or more",
            source.source if isinstance(source, Camera | Clip) else None,
        )


def starting_with(first: Iterable[Order], orders: Orders | None) -> Orders:
    """The operator's orders, after some that are given as the run begins."""
    waiting = [list(first)]
    return lambda: [*(waiting.pop() if waiting else ()), *(orders() if orders else ())]


def _told(watch: Callable[[Step], None]) -> Callable[[Step], None]:
    def tell(step: Step) -> None:
        if step.fault and step.fault != TOO_SLOW:
            reason = ADVICE.get(step.fault, f"the motor was cut off ({step.fault})")
            log.warning("%.2f s: stopped until the next start: %s", step.now_s, reason)
        watch(step)

    return tell
