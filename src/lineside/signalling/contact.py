"""The signal box's side of its talk with one vehicle."""

import math

from lineside.messages.command import Order
from lineside.messages.signalling import LEASE_S, Authority, Request

_SENSED_AHEAD_M = 5.0  # a point's beams and ranger may see a vehicle before it is level


class Contact:
    """The latest word from a vehicle, and what is waiting to be said to it."""

    def __init__(self, railway: str, first_exit_m: float) -> None:
        self._railway, self._first_exit_m = railway, first_exit_m
        self.request: Request | None = None
        self._heard_s = -math.inf
        self._has_moved = False
        self._stops = self._serial = 0
        self._orders: list[Order] = []
        self._said: tuple[float, float, int] | None = None

    def hear(self, now_s: float, request: Request) -> str | None:
        """Take a request, or say why it cannot be trusted."""
        if request.railway != self._railway:
            return "has a different line file, so it gets no authority"
        last = self.request
        if last is None and request.front_m > self._first_exit_m:
            return "was on its way before the signal box started, so it gets no authority"
        if last and last.session != request.session and self._has_moved:
            # It would believe that it is back at its first station.
            return "has been restarted on its way, so it gets no authority"
        if not (last and last.session == request.session and request.asked_s <= last.asked_s):
            self.request, self._heard_s = request, now_s
            self._has_moved |= request.speed_mps > 0
        return None

    def is_silent(self, now_s: float) -> bool:
        return now_s - self._heard_s > LEASE_S

    def order(self, now_s: float, order: Order) -> None:
        if order in (Order.STOP, Order.QUIT):
            self._stops, self._orders = self._stops + 1, []
        elif not self.is_silent(now_s):
            self._orders.append(order)

    def front_m(self, now_s: float) -> float:
        """How far it may have come by now."""
        assert self.request
        unheard_s = now_s - self._heard_s + LEASE_S / 2
        return self.request.front_m + self.request.speed_mps * unheard_s + _SENSED_AHEAD_M

    def answer(self, end_m: float) -> Authority | None:
        """An authority, if there is a new request or any news."""
        request = self.request
        assert request
        saying, orders = (request.asked_s, end_m, self._stops), tuple(self._orders)
        if saying == self._said and not orders:
            return None
        self._said, self._orders, self._serial = saying, [], self._serial + 1
        return Authority(
            request.vehicle,
            request.session,
            request.asked_s,
            self._serial,
            end_m,
            self._stops,
            orders,
        )
