import json
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.files.errors import InputError
from lineside.line.chainage import (
    Chainage,
    Notation,
    format_chainage,
    format_chainages,
    parse_chainage,
)

seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


@pytest.mark.parametrize(
    ("text", "nominal_m", "written"),
    [
        ("12.9", 12_900, "12.900"),
        ("13", 13_000, "13.000"),
        (" km 123,4 ", 123_400, "123.400"),
        ("−0.39", -390, "-0.390"),
        ("１２.９", 12_900, "12.900"),  # noqa: RUF001
        ("123A", 123_000, "123.000A"),
        ("K123+450", 123_450, "K123+450"),
        ("DK123+450.4", 123_450.4, "K123+450"),
        ("K123A+050", 123_050, "K123A+050"),
        ("K1+1050", 2_050, "K1+1050"),
        ("077+305", 77_305, "077+305"),
        ("21,6 + 47", 21_647, "21,6 + 47"),
        ("68.1 +    89", 68_189, "68,1 + 89"),
        ("1,6 + 1900", 3_500, "1,6 + 1900"),
        ("-0,3 + -90", -390, "-0,3 + -90"),
        ("mi:47.75", 76_846.176, "mi:47.750"),
        ("47¾", 76_846.176, "mi:47.750"),
        ("47 1/2 miles", 76_443.84, "mi:47.500"),
        ("12m 34ch", 19_996.0992, "12m 34ch"),
        ("12m 30ch", 19_915.632, "12m 30ch"),
        ("86M 0007y", 138_409.9848, "86M 0007y"),
    ],
)
def test_real_spellings(text, nominal_m, written):
    chainage = parse_chainage(text)
    assert chainage.nominal_m == pytest.approx(nominal_m)
    assert str(chainage) == written


@pytest.mark.parametrize(
    "text", ["", "42.9??", "0.7 -1.3", "12+50", "12 m", "1.2.3", "nan", "129000", "1" * 400]
)
def test_what_is_no_chainage_or_could_be_two_is_refused(text):
    with pytest.raises(InputError):
        parse_chainage(text)


def test_a_bare_number_is_refused_on_a_line_in_miles():
    with pytest.raises(InputError, match="chains, yards or a fraction"):
        parse_chainage("281.132", line_in_miles=True)
    assert parse_chainage("281.132 km", line_in_miles=True).nominal_m == 281_132


def test_addresses_sort_as_they_come_on_the_line():
    order = ["-0,3 + -90", "1,6 + 0", "1,6 + 1900", "1,8 + 0", "1.9", "1A", "K1A+500", "2", "2.1"]
    assert all(a < b for a, b in pairwise(map(parse_chainage, order)))
    assert len({parse_chainage(text) for text in ("12.9", "K12+900", "12,9 + 0")}) == 1


def test_rounding_carries_into_the_next_kilometre_and_leaves_no_minus_zero():
    assert format_chainage(12_999.7, Notation.K_PLUS) == "K13+000"
    assert format_chainages(np.array([-0.2, np.nan, 5.0, 5.2])) == ["0.000", "", "0.005", "0.005"]


@seeded
@given(st.floats(-50e3, 9e6), st.sampled_from(Notation))
def test_any_address_is_read_back_to_about_a_metre(nominal_m, notation):
    read = parse_chainage(str(Chainage.from_metres(nominal_m, notation)))
    assert read.notation is notation
    assert read.nominal_m == pytest.approx(nominal_m, abs=1.01, rel=0)


@seeded
@given(st.text("0123456789.,+- /KkMmiychA:", max_size=10))
def test_any_text_is_refused_or_means_what_it_is_written_back_as(text):
    try:
        chainage = parse_chainage(text)
    except InputError:
        return
    assert parse_chainage(str(chainage)).nominal_m == pytest.approx(chainage.nominal_m, abs=1.01)


def test_every_german_interval_parses_and_runs_forwards(real_data):
    listed = json.loads((real_data / "lines" / "db-intervals.json").read_text())
    rows = [row for rows in listed.values() for row in rows]
    assert len(rows) == 19_120
    distinct = {(start, end, length_m) for _, start, end, length_m in rows}
    intervals = [(parse_chainage(a), parse_chainage(b), length_m) for a, b, length_m in distinct]
    assert all(start <= end for start, end, _ in intervals)
    assert all(parse_chainage(str(end)) == end for _, end, _ in intervals)
    true_to_label = [abs(b.nominal_m - a.nominal_m - length_m) < 1 for a, b, length_m in intervals]
    assert np.mean(true_to_label) > 0.8  # the rest hold a jump or a long kilometre
