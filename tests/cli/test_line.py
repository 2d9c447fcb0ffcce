import json

import pytest
from PIL import Image

from lineside.line.file import write_line_file
from lineside.line.model import Line
from tests.support.located import curved_route, posts


@pytest.fixture
def post_list(tmp_path):
    path = tmp_path / "posts.csv"
    path.write_text("chainage,offset_m\n1,0\n2,1000\n77,1500\n3,2000\n4,3200\n")
    return path


def test_check_names_the_faults_and_draws_them(cli, tmp_path):
    path, drawing = tmp_path / "line.toml", tmp_path / "line.png"
    line = Line(posts(("1", 0), ("2", 1000), ("3", 2200)), curved_route(), name="$a^$")
    write_line_file(line, path)
    result = cli("line", "check", path, "-o", drawing)
    assert result.returncode == 0, result.stderr
    assert "at 1,600 m  long: 2.000 to 3.000 is 200 m long" in result.stdout
    with Image.open(drawing) as picture:
        assert picture.width == 1600


def test_check_prints_json(cli, post_list):
    printed = map(json.loads, cli("line", "check", post_list, "--json").stdout.splitlines())
    assert [row.get("kind", row["type"]) for row in printed] == ["line", "stray", "long"]


def test_convert_never_replaces_a_file(cli, post_list):
    saved = post_list.with_suffix(".toml")
    assert cli("line", "convert", post_list, "-o", saved).returncode == 0
    assert '{ chainage = "4.000", at_m = 3200.00 }' in saved.read_text()
    again = cli("line", "convert", post_list, "-o", saved)
    assert again.returncode != 0
    assert "may hold corrections" in again.stderr
