"""Asks OpenCV 4's `CascadeClassifier`, in a process of its own, what a cascade accepts."""

import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np

OPENCV4 = Path(__file__).resolve().parents[2] / "build" / "opencv4"


def ask_opencv(cascade, picture, folder):
    """Left, top and last stage's sum of each accepted window; and the boxes over all scales."""
    np.save(folder / "picture.npy", picture)
    environment = {**os.environ, "PYTHONPATH": str(OPENCV4)}
    subprocess.run([sys.executable, "-P", __file__, cascade, folder], env=environment, check=True)
    return np.load(folder / "windows.npy"), np.load(folder / "boxes.npy")


def _answer(cascade, folder):
    assert cv2.__version__.startswith("4.14.")
    cv2.setNumThreads(1)
    picture = np.load(folder / "picture.npy")
    classifier = cv2.CascadeClassifier(cascade)
    width, height = classifier.getOriginalWindowSize()
    windows = []
    # One call for each window, because OpenCV's own scan skips the one after a rejection.
    for top, left in np.ndindex(picture.shape[0] - height + 1, picture.shape[1] - width + 1):
        window = picture[top : top + height, left : left + width].copy()
        if len(classifier.detectMultiScale(window, 1.1, 0)):
            _, _, (total,) = classifier.detectMultiScale3(window, 1.1, 0, outputRejectLevels=True)
            windows.append((left, top, total))
    np.save(folder / "windows.npy", np.reshape(windows, (-1, 3)))
    np.save(folder / "boxes.npy", np.reshape(classifier.detectMultiScale(picture, 1.1, 0), (-1, 4)))


if __name__ == "__main__":
    _answer(sys.argv[1], Path(sys.argv[2]))
