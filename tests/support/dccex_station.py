"""A stand-in for a DCC-EX command station, built on replies recorded from release 5.4.22."""

import socket
import threading
from contextlib import suppress

BANNER = "<iDCC-EX V-5.4.22 / UNO / STANDARD_MOTOR_SHIELD G-test>\n"


class Station:
    def __init__(self):
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"127.0.0.1:{self._server.getsockname()[1]}"
        self.heard, self.speed_bytes = [], {}
        self.track_on, self.silent, self._client = False, False, None
        threading.Thread(target=self._serve, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown(socket.SHUT_RDWR)
        self._server.close()

    @property
    def power(self):
        """What cab 3 is given: negative in reverse."""
        byte = self.speed_bytes.get(3, 0)
        return self.track_on * max(0, byte % 128 - 1) / 126 * (1 if byte >= 128 else -1)

    def say(self, text):
        self._client.sendall(text.encode())

    def reset(self):
        self.track_on, self.speed_bytes = False, {}
        self.say("<* License GPLv3 fsf.org (c) dcc-ex.com *>\n" + BANNER + "<p0>\n")

    def cut_link(self):
        self.silent = True

    def reply(self, command):
        match command.split():
            case ["s"]:
                return BANNER + "<p{0} A>\n<p{0} B>\n<p{0}>\n".format(int(self.track_on))
            case ["1"]:
                self.track_on = True
                return "<p1 A>\n<p1 B>\n<* a note *>\n<p1>\n<p1 MAIN>\n"
            case ["#"]:
                return "<# 20>\n"
            case ["!"]:
                cabs = list(self.speed_bytes.items())
                return "".join(self._set(cab, byte & 128 | 1) for cab, byte in cabs)
            case ["t", cab, speed, forward] if 0 <= int(speed) <= 126:
                return self._set(int(cab), int(speed) + (speed != "0") + 128 * int(forward))
        return "<X>\n"

    def _set(self, cab, byte):
        self.speed_bytes[cab] = byte
        return f"<l {cab} 0 {byte} 0>\n"

    def _serve(self):
        with suppress(OSError):
            while True:
                self._client = self._server.accept()[0]
                with self._client, suppress(ConnectionError):
                    self._converse()

    def _converse(self):
        text = ""
        while data := self._client.recv(1024):
            *commands, text = (text + data.decode()).split(">")
            for command in () if self.silent else commands:
                self.heard.append(command.lstrip("<"))
                self.say(self.reply(self.heard[-1]))
