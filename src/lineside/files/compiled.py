"""Keeping Numba's cache true to the source."""

import hashlib
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Function = TypeVar("Function", bound=Callable[..., object])


def cache_follows(*patterns: str) -> Callable[[Function], Function]:
    """Put under `njit(cache=True)` on a function that calls into other files, globbed beside it.

    Numba watches only a function's own file, and would run old code after an edit or upgrade of
    the others. It files code by the function's name, so the name takes on their digest.
    """

    def rename(function: Function) -> Function:
        folder = Path(inspect.getfile(function)).parent
        sources = sorted(path for pattern in patterns for path in folder.glob(pattern))
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
        function.__qualname__ += f"_{digest.hexdigest()[:12]}"
        return function

    return rename
