import numpy as np
import torch

from lineside.training.networks.dcgan import SIDE_PX, augmented, generate_boards


def test_it_learns_what_the_boards_have_in_common():
    boards = np.full((8, SIDE_PX, SIDE_PX, 3), (30, 120, 235), np.uint8)
    boards[:, : SIDE_PX // 2] = (200, 60, 20)

    def error_after(steps):
        return np.abs(generate_boards(boards, 8, steps).astype(int) - boards).mean()

    assert error_after(60) < 0.6 * error_after(1)


def test_gradients_pass_through_the_augmentation():
    torch.manual_seed(0)
    boards = torch.rand(4, 3, SIDE_PX, SIDE_PX, requires_grad=True)
    changed = augmented(boards)
    changed.square().sum().backward()
    assert not torch.allclose(changed, boards, atol=0.1)
    assert (boards.grad != 0).float().mean() > 0.5
