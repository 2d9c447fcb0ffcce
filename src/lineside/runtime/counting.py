"""The occupancy detector as a step whose input and decisions can be recorded."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lineside.line.network import Network
from lineside.messages.occupancy import OccupancyEvent, Reset, ResetRequest, as_json
from lineside.occupancy.detector import Detector, RawRow
from lineside.occupancy.records import OCCUPIED


@dataclass(frozen=True, slots=True)
class CountingInput:
    now_s: float
    rows: list[RawRow]
    resets: tuple[ResetRequest, ...] = ()  # those that the rows carry out

    @classmethod
    def of(cls, rows: list[RawRow], events: Sequence[OccupancyEvent]) -> "CountingInput":
        """What a detector must have been given, since it answers every reset."""
        resets = (
            ResetRequest(e.section, e.who, e.why, e.direct) for e in events if type(e) is Reset
        )
        return cls(max(row[0] for row in rows), rows, tuple(resets))


@dataclass(frozen=True, slots=True)
class CountingDecision:
    events: list[dict[str, Any]]

    @classmethod
    def of(cls, events: Sequence[OccupancyEvent]) -> "CountingDecision":
        return cls([as_json(event) for event in events])


def count_again(detector: Detector, given: CountingInput, *, first: bool) -> list[OccupancyEvent]:
    """The events of a recorded turn. The first turn of a run only starts the detector."""
    if first:
        return detector.start(given.now_s)
    for request in given.resets:
        detector.reset(given.now_s, request)
    return detector.take(given.rows)


def count_in(detector: Detector, network: Network) -> None:
    """Have a detector that starts clear know of each vehicle at its first station."""
    for journey in network.journeys.values():
        index = detector.layout.section_index[network.blocks(journey)[0].section]
        section = detector.layout.sections[index]
        section["axles"], section["used"], section["state"] = journey.vehicle.axles, True, OCCUPIED
