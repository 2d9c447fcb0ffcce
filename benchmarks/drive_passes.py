"""Whole passes of rendered signs through the pilot, and real footage with none of our signs.

Signs are drawn into real scenery that no model was trained on. A pass is right if its sign, and
nothing else, was obeyed exactly once; one that ends in a stop for darkness is not.
"""

import argparse
import time
from collections import Counter
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from lineside.driving.settings import DrivingRules
from lineside.media import Frame, expand_inputs, open_clip, read_frames
from lineside.messages.command import Order
from lineside.runtime.pilot import Pilot, Tick
from lineside.synthetic.sign_passes import Conditions, SignCamera
from lineside.synthetic.signs import LABELS
from lineside.workflows.drive import drive
from lineside.workflows.rig import Rig
from lineside.workflows.signs import sign_detector

FPS = 15
SPEEDS = (30, 45)  # sign widths a second: 0.6 to 0.9 m/s past a 2 cm sign
# In sign widths. An approach begins at acting size, with no earlier sightings to help it.
PASSED, APPROACH_FROM, RECEDE_TO = 2.5, 22, 27
VIDEOS = ("scenery/cab.mp4", "model-railway/onboard.mp4")
STILLS = ("ride-nl/ride.mp4", "toy-signs/train", "toy-signs/test")


def frames_of(data, name):
    return (frame for path in expand_inputs([data / name]) for frame in read_frames(path))


def scenes_in(data):
    every = {"scenery/cab.mp4": 30, "ride-nl/ride.mp4": 3, "toy-signs/train": 1}
    return [
        cv2.resize(
            cv2.cvtColor(frame.picture(), cv2.COLOR_BGR2GRAY),
            (640, 480),
            interpolation=cv2.INTER_AREA,
        )
        for name, step in every.items()
        for frame in islice(frames_of(data, name), 0, None, step)
    ]


def run_pass(detector, camera, label, speed, backwards, phase):
    """The meanings obeyed and the faults, in order."""
    far = RECEDE_TO if backwards else APPROACH_FROM
    distances = np.arange(far + phase * speed / FPS, PASSED, -speed / FPS)
    pilot, events = Pilot(detector, DrivingRules()), []
    orders = [Order.REVERSE, Order.START] if backwards else [Order.START]
    for index, distance in enumerate(distances[::-1] if backwards else distances):
        frame = Frame.from_picture(camera.picture([(label, distance)]), "", index, index / FPS)
        step = pilot.step(Tick(frame.time_s, frame), () if index else orders)
        events += [*step.obeyed, *filter(None, [step.fault])]
    return events


def outcome(label, events):
    if events == [label]:
        return "obeyed exactly once"
    if set(events) - {label, "dark"}:
        return "wrong command"
    if "dark" in events:
        return "stopped for darkness"
    return "obeyed twice" if events else "stop missed" if label == "stop" else "other sign missed"


def passes(detector, scenes, indices, seed, brightness):
    tally, stops = Counter(), 0
    for index in indices:
        rng = np.random.default_rng([seed, index])
        conditions = Conditions.random(rng)
        if brightness:
            conditions = replace(conditions, brightness=rng.uniform(*brightness))
        label = "stop" if index % 5 == 0 or brightness else str(rng.choice(LABELS))
        scene, backwards = rng.integers(len(scenes)), rng.random() < 0.3
        camera = SignCamera(conditions, rng.integers(2**32), scenery=scenes[scene])
        events = run_pass(detector, camera, label, rng.uniform(*SPEEDS), backwards, rng.random())
        tally[outcome(label, events)] += 1
        stops += label == "stop"
        if events != [label] and not (brightness and "dark" in events):
            print(
                f"  pass {index}: {label} gave {events}; scene {scene}, {backwards=}, {conditions}"
            )
    print(f"{len(indices)} passes, {stops} of stop signs: {dict(tally)}")


def footage(detector, data):
    """Stills are each shown for three frames, so one false detection would be obeyed."""
    for name in (*VIDEOS, *STILLS):
        held = (frame for frame in frames_of(data, name) for _ in range(3))
        frames = (replace(frame, time_s=index / 30) for index, frame in enumerate(held))
        source, steps = open_clip(data / name) if name in VIDEOS else frames, []

        def watch(step, steps=steps):
            steps.append((bool(step.frame), len(step.detections), len(step.obeyed)))

        causes = [command.cause for command in drive(Rig(source, model=detector), watch=watch)]
        count, detections, obeyed = np.sum(steps, axis=0)
        print(f"{name}: {count} frames, {detections} detections, {obeyed} obeyed; {causes}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("passes", "dark", "footage"))
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--count", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="to run the passes in parts")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    cv2.setNumThreads(1)
    detector = sign_detector(threads=1)
    if options.what == "footage":
        footage(detector, options.data)
    else:
        brightness = (0.01, 0.15) if options.what == "dark" else None
        indices = range(options.first, options.first + options.count)
        passes(detector, scenes_in(options.data), indices, options.seed, brightness)
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
