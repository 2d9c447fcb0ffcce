"""`lineside occupancy` and its subcommands."""

import json
import signal
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from lineside.files.errors import InputError


class _ReplayByDefault(TyperGroup):
    """`occupancy LOG` is short for `occupancy replay LOG`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in self.commands and args[0] != "--help":
            args = ["replay", *args]
        return super().parse_args(ctx, args)


commands = typer.Typer()
occupancy = typer.Typer(
    cls=_ReplayByDefault,
    no_args_is_help=True,
    subcommand_metavar="LOG --line LINE.toml | COMMAND [ARGS]...",
    help="Tell whether sections are clear, from wayside sensors.\n\n"
    "With a log and no command, replay it. This is not certified signalling equipment.",
)
commands.add_typer(occupancy, name="occupancy")

Log = Annotated[Path, typer.Argument(metavar="LOG", help="CSV with time_s,sensor,value.")]
Line = Annotated[Path, typer.Option(help="The line file, with its points and sections.")]
Model = Annotated[Path | None, typer.Option(help="A classifier from `occupancy train`.")]
Report = Annotated[Path | None, typer.Option(help="An HTML page to write, with a timeline.")]
Silent = Annotated[
    float, typer.Option(min=0.01, help="How long a point may go without a heartbeat.")
]
Url = Annotated[
    str,
    typer.Option(
        "--broker",
        help="mqtt://HOST:PORT, or mqtts://USER@HOST with a password in LINESIDE_MQTT_PASSWORD.",
    ),
]
Channel = Annotated[str, typer.Option(help="What topics start with: /trains/ for an older JMRI.")]
CaFile = Annotated[Path | None, typer.Option(help="The authority to trust, if not the system's.")]
CertFile = Annotated[Path | None, typer.Option(help="Our own certificate and key, as one PEM.")]
Serial = Annotated[
    list[str] | None,
    typer.Option(metavar="POINT=PORT", help="A point on a serial port; others come by MQTT."),
]
Record = Annotated[Path | None, typer.Option(help="Record the run to this new .mcap file.")]
Axles = Annotated[Path | None, typer.Option(help="Real trains, as CSV with train,position_m.")]
Rate = Annotated[float, typer.Option(min=0, help="The learning rate, η.")]
Gain = Annotated[float, typer.Option(min=0, help="The sigmoid's gain, λ.")]
Radius = Annotated[float, typer.Option(min=1e-6, help="The self-feedback's radius, R.")]
Amplitude = Annotated[float, typer.Option(min=0, help="The self-feedback's amplitude, Q.")]
Seed = Annotated[int, typer.Option(min=0, help="Of the random numbers.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]


@occupancy.command()
def replay(
    log: Log,
    line: Line,
    start_clear: Annotated[
        bool, typer.Option("--start-clear", help="You know that every section starts empty.")
    ] = False,
    model: Model = None,
    silent_s: Silent = 1.5,
    report: Report = None,
    as_json: Json = False,
) -> None:
    """Print the passages and section states of a log."""
    from lineside.workflows import occupancy as workflow

    events = workflow.occupancy(
        log, line, start_clear=start_clear, model=model, silent_s=silent_s, report=report
    )
    _print(events, as_json)


@occupancy.command()
def check(log: Log, line: Line, as_json: Json = False) -> None:
    """Find unknown sensors, inverted polarity and swapped pairs.

    The status is 1 if anything is found.
    """
    from lineside.workflows.occupancy import check_occupancy

    findings = check_occupancy(log, line)
    _print(findings, as_json)
    if findings:
        raise typer.Exit(1)
    print(f"{log}: nothing wrong was found", file=sys.stderr)


@occupancy.command()
def live(
    line: Line,
    url: Url = "mqtt://localhost",
    serial: Serial = None,
    channel: Channel = "",
    ca_file: CaFile = None,
    cert_file: CertFile = None,
    model: Model = None,
    silent_s: Silent = 1.5,
    report: Report = None,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Follow live sensors, and publish sections as JMRI expects."""
    from lineside.devices.mqtt import Broker
    from lineside.workflows.occupancy_live import live_occupancy

    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda caught, _frame: signals.append(caught))
    events = live_occupancy(
        line,
        Broker.parse(url, ca_file, cert_file),
        ports=serial_ports(serial),
        channel=channel,
        model=model,
        silent_s=silent_s,
        report=report,
        record=record,
        stop=lambda: bool(signals),
    )
    _print(events, as_json, live=True)


