"""A live railway as a console sees it, through the broker."""

import math
import secrets
import time
from collections.abc import Sequence
from dataclasses import replace

from lineside.devices.mqtt import Connections
from lineside.devices.railway_topics import Instructions, RailwayLink
from lineside.line.network import Network
from lineside.messages.command import Order
from lineside.messages.snapshot import (
    STALE_S,
    Instruction,
    RunKind,
    SectionView,
    Snapshot,
    SwitchView,
    VehicleView,
)
from lineside.runtime.signalbox import sorted_out

_RECEIPT_S = 1.0


class LiveRun:
    kind: RunKind = "live"

    def __init__(self, network: Network, connections: Connections, channel: str) -> None:
        self.diagram, self._network, self._connections = network.diagram, network, connections
        self._link = RailwayLink(
            connections,
            channel,
            [("signalbox", "view"), ("vehicles", "+"), ("receipts", "console")],
        )
        self._box_heard_s = -math.inf
        self._box = Snapshot(
            0.0,
            None,
            tuple(SectionView(name, "disturbed", "not heard of") for name in network.file.sections),
            tuple(SwitchView(name, None, False) for name in network.file.switches),
        )
        self._vehicles: dict[str, tuple[float, VehicleView]] = {}

    def advance(self, seconds: float, instructions: Sequence[Instruction] = ()) -> Snapshot:
        if instructions:
            self._send(instructions)
        until_s = time.monotonic() + seconds
        self._listen(0.0)
        while (left_s := until_s - time.monotonic()) > 0:
            self._listen(min(left_s, 0.1))
        now_s, box = time.monotonic(), self._box
        if box.age_s is not None:
            age_s = now_s - self._box_heard_s
            box = replace(box, time_s=box.time_s + age_s, age_s=age_s)
        return replace(box, vehicles=tuple(self._view(n, now_s) for n in self._network.journeys))

    def close(self) -> None:
        self._connections.__exit__()

    def _send(self, instructions: Sequence[Instruction]) -> None:
        link, file = self._link, self._network.file
        orders, emergency, resets = sorted_out(instructions, file.vehicles, file.sections)
        stops = emergency or any(each.order is Order.STOP for each in orders)
        receipt = secrets.token_hex(8) if stops else ""
        sent = Instructions(self._box.time_s, orders, emergency, receipt)
        link.send("instructions", "console", sent)
        if not link.connection.connected or time.monotonic() - self._box_heard_s > STALE_S:
            raise ConnectionError("the signal box cannot be heard; without it every vehicle stops")
        for reset in resets:
            link.connection.publish(link.topics.encode_reset(reset))
        if stops:
            self._await(receipt)

    def _await(self, receipt: str) -> None:
        """A publish may reach nobody, so a stop counts as given only when the box says so."""
        until_s = time.monotonic() + _RECEIPT_S
        while (left_s := until_s - time.monotonic()) > 0:
            self._listen(min(left_s, 0.1))
            if receipt in self._link.received("receipts", str):
                return
        raise ConnectionError("the signal box has not confirmed the stop")

    def _listen(self, timeout_s: float) -> None:
        self._link.poll(timeout_s)
        now_s = time.monotonic()
        for box in self._link.received("signalbox", Snapshot):
            self._box, self._box_heard_s = box, now_s
        for view in self._link.received("vehicles", VehicleView):
            if view.name in self._network.journeys:
                self._vehicles[view.name] = now_s, view

    def _view(self, name: str, now_s: float) -> VehicleView:
        if heard := self._vehicles.get(name):
            return heard[1].aged(now_s - heard[0])
        journey = self._network.journeys[name]
        track = journey.track_at(journey.stops[0].at_m)
        return VehicleView(
            name, None, "not heard", track, journey.heading, journey.vehicle.length_m
        )
