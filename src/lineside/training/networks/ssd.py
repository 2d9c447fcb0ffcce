"""The single-shot detector: a backbone with four levels, and a head on each."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from lineside.training.networks.layers import conv

# A backbone is the stages that end at 1/8, 1/16, 1/32 and 1/64, with their output channels.
Backbone = list[tuple[nn.Module, int]]
_HEAD_CHANNELS = 32
_START_LOGIT = -6.0  # nearly every anchor is background


def light_backbone() -> Backbone:
    """Plain convolutions in multiples of 16 channels, the shape that CPUs run fastest."""
    return [
        (nn.Sequential(conv(1, 32, 6, 4), conv(32, 48, stride=2), conv(48, 48)), 48),
        (nn.Sequential(conv(48, 64, stride=2), conv(64, 64)), 64),
        (nn.Sequential(conv(64, 64, stride=2), conv(64, 64)), 64),
        (nn.Sequential(conv(64, 64, stride=2), conv(64, 64)), 64),
    ]


BACKBONES: dict[str, Callable[[], Backbone]] = {"light": light_backbone}


class SingleShotDetector(nn.Module):
    """8-bit grey pictures in; for each anchor, four box offsets and a logit a class out."""

    def __init__(self, classes: int, anchors_per_level: int = 2, backbone: str = "light") -> None:
        super().__init__()
        stages = BACKBONES[backbone]()
        self.values = 4 + classes
        self.stages = nn.ModuleList(stage for stage, _ in stages)
        self.laterals = nn.ModuleList(conv(width, _HEAD_CHANNELS, 1) for _, width in stages)
        self.heads = nn.ModuleList(self._head(anchors_per_level) for _ in stages)

    def _head(self, anchors: int) -> nn.Module:
        last = nn.Conv2d(_HEAD_CHANNELS, self.values * anchors, 1)
        assert last.bias is not None
        nn.init.normal_(last.weight, std=0.01)
        nn.init.zeros_(last.bias)
        nn.init.constant_(last.bias[4 * anchors :], _START_LOGIT)
        return nn.Sequential(conv(_HEAD_CHANNELS, _HEAD_CHANNELS), last)

    def forward(self, pictures: Tensor) -> Tensor:
        features = pictures.float() * (1 / 64) - 1.5
        levels = []
        for stage, lateral in zip(self.stages, self.laterals, strict=True):
            features = stage(features)
            levels.append(lateral(features))
        # A board ten pixels wide is told from a window by its surroundings, which only the
        # coarser levels see.
        for level in (1, 0):
            levels[level] = levels[level] + functional.interpolate(
                levels[level + 1], scale_factor=2
            )
        outputs = [head(level) for head, level in zip(self.heads, levels, strict=True)]
        return torch.cat([out.reshape(out.shape[0], self.values, -1) for out in outputs], dim=2)
