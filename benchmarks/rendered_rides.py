"""`detect` and `locate` on rendered rides, in fonts and scenery that no model was trained on.

The fonts are Debian's fonts-cantarell, fonts-clear-sans and fonts-crosextra-carlito.
"""

import json
from pathlib import Path

import numpy as np
import typer

from lineside.line.chainage import MILE_M
from lineside.media import open_clip
from lineside.messages.detection import Box, Detection
from lineside.synthetic.cab_view import CabCamera
from lineside.synthetic.ride import RenderedRide
from lineside.training.scoring import average_precision
from lineside.workflows.detect import load_detector
from lineside.workflows.locate import locate

SCORED_PX = 24  # narrower posts, and those cut by the picture's edge, count neither way
AT_POST_M = 10


def rides(fonts):
    def font(name):
        return next(fonts.rglob(name))

    wide = CabCamera(focal_widths=0.52, barrel=0.15, yaw_rad=0.1, pitch_rad=0.1, beside_m=-0.5)
    return {
        "350-kmh": RenderedRide(
            ((0, 97.2), (20, 97.2)),
            318_950,
            True,
            200,
            "k-plus",
            font("Cantarell-Bold.otf"),
            seed=1,
        ),
        "250-kmh-wide-lens": RenderedRide(
            ((0, 69.4), (24, 58)),
            87_350,
            False,
            200,
            "km-hm",
            font("ClearSans-Bold.ttf"),
            camera=wide,
            seed=2,
        ),
        "station-stop": RenderedRide(
            ((0, 22), (6, 22), (28, 0), (36, 0), (56, 18), (60, 18)),
            12_750,
            font=font("Carlito-Regular.ttf"),
            camera=CabCamera(yaw_rad=-0.08, barrel=0.05, beside_m=0.6),
            seed=3,
        ),
        "miles-at-dusk": RenderedRide(
            ((0, 55), (28, 45)),
            46.45 * MILE_M,
            True,
            MILE_M / 4,
            "miles",
            fps=25,
            light=0.35,
            seed=4,
        ),
    }


def rendered(ride, video):
    """The boxes of the posts in each frame. The video is kept, as rendering takes minutes."""
    truth = video.with_suffix(".json")
    if not truth.exists():
        truth.write_text(json.dumps([[box for _, box in posts] for posts in ride.write(video)]))
    return [[Box(*box) for box in boxes] for boxes in json.loads(truth.read_text())]


def detections(video, boxes):
    """For every third frame: the posts that count, those that do not, and what was found."""
    detector = load_detector()
    for frame in open_clip(video):
        if frame.index % 3 == 0:
            scored, ignored = [], []
            for box in boxes[frame.index]:
                whole = min(box) >= 0 and box.right <= frame.width and box.bottom <= frame.height
                shown = Box(*np.clip(box, 0, (frame.width, frame.height) * 2).tolist())
                if shown.width and shown.height:
                    kind = scored if whole and box.width >= SCORED_PX else ignored
                    kind.append(Detection("post", shown, 1))
            yield scored, detector.detect(frame.grey()), ignored


def errors(ride, video):
    """For each row from the first post to the last: error, inside, width, and is it at a post."""
    rows, true_m = locate(video).rows, ride.chainage_m(ride.times_s)
    posts = true_m / ride.spacing_m
    between = (posts >= np.ceil(posts.min())) & (posts <= np.floor(posts.max()))
    error_m = np.nan_to_num(np.abs(rows.chainage_m - true_m), nan=1e9)  # an empty row is a miss
    inside = (rows.low_m <= true_m) & (true_m <= rows.high_m)
    width_m = np.nan_to_num(rows.high_m - rows.low_m, nan=1e9)
    at_post = np.abs(posts - np.round(posts)) * ride.spacing_m < AT_POST_M
    return np.array([error_m, inside, width_m, at_post])[:, between]


def report(name, frames, table):
    error_m, inside, width_m, at_post = table
    ap = average_precision(*zip(*frames, strict=True)).at(0.5)
    at_posts, between = (np.percentile(error_m[at_post == flag], 95) for flag in (1, 0))
    print(
        f"{name:18} AP50 {ap:.3f}; error {at_posts:.2f} m at posts, {between:.2f} m between; "
        f"inside {inside.mean():.1%}; median width {np.median(width_m):.1f} m; {len(inside)} rows"
    )


def main(folder: Path = Path("build/rides"), fonts: Path = Path("/usr/share/fonts")):
    all_frames, tables = [], []
    for name, ride in rides(fonts).items():
        video = folder / f"{name}.mp4"
        frames = list(detections(video, rendered(ride, video)))
        tables.append(errors(ride, video))
        all_frames += frames
        report(name, frames, tables[-1])
    report("all", all_frames, np.hstack(tables))


if __name__ == "__main__":
    typer.run(main)
