import pytest

from lineside.files.errors import InputError
from lineside.line.boards import STYLES, load_style, settle_style
from lineside.line.chainage import parse_chainage
from lineside.messages.reading import Inscription


def written(text, **look):
    return Inscription(tuple(text.split("|")), **look)


@pytest.mark.parametrize(
    ("style", "text", "metres"),
    [
        ("auto", "12.9", 12_900),
        ("auto", "12.05", 12_050),
        ("auto", "13", 13_000),
        ("auto", "123|4", 123_400),
        ("auto", "K123+400", 123_400),
        ("auto", "K123|+040", 123_040),
        ("auto", "47¾", 47.75 * 1609.344),
        ("auto", "47|¼", 47.25 * 1609.344),
        ("auto", "123|14", None),
        ("auto", "123/4", None),
        ("auto", "0123", None),
        ("auto", "12.", None),
        ("decimal", "123|4", None),
        ("miles", "47", 47 * 1609.344),
        ("miles", "47.5", 47.5 * 1609.344),
    ],
)
def test_rows_become_chainage(style, text, metres):
    meaning = STYLES[style].meaning(written(text))
    if metres is None:
        assert meaning is None
    else:
        assert meaning.chainage.nominal_m == pytest.approx(metres)
        assert parse_chainage(str(meaning.chainage)).nominal_m == pytest.approx(metres)


def test_two_light_rows_are_ambiguous_until_a_style_is_named():
    board = written("123|4", light_on_dark=True)
    assert STYLES["auto"].meaning(board) is None
    assert STYLES["km-hm"].meaning(board).chainage.nominal_m == 123_400
    assert STYLES["km-mast"].meaning(board).mast == 4


def test_only_a_whole_number_alone_is_bare():
    assert [STYLES["auto"].meaning(written(t)).bare for t in ("80", "80.0")] == [True, False]


def test_a_ride_with_mast_numbers_does_not_take_the_low_ones_for_hectometres():
    style = settle_style(STYLES["auto"], [written(f"12|{mast}") for mast in range(2, 30, 2)])
    assert style.meaning(written("12|4")) is None


def test_a_ride_with_quarters_reads_whole_numbers_as_miles():
    style = settle_style(STYLES["auto"], map(written, ("46¾", "47", "47¼")))
    assert style.meaning(written("47")).chainage.notation.in_miles


def test_a_style_from_a_file(tmp_path):
    path = tmp_path / "chains.toml"
    path.write_text('layouts = ["{miles}|{chains}"]')
    assert load_style(path).meaning(written("12|40")).chainage.nominal_m == 12.5 * 1609.344


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('layouts = ["{kilometre}"]', "no field 'kilometre'"),
        ('layouts = ["{hm}"]', "needs either"),
        ('layouts = ["km {km}"]', "only digits"),
        ('layouts = ["{km}"]\nlayuots = []', "layuots: unknown key"),
        ('version = 2\nlayouts = ["{km}"]', "version 2"),
        ("layouts = [", "not valid TOML"),
    ],
)
def test_a_bad_style_names_its_fault(tmp_path, content, cause):
    path = tmp_path / "style.toml"
    path.write_text(content)
    with pytest.raises(InputError, match=cause):
        load_style(path)


def test_an_unknown_style_lists_the_known():
    with pytest.raises(InputError, match="km-hm"):
        load_style("german")
