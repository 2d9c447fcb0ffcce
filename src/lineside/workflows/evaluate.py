"""Scoring a model on labelled pictures."""

import logging
from pathlib import Path

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.media import read_picture
from lineside.training import evaluation
from lineside.training.datasets.reading import read_dataset
from lineside.training.evaluation import Evaluation
from lineside.vision.detector import Detector
from lineside.workflows.detect import load_detector

log = logging.getLogger(__name__)

_MOST_MISTAKES = 48


def evaluate(
    dataset: str | Path,
    model: str | Path | Detector = "posts",
    *,
    part: str | None = None,
    report: str | Path | None = None,
) -> Evaluation:
    """Score `part`: train, val, test or all. By default, the last of those that the set has."""
    if report:
        if Path(report).suffix.lower() not in (".html", ".htm"):
            raise InputError("the report is a page; end its name in .html", report)
        check_output(Path(report))
    detector = load_detector(model) if isinstance(model, str | Path) else model
    everything = read_dataset(Path(dataset))
    part = part or (
        "test" if everything.part("test") else "val" if everything.part("val") else "all"
    )
    pictures = [picture for picture in everything.pictures if part in (picture.part, "all")]
    if not any(picture.counted for picture in pictures):
        raise InputError(f"has no box to score in the part {part!r}", dataset)
    log.info("scoring %d pictures (%s)", len(pictures), part)

    result = evaluation.evaluate(detector, pictures)
    reported = {each.found.label for each in result.outcomes if each.found}
    if reported and reported.isdisjoint(result.ap.by_class):
        log.warning("the model's classes (%s) are not in the labels", ", ".join(sorted(reported)))
    if report:
        _write_report(result, f"{Path(dataset).resolve().name} ({part})", Path(report))
    return result


def _write_report(result: Evaluation, title: str, path: Path) -> None:
    from lineside.report.evaluation import Mistake, write_evaluation  # matplotlib is slow to load

    mistakes = (
        Mistake(
            each.kind,
            each.picture.path.name,
            read_picture(each.picture.path),
            each.label.as_detection() if each.label else None,
            each.found,
        )
        for each in result.mistakes[:_MOST_MISTAKES]
    )
    write_evaluation(path, title, result.summary(), mistakes)
