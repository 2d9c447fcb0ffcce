"""The folder beside an output, which remembers scans and what lineside itself wrote there."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from lineside.files.errors import InputError
from lineside.files.output import atomic_output

FORMAT_VERSION = 1
FOLDER = ".lineside"


def scan_store(output: Path | None, sightings: Path | None) -> Path | None:
    """Where scans are kept: with the sightings if those came from one, else with the output."""
    if sightings and (sightings.parent / FOLDER).is_dir():
        return sightings.parent / FOLDER
    return output.parent / FOLDER if output else None


class Keeping:
    """Tells files as we left them from those that a person has since changed."""

    def __init__(self, output: Path) -> None:
        self._output = output
        self._ledger = output.parent / FOLDER / f"{output.stem}.written.json"
        try:
            self._digests = dict(json.loads(self._ledger.read_bytes())["sha256"])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            self._digests = {}  # then every sightings file counts as edited, and none is lost

    def refuse_edited(self, path: Path) -> None:
        if path.exists() and self._digests.get(self._key(path)) not in (None, _digest(path)):
            raise InputError("has been edited since lineside wrote it; move or delete it", path)

    def corrected_sightings(self) -> Path | None:
        """The sightings file that a person changed last, if any."""
        name = re.compile(rf"{re.escape(self._output.stem)}\.sightings(-\d+)?\.csv")
        existing = [path for path in self._output.parent.iterdir() if name.fullmatch(path.name)]
        edited = [path for path in existing if not self._is_ours(path)]
        return max(edited, key=lambda path: path.stat().st_mtime_ns, default=None)

    def free_sightings(self, inputs: Iterable[Path]) -> Path:
        """The first name for sightings that replaces no input and no correction."""
        taken = {path.resolve() for path in inputs}
        return next(
            path
            for path in self._sightings_files()
            if path.resolve() not in taken and (not path.exists() or self._is_ours(path))
        )

    def note_written(self, path: Path) -> None:
        self._digests[self._key(path)] = _digest(path)
        with atomic_output(self._ledger) as scratch:
            scratch.write_text(json.dumps({"version": FORMAT_VERSION, "sha256": self._digests}))

    def _sightings_files(self) -> Iterator[Path]:
        for number in count(1):
            yield self._output.with_suffix(f".sightings{f'-{number}' * (number > 1)}.csv")

    def _is_ours(self, path: Path) -> bool:
        return self._digests.get(self._key(path)) == _digest(path)

    def _key(self, path: Path) -> str:
        """A plain name for files beside the output, so that their folder may be moved."""
        beside = path.parent.resolve() == self._output.parent.resolve()
        return path.name if beside else str(path.resolve())


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
