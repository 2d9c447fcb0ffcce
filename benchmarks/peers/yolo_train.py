"""Trains YOLO26n for a given time, and saves what it finds. Runs in the peers' environment.

Usage: yolo_train.py DATASET WEIGHTS MINUTES OUTPUT.json
"""

import json
import os
import sys
from pathlib import Path

os.environ["YOLO_OFFLINE"] = "1"

from ultralytics import YOLO
from ultralytics.data import utils

utils.check_font = lambda *_: None  # it would download a font for plots that are not drawn

dataset, weights, minutes, output = Path(sys.argv[1]), *sys.argv[2:]
settings = dataset / "data.yaml"
settings.write_text(settings.read_text().replace("test:", "val:"))
model = YOLO(weights)
# Its defaults add up 64 pictures for each step, which would leave it a dozen steps.
model.train(
    data=settings,
    time=float(minutes) / 60,
    batch=4,
    nbs=4,
    device="cpu",
    cache=True,
    amp=False,
    val=False,
    plots=False,
    project=dataset.parent / "runs",
)
found = {
    Path(result.path).name: [
        (result.names[int(number)], edges, score)
        for *edges, score, number in result.boxes.data.tolist()
    ]
    for result in YOLO(model.trainer.last).predict(dataset / "images/test", conf=0.001)
}
Path(output).write_text(json.dumps({"epochs": model.trainer.epoch + 1, "found": found}))
