"""`lineside detect`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from lineside.messages.detection import Detection

commands = typer.Typer()

Model = Annotated[
    str, typer.Option(help="posts, signs, an .onnx file of ours or a cascade's .xml.")
]
Style = Annotated[str, typer.Option(help="A board style, by name or as a TOML file.")]
OwnReader = Annotated[Path | None, typer.Option(help="A reader of your own (.onnx).")]
Threshold = Annotated[
    float | None, typer.Option(help="The least score to report, in place of the model's own.")
]


@commands.command()
def detect(
    inputs: Annotated[list[Path], typer.Argument(help="Pictures, folders or videos.")],
    model: Model = "posts",
    style: Style = "auto",
    reader: OwnReader = None,
    threshold: Threshold = None,
    provider: Annotated[
        str, typer.Option(help="ONNX Runtime's execution provider.")
    ] = "CPUExecutionProvider",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a frame.")] = False,
) -> None:
    """Find and read posts, or signs, in pictures and videos."""
    from lineside.workflows import detect as workflow

    detector = workflow.load_detector(
        model, style=style, reader=reader, provider=provider, threshold=threshold
    )
    frames = objects = 0
    for found in workflow.detect(inputs, detector):
        frames, objects = frames + 1, objects + len(found.objects)
        if as_json:
            time_s = None if found.time_s is None else round(found.time_s, 6)
            place = {"source": found.source, "frame": found.frame, "time_s": time_s}
            print(json.dumps({**place, "objects": [_as_json(each) for each in found.objects]}))
            continue
        when = "" if found.time_s is None else f" frame {found.frame} ({found.time_s:.2f} s)"
        for each in found.objects:
            what = f"{each.label} {each.text}" if each.text else each.label
            print(f"{found.source}{when}: {what} at {_edges(each)}, score {each.score:.2f}")
    if not as_json:
        typer.echo(f"{objects} found in {frames} picture{'s' * (frames != 1)}", err=True)


def _as_json(found: Detection) -> dict[str, Any]:
    return {
        "label": found.label,
        "box": _edges(found),
        "score": round(found.score, 3),
        "text": found.text,
        "chainage_m": found.chainage_m,
    }


def _edges(found: Detection) -> list[int]:
    return [round(edge) for edge in found.box]
