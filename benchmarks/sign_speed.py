"""Finding signs in 640×480 frames, beside four cascades in OpenCV, which is the paper's way.

bash tests/support/install-opencv4.sh
PYTHONPATH=build/opencv4 python benchmarks/sign_speed.py
"""

import argparse
import time
from pathlib import Path

import cv2
import numpy as np

from lineside.media import open_clip, read_picture
from lineside.synthetic.sign_passes import SignCamera
from lineside.synthetic.signs import LABELS
from lineside.vision.cascade_detector import prepare
from lineside.vision.network import SHIPPED_MODELS
from lineside.workflows.signs import cascade_detector, sign_detector

PAPERS_SIGNS = ("accelerate", "decelerate", "reverse", "stop")


def load_frames(data):
    """Real scenery, indoors and out, with one sign drawn into each frame."""
    rooms = map(read_picture, sorted((data / "toy-signs" / "test").glob("*.jpg")))
    scenes = [cv2.cvtColor(room, cv2.COLOR_BGR2GRAY) for room in rooms]
    scenes += [f.grey() for f in open_clip(data / "scenery" / "cab.mp4") if f.index % 200 == 0]
    return [
        SignCamera(seed=index, scenery=scene).picture([(LABELS[index % len(LABELS)], 12)])
        for index, scene in enumerate(scenes)
    ]


def in_opencv(paths):
    classifiers = [cv2.CascadeClassifier(str(path)) for path in paths]

    def detect(frame):
        prepared = prepare(frame)
        return [classifier.detectMultiScale(prepared, 1.1, 3) for classifier in classifiers]

    return detect


def milliseconds(detect, frames, rounds=3):
    """The mean over the frames, in the middle round."""
    detect(frames[0])
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        for frame in frames:
            detect(frame)
        times.append(1000 * (time.perf_counter() - started) / len(frames))
    return np.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    data = parser.parse_args().data
    frames = load_frames(data)
    four = [SHIPPED_MODELS / "cascades" / f"{kind}.xml" for kind in PAPERS_SIGNS]
    public = sorted((data / "cascades").glob("*.xml"))
    for threads in (1, 2):
        cv2.setNumThreads(threads)
        peer_ms = milliseconds(in_opencv(four), frames)
        print(f"{threads} thread(s). OpenCV {cv2.__version__}, four cascades: {peer_ms:.1f} ms")
        for name, detector in {
            "all signs, network and reader": sign_detector(threads=threads),
            "all signs, cascades and reader": sign_detector("cascades"),
            "the same four cascades": cascade_detector(four),
        }.items():
            ms = milliseconds(detector.detect, frames)
            print(f"  {name}: {ms:.1f} ms, {peer_ms / ms:.1f}×")
        for path in public:
            peer_ms = milliseconds(in_opencv([path]), frames)
            ms = milliseconds(cascade_detector([path]).detect, frames)
            print(f"  {path.name} alone: {ms:.1f} ms against {peer_ms:.1f}, {peer_ms / ms:.1f}×")


if __name__ == "__main__":
    main()
