"""Clocks for the driving loop. Each ticks for every frame, and also when no frame comes."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from lineside.files.errors import InputError
from lineside.media import Camera, Frame
from lineside.runtime.pilot import Tick

TICK_S = 0.05
_GIVE_UP_S = 10.0


def recorded_ticks(frames: Iterable[Frame]) -> Iterator[Tick]:
    """A recording on its own timestamps, as fast as it can be read."""
    now_s = None
    for frame in frames:
        while now_s is not None and now_s + 1.5 * TICK_S < frame.time_s:
            now_s += TICK_S
            yield Tick(now_s)
        now_s = frame.time_s
        yield Tick(now_s, frame)


def paced(ticks: Iterable[Tick]) -> Iterator[Tick]:
    """The same ticks, none of them early. Lost time is not made up, so no pause is cut short."""
    origin_s = 0.0
    for tick in ticks:
        origin_s = max(origin_s, time.monotonic() - tick.now_s - TICK_S / 5)
        time.sleep(max(0, origin_s + tick.now_s - time.monotonic()))
        yield tick


def live_ticks(camera: Camera) -> Iterator[Tick]:
    """A camera's newest frames, on a clock that starts with the first of them."""
    frame = camera.read(_GIVE_UP_S)
    origin_s = seen_s = now_s = time.monotonic()
    while now_s - seen_s < _GIVE_UP_S:
        if frame:
            seen_s, frame = now_s, replace(frame, time_s=frame.time_s - origin_s)
        yield Tick(now_s - origin_s, frame)
        frame, now_s = camera.read(TICK_S), time.monotonic()
    raise InputError(camera.fault or "no frame is arriving", camera.source)
