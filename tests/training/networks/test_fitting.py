from itertools import count
from types import SimpleNamespace

import pytest
import torch

from lineside.training.networks import fitting
from lineside.training.networks.fitting import DEVICE, Schedule, fit


@pytest.fixture(autouse=True)
def a_second_a_step(monkeypatch):
    monkeypatch.setattr(fitting, "time", SimpleNamespace(monotonic=count().__next__))


def run(schedule, checkpoint=None, interrupt_at=None):
    torch.manual_seed(0)
    model, steps = torch.nn.Linear(3, 1), count(1)

    def next_loss():
        if next(steps) == interrupt_at:
            raise KeyboardInterrupt
        return (model(torch.ones(3, device=DEVICE)) - 2).square().sum()

    return fit(model, next_loss, schedule, checkpoint), next(steps) - 1


def test_an_interrupted_run_resumes_to_the_same_end(tmp_path):
    schedule = Schedule(50, 0.05)
    with pytest.raises(KeyboardInterrupt):
        run(schedule, tmp_path / "state", interrupt_at=35)
    losses, steps_taken = run(schedule, tmp_path / "state")
    assert steps_taken == 20
    assert losses == run(schedule)[0]
    assert losses[-1] < losses[0] / 100


def test_the_clock_ends_a_slow_run_and_leaves_a_quick_one_alone():
    assert run(Schedule(10_000, 0.05, minutes=1))[1] == pytest.approx(60, abs=1)
    assert run(Schedule(50, 0.05, minutes=1)) == run(Schedule(50, 0.05))
