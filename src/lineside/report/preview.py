"""The camera with its detections, for a browser on this computer. It can only be watched."""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import numpy as np

from lineside.messages.arrays import Picture
from lineside.messages.detection import Box
from lineside.report.overlay import AMBER, GREEN, WHITE, draw_box
from lineside.runtime.pilot import Step, apparent_size

_FPS = 15
_WIDTH_PX = 800
_STALE_S = 0.5
_ALERT_S = 3.0
_BLACK, _RED = (0, 0, 0), (30, 30, 200)


class Preview:
    """The loop only hands over its step. Drawing happens on the viewer's thread."""

    def __init__(self, acting_size: float) -> None:
        self.status = ""
        self._acting_size = acting_size
        self._step: Step | None = None
        self._seen_s = self._alert_s = 0.0
        self._alert = ""

    def show(self, step: Step) -> None:
        if step.frame:
            self._step, self._seen_s = step, time.monotonic()

    def alert(self, text: str) -> None:
        self._alert, self._alert_s = text, time.monotonic()

    def draw(self) -> Picture | None:
        """The latest frame. A sign's box is green from the size at which it acts."""
        step, now_s = self._step, time.monotonic()
        if step is None or step.frame is None:
            return None
        scale = _WIDTH_PX / step.frame.width
        picture = cv2.resize(step.frame.picture(), None, fx=scale, fy=scale)
        stale = now_s - self._seen_s > _STALE_S
        if stale:
            picture = cv2.convertScaleAbs(picture, alpha=0.3)
        for found in step.detections:
            box = Box(*(edge * scale for edge in found.box))
            size = apparent_size(found, step.frame)
            colour = GREEN if size >= self._acting_size else AMBER
            draw_box(picture, box, f"{found.label} {size:.1%}", colour)
        alert = self._alert if now_s - self._alert_s < _ALERT_S else ""
        alert = "NO PICTURE" if stale else alert
        return np.vstack(
            [_bar(alert, _RED if alert else _BLACK), picture, _bar(self.status, _BLACK)]
        )


def _bar(text: str, colour: tuple[int, int, int]) -> Picture:
    bar = np.full((36, _WIDTH_PX, 3), colour, np.uint8)
    cv2.putText(bar, text, (10, 25), cv2.FONT_HERSHEY_SIMPLEX, 0.65, WHITE, 1, cv2.LINE_AA)
    return bar


@contextmanager
def serve_preview(preview: Preview) -> Iterator[str]:
    """Yield the stream's address. Its secret path keeps other users and web pages out."""
    secret_path = f"/{secrets.token_urlsafe(16)}"
    ended = threading.Event()

    class Stream(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if not secrets.compare_digest(self.path.encode(), secret_path.encode()):
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            with suppress(ConnectionError):
                while not ended.wait(1 / _FPS):
                    if (picture := preview.draw()) is not None:
                        self.wfile.write(b"--frame\r\nContent-Type: image/jpeg\r\n\r\n")
                        self.wfile.write(cv2.imencode(".jpg", picture)[1].tobytes() + b"\r\n")
            return None

        def log_message(self, format: str, *args: object) -> None:
            """The terminal belongs to the railcar."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Stream) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{secret_path}"
        finally:
            ended.set()
            server.shutdown()
