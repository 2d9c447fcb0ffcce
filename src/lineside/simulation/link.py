"""The radio between a vehicle and the signal box."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Message = TypeVar("Message")


class Link(Generic[Message]):
    """One way, a tick late. While it is down it loses messages or, like TCP, hoards them."""

    def __init__(self, *, hoards: bool) -> None:
        self._hoards = hoards
        self._on_the_way: list[Message] = []

    def send(self, messages: Iterable[Message]) -> None:
        self._on_the_way += messages

    def receive(self, *, down: bool) -> tuple[Message, ...]:
        arrived = () if down else tuple(self._on_the_way)
        if not (down and self._hoards):
            self._on_the_way.clear()
        return arrived
