"""The truth's verdict on a run. It uses none of the code that keeps a railway safe."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from lineside.driving.dynamics import TICK_S, sure_deceleration_mps2
from lineside.line.network import Network
from lineside.messages.signalling import LEASE_S, Authority
from lineside.messages.snapshot import AlarmView, Lie
from lineside.simulation.body import Body

IncidentKind = Literal["collision", "derailment", "overrun", "overspeed"]

_FOULING_M = 20.0  # this close to a switch, its two tracks are too near for two vehicles
_MOST_ABREAST = 8


@dataclass(frozen=True, slots=True)
class Incident:
    time_s: float
    kind: IncidentKind
    vehicle: str
    detail: str

    def as_alarm(self) -> AlarmView:
        return AlarmView(self.time_s, self.vehicle, f"{self.kind.upper()}: {self.detail}")


class Judge:
    """Notes the first incident of each kind for each vehicle."""

    def __init__(self, network: Network, bodies: Sequence[Body]) -> None:
        self._switches, self._bodies = network.file.switches, list(bodies)
        self._main = network.main.track
        self._ends_m = {body.journey.name: body.front_m for body in bodies}
        self._by_name = {body.journey.name: body for body in bodies}
        self.incidents: dict[tuple[IncidentKind, str], Incident] = {}

    def granted(self, authorities: Iterable[Authority]) -> None:
        """An authority that is cut back binds only from where the vehicle can still stop."""
        for authority in authorities:
            body, end_m = self._by_name[authority.vehicle], authority.end_m
            if end_m < self._ends_m[authority.vehicle]:
                end_m = min(self._ends_m[authority.vehicle], max(end_m, _reach_m(body)))
            self._ends_m[authority.vehicle] = end_m

    def watch(self, now_s: float, lies: Mapping[str, Lie | None]) -> None:
        for body in self._bodies:
            if body.front_m > body.last_m:
                for kind, detail in self._misdeeds(body, lies):
                    self._note(now_s, kind, body, detail)
        spans = sorted(((*_span_m(body), body) for body in self._bodies), key=lambda s: s[0])
        for index, (_, high_m, one) in enumerate(spans):
            for low_m, other_high_m, other in spans[index + 1 : index + 1 + _MOST_ABREAST]:
                if low_m < high_m and self._share_track(
                    one, other, low_m, min(high_m, other_high_m)
                ):
                    self._note(
                        now_s, "collision", one, f"with {other.journey.name} at {low_m:.0f} m"
                    )

    def _misdeeds(
        self, body: Body, lies: Mapping[str, Lie | None]
    ) -> Iterator[tuple[IncidentKind, str]]:
        journey, front_m, rear_m = body.journey, body.front_m, body.rear_m
        if front_m > (end_m := self._ends_m[journey.name]):
            yield "overrun", f"past its authority's end at {journey.heading * end_m:.0f} m"
        for from_m, to_m, limit_mps in journey.limits:
            if body.speed_mps > limit_mps and from_m < front_m and rear_m < to_m:
                yield "overspeed", f"{body.speed_mps:.1f} m/s under a limit of {limit_mps:.1f}"
        for name, switch in self._switches.items():
            if rear_m < (at_m := journey.heading * switch.at_m) < front_m:
                taken = switch.branch in journey.vehicle.via
                met = taken or journey.track_at(at_m) == self._main
                if met and lies[name] != ("reverse" if taken else "normal"):
                    yield "derailment", f"{name} is not set for it"

    def _share_track(self, one: Body, other: Body, low_m: float, high_m: float) -> bool:
        return any(
            len({b.journey.track_at(b.journey.heading * offset_m) for b in (one, other)}) == 1
            for offset_m in (low_m - _FOULING_M, low_m, high_m, high_m + _FOULING_M)
        )

    def _note(self, now_s: float, kind: IncidentKind, body: Body, detail: str) -> None:
        name = body.journey.name
        self.incidents.setdefault((kind, name), Incident(now_s, kind, name, detail))


def _span_m(body: Body) -> tuple[float, float]:
    """The track that it has swept in the last tick, so that no two can pass through each other."""
    rear_m = body.last_m - body.journey.vehicle.length_m
    return (rear_m, body.front_m) if body.journey.heading > 0 else (-body.front_m, -rear_m)


def _reach_m(body: Body) -> float:
    """Where it would stop at the worst, if the news never came and its lease ran out."""
    vehicle = body.journey.vehicle
    unbraked_s = LEASE_S + vehicle.response_s + TICK_S
    speed_mps = body.speed_mps + vehicle.acceleration_mps2 * unbraked_s
    braked_m = speed_mps**2 / (2 * sure_deceleration_mps2(body.journey))
    return body.front_m + speed_mps * unbraked_s + braked_m
