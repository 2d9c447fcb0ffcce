"""What wayside sensors say, and what is concluded from it."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from lineside.messages.arrays import Floats, Ints

SectionState: TypeAlias = Literal["clear", "occupied", "disturbed"]
ObjectName: TypeAlias = Literal["train", "trolley", "person", "animal", "unknown"]

SECTION_STATES: tuple[SectionState, ...] = ("clear", "occupied", "disturbed")
OBJECTS: tuple[ObjectName, ...] = ("train", "trolley", "person", "animal", "unknown")


class Edge(NamedTuple):
    """A sensor changed: to 0 or 1, or for a ranger to metres, or None for no echo."""

    time_s: float
    sensor: str
    value: float | None


class EdgeArrays(NamedTuple):
    """Edges in bulk. A channel stands for a sensor's id, and NaN for no echo."""

    time_s: Floats
    channel: Ints
    value: Floats


@dataclass(frozen=True, slots=True)
class PointReport:
    """One live message from a detection point. Without values it is a heartbeat."""

    point: str
    sequence: int  # one more than in the point's last message
    time_s: float  # of capture, on the point's own clock
    values: tuple[tuple[str, float | None], ...] = ()


@dataclass(frozen=True, slots=True)
class Garbled:
    """A live message from a detection point that could not be understood."""

    point: str
    cause: str


@dataclass(frozen=True, slots=True)
class ResetRequest:
    """Somebody asks for a section's count to be set to zero."""

    section: str
    who: str
    why: str
    direct: bool = False  # otherwise a train must sweep the section before it clears


@dataclass(frozen=True, slots=True)
class SectionChange:
    type: ClassVar[str] = "section"
    time_s: float
    section: str
    state: SectionState
    reason: str


class Features(NamedTuple):
    """The classifier's six inputs, as at full size."""

    speed_mps: float
    acceleration_mps2: float
    direction: float  # 1, -1, or 0 where there is none
    beam_order: float  # 1 where each beam broke equally often and in turn, down to 0
    area_m2: float  # length seen, times the gauge
    occupancy: float  # how far the wheel sensors and the ranger say "vehicle", 0 to 1


@dataclass(frozen=True, slots=True)
class Passage:
    """Something was at a point from `start_s` to `end_s`; at `time_s` that was known to be all."""

    type: ClassVar[str] = "passage"
    time_s: float
    point: str
    object: ObjectName
    axles: int  # that ended on the other side: none for a train that backed out
    direction: Literal["+", "-"] | None
    speed_mps: float | None
    start_s: float
    end_s: float
    train_score: float  # the network's output; over 0.5 is a train
    features: Features


@dataclass(frozen=True, slots=True)
class Alarm:
    """Something without wheels is on the track."""

    type: ClassVar[str] = "alarm"
    time_s: float
    point: str
    object: ObjectName


@dataclass(frozen=True, slots=True)
class PointFault:
    type: ClassVar[str] = "fault"
    time_s: float
    point: str
    sensor: str | None  # where the fault can be laid on one
    reason: str


@dataclass(frozen=True, slots=True)
class Reset:
    """What became of a `ResetRequest`."""

    type: ClassVar[str] = "reset"
    time_s: float
    section: str
    who: str
    why: str
    direct: bool
    accepted: bool
    reason: str


@dataclass(frozen=True, slots=True)
class BadShunt:
    """From `start_s` to `time_s` a track circuit showed free with axles counted in."""

    type: ClassVar[str] = "bad_shunt"
    time_s: float
    section: str
    start_s: float


OccupancyEvent: TypeAlias = SectionChange | Passage | Alarm | PointFault | Reset | BadShunt


def as_json(event: Any) -> dict[str, Any]:
    """An event, finding or summary as `--json` prints it, to the microsecond."""
    return {"type": event.type, **_plain(event)}


def _plain(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, 6)
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, Features):
        return {name: round(number, 3) for name, number in zip(value._fields, value, strict=True)}
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return {name: _plain(getattr(value, name)) for name in value.__match_args__}
