"""`lineside train`, `lineside train-reader` and `lineside eval`."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from lineside.cli.detect import Model, OwnReader, Style, Threshold
from lineside.files.errors import InputError

commands = typer.Typer()

DatasetFolder = Annotated[
    Path, typer.Argument(metavar="DATASET", help="A folder with YOLO, Pascal VOC or COCO labels.")
]
Seed = Annotated[int, typer.Option(min=0, help="Settles every random choice.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
_Output = Annotated[Path, typer.Option("--output", "-o", help="The .onnx file to write.")]
_Steps = Annotated[int | None, typer.Option(min=1, help="Train for this many steps.")]
_Minutes = Annotated[float | None, typer.Option(help="Train for this long. [default: up to 4]")]

_TRAIN_EXTRA = ("torch", "onnx", "safetensors", "faster_coco_eval")


@commands.command()
def train(
    dataset: DatasetFolder,
    output: _Output,
    steps: _Steps = None,
    minutes: _Minutes = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            help="An .onnx of ours, VGG's .safetensors, or scratch. [default: the shipped weights]",
        ),
    ] = None,
    backbone: Annotated[str, typer.Option(help="light, or the paper's vgg16.")] = "light",
    anchors: Annotated[int, typer.Option(min=1, max=6, help="Anchors on each level.")] = 2,
    input_size: Annotated[
        int | None,
        typer.Option(min=64, max=4096, help="Pictures' longer side. [default: from the boxes]"),
    ] = None,
    colour: Annotated[
        bool, typer.Option("--colour/--grey", help="Grey is quicker on video, and less accurate.")
    ] = True,
    paste: Annotated[bool, typer.Option(help="Paste objects between the pictures.")] = True,
    hold_out: Annotated[
        float, typer.Option(min=0, max=0.9, help="The share to keep back, if the set keeps none.")
    ] = 0.0,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Teach the detector your own boards or signs. An interrupted run resumes when repeated."""
    with train_extra():
        from lineside.workflows import train as workflow

    how = workflow.Training(
        steps, minutes, start, backbone, anchors, input_size, colour, paste, hold_out, seed
    )
    model = workflow.train(dataset, output, how)
    summary = model.evaluation.summary()
    if as_json:
        run = {"model": str(output), "steps": model.steps, "scored_on": model.scored_on}
        print(json.dumps({**run, **summary}))
        return
    scores = f"AP50 {summary['ap50']:.3f} and AP70 {summary['ap70']:.3f} on {summary['pictures']}"
    if model.scored_on == "train":
        print(f"{scores} pictures that it was trained on; --hold-out 0.2 gives a fair figure.")
    else:
        print(f"{scores} pictures that it has not seen ({model.scored_on}).")
    print(f"Wrote {output}. Try it with: lineside detect --model {output} PICTURE")


@commands.command()
def train_reader(
    boards: Annotated[
        Path, typer.Argument(help="Crops with a labels.csv, or a data set whose boxes have a text.")
    ],
    output: _Output,
    steps: _Steps = None,
    minutes: _Minutes = None,
    start: Annotated[Path | None, typer.Option("--from", help="A reader of your own.")] = None,
    seed: Seed = 0,
) -> None:
    """Teach the reader your railway's lettering."""
    with train_extra():
        from lineside.workflows import train_reader as workflow

    reader = workflow.train_reader(
        boards, output, start=start, steps=steps, minutes=minutes, seed=seed
    )
    print(f"Boards kept back, before: {_counts(reader.before)}; after: {_counts(reader.after)}.")
    print(f"Wrote {output}. Try it with: lineside detect --reader {output} PICTURE")


@commands.command("eval")
def evaluate(
    dataset: DatasetFolder,
    model: Model = "posts",
    part: Annotated[
        str | None,
        typer.Option(help="train, val, test or all. [default: test, else val, else all]"),
    ] = None,
    report: Annotated[
        Path | None, typer.Option("--report", "-o", help="A page of the worst mistakes (.html).")
    ] = None,
    style: Style = "auto",
    reader: OwnReader = None,
    threshold: Threshold = None,
    as_json: AsJson = False,
) -> None:
    """Score a model on labelled pictures: AP, readings and time."""
    with train_extra():
        from lineside.workflows import evaluate as workflow
    from lineside.workflows.detect import load_detector

    detector = load_detector(model, style=style, reader=reader, threshold=threshold)
    summary = workflow.evaluate(dataset, detector, part=part, report=report).summary()
    if as_json:
        print(json.dumps(summary))
        return
    print("IoU " + "".join(f"{iou:>7}" for iou in summary["ap_by_iou"]))
    print("AP  " + "".join(f"{ap:7.3f}" for ap in summary["ap_by_iou"].values()))
    for name, scores in summary["classes"].items():
        print(f"AP50 {scores['ap50']:.3f}  AP70 {scores['ap70']:.3f}  {name}")
    if summary["readings"]:
        print(f"Texts: {_counts(summary['readings'])}")
    print(
        f"Found {summary['recall']:.1%} of the objects; mistakes: {summary['mistakes']}; "
        f"{summary['median_ms']:.1f} ms a picture"
    )


@contextmanager
def train_extra() -> Iterator[None]:
    """Say how to install what an import inside the block lacks."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in _TRAIN_EXTRA:
            raise
        raise InputError(
            f"needs {error.name}: pip install '.[train]' in lineside's checkout"
        ) from error


def _counts(readings: dict[str, int]) -> str:
    return ", ".join(f"{count} {verdict}" for verdict, count in readings.items())
