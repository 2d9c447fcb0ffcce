"""MQTT connections without threads: nothing is sent, not even a ping, unless the caller polls.

So a process that hangs or is stopped falls silent, and the broker publishes its wills.
"""

import logging
import os
import selectors
import socket
import ssl
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self
from urllib.parse import unquote, urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from lineside.files.errors import InputError

log = logging.getLogger(__name__)

PASSWORD_VARIABLE = "LINESIDE_MQTT_PASSWORD"
KEEPALIVE_S = 2  # a broker gives up on a client after one and a half times this
_PORTS = {"mqtt": 1883, "mqtts": 8883}
_CONNECT_S = 5.0
_RETRY_S = 0.5
_ROUND_S = 0.25  # every connection is tended once in this time, a few at each poll
_MOST_READS_A_POLL = 256


class Message(NamedTuple):
    topic: str
    payload: bytes
    retain: bool = False  # of one received: it is old, and came from the broker's store


@dataclass(frozen=True)
class Broker:
    host: str
    port: int = _PORTS["mqtt"]
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: ssl.SSLContext | None = None

    @classmethod
    def parse(cls, url: str, ca_file: Path | None = None, cert_file: Path | None = None) -> Self:
        """From `[mqtt[s]://[USER@]]HOST[:PORT]`. The password comes from the environment."""
        try:
            parts = urlsplit(url if "://" in url else f"mqtt://{url}")
            port = parts.port or _PORTS[parts.scheme]
        except (KeyError, ValueError):
            parts = urlsplit("")
        if not parts.hostname or parts.scheme not in _PORTS:
            raise InputError("give the broker as mqtt://HOST:PORT or mqtts://USER@HOST:PORT")
        if parts.password is not None:
            raise InputError(
                f"others can read a command line; put the password in {PASSWORD_VARIABLE}"
            )
        if parts.username and "://" not in url:
            raise InputError(
                "with a user name, start the broker's address with mqtts://, "
                "or with mqtt:// to send the password unencrypted"
            )
        if parts.scheme == "mqtt" and (ca_file or cert_file):
            raise InputError("certificates need a broker address that starts with mqtts://")
        tls = _tls(ca_file, cert_file) if parts.scheme == "mqtts" else None
        username = unquote(parts.username) if parts.username else None
        return cls(parts.hostname, port, username, os.environ.get(PASSWORD_VARIABLE), tls)

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def _tls(ca_file: Path | None, cert_file: Path | None) -> ssl.SSLContext:
    reading = ca_file
    try:
        context = ssl.create_default_context(cafile=ca_file)
        if reading := cert_file:
            context.load_cert_chain(reading)
    except OSError as error:
        raise InputError(f"cannot be read as PEM ({error.strerror})", reading) from error
    return context


class Connection:
    """One client. MQTT allows one will to each, so a publisher may need many."""

    def __init__(self, client: Client, topics: Sequence[str]) -> None:
        self.client, self.topics = client, topics
        self.session = 0  # counts up each time that it connects
        self.refusal = ""

    @property
    def connected(self) -> bool:
        return self.client.is_connected() and self.client.socket() is not None

    def publish(self, message: Message) -> None:
        """Send now or never: a message that waited for a broker would be stale."""
        if self.connected:
            self.client.publish(message.topic, message.payload, retain=message.retain)


class Connections:
    """Connections to one broker, which come back by themselves when it does."""

    def __init__(self, broker: Broker) -> None:
        self.broker = broker
        self._selector = selectors.DefaultSelector()
        self._all: deque[Connection] = deque()
        self._received: list[Message] = []
        self._tended_s = self._retry_s = time.monotonic()
        self._lost = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Hang up without a goodbye, so that the broker publishes the wills."""
        for connection in self._all:
            if isinstance(sock := connection.client.socket(), socket.socket):
                connection.client.on_socket_close = None
                sock.close()
        self._selector.close()

    def open(self, topics: Sequence[str] = (), will: Message | None = None) -> Connection:
        """Connect, or raise `InputError`, and subscribe to `topics`."""
        connection = self._prepare(topics, will)
        try:
            connection.client.connect(self.broker.host, self.broker.port, KEEPALIVE_S)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise InputError(f"the broker cannot be reached ({cause})", str(self.broker)) from error
        deadline_s = time.monotonic() + _CONNECT_S
        while (
            not connection.session and connection.client.socket() and time.monotonic() < deadline_s
        ):
            self._read(0.05)
        if not connection.session:
            cause = connection.refusal or "no answer; is this the right port, with or without TLS?"
            raise InputError(f"the broker did not accept us ({cause})", str(self.broker))
        self._all.append(connection)
        self._tend()
        return connection

    def poll(self, timeout_s: float) -> list[Message]:
        """What has arrived, as soon as anything has."""
        self._tend()
        self._read(timeout_s)
        received, self._received = self._received, []
        return received

    def _prepare(self, topics: Sequence[str], will: Message | None) -> Connection:
        client = Client(CallbackAPIVersion.VERSION2, reconnect_on_failure=False)
        connection = Connection(client, topics)
        client.connect_timeout = KEEPALIVE_S
        if self.broker.username:
            client.username_pw_set(self.broker.username, self.broker.password)
        if self.broker.tls:
            client.tls_set_context(self.broker.tls)
        if will:
            client.will_set(will.topic, will.payload, qos=1, retain=will.retain)

        def opened(_client: Client, _data: Any, sock: Any) -> None:
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._selector.register(sock, selectors.EVENT_READ, client)

        def closed(_client: Client, _data: Any, sock: Any) -> None:
            self._selector.unregister(sock)

        def answered(_client: Client, _data: Any, _flags: Any, reason: Any, _more: Any) -> None:
            connection.refusal = str(reason) if reason.is_failure else ""
            connection.session += not reason.is_failure
            if topics and not reason.is_failure:
                client.subscribe([(topic, 0) for topic in topics])

        client.on_socket_open, client.on_connect = opened, answered
        client.on_socket_close = closed
        client.on_message = lambda _client, _data, got: self._received.append(
            Message(got.topic, bytes(got.payload), bool(got.retain))
        )
        return connection

    def _read(self, timeout_s: float) -> None:
        for _ in range(_MOST_READS_A_POLL):
            ready = self._selector.select(timeout_s)
            if not ready:
                return
            for key, _events in ready:
                client, timeout_s = key.data, 0
                client.loop_read()
                # TLS may hold decrypted bytes that the selector cannot see.
                while isinstance(sock := client.socket(), ssl.SSLSocket) and sock.pending():
                    client.loop_read()
                if client.want_write():
                    client.loop_write()

    def _tend(self) -> None:
        now_s = time.monotonic()
        due = min(int((now_s - self._tended_s) / _ROUND_S * len(self._all)), len(self._all))
        if due:
            self._tended_s = now_s
        for _ in range(due):
            self._all.rotate()
            client = self._all[0].client
            if client.socket() is None:
                self._reconnect(client)
                continue
            client.loop_misc()
            if client.want_write():
                client.loop_write()
        if self._lost and due and all(connection.connected for connection in self._all):
            self._lost = False
            log.info("%s: the broker is back", self.broker)

    def _reconnect(self, client: Client) -> None:
        if not self._lost:
            self._lost = True
            log.warning("%s: the broker is lost; trying again", self.broker)
        if time.monotonic() >= self._retry_s:
            try:
                client.reconnect()
            except OSError:
                self._retry_s = time.monotonic() + _RETRY_S
