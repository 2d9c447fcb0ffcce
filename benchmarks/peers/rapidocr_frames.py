"""RapidOCR with its defaults: a JSON line for each picture. Runs in the peers' environment."""

import json
import sys
import time

import cv2
import numpy as np
from rapidocr import RapidOCR

engine = RapidOCR()
engine(cv2.imread(sys.argv[1]))
for path in sys.argv[1:]:
    picture = cv2.imread(path)
    started = time.perf_counter()
    result = engine(picture)
    seconds = time.perf_counter() - started
    boxes = [] if result.boxes is None else np.array(result.boxes, float)
    objects = [
        {"box": [*corners.min(axis=0), *corners.max(axis=0)], "text": text}
        for corners, text in zip(boxes, result.txts or (), strict=True)
    ]
    print(json.dumps({"seconds": seconds, "objects": objects}))
