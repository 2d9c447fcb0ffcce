import itertools
import queue
import signal
import socket
import time
import traceback

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import Camera, open_source
from lineside.media.camera import MAX_AGE_S
from lineside.media.feeds import Shot, device_feed
from lineside.media.frame import ArrayPixels
from tests.support.cameras import PASSWORD, http_server, mjpeg_camera, rtsp_camera, rtsp_url
from tests.support.videos import number_in, numbered, write_video

PATIENCE_S = 30  # for a loaded machine; a quiet one needs a fraction of a second


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("camera") / "cab.mp4"
    return write_video(path, np.arange(1000) / 30, options={"tune": "zerolatency"})


def eventually(condition):
    deadline_s = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline_s
        time.sleep(0.02)


def test_only_the_newest_frame_is_read_once_and_only_while_fresh(monkeypatch):
    numbers, now_s = queue.Queue(), 100.0
    monkeypatch.setattr(
        "lineside.media.camera.time", type("Clock", (), {"monotonic": lambda: now_s})
    )

    def feed():
        for number in iter(numbers.get, None):
            yield Shot(ArrayPixels(numbered(number)), None)
            numbers.task_done()

    def send(*batch):
        for number in batch:
            numbers.put(number)
        numbers.join()

    numbers.put(0)
    with Camera("test", feed) as camera:
        send(1, 2, 3)
        frame = camera.read(0)
        assert (number_in(frame), frame.index, frame.time_s) == (3, 3, 100.0)
        assert (camera.read(0), camera.fault) == (None, None)
        send(4)
        now_s += 0.3
        assert (camera.read(0), camera.fault) == (None, "no frame is arriving")
        numbers.put(None)


def test_rtsp_frames_carry_their_capture_time(video):
    with rtsp_camera(video) as (_, port), open_source(rtsp_url(port)) as camera:
        assert camera.source == f"rtsp://127.0.0.1:{port}"
        first = camera.read(PATIENCE_S)
        time.sleep(1)
        before_s = time.monotonic()
        later = camera.read(PATIENCE_S)
        assert before_s - MAX_AGE_S <= later.time_s <= time.monotonic()
        assert number_in(later) - number_in(first) > 15
        assert (later.width, later.height, later.source) == (160, 96, camera.source)


def test_a_stalled_rtsp_stream_gives_nothing_until_it_has_caught_up(video):
    with rtsp_camera(video) as (server, port), open_source(rtsp_url(port)) as camera:
        before = camera.read(PATIENCE_S)
        server.send_signal(signal.SIGSTOP)
        time.sleep(1.5)
        assert camera.read(0.1) is None
        assert camera.fault
        server.send_signal(signal.SIGCONT)
        after = camera.read(PATIENCE_S)
        # On a loaded machine the stall may outlast the connection, and the video starts again.
        if after.time_s - before.time_s < 3:
            assert number_in(after) - number_in(before) > 30


def test_a_lost_rtsp_camera_is_noticed_and_found_again(video):
    with rtsp_camera(video) as (server, port), open_source(rtsp_url(port)) as camera:
        server.kill()
        eventually(lambda: camera.fault == "Connection refused")
        assert camera.read(0) is None
        with rtsp_camera(video, port):
            assert camera.read(PATIENCE_S)


@pytest.mark.parametrize(
    ("mistake", "cause"), [({"password": PASSWORD * 2}, "401"), ({"path": PASSWORD}, "404")]
)
def test_a_refusal_names_the_cause_and_no_password(video, capfd, mistake, cause):
    with rtsp_camera(video) as (_, port), pytest.raises(InputError, match=cause) as refusal:
        open_source(rtsp_url(port, **mistake))
    assert PASSWORD not in "".join(
        [*traceback.format_exception(refusal.value), *capfd.readouterr()]
    )


def test_a_camera_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr("lineside.media.feeds.CONNECT_TIMEOUT_S", 0.3)
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(InputError, match="answer"),
    ):
        open_source(rtsp_url(silent.getsockname()[1]))


def test_a_frozen_http_camera_is_noticed():
    numbers = itertools.count()
    with mjpeg_camera(lambda: numbered(next(numbers))) as url, open_source(url) as camera:
        assert camera.read(PATIENCE_S).picture().shape == (96, 160, 3)
        numbers = itertools.repeat(7)
        eventually(lambda: camera.fault == "the picture is frozen" and not camera.read(0.5))
        numbers = itertools.count(100)
        eventually(lambda: number_in(camera.read(PATIENCE_S)) >= 100)


def test_a_recording_on_the_web_is_not_taken_for_a_camera(tmp_path):
    content = write_video(tmp_path / "ride.mkv").read_bytes()

    def respond(request):
        request.send_response(200)
        request.end_headers()
        request.wfile.write(content)

    with http_server(respond) as url, pytest.raises(InputError, match="is a recording"):
        open_source(url)


def test_a_device_is_read_through_opencv(tmp_path):
    """No camera is attached in CI; OpenCV reads a file through the same calls."""
    path = write_video(tmp_path / "device.avi", codec="mjpeg", pixel_format="yuvj420p")
    shots = list(device_feed(str(path)))
    assert [shot.pixels.size for shot in shots] == [(160, 96)] * 60
    assert shots[30].stamp_s == pytest.approx(1.0)


def test_a_missing_device_is_refused(tmp_path, capfd):
    with pytest.raises(InputError, match="camera 7: cannot be opened"):
        Camera("camera 7", lambda: device_feed(str(tmp_path / "video7")))
    assert not capfd.readouterr().err
