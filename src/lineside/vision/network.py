"""An ONNX file of ours: the network, and the description that travels inside it."""

import json
import os
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime

from lineside.files.errors import InputError
from lineside.messages.arrays import Floats, Picture

SHIPPED_MODELS = Path(__file__).parents[1] / "models"
DESCRIPTION_KEY = "lineside"
FORMAT_VERSION = 1
CPU = "CPUExecutionProvider"


class Network:
    """Runs one network. `threads` 0 takes every core; `provider` is one of ONNX Runtime's."""

    def __init__(self, path: Path, kind: str, threads: int = 0, provider: str = CPU) -> None:
        available = onnxruntime.get_available_providers()
        if provider not in available:
            raise InputError(f"no execution provider {provider}; there are {', '.join(available)}")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or _confined_cores()
        # Idle workers must not spin between calls: the video decoder needs their cores.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        model = path.read_bytes()
        try:
            self._session = onnxruntime.InferenceSession(model, options, [provider])
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise InputError("is not an ONNX model", path) from error
        metadata = self._session.get_modelmeta().custom_metadata_map
        self.description: dict[str, Any] = json.loads(metadata.get(DESCRIPTION_KEY, "{}"))
        if self.description.get("kind") != kind:
            raise InputError(f"is not a lineside {kind}", path)
        if self.description["version"] > FORMAT_VERSION:
            raise InputError("was made by a newer lineside; upgrade to use it", path)

    def run(self, pictures: Picture) -> list[Floats]:
        """The outputs for a batch of (count, channels, height, width)."""
        return list(self._session.run(None, {"pictures": np.ascontiguousarray(pictures)}))


def _confined_cores() -> int:
    """The cores that this process is held to, or 0. ONNX Runtime alone would spread beyond them."""
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    return 0 if allowed == os.cpu_count() else allowed
