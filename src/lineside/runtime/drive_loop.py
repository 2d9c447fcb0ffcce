"""The driving loop, over ticks, a motor and an operator that are handed in."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from lineside.devices.motor import Motor, MotorError
from lineside.driving.eyesight import TOO_SLOW
from lineside.messages.command import Order
from lineside.runtime.pilot import Step, Tick


class Piloting(Protocol):
    """A `Pilot`, or one that is signalled or recorded."""

    def step(self, tick: Tick, orders: Iterable[Order] = (), cut: str | None = None) -> Step: ...

    def halt(self, cause: str) -> Step: ...


def run_drive(
    pilot: Piloting,
    ticks: Iterable[Tick],
    motor: Motor,
    orders: Callable[[], Sequence[Order]],
    watch: Callable[[Step], None],
) -> str:
    """Drive until the ticks end, the operator quits or the camera is too slow, and say which.

    However the loop ends, the motor is told to stop. It hears of each step before `watch` does.
    """
    ending = "error"
    try:
        for tick in ticks:
            given = orders()
            step = pilot.step(tick, given, motor.poll())
            _actuate(motor, step)
            watch(step)
            if Order.QUIT in given or step.fault == TOO_SLOW:
                ending = TOO_SLOW if step.fault == TOO_SLOW else "quit"
                break
        else:
            ending = "end"
    except (KeyboardInterrupt, SystemExit):
        ending = "interrupted"
        raise
    except MotorError:
        ending = "motor-lost"
        raise
    finally:
        step = pilot.halt(ending)
        try:
            if ending != "motor-lost":
                _actuate(motor, step)
        finally:
            watch(step)
    return ending


def _actuate(motor: Motor, step: Step) -> None:
    if step.started:
        motor.arm()
    if step.commands:
        motor.apply(step.commands[-1].power, step.commands[-1].direction)
    if step.fresh:
        motor.feed()
