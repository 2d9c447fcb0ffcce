"""The MQTT topics and payloads that join a signal box, its vehicles, switches and consoles."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from lineside.devices.mqtt import Connections, Message
from lineside.devices.occupancy_topics import Topics
from lineside.files.errors import InputError
from lineside.files.plain import from_json, to_json
from lineside.messages.snapshot import Lie, VehicleOrder

log = logging.getLogger(__name__)

Subject = Literal[
    "requests", "authorities", "vehicles", "switches", "signalbox", "instructions", "receipts"
]
Body = TypeVar("Body")

_JMRI_WORDS: dict[Lie, bytes] = {"normal": b"CLOSED", "reverse": b"THROWN"}


@dataclass(frozen=True, slots=True)
class Instructions:
    """From a console. `seen_s` is the signal box's time in what the operator was looking at."""

    seen_s: float
    orders: tuple[VehicleOrder, ...] = ()
    emergency: bool = False
    receipt: str = ""  # for the signal box to send back once it has acted


class RailwayLink:
    """One client on `CHANNELlineside/SUBJECT/NAME`. Nothing retained is heeded."""

    def __init__(
        self, connections: Connections, channel: str, listens_to: Sequence[tuple[Subject, str]]
    ) -> None:
        self.topics, self._connections = Topics(channel), connections
        self.connection = connections.open([self._topic(*each) for each in listens_to])
        self._arrived: list[Message] = []
        self._has_warned = False

    def send(self, subject: Subject, name: str, body: object) -> None:
        self.connection.publish(Message(self._topic(subject, name), to_json(body)))

    def throw(self, switch: str, lie: Lie) -> None:
        """As JMRI commands a turnout."""
        topic = f"{self.topics.channel}track/turnout/{switch}"
        self.connection.publish(Message(topic, _JMRI_WORDS[lie]))

    def poll(self, timeout_s: float = 0.0) -> None:
        """Fetch what `received` and `lies` then give."""
        self._arrived = [got for got in self._connections.poll(timeout_s) if not got.retain]

    def received(self, subject: Subject, kind: type[Body]) -> list[Body]:
        bodies = []
        for message in self._on(subject):
            try:
                bodies.append(from_json(kind, message.payload, message.topic))
            except InputError as error:
                if not self._has_warned:
                    log.warning("%s; such messages are ignored", error)
                self._has_warned = True
        return bodies

    def lies(self) -> dict[str, Lie | None]:
        """What switches' detectors have said. Any word but JMRI's two means not detected."""
        meanings = {word: lie for lie, word in _JMRI_WORDS.items()}
        return {m.topic.rpartition("/")[2]: meanings.get(m.payload) for m in self._on("switches")}

    def _on(self, subject: Subject) -> list[Message]:
        return [got for got in self._arrived if got.topic.startswith(self._topic(subject, ""))]

    def _topic(self, subject: Subject, name: str) -> str:
        return f"{self.topics.channel}lineside/{subject}/{name}"
