"""`lineside drive`, `calibrate`, `doctor` and `firmware`."""

import json
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lineside.cli.occupancy import CaFile, CertFile, Channel, Record, Url
from lineside.files.errors import InputError

if TYPE_CHECKING:
    from lineside.runtime.pilot import Step
    from lineside.workflows.rig import Orders, Rig

commands = typer.Typer()

Camera = Annotated[
    str,
    typer.Option(help="A camera's number, /dev path or rtsp:// or http:// address; or a video."),
]
Motor = Annotated[str, typer.Option(help="none, firmata:PORT, or dccex:PORT or HOST.")]
Settings = Annotated[Path | None, typer.Option(help="A TOML file of rules, meanings and pins.")]
Model = Annotated[str, typer.Option(help="signs, signs-cascades, or an .onnx or .xml file.")]
Start = Annotated[
    bool, typer.Option("--start", help="Start a real motor at once, without waiting for the key g.")
]
Accept = Annotated[
    bool,
    typer.Option(
        "--accept-no-watchdog",
        help="Allow StandardFirmata or DCC-EX, which keep running if this computer fails. "
        "A guard process then stops the motor if only lineside does.",
    ),
]
LoopLength = Annotated[
    float | None,
    typer.Option(help="The length of a loop with evenly spaced position signs, two by default."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@commands.command()
def drive(
    camera: Camera,
    motor: Motor = "none",
    start: Start = False,
    accept_no_watchdog: Accept = False,
    settings: Settings = None,
    loop_m: LoopLength = None,
    calibration: Annotated[
        Path | None, typer.Option(help="From `lineside calibrate`: limits become speeds.")
    ] = None,
    model: Model = "signs",
    preview: Annotated[
        bool, typer.Option("--preview", help="Show the camera and its detections in a browser.")
    ] = False,
    real_time: Annotated[
        bool, typer.Option("--real-time", help="Play a video at its own pace, even with no motor.")
    ] = False,
    stills_fps: Annotated[
        float | None, typer.Option(help="The rate of a folder of stills.")
    ] = None,
    as_json: Json = False,
    positions: Annotated[
        bool, typer.Option("--positions", help="With --json, add a line at each position sign.")
    ] = False,
    line: Annotated[
        Path | None, typer.Option(help="A signalled railway's line file: obey its authorities.")
    ] = None,
    vehicle: Annotated[str | None, typer.Option(help="This railcar's name in that file.")] = None,
    url: Url = "mqtt://localhost",
    channel: Channel = "",
    ca_file: CaFile = None,
    cert_file: CertFile = None,
    record: Record = None,
) -> None:
    """Drive a railcar by printed signs.

    Keys: g start, a accelerate, d decelerate, s or space stop, t turn round, q quit.
    """
    from lineside.workflows import drive as workflow
    from lineside.workflows.rig import Rig, read_drive_settings

    rules = read_drive_settings(settings, loop_m)
    rig = Rig(camera, motor, rules, model, accept_no_watchdog, real_time, stills_fps)
    signalling = None
    if line and vehicle:
        from lineside.devices.mqtt import Broker
        from lineside.workflows.signalling import Signalling

        signalling = Signalling(line, vehicle, Broker.parse(url, ca_file, cert_file), channel)
    elif line or vehicle:
        raise InputError("to run under signalling, give both --line and --vehicle")
    with _operator() as orders:
        workflow.drive(
            rig,
            start=start,
            calibration=calibration,
            orders=orders,
            watch=_printer(rig, as_json, positions),
            preview=preview,
            signalling=signalling,
            record=record,
        )


@commands.command()
def calibrate(
    camera: Camera,
    output: Annotated[Path, typer.Option("--output", "-o", help="The TOML file to write.")],
    loop_m: LoopLength = None,
    motor: Motor = "none",
    start: Start = False,
    accept_no_watchdog: Accept = False,
    settings: Settings = None,
    model: Model = "signs",
    as_json: Json = False,
) -> None:
    """Time laps of a loop with position signs at each power, so that limits can be speeds."""
    from lineside.workflows import drive as workflow
    from lineside.workflows.rig import Rig, read_drive_settings

    rig = Rig(camera, motor, read_drive_settings(settings, loop_m), model, accept_no_watchdog)
    with _operator() as orders:
        watch = _printer(rig, as_json)
        table = workflow.calibrate(rig, output, start=start, orders=orders, watch=watch)
    for power, speed_mps in zip(table.power, table.speed_mps, strict=True):
        typer.echo(f"power {power:.2f}: {speed_mps:.3f} m/s", err=True)


@commands.command()
def doctor(
    camera: Camera,
    motor: Motor = "none",
    move: Annotated[
        bool, typer.Option("--move", help="Run the railcar for a second each way, to check wiring.")
    ] = False,
    accept_no_watchdog: Accept = False,
    settings: Settings = None,
    model: Model = "signs",
    as_json: Json = False,
) -> None:
    """Check the camera's rate and picture, the board, and with --move the wiring."""
    from lineside.workflows import doctor as workflow
    from lineside.workflows.rig import Rig, read_drive_settings

    rig = Rig(camera, motor, read_drive_settings(settings), model, accept_no_watchdog)
    healthy = True
    exit_on_signals()
    for finding in workflow.doctor(rig, move=move):
        text = f"{'ok' if finding.ok else 'FAIL':<5}{finding.check}: {finding.detail}"
        typer.echo(json.dumps(finding._asdict()) if as_json else text)
        healthy &= finding.ok
    raise typer.Exit(0 if healthy else 1)


@commands.command()
def firmware(
    sketch: Annotated[str, typer.Argument(help="motor or wayside.")] = "motor",
    port: Annotated[str | None, typer.Option(help="Upload to the UNO on this port.")] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Save it here, for the Arduino IDE.")
    ] = None,
) -> None:
    """Put one of lineside's sketches on an Arduino UNO."""
    from lineside.workflows.firmware import install_firmware, save_firmware

    if not (port or output):
        raise InputError("name the board's --port, or a folder for the sketch with -o")
    if output:
        typer.echo(f"Wrote {save_firmware(sketch, output)}. Open it in the Arduino IDE and upload.")
    if port:
        install_firmware(sketch, port)
        typer.echo(f"The board on {port} now runs the {sketch} sketch.")


@contextmanager
def _operator() -> Iterator["Orders"]:
    from lineside.runtime.keyboard import keyboard

    exit_on_signals()
    with keyboard() as orders:
        yield orders


def exit_on_signals() -> None:
    """Unwind, which stops the motor. A second signal must not cut that short."""
    signals = [getattr(signal, name, signal.SIGTERM) for name in ("SIGINT", "SIGTERM", "SIGHUP")]

    def leave(number: int, _: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)
        sys.exit(128 + number)

    for each in signals:
        signal.signal(each, leave)


def _printer(rig: "Rig", as_json: bool, positions: bool = False) -> Callable[["Step"], None]:
    from lineside.workflows.drive import describe, pwm_and_volts

    supply_volts = rig.settings.motor.supply_volts

    def show(step: "Step") -> None:
        for command in step.commands:
            pwm, volts = pwm_and_volts(command.power, supply_volts)
            record = asdict(command) | {
                "time_s": round(command.time_s, 3),
                "pwm": pwm,
                "volts": volts,
            }
            typer.echo(json.dumps(record) if as_json else describe(command, supply_volts))
            if command.cause == "waiting":
                typer.echo("The motor waits for a start: press g, or run with --start.", err=True)
        if as_json and positions and step.position and "position" in step.obeyed:
            typer.echo(json.dumps({key: round(n, 3) for key, n in asdict(step.position).items()}))

    return show
