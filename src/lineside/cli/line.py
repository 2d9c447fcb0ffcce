"""`lineside line`: look over a line before locating rides on it."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from lineside.workflows.check_line import LineCheck

commands = typer.Typer()
line_commands = typer.Typer(help="Check a line, or save it as a line file.", no_args_is_help=True)
commands.add_typer(line_commands, name="line")

LinePath = Annotated[
    Path,
    typer.Argument(
        metavar="LINE", help="GeoJSON, an OpenStreetMap extract, a CSV of posts or a line file."
    ),
]
Ref = Annotated[
    str | None, typer.Option(help="The line's number in an extract, or a track in a line file.")
]


@line_commands.command()
def check(
    path: LinePath,
    ref: Ref = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Draw the line: .png, .svg or .pdf.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a line.")] = False,
) -> None:
    """Name what is wrong with a line, and draw it."""
    from lineside.workflows.check_line import check_line

    result = check_line(path, ref, output)
    if as_json:
        _print_json(result)
        return
    print(*result.summary, sep="\n")
    for number, finding in enumerate(result.findings, 1):
        place = "" if math.isnan(finding.offset_m) else f"at {finding.offset_m:,.0f} m"
        print(f"{number:4}  {place:>12}  {finding.kind}: {finding.text}")
    if not result.findings:
        print("Nothing is wrong.")
    if result.line:
        print(f"Drawn in {output}." if output else "Add -o line.png to draw it.")


@line_commands.command()
def convert(
    path: LinePath,
    output: Annotated[Path, typer.Option("--output", "-o", help="The new line file, .toml.")],
    ref: Ref = None,
) -> None:
    """Save a line as a line file, to correct it by hand."""
    from lineside.workflows.check_line import convert_line

    line = convert_line(path, output, ref)
    print(f"Wrote {output}: {line.length_m / 1000:.3f} km, {len(line.posts):,} posts.")


def _print_json(result: "LineCheck") -> None:
    if line := result.line:
        facts = {"name": line.name, "length_m": round(line.length_m, 1), "posts": len(line.posts)}
        print(json.dumps({"type": "line", **facts, "has_geometry": line.has_geometry}))
    for kind, text, offset_m in result.findings:
        at_m = None if math.isnan(offset_m) else round(offset_m, 1)
        print(json.dumps({"type": "finding", "kind": kind, "offset_m": at_m, "text": text}))
