"""One step of driving: a frame and orders in, a command out. No clock or port is inside."""

import logging
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from lineside.driving.calibration import Calibration, Governor
from lineside.driving.eyesight import Eyesight
from lineside.driving.passings import Passings, SeenSign
from lineside.driving.settings import DrivingRules, LoopLayout
from lineside.driving.throttle import Throttle
from lineside.media.frame import Frame
from lineside.messages.command import Command, Direction, Order
from lineside.messages.detection import Box, Detection
from lineside.messages.position import Position
from lineside.vision.detector import Detector, picture_for, reduce
from lineside.vision.tracking import Tracker

if TYPE_CHECKING:
    from lineside.positioning.loop import LoopTracker

log = logging.getLogger(__name__)

_SEARCHED_PX = 480  # a larger picture is reduced to this on its shorter side,
_READABLE_PX = 24  # unless a sign at acting size would then be smaller than this
_START_WAIT_S = 1.0  # a start waits this long for a usable frame, so none can lie in ambush


class Tick(NamedTuple):
    """A moment at which the pilot thinks, with the frame that has arrived, if one has."""

    now_s: float
    frame: Frame | None = None


@dataclass(frozen=True, slots=True)
class Step:
    """What the pilot saw and decided at one tick."""

    now_s: float
    frame: Frame | None = None
    detections: Sequence[Detection] = ()
    obeyed: Sequence[str] = ()  # the meanings of the signs that acted
    commands: Sequence[Command] = ()  # the changes, in order; usually there are none
    started: bool = False  # an explicit start took effect: the motor may be armed
    fresh: bool = False  # a usable frame was fully processed: the watchdog may be fed
    fault: str | None = None  # a new reason why the railcar may not run
    position: Position | None = None  # on a loop, from its second position sign on


def apparent_size(sign: Detection, frame: Frame) -> float:
    """A sign's longer side, which a slant does not shorten, over the picture's shorter one."""
    return max(sign.box.width, sign.box.height) / min(frame.width, frame.height)


class Pilot:
    """Drives by signs and orders. Any fault halts the railcar until the next explicit start."""

    def __init__(
        self, detector: Detector, rules: DrivingRules, calibration: Calibration | None = None
    ) -> None:
        self.rules = rules
        self._detector = detector
        self._eyesight = Eyesight(rules.signs)
        self._tracker = Tracker(rules.signs.forget_s)
        self._passings = Passings(rules.signs)
        self._throttle = Throttle(rules.power)
        self._governor = Governor(rules.signs.limit_unit_mps, calibration)
        self._follower = _follow(rules.loop) if rules.loop else None
        self._now_s = 0.0
        self._start_asked_s: float | None = None
        self._fault: str | None = None
        self._meaningless: set[str] = set()

    @property
    def running(self) -> bool:
        return self._throttle.running

    @property
    def power(self) -> float:
        return self._throttle.power

    def step(self, tick: Tick, orders: Iterable[Order] = (), cut: str | None = None) -> Step:
        """`cut` is the motor's reason, if it has just cut itself off."""
        now_s, frame = tick
        self._now_s = now_s
        # Judged before the new frame as well, which may come after a silence that had no tick.
        blind = self._eyesight.fault(now_s) if self._throttle.running else None
        if frame:
            self._eyesight.look(now_s, frame, self.power > 0)
        fault = self._eyesight.fault(now_s) or blind or cut
        if fault:
            self._throttle.halt(fault)
        fresh = frame is not None and self._eyesight.usable
        started, commands = self._start_if_asked(fresh and not fault), []
        for order in orders:
            self._take(order)
            started |= self._start_if_asked(fresh and not fault)
            commands += self._throttle.step(now_s)
        detections = self._detect(frame) if frame else []
        obeyed = self._read_signs(frame, detections) if frame else []
        position = self._locate(passed="position" in obeyed)
        commands += self._throttle.step(now_s)
        news, self._fault = fault if fault != self._fault else None, fault
        return Step(now_s, frame, detections, obeyed, commands, started, fresh, news, position)

    def halt(self, cause: str) -> Step:
        """Stop at once, as the run ends."""
        self._throttle.halt(cause)
        return Step(self._now_s, commands=self._throttle.step(self._now_s) if self.power else ())

    def _take(self, order: Order) -> None:
        match order:
            case Order.START:
                self._start_asked_s = self._now_s
            case Order.STOP | Order.QUIT:
                self._start_asked_s = None
                self._throttle.halt(order.value)
            case Order.ACCELERATE:
                self._throttle.accelerate()
            case Order.DECELERATE:
                self._throttle.decelerate()
            case Order.REVERSE:
                self._throttle.reverse()

    def _start_if_asked(self, can_see: bool) -> bool:
        if self._start_asked_s is None:
            return False
        if self._now_s - self._start_asked_s > _START_WAIT_S:
            self._start_asked_s = None
            log.warning("not started: the camera cannot see")
        elif can_see:
            self._start_asked_s = None
            return self._throttle.start()
        return False

    def _detect(self, frame: Frame) -> list[Detection]:
        needed_px = max(_SEARCHED_PX, _READABLE_PX / self.rules.signs.acting_size)
        scale = min(1, needed_px / min(frame.width, frame.height))
        return [
            replace(found, box=Box(*(edge / scale for edge in found.box)))
            for found in self._detector.detect(reduce(picture_for(self._detector, frame), scale))
        ]

    def _read_signs(self, frame: Frame, detections: Sequence[Detection]) -> list[str]:
        signs = [
            SeenSign(track.id, meaning, apparent_size(track.latest, frame))
            for track in self._tracker.update(frame.time_s, detections)
            if (meaning := self._meaning(track.latest)) != "ignore"
        ]
        meanings = self._passings.step(frame.time_s, signs, self._throttle)
        for meaning in meanings:
            self._obey(meaning)
        return meanings

    def _meaning(self, detection: Detection) -> str:
        meaning = self.rules.signs.meaning(detection.label)
        if meaning is None and detection.label not in self._meaningless:
            self._meaningless.add(detection.label)
            log.warning("the sign %r has no entry in [signs.meanings]", detection.label)
        return meaning or "ignore"

    def _obey(self, meaning: str) -> None:
        match meaning.split("-"):
            case ["stop"]:
                self._throttle.stop_at_sign(self._now_s)
            case ["warning"]:
                self._throttle.warn()
            case ["limit", number]:
                self._governor.limit = int(number)
                self._throttle.limit(self._governor.ceiling, meaning)
            case ["accelerate" | "decelerate" | "reverse"]:
                self._take(Order(meaning))

    def _locate(self, passed: bool) -> Position | None:
        if self._follower is None:
            return None
        command = self._throttle.command
        backwards = command is not None and command.direction is Direction.REVERSE
        power = -self.power if backwards else self.power
        position = self._follower.step(self._now_s, power, passed=passed)
        if passed:
            self._governor.measure(self.power, position.speed_mps)
            self._throttle.limit(self._governor.ceiling, f"limit-{self._governor.limit}")
        return position if math.isfinite(position.speed_mps) else None


def _follow(loop: LoopLayout) -> "LoopTracker":
    from lineside.positioning.loop import LoopTracker  # loads Numba, which only a loop needs

    return LoopTracker(
        loop.length_m, [sign * loop.spacing_m for sign in range(loop.position_signs)]
    )
