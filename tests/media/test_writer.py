import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import VideoWriter, open_clip
from tests.support.videos import number_in, numbered


def test_each_frame_keeps_its_time_and_colours(tmp_path, caplog):
    times_s = [0.0, 0.02, 0.05, 1.5, 1.533, 4.0]
    with VideoWriter(tmp_path / "out é.mp4") as writer:
        for number, time_s in enumerate(times_s):
            writer.write(numbered(number), time_s)
    clip = open_clip(tmp_path / "out é.mp4")
    assert [frame.time_s for frame in clip] == pytest.approx(times_s, abs=1e-4)
    assert all(np.abs(f.picture() - numbered(f.index).astype(int)).mean() < 3 for f in clip)
    assert clip.duration_s == pytest.approx(4 + 1 / 30, abs=0.001)
    assert not caplog.messages


def test_grey_odd_and_changing_sizes_are_taken(tmp_path):
    with VideoWriter(tmp_path / "out.mp4") as writer:
        writer.write(numbered(5)[:95, :159, 0], 0)
        writer.write(numbered(6)[::2, ::2], 1)
    assert [(f.width, number_in(f)) for f in open_clip(tmp_path / "out.mp4")] == [
        (160, 5),
        (160, 6),
    ]


def test_quality_can_be_chosen(tmp_path):
    noise = np.random.default_rng(0).integers(0, 255, (96, 160), np.uint8)
    for crf in (15, 45):
        with VideoWriter(tmp_path / f"{crf}.mp4", crf=crf) as writer:
            writer.write(noise, 0)
    assert (tmp_path / "15.mp4").stat().st_size > 2 * (tmp_path / "45.mp4").stat().st_size


def test_a_failure_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "out.mp4"
    path.write_bytes(b"old")
    with pytest.raises(ValueError, match="must rise"), VideoWriter(path) as writer:
        writer.write(numbered(0), 1.0)
        writer.write(numbered(1), 1.0)
    with pytest.raises(InputError, match="no frames"), VideoWriter(path):
        pass
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_disk_that_fills_is_reported(tmp_path):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    noise = np.random.default_rng(0).integers(0, 255, (40, 96, 160), np.uint8)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with (
            pytest.raises(InputError, match=r"out\.mp4: cannot be written"),
            VideoWriter(tmp_path / "out.mp4") as writer,
        ):
            for time_s, picture in enumerate(noise):
                writer.write(picture, time_s)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not list(tmp_path.iterdir())
