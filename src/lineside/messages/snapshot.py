"""A railway as an operator sees it, alike for simulated, live and replayed runs.

Loops and sidings share the offsets of the track beside them. None means unknown, and no number
is NaN or infinite. Ages are in seconds before the snapshot's `time_s`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Protocol, TypeAlias

from lineside.messages.command import Order
from lineside.messages.detection import Detection
from lineside.messages.occupancy import ResetRequest, SectionState

Lie: TypeAlias = Literal["normal", "reverse"]  # set for the main track, or for the branch
RunKind: TypeAlias = Literal["simulated", "live", "replayed"]

STALE_S = 3.0  # everything that is working reports more often than this
ALARMS_KEPT = 100


class Stretch(NamedTuple):
    track: str
    from_m: float
    to_m: float  # the greater


class SwitchSite(NamedTuple):
    name: str
    at_m: float
    branch: str
    side: Literal["+", "-"]  # of the switch, on which the branch lies


class Mark(NamedTuple):
    name: str
    at_m: float


class Limit(NamedTuple):
    from_m: float
    to_m: float
    speed_mps: float


@dataclass(frozen=True, slots=True)
class Diagram:
    """What does not change during a run."""

    name: str
    tracks: tuple[Stretch, ...]  # the main track first, from 0; then its branches
    closed: bool = False  # the main track's end joins its start
    sections: tuple[tuple[str, tuple[Stretch, ...]], ...] = ()  # two stretches at a switch
    switches: tuple[SwitchSite, ...] = ()
    stations: tuple[Mark, ...] = ()
    posts: tuple[Mark, ...] = ()  # by chainage; on a model loop, the signs by label
    limits: tuple[Limit, ...] = ()
    tunnels: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True, slots=True)
class SectionView:
    name: str
    state: SectionState
    reason: str
    held_for: str | None = None  # the vehicle whose route locks it


@dataclass(frozen=True, slots=True)
class SwitchView:
    name: str
    lie: Lie | None  # None while it moves, or is not detected
    locked: bool


@dataclass(frozen=True, slots=True)
class CameraView:
    jpeg: bytes
    width: int
    height: int
    detections: tuple[Detection, ...]  # in this picture's pixels
    age_s: float


@dataclass(frozen=True, slots=True)
class VehicleView:
    """A vehicle by its own account. Offsets are those of its front."""

    name: str
    age_s: float | None  # None until it has been heard
    status: str  # a few words, such as "running", "at Mill" or "waiting for a start"
    track: str
    heading: int  # 1 towards rising offsets, or -1
    length_m: float
    started: bool = False  # False: it stays put until an explicit start
    offset_m: float | None = None
    least_offset_m: float | None = None
    most_offset_m: float | None = None
    speed_mps: float | None = None  # not signed
    permitted_mps: float | None = None  # by the braking curve, here and now
    effort: float = 0.0  # from -1, the full brake, to 1, full power
    intervening: bool = False  # supervision has overruled the driver
    authority: tuple[Stretch, ...] = ()  # in the order of travel; empty without one
    authority_end_m: float | None = None
    curve: tuple[tuple[float, float], ...] = ()  # offset and permitted speed, from here onwards
    camera: CameraView | None = None
    true_offset_m: float | None = None  # only a simulator knows

    def aged(self, by_s: float) -> "VehicleView":
        camera = self.camera and replace(self.camera, age_s=self.camera.age_s + by_s)
        return replace(self, age_s=(self.age_s or 0.0) + by_s, camera=camera)


@dataclass(frozen=True, slots=True)
class AlarmView:
    time_s: float
    source: str  # a vehicle, section, point or switch
    text: str


@dataclass(frozen=True, slots=True)
class Snapshot:
    time_s: float
    age_s: float | None  # of the sections and switches; None until they have been heard of
    sections: tuple[SectionView, ...] = ()
    switches: tuple[SwitchView, ...] = ()
    vehicles: tuple[VehicleView, ...] = ()
    alarms: tuple[AlarmView, ...] = ()  # the latest, oldest first
    finished: bool = False  # every journey is over, or the scenario or recording is


@dataclass(frozen=True, slots=True)
class VehicleOrder:
    vehicle: str
    order: Order


@dataclass(frozen=True, slots=True)
class EmergencyStop:
    """Every vehicle brakes, and stays put until it is given its own start."""


Instruction: TypeAlias = VehicleOrder | EmergencyStop | ResetRequest


class Run(Protocol):
    """A railway to watch. Use it from one thread."""

    @property
    def kind(self) -> RunKind: ...

    @property
    def diagram(self) -> Diagram: ...

    def advance(self, seconds: float, instructions: Sequence[Instruction] = ()) -> Snapshot:
        """Carry out the instructions at once, let `seconds` of the railway's time pass, and look.

        Only a live run waits for the time to pass. A replayed one ignores instructions. One that
        names an unknown vehicle or section raises `InputError`, and then none is carried out.
        """

    def close(self) -> None: ...
