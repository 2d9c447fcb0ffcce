"""The `points` and `sections` tables of a line file: where sensors stand, and what they bound."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from lineside.files.toml import TomlModel

SensorKind = Literal["wheel", "beam", "range"]

MOST_SENSORS: dict[SensorKind, int] = {"wheel": 2, "beam": 5, "range": 1}
MOST_ENDS = 8
MOST_SECTIONS_AT_A_POINT = 4
FULL_SIZE_PAIR_M = 0.12


def _checked_name(name: str) -> str:
    # Names become one level of an MQTT topic, where these characters have a meaning.
    if not name or name != name.strip() or not name.isprintable() or set(name) & set("/+#"):
        raise ValueError(f"{name!r} is no name: use printable text without /, +, # or outer spaces")
    return name


Name = Annotated[str, AfterValidator(_checked_name)]


class Sensor(TomlModel):
    """One sensor. `at_m` grows in the direction of rising chainage."""

    id: Name
    kind: SensorKind
    at_m: float
    inverted: bool = False  # reads 0 when it sees something

    @model_validator(mode="after")
    def _ranger_has_no_polarity(self) -> Self:
        if self.inverted and self.kind == "range":
            raise ValueError("a ranger gives metres, so it cannot be inverted")
        return self


class DetectionPoint(TomlModel):
    """Sensors that together watch one place on the track."""

    sensors: tuple[Sensor, ...] = Field(min_length=1)
    scale: float | None = Field(default=None, ge=1)  # 87 for H0
    underbody_m: float = Field(default=0.25, gt=0)  # the paper's 20 cm, and the ranger's error
    headroom_m: float | None = Field(default=None, gt=0)  # an echo from further up is a roof

    def of_kind(self, kind: SensorKind) -> list[Sensor]:
        """The sensors of one kind, by rising chainage."""
        return sorted((s for s in self.sensors if s.kind == kind), key=lambda s: s.at_m)

    @property
    def model_scale(self) -> float:
        """`scale`, or else what a wheel pair too close for a full-size wheel implies."""
        if self.scale is not None:
            return self.scale
        wheels = self.of_kind("wheel")
        implied = FULL_SIZE_PAIR_M / (wheels[1].at_m - wheels[0].at_m) if len(wheels) == 2 else 1
        return implied if implied > 4 else 1.0

    @model_validator(mode="after")
    def _sensors_make_sense(self) -> Self:
        for kind, most in MOST_SENSORS.items():
            places_m = [sensor.at_m for sensor in self.of_kind(kind)]
            if len(places_m) > most:
                raise ValueError(f"has {len(places_m)} {kind} sensors; a point takes up to {most}")
            if len(set(places_m)) < len(places_m):
                raise ValueError(f"two {kind} sensors have the same at_m, which hides direction")
        return self


class Section(TomlModel):
    """Track between detection points. `ends` gives the side of each point on which it lies."""

    ends: dict[Name, Literal["+", "-"]] = Field(min_length=1, max_length=MOST_ENDS)
    track_circuit: Name | None = None  # the id of a signal that is 1 while the rails are shunted


class Detection(TomlModel):
    """The part of a line file that occupancy needs."""

    points: dict[Name, DetectionPoint] = Field(default_factory=dict)
    sections: dict[Name, Section] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        _check_ends(self.points, self.sections)
        ids = Counter(sensor.id for point in self.points.values() for sensor in point.sensors)
        ids.update(s.track_circuit for s in self.sections.values() if s.track_circuit)
        ids.update(heartbeat_id(point) for point in self.points)
        ids.update(reset_id(section) for section in self.sections)
        for name, uses in ids.items():
            if uses > 1:
                raise ValueError(f"the sensor id {name!r} is already taken")
        return self


def heartbeat_id(point: str) -> str:
    """What a log's `sensor` column says in a row that is a point's heartbeat."""
    return f"{point}.heartbeat"


def reset_id(section: str) -> str:
    """What a log's `sensor` column says in a row that resets a section."""
    return f"{section}.reset"


def _check_ends(points: Mapping[str, DetectionPoint], sections: Mapping[str, Section]) -> None:
    uses: Counter[str] = Counter()
    for name, section in sections.items():
        for end in section.ends:
            if end not in points:
                raise ValueError(f"sections.{name}.ends: there is no [points.{end}]")
            uses[end] += 1
            if uses[end] > MOST_SECTIONS_AT_A_POINT:
                raise ValueError(f"points.{end}: bounds over {MOST_SECTIONS_AT_A_POINT} sections")
