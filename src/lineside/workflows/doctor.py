"""Checks of a railcar's camera, board and wiring, each with what to do about it."""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple

import cv2

from lineside.devices.motor import MotorError
from lineside.driving.eyesight import ADVICE
from lineside.files.errors import InputError
from lineside.media import Frame
from lineside.messages.arrays import Picture
from lineside.messages.command import Direction, Order
from lineside.runtime.pilot import Pilot, Step, apparent_size
from lineside.workflows.rig import Rig

_LOOK_S = 2.0
_NUDGE_S = 0.8
_MOVED = math.log(1.02)  # the scenery of a railcar at rest does not swell by this much
_WIDTH_PX = 320


class Finding(NamedTuple):
    check: str
    ok: bool
    detail: str


def doctor(rig: Rig, *, move: bool = False) -> Iterator[Finding]:
    """Check the camera and the board. With `move`, nudge the railcar each way and watch it go."""
    findings = [*_check_camera(rig), *_check_board(rig)]
    yield from findings
    if move and all(finding.ok for finding in findings):
        yield _check_wiring(rig)


def _check_camera(rig: Rig) -> Iterator[Finding]:
    detector, signs = rig.load_detector(), rig.settings.signs
    times_s, fault, side_px = [], None, 1
    sizes: dict[str, float] = {}
    try:
        with rig.open_camera() as source:
            for step in rig.look(source, detector, _LOOK_S):
                fault = step.fault if step.fault in ADVICE else fault
                if step.frame:
                    times_s.append(step.frame.time_s)
                    side_px = min(step.frame.width, step.frame.height)
                    sizes |= {
                        sign.label: apparent_size(sign, step.frame) for sign in step.detections
                    }
    except InputError as error:
        yield Finding("camera", False, str(error))
        return
    fps = (len(times_s) - 1) / (times_s[-1] - times_s[0]) if len(times_s) > 1 else 0.0
    yield Finding(
        "camera rate",
        fps > 0 and signs.can_confirm((signs.sightings - 1) / fps),
        f"{fps:.1f} frames a second processed; confirming a sign needs {signs.slowest_fps:g}",
    )
    yield Finding("picture", fault is None, ADVICE[fault] if fault else "steady and bright enough")
    seen = ", ".join(f"{label} at {size:.2f}" for label, size in sizes.items()) or "none in view"
    acting = f"{signs.acting_size:g} of the picture ({signs.acting_size * side_px:.0f} px)"
    yield Finding("signs", True, f"{seen}; a sign acts from {acting}")


def _check_board(rig: Rig) -> Iterator[Finding]:
    if rig.is_dry_run:
        return
    try:
        with rig.open_motor() as motor:
            for _ in range(10):
                motor.feed()
                time.sleep(0.03)
                motor.poll()
            yield Finding("board", True, f"{motor.description} answers")
    except (InputError, MotorError) as error:
        yield Finding("board", False, str(error))


class _Nudge:
    """Orders a short run each way, and adds up how much the scenery swells during each."""

    def __init__(self, pause_s: float) -> None:
        self.swell = dict.fromkeys(Direction, 0.0)
        self.interrupted_by: str | None = None
        self._script = [
            (0, Order.START),
            (_NUDGE_S, Order.REVERSE),
            (2 * _NUDGE_S + pause_s, Order.QUIT),
        ]
        self._now_s = 0.0
        self._driven: Direction | None = None
        self._previous: Picture | None = None

    def orders(self) -> list[Order]:
        return [self._script.pop(0)[1]] if self._now_s >= self._script[0][0] else []

    def watch(self, step: Step) -> None:
        self._now_s = step.now_s
        if step.frame:
            self._measure(step.frame)
        for command in step.commands:
            self._driven = command.direction if command.power else None
            if command.cause not in ("waiting", "start", "reverse", "quit"):
                self.interrupted_by = self.interrupted_by or command.cause

    def _measure(self, frame: Frame) -> None:
        scale = _WIDTH_PX / frame.width
        grey = cv2.resize(frame.grey(), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        if self._driven and self._previous is not None:
            self.swell[self._driven] += _log_zoom(self._previous, grey)
        self._previous = grey


def _log_zoom(before: Picture, after: Picture) -> float:
    corners = cv2.goodFeaturesToTrack(before, 100, 0.02, 8)
    if corners is None or len(corners) < 8:
        return 0.0
    moved = cv2.calcOpticalFlowPyrLK(before, after, corners, corners.copy())[0]
    warp = cv2.estimateAffinePartial2D(corners, moved)[0]
    return 0.0 if warp is None else math.log(math.hypot(warp[0, 0], warp[1, 0]))


def _check_wiring(rig: Rig) -> Finding:
    power = rig.settings.power
    steady = rig.settings.model_copy(
        update={"power": power.model_copy(update={"maximum": power.start})}
    )
    nudge = _Nudge(power.reverse_pause_s)
    rig.run(lambda detector: Pilot(detector, steady), nudge.orders, nudge.watch)
    if nudge.interrupted_by:
        return Finding("wiring", False, f"the test run was cut into by: {nudge.interrupted_by}")
    ahead, back = (math.copysign(abs(swell) > _MOVED, swell) for swell in nudge.swell.values())
    if (ahead, back) == (1, -1):
        return Finding(
            "wiring", True, "the railcar runs both ways, and forward is the camera's way"
        )
    if (ahead, back) == (-1, 1):
        return Finding(
            "wiring", False, "it runs backwards: swap the motor's leads, or turn it round"
        )
    if ahead or back:
        return Finding("wiring", False, "it runs one way only: check the wires to IN1 and IN2")
    return Finding("wiring", False, "nothing moved: check the supply, ENA and the common ground")
