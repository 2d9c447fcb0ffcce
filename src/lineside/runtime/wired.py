"""The pure steps of a railcar and a signal box, joined to a broker and a recorder."""

import math
from collections.abc import Iterable, Sequence

import cv2

from lineside.devices.railway_topics import Instructions, RailwayLink
from lineside.line.network import Network
from lineside.media import Frame
from lineside.messages.command import Order
from lineside.messages.occupancy import OccupancyEvent
from lineside.messages.signalling import Authority, Request
from lineside.messages.snapshot import STALE_S, AlarmView, Lie, VehicleOrder
from lineside.occupancy.detector import SILENT_S
from lineside.runtime.pilot import Step, Tick
from lineside.runtime.railcar import Railcar, RailcarInput
from lineside.runtime.recording import BOX, Recorder, vehicle_topic
from lineside.runtime.signalbox import BoxInput, Signalbox

_SHOW_EVERY_S = 0.25


class WiredRailcar:
    """Stands in for a pilot in the driving loop."""

    def __init__(
        self,
        railcar: Railcar,
        link: RailwayLink | None,
        recorder: Recorder | None,
        *,
        in_colour: bool,
    ) -> None:
        self._name, self._railcar = railcar.name, railcar
        self._link, self._recorder = link, recorder
        self._in_colour, self._shown_s = in_colour, -math.inf

    def step(self, tick: Tick, orders: Iterable[Order] = (), cut: str | None = None) -> Step:
        (now_s, frame), link, recorder = tick, self._link, self._recorder
        authorities: list[Authority] = []
        if link:
            link.poll()
            authorities = link.received("authorities", Authority)
        frame = self._as_recorded(frame) if frame and recorder else frame
        given = RailcarInput(now_s, tuple(orders), cut, tuple(authorities))
        decided = self._railcar.step(given, frame)
        if recorder:
            recorder.note(vehicle_topic(self._name), given, decided, frame)
        if link and decided.request:
            link.send("requests", self._name, decided.request)
        if link and now_s >= self._shown_s + _SHOW_EVERY_S:
            self._shown_s = now_s
            link.send("vehicles", self._name, self._railcar.view())
        return self._railcar.latest

    def halt(self, cause: str) -> Step:
        return self._railcar.halt(cause)

    def _as_recorded(self, frame: Frame) -> Frame:
        """The pilot must see the very pixels that a replay will, with black at 0."""
        picture = frame.picture()
        picture = picture if self._in_colour else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
        return Frame.from_picture(picture, frame.source, frame.index, frame.time_s)


class WiredSignalbox:
    def __init__(
        self, network: Network, box: Signalbox, link: RailwayLink, recorder: Recorder | None
    ) -> None:
        self._box, self._link, self._recorder = box, link, recorder
        self._vehicles = network.journeys
        self._detected: dict[str, tuple[float, Lie | None]] = {}
        self._switches, self._shown_s = network.file.switches, -math.inf

    def step(self, now_s: float, events: Sequence[OccupancyEvent]) -> list[AlarmView]:
        """Call after each turn of the occupancy loop. Gives the new alarms."""
        told = len(self._box.alarms)
        self._box.notice(events)
        self._signal(now_s, has_events=bool(events))
        return self._box.alarms[told:]

    def _signal(self, now_s: float, *, has_events: bool) -> None:
        link = self._link
        link.poll()
        news = {name: (now_s, lie) for name, lie in link.lies().items() if name in self._switches}
        self._detected |= news
        requests = tuple(link.received("requests", Request))
        instructions = link.received("instructions", Instructions)
        is_due = now_s >= self._shown_s + _SHOW_EVERY_S
        if not (has_events or news or requests or instructions or is_due):
            return
        lies = {
            name: lie for name, (at_s, lie) in self._detected.items() if now_s - at_s < SILENT_S
        }
        emergency = any(each.emergency for each in instructions)
        given = BoxInput(now_s, lies, requests, self._orders(now_s, instructions), emergency)
        decided = self._box.step(given)
        for authority in decided.authorities:
            link.send("authorities", authority.vehicle, authority)
        for each in instructions:
            if each.receipt:
                link.send("receipts", "console", each.receipt)
        if is_due:
            self._shown_s = now_s
            for switch, lie in decided.throws.items():
                link.throw(switch, lie)
            link.send("signalbox", "view", self._box.view())
        if self._recorder:
            self._recorder.note(BOX, given, decided)

    def _orders(self, now_s: float, instructions: list[Instructions]) -> tuple[VehicleOrder, ...]:
        """A stop counts however late it comes. Any other order must answer a fresh view."""
        return tuple(
            order
            for each in instructions
            for order in each.orders
            if order.vehicle in self._vehicles
            and (order.order is Order.STOP or 0 <= now_s - each.seen_s < STALE_S)
        )
