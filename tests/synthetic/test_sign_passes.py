import numpy as np
import pytest

from lineside.synthetic.sign_passes import Conditions, SignCamera, render_pass


def test_the_box_is_where_the_sign_is_drawn():
    camera = SignCamera(Conditions(skew_deg=35, roll_deg=6), scenery=np.zeros((9, 9), np.uint8))
    rows, columns = np.nonzero(camera.picture([("stop", 8)]) > 100)
    drawn = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    assert drawn == pytest.approx(tuple(camera.box(8)), abs=1.5)


def test_a_pass_is_timed_by_the_frame_rate_and_ends_with_the_sign_gone():
    camera = SignCamera(size=(160, 120))
    times, frames = zip(*render_pass("stop", camera, fps=20), strict=True)
    assert np.diff(times) == pytest.approx(0.05)
    assert (frames[0] != camera.picture()).any()
    assert (frames[-1] == camera.picture()).all()


def test_brightness_and_noise_are_as_stated():
    wall = np.full((9, 9), 200, np.uint8)
    picture = SignCamera(Conditions(brightness=0.25, noise=6), scenery=wall).picture()
    assert (picture.mean(), picture.std()) == pytest.approx((50, 6), abs=0.5)
