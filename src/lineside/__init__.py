"""Eyes for a railway from cheap sensors.

Each function is imported when it is first used, so `import lineside` loads no heavy library.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lineside.files.errors import InputError

if TYPE_CHECKING:
    from lineside.workflows.detect import detect as detect
    from lineside.workflows.locate import locate as locate

_WORKFLOWS = {
    "detect": "detect",
    "locate": "locate",
}
__all__ = ["InputError", *_WORKFLOWS]


def __getattr__(name: str) -> Any:
    if name not in _WORKFLOWS:
        raise AttributeError(f"module 'lineside' has no attribute {name!r}")
    return getattr(import_module(f"lineside.workflows.{_WORKFLOWS[name]}"), name)
