import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.workflows.logs import read_odometer


@pytest.fixture
def read(tmp_path):
    def run(text, **options):
        path = tmp_path / "wheel.csv"
        path.write_text(text, encoding="utf-8")
        return read_odometer(path, **options)

    return run


def counter(name, values):
    return f"time,{name}\n" + "".join(f"{n / 10},{value}\n" for n, value in enumerate(values))


@pytest.mark.parametrize(
    "text",
    [
        "time,speed_mps\n0,10\n0.5,-2.5\n",
        "Wheel 3\n\nTime;Speed (km/h)\ns;km/h\n0;36\n0,2;n/a\n0,3;65535\n0,5;-9\nTotal;27\n",
        "time,distance_m,speed_mps\n0,,10\n0.5,,-2.5\n",
    ],
)
def test_speed_in_any_stated_unit(read, text):
    log = read(text)
    assert (log.utc, log.distance_m) == (False, None)
    assert log.time_s.tolist() == [0, 0.5]
    assert log.speed_mps == pytest.approx([10, -2.5])


def test_a_date_column_carries_the_time_across_midnight(read):
    log = read("Date,Time,distance_m\n2024-01-31,23:59:59.5,7\n2024-02-01,00:00:00.5,9\n")
    assert log.utc
    assert log.time_s.tolist() == [1_706_745_599.5, 1_706_745_600.5]


def test_pulses_are_uncalibrated_until_their_length_is_given(read):
    text = counter("pulses", [0, 40, 30])
    assert not read(text).calibrated
    log = read(text, metres_per_pulse=0.5)
    assert log.calibrated
    assert log.distance_m.tolist() == [0, 20, 15]


TRUE_COUNT = 60_000 + 100 * np.arange(100)


@pytest.mark.parametrize(
    "written",
    [
        TRUE_COUNT % 65_536,
        np.where(np.arange(100) < 30, TRUE_COUNT, TRUE_COUNT - TRUE_COUNT[30]),
        np.where(np.arange(100) == 30, 0, TRUE_COUNT),
    ],
    ids=["overflow", "reset", "one zero"],
)
def test_a_counter_that_starts_again_is_carried_on(read, written):
    assert read(counter("pulses", written)).distance_m == pytest.approx(TRUE_COUNT)


def test_backing_through_zero_and_a_long_dropout_are_left_alone(read):
    text = counter("distance_m", [0, 2, 4, 2, 0, -2, 0]) + "60,1200\n60.1,1202\n"
    assert read(text).distance_m.tolist() == [0, 2, 4, 2, 0, -2, 0, 1200, 1202]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("time,speed\n0,1\n", "has no distance_m or speed_mps or speed_kmh"),
        ("time,speed_kmh\n0,3 km/h\n1,4 km/h\n", "row 2: speed_kmh '3 km/h' is not a number"),
        ("time,speed_kmh\n", "has no rows of data"),
    ],
)
def test_a_log_that_cannot_be_used_says_why(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)
