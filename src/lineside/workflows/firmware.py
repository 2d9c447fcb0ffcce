"""Getting one of the package's sketches onto an Arduino UNO."""

import tempfile
from pathlib import Path

from lineside.devices.sketches import export_sketch, upload_sketch


def install_firmware(sketch: str, port: str) -> None:
    """Replace the program of the UNO on `port`."""
    with tempfile.TemporaryDirectory() as scratch:
        upload_sketch(sketch, port, Path(scratch))


def save_firmware(sketch: str, folder: str | Path) -> Path:
    """Write a sketch under `folder`, and return the file to open in the Arduino IDE."""
    return export_sketch(sketch, Path(folder))
