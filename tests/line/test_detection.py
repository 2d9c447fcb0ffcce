import pytest

from lineside.files.errors import InputError
from lineside.line.file import read_line_file
from tests.support.wayside import line_toml


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('P2 = "-"', 'P9 = "-"', r"sections.S1.ends: there is no \[points.P9\]"),
        ('P2 = "-"', 'P2 = "up"', r"sections.S1.ends.P2: .*'\+' or '-'"),
        ('"P2.w1"', '"P1.w1"', "'P1.w1' is already taken"),
        ('"P2.w1"', '"P1.heartbeat"', "already taken"),
        ("at_m = 0.06", "at_m = -0.06", "points.P1: two wheel sensors have the same at_m"),
        ('"P1.b1", kind = "beam"', '"P1.b1", kind = "wheel"', "points.P1: has 3 wheel sensors"),
        ('kind = "range"', 'kind = "range", inverted = true', "cannot be inverted"),
        ("[sections.S1]", '[sections."S/#"]', "is no name"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    (tmp_path / "line.toml").write_text(line_toml().replace(old, new))
    with pytest.raises(InputError, match=cause):
        read_line_file(tmp_path / "line.toml")
