"""The reader: one small convolutional network that reads rows, reads columns and judges."""

from torch import Tensor, nn
from torch.nn import functional

from lineside.training.networks.layers import conv
from lineside.vision.reader import ALPHABET, VERDICTS

_CHANNELS = 64


class _LineHead(nn.Module):
    """Attends across a line of text, and gives character logits at each step along it."""

    def __init__(self, vertical: bool) -> None:
        super().__init__()
        self.vertical = vertical
        self.attention = nn.Linear(_CHANNELS, 1)
        self.mix = nn.Conv1d(_CHANNELS, 96, 3, padding=1)
        self.characters = nn.Linear(96, len(ALPHABET) + 1)

    def forward(self, cells: Tensor) -> Tensor:
        across = 2 if self.vertical else 1
        steps = (cells * self.attention(cells).softmax(across)).sum(across)
        mixed = self.mix(steps.transpose(1, 2)).relu().transpose(1, 2)
        logits: Tensor = self.characters(mixed)
        return logits


class ReaderNetwork(nn.Module):
    """Crops in; logits for the upper row, lower row, column and verdict out.

    In evaluation the outputs are probabilities.
    """

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(
            conv(1, 32, 5, 2), conv(32, _CHANNELS, stride=2), conv(_CHANNELS, _CHANNELS)
        )
        self.context = nn.Sequential(conv(_CHANNELS, 96, stride=2), conv(96, 96))
        self.layout = nn.Sequential(conv(96, 96, stride=2), conv(96, 96))
        self.verdict = nn.Linear(96, len(VERDICTS))
        self.from_layout = nn.Conv2d(96, 96, 1)
        self.from_context = conv(96, _CHANNELS)
        self.merge = conv(_CHANNELS, _CHANNELS)
        self.lines = nn.ModuleList(_LineHead(vertical) for vertical in (False, False, True))

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        strokes = self.strokes(crops)
        context = self.context(strokes)
        layout = self.layout(context)
        context = context + functional.interpolate(self.from_layout(layout), scale_factor=2)
        merged = strokes + functional.interpolate(self.from_context(context), scale_factor=2)
        cells = self.merge(merged).permute(0, 2, 3, 1)
        logits = (*(line(cells) for line in self.lines), self.verdict(layout.mean((2, 3))))
        return logits if self.training else tuple(each.softmax(-1) for each in logits)
