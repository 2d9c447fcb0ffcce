"""A live signalled railway: its signal box, and a console's view of it."""

from pathlib import Path

from lineside.devices.mqtt import Broker, Connections
from lineside.files.errors import blaming
from lineside.line.network import Network
from lineside.runtime.live_run import LiveRun
from lineside.simulation.scenario import read_scenario


def open_live(line: str | Path, broker: Broker, channel: str = "") -> LiveRun:
    """Watch and command a railway whose signal box runs elsewhere."""
    scenario = read_scenario(line)
    with blaming(line):
        network = Network(scenario)
    return LiveRun(network, Connections(broker), channel)
