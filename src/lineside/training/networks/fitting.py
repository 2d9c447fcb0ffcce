"""The training loop and the ONNX export that every network shares."""

import json
import logging
import math
import time
import warnings
from collections.abc import Callable, Sequence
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

_REPORT_STEPS = 250
_WARM_UP_SHARE = 0.03


def fit(
    model: nn.Module,
    next_loss: Callable[[], Tensor],
    steps: int,
    learning_rate: float,
    checkpoint: Path | None = None,
) -> list[float]:
    """Minimise `next_loss` with AdamW on a cosine schedule, resuming from `checkpoint`."""
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    groups = [
        {"params": [p for p in model.parameters() if p.ndim > 1], "weight_decay": 0.04},
        {"params": [p for p in model.parameters() if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    losses: list[float] = []
    if checkpoint and checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        losses = saved["losses"]
    started = time.monotonic()
    for step in range(len(losses) + 1, steps + 1):
        warmth = min(1, step / (_WARM_UP_SHARE * steps))
        for group in optimiser.param_groups:
            group["lr"] = (
                learning_rate * warmth * (0.505 + 0.495 * math.cos(math.pi * step / steps))
            )
        loss = next_loss()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 5.0)
        optimiser.step()
        losses.append(loss.item())
        if step % _REPORT_STEPS == 0 or step == steps:
            recent, elapsed_s = np.mean(losses[-_REPORT_STEPS:]), time.monotonic() - started
            log.info("step %d of %d: loss %.4f after %.0f s", step, steps, recent, elapsed_s)
            if checkpoint:
                state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
                with atomic_output(checkpoint) as scratch:
                    torch.save({**state, "losses": losses}, scratch)
    model.eval()
    return losses


def fast_arithmetic() -> torch.autocast:
    """bfloat16 doubles the speed where the processor has it, and is very slow where not."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def export(
    model: nn.Module,
    example: Picture,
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
            (torch.from_numpy(example),),
            scratch,
            input_names=["pictures"],
            dynamic_axes={"pictures": {axis: f"axis{axis}" for axis in free_axes}},
            opset_version=17,
            dynamo=False,
        )
        graph = onnx.load(scratch)
        described = json.dumps({"version": FORMAT_VERSION, **description})
        onnx.helper.set_model_props(graph, {DESCRIPTION_KEY: described})
        onnx.save(graph, scratch)
        expected = model(torch.from_numpy(example))
        outputs = Network(scratch, description["kind"]).run(example)
        for ours, theirs in zip(
            outputs, expected if isinstance(expected, tuple) else [expected], strict=True
        ):
            np.testing.assert_allclose(ours, theirs.numpy(), atol=2e-3, rtol=1e-3)