@occupancy.command()
def reset(
    section: Annotated[str, typer.Argument(metavar="SECTION")],
    who: Annotated[str, typer.Option(help="Your name, for the log.")],
    why: Annotated[str, typer.Option(help="Your reason, for the log.")],
    direct: Annotated[
        bool, typer.Option("--direct", help="You have seen that it is empty: clear it unswept.")
    ] = False,
    url: Url = "mqtt://localhost",
    channel: Channel = "",
    ca_file: CaFile = None,
    cert_file: CertFile = None,
    as_json: Json = False,
) -> None:
    """Reset a section of a live run. A train must then sweep it."""
    from lineside.devices.mqtt import Broker
    from lineside.messages.occupancy import ResetRequest
    from lineside.workflows.occupancy_live import reset_section

    request = ResetRequest(section, who, why, direct)
    answer = reset_section(request, Broker.parse(url, ca_file, cert_file), channel)
    _print([answer], as_json)
    raise typer.Exit(0 if answer.accepted else 1)


@occupancy.command()
def train(
    logs: Annotated[list[Path], typer.Argument(metavar="LOG...")],
    line: Line,
    labels: Annotated[
        list[Path], typer.Option(help="CSV with time_s,point,object; one for each log, in order.")
    ],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .npz file to write.")],
    rate: Rate = 0.01,
    gain: Gain = 2.0,
    radius: Radius = 1.0,
    amplitude: Amplitude = 0.2,
    threshold: Annotated[float, typer.Option(min=0, max=1, help="For a network's yes.")] = 0.5,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Train the classifier on a site's own labelled logs."""
    from lineside.training.chaotic import Rule
    from lineside.workflows.occupancy_training import train_occupancy

    if len(labels) != len(logs):
        raise InputError("give --labels once for each log, in the same order")
    pairs, rule = list(zip(logs, labels, strict=True)), Rule.chaotic(rate, gain, radius, amplitude)
    _print(
        [train_occupancy(pairs, line, output, rule=rule, threshold=threshold, seed=seed)], as_json
    )


@occupancy.command()
def experiment(
    report: Annotated[Path, typer.Option(help="The page of curves.")] = Path("experiment.html"),
    seeds: Annotated[int, typer.Option(min=1, max=1000)] = 20,
    epochs: Annotated[int, typer.Option(min=1, max=100_000)] = 2000,
    rate: Rate = 0.01,
    gain: Gain = 2.0,
    radius: Radius = 1.0,
    amplitude: Amplitude = 0.2,
    axles: Axles = None,
    as_json: Json = False,
) -> None:
    """Compare the chaotic network with its rivals, as its paper does."""
    from lineside.training.chaotic import Rule
    from lineside.workflows.occupancy_training import chaos_experiment

    rule = Rule.chaotic(rate, gain, radius, amplitude)
    result = chaos_experiment(report, rule=rule, seeds=seeds, epochs=epochs, axles=axles)
    _print(result.outcomes, as_json)
    print(f"Curves: {report}", file=sys.stderr)


@occupancy.command()
def simulate(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write.")],
    vehicles: Annotated[int, typer.Option(min=1, max=100_000)] = 8,
    walkers: Annotated[int, typer.Option(min=0, max=100_000, help="People and animals.")] = 2,
    fault: Annotated[str, typer.Option(help="Under the last vehicle, such as dead-pair.")] = "none",
    axles: Axles = None,
    seed: Seed = 0,
) -> None:
    """Write a simulated site: its line file, log and labels."""
    from lineside.workflows.occupancy_simulation import simulate_occupancy

    options: dict[str, Any] = {"vehicles": vehicles, "walkers": walkers, "fault": fault}
    print(*simulate_occupancy(output, **options, axles=axles, seed=seed), sep="\n")


def serial_ports(serial: list[str] | None) -> dict[str, str]:
    pairs = [text.partition("=") for text in serial or []]
    ports = {point: port for point, _, port in pairs if port}
    if len(ports) < len(pairs):
        raise InputError("give --serial once for each point, as POINT=PORT")
    return ports


def _print(events: Iterable[Any], as_json: bool, live: bool = False) -> None:
    from lineside.cli.occupancy_text import COMPLETE, describe, wall_clock
    from lineside.messages import occupancy as messages

    for event in events:
        if as_json:
            stamp = {"utc": wall_clock()} if live else {}
            print(json.dumps(messages.as_json(event) | stamp), flush=live)
            if getattr(event, "taken_as_complete", False):
                print(COMPLETE, file=sys.stderr)
        else:
            print(describe(event, wall_clock() if live else None), flush=live)
