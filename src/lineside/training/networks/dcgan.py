"""The DCGAN of the kilometre-post paper, with differentiable augmentation for few pictures."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from lineside.messages.arrays import Picture
from lineside.training.networks.fitting import DEVICE, Schedule, as_batch, fast_arithmetic, fit

SIDE_PX = 48
_NOISE = 64
_WIDTHS = (3, 16, 32, 64, 128)  # channels, from the picture inwards
_SEED_PX = SIDE_PX // 16
_BATCH = 32


def generator() -> nn.Sequential:
    """One dense layer and four transposed 5×5 convolutions: ReLU, then tanh."""
    layers: list[nn.Module] = [
        nn.Linear(_NOISE, _WIDTHS[-1] * _SEED_PX**2),
        nn.Unflatten(1, (_WIDTHS[-1], _SEED_PX, _SEED_PX)),
    ]
    for inputs, outputs in pairwise(reversed(_WIDTHS)):
        widen = nn.ConvTranspose2d(inputs, outputs, 5, 2, 2, output_padding=1)
        layers += [nn.BatchNorm2d(inputs), nn.ReLU(), widen]
    return nn.Sequential(*layers, nn.Tanh())


def discriminator() -> nn.Sequential:
    """Four 5×5 convolutions with leaky ReLU, and one output, whose sigmoid is in the loss."""
    layers: list[nn.Module] = []
    for inputs, outputs in pairwise(_WIDTHS):
        norm = [nn.BatchNorm2d(outputs)] if layers else []
        layers += [nn.Conv2d(inputs, outputs, 5, 2, 2), *norm, nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(_WIDTHS[-1] * _SEED_PX**2, 1))


def generate_boards(boards: Sequence[Picture], count: int, steps: int, seed: int = 0) -> Picture:
    """Learn from BGR boards of `SIDE_PX` a side, and return `count` new ones."""
    torch.manual_seed(seed)
    real = as_batch(boards).to(DEVICE) / 127.5 - 1
    maker, judge = generator(), discriminator()

    def next_loss() -> Tensor:
        """Both players' losses in one sum, each reaching only its own player's weights."""
        with fast_arithmetic():
            made = augmented(maker(torch.randn(_BATCH, _NOISE, device=DEVICE)).float())
            shown = augmented(real[torch.randint(len(real), (_BATCH,))])
            judged = functional.softplus(-judge(shown)) + functional.softplus(judge(made.detach()))
            held = {name: weight.detach() for name, weight in judge.named_parameters()}
            # The paper's log(1 - D) has no slope while the generator is poor; -log D has.
            fooled = functional.softplus(-torch.func.functional_call(judge, held, made))
        return (judged + fooled).float().mean()

    schedule = Schedule(steps, 1e-3, momenta=(0.5, 0.99), weight_decay=0.0)
    fit(nn.ModuleList([maker, judge]), next_loss, schedule)
    with torch.no_grad():
        made = torch.cat([maker(noise) for noise in torch.randn(count, _NOISE).split(256)])
    return ((made + 1) * 127.5).round().byte().permute(0, 2, 3, 1).contiguous().numpy()


def augmented(boards: Tensor) -> Tensor:
    """Colour, shift and cut-out, which gradients pass through (Zhao et al. 2020).

    The discriminator sees real and made boards only so, and cannot learn sixty by heart.
    """
    count, device = len(boards), boards.device
    brightness, saturation, contrast = torch.rand(3, count, 1, 1, 1, device=device) - 0.5
    boards = boards + brightness
    boards = boards + saturation * (boards - boards.mean(1, keepdim=True))
    boards = boards + contrast * (boards - boards.mean((1, 2, 3), keepdim=True))

    reach, pixels = SIDE_PX // 8, torch.arange(SIDE_PX, device=device)
    rows, columns = pixels + torch.randint(2 * reach + 1, (2, count, 1), device=device)
    padded = functional.pad(boards, (reach,) * 4).permute(0, 2, 3, 1)
    each = torch.arange(count, device=device)[:, None, None]
    boards = padded[each, rows[:, :, None], columns[:, None]].permute(0, 3, 1, 2)

    holes = torch.randint(SIDE_PX, (2, count, 1), device=device)
    down, across = (pixels - holes).abs() < SIDE_PX // 5
    return boards.masked_fill(down[:, None, :, None] & across[:, None, None], 0)
