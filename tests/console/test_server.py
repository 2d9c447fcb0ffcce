import base64
import json
import time
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import cv2
import numpy as np
import pytest

from lineside.console import server
from lineside.console.server import listening
from lineside.files.errors import InputError
from lineside.messages.snapshot import EmergencyStop
from tests.support.scripted_run import CAMERA, ScriptedRun, eventually, working_desk

PROXY = "https://shed.example"
ROUTES = [
    *(("GET", path) for path in ("", "main.js", "style/base.css", "state", "phone.png")),
    *(("POST", path) for path in ("emergency-stop", "order", "reset", "pace", "run-again")),
]


def fetch(url, method="GET", body=None, **headers):
    parts = urlsplit(url)
    with closing(HTTPConnection(parts.netloc, timeout=60)) as connection:
        headers = {"Content-Type": "application/json", **headers}
        connection.request(method, url.partition(parts.netloc)[2], body, headers)
        response = connection.getresponse()
        response.body = response.read()
        return response


@pytest.fixture(scope="module")
def served():
    run = ScriptedRun()
    with working_desk(run) as desk, listening(desk, proxy=PROXY) as addresses:
        yield run, desk, addresses


@pytest.fixture
def run(served):
    served[0].received.clear()
    return served[0]


@pytest.fixture
def url(served):
    return served[2].here


def test_it_listens_on_loopback_only():
    with server._bind(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_everything_needs_the_token(url, run, method, path):
    origin, token, _ = url.rsplit("/", 2)
    for wrong in ("", token[:-1] + "/", token + "x/", "%C3%A9/"):
        response = fetch(f"{origin}/{wrong}{path}", method)
        assert response.status == 403
        assert token.encode() not in response.body
    assert run.received == []


@pytest.mark.parametrize(
    ("headers", "allowed"),
    [
        ({}, True),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, True),  # a tunnel
        ({"Host": "shed.example", "Origin": PROXY}, True),
        ({"Origin": PROXY}, True),  # a proxy that rewrites the host
        ({"Origin": "https://other.example"}, False),
        ({"Origin": "http://127.0.0.1:1"}, False),
        ({"Origin": "null"}, False),
        ({"Host": "other.example", "Origin": "http://other.example"}, False),
        ({"Host": "localhost.other.example"}, False),
        ({"Host": "shed.example", "Origin": "http://shed.example"}, False),
    ],
)
def test_hosts_and_origins(url, run, headers, allowed):
    assert fetch(url + "emergency-stop", "POST", **headers).status == (200 if allowed else 403)
    assert run.received == ([EmergencyStop()] if allowed else [])


def test_the_address_for_the_browser_works_once(served):
    addresses = served[2]
    assert addresses.here.endswith(fetch(addresses.once).getheader("Location"))
    assert fetch(addresses.once).status == 403


def test_the_page_cannot_be_framed_or_cached_and_its_address_needs_no_last_slash(url):
    assert url.endswith(fetch(url[:-1]).getheader("Location"))
    response = fetch(url)
    assert "frame-ancestors 'none'" in response.getheader("Content-Security-Policy")
    assert response.getheader("Cache-Control") == "no-store"


def test_only_the_chosen_picture_is_sent_and_the_diagram_once(url):
    first = json.loads(fetch(url + "state?vehicle=Ash").body)
    assert first["diagram"]["tracks"][1] == {"track": "loop", "from_m": 800, "to_m": 1200}
    assert base64.b64decode(first["snapshot"]["vehicles"][0]["camera"]["jpeg"]) == CAMERA.jpeg
    later = json.loads(fetch(url + f"state?vehicle=Birch&run={first['run']}").body)
    assert later["diagram"] is None
    assert later["snapshot"]["vehicles"][0]["camera"] is None


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("order", '{"vehicle": "Ash", "order": "quit"}', 422, "order"),
        ("order", '{"vehicle": "Ash", "order": "start"}', 409, "out of date"),
        ("order", '{"vehicle": "Ash", "order": "start", "seen_s": NaN}', 422, "seen_s"),
        ("order", '{"vehicle": "Elm", "order": "stop"}', 409, "no vehicle Elm"),
        ("order", "{", 422, "JSON"),
        ("order", " " * 20_000, 413, "at most"),
        ("reset", '{"section": "S3", "who": " ", "why": "seen", "seen_s": 0}', 422, "who"),
        ("pace", '{"pace": 1000}', 422, "pace"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_request_gets_its_cause_and_does_nothing(url, run, path, body, status, cause):
    response = fetch(url + path, "POST", body)
    assert (response.status, run.received) == (status, [])
    assert cause in response.body.decode()


def test_after_a_stall_the_stop_still_acts_and_the_start_does_not(url, run):
    run.going.clear()
    eventually(lambda: run.hanging)
    start = json.dumps({"vehicle": "Ash", "order": "start", "seen_s": time.monotonic()})
    assert b"does not answer" in fetch(url + "order", "POST", start).body
    assert fetch(url + "emergency-stop", "POST").status == 409
    assert json.loads(fetch(url + "state").body)["waited_s"] > 3
    run.going.set()
    eventually(lambda: run.received)
    assert run.received == [EmergencyStop()]


def test_the_qr_code_holds_the_address_for_a_phone(served, url):
    code = cv2.imdecode(np.frombuffer(fetch(url + "phone.png").body, np.uint8), 0)
    shown = np.pad(code.repeat(6, 0).repeat(6, 1), 24, constant_values=255)
    text = cv2.QRCodeDetectorAruco().detectAndDecode(shown)[0]
    assert text == served[2].phone == PROXY + urlsplit(url).path


def test_a_proxy_without_tls_and_a_busy_port_are_refused(served, url):
    with pytest.raises(InputError, match="TLS"), listening(served[1], proxy="http://shed.example"):
        pass
    with pytest.raises(InputError, match="--port"), listening(served[1], urlsplit(url).port):
        pass
