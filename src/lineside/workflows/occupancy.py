"""Track occupancy from a log of wayside sensors."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.line.detection import Detection
from lineside.line.file import read_line_file
from lineside.messages.occupancy import EdgeArrays, OccupancyEvent
from lineside.occupancy.detector import SILENT_S, Detector, as_arrays
from lineside.occupancy.installation import Finding, Inspection
from lineside.occupancy.network import SHIPPED, Classifier
from lineside.occupancy.summary import Summary, Tally
from lineside.occupancy.timeline import Timeline
from lineside.workflows.occupancy_log import SensorLog

log = logging.getLogger(__name__)

Turn = tuple[EdgeArrays, list[OccupancyEvent]]


def occupancy(
    log_file: str | Path,
    line: str | Path | Detection,
    *,
    start_clear: bool = False,
    model: str | Path | None = None,
    silent_s: float = SILENT_S,
    report: str | Path | None = None,
) -> Iterator[OccupancyEvent | Summary]:
    """The events of a log, in order of time, and last a summary."""
    if report:
        check_report(Path(report), log_file, line, model)
    detector = Detector(
        read_detection(line), start_clear=start_clear, classifier=load(model), silent_s=silent_s
    )
    rows = SensorLog(Path(log_file), detector)
    yield from summarised(detector, replay(detector, rows), report, Path(log_file).name)
    if rows.origin_s is not None:
        log.info("Times are seconds since the log's first row.")


def check_occupancy(log_file: str | Path, line: str | Path | Detection) -> list[Finding]:
    """Unknown and silent sensors, inverted polarity, swapped pairs and faults that a log shows."""
    detection = read_detection(line)
    detector = Detector(detection)
    rows = SensorLog(Path(log_file), detector, skip_unknown=True)
    inspection = Inspection(detection, detector.layout)
    for turn in replay(detector, rows):
        inspection.add(*turn)
    return inspection.findings(rows.unknown)


def read_detection(line: str | Path | Detection) -> Detection:
    if isinstance(line, Detection):
        return line
    detection = read_line_file(Path(line))
    if not detection.points:
        raise InputError("describes no detection point; add a [points.NAME] table", line)
    return detection


def load(model: str | Path | None) -> Classifier:
    return Classifier.load(Path(model or SHIPPED))


def files_among(*inputs: object) -> list[Path]:
    return [Path(each) for each in inputs if isinstance(each, str | Path)]


def check_report(report: Path, *inputs: object) -> None:
    check_output(report, files_among(*inputs))
    if report.suffix.lower() not in (".html", ".htm"):
        raise InputError("the report is a page; end its name in .html", report)


def replay(detector: Detector, batches: Iterable[EdgeArrays]) -> Iterator[Turn]:
    """Each batch with its events: first the starting states, and last what was pending."""
    started = False
    for rows in batches:
        if len(rows.time_s):
            # A log in seconds of its own begins at 0; one in seconds since 1970 at its first row.
            first_s = float(rows.time_s[0])
            start = [] if started else detector.start(0.0 if 0 < first_s < 1e8 else first_s)
            started = True
            yield rows, start + detector.feed(rows)
    end = as_arrays([detector.end()])
    yield end, ([] if started else detector.start(0.0)) + detector.feed(end)


def summarised(
    detector: Detector, turns: Iterable[Turn], report: str | Path | None, title: str
) -> Iterator[OccupancyEvent | Summary]:
    """The events of `turns` and then their summary, with a page for `report`."""
    tally = Tally(detector.layout)
    timeline = Timeline(detector.layout) if report else None
    for rows, events in turns:
        tally.add(rows.channel, events)
        if timeline:
            timeline.add(rows, events)
        yield from events
    summary = tally.summary(max(detector.now_s, 0.0), not detector.supervised)
    if report and timeline:
        from lineside.report.occupancy import write_occupancy_report

        write_occupancy_report(Path(report), title, timeline, summary)
    yield summary
