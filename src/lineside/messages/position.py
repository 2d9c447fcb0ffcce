"""Where a vehicle is now. NaN means unknown."""

import math
from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class Position:
    """A place on the track, with the ends of its 99.9 % interval."""

    time_s: float
    offset_m: float
    least_offset_m: float
    most_offset_m: float
    distance_m: float  # since the start; falls as the vehicle backs
    speed_mps: float


@dataclass(frozen=True, slots=True)
class LiveRow:
    """A live position as it is posted beside the track, with the columns of a located ride."""

    time_s: float
    utc: str
    leg: int
    chainage: str
    chainage_m: float
    low_m: float
    high_m: float
    distance_m: float
    speed_mps: float
    lat: float
    lon: float

    def as_json(self) -> dict[str, object]:
        """Rounded to millimetres, with None for what is unknown."""
        row = asdict(self)
        for name, value in row.items():
            if isinstance(value, float):
                places = 8 if name in ("lat", "lon") else 3
                row[name] = round(value, places) + 0.0 if math.isfinite(value) else None
        return row | {"utc": self.utc or None, "chainage": self.chainage or None}
