"""A located ride: where the train was, and the evidence for it. NaN means unknown."""

from dataclasses import dataclass
from typing import Literal

from lineside.messages.arrays import Bools, Floats, Ints
from lineside.messages.sighting import Sighting


@dataclass(frozen=True, slots=True)
class RideRows:
    """An entry for each frame, or without video for each odometer sample, or else each fix."""

    time_s: Floats  # since the first row
    frame: Ints  # counted within its clip; -1 without video
    clip: Ints  # an index into `LocatedRide.sources`; -1 without video
    source_time_s: Floats
    leg: Ints  # from 0; counts up at each reversal or change of line
    chainage: list[str]  # as the line writes it; "" where unknown
    chainage_m: Floats
    low_m: Floats  # the 99.9 % interval of `chainage_m`
    high_m: Floats
    distance_m: Floats  # along the track since the first row; falls as the vehicle backs
    speed_mps: Floats
    lat_deg: Floats
    lon_deg: Floats

    def __len__(self) -> int:
        return len(self.time_s)


@dataclass(frozen=True, slots=True)
class JudgedSighting:
    """A sighting, timed on the ride's scale, with the verdict on it."""

    sighting: Sighting
    accepted: bool
    reason: str  # a short phrase for a person, such as "fits no other post"
    chainage_m: float  # what the board says, in nominal metres
    located_m: float  # the train's chainage at that time


@dataclass(frozen=True, slots=True)
class Residuals:
    """What one sensor measured, less what the located ride says."""

    sensor: str  # "posts", "GNSS", "odometer" or "video"
    unit: str  # "m" or "m/s"
    time_s: Floats
    value: Floats
    used: Bools


@dataclass(frozen=True, slots=True)
class HiddenPost:
    """The self-check on one post: it was left out, and its chainage predicted from the rest."""

    time_s: float
    chainage: str
    error_m: float  # predicted less posted
    allowed_m: float  # 99.9 % of errors should be smaller in size
    inner: bool  # accepted posts stand on both sides of it


@dataclass(frozen=True, slots=True)
class PostFault:
    """A post of the line that was passed and not seen, or seen away from where the line has it."""

    kind: Literal["missing", "misplaced"]
    chainage: str
    time_s: float
    shift_m: float  # seen less listed, towards rising chainage; NaN for a missing post


@dataclass(frozen=True, slots=True)
class ClockOffset:
    """Seconds to add to a source's own times to bring them onto the reference clock."""

    source: str
    reference: str
    offset_s: float
    sigma_s: float
    basis: Literal["motion", "stated", "timestamps"]


@dataclass(frozen=True, slots=True)
class LocatedRide:
    """Everything that `locate` works out."""

    rows: RideRows
    sources: tuple[str, ...] = ()  # the clips, in order
    start_utc_s: float | None = None  # POSIX time of the first row
    sightings: tuple[JudgedSighting, ...] = ()
    residuals: tuple[Residuals, ...] = ()
    self_check: tuple[HiddenPost, ...] = ()
    post_faults: tuple[PostFault, ...] = ()
    clock_offsets: tuple[ClockOffset, ...] = ()
    wheel_scale: float | None = None  # true metres for each metre, or pulse, of the odometer
    notes: tuple[str, ...] = ()  # sentences that a reader of the result should see
