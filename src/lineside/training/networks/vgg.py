"""The reduced VGG-16 of the kilometre-post paper, and its ImageNet weights."""

from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn
from torch.nn import functional

from lineside.files.errors import InputError
from lineside.training.networks.layers import INPUT_CENTRE, INPUT_SPREAD

_FEATURE_LAYERS = (0, 2, 5, 7, 10, 12, 14, 17, 19, 21, 24, 26, 28)  # as timm numbers them
_FROZEN_LAYERS = 7  # edges and textures need no relearning, and are over half of the work
_IMAGENET_MEAN_RGB, _IMAGENET_SPREAD_RGB = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)
_FEATURE_LENGTH = 20.0  # as in SSD


def reduced_stages(channels: int) -> list[tuple[nn.Module, int]]:
    """C3 and C4 are VGG's own, C5 is its dense layers made convolutions, and C6 is added."""
    c3 = [
        *_block(channels, 64, 2),
        nn.MaxPool2d(2),
        *_block(64, 128, 2),
        nn.MaxPool2d(2),
        *_block(128, 256, 3),
        nn.MaxPool2d(2),
        *_block(256, 512, 3),
    ]
    c4 = [nn.MaxPool2d(2), *_block(512, 512, 3)]
    c5 = [nn.MaxPool2d(2), _conv(512, 1024, dilation=3), _conv(1024, 1024, 1)]
    c6 = [_conv(1024, 256, 1), _conv(256, 512, stride=2)]
    levels = ((c3, 512), (c4, 512), (c5, 1024), (c6, 512))
    return [(nn.Sequential(*layers), width) for layers, width in levels]


class FixedLength(nn.Module):
    """VGG has no batch norm, so its levels differ a hundredfold in strength until scaled."""

    def forward(self, features: Tensor) -> Tensor:
        return functional.normalize(features, dim=1, eps=1e-3) * _FEATURE_LENGTH


def load_imagenet(model: nn.Module, path: Path) -> None:
    """Take the weights of timm's `vgg16.tv_in1k`, and freeze the early layers."""
    names = [*(f"features.{n}" for n in _FEATURE_LAYERS), "pre_logits.fc1", "pre_logits.fc2"]
    try:
        with safe_open(path, "pt") as file:
            weights = [file.get_tensor(f"{name}.weight") for name in names]
            biases = [file.get_tensor(f"{name}.bias") for name in names]
    except SafetensorError as error:
        raise InputError("is not the weights of timm/vgg16.tv_in1k", path) from error
    layers = [each for each in model.modules() if isinstance(each, nn.Conv2d)]
    weights[0], biases[0] = _for_our_input(weights[0], biases[0], layers[0].in_channels)
    # The dense layers are thinned as in SSD: every fourth unit, and every third tap.
    weights[-2:] = weights[-2][::4, :, ::3, ::3], weights[-1][::4, ::4]
    biases[-2:] = biases[-2][::4], biases[-1][::4]
    for index, (weight, bias) in enumerate(zip(weights, biases, strict=True)):
        layers[index].load_state_dict({"weight": weight, "bias": bias})
        layers[index].requires_grad_(index >= _FROZEN_LAYERS)


def _for_our_input(weight: Tensor, bias: Tensor, channels: int) -> tuple[Tensor, Tensor]:
    """Fold ImageNet's normalisation and RGB order into the first layer."""
    per_level = weight / torch.tensor(_IMAGENET_SPREAD_RGB)[:, None, None]
    shift = INPUT_CENTRE - torch.tensor(_IMAGENET_MEAN_RGB)
    weight = per_level.flip(1) if channels == 3 else per_level.sum(1, keepdim=True)
    return weight * INPUT_SPREAD, bias + per_level.sum((2, 3)) @ shift


def _block(inputs: int, outputs: int, layers: int) -> list[nn.Module]:
    return [_conv(outputs if index else inputs, outputs) for index in range(layers)]


def _conv(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Module:
    layer = nn.Conv2d(inputs, outputs, kernel, stride, dilation * (kernel // 2), dilation)
    nn.init.kaiming_normal_(layer.weight)  # PyTorch's default fades away over fifteen layers
    return nn.Sequential(layer, nn.ReLU(inplace=True))
