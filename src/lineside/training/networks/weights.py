"""Starting a network from earlier weights. Our ONNX files serve, so nothing else need ship."""

from collections.abc import Iterator
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from lineside.training.networks.vgg import load_imagenet

_LUMA_BGR = (0.114, 0.587, 0.299)
_HUE_SHARE = 0.15
_FILTER_LENGTH = 1.0  # under batch norm a filter's length sets only how fast it learns

Layer = tuple[Tensor, Tensor]  # weight and bias


def load_weights(model: nn.Module, path: Path, typical: Tensor) -> None:
    """Load an .onnx file of ours, ImageNet's .safetensors or a checkpoint of `fit`.

    `typical` is a batch like those that the model is about to be trained on.
    """
    match path.suffix.lower():
        case ".onnx":
            _restore(model, _stored_layers(path), typical)
        case ".safetensors":
            load_imagenet(model, path)
        case _:
            model.load_state_dict(torch.load(path, "cpu", weights_only=True)["model"])


def _stored_layers(path: Path) -> Iterator[Layer]:
    """The layers in the order that they run, each with its batch norm folded in."""
    graph = onnx.load(path).graph
    stored = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer
    }
    readers = {name: node for node in graph.node for name in node.input}
    for node in graph.node:
        if node.op_type == "Identity" and node.input[0] in stored:  # equal tensors are kept once
            stored[node.output[0]] = stored[node.input[0]]
        elif node.op_type in ("Conv", "Gemm"):
            yield stored[node.input[1]], stored[node.input[2]]
        elif node.op_type == "MatMul":
            [bias] = (stored[name] for name in readers[node.output[0]].input if name in stored)
            yield stored[node.input[1]].T, bias


def _restore(model: nn.Module, layers: Iterator[Layer], typical: Tensor) -> None:
    """Run the model once, and fill each layer just before its turn.

    A layer of another shape, as after a change of classes, keeps its fresh weights.
    """
    folded: list[Layer] = []  # each filter's gain and bias, on their way to its batch norm

    def fill(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        if isinstance(layer, nn.BatchNorm2d):
            _unfold(layer, inputs[0], *folded.pop())
        elif isinstance(layer, nn.Conv1d | nn.Conv2d | nn.Linear):
            weight, bias = next(layers)
            weight = _for_channels(weight, layer.weight.shape[1])
            if layer.bias is None:
                gain = weight.flatten(1).norm(dim=1).clamp(min=1e-6) / _FILTER_LENGTH
                layer.weight.copy_(weight / gain[:, None, None, None])
                folded.append((gain, bias))
            elif weight.shape == layer.weight.shape:
                layer.load_state_dict({"weight": weight, "bias": bias})

    hooks = [layer.register_forward_pre_hook(fill) for layer in model.modules()]
    with torch.no_grad():
        model.eval()(typical)
    for hook in hooks:
        hook.remove()


def _for_channels(weight: Tensor, channels: int) -> Tensor:
    """A first layer for grey made one for colour, or the reverse, with the same view of grey."""
    if (weight.shape[1], channels) == (1, 3):
        # Filters that start blind to hue take hundreds of steps to tell red from green.
        hues = torch.randn(len(weight), 3, 1, 1)
        strength = _HUE_SHARE * weight.square().mean((1, 2, 3), keepdim=True).sqrt()
        tint = strength * (hues - hues.mean(1, keepdim=True))
        return weight * torch.tensor(_LUMA_BGR)[:, None, None] + tint
    return weight.sum(1, keepdim=True) if (weight.shape[1], channels) == (3, 1) else weight


def _unfold(norm: nn.BatchNorm2d, features: Tensor, gain: Tensor, bias: Tensor) -> None:
    """Make the batch norm compute `gain * features + bias`, also while it is being trained."""
    variance, mean = torch.var_mean(features, (0, 2, 3))
    norm.running_mean, norm.running_var = mean, variance
    norm.weight.copy_(gain * (variance + norm.eps).sqrt())
    norm.bias.copy_(bias + gain * mean)
