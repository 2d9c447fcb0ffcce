"""What the networks are built from."""

from torch import nn

INPUT_CENTRE, INPUT_SPREAD = 96, 64  # the grey levels that a detector maps to 0, and to a step of 1


def conv(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """Convolution, batch norm and ReLU, which ONNX Runtime fuses into one step."""
    padding = (kernel - stride + 1) // 2
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )
