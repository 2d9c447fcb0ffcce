"""The `lineside` command. Commands import their workflows when run, so `--help` stays quick."""

import logging
import sys

import typer

from lineside.cli import (
    console,
    dataset,
    detect,
    drive,
    line,
    locate,
    occupancy,
    railway,
    signs,
    train,
)
from lineside.files.errors import InputError

app = typer.Typer(
    help="Eyes for a railway from cheap sensors.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (locate, detect, train, dataset, line, drive, signs, occupancy, railway, console):
    app.add_typer(module.commands)


def main() -> None:
    """Run a command. Notes go to standard error, and bad input ends with one line there."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lineside").setLevel(logging.INFO)
    try:
        app(prog_name="lineside")
    except InputError as error:
        sys.exit(f"lineside: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"lineside: {place}{error.strerror or error}")
