"""A live signalled railway: its signal box, its railcars, and a console's view of it."""

import secrets
from collections.abc import Callable, Generator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from lineside.devices.mqtt import Broker, Connections
from lineside.devices.railway_topics import RailwayLink, Subject
from lineside.driving.calibration import Calibration
from lineside.driving.settings import DrivingRules
from lineside.files.errors import InputError, blaming
from lineside.line.network import Network
from lineside.messages.snapshot import AlarmView
from lineside.runtime.counting import recorded
from lineside.runtime.live_run import LiveRun
from lineside.runtime.recording import Recorder
from lineside.runtime.signalbox import Signalbox
from lineside.runtime.wired import WiredRailcar, WiredSignalbox
from lineside.simulation.scenario import read_scenario
from lineside.vision.detector import Detector
from lineside.workflows.live_turns import live_turns
from lineside.workflows.rig import Rig
from lineside.workflows.setup import Setup

_BOX_HEARS: list[tuple[Subject, str]] = [
    ("requests", "+"),
    ("switches", "+"),
    ("instructions", "+"),
]


@dataclass(frozen=True)
class Signalling:
    """Which vehicle of which railway a railcar is, and where its signal box is found."""

    line: str | Path
    vehicle: str
    broker: Broker
    channel: str = ""


def signal(
    line: str | Path,
    broker: Broker,
    *,
    start_clear: bool = False,
    ports: Mapping[str, str] | None = None,
    channel: str = "",
    record: str | Path | None = None,
    stop: Callable[[], bool] = lambda: False,
) -> Generator[AlarmView, None, None]:
    """Run the signal box, with occupancy inside it, and give each alarm until `stop` says so.

    `start_clear` vouches that each vehicle is at its first station and nothing else is on the
    line. No authority is renewed while the caller holds up the iteration.
    """
    setup = Setup(scenario=read_scenario(line), start_clear=start_clear)
    with blaming(line):
        network = _signalled(setup)
        box, detector = Signalbox(network), setup.occupancy_detector()
    with ExitStack() as stack:
        link = RailwayLink(stack.enter_context(Connections(broker)), channel, _BOX_HEARS)
        recorder = _recorder(stack, record, setup)
        wired = WiredSignalbox(network, box, link, recorder)
        turns = live_turns(detector, setup.scenario, broker, ports or {}, channel, stop)
        for rows, events in recorded(stack.enter_context(closing(turns)), recorder):
            yield from wired.step(float(rows.time_s[0]), events)


def open_live(line: str | Path, broker: Broker, channel: str = "") -> LiveRun:
    """Watch and command a railway whose signal box runs elsewhere."""
    setup = Setup(scenario=read_scenario(line))
    with blaming(line):
        network = _signalled(setup)
    return LiveRun(network, Connections(broker), channel)


def wire_railcar(
    stack: ExitStack,
    rig: Rig,
    detector: Detector,
    calibration: Calibration | None,
    signalling: Signalling | None,
    record: str | Path | None,
) -> WiredRailcar:
    """A pilot that obeys authorities, or is recorded, or both."""
    if record and not isinstance(rig.model, str | Path):
        raise InputError("a recording must name its sign model; give it as a name or a file")
    model = Path(str(rig.model))
    rules = DrivingRules(
        **{name: getattr(rig.settings, name) for name in DrivingRules.model_fields}
    )
    named = str(model.resolve() if model.suffix else model)
    setup, link = Setup(rules=rules, sign_model=named, calibration=calibration), None
    if signalling:
        if isinstance(rig.camera, str | Path) and _is_film(Path(rig.camera)) and not rig.is_dry_run:
            raise InputError("is a film, which cannot say where a real railcar is", rig.camera)
        scenario, session = read_scenario(signalling.line), secrets.token_hex(8)
        signalled = {"scenario": scenario, "vehicle": signalling.vehicle, "session": session}
        setup = setup.model_copy(update=signalled)
    with blaming(signalling.line if signalling else None):
        railcar = setup.railcar(detector)
    if signalling:
        connections = stack.enter_context(Connections(signalling.broker))
        link = RailwayLink(connections, signalling.channel, [("authorities", signalling.vehicle)])
    in_colour = getattr(detector, "needs_colour", False)
    return WiredRailcar(railcar, link, _recorder(stack, record, setup), in_colour=in_colour)


def _is_film(path: Path) -> bool:
    return path.is_file() or path.is_dir()


def _signalled(setup: Setup) -> Network:
    if not setup.scenario.vehicles:
        raise InputError("has no vehicle to signal; add a [vehicles.NAME] table")
    return Network(setup.scenario)


def _recorder(stack: ExitStack, path: str | Path | None, setup: Setup) -> Recorder | None:
    return stack.enter_context(closing(setup.recorder(path))) if path else None
