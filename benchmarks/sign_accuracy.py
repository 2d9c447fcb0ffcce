"""The network and the cascades from dim to bright, by size, and on footage without our signs.

Signs are drawn into real scenery that no model was trained on. Each frame is judged alone.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from lineside.media import expand_inputs, read_frames
from lineside.synthetic.sign_passes import Conditions, SignCamera
from lineside.synthetic.signs import LABELS
from lineside.vision.boxes import overlap
from lineside.workflows.signs import sign_detector

FOOTAGE = ("ride-nl/ride.mp4", "scenery/cab.mp4", "toy-signs/train", "toy-signs/test")
BRIGHTNESS = (0.1, 0.15, 0.3, 1.0, 2.0)
HEIGHTS_PX = (20, 24, 32, 48)
SIZE = (320, 240)


def frames_of(data, name):
    return (frame for path in expand_inputs([data / name]) for frame in read_frames(path))


def trials(scenes, count, brightness=None, height_px=None):
    """Frames with their true label and box. What is not fixed is drawn at random."""
    rng = np.random.default_rng(1)
    for index in range(count):
        conditions = Conditions.random(rng)
        conditions = replace(conditions, brightness=brightness or conditions.brightness)
        camera = SignCamera(conditions, index, SIZE, scenes[rng.integers(len(scenes))])
        distance = 20 * camera.box(20).height / (height_px or rng.uniform(24, 64))
        label = LABELS[index % len(LABELS)]
        yield camera.picture([(label, distance)]), label, camera.box(distance)


def score(detector, frames):
    """The share found and named rightly, and the count of all other reports."""
    right = wrong = 0
    for picture, label, box in frames:
        found = detector.detect(picture)
        hit = any(
            sign.label == label and overlap(np.array([sign.box]), np.array([box])) > 0.5
            for sign in found
        )
        right, wrong = right + hit, wrong + len(found) - hit
    return f"{right / len(frames):.1%} ({wrong} wrong)"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--trials", type=int, default=140, help="frames for each row")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    detectors = {finder: sign_detector(finder, threads=1) for finder in ("network", "cascades")}
    scenes = [
        cv2.resize(frame.grey(), SIZE, interpolation=cv2.INTER_AREA)
        for name in FOOTAGE[1:]
        for frame in frames_of(options.data, name)
        if frame.index % 20 == 0
    ]

    print("condition", *detectors, sep=" | ")
    rows = {f"{level:.0%} brightness": {"brightness": level} for level in BRIGHTNESS}
    rows |= {f"{height} px high": {"height_px": height} for height in HEIGHTS_PX}
    for name, fixed in rows.items():
        frames = list(trials(scenes, options.trials, **fixed))
        print(name, *(score(detector, frames) for detector in detectors.values()), sep=" | ")
    for name in FOOTAGE:
        counts = {finder: [] for finder in detectors}
        for frame in frames_of(options.data, name):
            for finder, detector in detectors.items():
                if finder == "network" or frame.index % 20 == 0:  # cascades are slow
                    counts[finder].append(len(detector.detect(frame.grey())))
        print(
            name, *(f"{sum(found)} in {len(found)} frames" for found in counts.values()), sep=" | "
        )


if __name__ == "__main__":
    main()
