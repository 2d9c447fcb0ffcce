import pytest

from lineside.files.errors import InputError
from lineside.media import expand_inputs, open_clip, open_source, read_frames, write_picture
from lineside.media.feeds import public_name
from tests.support.videos import number_in, numbered, write_video


@pytest.fixture
def stills(tmp_path):
    for number, name in enumerate(["img1.png", "IMG2.JPG", "img10.jpg", "img011.png"]):
        write_picture(tmp_path / name, numbered(number))
    (tmp_path / "._img1.png").write_bytes(b"left by a Mac")
    (tmp_path / "notes.txt").write_text("not a picture")
    return tmp_path


def test_stills_come_in_natural_order_at_the_stated_rate(stills):
    clip = open_source(str(stills), stills_fps=2)
    assert [(number_in(frame), frame.time_s) for frame in clip] == [(n, n / 2) for n in range(4)]
    assert (clip.width, clip.height, clip.duration_s) == (160, 96, 2.0)
    assert [frame.index for frame in clip.frames(1.0)] == [2, 3]
    assert [number_in(frame) for _, frame in clip.frames_at([0.6])] == [1]


@pytest.mark.parametrize("fps", [None, 0, -1, float("nan")])
def test_stills_need_a_rate(stills, fps):
    with pytest.raises(InputError, match="rate"):
        open_clip(stills, fps)


@pytest.mark.parametrize(("name", "left"), [("IMG2.JPG", [0, 2, 3]), ("img1.png", [1, 2, 3])])
def test_a_broken_still_leaves_a_gap(stills, caplog, name, left):
    (stills / name).write_bytes(b"")
    assert [frame.time_s for frame in open_clip(stills, 1)] == left
    assert name in caplog.text


def test_a_folder_expands_to_its_pictures_and_videos(stills):
    write_video(stills / "ride.mp4", [0, 1])
    frames = [frame for path in expand_inputs([stills]) for frame in read_frames(path)]
    assert [(frame.source, frame.index, frame.time_s) for frame in frames[-3:]] == [
        ("img011.png", 0, None),
        ("ride.mp4", 0, 0.0),
        ("ride.mp4", 1, 1.0),
    ]
    assert len(frames) == 6


def test_missing_and_empty_inputs_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"gone\.mp4: no such file"):
        expand_inputs([tmp_path / "gone.mp4"])
    with pytest.raises(InputError, match="holds no pictures or videos"):
        expand_inputs([tmp_path])


@pytest.mark.parametrize(
    ("url", "name"),
    [
        ("rtsp://admin:s3cr3t@cab.example:554/main", "rtsp://cab.example:554"),
        ("rtsp://admin:s3@cr3t@[::1]/main", "rtsp://[::1]"),
        ("rtsp://cab.example/user=admin_password=s3cr3t", "rtsp://cab.example"),
        ("http://cab.example/video?pwd=s3cr3t", "http://cab.example"),
        ("rtsp://admin:123/s3cr3t@cab.example/main", "rtsp camera"),
        ("http://cab.example/video?pwd=s3@cr3t", "http camera"),
    ],
)
def test_a_cameras_name_holds_no_password(url, name):
    assert public_name(url) == name


@pytest.mark.parametrize("start", ["rtsp://", "rtsp:/", "rtps://", ""])
def test_an_address_given_as_a_file_is_not_repeated(start):
    with pytest.raises(InputError, match="address") as refusal:
        open_clip(f"{start}admin:s3cr3t@127.0.0.1/main")
    assert "s3cr3t" not in str(refusal.value)
