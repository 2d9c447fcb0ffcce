"""The Arduino sketches that travel in the package, and how they get onto an UNO."""

import shutil
import subprocess
from pathlib import Path

from lineside.files.errors import InputError
from lineside.files.output import atomic_output

SKETCHES = Path(__file__).parents[1] / "firmware"
DEBIAN_CORE = Path("/usr/share/arduino/hardware/arduino/avr")
_UNO = "arduino:avr:uno"
_UNO_FLAGS = (
    *("-mmcu=atmega328p", "-DF_CPU=16000000L", "-DARDUINO=10819", "-DARDUINO_AVR_UNO"),
    *("-Os", "-w", "-flto", "-fno-exceptions", "-fno-threadsafe-statics", "-Wl,--gc-sections"),
    "-DDECIMAL_DIG=9",  # Debian's core uses it, and Debian's avr-libc lacks it
)


def sketch_folder(name: str) -> Path:
    names = sorted(sketch.parent.name for sketch in SKETCHES.glob("*/*.ino"))
    if name not in names:
        raise InputError(f"there is no sketch called {name!r}; choose {' or '.join(names)}")
    return SKETCHES / name


def export_sketch(name: str, folder: Path) -> Path:
    """Copy a sketch to `folder`/`name`, where the Arduino IDE can open it."""
    copies = {
        folder / name / file.name: file.read_bytes() for file in sketch_folder(name).iterdir()
    }
    for path, text in copies.items():
        if path.exists() and path.read_bytes() != text:
            raise InputError("differs from lineside's; move it, or choose another folder", path)
    for path, text in copies.items():
        with atomic_output(path) as scratch:
            scratch.write_bytes(text)
    return folder / name / f"{name}.ino"


def build_sketch(name: str, folder: Path) -> Path:
    """Compile a sketch for an UNO with Debian's AVR packages, to a hex file in `folder`."""
    core = DEBIAN_CORE / "cores" / "arduino"
    includes = ("-I", core, "-I", DEBIAN_CORE / "variants" / "standard")
    library = sorted(file for file in core.iterdir() if file.suffix in {".c", ".cpp", ".S"})
    sketch = ("-x", "c++", sketch_folder(name) / f"{name}.ino")
    program, image = folder / f"{name}.elf", folder / f"{name}.hex"
    _run("avr-gcc", "-std=gnu++11", *_UNO_FLAGS, *includes, *library, *sketch, "-o", program)
    _run("avr-objcopy", "-O", "ihex", "-R", ".eeprom", program, image)
    return image


def upload_sketch(name: str, port: str, scratch: Path) -> None:
    """Compile a sketch in `scratch` and write it to the UNO on `port`, with the tools at hand."""
    if DEBIAN_CORE.is_dir() and shutil.which("avr-gcc") and shutil.which("avrdude"):
        image = build_sketch(name, scratch)
        board = ("-p", "atmega328p", "-c", "arduino", "-b", "115200")
        address = port.replace("socket://", "net:")
        _run("avrdude", "-qq", *board, "-P", address, "-D", "-U", f"flash:w:{image}:i")
    elif shutil.which("arduino-cli"):
        sketch = export_sketch(name, scratch).parent
        _run("arduino-cli", "compile", "--fqbn", _UNO, "--upload", "--port", port, sketch)
    else:
        raise InputError(
            "found no tools to upload with. Install arduino-cli and its arduino:avr core, or "
            "Debian's arduino-core-avr; or save the sketch with -o and open it in the Arduino IDE"
        )


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise InputError(f"{command[0]} failed: {done.stderr.strip()[-600:]}")
