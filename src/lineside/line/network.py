"""A line file as geometry: the diagram of its tracks, and each vehicle's way along them."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from lineside.files.errors import InputError
from lineside.line.file import LineFile
from lineside.line.railway import MPS_PER_KMH, Vehicle
from lineside.messages.snapshot import Diagram, Lie, Limit, Mark, Stretch, SwitchSite

OVERLAP_M = 10.0  # an authority ends this far short of a section that is not the vehicle's
_SWITCH_M = 30.0  # the length of a switch's curve


class Block(NamedTuple):
    """A section, as one journey meets it."""

    section: str
    entry_m: float
    exit_m: float
    lies: tuple[tuple[str, Lie], ...]  # how its switches must lie


@dataclass(frozen=True)
class Journey:
    """A vehicle's way. Its metres are offsets times `heading`, so they always grow as it goes."""

    name: str
    vehicle: Vehicle
    heading: int
    stops: tuple[Mark, ...]  # where its front stands at each
    tracks: tuple[Stretch, ...]
    limits: tuple[Limit, ...]  # in order of their starts; its own top speed is the first
    rises: tuple[tuple[float, float, float], ...]  # from, to, and metres up for each along

    def track_at(self, along_m: float) -> str:
        return next((t for t in self.tracks if along_m < t.to_m), self.tracks[-1]).track

    def rise_at(self, along_m: float) -> float:
        for from_m, to_m, rise in self.rises:
            if from_m <= along_m < to_m:
                return rise
        return 0.0

    def stretches(self, from_m: float, to_m: float) -> tuple[Stretch, ...]:
        """Part of the way, as offsets."""
        parts = [(t.track, max(t.from_m, from_m), min(t.to_m, to_m)) for t in self.tracks]
        return tuple(
            Stretch(track, *_turned(self.heading, low, high))
            for track, low, high in parts
            if low < high
        )


