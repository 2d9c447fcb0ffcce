from pathlib import Path

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.workflows.logs.samples import Samples

START_S = 1_700_000_000
CLEAN_S = START_S + np.arange(500) / 5


def ordered(time_s, values=None):
    values = np.arange(len(time_s)) if values is None else values
    rows = np.arange(len(time_s)) + 2
    samples = Samples(
        Path("log.csv"), rows, np.array(time_s, float), {"v": np.array(values, float)}
    )
    result = samples.in_time_order()
    assert np.all(np.diff(result.time_s) > 0)
    return result


@pytest.mark.parametrize(
    "order",
    [
        np.arange(500)[::-1],
        np.random.default_rng(0).permutation(500),
        np.r_[0:100, 101, 100, 102:500],
        np.r_[250:500, 0:250],
        np.r_[0:300, 100:500],
        np.r_[0:100, 99:500],
        np.repeat(np.arange(500), 2),
    ],
    ids=["newest first", "shuffled", "swapped", "halves", "overlap", "repeat", "all twice"],
)
def test_rows_out_of_order_or_repeated_give_the_clean_log(order):
    result = ordered(CLEAN_S[order], order)
    assert result.time_s.tolist() == CLEAN_S.tolist()
    assert result.values["v"].tolist() == list(range(500))


def test_whole_second_times_at_5_hz_are_spread_out():
    true_s = CLEAN_S[np.r_[2:203, 251:498]]
    assert ordered(np.floor(true_s)).time_s - START_S == pytest.approx(true_s - START_S, abs=1e-6)


@pytest.mark.parametrize("wild_s", [np.nan, 946_684_800, START_S + 4000, START_S - 4000])
def test_a_wild_time_is_skipped_aloud(wild_s, caplog):
    time_s = np.where(np.arange(500) == 200, wild_s, CLEAN_S)
    assert ordered(time_s).time_s.tolist() == np.delete(CLEAN_S, 200).tolist()
    assert "skipped 1 row " in caplog.text
    assert "(row 202)" in caplog.text


@pytest.mark.parametrize("back_s", [2, 2.1])
def test_a_clock_that_steps_back_a_little_never_runs_the_train_backwards(back_s, caplog):
    result = ordered(CLEAN_S - back_s * (np.arange(500) >= 200))
    assert np.all(np.diff(result.values["v"]) > 0)
    assert 488 <= len(result.rows) <= 491
    assert "skipped" in caplog.text


@pytest.mark.parametrize(
    ("time_s", "message"),
    [
        ([], "has no rows of data"),
        ([np.nan], "has only rows with no readable time"),
        (CLEAN_S - 45 * (np.arange(500) >= 250), "row 252: time steps back by 45 s"),
        (CLEAN_S // 60 * 60, "save the times with their seconds"),
    ],
)
def test_times_that_cannot_be_mended_are_refused(time_s, message):
    with pytest.raises(InputError, match=message):
        ordered(time_s)
