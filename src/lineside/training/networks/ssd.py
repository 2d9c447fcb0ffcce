"""The single-shot detector: a backbone with four levels, and a head on each."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from lineside.training.networks import vgg
from lineside.training.networks.layers import INPUT_CENTRE, INPUT_SPREAD, conv

_HEAD_CHANNELS = 32
_START_LOGIT = -6.0  # nearly every anchor is background


@dataclass(frozen=True)
class Backbone:
    """The stages that end at 1/8, 1/16, 1/32 and 1/64, with their output channels."""

    stages: list[tuple[nn.Module, int]]
    top_down: bool  # coarser levels inform the finer ones; the paper's levels work alone


def light_backbone(channels: int) -> Backbone:
    """Plain convolutions in multiples of 16 channels, the shape that CPUs run fastest."""
    stages: list[tuple[nn.Module, int]] = [
        (nn.Sequential(conv(channels, 32, 6, 4), conv(32, 48, stride=2), conv(48, 48)), 48),
        (nn.Sequential(conv(48, 64, stride=2), conv(64, 64)), 64),
        (nn.Sequential(conv(64, 64, stride=2), conv(64, 64)), 64),
        (nn.Sequential(conv(64, 64, stride=2), conv(64, 64)), 64),
    ]
    return Backbone(stages, top_down=True)


BACKBONES: dict[str, Callable[[int], Backbone]] = {
    "light": light_backbone,
    "vgg16": lambda channels: Backbone(vgg.reduced_stages(channels), top_down=False),
}


class SingleShotDetector(nn.Module):
    """8-bit pictures in; for each anchor, four box offsets and a logit a class out."""

    def __init__(
        self, classes: int, anchors_per_level: int = 2, backbone: str = "light", channels: int = 1
    ) -> None:
        super().__init__()
        body = BACKBONES[backbone](channels)
        widths = [width for _, width in body.stages]
        self.values, self.top_down = 4 + classes, body.top_down
        self.stages = nn.ModuleList(stage for stage, _ in body.stages)
        self.laterals = nn.ModuleList(
            conv(width, _HEAD_CHANNELS, 1) if self.top_down else vgg.FixedLength()
            for width in widths
        )
        self.heads = nn.ModuleList(self._head(width, anchors_per_level) for width in widths)

    def _head(self, width: int, anchors: int) -> nn.Module:
        inputs, kernel = (_HEAD_CHANNELS, 1) if self.top_down else (width, 3)
        last = nn.Conv2d(inputs, self.values * anchors, kernel, padding=kernel // 2)
        assert last.bias is not None
        nn.init.normal_(last.weight, std=0.01 / kernel)
        nn.init.zeros_(last.bias)
        nn.init.constant_(last.bias[4 * anchors :], _START_LOGIT)
        return nn.Sequential(conv(inputs, inputs), last) if self.top_down else last

    def forward(self, pictures: Tensor) -> Tensor:
        features = pictures.float() * (1 / INPUT_SPREAD) - INPUT_CENTRE / INPUT_SPREAD
        levels = []
        for stage, lateral in zip(self.stages, self.laterals, strict=True):
            features = stage(features)
            levels.append(lateral(features))
        # A board ten pixels wide is told from a window by its surroundings, which only the
        # coarser levels see.
        for level in (1, 0) if self.top_down else ():
            levels[level] = levels[level] + functional.interpolate(
                levels[level + 1], scale_factor=2
            )
        outputs = [head(level) for head, level in zip(self.heads, levels, strict=True)]
        return torch.cat([out.reshape(out.shape[0], self.values, -1) for out in outputs], dim=2)
