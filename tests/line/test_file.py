import subprocess
import sys

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.file import read_line_file, write_line_file
from lineside.line.read import read_line
from tests.support.located import curved_line

TWO_TRACKS = """
[tracks.up]
posts = [{ chainage = "K1+000", at_m = 0 }, { chainage = "K2+000", at_m = 1010, accuracy_m = 2 }]
[tracks.down]
posts = [{ chainage = 7.2 }, { chainage = 7 }]
[points.P1]
sensors = [{ id = "P1.w1", kind = "wheel", at_m = -0.06 }]
[sections.S1]
ends = { P1 = "+" }
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "line.toml"


def test_one_file_holds_tracks_and_sections(path):
    path.write_text(TWO_TRACKS)
    assert list(read_line_file(path).sections) == ["S1"]
    up = read_line(path, "up")
    assert up.labels_at([505]) == ["K1+500"]
    assert [(post.accuracy_m, post.accuracy_stated) for post in up.posts] == [
        (10, False),
        (2, True),
    ]
    assert read_line(path, "down").length_m == 200


def test_a_saved_line_is_the_same_line(path):
    line, offset_m = curved_line(), np.linspace(0, 3900, 40)
    write_line_file(line, path)
    read = read_line(path)
    assert read.posts == line.posts
    assert read.project(*line.point_at(offset_m))[0] == pytest.approx(offset_m, abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TWO_TRACKS, "has several tracks; choose one with --ref: up, down"),
        ("", "describes no track"),
        ("version = 2", "has version 2"),
        ("[tracks.a]\nlenght_m = 5", "tracks.a.lenght_m: unknown key"),
        ('[tracks.a]\nposts = [{chainage = "x"}]', "tracks.a.posts.0: 'x' is not a chainage"),
        ("[tracks.a]\nposts = [{chainage = 1, at_m = 0}, {chainage = 2}]", "tracks.a: give at_m"),
    ],
)
def test_a_faulty_file_is_named_once_with_the_place(path, text, message):
    path.write_text(text)
    with pytest.raises(InputError) as refusal:
        read_line(path)
    assert str(refusal.value).startswith(f"{path}: {message}")


def test_reading_it_loads_no_heavy_library(path):
    path.write_text(TWO_TRACKS)
    code = (
        "import sys; from lineside.line.read import read_line; read_line(sys.argv[1], 'up');"
        "print(*{'polars', 'scipy', 'osmium'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code, path]).strip() == b""
