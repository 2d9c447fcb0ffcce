"""Reading and locating on the real Dutch ride, beside RapidOCR. Peers: install-peers.sh."""

import json
import subprocess
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer

from lineside.media import open_clip, write_picture
from lineside.workflows.detect import load_detector
from lineside.workflows.locate import locate
from lineside.workflows.locating.assemble import Recordings, assemble
from lineside.workflows.locating.film import Film
from lineside.workflows.scan import scan_clips

LEGIBLE_PX = 24


def is_on(box, label):
    """Whether a box's centre lies in a label. An OCR's box hugs the text, so overlap won't do."""
    left, top, right, bottom = label["box"]
    return left <= (box[0] + box[2]) / 2 <= right and top <= (box[1] + box[3]) / 2 <= bottom


def score(name, labels, readings, seconds):
    """`readings` holds (box, text) pairs by frame number."""
    right = wrong = 0
    for label in labels:
        texts = [text for box, text in readings[label["frame"]] if is_on(box, label)]
        right += label["text"] in texts
        wrong += any(text != label["text"] for text in texts)
    print(
        f"{name}: {right} of {len(labels)} right, {wrong} wrong; {np.median(seconds) * 1e3:.1f} ms"
    )


def rapidocr(python, pictures):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"{frame}.bmp" for frame in pictures]
        for path, picture in zip(paths, pictures.values(), strict=True):
            write_picture(path, picture)
        script = Path(__file__).parent / "peers" / "rapidocr_frames.py"
        output = subprocess.run([python, script, *paths], capture_output=True, check=True).stdout
    results = [json.loads(line) for line in output.splitlines() if line.startswith(b"{")]
    readings = [[(o["box"], o["text"].replace(",", ".")) for o in r["objects"]] for r in results]
    return dict(zip(pictures, readings, strict=True)), [result["seconds"] for result in results]


def located(scan):
    return assemble(Recordings(film=Film.joined([scan])))[0]


def hide_each_post(scan, ride):
    """Locate the ride again without any board of each inner post, and look where it was passed."""
    accepted = [judged for judged in ride.sightings if judged.accepted]
    for chainage in list(dict.fromkeys(judged.sighting.chainage for judged in accepted))[1:-1]:
        boards = [judged for judged in accepted if judged.sighting.chainage == chainage]
        post = min(boards, key=lambda judged: judged.sighting.time_sigma_s)
        others = tuple(sighting for sighting in scan.sightings if sighting.chainage != chainage)
        rows = located(replace(scan, sightings=others)).rows
        error_m = np.interp(post.sighting.time_s, rows.time_s, rows.chainage_m) - post.chainage_m
        print(f"hidden {chainage}: {error_m:+.1f} m")


def main(data: Path = Path("../shared/data"), peers: Path | None = None):
    video = data / "ride-nl" / "ride.mp4"
    labels = json.loads((data / "ride-nl" / "labels.json").read_text())
    legible = [x for x in labels if x["text"] and x["box"][2] - x["box"][0] >= LEGIBLE_PX]
    frames = list(open_clip(video))
    timed = sorted({label["frame"] for label in legible})

    detector, readings, seconds = load_detector(), {}, {}
    for frame in frames:
        started = time.perf_counter()
        found = detector.detect(frame.grey())
        seconds[frame.index] = time.perf_counter() - started
        readings[frame.index] = [(each.box, each.text) for each in found if each.text]
    ours = [seconds[frame] for frame in timed]
    score("lineside", legible, readings, ours)
    score("  on all labelled readings", [x for x in labels if x["text"]], readings, ours)
    if peers:
        theirs = rapidocr(peers / "bin" / "python", {i: frames[i].picture() for i in timed})
        score("RapidOCR", legible, *theirs)
        print(f"  lineside is {np.median(theirs[1]) / np.median(ours):.0f} times as fast")
    strays = [
        (frame, text)
        for frame, found in readings.items()
        for box, text in found
        if not any(label["frame"] == frame and is_on(box, label) for label in labels)
    ]
    print(f"confident readings off the labels: {len(strays)} in {len(frames)} frames: {strays}")

    (scan,) = scan_clips([video])
    ride = located(scan)
    for judged in ride.sightings:
        view = judged.sighting.view
        labelled = any(x["frame"] == view.frame and is_on(view.box, x) for x in labels)
        if judged.accepted and not labelled:
            print(f"accepted off the labels: {judged.sighting.chainage} in frame {view.frame}")
    print("accepted:", *(j.sighting.chainage for j in ride.sightings if j.accepted))
    hide_each_post(scan, ride)

    no_posts = data / "scenery" / "cab.mp4"
    read = sum(
        each.text is not None for f in open_clip(no_posts) for each in detector.detect(f.grey())
    )
    rows = locate(no_posts).rows
    placed = np.isfinite(rows.chainage_m).sum()
    print(f"{no_posts.name}: {read} readings and {placed} located rows in {len(rows)} frames")


if __name__ == "__main__":
    typer.run(main)
