"""Output files that appear whole or not at all."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lineside.files.errors import InputError


def check_output(path: Path, inputs: Iterable[str | Path] = ()) -> None:
    """Refuse, before long work begins, a path that is an input or cannot be written."""
    if path.is_dir():
        raise InputError("is a folder; name a file to write", path)
    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise InputError("is also an input; choose another name for the output", path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", path) from error


@contextmanager
def atomic_output(path: Path) -> Iterator[Path]:
    """Yield a scratch path with the same suffix, which replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.stem}.{os.getpid()}.part{path.suffix}")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
