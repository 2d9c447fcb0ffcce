"""Opening a line's live sensors and broker, for occupancy alone or under a signal box."""

import time
from collections.abc import Callable, Generator, Mapping
from contextlib import ExitStack, closing

from lineside.devices.mqtt import Broker, Connections
from lineside.devices.occupancy_topics import Topics
from lineside.devices.wayside_serial import SerialPoint
from lineside.files.errors import InputError
from lineside.line.detection import Detection
from lineside.occupancy.detector import Detector
from lineside.occupancy.receiver import Receiver
from lineside.runtime.occupancy import OccupancyLoop
from lineside.workflows.occupancy import Turn


def live_turns(
    detector: Detector,
    line: Detection,
    broker: Broker,
    ports: Mapping[str, str],
    channel: str,
    stop: Callable[[], bool],
) -> Generator[Turn, None, None]:
    """Each turn's rows and events. Closing it withdraws every clear."""
    if strangers := ports.keys() - line.points.keys():
        raise InputError(f"there is no point {min(strangers)!r} in the line file")
    topics = Topics(channel)
    with ExitStack() as stack:
        connections = stack.enter_context(Connections(broker))
        wired = [
            stack.enter_context(closing(SerialPoint(name, line.points[name], port)))
            for name, port in ports.items()
        ]
        start_s = time.monotonic()
        loop = OccupancyLoop(
            Receiver(detector), connections, topics, wired, lambda: time.monotonic() - start_s
        )
        yield from loop.run(stop)
