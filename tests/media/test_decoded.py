from fractions import Fraction

import numpy as np
import pytest

from lineside.media import open_clip
from tests.support.videos import number_in, numbered, write_video


def first_frame(path, **settings):
    return next(iter(open_clip(write_video(path, [0, 0.04], **settings))))


def difference(a, b):
    return np.abs(a.astype(int) - b).mean()


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("quarter_turns", range(4))
def test_rotation_and_mirror_tags_are_applied(tmp_path, quarter_turns, mirrored):
    def tag(stream):
        stream.set_display_rotation(90 * quarter_turns, hflip=mirrored)

    frame = first_frame(tmp_path / "phone.mp4", prepare=tag)
    upright = np.rot90(numbered(0), quarter_turns)[:, :: -1 if mirrored else 1]
    assert (frame.height, frame.width) == frame.grey().shape == upright.shape[:2]
    assert difference(frame.picture(), upright) < 3
    assert difference(frame.grey(), 16 + upright @ [0.098, 0.504, 0.257]) < 3


def test_pixels_are_made_square(tmp_path):
    def squeeze(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(4, 3)

    frame = first_frame(tmp_path / "hdv.mp4", size=(120, 96), prepare=squeeze)
    assert (frame.width, frame.height) == (160, 96)
    assert difference(frame.picture(), numbered(0)) < 4


@pytest.mark.parametrize(("order", "first_field"), [("tff", 0), ("bff", 1)])
def test_interlaced_video_shows_its_first_field(tmp_path, order, first_field):
    woven = numbered(0)
    woven[1::2] = numbered(1023)[1::2]
    options = {"x264-params": f"{order}=1", "flags": "+ildct"}

    def state_order(stream):
        stream.codec_context.field_order = 2 + first_field

    frame = first_frame(
        tmp_path / "cam.mkv", draw=lambda _: woven, options=options, prepare=state_order
    )
    assert np.ptp(frame.grey()[56:]) < 30
    assert number_in(frame) == 1023 * first_field


@pytest.mark.parametrize("size", [(150, 96), (3840, 2160)])
def test_grey_is_the_decoders_own_memory_and_cannot_be_spoilt(tmp_path, size):
    frame = first_frame(tmp_path / "ride.mp4", size=size, options={"preset": "ultrafast"})
    assert frame.grey().shape == size[::-1]
    assert frame.grey().ctypes.data == frame.pixels.frame.planes[0].buffer_ptr
    assert not frame.grey().flags.writeable


def test_drawing_on_a_picture_leaves_the_frame_alone(tmp_path):
    frame = first_frame(tmp_path / "rgb.avi", codec="rawvideo", pixel_format="bgr24")
    frame.picture()[:] = 0
    assert difference(frame.picture(), numbered(0)) == 0
