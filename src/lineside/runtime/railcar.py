"""A railcar that is driven by signs and keys, under signalling where there is any."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from lineside.driving.eyesight import ADVICE
from lineside.driving.settings import DrivingRules
from lineside.media import Frame
from lineside.messages.command import Command, Direction, Order
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import ALARMS_KEPT, AlarmView, Diagram, Stretch, VehicleView
from lineside.runtime.lookout import camera_view
from lineside.runtime.pilot import Pilot, Step, Tick

if TYPE_CHECKING:
    from lineside.runtime.warden import Warden

NAME = "railcar"  # of one that no line file names
_TRACK, _LENGTH_M = "loop", 0.25


@dataclass(frozen=True, slots=True)
class RailcarInput:
    now_s: float
    orders: tuple[Order, ...] = ()
    cut: str | None = None  # the motor's reason, if it has just cut itself off
    authorities: tuple[Authority, ...] = ()


@dataclass(frozen=True, slots=True)
class RailcarDecision:
    commands: tuple[Command, ...]
    obeyed: tuple[str, ...]
    fault: str | None
    request: Request | None


def loop_diagram(rules: DrivingRules) -> Diagram:
    length_m = rules.loop.length_m if rules.loop else 1.0
    return Diagram(NAME, (Stretch(_TRACK, 0.0, length_m),), closed=bool(rules.loop))


class Railcar:
    """A step. The pilot proposes a command, and the warden has the last word on it."""

    def __init__(self, name: str, pilot: Pilot, warden: "Warden | None" = None) -> None:
        self.name, self._pilot, self._warden = name, pilot, warden
        self.latest = self._seen = Step(0.0)
        self.alarms: deque[AlarmView] = deque(maxlen=ALARMS_KEPT)
        self.command = self._proposed = Command(0.0, "", 0.0, Direction.FORWARD)

    def step(self, given: RailcarInput, frame: Frame | None = None) -> RailcarDecision:
        now_s, warden, orders, cut = given.now_s, self._warden, given.orders, given.cut
        if warden:
            orders += tuple(warden.protection.lease.take(now_s, given.authorities))
            cut = warden.follow(now_s, frame, self.command.power, Order.START in orders) or cut
        step = self._pilot.step(Tick(now_s, frame), orders, cut)
        request = None
        if warden:
            step = replace(step, commands=self._allowed(warden, now_s, step.commands))
            request = warden.request(step.fault, self._proposed)
        self._note(step)
        return RailcarDecision(tuple(step.commands), tuple(step.obeyed), step.fault, request)

    def halt(self, cause: str) -> Step:
        step = self._pilot.halt(cause)
        return step if self.command.power else replace(step, commands=())

    def view(self) -> VehicleView:
        running = self._pilot.running
        status = "running" if self.command.power else f"stopped: {self.command.cause}"
        view = self._warden.protection.view(status) if self._warden else self._on_loop(status)
        seen, posts = self._seen, self._warden.lookout.posts if self._warden else []
        found = [*seen.detections, *posts]
        return replace(
            view,
            started=running,
            effort=self.command.power,
            intervening=bool(self._warden) and self.command.power < self._proposed.power,
            camera=camera_view(self.latest.now_s, seen.frame, found) if seen.frame else None,
        )

    def _allowed(self, warden: "Warden", now_s: float, new: Sequence[Command]) -> list[Command]:
        self._proposed = proposed = new[-1] if new else self._proposed
        power, last = warden.allowed_power(proposed), self.command
        if (power, proposed.direction) == (last.power, last.direction) and last.cause:
            return []
        cause = proposed.cause if new and power == proposed.power else "signalling"
        return [Command(now_s, cause, power, proposed.direction)]

    def _note(self, step: Step) -> None:
        self.latest = step
        if step.fault:
            self.alarms.append(AlarmView(step.now_s, self.name, ADVICE.get(step.fault, step.fault)))
        self._seen = step if step.frame else self._seen
        self.command = step.commands[-1] if step.commands else self.command

    def _on_loop(self, status: str) -> VehicleView:
        heading = 1 if self.command.direction is Direction.FORWARD else -1
        view = VehicleView(self.name, 0.0, status, _TRACK, heading, _LENGTH_M)
        position, loop = self.latest.position, self._pilot.rules.loop
        if not (position and loop):
            return view
        laps_m = position.offset_m // loop.length_m * loop.length_m
        return replace(
            view,
            offset_m=position.offset_m - laps_m,
            least_offset_m=position.least_offset_m - laps_m,
            most_offset_m=position.most_offset_m - laps_m,
            speed_mps=abs(position.speed_mps),
        )
