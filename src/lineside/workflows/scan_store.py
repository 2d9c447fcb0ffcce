"""What has been seen of a clip so far, and the file that keeps it between runs."""

import hashlib
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from lineside.files.output import atomic_output
from lineside.media.pictures import list_files
from lineside.messages.reading import SeenBoard
from lineside.messages.sighting import MotionSample

FORMAT_VERSION = 1
_MEMBER = "scan.json"
_SAMPLED_BYTES = 1 << 18


@with_config(
    ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", ser_json_inf_nan="constants")
)
@dataclass
class Footage:
    """Boards are kept as written, so that another style needs no second pass."""

    version: int = FORMAT_VERSION
    complete: bool = False
    times_s: list[float] = field(default_factory=list)
    frames: list[int] = field(default_factory=list)
    samples: list[MotionSample] = field(default_factory=list)
    boards: list[SeenBoard] = field(default_factory=list)

    def add(self, samples: Iterable[MotionSample], boards: Iterable[SeenBoard]) -> None:
        """Samples that overlap those held, as after resuming, are dropped."""
        held_s = self.samples[-1].end_s if self.samples else -1.0
        self.samples += [sample for sample in samples if sample.start_s >= held_s]
        self.boards += boards


_FOOTAGE = TypeAdapter(Footage)


def fingerprint(*paths: Path, settings: object = None) -> str:
    """Tells these files or folders of stills from any others, without reading gigabytes."""
    digest = hashlib.sha256(repr(settings).encode())
    for path in paths:
        for sample in _folder_samples(path) if path.is_dir() else _file_samples(path):
            digest.update(sample)
    return digest.hexdigest()[:16]


def _folder_samples(folder: Path) -> Iterator[bytes]:
    pictures = list_files(folder)
    yield repr([(picture.name, picture.stat().st_size) for picture in pictures]).encode()
    for index in (0, len(pictures) // 2, -1):
        yield from _file_samples(pictures[index])


def _file_samples(path: Path) -> Iterator[bytes]:
    size = path.stat().st_size
    yield str(size).encode()
    with path.open("rb") as file:
        for offset in (0, size // 2, max(0, size - _SAMPLED_BYTES)):
            file.seek(offset)
            yield file.read(_SAMPLED_BYTES)


def load_footage(path: Path) -> Footage:
    """What `path` holds. If it is absent or damaged, the clip is simply watched again."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _FOOTAGE.validate_json(archive.read(_MEMBER))
    except (FileNotFoundError, KeyError, zipfile.BadZipFile, ValidationError):
        return Footage()


def save_footage(path: Path, footage: Footage) -> None:
    with atomic_output(path) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(_MEMBER, _FOOTAGE.dump_json(footage), zipfile.ZIP_DEFLATED, 1)
