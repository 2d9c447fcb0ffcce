import pytest

from lineside.media.freshness import CaptureClock


def ages_s(stamps_s, arrivals_s):
    clock = CaptureClock()
    captures_s = map(clock.capture_s, stamps_s, arrivals_s)
    return [c and round(a - c, 2) for a, c in zip(arrivals_s, captures_s, strict=True)]


@pytest.mark.parametrize(
    ("stamps_s", "arrivals_s", "expected"),
    [
        pytest.param([None, None], [50, 59], [0, 0], id="no clock"),
        pytest.param([0, 1, 2, 3], [50, 50.1, 50.2, 51.21], [None, None, None, 0.01], id="backlog"),
        pytest.param(
            [0, 1, 2, 3, 4], [50, 51.01, 54, 54, 54], [None, 0.01, 2, 0.99, 0], id="stall"
        ),
        pytest.param([8, 9, 0, 1], [50, 51.01, 52, 53], [None, 0.01, 0, 0], id="restart"),
    ],
)
def test_a_frames_age_comes_from_the_cameras_clock(stamps_s, arrivals_s, expected):
    assert ages_s(stamps_s, arrivals_s) == expected


def test_a_slow_clock_does_not_age_the_frames():
    assert ages_s(range(3600), [50 + 1.001 * n for n in range(3600)])[-1] == 0
