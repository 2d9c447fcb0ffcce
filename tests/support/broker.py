"""Debian's mosquitto on loopback, and a subscriber that remembers what it was told."""

import os
import shutil
import socket
import subprocess
import threading
import time

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.support.components import require
from tests.support.emulator import wait_until


class Mosquitto:
    def __init__(self, folder, settings="allow_anonymous true"):
        self._program = shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")
        require(self._program, "mosquitto")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"mqtt://127.0.0.1:{self.port}"
        self._config = folder / "mosquitto.conf"
        # As root it would become another user, who cannot read the test's folder.
        self._config.write_text(
            f"user root\nset_tcp_nodelay true\nlistener {self.port} 127.0.0.1\n{settings}\n"
        )

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self._process = subprocess.Popen(
            [self._program, "-c", self._config], stderr=subprocess.DEVNULL
        )
        wait_until(self._listening)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _listening(self):
        assert self._process.poll() is None, "mosquitto did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Peer:
    """A client of its own thread, which hears one topic and reconnects by itself."""

    def __init__(self, broker, topic="track/sensor/S1"):
        self.heard = []  # (payload, retained, time)
        subscribed = threading.Event()
        self.client = Client(CallbackAPIVersion.VERSION2)
        self.client.reconnect_delay_set(0.1, 0.1)
        self.client.on_connect = lambda client, *_: client.subscribe(topic)
        self.client.on_subscribe = lambda *_: subscribed.set()
        self.client.on_message = lambda _client, _data, message: self.heard.append(
            (message.payload.decode(), bool(message.retain), time.monotonic())
        )
        self.client.connect("127.0.0.1", broker.port)
        self.client.loop_start()
        wait_until(subscribed.is_set)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()

    @property
    def belief(self):
        return self.heard[-1][0] if self.heard else None

    def wait_for(self, payload):
        wait_until(lambda: self.belief == payload, lambda: self.heard)
