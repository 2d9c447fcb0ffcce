"""Track occupancy from live sensors, published over MQTT."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from lineside.devices.mqtt import Broker, Connections
from lineside.devices.occupancy_topics import Topics
from lineside.files.errors import InputError
from lineside.line.detection import Detection
from lineside.messages.occupancy import OccupancyEvent, Reset, ResetRequest
from lineside.occupancy.detector import SILENT_S, Detector
from lineside.occupancy.summary import Summary
from lineside.workflows.live_turns import live_turns
from lineside.workflows.occupancy import Turn, check_report, load, read_detection, summarised

_ANSWER_S = 5.0


def live_occupancy(
    line: str | Path | Detection,
    broker: Broker,
    *,
    ports: Mapping[str, str] | None = None,
    channel: str = "",
    model: str | Path | None = None,
    silent_s: float = SILENT_S,
    report: str | Path | None = None,
    record: str | Path | None = None,
    stop: Callable[[], bool] = lambda: False,
) -> Iterator[OccupancyEvent | Summary]:
    """Events until `stop` says so, then a summary. Points not named in `ports` come over MQTT.

    Every section starts disturbed. Nothing is published while the caller holds up the iteration,
    so subscribers see a slow caller as a dead one.
    """
    if report:
        if record and Path(record).resolve() == Path(report).resolve():
            raise InputError("is also the recording; choose another name for the report", report)
        check_report(Path(report), line, model)
    detection = read_detection(line)
    detector = Detector(detection, supervised=True, classifier=load(model), silent_s=silent_s)
    with ExitStack() as stack:
        opened = live_turns(detector, detection, broker, ports or {}, channel, stop)
        turns: Iterator[Turn] = stack.enter_context(closing(opened))
        if record:
            from lineside.runtime.counting import recorded
            from lineside.workflows.setup import Setup  # loads the vision code too

            setup = Setup.for_occupancy(detection, model, silent_s)
            turns = recorded(turns, stack.enter_context(closing(setup.recorder(record))))
        yield from summarised(detector, turns, report, f"Live at {broker}")


def reset_section(request: ResetRequest, broker: Broker, channel: str = "") -> Reset:
    """Ask a live run to reset a section, and give its answer."""
    topics = Topics(channel)
    if set(request.section) & set("/+#"):
        raise InputError(f"{request.section!r} is not the name of a section")
    topics.decode(message := topics.encode_reset(request))  # refuses an empty who or why
    asked = {"type": Reset.type, "section": request.section, "who": request.who.strip()}
    with Connections(broker) as connections:
        connections.open([topics.events]).publish(message)
        deadline_s = time.monotonic() + _ANSWER_S
        while time.monotonic() < deadline_s:
            for answer in connections.poll(0.1):
                with suppress(ValueError, TypeError, AttributeError):  # others may use the topic
                    event = json.loads(answer.payload)
                    if asked.items() <= event.items():
                        del event["type"]
                        return Reset(**event)
    cause = f"no live run with a section {request.section!r} answered"
    raise InputError(cause, str(broker))
