"""One step of the signal box: sensors' rows and vehicles' requests in, authorities out."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field

from lineside.files.errors import InputError
from lineside.line.network import Network
from lineside.messages.command import Order
from lineside.messages.occupancy import (
    Alarm,
    BadShunt,
    OccupancyEvent,
    PointFault,
    Reset,
    ResetRequest,
    SectionChange,
)
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import (
    ALARMS_KEPT,
    AlarmView,
    EmergencyStop,
    Instruction,
    Lie,
    SectionView,
    Snapshot,
    SwitchView,
    VehicleOrder,
)
from lineside.occupancy.reasons import WORDS, Reason
from lineside.signalling.contact import Contact
from lineside.signalling.interlocking import Interlocking


@dataclass(frozen=True, slots=True)
class BoxInput:
    now_s: float
    lies: dict[str, Lie | None] = field(default_factory=dict)  # as the switches are detected
    requests: tuple[Request, ...] = ()
    orders: tuple[VehicleOrder, ...] = ()
    emergency: bool = False


@dataclass(frozen=True, slots=True)
class BoxDecision:
    authorities: tuple[Authority, ...]
    throws: dict[str, Lie]


class Signalbox:
    """Tell it each turn's occupancy events with `notice`, and then call `step`."""

    def __init__(self, network: Network) -> None:
        self._network = network
        self.interlocking = Interlocking(network)
        self._contacts = {
            name: Contact(network.digest, route.blocks[0].exit_m)
            for name, route in self.interlocking.routes.items()
        }
        self._reasons = dict.fromkeys(network.file.sections, "")
        self._troubles: dict[str, str] = {}
        self.alarms: list[AlarmView] = []
        self._given = BoxInput(0.0)

    def notice(self, events: Iterable[OccupancyEvent]) -> None:
        for event in events:
            match event:
                case SectionChange(time_s, section, state, reason):
                    self.interlocking.change(section, state)
                    self._reasons[section] = reason
                    if state == "disturbed":
                        self._alarm(time_s, section, f"disturbed: {reason}")
                case Alarm(time_s, point, walker):
                    sections = self._network.file.sections
                    beside = [name for name, section in sections.items() if point in section.ends]
                    self.interlocking.barred.update(beside)
                    barred = f"{' and '.join(beside)} barred until reset"
                    self._alarm(time_s, point, f"{walker} on the track: {barred}")
                case Reset():
                    self._reset(event)
                case PointFault(time_s, point, _, reason):
                    self._alarm(time_s, point, reason)
                case BadShunt(time_s, section):
                    self._alarm(time_s, section, "the track circuit missed a vehicle")

    def step(self, given: BoxInput) -> BoxDecision:
        now_s, self._given = given.now_s, given
        for request in given.requests:
            self._hear(now_s, request)
        for order in given.orders:
            self._contacts[order.vehicle].order(now_s, order.order)
        if given.emergency:
            self._alarm(now_s, "operator", "emergency stop")
        authorities = []
        for name, contact in self._contacts.items():
            if given.emergency:
                contact.order(now_s, Order.STOP)
            if contact.request is None:
                continue
            if contact.is_silent(now_s):
                self._trouble(now_s, name, "is not heard, so its authority has run out")
                continue
            end_m = self.interlocking.end_m(name, given.lies, contact.front_m(now_s))
            if authority := contact.answer(end_m):
                authorities.append(authority)
        return BoxDecision(tuple(authorities), self.interlocking.throws(given.lies))

    def view(self) -> Snapshot:
        """The sections, switches and alarms. Vehicles speak for themselves."""
        locking, lies = self.interlocking, self._given.lies
        locked = {
            name for route in locking.routes.values() for b in route.locked for name, _ in b.lies
        }
        sections = (
            SectionView(name, "disturbed", "somebody may be on the track", holder)
            if name in locking.barred and state == "clear"
            else SectionView(name, state, self._reasons[name], holder)
            for name, state in locking.states.items()
            for holder in [locking.holders.get(name)]
        )
        switches = (SwitchView(n, lies.get(n), n in locked) for n in self._network.file.switches)
        return Snapshot(
            self._given.now_s,
            0.0,
            tuple(sections),
            tuple(switches),
            (),
            tuple(self.alarms[-ALARMS_KEPT:]),
        )

    def _hear(self, now_s: float, request: Request) -> None:
        if contact := self._contacts.get(request.vehicle):
            route = self.interlocking.routes[request.vehicle]
            if route.start_is_vouched:
                refusal = contact.hear(now_s, request)
            else:
                start = route.blocks[0].section
                refusal = f"gets no authority until {start} is reset; see first that it is there"
            if contact.request is request:
                self.interlocking.ask(request.vehicle, request.rear_m, request.wanted_m)
            if refusal or contact.request is request:
                self._trouble(now_s, request.vehicle, refusal or request.fault)

    def _reset(self, reset: Reset) -> None:
        """A section that its sensors call clear may still be barred, or locked behind a fault."""
        looked_at = reset.accepted or reset.reason == WORDS[Reason.RESET_NEEDLESS]
        if looked_at:
            self.interlocking.inspected(reset.section)
        outcome = f"reset by {reset.who}: {reset.why}" if looked_at else reset.reason
        self._alarm(reset.time_s, reset.section, outcome)

    def _trouble(self, now_s: float, vehicle: str, text: str) -> None:
        if text and self._troubles.get(vehicle) != text:
            self._alarm(now_s, vehicle, text)
        self._troubles[vehicle] = text

    def _alarm(self, time_s: float, source: str, text: str) -> None:
        self.alarms.append(AlarmView(time_s, source, text))


def sorted_out(
    instructions: Sequence[Instruction], vehicles: Container[str], sections: Container[str]
) -> tuple[tuple[VehicleOrder, ...], bool, tuple[ResetRequest, ...]]:
    """The orders, whether there is an emergency stop, and the resets; or `InputError`."""
    orders = tuple(each for each in instructions if isinstance(each, VehicleOrder))
    resets = tuple(each for each in instructions if isinstance(each, ResetRequest))
    for order in orders:
        if order.vehicle not in vehicles:
            raise InputError(f"there is no vehicle {order.vehicle!r}")
    for reset in resets:
        if reset.section not in sections:
            raise InputError(f"there is no section {reset.section!r}")
        if not (reset.who.strip() and reset.why.strip()):
            raise InputError("a reset must say who and why")
    return orders, EmergencyStop() in instructions, resets
