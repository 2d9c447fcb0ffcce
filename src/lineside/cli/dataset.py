"""`lineside dataset check`, `convert`, `label` and `expand`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from lineside.cli.detect import Model, OwnReader, Threshold
from lineside.cli.train import DatasetFolder, Seed, train_extra

commands = typer.Typer()
dataset = typer.Typer(no_args_is_help=True)
commands.add_typer(dataset, name="dataset", help="Check, convert, pre-label or expand a data set.")

_NewFolder = Annotated[Path, typer.Option("--output", "-o", help="A new folder to write to.")]
_Format = Annotated[str, typer.Option("--format", help="coco, voc or yolo.")]


@dataset.command()
def check(
    folder: DatasetFolder,
    sheet: Annotated[
        Path | None, typer.Option("--sheet", "-o", help="A contact sheet to draw (.jpg or .png).")
    ] = None,
) -> None:
    """Name bad boxes and missing files. The status is 1 if there are any."""
    from lineside.workflows.datasets import check_dataset

    checked = check_dataset(folder, sheet)
    for problem in checked.problems:
        print(problem)
    parts = Counter(picture.part for picture in checked.pictures)
    shares = ", ".join(f"{count} {part}" for part, count in parts.items()) or "none"
    print(f"Format: {checked.format}. Pictures: {shares}. Problems: {len(checked.problems)}.")
    boxes = Counter(label.name for picture in checked.pictures for label in picture.labels)
    for name, count in sorted(boxes.items()):
        print(f"{count:7d}  {name}")
    raise typer.Exit(1 if checked.problems else 0)


@dataset.command()
def convert(folder: DatasetFolder, output: _NewFolder, label_format: _Format) -> None:
    """Write a data set in another format."""
    from lineside.workflows.datasets import convert_dataset

    print(f"Wrote {convert_dataset(folder, output, label_format)} pictures to {output}.")


@dataset.command()
def label(
    inputs: Annotated[list[Path], typer.Argument(help="Videos, pictures or folders.")],
    output: _NewFolder,
    model: Model = "posts",
    reader: OwnReader = None,
    threshold: Threshold = None,
    every: Annotated[float, typer.Option(min=0, help="Seconds between frames looked at.")] = 1.0,
    keep_all: Annotated[
        bool, typer.Option("--all", help="Keep every frame with no find, not one in ten.")
    ] = False,
    label_format: _Format = "coco",
) -> None:
    """Label frames with a model, for you to correct in CVAT or Label Studio."""
    from lineside.workflows.datasets import label_dataset
    from lineside.workflows.detect import load_detector

    detector = load_detector(model, reader=reader, threshold=threshold)
    pictures = label_dataset(
        inputs, output, detector, every_s=every, keep_all=keep_all, label_format=label_format
    )
    boxes = sum(len(picture.labels) for picture in pictures)
    print(f"Wrote {len(pictures)} pictures with {boxes} model-labelled boxes to {output}.")


@dataset.command()
def expand(
    folder: DatasetFolder,
    output: _NewFolder,
    source: Annotated[str, typer.Option(help="Boards: classical, dcgan or drawn.")] = "classical",
    count: Annotated[int, typer.Option(max=100_000, help="Training pictures in all.")] = 500,
    scenery: Annotated[
        list[Path] | None,
        typer.Option(help="A picture, video or folder of track with no board. Repeatable."),
    ] = None,
    gan_steps: Annotated[int, typer.Option(min=1, help="For each class's DCGAN.")] = 2_000,
    label_format: _Format = "coco",
    seed: Seed = 0,
) -> None:
    """Grow a data set by setting boards into scenes, in sun, night, snow and clutter."""
    from lineside.workflows.expand import expand_dataset

    with train_extra():
        grown = expand_dataset(
            folder,
            output,
            source=source,
            count=count,
            scenery=scenery or (),
            gan_steps=gan_steps,
            label_format=label_format,
            seed=seed,
        )
    for name, novelty in grown.novelty.items():
        print(f"DCGAN for {name}: variety {novelty.variety:.2f}, copies {novelty.copies:.0%}")
    print(
        f"Wrote {output}: {grown.real} real and {grown.made} made pictures for training, "
        f"and {grown.held_out} kept back."
    )
