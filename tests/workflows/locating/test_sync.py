from dataclasses import replace
from datetime import UTC, datetime

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.synthetic import train_sensors as sensors
from lineside.workflows.locate import locate
from tests.support.rides import during

NOON = datetime(2024, 5, 1, 12, tzinfo=UTC)


def dated(log, late_s=0.0):
    return replace(log, utc=True, time_s=log.time_s + NOON.timestamp() + late_s)


def holds(ride, located, start_s=0.0):
    rows = located.rows
    true_m = ride.truth.offset_at(rows.time_s + start_s)
    return np.all((rows.low_m <= true_m) & (true_m <= rows.high_m))


@pytest.mark.parametrize("late_s", [0.0, -7.3, 7204.1])
@pytest.mark.parametrize("sensor", ["odometer", "gnss", "gnss on the line"])
@pytest.mark.parametrize(
    ("scale", "posts"), [(0.7, True), (0.7, False), (None, True), (None, False)]
)
def test_the_offset_is_found_from_the_motion(ride, sensor, late_s, scale, posts):
    clip = ride.clip("a.mp4", created=NOON, scale=scale, sightings=ride.seen if posts else [])
    log = dated(ride.wheel if sensor == "odometer" else ride.gnss, late_s)
    line = ride.line if "line" in sensor else None
    located = locate(clip, line=line, **{sensor.split()[0]: log})
    (offset,) = located.clock_offsets
    assert offset.basis == "motion"
    assert abs(offset.offset_s + late_s) < 3.3 * offset.sigma_s < 4
    assert located.start_utc_s == pytest.approx(NOON.timestamp() + late_s, abs=1.5)
    assert holds(ride, located) or not (posts or line)


def test_an_unsure_offset_widens_the_interval_and_a_stated_one_does_not(ride):
    clip = ride.clip("a.mp4", created=NOON, sightings=[])
    found, stated = (
        locate(clip, line=ride.line, gnss=dated(ride.gnss, 3), gnss_offset_s=offset_s)
        for offset_s in (None, -3.0)
    )
    assert stated.clock_offsets[0].basis == "stated"
    assert holds(ride, stated)
    widths_m = [np.median(one.rows.high_m - one.rows.low_m) for one in (found, stated)]
    assert widths_m[0] > 1.2 * widths_m[1]


def test_seconds_on_the_rides_scale_are_taken_as_they_are(ride):
    (offset,) = locate(ride.clip("a.mp4"), odometer=ride.wheel).clock_offsets
    assert (offset.offset_s, offset.sigma_s) == (0, 0)


def test_another_rides_log_is_refused(ride):
    rng = np.random.default_rng(99)
    other = sensors.odometer(rng, sensors.journey(rng, 9000, top_mps=30, stops=4))
    with pytest.raises(InputError, match=r"no single clock offset.*--odometer-offset"):
        locate(ride.clip("a.mp4"), odometer=dated(other))


def test_a_cut_is_refused(ride):
    middle_s = ride.truth.time_s[-1] / 2
    cut = replace(ride.wheel, time_s=ride.wheel.time_s + 9 * (ride.wheel.time_s > middle_s))
    with pytest.raises(InputError, match="no single clock offset"):
        locate(ride.clip("a.mp4"), odometer=dated(cut))


def test_featureless_motion_falls_back_on_the_creation_time_or_is_refused(ride):
    flat = dated(during(replace(ride.wheel, speed_mps=0 * ride.wheel.speed_mps + 25), slice(300)))
    clip = ride.clip("a.mp4", end_s=8, created=NOON.replace(hour=14, second=5))
    (offset,) = locate(clip, odometer=flat).clock_offsets
    assert (offset.basis, offset.offset_s) == ("timestamps", 7200)
    with pytest.raises(InputError, match="neither its times nor the motion"):
        locate(ride.clip("b.mp4", end_s=8), odometer=flat)


@pytest.mark.parametrize("gap_s", [0.0, 21.0])
def test_the_gap_between_clips_comes_from_the_log(ride, gap_s):
    cut_s = float(round(ride.truth.time_s[-1] / 2))
    clips = [ride.clip("a.mp4", end_s=cut_s), ride.clip("b.mp4", cut_s + gap_s)]
    located = locate(clips, odometer=dated(ride.wheel))
    rows = located.rows
    assert rows.time_s[rows.clip == 1][0] == pytest.approx(cut_s + gap_s, abs=0.7 * bool(gap_s))
    assert rows.frame[rows.clip == 1][0] == 0
    assert np.isfinite(rows.chainage_m).all()
    assert not rows.leg.any()
    with pytest.raises(InputError, match="give the clips in order"):
        locate(clips[::-1], odometer=dated(ride.wheel))


def test_without_a_log_the_gap_comes_from_the_creation_times(ride):
    first = ride.clip("a.mp4", end_s=30, created=NOON)
    located = locate([first, ride.clip("b.mp4", 50, created=NOON.replace(second=50))])
    assert "A gap of 20.0 s follows a.mp4." in located.notes
    assert holds(ride, located)


def test_creation_times_that_run_backwards_are_noted(ride):
    later = ride.clip("b.mp4", 30, 60, created=NOON.replace(second=30))
    earlier = ride.clip("a.mp4", end_s=30, created=NOON)
    assert "a.mp4 was created before b.mp4" in " ".join(locate([later, earlier]).notes)
    assert "created before" not in " ".join(locate([earlier, later]).notes)


def test_an_odometer_in_seconds_is_tied_to_dated_gnss(ride):
    located = locate(
        line=ride.line, odometer=ride.wheel, gnss=during(dated(ride.gnss), slice(40, None))
    )
    assert located.start_utc_s == pytest.approx(NOON.timestamp(), abs=0.5)
    assert holds(ride, located)


def test_logs_that_never_overlap_are_refused(ride):
    with pytest.raises(InputError, match="covers none of the time"):
        locate(odometer=dated(ride.wheel), gnss=dated(ride.gnss, 3600))
