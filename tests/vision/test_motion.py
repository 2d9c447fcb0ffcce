import math

import cv2
import numpy as np
import pytest

from lineside.messages.sighting import MotionSample
from lineside.synthetic.cab_view import CabCamera
from lineside.synthetic.ride import RenderedRide
from lineside.vision.motion import MotionMeter, per_frame
from lineside.vision.speed_chain import SpeedChain

ASKEW = CabCamera(640, 360, focal_widths=0.55, barrel=0.1, yaw_rad=0.1, pitch_rad=0.08)


def measure(ride, alter=lambda grey: grey):
    meter, samples = MotionMeter(), []
    for time_s, picture, _ in ride.frames():
        samples += meter.step(time_s, alter(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)))
    return per_frame(ride.times_s, samples + meter.finish()), meter.focus


def test_braking_a_stop_and_backing_come_out_in_proportion():
    ride = RenderedRide(((0, 9), (9, 0), (13, 0), (19, -6)), camera=ASKEW, fps=10)
    motion, focus = measure(ride)
    true_mps, known = ride.speed_mps(ride.times_s), np.isfinite(motion.speed_mps)
    scale = np.median(true_mps[20:50] / motion.speed_mps[20:50])
    assert known.mean() > 0.8
    assert np.percentile(np.abs(scale * motion.speed_mps - true_mps)[known], 90) < 0.6
    assert motion.standing[100:120].all()
    assert not motion.standing[np.abs(true_mps) > 0.7].any()
    assert focus == pytest.approx((0.5 - 0.055, 0.5 - 0.078), abs=0.03)


def test_a_dashboard_does_not_hold_the_speed_at_zero():
    dashboard = (
        np.random.default_rng(0).integers(0, 255, (12, 80), np.uint8).repeat(8, 0).repeat(8, 1)
    )
    ride = RenderedRide(((0, 25), (4, 25)), camera=ASKEW)
    motion, _ = measure(ride, lambda grey: np.vstack([grey[: -len(dashboard)], dashboard]))
    assert not motion.standing.any()
    assert np.nanmedian(motion.speed_mps) == pytest.approx(25, rel=0.3)


def test_too_few_frames_for_a_speed_still_show_that_it_moves():
    motion, _ = measure(RenderedRide(((0, 60), (12, 60)), camera=ASKEW, fps=1))
    assert motion.moving[1:].all()
    assert np.isnan(motion.speed_mps).all()


def test_darkness_is_neither_standing_nor_moving():
    ride = RenderedRide(((0, 20), (3, 20)), camera=ASKEW, fps=10)
    rng = np.random.default_rng(0)
    motion, _ = measure(ride, lambda grey: rng.integers(8, 12, grey.shape, np.uint8))
    assert not (motion.standing | motion.moving).any()


def test_a_stronger_match_at_an_impossible_speed_is_passed_over():
    chain, settled = SpeedChain(), []
    for step in range(60):
        span = (step / 5, (step + 1) / 5)
        candidates = [(MotionSample(*span, 20.0, 0.2), 6.0)]
        if 25 <= step < 31:
            candidates.append((MotionSample(*span, 3.0, 0.2), 12.0))
        settled += chain.add(MotionSample(*span, math.nan, math.nan), candidates)
    assert [sample.speed_mps for sample in settled + chain.finish()] == [20.0] * 60
