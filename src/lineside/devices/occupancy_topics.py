"""The MQTT topics and payloads of occupancy: points and resets in, sections and events out."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from lineside.devices.mqtt import Message
from lineside.files.errors import InputError
from lineside.messages.occupancy import Garbled, PointReport, ResetRequest

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class _Payload(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)
    version: Literal[1] = 1


class _Report(_Payload):
    sequence: int = Field(ge=0, lt=1 << 53)
    time_s: float
    values: dict[str, float | None] = Field(default_factory=dict)


class _Reset(_Payload):
    who: _Text
    why: _Text
    direct: bool = False


@dataclass(frozen=True)
class Topics:
    """`channel` is JMRI's prefix: empty in newer versions, and `/trains/` in older."""

    channel: str = ""

    def __post_init__(self) -> None:
        if set(self.channel) & set("+#") or not self.channel.isprintable():
            raise InputError(f"the channel {self.channel!r} cannot start a topic")

    def point(self, name: str) -> str:
        return f"{self.channel}lineside/points/{name}"

    def reset(self, section: str) -> str:
        return f"{self.channel}lineside/resets/{section}"

    @property
    def events(self) -> str:
        return f"{self.channel}lineside/events"

    def section_state(self, section: str, clear: bool) -> Message:
        """JMRI ignores UNKNOWN, so a fault is ACTIVE. A clear is never left with the broker."""
        topic = f"{self.channel}track/sensor/{section}"
        return Message(topic, b"INACTIVE" if clear else b"ACTIVE", retain=not clear)

    def encode_report(self, report: PointReport) -> Message:
        body = {"sequence": report.sequence, "time_s": report.time_s, "values": dict(report.values)}
        return Message(self.point(report.point), json.dumps(body).encode())

    def encode_reset(self, request: ResetRequest) -> Message:
        body = {"who": request.who, "why": request.why, "direct": request.direct}
        return Message(self.reset(request.section), json.dumps(body).encode())

    def decode(self, message: Message) -> PointReport | Garbled | ResetRequest:
        """A message on a point's or a reset's topic. A bad reset raises `InputError`."""
        name = message.topic.rpartition("/")[2]
        from_point = message.topic == self.point(name)
        try:
            if from_point:
                body = _Report.model_validate_json(message.payload)
                return PointReport(name, body.sequence, body.time_s, tuple(body.values.items()))
            reset = _Reset.model_validate_json(message.payload)
            return ResetRequest(name, reset.who, reset.why, reset.direct)
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join([*map(str, first["loc"]), first["msg"]])
            if from_point:
                return Garbled(name, cause)
            raise InputError(cause, message.topic) from error
