"""A vehicle's side of its talk with the signal box."""

import math
from collections.abc import Iterable

from lineside.messages.command import Order
from lineside.messages.signalling import LEASE_S, Authority


class Lease:
    """The authority in force. It runs out `LEASE_S` after the request that it quotes was made.

    So however long an answer was held up, or kept by a broker, it cannot add to that time.
    """

    def __init__(self, vehicle: str, session: str) -> None:
        self._held = Authority(vehicle, session, -math.inf, 0, -math.inf)

    def take(self, now_s: float, authorities: Iterable[Authority]) -> list[Order]:
        """Keep the newest authority, and give the operator's orders that came with them."""
        orders: list[Order] = []
        for new in authorities:
            held = self._held
            ours = (new.vehicle, new.session) == (held.vehicle, held.session)
            newer = (new.asked_s, new.serial) > (held.asked_s, held.serial)
            if ours and newer and new.asked_s <= now_s:
                self._held = new
                if new.stops != held.stops:
                    orders.append(Order.STOP)
                if self.end_m(now_s) is not None:
                    orders += new.orders
        return orders

    def end_m(self, now_s: float) -> float | None:
        return self._held.end_m if now_s < self._held.asked_s + LEASE_S else None
