"""Builds YOLO26n for one class from its architecture file. Runs in the peers' environment."""

from ultralytics import YOLO
from ultralytics.nn.tasks import DetectionModel
from ultralytics.utils import DEFAULT_CFG_DICT

model = YOLO("yolo26n.yaml")
model.model = DetectionModel("yolo26n.yaml", nc=1, verbose=False)
model.model.args, model.model.task = DEFAULT_CFG_DICT, "detect"
model.export(format="onnx", imgsz=(480, 960), simplify=False)
