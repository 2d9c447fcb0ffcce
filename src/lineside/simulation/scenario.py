"""A scenario file: a line file, with a `[simulation]` table for what only a simulator needs."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from lineside.driving.settings import DrivingRules
from lineside.files.errors import InputError
from lineside.files.toml import TomlModel, read_toml
from lineside.line.file import VERSION, LineFile
from lineside.line.network import Network
from lineside.line.railway import Span
from lineside.messages.snapshot import Diagram, Mark
from lineside.runtime.railcar import NAME, loop_diagram
from lineside.synthetic.signs import LABELS

EXAMPLES = ("loop", "tunnel", "three-railcars")
_EXAMPLES_FOLDER = Path(__file__).parent / "examples"

FaultKind = Literal[
    "fog", "hidden-post", "wheel-slide", "dead-sensor", "frozen-camera", "lost-link", "person"
]
_Pixels = Annotated[int, Field(ge=200, le=3840)]


class Fault(TomlModel):
    kind: FaultKind
    on: str | None = None  # without it, everything that this kind of fault can strike
    from_s: float = Field(default=0, ge=0)
    for_s: float | None = Field(default=None, gt=0)  # without it, for good

    @property
    def to_s(self) -> float:
        return self.from_s + (self.for_s or math.inf)


class Sign(TomlModel):
    label: Literal[LABELS]  # type: ignore[valid-type]
    at_m: float = Field(ge=0)


class SignLoop(TomlModel):
    """One railcar on a closed loop, driven by signs as `lineside drive` would drive it."""

    signs: tuple[Sign, ...]
    sign_m: float = Field(default=0.04, gt=0)
    top_speed_mps: float = Field(default=0.7, gt=0)
    stalling_power: float = Field(default=0.25, ge=0, lt=1)
    stopping_m: float = Field(default=0.12, gt=0)
    rules: DrivingRules

    @model_validator(mode="after")
    def _has_a_length(self) -> Self:
        if self.rules.loop is None:
            raise ValueError("give rules.loop.length_m")
        return self


class Settings(TomlModel):
    seed: int = Field(default=0, ge=0)
    duration_s: float = Field(default=1800, gt=0, le=86_400)  # unless every journey ends sooner
    rendered: tuple[str, ...] = ()  # the vehicles that see pictures; the rest use the error model
    picture_size: tuple[_Pixels, _Pixels] = (640, 360)
    supervised: bool = True
    tunnels: tuple[Span, ...] = ()
    faults: tuple[Fault, ...] = ()
    loop: SignLoop | None = None


class Scenario(LineFile):
    simulation: Settings = Settings()

    def victims(self, kind: FaultKind) -> set[str]:
        """What a kind of fault can strike."""
        if self.simulation.loop:
            return {NAME} if kind in ("fog", "frozen-camera") else set()
        match kind:
            case "hidden-post":
                return {str(post.chainage) for post in self.line().posts}
            case "person":
                return set(self.points)
            case "dead-sensor":
                sensors = {sensor.id for point in self.points.values() for sensor in point.sensors}
                return {*sensors, *self.points, *self.switches, *self.vehicles}
        return set(self.vehicles)

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        for name in set(self.simulation.rendered) - self.vehicles.keys():
            raise ValueError(f"simulation.rendered: there is no [vehicles.{name}]")
        for index, fault in enumerate(self.simulation.faults):
            victims = self.victims(fault.kind)
            if not victims or (fault.on is not None and fault.on not in victims):
                some = ", ".join(sorted(victims)[:8]) + ", ..." * (len(victims) > 8)
                cause = f"{fault.kind} can only strike {some or 'nothing here'}"
                raise ValueError(f"simulation.faults.{index}: {cause}")
        return self

    def with_settings(self, **changes: object) -> "Scenario":
        return self.model_copy(update={"simulation": self.simulation.model_copy(update=changes)})

    def diagram(self) -> Diagram:
        settings = self.simulation
        if settings.loop:
            signs = tuple(Mark(sign.label, sign.at_m) for sign in settings.loop.signs)
            return replace(loop_diagram(settings.loop.rules), name=self.name, posts=signs)
        tunnels = tuple((tunnel.from_m, tunnel.to_m) for tunnel in settings.tunnels)
        return replace(Network(self).diagram, tunnels=tunnels)


def scenario_path(name: str | Path) -> Path:
    """A file, or one of the `EXAMPLES` that come with lineside."""
    if str(name) in EXAMPLES and not Path(name).is_file():
        return _EXAMPLES_FOLDER / f"{name}.toml"
    if not Path(name).is_file():
        raise InputError(f"is neither a file nor an example ({', '.join(EXAMPLES)})", name)
    return Path(name)


def read_scenario(name: str | Path) -> Scenario:
    return read_toml(scenario_path(name), Scenario, version=VERSION)


class Faults:
    """Which faults are in force, for the simulated world alone to ask."""

    def __init__(self, scenario: Scenario) -> None:
        self._spans_s: dict[tuple[str, str], list[tuple[float, float]]] = {}
        for fault in scenario.simulation.faults:
            for victim in [fault.on] if fault.on else sorted(scenario.victims(fault.kind)):
                spans_s = self._spans_s.setdefault((fault.kind, victim), [])
                spans_s.append((fault.from_s, fault.to_s))

    def strikes(self, kind: FaultKind, victim: str, now_s: float) -> bool:
        spans_s = self._spans_s.get((kind, victim))
        return spans_s is not None and any(start <= now_s < end for start, end in spans_s)

    def starts(self, kind: FaultKind) -> list[tuple[str, float]]:
        found = ((victim, spans_s) for (k, victim), spans_s in self._spans_s.items() if k == kind)
        return [(victim, start_s) for victim, spans_s in found for start_s, _ in spans_s]
