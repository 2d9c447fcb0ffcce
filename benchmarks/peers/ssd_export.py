"""Builds torchvision's plain SSD on VGG-16 for one class. Runs in the peers' environment."""

import torch
from torchvision.models.detection import ssd300_vgg16


class Network(torch.nn.Module):
    """Backbone and heads, without the resizing and the suppression."""

    def __init__(self):
        super().__init__()
        self.ssd = ssd300_vgg16(weights=None, weights_backbone=None, num_classes=2)

    def forward(self, pictures):
        return tuple(self.ssd.head(list(self.ssd.backbone(pictures).values())).values())


torch.onnx.export(Network().eval(), (torch.zeros(1, 3, 480, 960),), "plain-ssd.onnx", dynamo=False)
