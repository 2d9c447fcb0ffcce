import numpy as np
import pytest
import torch

from lineside.training.networks.reader_network import ReaderNetwork
from lineside.training.networks.ssd import SingleShotDetector
from lineside.training.networks.weights import load_weights
from lineside.vision.network import Network
from lineside.vision.posts import POST_DETECTOR, POST_READER

GREY = np.random.default_rng(0).integers(0, 256, (16, 1, 256, 256), np.uint8)


@pytest.mark.parametrize("channels", [1, 3])
@pytest.mark.parametrize("training", [False, True])
def test_the_shipped_detector_is_restored_also_for_training(channels, training):
    model, pictures = SingleShotDetector(1, channels=channels), torch.from_numpy(GREY)
    pictures = pictures.expand(-1, channels, -1, -1)
    load_weights(model, POST_DETECTOR, pictures)
    [expected] = Network(POST_DETECTOR, "detector").run(GREY)
    with torch.no_grad():
        np.testing.assert_allclose(model.train(training)(pictures), expected, atol=0.02)


def test_the_shipped_reader_is_restored():
    model, crops = ReaderNetwork(), GREY[..., :48, :80] / np.float32(64) - 2
    load_weights(model, POST_READER, torch.from_numpy(crops))
    expected = Network(POST_READER, "reader").run(crops)
    for ours, theirs in zip(model(torch.from_numpy(crops)), expected, strict=True):
        np.testing.assert_allclose(ours.detach(), theirs, atol=1e-3)
