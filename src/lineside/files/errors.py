"""The one error that means "the input is at fault"."""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike


class InputError(ValueError):
    """Input that cannot be used. The message names the file, the place and the cause."""

    def __init__(
        self, cause: str, path: str | PathLike[str] | None = None, place: str | None = None
    ) -> None:
        super().__init__(": ".join(str(part) for part in (path, place, cause) if part))


@contextmanager
def blaming(path: str | PathLike[str] | None) -> Iterator[None]:
    """Name the file in errors raised by code that sees only what was read from it."""
    try:
        yield
    except InputError as error:
        raise InputError(str(error), path) from error
