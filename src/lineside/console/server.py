"""Serves the console, on loopback only."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import uvicorn

from lineside.console.access import Access
from lineside.console.api import make_api
from lineside.console.desk import Desk
from lineside.files.errors import InputError
from lineside.messages.snapshot import Run

_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Addresses:
    """Whoever has one of these can drive the railway."""

    here: str
    phone: str  # through the proxy if there is one; else as `here`, through a tunnel
    once: str  # leads to `here` a single time: for a browser's command line


def serve_console(
    open_run: Callable[[], Run],
    announce: Callable[[Addresses], None],
    *,
    port: int = 0,
    proxy: str | None = None,
) -> None:
    """Show a run until interrupted. `open_run` is called anew for each "Run again"."""
    desk = Desk(open_run)
    with listening(desk, port, proxy) as addresses:
        desk.work(ready=lambda: announce(addresses))


@contextmanager
def listening(desk: Desk, port: int = 0, proxy: str | None = None) -> Iterator[Addresses]:
    """Serve `desk` from a thread of its own. Port 0 is any that is free."""
    access = Access(proxy)
    with _bind(port) as listener:
        origin = f"http://{_LOOPBACK}:{listener.getsockname()[1]}"
        addresses = Addresses(
            here=f"{origin}/{access.token}/",
            phone=f"{access.proxy or origin}/{access.token}/",
            once=f"{origin}/{access.new_ticket()}",
        )
        config = uvicorn.Config(
            access.guard(make_api(desk, addresses.phone)),
            ws="none",
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,  # every path holds the token
            timeout_graceful_shutdown=4,
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield addresses
        finally:
            server.should_exit = True
            thread.join()


def _bind(port: int) -> socket.socket:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise InputError(f"port {port} cannot be used; choose another with --port") from error
    # Connections inherit this. Without it, each answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
