"""The occupancy detector as a step whose input and decisions can be recorded."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lineside.line.network import Network
from lineside.messages.occupancy import EdgeArrays, OccupancyEvent, Reset, ResetRequest, as_json
from lineside.occupancy.detector import Detector, RawRow
from lineside.occupancy.records import OCCUPIED
from lineside.runtime.recording import OCCUPANCY, Recorder

Turn = tuple[EdgeArrays, list[OccupancyEvent]]


@dataclass(frozen=True, slots=True)
class CountingInput:
    now_s: float
    rows: list[RawRow]
    resets: tuple[ResetRequest, ...] = ()  # those that the rows carry out


@dataclass(frozen=True, slots=True)
class CountingDecision:
    events: list[dict[str, Any]]

    @classmethod
    def of(cls, events: Sequence[OccupancyEvent]) -> "CountingDecision":
        return cls([as_json(event) for event in events])


def recorded(turns: Iterable[Turn], recorder: Recorder | None) -> Iterator[Turn]:
    """The turns of a live run. A detector answers every reset, so its events tell of those too."""
    for rows, events in turns:
        if recorder:
            table = list(zip(*(column.tolist() for column in rows), strict=True))
            answers = [event for event in events if isinstance(event, Reset)]
            resets = tuple(ResetRequest(a.section, a.who, a.why, a.direct) for a in answers)
            given = CountingInput(table[0][0], table, resets)
            recorder.note(OCCUPANCY, given, CountingDecision.of(events))
        yield rows, events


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
