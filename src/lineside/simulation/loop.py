"""The railcar paper's loop: rendered signs, the real sign detector and pilot, and a motor."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2

from lineside.media import Frame
from lineside.messages.arrays import Picture
from lineside.messages.command import Command, Direction, Order
from lineside.messages.snapshot import Instruction, RunKind, Snapshot
from lineside.runtime.railcar import NAME, Railcar, RailcarInput
from lineside.runtime.recording import Recorder, vehicle_topic
from lineside.runtime.signalbox import sorted_out
from lineside.simulation.outcome import Outcome
from lineside.simulation.scenario import Faults, Scenario
from lineside.synthetic.sign_passes import Conditions, SignCamera

_FRAME_S = 1 / 15
_SIZE = (480, 360)
_SIGHT_WIDTHS = 30.0  # a loop curves, so signs come into view only this close
_FOG_CONTRAST, _FOG_GREY = 0.3, 140


class LoopSimulation:
    kind: RunKind = "simulated"

    def __init__(self, scenario: Scenario, railcar: Railcar) -> None:
        settings = scenario.simulation
        assert settings.loop and settings.loop.rules.loop
        self._loop, self._length_m = settings.loop, settings.loop.rules.loop.length_m
        self.diagram = scenario.diagram()
        self.recorder: Recorder | None = None
        self._railcar, self._faults = railcar, Faults(scenario)
        self._camera = SignCamera(Conditions(blur_px=0.6, noise=3), settings.seed, _SIZE)
        self._duration_s = settings.duration_s
        self._picture: Picture | None = None
        self._orders = [Order.START]
        self._commands: list[Command] = []
        self._frames, self._due_s = 0, 0.0
        self.along_m = self._speed_mps = 0.0

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._now_s, (*self._railcar.alarms,), commands=tuple(self._commands))

    @property
    def finished(self) -> bool:
        return self._now_s >= self._duration_s

    def advance(self, seconds: float, instructions: Sequence[Instruction] = ()) -> Snapshot:
        orders, emergency, _ = sorted_out(instructions, [NAME], [])
        self._orders += [each.order for each in orders] + [Order.STOP] * emergency
        self._due_s += seconds
        while self._now_s + _FRAME_S <= self._due_s + 1e-9 and not self.finished:
            self._tick()
        view = replace(self._railcar.view(), true_offset_m=self.along_m % self._length_m)
        return Snapshot(self._now_s, 0.0, (), (), (view,), (*self._railcar.alarms,), self.finished)

    def close(self) -> None:
        if self.recorder:
            self.recorder.close()

    @property
    def _now_s(self) -> float:
        return self._frames * _FRAME_S

    def _tick(self) -> None:
        self._frames += 1
        self._move()
        if self._picture is None or not self._faults.strikes("frozen-camera", NAME, self._now_s):
            self._picture = self._render()
        frame = Frame.from_picture(self._picture, NAME, self._frames, self._now_s)
        given, self._orders = RailcarInput(self._now_s, tuple(self._orders)), []
        decided = self._railcar.step(given, frame)
        self._commands += decided.commands
        if self.recorder:
            self.recorder.note(vehicle_topic(NAME), given, decided, frame)

    def _move(self) -> None:
        loop, command = self._loop, self._railcar.command
        share = max(command.power - loop.stalling_power, 0) / (1 - loop.stalling_power)
        steady_mps = (
            share * loop.top_speed_mps * (1 if command.direction is Direction.FORWARD else -1)
        )
        settled = 1 - math.exp(-_FRAME_S * loop.top_speed_mps / loop.stopping_m)
        self._speed_mps += (steady_mps - self._speed_mps) * settled
        self.along_m += self._speed_mps * _FRAME_S

    def _render(self) -> Picture:
        widths = (
            (sign.label, (sign.at_m - self.along_m) % self._length_m / self._loop.sign_m)
            for sign in self._loop.signs
        )
        picture = self._camera.picture(sign for sign in widths if sign[1] < _SIGHT_WIDTHS)
        if self._faults.strikes("fog", NAME, self._now_s):
            return cv2.convertScaleAbs(picture, alpha=_FOG_CONTRAST, beta=_FOG_GREY)
        return picture
