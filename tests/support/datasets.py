"""Small data sets of lamps, which differ only in colour."""

import cv2
import numpy as np

from lineside.messages.detection import Box
from lineside.training.datasets.model import Label
from lineside.training.datasets.writing import new_dataset

# Equally bright in grey, so that only a model that sees colour tells them apart.
LAMPS = {"red": (40, 40, 240), "green": (40, 142, 40)}


def lamp_picture(rng, names):
    """A picture of 192×128 with a lamp in each half, and the labels."""
    picture = cv2.resize(rng.integers(150, 230, (6, 8, 3), np.uint8), (192, 128))
    labels = []
    for half, name in enumerate(rng.permutation(names).tolist()):
        x, y, radius = rng.integers((28, 28, 12), (68, 100, 20)).tolist()
        x += 96 * half
        cv2.circle(picture, (x, y), radius, LAMPS.get(name, (20, 20, 20)), -1)
        labels.append(Label(name, Box(x - radius, y - radius, x + radius + 1, y + radius + 1)))
    return picture, labels


def write_lamps(folder, label_format="voc", names=tuple(LAMPS), train=12, test=0):
    rng = np.random.default_rng(0)
    with new_dataset(folder, label_format) as writer:
        for index, part in enumerate(["train"] * train + ["test"] * test):
            writer.add(f"lamps-{index:02d}", *lamp_picture(rng, names), part)
    return folder
