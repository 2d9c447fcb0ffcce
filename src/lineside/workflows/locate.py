"""Chainage for every frame, odometer sample or fix of a recorded ride."""

import logging
import math
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.line.model import Line
from lineside.messages.logs import GnssLog, OdometerLog
from lineside.messages.ride import LocatedRide
from lineside.report.exports import check_export, export_paths, write_rows
from lineside.workflows.locating.film import Film
from lineside.workflows.locating.keeping import Keeping, scan_store
from lineside.workflows.locating.sightings_file import (
    SightingsFile,
    read_sightings,
    write_sightings,
)

log = logging.getLogger(__name__)

PathLike: TypeAlias = str | Path


def locate(
    video: PathLike | Sequence[PathLike] = (),
    output: PathLike | None = None,
    *,
    line: PathLike | Line | None = None,
    ref: str | None = None,
    gnss: PathLike | GnssLog | None = None,
    odometer: PathLike | OdometerLog | None = None,
    sightings: PathLike | None = None,
    metres_per_pulse: float | None = None,
    gnss_offset_s: float | None = None,
    odometer_offset_s: float | None = None,
    style: PathLike = "auto",
    detector: PathLike | None = None,
    reader: PathLike | None = None,
    stills_fps: float | None = None,
    exports: Sequence[PathLike] = (),
    report: PathLike | None = None,
    annotate: PathLike | None = None,
    progress: Callable[[str, float, float | None], None] | None = None,
) -> LocatedRide:
    """Locate a ride from any mix of video clips, GNSS, an odometer, sightings and a line.

    Nothing is written unless a file is named. Beside `output` go a sightings file to review,
    which later runs obey once it is corrected, and a folder that spares them the video. The
    suffixes of `output` and `exports` choose their formats. An offset is the seconds to add to a
    log's times to get the video's; without one, it is found from the motion.
    """
    clips = [Path(clip) for clip in ([video] if isinstance(video, str | Path) else video)]
    if not (clips or gnss or odometer or sightings):
        raise InputError("nothing to locate: give a video, --gnss, --odometer or --sightings")
    _check_options(bool(clips), annotate, gnss, odometer, gnss_offset_s, odometer_offset_s)
    given = (line, gnss, odometer, sightings, style, detector, reader)
    inputs = [*clips, *(Path(path) for path in given if isinstance(path, str | Path))]
    track = load_line(line, ref)
    tables = [Path(path) for path in (output, *exports) if path]
    keeping = Keeping(Path(output)) if output else None
    for path in tables:
        check_export(path, has_coordinates=bool(gnss or (track and track.has_geometry)))
    ids = _clip_ids(clips, stills_fps)
    outputs = [path for table in tables for path in export_paths(table, list(ids))]
    outputs += [Path(path) for path in (report, annotate) if path]
    _check_outputs(outputs, inputs, keeping)

    typed = _read_sightings(sightings, ids.values(), track, keeping)
    if typed and typed.clip_ids and not clips:
        log.warning("%s is of a video; name that too, to get a row for each frame.", typed.path)
    wheel, fixes = _read_logs(odometer, metres_per_pulse, gnss, typed)
    film = None
    if clips:
        from lineside.vision.posts import POST_DETECTOR, POST_READER
        from lineside.workflows.scan import scan_clips

        scans = scan_clips(
            clips,
            scan_store(Path(output) if output else None, typed.path if typed else None),
            style=style,
            stills_fps=stills_fps,
            detector=Path(detector or POST_DETECTOR),
            reader=Path(reader or POST_READER),
            progress=progress,
        )
        film = Film.joined(scans)
    # Only now, so that the compiler's memory does not add to the decoder's.
    from lineside.workflows.locating.assemble import Recordings, assemble
    from lineside.workflows.locating.notes import clock_sentence

    recordings = Recordings(track, film, wheel, fixes, typed, odometer_offset_s, gnss_offset_s)
    ride, film = assemble(recordings)
    for offset in ride.clock_offsets:
        log.info("%s", clock_sentence(offset))
    for note in ride.notes:
        log.warning("%s", note)

    review = keeping.free_sightings([*inputs, *outputs]) if keeping and (film or typed) else None
    written = []
    for path in _write(ride, film, track, review, tables, report):
        written.append(path)
        if keeping:  # at once, or after a failure further on it would pass for edited
            keeping.note_written(path)
    if annotate and film:
        from lineside.workflows.annotate import annotate as draw

        draw(clips, ride, Path(annotate), stills_fps=stills_fps, progress=progress)
        written.append(Path(annotate))
    if written:
        log.info("Wrote %s.", ", ".join(map(str, written)))
    return ride


