"""Training the single-shot detector on any source of labelled scenes."""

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
from lineside.training.networks.fitting import export, fast_arithmetic, fit
from lineside.training.networks.ssd import SingleShotDetector
from lineside.training.samples import IGNORED, Pool, Scene
from lineside.vision.anchors import Anchors

_SHIFT_PX = 32  # scenes are drawn this much larger than the crop that is trained on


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


def train_detector(
    draw: Callable[[Rng], Scene],
    plan: DetectorPlan,
    path: Path,
    seed: int = 0,
    checkpoint: Path | None = None,
    start_from: Path | None = None,
) -> list[float]:
    """Train on scenes of one size (sides a multiple of 32, from 96) and write `path`.

    `start_from` is the checkpoint of an earlier run with the same seed and classes.
    """
    rng = np.random.default_rng(seed)
    torch.manual_seed(seed)
    pool = Pool(draw, rng, plan.uses, plan.pool)
    boxes = np.concatenate([scene.boxes[scene.classes != IGNORED] for scene in pool.samples])
    anchors = fit_anchors(boxes, plan.anchors_per_level)
    model = SingleShotDetector(len(plan.classes), plan.anchors_per_level, plan.backbone)
    if start_from:
        model.load_state_dict(torch.load(start_from, weights_only=True)["model"])

    def next_loss() -> Tensor:
        scenes = [_varied(rng, scene) for scene in pool.batch(plan.batch)]
        pictures = torch.from_numpy(np.stack([scene.picture for scene in scenes])[:, None])
        with fast_arithmetic():
            outputs = model(pictures)
        return _loss(outputs.float(), scenes, anchors)

    losses = fit(model, next_loss, plan.steps, plan.learning_rate, checkpoint)
    description = {
        "kind": "detector",
        "backbone": plan.backbone,
        "classes": list(plan.classes),
        "anchors": anchors.sizes,
        "input_size": plan.input_size,
        "threshold": plan.threshold,
    }
    export(model, pool.samples[0].picture[None, None], (0, 2, 3), description, path)
    return losses


def _varied(rng: Rng, scene: Scene) -> Scene:
    """Shift the scene against the anchor grid and change its tone, so that reuse still teaches."""
    left, top = rng.integers(_SHIFT_PX + 1, size=2)
    height, width = (side - _SHIFT_PX for side in scene.picture.shape)
    tone = np.linspace(0, 1, 256) ** log_uniform(rng, 0.7, 1.4) * rng.uniform(170, 290)
    table = np.clip(tone + rng.uniform(-10, 25), 0, 255).astype(np.uint8)
    picture = cv2.LUT(scene.picture[top : top + height, left : left + width], table)
    boxes = scene.boxes - (left, top, left, top)
    inside = np.clip(boxes, 0, (width, height) * 2)
    shown = (inside[:, 2:] - inside[:, :2]).prod(axis=1) / (boxes[:, 2:] - boxes[:, :2]).prod(
        axis=1
    )
    return Scene(picture, boxes.astype(np.float32), np.where(shown > 0.75, scene.classes, IGNORED))


def _loss(outputs: Tensor, scenes: Sequence[Scene], anchors: Anchors) -> Tensor:
    """Focal loss, which mines hard background by itself, and L1 on the matched boxes."""
    matches = zip(*(match_anchors(scene, anchors) for scene in scenes), strict=True)
    classes, offsets = (torch.from_numpy(np.stack(part)) for part in matches)
    logits, matched = outputs[:, 4:], classes >= 0
    wanted = (classes[:, None] == torch.arange(logits.shape[1])[:, None]).float()
    surprise = functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    focal = surprise * (logits.sigmoid() - wanted).square() * (classes != IGNORED)[:, None]
    misplaced = (outputs[:, :4].transpose(1, 2)[matched] - offsets[matched]).abs()
    return (focal.sum() + 0.6 * misplaced.sum()) / matched.sum().clamp(min=len(scenes))
