"""What the page is sent."""

import base64
import dataclasses
import time
from typing import Any

from lineside.console.desk import Sight
from lineside.messages.snapshot import STALE_S


def state_json(sight: Sight, pace: float, vehicle: str, known_run: int) -> dict[str, Any]:
    """Only the chosen vehicle's curve and picture go, and the diagram once for each run.

    The picture travels with its detections, so that the two cannot get out of step.
    """
    vehicles = tuple(
        each if each.name == vehicle else dataclasses.replace(each, curve=(), camera=None)
        for each in sight.snapshot.vehicles
    )
    return {
        "run": sight.run_number,
        "kind": sight.kind,
        "pace": pace,
        "emergency": sight.emergency,
        "taken_s": sight.taken_s,
        "waited_s": time.monotonic() - sight.taken_s,
        "stale_s": STALE_S,
        "diagram": None if known_run == sight.run_number else _plain(sight.diagram),
        "snapshot": _plain(dataclasses.replace(sight.snapshot, vehicles=vehicles)),
    }


def qr_code_png(text: str) -> bytes:
    import cv2  # slow to load, and seldom wanted

    return cv2.imencode(".png", cv2.QRCodeEncoder.create().encode(text))[1].tobytes()


def _plain(value: Any) -> Any:
    if isinstance(value, float):
        return round(value, 3)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if names := getattr(value, "__match_args__", None):  # a dataclass or a named tuple
        return {name: _plain(getattr(value, name)) for name in names}
    return [_plain(each) for each in value] if isinstance(value, tuple | list) else value