class Network:
    """Raises `InputError`, with the place in the file, for what cannot be run safely."""

    def __init__(self, file: LineFile) -> None:
        if len(file.tracks) != 1:
            raise InputError("a railway has one main track; make loops with [switches]")
        self.file, self.line = file, file.line()
        self.main = Stretch(next(iter(file.tracks)), 0.0, self.line.length_m)
        self._branches = {s.branch: self._branch(s.branch) for s in file.switches.values()}
        self.journeys = {name: self._journey(name, v) for name, v in file.vehicles.items()}

    @cached_property
    def digest(self) -> str:
        """Equal for two programs only if they have read the same railway."""
        text = self.file.model_dump_json(include=set(LineFile.model_fields))
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def diagram(self) -> Diagram:
        file = self.file
        return Diagram(
            file.name or self.main.track,
            (self.main, *self._branches.values()),
            sections=tuple((name, tuple(self._extent(name))) for name in file.sections),
            switches=tuple(
                SwitchSite(n, s.at_m, s.branch, s.side) for n, s in file.switches.items()
            ),
            stations=tuple(Mark(name, station.at_m) for name, station in file.stations.items()),
            posts=tuple(Mark(str(post.chainage), post.offset_m) for post in self.line.posts),
            limits=tuple(Limit(x.from_m, x.to_m, x.speed_kmh * MPS_PER_KMH) for x in file.limits),
        )

    def points_on(self, journey: Journey) -> list[Mark]:
        """The detection points that it would pass from one end of the line to the other."""
        marks = [
            Mark(name, journey.heading * at_m)
            for name, (track, at_m) in self._places.items()
            if track == journey.track_at(journey.heading * at_m)
        ]
        return sorted(marks, key=lambda mark: mark.at_m)

    def blocks(self, journey: Journey) -> tuple[Block, ...]:
        """Its sections, from the one that it starts in to the one that it ends in."""
        ends = Mark("", journey.tracks[0].from_m), Mark("", journey.tracks[-1].to_m)
        rear_m, last_m = journey.stops[0].at_m - journey.vehicle.length_m, journey.stops[-1].at_m
        blocks = tuple(
            self._block(journey, entry, leaving)
            for entry, leaving in pairwise([ends[0], *self.points_on(journey), ends[1]])
            if leaving.at_m > rear_m and entry.at_m < last_m
        )
        place = f"vehicles.{journey.name}.stops"
        for stop, block in ((journey.stops[0], blocks[0]), (journey.stops[-1], blocks[-1])):
            inside = block.entry_m + journey.vehicle.length_m < stop.at_m
            if block.lies or not (inside and stop.at_m < block.exit_m - 2 * OVERLAP_M):
                cause = f"at {stop.name} it must stand within one section that has no switch"
                raise InputError(f"{cause}, with {2 * OVERLAP_M:g} m ahead of it", place=place)
        return blocks

    @cached_property
    def _places(self) -> dict[str, tuple[str, float]]:
        places = {}
        for name, point in self.file.points.items():
            track = self._branches[point.branch] if point.branch else self.main
            if point.at_m is None or not track.from_m < point.at_m < track.to_m:
                cause = f"give at_m, between {track.from_m:g} and {track.to_m:g}"
                raise InputError(cause, place=f"points.{name}")
            places[name] = track.track, point.at_m
        return places

    @cached_property
    def _beside(self) -> dict[tuple[str, str], str]:
        """The section on each side of each point. Two there would let two vehicles share a rail."""
        beside: dict[tuple[str, str], str] = {}
        for name, section in self.file.sections.items():
            for point, side in section.ends.items():
                if beside.setdefault((point, side), name) != name:
                    cause = f"overlaps {beside[point, side]} at {point}"
                    raise InputError(cause, place=f"sections.{name}")
        return beside

    def _branch(self, name: str) -> Stretch:
        ends = {s.side: s.at_m for s in self.file.switches.values() if s.branch == name}
        branch = Stretch(name, ends.get("+", 0.0), ends.get("-", self.main.to_m))
        if name == self.main.track or not branch.from_m < branch.to_m <= self.main.to_m:
            cause = f"the branch {name} needs a name of its own, and track between its ends"
            raise InputError(cause, place="switches")
        return branch

    def _journey(self, name: str, vehicle: Vehicle) -> Journey:
        file = self.file
        offsets_m = [file.stations[stop].at_m for stop in vehicle.stops]
        heading = 1 if offsets_m[-1] > offsets_m[0] else -1
        fronts_m = [heading * offset_m + vehicle.length_m / 2 for offset_m in offsets_m]
        if any(a >= b for a, b in pairwise(fronts_m)) or max(offsets_m) > self.main.to_m:
            cause = "must follow one another in one direction, within the track's length"
            raise InputError(cause, place=f"vehicles.{name}.stops")
        limits = [(x.from_m, x.to_m, x.speed_kmh) for x in file.limits]
        limits += [
            (*sorted((s.at_m, s.at_m + (_SWITCH_M if s.side == "+" else -_SWITCH_M))), s.speed_kmh)  # type: ignore[misc]
            for s in file.switches.values()
            if s.branch in vehicle.via
        ]
        limits.append((-math.inf, math.inf, vehicle.top_speed_kmh))
        tracks = [Stretch(t.track, *_turned(heading, *t[1:])) for t in self._way(name, vehicle)]
        return Journey(
            name,
            vehicle,
            heading,
            tuple(map(Mark, vehicle.stops, fronts_m)),
            tuple(tracks[::heading]),
            tuple(sorted(Limit(*_turned(heading, a, b), v * MPS_PER_KMH) for a, b, v in limits)),
            tuple(
                (*_turned(heading, slope.from_m, slope.to_m), heading * slope.per_mille / 1000)
                for slope in file.gradients
            ),
        )

    def _way(self, name: str, vehicle: Vehicle) -> Iterator[Stretch]:
        reached_m = 0.0
        for branch in sorted((self._branches[b] for b in vehicle.via), key=lambda b: b.from_m):
            if branch.from_m < reached_m:
                raise InputError("these branches lie side by side", place=f"vehicles.{name}.via")
            if branch.from_m > reached_m:
                yield Stretch(self.main.track, reached_m, branch.from_m)
            yield branch
            reached_m = branch.to_m
        if reached_m < self.main.to_m:
            yield Stretch(self.main.track, reached_m, self.main.to_m)

    def _block(self, journey: Journey, entry: Mark, leaving: Mark) -> Block:
        sides = zip((entry.name, leaving.name), "+-"[:: journey.heading], strict=True)
        names = {self._beside.get((point, side)) for point, side in sides if point}
        if len(names) != 1 or (section := names.pop()) is None:
            between = " and ".join(end.name or "the line's end" for end in (entry, leaving))
            cause = f"no one section covers the track between {between}"
            raise InputError(cause, place=f"vehicles.{journey.name}")
        lies: list[tuple[str, Lie]] = []
        for name, switch in self.file.switches.items():
            at_m, taken = journey.heading * switch.at_m, switch.branch in journey.vehicle.via
            met = taken or journey.track_at(at_m) == self.main.track
            if met and entry.at_m <= at_m <= leaving.at_m:
                lies.append((name, "reverse" if taken else "normal"))
        return Block(section, entry.at_m, leaving.at_m, tuple(lies))

    def _extent(self, section: str) -> Iterator[Stretch]:
        ends = [(*self._places[p], side) for p, side in self.file.sections[section].ends.items()]
        for name in dict.fromkeys(track for track, _, _ in ends):
            track = self._branches.get(name, self.main)
            low, high = ([(t != name, m) for t, m, s in ends if s == side] for side in "+-")
            from_m, to_m = min(low, default=(0, 0.0))[1], min(high, default=(0, math.inf))[1]
            yield Stretch(name, max(from_m, track.from_m), min(to_m, track.to_m))


def _turned(heading: int, low_m: float, high_m: float) -> tuple[float, float]:
    return (low_m, high_m) if heading > 0 else (-high_m, -low_m)
