"""The one error that means "the input is at fault"."""

from os import PathLike


class InputError(ValueError):
    """Input that cannot be used. The message names the file, the place and the cause."""

    def __init__(
        self, cause: str, path: str | PathLike[str] | None = None, place: str | None = None
    ) -> None:
        super().__init__(": ".join(str(part) for part in (path, place, cause) if part))
