"""`lineside sim`, `plan`, `replay` and `signal`."""

import json
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from lineside.cli.drive import Json, exit_on_signals
from lineside.cli.occupancy import (
    CaFile,
    CertFile,
    Channel,
    Line,
    Record,
    Serial,
    Url,
    serial_ports,
)

commands = typer.Typer()

Scenario = Annotated[
    str, typer.Argument(help="A TOML file, or an example: loop, tunnel or three-railcars.")
]


@commands.command()
def sim(
    scenario: Scenario,
    seed: Annotated[int | None, typer.Option(min=0, help="In place of the scenario's.")] = None,
    pictures: Annotated[
        bool, typer.Option("--pictures", help="Render every camera, for the real detectors.")
    ] = False,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Simulate a railway. The status is 1 after a collision, overrun or other incident."""
    from lineside.workflows.railway import simulate

    began_s = time.monotonic()
    outcome = simulate(scenario, seed, record, pictures)
    events: list[Any] = [*outcome.calls, *outcome.alarms, *outcome.incidents, *outcome.commands]
    for event in sorted(events, key=lambda event: event.time_s):
        _show(event, as_json)
    summary = {
        "type": "summary",
        "time_s": outcome.time_s,
        "incidents": len(outcome.incidents),
        "unfinished": outcome.unfinished,
        "modelled_cameras": outcome.modelled,
    }
    if as_json:
        typer.echo(json.dumps(summary))
    else:
        took_s = time.monotonic() - began_s
        typer.echo(f"{outcome.time_s:.0f} s simulated in {took_s:.1f} s.")
        typer.echo(f"Incidents: {len(outcome.incidents) or 'none'}.")
        if outcome.unfinished:
            typer.echo(f"Did not arrive: {', '.join(outcome.unfinished)}.")
        if outcome.modelled:
            names = ", ".join(outcome.modelled)
            typer.echo(f"Sightings came from the error model, not from pictures, for {names}.")
    raise typer.Exit(1 if outcome.incidents else 0)


@commands.command()
def plan(
    line: Scenario,
    vehicle: Annotated[str | None, typer.Option(help="The first in the file by default.")] = None,
    slack: Annotated[
        float | None, typer.Option(help="Time over flat out, such as 0.1 for a tenth.")
    ] = None,
    time_s: Annotated[
        float | None, typer.Option(help="The running time of the journey, without dwells.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="A plot (.png, .svg or .pdf), or the profile (.csv)."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Plan the speed profile that needs least energy for a running time."""
    from lineside.workflows import plan as workflow

    for leg in workflow.plan(line, vehicle, slack=slack, running_s=time_s, output=output):
        runs = {name: getattr(leg, name) for name in ("flat_out", "constant_speed", "least_energy")}
        if as_json:
            figures = {
                name: {"time_s": round(run.running_s, 2), "energy_kwh": round(run.total_kwh, 4)}
                for name, run in runs.items()
            }
            typer.echo(json.dumps({"from": leg.start, "to": leg.end, **figures}))
            continue
        typer.echo(f"{leg.start} to {leg.end}")
        for name, run in runs.items():
            saved = 1 - run.total_kwh / leg.flat_out.total_kwh
            cells = f"{run.running_s:8.1f} s {run.total_kwh:9.2f} kWh"
            typer.echo(
                f"  {name.replace('_', ' '):<15}{cells}" + f"  saves {saved:.0%}" * (saved > 0)
            )


@commands.command()
def replay(
    recording: Annotated[Path, typer.Argument(help="An .mcap file from --record.")],
    model: Annotated[
        str | None, typer.Option(help="A sign detector to try in place of the recorded one.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Decide a recorded run again. The status is 1 if any decision differs."""
    from lineside.workflows import replay as workflow

    verdict = workflow.replay(recording, model)
    if as_json:
        typer.echo(json.dumps({"type": "replay", **asdict(verdict)}))
    else:
        if verdict.cut_off:
            typer.echo("The recording was cut off; it is replayed as far as it goes.")
        if verdict.changed_models:
            typer.echo(f"Not the models that were recorded: {', '.join(verdict.changed_models)}.")
        same = f"All {verdict.decisions:,} decisions in {verdict.time_s:.1f} s are the same."
        typer.echo(f"First difference: {verdict.difference}" if verdict.difference else same)
    raise typer.Exit(1 if verdict.difference else 0)


@commands.command()
def signal(
    line: Line,
    url: Url = "mqtt://localhost",
    start_clear: Annotated[
        bool,
        typer.Option(
            "--start-clear",
            help="Vouch that the line holds only the vehicles, at their first stops.",
        ),
    ] = False,
    serial: Serial = None,
    channel: Channel = "",
    ca_file: CaFile = None,
    cert_file: CertFile = None,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Run a live signal box: occupancy, routes, switches and authorities."""
    from lineside.devices.mqtt import Broker
    from lineside.workflows import signalling

    ports, broker = serial_ports(serial), Broker.parse(url, ca_file, cert_file)
    exit_on_signals()
    alarms = signalling.signal(
        line, broker, start_clear=start_clear, ports=ports, channel=channel, record=record
    )
    with closing(alarms):
        for alarm in alarms:
            _show(alarm, as_json)


def _show(event: Any, as_json: bool) -> None:
    kind, words = _described(event)
    line = json.dumps({"type": kind, **asdict(event)})
    typer.echo(line if as_json else f"{event.time_s:7.2f} s  {words}")


def _described(event: Any) -> tuple[str, str]:
    from lineside.messages.command import Command
    from lineside.messages.snapshot import AlarmView
    from lineside.simulation.judge import Incident

    match event:
        case Incident(_, kind, vehicle, detail):
            return "incident", f"{vehicle}: {kind.upper()}: {detail}"
        case AlarmView(_, source, text):
            return "alarm", f"{source}: {text}"
        case Command(_, cause, power, direction):
            return "command", f"{cause:<14} {direction}  power {power:.2f}"
    stop = f"stops at {event.station}, {event.error_m:+.2f} m from the mark"
    return "call", f"{event.vehicle}: {stop}, having used {event.energy_kwh:.2f} kWh"