def _write(
    ride: LocatedRide,
    film: Film | None,
    line: Line | None,
    review: Path | None,
    tables: list[Path],
    report: PathLike | None,
) -> Iterator[Path]:
    """Write the results, yielding each file as soon as it is written."""
    if review:
        write_sightings(review, ride.sightings, film)
        yield review
    for table in tables:
        yield from write_rows(ride, table)
    if report:
        from lineside.report.ride import write_report

        write_report(ride, line, report)
        yield Path(report)


def _clip_ids(clips: list[Path], stills_fps: float | None) -> dict[str, str]:
    if not clips:
        return {}
    from lineside.workflows.scan import clip_ids, open_clips

    return clip_ids(open_clips(clips, stills_fps))


def _check_options(
    filmed: bool,
    annotate: PathLike | None,
    gnss: object,
    odometer: object,
    gnss_offset_s: float | None,
    odometer_offset_s: float | None,
) -> None:
    if annotate and not filmed:
        raise InputError("--annotate needs a video")
    if odometer_offset_s is not None and not (odometer and filmed):
        raise InputError("--odometer-offset needs --odometer and a video")
    if gnss_offset_s is not None and not (gnss and (filmed or odometer)):
        raise InputError("--gnss-offset needs --gnss, and a video or --odometer")
    if not all(math.isfinite(offset_s or 0.0) for offset_s in (gnss_offset_s, odometer_offset_s)):
        raise InputError("a clock offset must be a number of seconds")


def _check_outputs(outputs: list[Path], inputs: list[Path], keeping: Keeping | None) -> None:
    for number, path in enumerate(outputs):
        if path.resolve() in (earlier.resolve() for earlier in outputs[:number]):
            raise InputError("is named for two outputs", path)
        check_output(path, inputs)
        if keeping:
            keeping.refuse_edited(path)


def load_line(line: PathLike | Line | None, ref: str | None) -> Line | None:
    """A line as given, or read from its file."""
    if line is None or isinstance(line, Line):
        return line
    from lineside.line.read import read_line

    return read_line(Path(line), ref)


def _read_sightings(
    given: PathLike | None, clip_ids: Collection[str], line: Line | None, keeping: Keeping | None
) -> SightingsFile | None:
    """The file given, or else one beside the output that a person corrected for these clips."""
    in_miles = bool(line and line.in_miles)
    corrected = keeping.corrected_sightings() if keeping else None
    if given:
        if corrected and corrected.resolve() != Path(given).resolve():
            log.warning("%s has been edited, but %s was asked for instead.", corrected, given)
        found = read_sightings(Path(given), line_in_miles=in_miles)
        return found.of_clips(clip_ids) if clip_ids else found
    if corrected and clip_ids:
        found = read_sightings(corrected, line_in_miles=in_miles)
        if found.clip_ids.intersection(clip_ids):
            log.info("Using the corrections in %s.", corrected)
            return found.of_clips(clip_ids)
        log.warning("%s is not used: none of its rows is from this video.", corrected)
    return None


def _read_logs(
    odometer: PathLike | OdometerLog | None,
    metres_per_pulse: float | None,
    gnss: PathLike | GnssLog | None,
    typed: SightingsFile | None,
) -> tuple[OdometerLog | None, GnssLog | None]:
    if isinstance(odometer, str | Path):
        from lineside.workflows.logs import read_odometer

        odometer = read_odometer(odometer, metres_per_pulse)
    if isinstance(gnss, str | Path):
        from lineside.workflows.logs import read_gnss

        dated_s = [float(odometer.time_s[0])] if odometer and odometer.utc else []
        dated_s += [one.time_s for one in typed.sightings[:1]] if typed and typed.utc else []
        gnss = read_gnss(gnss, next(iter(dated_s), None))
    return odometer, gnss
