"""The rules that a railcar drives by. The defaults are those of the railcar paper."""

import re
from typing import Self

from pydantic import Field, field_validator, model_validator

from lineside.files.toml import TomlModel

_MEANING = re.compile(r"accelerate|decelerate|reverse|stop|warning|position|ignore|limit-[1-9]\d*")


class PowerRules(TomlModel):
    start: float = Field(default=0.55, gt=0, le=1)
    step: float = Field(default=0.10, gt=0, le=1)
    minimum: float = Field(default=0.35, gt=0, le=1)  # below this the paper's railcar stalls
    maximum: float = Field(default=0.95, gt=0, le=1)  # above this it leaves the rails
    warning: float = Field(default=0.40, ge=0, le=1)
    reverse_pause_s: float = Field(
        default=0.5, gt=0
    )  # reversing a spinning motor doubles its current
    dwell_s: float | None = Field(
        default=None, gt=0
    )  # None: a stop sign holds until an explicit start

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if not self.minimum <= self.start <= self.maximum:
            raise ValueError("start must lie between minimum and maximum")
        return self


class SignRules(TomlModel):
    sightings: int = Field(default=3, ge=2, le=30)
    within_s: float = Field(default=0.2, gt=0, le=1)
    acting_size: float = Field(
        default=0.05, gt=0, le=0.9
    )  # as a share of the picture's shorter side
    forget_s: float = Field(
        default=0.4, ge=0.1
    )  # a sign held up again after this long counts again
    return_s: float = Field(
        default=2.5, ge=0
    )  # the longest run back to a reverse sign after overshooting
    limit_unit_mps: float = Field(default=0.01, gt=0)  # once calibrated, limit-30 means 30 of these
    meanings: dict[str, str] = Field(default_factory=dict)

    @field_validator("meanings")
    @classmethod
    def _check_meanings(cls, meanings: dict[str, str]) -> dict[str, str]:
        for label, meaning in meanings.items():
            if not _MEANING.fullmatch(meaning):
                raise ValueError(
                    f"{label} cannot mean {meaning!r}; choose accelerate, decelerate, reverse, "
                    "stop, warning, position, limit-N or ignore"
                )
        return meanings

    def meaning(self, label: str) -> str | None:
        """What a sign with that label asks for, or None if it has not been given a meaning."""
        return self.meanings.get(label, label if _MEANING.fullmatch(label) else None)

    def can_confirm(self, span_s: float) -> bool:
        """Whether enough sightings spread over `span_s` count. Videos round to milliseconds."""
        return span_s <= self.within_s + 0.002

    @property
    def slowest_fps(self) -> float:
        return (self.sightings - 1) / self.within_s


class LoopLayout(TomlModel):
    """A closed loop of track, and where its position signs stand."""

    length_m: float = Field(gt=0)
    position_signs: int = Field(default=2, ge=1, le=1000)  # evenly spaced

    @property
    def spacing_m(self) -> float:
        return self.length_m / self.position_signs


class DrivingRules(TomlModel):
    power: PowerRules = PowerRules()
    signs: SignRules = SignRules()
    loop: LoopLayout | None = None
