from fractions import Fraction

import pytest

from lineside.media.timeline import Clock


@pytest.mark.parametrize(
    ("stamps", "times"),
    [
        pytest.param([50, 60, 65, 100], [0, 10, 15, 50], id="true"),
        pytest.param([None, None, None], [0, 10, 20], id="none"),
        pytest.param([0, 10, None, 30], [0, 10, 20, 30], id="one missing"),
        pytest.param([None, None, 520, 530], [0, 10, 20, 30], id="first missing"),
        pytest.param([0, 10, 10, 30, 40], [0, 10, 20, 30, 40], id="repeated"),
        pytest.param([0, 10, 20, 3, 40, 50], [0, 10, 20, 30, 40, 50], id="one step back"),
        pytest.param([0, 10, 20, 0, 5, 25], [0, 10, 20, 30, 35, 55], id="restart"),
        pytest.param([0, 10, 0, 10, 60], [0, 10, 20, 30, 80], id="restart, then a gap"),
    ],
)
def test_times_start_at_zero_and_rise(stamps, times):
    clock = Clock(tick_s=Fraction(1), period_s=Fraction(10))
    assert [clock.advance(stamp) for stamp in stamps] == times
