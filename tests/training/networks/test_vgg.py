import numpy as np
import pytest
import torch
from safetensors.torch import save_file
from torch.nn import functional

from lineside.files.errors import InputError
from lineside.training.networks.detector_trainer import DetectorPlan, train_detector
from lineside.training.networks.ssd import SingleShotDetector
from lineside.training.networks.vgg import load_imagenet
from lineside.training.samples import Scene
from lineside.vision.detector import NetworkDetector


@pytest.fixture(scope="module")
def model():
    return SingleShotDetector(1, 4, "vgg16", channels=3)


def test_it_learns(tmp_path):
    picture = np.zeros((96, 96, 3), np.uint8)
    picture[36:60, 36:60] = 255
    scene = Scene(picture, np.array([[36, 36, 60, 60.0]]), np.array([0]))
    plan = DetectorPlan(["post"], 10, backbone="vgg16", batch=2, learning_rate=1e-4, pool=10)
    losses = train_detector(lambda _: scene, plan, tmp_path / "vgg.onnx")
    assert np.mean(losses[-3:]) < 0.7 * losses[0]
    assert NetworkDetector(tmp_path / "vgg.onnx").needs_colour


def test_imagenet_weights_see_our_pictures_as_they_saw_their_own(tmp_path, model):
    layers = [each for each in model.modules() if isinstance(each, torch.nn.Conv2d)]
    numbers = (0, 2, 5, 7, 10, 12, 14, 17, 19, 21, 24, 26, 28)
    shapes = {f"features.{n}": each.weight.shape for n, each in zip(numbers, layers, strict=False)}
    shapes |= {"pre_logits.fc1": (4096, 512, 7, 7), "pre_logits.fc2": (4096, 4096, 1, 1)}
    stored = {
        f"{name}.weight": torch.ones(shape, dtype=torch.int8) for name, shape in shapes.items()
    }
    stored |= {f"{name}.bias": torch.rand(shape[0]) for name, shape in shapes.items()}
    first = stored["features.0.weight"] = torch.randn(64, 3, 3, 3)
    save_file(stored, tmp_path / "model.safetensors")
    load_imagenet(model, tmp_path / "model.safetensors")

    bgr = torch.rand(1, 3, 8, 8) * 255
    mean, spread = torch.tensor([(0.485, 0.456, 0.406), (0.229, 0.224, 0.225)])[..., None, None]
    theirs = functional.conv2d(
        (bgr.flip(1) / 255 - mean) / spread, first, stored["features.0.bias"]
    )
    torch.testing.assert_close(
        layers[0](bgr / 64 - 1.5)[..., 1:-1, 1:-1], theirs, atol=0.02, rtol=0
    )
    assert [layer.weight.requires_grad for layer in layers[6:8]] == [False, True]


def test_other_weights_are_refused(tmp_path, model):
    save_file({"a": torch.ones(1)}, tmp_path / "model.safetensors")
    with pytest.raises(InputError, match="is not the weights of"):
        load_imagenet(model, tmp_path / "model.safetensors")
