"""Training the single-shot detector on any source of labelled scenes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from lineside.synthetic.chance import Rng, log_uniform
from lineside.training.anchor_fitting import fit_anchors, match_anchors
from lineside.training.networks.fitting import (
    DEVICE,
    Schedule,
    as_batch,
    export,
    fast_arithmetic,
    fit,
)
from lineside.training.networks.ssd import SingleShotDetector
from lineside.training.networks.weights import load_weights
from lineside.training.samples import IGNORED, SHIFT_PX, Pool, Scene
from lineside.vision.anchors import Anchors
from lineside.vision.boxes import RIVAL_OVERLAP, share_inside


@dataclass(frozen=True)
class DetectorPlan:
    classes: Sequence[str]
    steps: int
    input_size: int = 960  # pictures are reduced until their longer side fits
    threshold: float = 0.3
    backbone: str = "light"
    anchors_per_level: int = 2
    batch: int = 16
    learning_rate: float = 4e-3
    uses: int = 8  # how often each drawn scene is trained on
    pool: int = 12_000
    minutes: float = math.inf
    rival_overlap: float = RIVAL_OVERLAP


def train_detector(
    draw: Callable[[Rng], Scene],
    plan: DetectorPlan,
    path: Path,
    seed: int = 0,
    checkpoint: Path | None = None,
    start_from: Path | None = None,
) -> list[float]:
    """Train on grey or BGR scenes of one size (sides a multiple of 32, from 96); write `path`."""
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    pool = Pool(draw, rng, plan.uses, plan.pool)
    boxes = np.concatenate([scene.boxes[scene.classes != IGNORED] for scene in pool.samples])
    anchors = fit_anchors(boxes, plan.anchors_per_level)
    typical = as_batch([scene.picture for scene in pool.samples[: 2 * plan.batch]])
    channels = typical.shape[1]
    model = SingleShotDetector(len(plan.classes), plan.anchors_per_level, plan.backbone, channels)
    if start_from:
        load_weights(model, start_from, typical)

    def next_loss() -> Tensor:
        scenes = [_varied(rng, scene) for scene in pool.batch(plan.batch)]
        with fast_arithmetic():
            outputs = model(as_batch([scene.picture for scene in scenes]).to(DEVICE))
        return _loss(outputs.float(), scenes, anchors)

    schedule = Schedule(plan.steps, plan.learning_rate, plan.minutes)
    losses = fit(model, next_loss, schedule, checkpoint)
    description = {
        "kind": "detector",
        "backbone": plan.backbone,
        "classes": list(plan.classes),
        "channels": channels,
        "anchors": anchors.sizes,
        "input_size": plan.input_size,
        "threshold": plan.threshold,
        "rival_overlap": plan.rival_overlap,
    }
    export(model, typical[:1], (0, 2, 3), description, path)
    return losses


def _varied(rng: Rng, scene: Scene) -> Scene:
    """Shift the scene against the anchor grid and change its tone, so that reuse still teaches."""
    left, top = rng.integers(SHIFT_PX + 1, size=2)
    height, width = (side - SHIFT_PX for side in scene.picture.shape[:2])
    tone = np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.4) * rng.uniform(170, 290)
    table = np.clip(tone + rng.uniform(-10, 25), 0, 255).astype(np.uint8)
    picture = cv2.LUT(scene.picture[top : top + height, left : left + width], table)
    boxes = scene.boxes - (left, top, left, top)
    shown = share_inside(boxes, (0, 0, width, height))
    return Scene(picture, boxes.astype(np.float32), np.where(shown > 0.75, scene.classes, IGNORED))


def _loss(outputs: Tensor, scenes: Sequence[Scene], anchors: Anchors) -> Tensor:
    """Focal loss, which mines hard background by itself, and L1 on the matched boxes."""
    matches = zip(*(match_anchors(scene, anchors) for scene in scenes), strict=True)
    classes, offsets = (torch.from_numpy(np.stack(part)).to(DEVICE) for part in matches)
    logits, matched = outputs[:, 4:], classes >= 0
    wanted = (classes[:, None] == torch.arange(logits.shape[1], device=DEVICE)[:, None]).float()
    surprise = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    focal = surprise * (logits.sigmoid() - wanted).square() * (classes != IGNORED)[:, None]
    misplaced = (outputs[:, :4].transpose(1, 2)[matched] - offsets[matched]).abs()
    return (focal.sum() + 0.6 * misplaced.sum()) / matched.sum().clamp(min=len(scenes))
