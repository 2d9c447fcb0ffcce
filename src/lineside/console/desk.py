"""Stands between the server's threads and a run, which only one thread may use."""

import queue
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

from lineside.files.errors import InputError
from lineside.messages.command import Order
from lineside.messages.snapshot import (
    STALE_S,
    Diagram,
    EmergencyStop,
    Instruction,
    Run,
    RunKind,
    Snapshot,
    VehicleOrder,
)

_TICK_S = 0.1  # an instruction waits no longer than this for a live run


class Refused(Exception):
    """Why an instruction was not carried out, in words for the operator."""


@dataclass(frozen=True, slots=True)
class Sight:
    """The latest look at the railway."""

    run_number: int  # counts up each time that a run is opened
    kind: RunKind
    diagram: Diagram
    snapshot: Snapshot
    taken_s: float  # on time.monotonic()
    emergency: bool = False  # an emergency stop has gone out, and no start since


class _Waiting(NamedTuple):
    instruction: Instruction
    seen_s: float
    outcome: Future[None]


class Desk:
    """One thread calls `work`. Any thread may read `sight`, set `pace` and call the rest."""

    sight: Sight

    def __init__(self, open_run: Callable[[], Run]) -> None:
        self.pace = 1.0  # the railway's seconds to each of ours; a live run takes no notice
        self._open_run = open_run
        self._waiting: queue.SimpleQueue[_Waiting] = queue.SimpleQueue()
        self._last_stop_s = 0.0
        self._again = self._leaving = False

    def work(self, ready: Callable[[], None] = lambda: None) -> None:
        """Open the run, call `ready`, and keep the run going until `leave`."""
        run_number = 0
        while not self._leaving:
            run_number += 1
            self._again = False
            with closing(self._open_run()) as run:
                snapshot = run.advance(0)
                self.sight = Sight(run_number, run.kind, run.diagram, snapshot, time.monotonic())
                if run_number == 1:
                    ready()
                while not (self._leaving or self._again):
                    self._tick(run)

    def leave(self) -> None:
        self._leaving = True

    def run_again(self) -> None:
        if self.sight.kind == "live":
            raise Refused("a live railway cannot be run again")
        self._again = True

    def submit(self, instruction: Instruction, seen_s: float = 0.0) -> Future[None]:
        """`seen_s` is when the look that the operator acted on was taken. A stop needs none."""
        if self.sight.kind == "replayed":
            raise Refused("a replay takes no instructions")
        if _is_stop(instruction):
            self._last_stop_s = time.monotonic()
        waiting = _Waiting(instruction, seen_s, Future())
        self._waiting.put(waiting)
        return waiting.outcome

    def _tick(self, run: Run) -> None:
        began_s = time.monotonic()
        if run.kind == "live":
            seconds = _TICK_S
        else:
            seconds = 0.0 if self.sight.snapshot.finished else _TICK_S * self.pace
        self._look(run.advance(seconds))
        while waiting := self._next(until_s=began_s + _TICK_S):
            try:
                self._carry_out(run, waiting)
            except (Refused, InputError, OSError) as error:
                waiting.outcome.set_exception(Refused(str(error)))
            else:
                waiting.outcome.set_result(None)

    def _next(self, until_s: float) -> _Waiting | None:
        try:
            return self._waiting.get(timeout=max(0.0, until_s - time.monotonic()))
        except queue.Empty:
            return None

    def _carry_out(self, run: Run, waiting: _Waiting) -> None:
        """One at a time, so that a bad instruction cannot take a stop down with it."""
        instruction = waiting.instruction
        if not _is_stop(instruction):
            if not 0 <= time.monotonic() - waiting.seen_s <= STALE_S:
                raise Refused("the page was out of date")
            if isinstance(instruction, VehicleOrder) and waiting.seen_s < self._last_stop_s:
                raise Refused("a stop was given after the page was drawn")
        self._look(run.advance(0, [instruction]))
        match instruction:
            case EmergencyStop():
                self.sight = replace(self.sight, emergency=True)
            case VehicleOrder(order=Order.START):
                self.sight = replace(self.sight, emergency=False)

    def _look(self, snapshot: Snapshot) -> None:
        self.sight = replace(self.sight, snapshot=snapshot, taken_s=time.monotonic())


def _is_stop(instruction: Instruction) -> bool:
    match instruction:
        case EmergencyStop() | VehicleOrder(order=Order.STOP):
            return True
    return False
