"""The kilometre-post paper's tables, on rendered boards. Peers: install-peers.sh.

    python benchmarks/training_tables.py all --vgg-weights model.safetensors

What is finished stays in the work folder, so a second run only prints.
"""

import json
import logging
import subprocess
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnxruntime
import torch
import typer
from training_boards import render

from lineside.training.datasets.reading import read_dataset
from lineside.training.evaluation import evaluate
from lineside.training.networks.fitting import export
from lineside.training.networks.ssd import SingleShotDetector
from lineside.vision.detector import NetworkDetector
from lineside.vision.network import Network
from lineside.workflows.expand import expand_dataset
from lineside.workflows.train import Training, train

WORK = Path("build/training-tables")
PEERS = Path(".venv-peers")
PLAIN = Training(steps=800, paste=False, colour=False)  # no pasting, so only the data differ
OVERLAPS = ("0.50", "0.60", "0.70", "0.80", "0.90")
app = typer.Typer()


def row(work, title, dataset, how, scored=None):
    """Train, and score the whole curve on the pictures that every row shares."""
    record = work / f"{'-'.join(title.replace(',', '').split())}.json"
    model = record.with_suffix(".onnx")
    if not record.exists():
        started_s = time.process_time()
        steps = train(dataset, model, how).steps
        budget = {"steps": steps, "cpu_s": round(time.process_time() - started_s)}
        detector = NetworkDetector(model)
        detector.threshold = 0.02
        pictures = read_dataset(work / "real").part("test")[:scored]
        record.write_text(json.dumps(budget | evaluate(detector, pictures).summary()))
    scores = json.loads(record.read_text())
    cells = " | ".join(f"{scores['ap_by_iou'][overlap]:.3f}" for overlap in OVERLAPS)
    print(f"| {title} | {scores['steps']} | {scores['cpu_s']} | {cells} |", flush=True)
    return model


@app.command()
def accuracy(work: Path = WORK, vgg_weights: Path | None = None):
    """Data sets, anchors and AP against IoU."""
    real = work / "real"
    if not real.exists():
        render(real)
    print(f"| Training | Steps | CPU s | {' | '.join(f'AP at {iou}' for iou in OVERLAPS)} |")
    row(work, "60 pictures", real, PLAIN)
    for source in ("dcgan", "classical", "drawn"):
        if not (work / source).exists():
            print(expand_dataset(real, work / source, source=source))
        row(work, f"500 with {source}", work / source, PLAIN)
    row(work, "500 with dcgan, 4 anchors", work / "dcgan", replace(PLAIN, anchors_per_level=4))
    row(work, "60 with pasting", real, replace(PLAIN, paste=True))
    row(work, "60 pictures, from scratch", real, replace(PLAIN, start="scratch"))
    row(work, "60 with pasting, from scratch", real, replace(PLAIN, paste=True, start="scratch"))
    model = row(work, "grey", real, Training(colour=False))
    row(work, "defaults", real, Training())
    if vgg_weights:
        how = Training(400, start=vgg_weights, backbone="vgg16", paste=False)
        row(work, "500 with dcgan, VGG-16", work / "dcgan", how, scored=50)
    description = Network(model, "detector").description
    print(f"Anchors at an input of {description['input_size']} px:")
    print(np.round(description["anchors"], 1).tolist())


@app.command()
def speed(peers: Path = PEERS):
    """Each network alone on 960×480 in colour, in ONNX Runtime on one thread."""
    picture = np.random.default_rng(0).integers(0, 256, (1, 3, 480, 960), np.uint8)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for script in ("ssd_export.py", "yolo_export.py"):
            command = [
                peers.absolute() / "bin/python",
                Path(__file__).resolve().parent / "peers" / script,
            ]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
        for backbone in ("light", "vgg16"):
            for anchors in (2, 4):
                network = SingleShotDetector(1, anchors, backbone, channels=3)
                example = torch.from_numpy(picture[..., :64, :64])
                path = folder / f"{backbone}-{anchors}-anchors.onnx"
                export(network, example, (2, 3), {"kind": "detector"}, path)
        for path in sorted(folder.glob("*.onnx")):
            print(f"| {path.stem} | {median_ms(path, picture):.1f} ms |", flush=True)


def median_ms(path, picture):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(path, options)
    [wanted], times_s = session.get_inputs(), []
    inputs = {wanted.name: picture if "uint8" in wanted.type else picture / np.float32(255)}
    while sum(times_s) < 1 or len(times_s) < 5:
        started_s = time.perf_counter()
        session.run(None, inputs)
        times_s.append(time.perf_counter() - started_s)
    return 1000 * np.median(times_s)


@app.command("all")
def everything(work: Path = WORK, vgg_weights: Path | None = None, peers: Path = PEERS):
    accuracy(work, vgg_weights)
    speed(peers)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("lineside").setLevel(logging.INFO)
    app()
