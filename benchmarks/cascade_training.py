"""Our cascade trainer beside `opencv_traincascade`, on the same samples with the same settings.

The peer left OpenCV in version 4. Install an older one, then run this:

    micromamba create -y -p build/opencv3 -c conda-forge libopencv=3.4.9
    python benchmarks/cascade_training.py --peer build/opencv3/bin/opencv_traincascade
"""

import argparse
import resource
import struct
import subprocess
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

from lineside.media import open_clip
from lineside.synthetic.signs import sign_sprite
from lineside.training.boosting import Boosting, boost_cascade
from lineside.training.haar_features import Windows
from lineside.training.sign_samples import SignSamples
from lineside.vision.cascade import read_cascade
from lineside.vision.cascade_detector import CascadeDetector, prepare

SIDE = 20
POSITIVES = 600


def train_with_peer(peer, positives, backgrounds, plan, folder):
    with (folder / "signs.vec").open("wb") as vec:
        vec.write(struct.pack("<iihh", len(positives), SIDE * SIDE, 0, 0))
        for window in positives:
            vec.write(b"\0" + window.astype("<i2").tobytes())
    paths = [folder / f"{index}.png" for index in range(len(backgrounds))]
    for path, picture in zip(paths, backgrounds, strict=True):
        cv2.imwrite(str(path), picture)
    (folder / "backgrounds.txt").write_text("".join(f"{path}\n" for path in paths))
    options = {
        "data": folder,
        "vec": folder / "signs.vec",
        "bg": folder / "backgrounds.txt",
        "w": SIDE,
        "h": SIDE,
        "mode": "ALL",
        # It replaces the positives that a stage drops, and fails if it has none left.
        "numPos": int(len(positives) * plan.hit_rate**plan.stages),
        "numNeg": plan.negatives,
        "numStages": plan.stages,
        "minHitRate": plan.hit_rate,
        "maxFalseAlarmRate": plan.false_alarm,
        "precalcValBufSize": 2048,  # megabytes: enough to hold every feature, its fastest
        "precalcIdxBufSize": 2048,
    }
    words = [str(word) for name, value in options.items() for word in (f"-{name}", value)]
    subprocess.run([peer, *words], check=True, stdout=subprocess.DEVNULL)
    return read_cascade(folder / "cascade.xml")


def cpu_s():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def report(name, train, unseen, footage):
    started, started_cpu = time.perf_counter(), cpu_s()
    cascade = train()
    wall_s, used_s = time.perf_counter() - started, cpu_s() - started_cpu
    passed = [unseen.votes(stage.stumps) >= stage.threshold for stage in cascade.stages]
    hit_rate = np.all([unseen.has_contrast, *passed], axis=0).mean()
    detector = CascadeDetector({name: cascade})
    false = np.mean([len(detector.windows(frame)[0]) for frame in footage])
    stumps = sum(len(stage.stumps) for stage in cascade.stages)
    print(
        f"{name}: {wall_s:.1f} s ({used_s:.1f} s of CPU), {len(cascade.stages)} stages, "
        f"{stumps} stumps, {hit_rate:.1%} of unseen signs, {false:.1f} false windows a frame"
    )
    return np.array([wall_s, used_s])


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--peer", required=True, help="the opencv_traincascade program")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--sign", default="reverse")
    parser.add_argument("--stages", type=int, default=6)
    options = parser.parse_args()

    rng = np.random.default_rng(0)
    samples, sign = SignSamples(rng), [sign_sprite(options.sign)]
    positives = samples.windows(rng, sign, (SIDE, SIDE), POSITIVES)
    positives = positives[Windows(positives).has_contrast]
    backgrounds = list(samples.backgrounds(rng, [], 300))
    unseen = Windows(samples.windows(rng, sign, (SIDE, SIDE), 3000))
    clip = open_clip(options.data / "scenery" / "cab.mp4")
    footage = [prepare(frame.grey()) for frame in clip if frame.index % 40 == 0]
    plan = Boosting(options.stages, negatives=1000, hit_rate=0.995, false_alarm=0.5)

    boost_cascade(positives[:50], backgrounds, Boosting(2, 50))  # loads the compiled loops
    ours = report("lineside", lambda: boost_cascade(positives, backgrounds, plan), unseen, footage)
    with tempfile.TemporaryDirectory() as folder:
        arguments = options.peer, positives, backgrounds, plan, Path(folder)
        peer = report("opencv_traincascade", lambda: train_with_peer(*arguments), unseen, footage)
    print("lineside is {:.0f}× as fast, on {:.0f}× less CPU".format(*peer / ours))


if __name__ == "__main__":
    main()
