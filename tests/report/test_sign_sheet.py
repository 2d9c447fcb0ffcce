import re
import zlib

import pytest

from lineside.files.errors import InputError
from lineside.report.sign_sheet import sign_sheet
from lineside.synthetic.signs import LABELS, draw_sign

FACES = {label: draw_sign(label, 48) for label in LABELS}
MM_PER_POINT = 25.4 / 72


def drawn_sizes_mm(pdf):
    """Width and height from the last transform before each picture is painted."""
    streams = re.findall(rb"stream\n(x\x9c.*?)\nendstream", pdf, re.DOTALL)
    words = b" ".join(b" ".join(map(zlib.decompress, streams)).split())
    found = re.findall(rb"(\S+) 0 0 (\S+) \S+ \S+ cm /I\d+ Do", words)
    return [abs(float(points)) * MM_PER_POINT for pair in found for points in pair]


@pytest.mark.parametrize(("size_mm", "paper", "pages"), [(10, "a4", 1), (90, "letter", 4)])
def test_every_sign_is_drawn_at_its_true_size(size_mm, paper, pages):
    pdf = sign_sheet(FACES, size_mm, paper)
    assert drawn_sizes_mm(pdf) == pytest.approx([size_mm] * 2 * len(FACES), abs=0.01)
    assert pdf.count(b"/Type /Page ") == pages


@pytest.mark.parametrize("size_mm", [9, 191, float("nan")])
def test_a_size_that_cannot_be_printed_is_refused(size_mm):
    with pytest.raises(InputError, match="from 10 to 190 mm"):
        sign_sheet(FACES, size_mm, "a4")
