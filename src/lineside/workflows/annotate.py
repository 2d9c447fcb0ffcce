"""A ride's video with its boards and chainage drawn in."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from lineside.files.output import check_output
from lineside.media import VideoWriter, open_clip
from lineside.messages.ride import LocatedRide
from lineside.report.overlay import draw_board, draw_position
from lineside.workflows.scan import ProgressCallback


def annotate(
    clips: Sequence[str | Path],
    ride: LocatedRide,
    output: Path,
    *,
    stills_fps: float | None = None,
    progress: ProgressCallback | None = None,
) -> None:
    """Write the clips that `ride` was located from as one video."""
    check_output(output, clips)
    opened = [open_clip(clip, stills_fps) for clip in clips]
    rows = ride.rows
    with VideoWriter(output, fps=opened[0].fps) as writer:
        for number, clip in enumerate(opened):
            own_rows = np.flatnonzero(rows.clip == number)
            row_of = dict(zip(rows.frame[own_rows].tolist(), own_rows.tolist(), strict=True))
            boards = [
                (judged, view)
                for judged in ride.sightings
                if (view := judged.sighting.view) and view.source == clip.source and view.trail
            ]
            spans_s = np.array([(v.trail[0][0], v.trail[-1][0]) for _, v in boards]).reshape(-1, 2)
            for frame in clip:
                if frame.index not in row_of:
                    continue
                picture, time_s = frame.picture(), frame.time_s
                for index in np.flatnonzero((spans_s[:, 0] <= time_s) & (time_s <= spans_s[:, 1])):
                    judged, view = boards[index]
                    draw_board(picture, view.box_at(time_s), judged)
                draw_position(picture, rows, row_of[frame.index])
                writer.write(picture, float(rows.time_s[row_of[frame.index]]))
                if progress:
                    progress(output.name, float(rows.time_s[row_of[frame.index]]), rows.time_s[-1])
