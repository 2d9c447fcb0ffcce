"""Driving a railcar by signs, and measuring its speed at each power."""

import logging
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from lineside.devices.firmata_codec import FULL_DUTY
from lineside.devices.motor import scale_power
from lineside.driving.calibration import Calibration, CalibrationRun
from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output
from lineside.files.toml import read_toml
from lineside.messages.command import Command, Order
from lineside.messages.position import Position
from lineside.report.preview import Preview, serve_preview
from lineside.runtime.drive_loop import Piloting
from lineside.runtime.pilot import Pilot, Step
from lineside.synthetic.signs import LABELS
from lineside.vision.detector import Detector
from lineside.workflows.rig import Orders, Rig, starting_with

if TYPE_CHECKING:
    from lineside.workflows.signalling import Signalling

log = logging.getLogger(__name__)


def drive(
    rig: Rig,
    *,
    start: bool = False,
    calibration: str | Path | None = None,
    orders: Orders | None = None,
    watch: Callable[[Step], None] | None = None,
    preview: bool = False,
    signalling: "Signalling | None" = None,
    record: str | Path | None = None,
) -> list[Command]:
    """Drive until the camera ends or the operator quits, and return every change of command.

    A real motor waits for `start`, or for `Order.START` from `orders`, which is called at each
    tick and must not block. `watch` is shown each step, after the motor. With `signalling`, the
    railcar runs only within its authority. `record` names a new MCAP file.
    """
    table = read_toml(Path(calibration), Calibration) if calibration else None
    screen = Preview(rig.settings.signs.acting_size)
    commands: list[Command] = []

    def note(step: Step) -> None:
        commands.extend(step.commands)
        _tell_operator(step, screen, rig.settings.motor.supply_volts)
        if watch:
            watch(step)

    def make_pilot(detector: Detector) -> Piloting:
        if not (signalling or record):
            return Pilot(detector, rig.settings, table)
        from lineside.workflows.signalling import wire_railcar  # loads Numba

        return wire_railcar(stack, rig, detector, table, signalling, record)

    with ExitStack() as stack:
        if preview:
            log.info("Preview: %s", stack.enter_context(serve_preview(screen)))
            rig = replace(rig, real_time=True)
        given = starting_with([Order.START] if start or rig.is_dry_run else [], orders)
        rig.run(make_pilot, given, note)
    return commands


def pwm_and_volts(power: float, supply_volts: float) -> tuple[int, float]:
    """The 8-bit duty and the mean voltage, before the bridge's own drop, of a power."""
    return scale_power(power, FULL_DUTY), round(power * supply_volts, 2)


def describe(command: Command, supply_volts: float) -> str:
    pwm, volts = pwm_and_volts(command.power, supply_volts)
    return (
        f"{command.time_s:7.2f} s  {command.cause:<14} {command.direction}  "
        f"power {command.power:.2f}  PWM {pwm:3d}  {volts:5.2f} V"
    )


def _tell_operator(step: Step, screen: Preview, supply_volts: float) -> None:
    screen.show(step)
    if step.commands:
        screen.status = describe(step.commands[-1], supply_volts).strip()
    if "warning" in step.obeyed:
        log.warning("%.2f s: warning: curve ahead", step.now_s)
        screen.alert("WARNING: curve ahead")
    if "position" in step.obeyed:
        log.info("%.2f s: position sign%s", step.now_s, _progress(step.position))


def _progress(position: Position | None) -> str:
    if position is None:
        return " (two of them give a speed, with --loop-m)"
    return f": {position.distance_m:.2f} m from the first, at {position.speed_mps:.3f} m/s"


def calibrate(
    rig: Rig,
    output: str | Path,
    *,
    start: bool = False,
    orders: Orders | None = None,
    watch: Callable[[Step], None] | None = None,
) -> Calibration:
    """Time a lap of the loop at each power, and write the table to `output`.

    Only position and stop signs are heeded. A run that is cut short keeps what it has measured.
    """
    output = Path(output)
    check_output(output)
    if output.exists():
        raise InputError("is there already; move it or choose another name", output)
    settings = rig.settings
    if settings.loop is None:
        raise InputError("calibrating needs the length of the loop: give it with --loop-m")
    heeded = ("position", "stop")
    meanings = {
        label: settings.signs.meaning(label) for label in (*LABELS, *settings.signs.meanings)
    }
    ignored = {label: "ignore" for label, meaning in meanings.items() if meaning not in heeded}
    rules = settings.model_copy(
        update={
            "loop": None,
            "power": settings.power.model_copy(update={"start": settings.power.minimum}),
            "signs": settings.signs.model_copy(update={"meanings": meanings | ignored}),
        }
    )
    run = CalibrationRun(settings.loop, settings.power.maximum)
    given = starting_with([Order.START] if start or rig.is_dry_run else [], orders)

    def note(step: Step) -> None:
        run.step(step.now_s, step.commands, "position" in step.obeyed)
        if watch:
            watch(step)

    try:
        rig.run(lambda detector: Pilot(detector, rules), lambda: [*given(), *run.orders()], note)
    except BaseException:
        if len(run.speeds_mps) > 1 and any(run.speeds_mps.values()):
            _write_calibration(run, output)
        raise
    return _write_calibration(run, output)


def _write_calibration(run: CalibrationRun, output: Path) -> Calibration:
    try:
        table = run.calibration()
    except ValidationError:
        raise InputError(
            "not written: two powers must each be timed over a lap of position signs", output
        ) from None
    with atomic_output(output) as scratch:
        scratch.write_text(table.as_toml(), encoding="utf-8")
    log.info("Wrote %s, for powers up to %.2f.", output, table.power[-1])
    return table
