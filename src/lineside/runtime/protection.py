"""What every signalled vehicle carries: its position, its authority, and supervision by both."""

import math
from collections.abc import Sequence

import numpy as np

from lineside.driving.reckoning import Reckoning
from lineside.driving.supervision import Bounds, Brakes, permitted_mps
from lineside.line.network import Journey, Network
from lineside.messages.sighting import Sighting
from lineside.messages.signalling import LEASE_S, Request
from lineside.messages.snapshot import VehicleView
from lineside.positioning.candidates import Gazetteer
from lineside.positioning.kernel import Tuning
from lineside.positioning.live import LiveTracker
from lineside.signalling.lease import Lease

_START_SIGMA_M = 0.3  # how well a vehicle is put at its first station's mark
_LATENESS_S = 2.0  # by when a post that has been passed is reported
_ESTIMATE_EVERY_S = 8.0  # and at each post; in between, the speed is enough
_STANDING_ESTIMATE_EVERY_S = 30.0
_ASK_EVERY_S = LEASE_S / 4
_ASK_AHEAD_S = 12.0  # time for switches to move before the vehicle would have to brake
_STALLED_S = 4.0
_WINDOW_M = 25.0  # a misread digit is worth 100 m or more
_MOST_UNHEEDED = 4  # posts in a row that fit nowhere; then it is the position that is wrong
_CURVE_POINTS = 40


class Protection:
    """A step. Its owner gives `tracker` each speed, and must keep the vehicle under `permitted`."""

    def __init__(
        self,
        network: Network,
        journey: Journey,
        session: str,
        brakes: Brakes,
        speed_error: float,
        tuning: Tuning,
    ) -> None:
        self.journey, self._brakes = journey, brakes
        self._identity = journey.name, session, network.digest
        start = journey.heading * journey.stops[0].at_m, _START_SIGMA_M, journey.heading
        self.tracker = LiveTracker(network.line, tuning, start=start, lateness_s=_LATENESS_S)
        self.lease = Lease(journey.name, session)
        self.reckoning = Reckoning(journey.vehicle.length_m, speed_error)
        self.end_m: float | None = None
        self.permitted = self._speed_mps = 0.0
        self._now_s = self._estimated_s = self._stalled_s = 0.0
        self._asked_s = -math.inf
        self._has_moved = False
        self._gazetteer, self._unheeded = Gazetteer(network.line), 0
        self._post = self.tracker.last_post
        self._estimate()
        self.bounds = self.reckoning.bounds

    def step(
        self, now_s: float, speed_mps: float, most_mps: float, sightings: Sequence[Sighting]
    ) -> None:
        self.reckoning.move(now_s - self._now_s, speed_mps, most_mps)
        self._now_s, self._speed_mps = now_s, speed_mps
        sightings = [sighting for sighting in sightings if self._is_expected(sighting)]
        for sighting in sightings:
            self.tracker.add_sighting(sighting)
        self._has_moved |= most_mps > 0
        every_s = _ESTIMATE_EVERY_S if self._has_moved else _STANDING_ESTIMATE_EVERY_S
        if sightings or now_s >= self._estimated_s + every_s:
            self._estimate()
        self.bounds, self.end_m = self.reckoning.bounds, self.lease.end_m(now_s)
        self.permitted = self.permitted_by(self._brakes)

    def permitted_by(self, brakes: Brakes) -> float:
        return permitted_mps(self.bounds, self.end_m, self.journey.limits, brakes)

    def fault(self, powered_s: float, *, moved: bool) -> str | None:
        """Call at each tick, with the time spent under power and whether the picture moved."""
        self._stalled_s = 0.0 if moved else self._stalled_s + powered_s
        if self._unheeded >= _MOST_UNHEEDED:
            return "the posts disagree with its position"
        return "power, but no movement in the picture" if self._stalled_s > _STALLED_S else None

    def request(self, fault: str, *, wants_to_go: bool) -> Request | None:
        """What to tell the signal box, if it is time to. A lost vehicle could be anywhere."""
        if self._now_s < self._asked_s + _ASK_EVERY_S:
            return None
        self._asked_s, at = self._now_s, self.bounds
        if math.isnan(at.front_m):
            at, fault, wants_to_go = at._replace(rear_m=-math.inf, front_m=-math.inf), "lost", False
        eager_mps = at.speed_mps + _ASK_AHEAD_S * self.journey.vehicle.acceleration_mps2 / 2
        ahead_m = 1.5 * self._brakes.distance_m(eager_mps) + _ASK_AHEAD_S * eager_mps
        wanted_m = at.front_m + ahead_m if wants_to_go else -math.inf
        return Request(*self._identity, self._now_s, *at, wanted_m, fault)

    def view(self, status: str) -> VehicleView:
        journey, at, end_m = self.journey, self.bounds, self.end_m
        heading, length_m = journey.heading, journey.vehicle.length_m
        if math.isnan(front_m := self.reckoning.front_m):
            return VehicleView(
                journey.name, 0.0, "lost", journey.tracks[0].track, heading, length_m
            )
        least_m, most_m = sorted((heading * (at.rear_m + length_m), heading * at.front_m))
        return VehicleView(
            journey.name,
            0.0,
            status,
            journey.track_at(front_m),
            heading,
            length_m,
            offset_m=heading * front_m,
            least_offset_m=least_m,
            most_offset_m=most_m,
            speed_mps=self._speed_mps,
            permitted_mps=self.permitted,
            authority=() if end_m is None else journey.stretches(front_m, end_m),
            authority_end_m=None if end_m is None else heading * end_m,
            curve=() if end_m is None else self._curve(front_m, end_m),
        )

    def _is_expected(self, sighting: Sighting) -> bool:
        """A post far outside the interval is misread."""
        places = self._gazetteer.candidate(sighting).places
        at, length_m = self.reckoning.bounds, self.journey.vehicle.length_m
        since_m = self._speed_mps * (self._now_s - sighting.time_s)
        fronts_m = [self.journey.heading * place.offset_m + since_m for place in places]
        least_m, most_m = at.rear_m + length_m - _WINDOW_M, at.front_m + _WINDOW_M
        self._unheeded += bool(places)
        return not all(front_m < least_m or front_m > most_m for front_m in fronts_m)

    def _estimate(self) -> None:
        position = self.tracker.step(self._now_s)
        post, self._post = self._post, self.tracker.last_post
        self.reckoning.place(
            self.journey.heading * position.offset_m,
            position.most_offset_m - position.offset_m,
            by_new_post=self._post is not post,
        )
        self._estimated_s, self._has_moved = self._now_s, False
        self._unheeded *= self._post is post

    def _curve(self, front_m: float, end_m: float) -> tuple[tuple[float, float], ...]:
        at, journey = self.bounds, self.journey
        shares = 1 - np.linspace(1, 0, _CURVE_POINTS) ** 1.5  # closer together where it is steep
        curve = []
        for run_m in (shares * max(end_m - at.front_m, 0.0)).tolist():
            there = Bounds(at.rear_m + run_m, at.front_m + run_m, 0.0)
            speed_mps = permitted_mps(there, end_m, journey.limits, self._brakes)
            curve.append((journey.heading * (front_m + run_m), speed_mps))
        return tuple(curve)
