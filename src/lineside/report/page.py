"""What every report shares: one offline page, one style, and pictures carried inside it."""

import base64
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib as mpl
from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from lineside.files.output import atomic_output

# Told apart with any kind of colour blindness, and the same as in style.css.
BLUE, GREEN, RED, AMBER, GREY = "#0b62a4", "#00795c", "#c2410c", "#b7791f", "#8a94a0"
WIDTH_INCHES = 10.0

_STYLE: dict[Any, Any] = {
    "axes.edgecolor": GREY,
    "axes.formatter.useoffset": False,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "font.size": 9,
    "grid.color": "#e8ebee",
    "legend.frameon": False,
    "lines.linewidth": 1.4,
    "savefig.dpi": 160,
    "svg.fonttype": "none",
    "text.parse_math": False,  # a dollar sign in a user's name is not TeX
}


@contextmanager
def styled_figure(height_inches: float) -> Iterator[Figure]:
    """A page-wide figure. Draw it, and save or embed it, inside the block."""
    with mpl.rc_context(_STYLE):
        yield Figure(figsize=(WIDTH_INCHES, height_inches), layout="constrained")


def embed_figure(figure: Figure) -> str:
    """The figure as the `src` of an image. Give dense artists `rasterized=True`."""
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", metadata={"Date": None})
    return embed(svg.getvalue(), "image/svg+xml")


def embed(content: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def write_page(path: Path, template: str, **values: Any) -> None:
    """Fill a template that extends base.html. Every value is escaped."""
    pages = Environment(
        loader=PackageLoader("lineside.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(number=number, clock=clock, embed=embed)
    with atomic_output(path) as scratch:
        scratch.write_text(pages.get_template(template).render(values), encoding="utf-8")


def number(value: float, decimals: int = 0, *, signed: bool = False) -> str:
    """A figure for a table; a dash for one that is unknown."""
    if not math.isfinite(value):
        return "–"
    text = f"{round(value, decimals) + 0.0:{'+' if signed else ''},.{decimals}f}"
    return text.replace("-", "−")


def clock(time_s: float, decimals: int = 0) -> str:
    """Seconds as a player shows them: 1:05 or 1:02:03.4."""
    minutes, seconds = divmod(round(abs(time_s), decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    sign = "−" if time_s < 0 else ""
    start = f"{hours}:{minutes:02d}" if hours else str(minutes)
    width = 3 + decimals if decimals else 2
    return f"{sign}{start}:{seconds:0{width}.{decimals}f}"
