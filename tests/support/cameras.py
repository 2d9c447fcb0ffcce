"""Network cameras on loopback."""

import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import cv2

from tests.support.components import require

SYSTEM_PYTHON = Path("/usr/bin/python3")
USER, PASSWORD = "admin", "s3cr3t"


@contextmanager
def rtsp_camera(video, port=0):
    """GStreamer's RTSP server, playing `video` to each client. Yields its process and port."""
    require(SYSTEM_PYTHON.exists(), "the system's Python")
    script = Path(__file__).with_name("rtsp_server.py")
    command = [SYSTEM_PYTHON, script, video, str(port), USER, PASSWORD]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            bound_port = process.stdout.readline()
            require(bound_port, "GStreamer's RTSP server")
            yield process, int(bound_port)
        finally:
            process.kill()


def rtsp_url(port, password=PASSWORD, path="cab"):
    return f"rtsp://{USER}:{password}@127.0.0.1:{port}/{path}"


@contextmanager
def http_server(respond):
    """Yields the URL of a server that hands each request to `respond`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            with suppress(ConnectionError):
                respond(self)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def mjpeg_camera(take_picture, fps=30):
    """A Motion JPEG camera that sends whatever `take_picture()` returns. Yields its URL."""

    def respond(request):
        request.send_response(200)
        request.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        request.end_headers()
        while True:
            jpeg = cv2.imencode(".jpg", take_picture())[1].tobytes()
            header = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
            request.wfile.write(header.encode() + jpeg + b"\r\n")
            time.sleep(1 / fps)

    return http_server(respond)
