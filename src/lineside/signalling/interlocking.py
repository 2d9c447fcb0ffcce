"""Who may have which sections. Its one rule: a section is locked for one vehicle at a time."""

from collections.abc import Iterator, Mapping

from lineside.files.errors import InputError
from lineside.line.network import OVERLAP_M, Block, Network
from lineside.messages.occupancy import SectionState
from lineside.messages.snapshot import Lie
from lineside.signalling.route import Route


class Interlocking:
    def __init__(self, network: Network) -> None:
        self._journeys = network.journeys
        self.routes = {name: Route(network.blocks(way)) for name, way in self._journeys.items()}
        self.states: dict[str, SectionState] = dict.fromkeys(network.file.sections, "disturbed")
        self.holders: dict[str, str] = {}  # the vehicle that each locked section is locked for
        self.barred: set[str] = set()  # sections in which somebody may be walking
        self._rears_m = {name: route.blocks[0].entry_m for name, route in self.routes.items()}
        self._still_to_pass: dict[str, set[str]] = {section: set() for section in self.states}
        for name, route in self.routes.items():
            start = route.blocks[0].section
            if self.holders.setdefault(start, name) != name:
                cause = f"starts in {start}, as {self.holders[start]} does"
                raise InputError(cause, place=f"vehicles.{name}")
            for block in route.blocks:
                self._still_to_pass[block.section].add(name)

    def change(self, section: str, state: SectionState) -> None:
        self.states[section] = state
        if name := self.holders.get(section):
            self.routes[name].follow(self.states)
            self._release(name)

    def inspected(self, section: str) -> None:
        """An operator has looked at the section, and answers for it."""
        self.barred.discard(section)
        if name := self.holders.get(section):
            self.routes[name].inspected(section)

    def ask(self, name: str, rear_m: float, wanted_m: float) -> None:
        """Lock the way to the vehicle's next refuge, if it wants that and all of it is free."""
        route = self.routes[name]
        self._rears_m[name] = rear_m
        self._release(name)
        while wanted_m > route.blocks[route.head - 1].exit_m - OVERLAP_M:
            way = list(self._way_to_refuge(name))
            if not way or not all(self._is_free(block.section) for block in way):
                return
            self.holders |= {block.section: name for block in way}
            route.head += len(way)

    def end_m(self, name: str, lies: Mapping[str, Lie | None], front_m: float) -> float:
        return self.routes[name].end_m(self.states, lies, self.barred, self._rears_m[name], front_m)

    def throws(self, lies: Mapping[str, Lie | None]) -> dict[str, Lie]:
        """The switches to move: only for the route that locks them, and never under a vehicle."""
        return {
            switch: lie
            for route in self.routes.values()
            for block in route.blocks[route.entered + 1 : route.head]
            for switch, lie in block.lies
            if lies.get(switch) != lie and self.states[block.section] == "clear"
        }

    def _is_free(self, section: str) -> bool:
        taken = section in self.holders or section in self.barred
        return self.states[section] == "clear" and not taken

    def _release(self, name: str) -> None:
        while block := self.routes[name].release(self.states, self._rears_m[name]):
            del self.holders[block.section]
            self._still_to_pass[block.section].remove(name)

    def _way_to_refuge(self, name: str) -> Iterator[Block]:
        """As vehicles wait only where none that comes the other way must pass, they cannot jam."""
        route, journey = self.routes[name], self._journeys[name]
        for block in route.blocks[route.head :]:
            yield block
            others = (self._journeys[other] for other in self._still_to_pass[block.section])
            opposed = any(other.heading != journey.heading for other in others)
            fits = block.exit_m - block.entry_m > journey.vehicle.length_m + 3 * OVERLAP_M
            if fits and not opposed and not block.lies:
                return
