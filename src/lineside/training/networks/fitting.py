"""The training loop and the ONNX export that every network shares."""

import json
import logging
import math
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from lineside.files.output import atomic_output
from lineside.messages.arrays import Picture
from lineside.vision.network import DESCRIPTION_KEY, FORMAT_VERSION, Network

log = logging.getLogger(__name__)

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

_REPORT_EVERY_S = 15.0
_WARM_UP_SHARE = 0.03
_HEAD_START = 0.02


@dataclass(frozen=True)
class Schedule:
    """Training ends with the steps or the minutes, whichever run out first."""

    steps: int
    learning_rate: float
    minutes: float = math.inf
    momenta: tuple[float, float] = (0.9, 0.98)
    weight_decay: float = 0.04

    def progress(self, step: int, elapsed_s: float) -> float:
        # The clock starts late, so that slow first steps leave a run that is in time repeatable.
        by_clock = (elapsed_s / (60 * self.minutes) - _HEAD_START) / (1 - _HEAD_START)
        return min(1.0, max(step / self.steps, by_clock))

    def rate_at(self, progress: float) -> float:
        warmth = min(1, progress / _WARM_UP_SHARE)
        return self.learning_rate * warmth * (0.505 + 0.495 * math.cos(math.pi * progress))


def fit(
    model: nn.Module,
    next_loss: Callable[[], Tensor],
    schedule: Schedule,
    checkpoint: Path | None = None,
) -> list[float]:
    """Minimise `next_loss` on `DEVICE` with AdamW, resuming from `checkpoint`."""
    model.to(DEVICE, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    optimiser = _optimiser(model, schedule)
    losses, elapsed_s = _resume(checkpoint, model, optimiser)
    started_s, reported = time.monotonic() - elapsed_s, (len(losses), elapsed_s)
    progress = schedule.progress(len(losses), elapsed_s)
    while progress < 1:
        progress = schedule.progress(len(losses) + 1, elapsed_s)
        for group in optimiser.param_groups:
            group["lr"] = schedule.rate_at(progress)
        loss = next_loss()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5.0, error_if_nonfinite=True)
        optimiser.step()
        losses.append(loss.item())
        elapsed_s = time.monotonic() - started_s
        if elapsed_s - reported[1] >= _REPORT_EVERY_S or progress == 1:
            if checkpoint:
                state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
                with atomic_output(checkpoint) as scratch:
                    torch.save({**state, "losses": losses, "elapsed_s": elapsed_s}, scratch)
            figures = 100 * progress, len(losses), np.mean(losses[reported[0] :]), elapsed_s
            log.info("%3.0f %%  step %d  loss %.4f  after %.0f s", *figures)
            reported = len(losses), elapsed_s
    model.cpu().eval()
    return losses


def _optimiser(model: nn.Module, schedule: Schedule) -> torch.optim.Optimizer:
    free = [each for each in model.parameters() if each.requires_grad]
    groups = [
        {"params": [p for p in free if p.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [p for p in free if p.ndim <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, betas=schedule.momenta, fused=True)


def _resume(
    checkpoint: Path | None, model: nn.Module, optimiser: torch.optim.Optimizer
) -> tuple[list[float], float]:
    """The losses so far, and the seconds that they took."""
    if not (checkpoint and checkpoint.exists()):
        return [], 0.0
    saved = torch.load(checkpoint, DEVICE, weights_only=True)
    model.load_state_dict(saved["model"])
    optimiser.load_state_dict(saved["optimiser"])
    log.info("resuming after step %d", len(saved["losses"]))
    return saved["losses"], saved.get("elapsed_s", 0.0)


def fast_arithmetic() -> torch.autocast:
    """bfloat16 doubles the speed where the processor has it, and is very slow where not."""
    if DEVICE.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=native)


def as_batch(pictures: Sequence[Picture]) -> Tensor:
    """Grey or BGR pictures of one size, as (count, channels, height, width)."""
    stacked = torch.from_numpy(np.stack(pictures))
    return stacked[:, None] if stacked.ndim == 3 else stacked.permute(0, 3, 1, 2)


def describe(path: Path, **entries: Any) -> None:
    """Add to the description inside an ONNX file, or change it."""
    graph = onnx.load(path)
    stored = {each.key: each.value for each in graph.metadata_props}
    described = json.loads(stored.get(DESCRIPTION_KEY, "{}")) | entries
    onnx.helper.set_model_props(graph, {DESCRIPTION_KEY: json.dumps(described)})
    onnx.save(graph, path)


def export(
    model: nn.Module,
    example: Tensor,
    free_axes: Sequence[int],
    description: dict[str, Any],
    path: Path,
) -> None:
    """Write one ONNX file that describes itself, and check it against the PyTorch model."""
    model.eval()
    with atomic_output(path) as scratch, warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # the tracing exporter needs no further package
        torch.onnx.export(
            model,
            (example,),
            scratch,
            input_names=["pictures"],
            dynamic_axes={"pictures": {axis: f"axis{axis}" for axis in free_axes}},
            opset_version=17,
            dynamo=False,
        )
        describe(scratch, version=FORMAT_VERSION, **description)
        expected = model(example)
        outputs = Network(scratch, description["kind"]).run(example.numpy())
        for ours, theirs in zip(
            outputs, expected if isinstance(expected, tuple) else [expected], strict=True
        ):
            np.testing.assert_allclose(ours, theirs.numpy(), atol=2e-3, rtol=1e-3)
