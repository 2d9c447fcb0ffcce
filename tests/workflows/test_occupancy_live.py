"""`lineside occupancy live` through a real broker."""

import json
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest

from lineside.devices.mqtt import PASSWORD_VARIABLE, Broker, Connections
from lineside.devices.occupancy_topics import Topics
from lineside.files.errors import InputError
from lineside.messages.occupancy import PointReport, ResetRequest
from lineside.workflows.occupancy_live import live_occupancy, reset_section
from tests.support.broker import Mosquitto, Peer
from tests.support.components import require
from tests.support.emulator import wait_until
from tests.support.wayside import WHEELS, line, line_toml

DIRECT = ResetRequest("S1", "tester", "looked", direct=True)


class Site:
    """A broker, two points that send heartbeats, a live run, and a subscriber."""

    def __init__(self, stack, folder):
        self.broker = stack.enter_context(Mosquitto(folder))
        self.subscriber = stack.enter_context(Peer(self.broker))
        self._stack, self._folder = stack, folder
        self._sequences, self._lock = {"P1": count(), "P2": count()}, threading.Lock()
        stack.enter_context(self._beating())
        (folder / "line.toml").write_text(line_toml(WHEELS))

    def launch(self):
        command = [
            sys.executable,
            "-m",
            "lineside",
            "occupancy",
            "live",
            "--json",
            "--silent-s",
            "60",
        ]
        command += ["--line", self._folder / "line.toml", "--broker", self.broker.url]
        self.process = self._stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        self._stack.callback(self.process.kill)
        return json.loads(self.process.stdout.readline())

    def send(self, point, *values):
        with self._lock:
            report = PointReport(point, next(self._sequences[point]), time.monotonic(), values)
            self.subscriber.client.publish(*Topics().encode_report(report)[:2])

    def make_clear(self):
        def cleared():
            reset_section(DIRECT, Broker.parse(self.broker.url))
            time.sleep(0.3)
            return self.subscriber.belief == "INACTIVE"

        wait_until(cleared)

    @contextmanager
    def _beating(self):
        done = threading.Event()

        def beat():
            while not done.wait(0.1):
                self.send("P1")
                self.send("P2")

        thread = threading.Thread(target=beat)
        thread.start()
        yield
        done.set()
        thread.join()


@pytest.fixture
def site(tmp_path):
    with ExitStack() as stack:
        yield Site(stack, tmp_path)


def test_a_clear_is_repeated_never_retained_and_withdrawn_at_a_wheel(site):
    assert site.launch()["state"] == "disturbed"
    site.make_clear()
    with Peer(site.broker) as newcomer:
        newcomer.wait_for("INACTIVE")
        assert newcomer.heard[0][:2] == ("ACTIVE", True)
        assert ("INACTIVE", True) not in [each[:2] for each in newcomer.heard]
    site.send("P1", ("P1.w1", 1))
    site.subscriber.wait_for("ACTIVE")
    site.process.terminate()
    events = [json.loads(text) for text in site.process.stdout]
    assert {"type": "reset", "who": "tester", "accepted": True}.items() <= next(
        event for event in events if event.get("accepted")
    ).items()
    assert events[-1]["type"] == "summary"
    assert events[-1]["sensors"]["P1.w1"]["changes"] == 1


@pytest.mark.parametrize(
    "end", [signal.SIGKILL, signal.SIGSTOP, signal.SIGTERM], ids=lambda s: s.name
)
def test_nobody_is_left_believing_clear(site, end):
    site.launch()
    site.make_clear()
    site.process.send_signal(end)
    site.subscriber.wait_for("ACTIVE")
    with Peer(site.broker) as newcomer:
        newcomer.wait_for("ACTIVE")
    if end == signal.SIGTERM:
        assert site.process.wait(60) == 0


def test_after_a_broker_restart_it_is_not_clear(site):
    site.launch()
    site.make_clear()
    site.broker.kill()
    time.sleep(0.5)  # heartbeats are lost
    site.broker.start()
    site.subscriber.wait_for("ACTIVE")
    site.make_clear()


def test_what_the_broker_kept_from_before_clears_nothing(site):
    client = site.subscriber.client
    client.publish(*Topics().encode_reset(DIRECT)[:2], retain=True, qos=1).wait_for_publish(60)
    client.publish("track/sensor/S1", "INACTIVE", retain=True, qos=1).wait_for_publish(60)
    site.launch()
    site.subscriber.wait_for("ACTIVE")
    client.publish("lineside/resets/S1", '{"direct": true}')
    heard = len(site.subscriber.heard)
    wait_until(lambda: len(site.subscriber.heard) >= heard + 2)
    site.process.terminate()
    assert [
        json.loads(text)["type"] for text in site.process.stdout if b"fault" not in text[:20]
    ] == ["summary"]


def test_a_reset_is_refused_for_points_never_heard_from(tmp_path, cli):
    with Mosquitto(tmp_path) as broker:
        answers = []
        arguments = [
            "reset",
            "S1",
            "--who",
            "me",
            "--why",
            "test",
            "--direct",
            "--broker",
            broker.url,
        ]
        asker = threading.Thread(target=lambda: answers.append(cli("occupancy", *arguments)))
        events = live_occupancy(line(), Broker.parse(broker.url), stop=lambda: bool(answers))
        next(events)
        asker.start()
        assert list(events)[-1].sections["S1"].state == "disturbed"
    assert answers[0].returncode == 1
    assert "refused" in answers[0].stdout


def test_tls_and_a_password(tmp_path, monkeypatch):
    require(shutil.which("openssl") and shutil.which("mosquitto_passwd"), "openssl or mosquitto")
    key, cert, users = (tmp_path / name for name in ("key.pem", "cert.pem", "users"))
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", cert]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "box", "secret"], check=True)
    with Mosquitto(tmp_path, f"certfile {cert}\nkeyfile {key}\npassword_file {users}") as broker:

        def echo(password, ca_file):
            monkeypatch.setenv(PASSWORD_VARIABLE, password)
            with Connections(Broker.parse(f"mqtts://box@127.0.0.1:{broker.port}", ca_file)) as all:
                sent = Topics().encode_reset(DIRECT)
                all.open([sent.topic]).publish(sent)
                wait_until(lambda: all.poll(0.1) == [sent])

        echo("secret", cert)
        with pytest.raises(InputError, match="Not authorized"):
            echo("wrong", cert)
        with pytest.raises(InputError, match="certificate verify failed"):
            echo("secret", None)


@pytest.mark.parametrize("url", ["http://host", "mqtt://", "host:port", "mqtt://me:secret@host"])
def test_a_bad_address_is_refused_without_repeating_it(url):
    with pytest.raises(InputError) as caught:
        Broker.parse(url)
    assert "secret" not in str(caught.value)


def test_a_password_is_sent_unencrypted_only_if_the_address_says_so():
    with pytest.raises(InputError, match="mqtts://"):
        Broker.parse("kim@host")
    assert Broker.parse("mqtt://kim@host").username == "kim"
    assert Broker.parse("host").host == "host"


@pytest.mark.parametrize(
    ("report", "message"), [("run.html", "also the recording"), ("log.csv", "is a page")]
)
def test_the_report_replaces_no_data(tmp_path, report, message):
    with pytest.raises(InputError, match=message):
        next(live_occupancy(line(), None, report=tmp_path / report, record=tmp_path / "run.html"))
