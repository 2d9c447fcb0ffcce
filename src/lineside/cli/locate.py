"""`lineside locate` and `lineside frames`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lineside.cli.progress import progress_bar
from lineside.files.errors import InputError

if TYPE_CHECKING:
    from lineside.messages.ride import LocatedRide

commands = typer.Typer()

Style = Annotated[str, typer.Option(help="How the boards are written: a name, or a TOML file.")]
StillsFps = Annotated[float | None, typer.Option(help="The rate of a folder of stills.")]


@commands.command()
def locate(
    video: Annotated[
        list[str] | None,
        typer.Argument(metavar="[VIDEO]...", help="The ride's clips in order; live, one camera."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The table: .csv, .geojson, .gpx, .srt or .vtt."),
    ] = None,
    line: Annotated[
        Path | None,
        typer.Option(help="GeoJSON, an OpenStreetMap extract, a CSV of posts or a line file."),
    ] = None,
    ref: Annotated[str | None, typer.Option(help="The line's number in an extract.")] = None,
    gnss: Annotated[
        str | None, typer.Option(help="GPX, NMEA or CSV; live, a serial port or tcp://HOST:PORT.")
    ] = None,
    odometer: Annotated[
        Path | None, typer.Option(help="CSV: time, and speed_mps, speed_kmh, distance_m or pulses.")
    ] = None,
    sightings: Annotated[Path | None, typer.Option(help="CSV: time,chainage.")] = None,
    export: Annotated[
        list[Path] | None, typer.Option(help="The table in a further format; may be repeated.")
    ] = None,
    report: Annotated[Path | None, typer.Option(help="An HTML page to review the ride.")] = None,
    annotate: Annotated[
        Path | None, typer.Option(help="The video with boards and chainage drawn in.")
    ] = None,
    style: Style = "auto",
    model: Annotated[Path | None, typer.Option(help="A board detector of your own, .onnx.")] = None,
    reader: Annotated[Path | None, typer.Option(help="A board reader of your own, .onnx.")] = None,
    stills_fps: StillsFps = None,
    metres_per_pulse: Annotated[
        float | None, typer.Option(help="Otherwise measured against posts or GNSS.")
    ] = None,
    gnss_offset: Annotated[
        float | None, typer.Option(help="Seconds to add to GNSS times; otherwise estimated.")
    ] = None,
    odometer_offset: Annotated[
        float | None, typer.Option(help="Seconds to add to odometer times; otherwise estimated.")
    ] = None,
    live: Annotated[bool, typer.Option("--live", help="Stream positions as JSON lines.")] = False,
    baud: Annotated[int, typer.Option(min=1, help="Of a live serial receiver.")] = 9600,
    as_json: Annotated[bool, typer.Option("--json", help="Print each row as JSON.")] = False,
) -> None:
    """Give every frame of a ride its chainage, from video, GNSS, an odometer or sightings."""
    if live:
        recorded = (output, odometer, sightings, export, report, annotate, gnss_offset)
        if any(recorded) or len(video or ()) > 1:
            raise InputError("--live takes one camera, --gnss and --line, and writes no files")
        from lineside.workflows.locate_live import locate_live

        for row in locate_live(
            video[0] if video else None,
            gnss=gnss,
            baud=baud,
            line=line,
            ref=ref,
            style=style,
            detector=model,
            reader=reader,
            stills_fps=stills_fps,
        ):
            print(json.dumps(row.as_json()), flush=True)
        return
    if not (output or as_json or export or report or annotate):
        raise InputError("name the table to write, as in -o ride.csv")
    from lineside.workflows.locate import locate

    with progress_bar() as progress:
        ride = locate(
            video or (),
            output,
            line=line,
            ref=ref,
            gnss=gnss,
            odometer=odometer,
            sightings=sightings,
            metres_per_pulse=metres_per_pulse,
            gnss_offset_s=gnss_offset,
            odometer_offset_s=odometer_offset,
            style=style,
            detector=model,
            reader=reader,
            stills_fps=stills_fps,
            exports=export or (),
            report=report,
            annotate=annotate,
            progress=progress,
        )
    print(*_summary(ride), sep="\n", file=sys.stderr if as_json else sys.stdout)
    if as_json:
        from lineside.report.exports import ride_table

        for rows in ride_table(ride).iter_slices():
            sys.stdout.write(rows.write_ndjson())


@commands.command()
def frames(
    video: Annotated[list[Path], typer.Argument(metavar="VIDEO...", help="The ride's clips.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder for the pictures.")],
    at: Annotated[
        list[str] | None, typer.Option(help="A chainage, such as 12.5; may be repeated.")
    ] = None,
    every: Annotated[float | None, typer.Option(help="One picture every so many metres.")] = None,
    ride: Annotated[
        Path | None, typer.Option(help="The CSV from locate; otherwise the video is located now.")
    ] = None,
    style: Style = "auto",
    stills_fps: StillsFps = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a picture.")] = False,
) -> None:
    """Save the picture at each passing of a chainage, or one every so many metres."""
    from lineside.workflows.frames import save_frames

    with progress_bar() as progress:
        saved = save_frames(
            video,
            output,
            at=at or (),
            every_m=every,
            ride=ride,
            style=style,
            stills_fps=stills_fps,
            progress=progress,
        )
    for picture in saved:
        print(json.dumps(picture._asdict(), default=str) if as_json else picture.path)


def _summary(ride: "LocatedRide") -> Iterator[str]:
    import numpy as np

    rows = ride.rows
    known = np.isfinite(rows.chainage_m)
    yield f"{len(rows):,} rows, {known.sum():,} with chainage."
    for leg in np.unique(rows.leg[known]):
        first, last = np.flatnonzero(known & (rows.leg == leg))[[0, -1]]
        half_m = np.nanmedian((rows.high_m - rows.low_m)[first : last + 1]) / 2
        span = f"{rows.chainage[first]} to {rows.chainage[last]}"
        yield f"Leg {leg}: {span}, typically ± {half_m:.0f} m."
    if ride.sightings:
        accepted = sum(one.accepted for one in ride.sightings)
        yield f"Sightings: {accepted} accepted, {len(ride.sightings) - accepted} rejected."
    if errors_m := [abs(post.error_m) for post in ride.self_check if post.inner]:
        yield (
            f"Self-check, hiding each of {len(errors_m)} inner posts: "
            f"median error {np.median(errors_m):.1f} m, worst {max(errors_m):.1f} m."
        )
    if ride.wheel_scale is not None:
        yield f"Wheel scale: {ride.wheel_scale:.5g} m for each metre, or pulse, of the odometer."
    if ride.post_faults:
        missing = sum(fault.kind == "missing" for fault in ride.post_faults)
        yield f"The line's posts: {missing} not seen, {len(ride.post_faults) - missing} misplaced."
