"""Eyes for a railway from cheap sensors.

Each function is imported when it is first used, so `import lineside` loads no heavy library.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from lineside.files.errors import InputError

if TYPE_CHECKING:
    from lineside.workflows.check_line import check_line as check_line
    from lineside.workflows.datasets import check_dataset as check_dataset
    from lineside.workflows.detect import detect as detect
    from lineside.workflows.detect import load_detector as load_detector
    from lineside.workflows.drive import calibrate as calibrate
    from lineside.workflows.drive import drive as drive
    from lineside.workflows.evaluate import evaluate as evaluate
    from lineside.workflows.expand import expand_dataset as expand_dataset
    from lineside.workflows.frames import save_frames as save_frames
    from lineside.workflows.locate import locate as locate
    from lineside.workflows.locate_live import locate_live as locate_live
    from lineside.workflows.occupancy import check_occupancy as check_occupancy
    from lineside.workflows.occupancy_live import live_occupancy as live_occupancy
    from lineside.workflows.plan import plan as plan
    from lineside.workflows.railway import simulate as simulate
    from lineside.workflows.replay import replay as replay
    from lineside.workflows.signs import print_signs as print_signs
    from lineside.workflows.signs import train_sign as train_sign
    from lineside.workflows.train import train as train
    from lineside.workflows.train_reader import train_reader as train_reader

_WORKFLOWS = {
    "calibrate": "drive",
    "check_dataset": "datasets",
    "check_line": "check_line",
    "check_occupancy": "occupancy",
    "detect": "detect",
    "drive": "drive",
    "evaluate": "evaluate",
    "expand_dataset": "expand",
    "live_occupancy": "occupancy_live",
    "load_detector": "detect",
    "locate": "locate",
    "locate_live": "locate_live",
    "plan": "plan",
    "print_signs": "signs",
    "replay": "replay",
    "save_frames": "frames",
    "simulate": "railway",
    "train": "train",
    "train_reader": "train_reader",
    "train_sign": "signs",
}
__all__ = ["InputError", *_WORKFLOWS]


def __getattr__(name: str) -> Any:
    if name not in _WORKFLOWS:
        raise AttributeError(f"module 'lineside' has no attribute {name!r}")
    return getattr(import_module(f"lineside.workflows.{_WORKFLOWS[name]}"), name)
