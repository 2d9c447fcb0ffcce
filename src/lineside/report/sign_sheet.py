"""A PDF of signs at their true size."""

import io
from collections.abc import Mapping
from itertools import product

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from lineside.files.errors import InputError
from lineside.messages.arrays import Picture

PAPERS_MM = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a3": (297.0, 420.0)}
_SMALLEST_MM = 10
_MARGIN_MM = 10  # which few printers cannot reach
_FOOT_MM = 16
_PITCH_MM = 16  # the least that leaves room for a caption
_GUTTER_MM = 7
_RULER_MM = 100
_MM_PER_INCH = 25.4


def sign_sheet(faces: Mapping[str, Picture], size_mm: float, paper: str) -> bytes:
    """The BGR faces as squares `size_mm` across, with cutting lines, on as many pages as needed."""
    if paper not in PAPERS_MM:
        raise InputError(f"there is no paper {paper!r}; choose from {', '.join(PAPERS_MM)}")
    page_mm = PAPERS_MM[paper]
    largest_mm = page_mm[0] - 2 * _MARGIN_MM
    if not _SMALLEST_MM <= size_mm <= largest_mm:
        raise InputError(f"signs on {paper} paper are from {_SMALLEST_MM} to {largest_mm:.0f} mm")
    places = _places(size_mm, page_mm)
    signs = list(faces.items())
    sheet = io.BytesIO()
    with PdfPages(sheet, metadata={"CreationDate": None, "Creator": None, "Producer": None}) as pdf:
        for first in range(0, len(signs), len(places)):
            pdf.savefig(_page(signs[first:], places, size_mm, page_mm))
    return sheet.getvalue()


def _places(size_mm: float, page_mm: tuple[float, float]) -> list[tuple[float, float]]:
    """Left and top of each sign on a page."""
    pitch = max(size_mm + _GUTTER_MM, _PITCH_MM)
    across = (page_mm[0] - 2 * _MARGIN_MM - size_mm) // pitch + 1
    down = (page_mm[1] - 2 * _MARGIN_MM - _FOOT_MM - size_mm) // pitch + 1
    return [
        (_MARGIN_MM + column * pitch, _MARGIN_MM + row * pitch)
        for row, column in product(range(int(down)), range(int(across)))
    ]


def _page(
    signs: list[tuple[str, Picture]],
    places: list[tuple[float, float]],
    size_mm: float,
    page_mm: tuple[float, float],
) -> Figure:
    width, height = page_mm
    figure = Figure((width / _MM_PER_INCH, height / _MM_PER_INCH))
    axes = figure.add_axes((0, 0, 1, 1))
    for (label, face), (left, top) in zip(signs, places, strict=False):
        right, bottom = left + size_mm, top + size_mm
        axes.imshow(face[..., ::-1], extent=(left, right, bottom, top), interpolation="none")
        axes.plot(
            (left, right, right, left, left), (top, top, bottom, bottom, top), c="0.7", lw=0.3
        )
        axes.text((left + right) / 2, bottom + 1.5, label, size=7, ha="center", va="top")
    level = height - _MARGIN_MM - 6
    axes.plot((_MARGIN_MM, _MARGIN_MM + _RULER_MM), (level, level), "k|-", lw=0.6)
    advice = f"Print at 100 %: this line is {_RULER_MM} mm long, and each sign {size_mm:g} mm."
    axes.text(_MARGIN_MM, level + 5, f"{advice} Cut along the grey lines.", size=8)
    axes.set(xlim=(0, width), ylim=(height, 0), aspect="auto")
    axes.set_axis_off()
    return figure
