"""The tables of a line file that make it a railway: switches, stations, limits and vehicles.

Loops and sidings are branches of the one main track, and share its offsets and posts.
"""

from collections import Counter
from typing import Literal, Self

from pydantic import Field, model_validator

from lineside.files.toml import TomlModel
from lineside.line.detection import Detection, DetectionPoint, Name

MPS_PER_KMH = 1 / 3.6


class PlacedPoint(DetectionPoint):
    """A detection point. Occupancy can do without its place; signalling cannot."""

    at_m: float | None = Field(default=None, ge=0)
    branch: Name | None = None


class Switch(TomlModel):
    """Where a branch leaves the main track. A branch with one switch runs to the line's end."""

    at_m: float = Field(gt=0)
    branch: Name
    side: Literal["+", "-"]  # of the switch, on which the branch lies
    speed_kmh: float = Field(default=40, gt=0)  # on to the branch, or off it


class Station(TomlModel):
    at_m: float = Field(ge=0)  # where the middle of a vehicle stops


class Span(TomlModel):
    from_m: float
    to_m: float

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.from_m >= self.to_m:
            raise ValueError("from_m must be less than to_m")
        return self


class SpeedLimit(Span):
    speed_kmh: float = Field(ge=5)


class Gradient(Span):
    per_mille: float = Field(ge=-40, le=40)  # positive rises with the offset


class Coasting(TomlModel):
    """A model with no brake. Its line is described at full size, and it at its own."""

    scale: float = Field(ge=1)  # 87 for H0
    stopping_m: float = Field(gt=0)  # measured: how far it rolls from its highest calibrated power


class Vehicle(TomlModel):
    """A vehicle and its journey. The defaults are those of a single diesel railcar."""

    stops: tuple[Name, ...] = Field(min_length=2)  # stations; it begins at the first
    via: tuple[Name, ...] = ()  # the branches that it takes
    depart_s: float = Field(default=0, ge=0)
    dwell_s: float = Field(default=15, ge=0)
    slack: float = Field(
        default=0, ge=0, le=1
    )  # running time over flat out, spent on saving energy
    length_m: float = Field(default=24, ge=6, le=1000)
    axles: int = Field(default=4, ge=2, le=400)
    mass_t: float = Field(default=42, gt=0)
    power_kw: float = Field(default=380, gt=0)
    top_speed_kmh: float = Field(default=80, ge=5, le=450)
    acceleration_mps2: float = Field(default=0.8, gt=0, le=1.3)
    brake_mps2: float = Field(default=1.1, gt=0, le=1.3)
    sure_brake_mps2: float = Field(default=0.8, gt=0)  # what is left of it on the worst rail
    response_s: float = Field(default=0.5, ge=0, le=5)  # from a command to its effect
    rolling_n_per_t: float = Field(default=18, ge=0)
    drag_n_per_mps2: float = Field(default=3.5, ge=0)
    aim_short_m: float = Field(default=0, ge=-5, le=5)  # its mean overshoot at trial stops
    coasting: Coasting | None = None

    @model_validator(mode="after")
    def _brakes_agree(self) -> Self:
        if self.sure_brake_mps2 > self.brake_mps2:
            raise ValueError("sure_brake_mps2 cannot be more than brake_mps2")
        return self


class Railway(Detection):
    """The part of a line file that signalling needs, besides the main track."""

    points: dict[Name, PlacedPoint] = Field(default_factory=dict)  # type: ignore[assignment]
    switches: dict[Name, Switch] = Field(default_factory=dict)
    stations: dict[Name, Station] = Field(default_factory=dict)
    limits: tuple[SpeedLimit, ...] = ()
    gradients: tuple[Gradient, ...] = ()
    vehicles: dict[Name, Vehicle] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _references_agree(self) -> Self:
        branches = {switch.branch for switch in self.switches.values()}
        ends = Counter((switch.branch, switch.side) for switch in self.switches.values())
        for (branch, side), count in ends.items():
            if count > 1:
                raise ValueError(f"switches: the branch {branch} has two with the side {side}")
        for name, point in self.points.items():
            if point.branch and point.branch not in branches:
                raise ValueError(f"points.{name}.branch: no switch leads to {point.branch}")
        for name, vehicle in self.vehicles.items():
            for stop in set(vehicle.stops) - self.stations.keys():
                raise ValueError(f"vehicles.{name}.stops: there is no [stations.{stop}]")
            for branch in set(vehicle.via) - branches:
                raise ValueError(f"vehicles.{name}.via: no switch leads to {branch}")
        return self
