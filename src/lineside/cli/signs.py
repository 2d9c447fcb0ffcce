"""`lineside signs print` and `lineside signs train`."""

from pathlib import Path
from typing import Annotated

import typer

commands = typer.Typer()
signs = typer.Typer(no_args_is_help=True)
commands.add_typer(signs, name="signs", help="Print the driving signs, or learn one of your own.")


@signs.command("print")
def print_(
    output: Annotated[Path, typer.Option("--output", "-o", help="The folder to write to.")],
    size_mm: Annotated[float, typer.Option(help="Each sign's side on the sheet, from 10.")] = 40,
    paper: Annotated[str, typer.Option(help="a4, letter or a3.")] = "a4",
) -> None:
    """Write a PNG of each sign, and a PDF sheet of them all at true size."""
    from lineside.workflows.signs import print_signs

    *pictures, sheet = print_signs(output, size_mm, paper)
    typer.echo(f"Wrote {len(pictures)} signs to {output}. Print {sheet} at 100 %.")


@signs.command()
def train(
    pictures: Annotated[
        list[Path],
        typer.Argument(help="Pictures cropped to the sign, or photographs with Pascal VOC labels."),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="The .xml to write; its stem is the label.")
    ],
    label: Annotated[str | None, typer.Option(help="Which labelled object is the sign.")] = None,
    background: Annotated[
        list[Path] | None,
        typer.Option(help="A picture, video or folder of the place without the sign. Repeatable."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same cascade.")] = 0,
) -> None:
    """Make a Haar cascade that finds a sign, from one picture of it or from several."""
    from lineside.workflows.signs import train_sign

    train_sign(pictures, output, label=label, backgrounds=background or (), seed=seed)
    typer.echo(f"Wrote {output}. Try it with: lineside detect --model {output} PICTURE")
