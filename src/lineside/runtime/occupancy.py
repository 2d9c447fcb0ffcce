"""The live occupancy loop. It alone publishes, so a clear is never fresher than its decision."""

import json
import logging
from collections import deque
from collections.abc import Callable, Generator, Sequence

from lineside.devices.mqtt import Connections, Message
from lineside.devices.occupancy_topics import Topics
from lineside.devices.wayside_serial import SerialPoint
from lineside.files.errors import InputError
from lineside.messages.occupancy import (
    EdgeArrays,
    Garbled,
    OccupancyEvent,
    SectionChange,
    as_json,
)
from lineside.occupancy import receiver
from lineside.occupancy.detector import as_arrays

log = logging.getLogger(__name__)

REPEAT_S = 1.0
_TICK_S = 0.02
_SERIAL_TICK_S = 0.002  # ports are polled, as not every kind can be waited on
_MOST_WARNINGS = 100


class SectionPublisher:
    """A connection for each section, whose will says that it is not clear."""

    def __init__(self, connections: Connections, topics: Topics, sections: Sequence[str]) -> None:
        self._topics = topics
        self._clear = dict.fromkeys(sections, False)
        self._sessions = dict.fromkeys(sections, 0)
        self._turns, self._repeated_s = deque(sections), 0.0
        self._connections = {}
        for name in sections:
            self._connections[name] = connections.open(will=topics.section_state(name, False))
            self._publish(name)

    def change(self, section: str, clear: bool) -> None:
        self._clear[section] = clear
        self._publish(section)

    def repeat(self, now_s: float) -> None:
        """Say each state again once in `REPEAT_S`, a few at a time so that no edge waits."""
        count = len(self._turns)
        due = min(int((now_s - self._repeated_s) / REPEAT_S * count), count)
        if due:
            self._repeated_s = max(self._repeated_s + due * REPEAT_S / count, now_s - REPEAT_S)
        for _ in range(due):
            self._turns.rotate()
            self._publish(self._turns[0])

    def withdraw(self) -> None:
        for section in self._clear:
            self.change(section, False)

    def _publish(self, section: str) -> None:
        connection = self._connections[section]
        if connection.session != self._sessions[section]:
            # Whatever the broker kept from before, a newcomer's first word must be "not clear".
            self._sessions[section] = connection.session
            connection.publish(self._topics.section_state(section, False))
        connection.publish(self._topics.section_state(section, self._clear[section]))


class OccupancyLoop:
    def __init__(
        self,
        step: receiver.Receiver,
        connections: Connections,
        topics: Topics,
        ports: Sequence[SerialPoint],
        clock: Callable[[], float],
    ) -> None:
        self._step, self._connections, self._topics = step, connections, topics
        self._ports, self._clock = ports, clock
        layout = step.detector.layout
        self._publisher = SectionPublisher(connections, topics, layout.section_names)
        wired = {port.name for port in ports}
        self._wanted = {topics.point(name) for name in layout.point_names if name not in wired}
        self._wanted |= {topics.reset(name) for name in layout.section_names}
        self._inbox = connections.open([topics.point("+"), topics.reset("+")])
        self._warned: set[str] = set()

    def run(
        self, stop: Callable[[], bool]
    ) -> Generator[tuple[EdgeArrays, list[OccupancyEvent]], None, None]:
        """Each turn's rows and events, given only after they are published."""
        detector = self._step.detector
        try:
            now_s = self._clock()
            yield as_arrays([detector.tick(now_s)]), detector.start(now_s)
            while not stop():
                messages = self._receive()
                now_s = self._clock()
                rows = as_arrays(self._step.rows(now_s, messages))
                events = detector.feed(rows)
                self._announce(events)
                self._publisher.repeat(now_s)
                yield rows, events
        finally:
            self._publisher.withdraw()

    def _receive(self) -> list[receiver.Message]:
        arrived = self._connections.poll(_SERIAL_TICK_S if self._ports else _TICK_S)
        messages = [message for each in arrived if (message := self._decode(each))]
        for port in self._ports:
            messages += port.read(self._clock())
        for message in messages:
            if isinstance(message, Garbled):
                self._warn_once(f"{message.point}: {message.cause}")
        return messages

    def _decode(self, message: Message) -> receiver.Message | None:
        if message.topic not in self._wanted:
            self._warn_once(f"{message.topic!r}: ignored, as the line file expects nothing there")
        elif message.retain:
            self._warn_once(f"{message.topic}: ignored a retained message, which is of unknown age")
        else:
            try:
                return self._topics.decode(message)
            except InputError as error:
                self._warn_once(f"{error}; the reset is ignored")
        return None

    def _announce(self, events: list[OccupancyEvent]) -> None:
        # Only a section's last word in a turn: a clear that is already withdrawn must not go out.
        states = {e.section: e.state for e in events if isinstance(e, SectionChange)}
        for section, state in states.items():
            self._publisher.change(section, state == "clear")
        for event in events:
            if not isinstance(event, SectionChange):
                payload = json.dumps(as_json(event)).encode()
                self._inbox.publish(Message(self._topics.events, payload))

    def _warn_once(self, text: str) -> None:
        if text not in self._warned and len(self._warned) < _MOST_WARNINGS:
            self._warned.add(text)
            log.warning("%s", text)
