"""Checking a line, and saving it as a line file."""

from dataclasses import dataclass
from pathlib import Path
from statistics import median

from lineside.files.errors import InputError
from lineside.files.output import check_output
from lineside.line.faults import find_faults
from lineside.line.file import read_line_file, write_line_file
from lineside.line.model import Finding, Line
from lineside.line.read import read_line

_DRAWING_SUFFIXES = (".png", ".svg", ".pdf")


@dataclass(frozen=True)
class LineCheck:
    """A line in a few sentences, and its findings in the order that the drawing numbers them."""

    line: Line | None  # None for a line file that has only detection points and sections
    summary: tuple[str, ...]
    findings: tuple[Finding, ...] = ()


def check_line(
    path: str | Path, ref: str | None = None, drawing: str | Path | None = None
) -> LineCheck:
    """Read a line and name what is odd about it; `drawing` is a PNG, SVG or PDF file to write."""
    path = Path(path)
    if drawing is not None:
        if Path(drawing).suffix.lower() not in _DRAWING_SUFFIXES:
            raise InputError(f"must end in one of {', '.join(_DRAWING_SUFFIXES)}", drawing)
        check_output(Path(drawing), [path])
    detection: tuple[str, ...] = ()
    if path.suffix.lower() == ".toml":
        file = read_line_file(path)
        if file.points or not file.tracks:
            detection = (f"Detection points: {len(file.points)}. Sections: {len(file.sections)}.",)
        if not file.tracks and drawing is None:
            return LineCheck(None, detection)
    line = read_line(path, ref, quiet=True)
    findings = find_faults(line)
    if drawing is not None:
        from lineside.report.line_drawing import draw_line

        draw_line(line, findings, Path(drawing))
    return LineCheck(line, (*_summary(line), *detection), tuple(findings))


def convert_line(path: str | Path, output: str | Path, ref: str | None = None) -> Line:
    """Save any kind of line as a new line file, in which its faults can be corrected."""
    output = Path(output)
    if output.suffix.lower() != ".toml":
        raise InputError("must end in .toml", output)
    if output.exists():
        raise InputError("exists, and may hold corrections; choose another name", output)
    check_output(output)
    line = read_line(path, ref)
    write_line_file(line, output)
    return line


def _summary(line: Line) -> tuple[str, str]:
    shape = "drawn" if line.route else "not drawn, so GNSS cannot give chainage on it"
    track = f"Line {line.name}: {line.length_m / 1000:.3f} km of track, {shape}."
    if not line.posts:
        return track, "No posts: chainage is the distance along the route."
    accuracy_m = median(post.accuracy_m for post in line.posts)
    basis = "stated" if all(post.accuracy_stated for post in line.posts) else "assumed"
    first, last = line.posts[0].chainage, line.posts[-1].chainage
    count = f"Posts: {len(line.posts):,}, from {first} to {last}"
    return track, f"{count}, good to {accuracy_m:.3g} m (1 sigma, {basis})."
