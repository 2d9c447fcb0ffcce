"""`lineside train` with its defaults on the toy signs, and YOLO26n. Peers: install-peers.sh.

The set's own test part is five pictures, so every fourth training picture joins it. No default
was chosen on any of those sixteen.
"""

import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from lineside.messages.detection import Box, Detection
from lineside.training.datasets.reading import read_dataset
from lineside.training.datasets.writing import new_dataset
from lineside.training.scoring import average_precision
from lineside.workflows.detect import detect

DATA = Path("../shared/data")
app = typer.Typer()


def split(data, folder):
    """Write the data set with its larger test part, and return that part."""
    dataset = read_dataset(data / "toy-signs")
    moved = dataset.part("train")[2::4]
    with new_dataset(folder, "yolo") as writer:
        for picture in dataset.pictures:
            writer.copy(replace(picture, part="test") if picture in moved else picture)
    return read_dataset(folder).part("test")


def show(name, pictures, found):
    truth = [[label.as_detection() for label in picture.labels] for picture in pictures]
    ap = average_precision(truth, found)
    print(f"{name}: {len(pictures)} pictures, {sum(map(len, truth))} boxes", end=": ")
    print(f"AP50 {ap.at(0.5):.3f}, AP70 {ap.at(0.7):.3f}, AP50-95 {ap.overall:.3f}")


@app.command()
def ours(data: Path = DATA):
    with TemporaryDirectory() as name:
        folder, model = Path(name, "signs"), Path(name, "signs.onnx")
        pictures, started_s = split(data, folder), time.perf_counter()
        command = [sys.executable, "-m", "lineside", "train", folder, "-o", model]
        subprocess.run(command, check=True)
        print(f"the command took {time.perf_counter() - started_s:.0f} s")
        frames = detect([picture.path for picture in pictures], model)
        show("lineside", pictures, [frame.objects for frame in frames])


@app.command()
def yolo(
    data: Path = DATA,
    peers: Path = Path(".venv-peers"),
    weights: str = "yolo26n.yaml",
    minutes: float = 4.0,
):
    """From scratch, unless WEIGHTS is the full path of yolo26n.pt."""
    with TemporaryDirectory() as name:
        folder, output = Path(name, "signs"), Path(name, "found.json")
        pictures = split(data, folder)
        script = Path(__file__).resolve().parent / "peers" / "yolo_train.py"
        command = [peers.absolute() / "bin/python", script, folder, weights, str(minutes), output]
        subprocess.run(command, cwd=name, check=True, stdout=sys.stderr)
        result = json.loads(output.read_text())
    rows = (result["found"][picture.path.name] for picture in pictures)
    found = [[Detection(label, Box(*box), score) for label, box, score in each] for each in rows]
    show(f"YOLO26n after {result['epochs']} epochs", pictures, found)


if __name__ == "__main__":
    app()
