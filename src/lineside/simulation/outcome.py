"""What came of a simulated run, by the simulator's truth."""

from dataclasses import dataclass

from lineside.messages.command import Command
from lineside.messages.snapshot import AlarmView
from lineside.simulation.judge import Incident


@dataclass(frozen=True, slots=True)
class Call:
    """A vehicle has stopped at a station, `error_m` past the mark."""

    time_s: float
    vehicle: str
    station: str
    error_m: float
    energy_kwh: float  # since its journey began


@dataclass(frozen=True, slots=True)
class Outcome:
    time_s: float
    alarms: tuple[AlarmView, ...]
    calls: tuple[Call, ...] = ()
    incidents: tuple[Incident, ...] = ()
    unfinished: tuple[str, ...] = ()  # the vehicles that have not arrived
    modelled: tuple[str, ...] = ()  # those whose sightings came from the error model
    commands: tuple[Command, ...] = ()  # of a railcar that is driven by signs
