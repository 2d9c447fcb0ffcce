"""`lineside console` and `lineside demo`."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lineside.cli.occupancy import CaFile, CertFile, Channel
from lineside.files.errors import InputError

if TYPE_CHECKING:
    from lineside.console.server import Addresses
    from lineside.messages.snapshot import Run

commands = typer.Typer()

Port = Annotated[int, typer.Option(min=0, max=65535, help="On 127.0.0.1; 0 is any that is free.")]
Proxy = Annotated[
    str | None, typer.Option(help="The https:// address of your own proxy, for a phone.")
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]


@commands.command()
def console(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="A scenario or an example's name; an .mcap recording; with --broker, a line file.",
        ),
    ],
    broker: Annotated[
        str | None, typer.Option(help="Watch a live railway: mqtt://HOST or mqtts://USER@HOST.")
    ] = None,
    channel: Channel = "",
    ca_file: CaFile = None,
    cert_file: CertFile = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Instead of the scenario's.")] = None,
    pictures: Annotated[bool, typer.Option(help="Draw a simulated vehicle's camera view.")] = True,
    port: Port = 0,
    proxy: Proxy = None,
    browser: Browser = True,
) -> None:
    """Watch and control a simulated, replayed or live railway in a browser."""
    if not broker and (channel or ca_file or cert_file):
        raise InputError("--channel and certificates are for a live railway: add --broker")
    from lineside.devices.mqtt import Broker
    from lineside.workflows import railway

    open_run: Callable[[], Run]
    if broker:
        address = Broker.parse(broker, ca_file, cert_file)
        open_run = partial(railway.open_live, source, address, channel)
    elif Path(source).suffix.lower() == ".mcap":
        open_run = partial(railway.open_replay, Path(source))
    else:
        open_run = partial(railway.open_simulation, source, seed=seed, pictures=pictures)
    _serve(open_run, port, proxy, browser)


@commands.command()
def demo(port: Port = 0, proxy: Proxy = None, browser: Browser = True) -> None:
    """Open the console on three simulated railcars that share a single line."""
    console("three-railcars", port=port, proxy=proxy, browser=browser)


def _serve(open_run: Callable[[], "Run"], port: int, proxy: str | None, browser: bool) -> None:
    import webbrowser

    from lineside.console.server import serve_console

    def announce(addresses: "Addresses") -> None:
        print(*dict.fromkeys([addresses.here, addresses.phone]), sep="\n", flush=True)
        print("Whoever has this address can drive. Ctrl+C ends the console.", file=sys.stderr)
        if browser:  # some launchers return only when the browser closes
            threading.Thread(target=webbrowser.open, args=[addresses.once], daemon=True).start()

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        serve_console(open_run, announce, port=port, proxy=proxy)
