import pytest
import torch


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """PyTorch's threads spin while they wait for each other, which crawls on a busy machine."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(threads)
