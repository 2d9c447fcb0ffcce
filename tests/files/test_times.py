import numpy as np
import polars as pl
import pytest

from lineside.files.errors import InputError
from lineside.files.table import read_table
from lineside.files.times import format_utc, parse_dates

MOMENT_S = 1_706_709_900.0  # 2024-01-31 14:05 UTC


def times(tmp_path, *cells, lenient=False):
    path = tmp_path / "log.csv"
    path.write_text("time;other\n" + "\n".join(cells))
    return read_table(path, {"time": ()}).times("time", lenient=lenient)


@pytest.mark.parametrize(
    ("cell", "seconds"),
    [
        ("2024-01-31T14:05:09.4", 9.4),
        ("2024-01-31 14:05:09", 9),
        ("2024-01-31T14:05:09.123456789Z", 9.123456),
        ("2024-01-31T15:05:09+01:00", 9),
        ("2024-01-31 08:35:09 -0530", 9),
        ("2024-01-31T16:05+02", 0),
        ("2024-01-31 14:05:09 UTC", 9),
        ("31.01.2024 14:05:09,4", 9.4),
        ("2024/1/31 14:05:09", 9),
        ("20240131T140509Z", 9),
        ("1706709909.4", 9.4),
        ("1706709909400", 9.4),
    ],
)
def test_spellings_of_one_moment(tmp_path, cell, seconds):
    read = times(tmp_path, cell)
    assert read.utc
    assert read.seconds - MOMENT_S == pytest.approx([seconds], abs=1e-6)


def test_small_numbers_are_the_files_own_seconds(tmp_path):
    read = times(tmp_path, "-0,5", "86400")
    assert not read.utc
    assert read.seconds.tolist() == [-0.5, 86400]


@pytest.mark.parametrize("cell", ["01/02/2024 14:05:09", "14:05:09", "2024-01-31 14:05:09 CET"])
def test_a_time_that_would_need_a_guess_is_refused_even_when_lenient(tmp_path, cell):
    with pytest.raises(InputError, match=r"row 2: time .* is not a time; write times like"):
        times(tmp_path, cell, lenient=True)


def test_a_spreadsheets_day_numbers_are_not_taken_for_seconds(tmp_path):
    with pytest.raises(InputError, match="count of days"):
        times(tmp_path, "45322,58680", "45322,58681")


def test_an_impossible_date_among_good_ones_is_unknown(tmp_path):
    read = times(tmp_path, "2024-01-31T14:05:00", "2000-00-00T00:00:00", lenient=True)
    assert np.array_equal(read.seconds, [MOMENT_S, np.nan], equal_nan=True)


def test_written_times_are_read_back_to_the_millisecond():
    moments_s = np.random.default_rng(0).uniform(1e9, 4e9, 1000)
    assert parse_dates(format_utc(moments_s)) == pytest.approx(moments_s, abs=6e-4, rel=0)
    assert format_utc(np.array([np.nan])).equals(pl.Series([None], dtype=pl.String))
