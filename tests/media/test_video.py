import gc
import wave
import weakref
from datetime import UTC, datetime

import av
import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import open_clip
from lineside.media.track import Track
from tests.support.field_video import write_field_video
from tests.support.videos import number_in, numbered, write_video

B_FRAMES = "bframes=3:b-adapt=0:scenecut=0"
KINDS = {
    "h264.mp4": {"options": {"x264-params": B_FRAMES}},
    "open-gop.mp4": {"options": {"x264-params": f"{B_FRAMES}:open-gop=1"}},
    "intra-refresh.mp4": {"options": {"x264-params": "intra-refresh=1"}},
    "fragmented.mp4": {"muxer_options": {"movflags": "frag_keyframe+empty_moov"}},
    "timecode track.mov": {"prepare": lambda s: s.metadata.update(timecode="01:00:00:00")},
    "hevc.mkv": {"codec": "libx265", "options": {"x265-params": "log-level=none"}},
    "10-bit.mkv": {"pixel_format": "yuv420p10le"},
    "grey.mkv": {"codec": "ffv1", "pixel_format": "gray"},
    "vp9.webm": {"codec": "libvpx-vp9", "options": {"cpu-used": "8"}},
    "h264.ts": {"options": {"x264-params": B_FRAMES}},
    "mpeg2.mpg": {"codec": "mpeg2video", "options": {"bf": "2"}},
    "h264.avi": {"options": {"x264-params": B_FRAMES}},
    "mpeg4.avi": {"codec": "mpeg4", "options": {"bf": "2"}},
    "mjpeg.avi": {"codec": "mjpeg", "pixel_format": "yuvj422p"},
    "packed.avi": {"codec": "rawvideo", "pixel_format": "yuyv422"},
    "rgb.mov": {"codec": "png", "pixel_format": "rgb24"},
    "bare.h264": {"options": {"x264-params": B_FRAMES}},
    "Zürich 12.30 %d.mp4": {},
}


@pytest.fixture(scope="module", params=KINDS)
def clip(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("video") / request.param
    return open_clip(write_video(path, **KINDS[request.param]))


def seen(frames):
    return [(frame.index, frame.time_s, number_in(frame)) for frame in frames]


def test_every_frame_comes_in_order_with_its_time(clip, caplog):
    indices, times_s, numbers = zip(*seen(clip), strict=True)
    assert list(indices) == list(numbers) == list(range(60))
    assert times_s == pytest.approx(np.arange(60) / 30, abs=0.001)
    assert list(clip.times_s) == list(times_s)
    assert clip.duration_s == pytest.approx(2.0, abs=0.1)
    assert not caplog.messages


@pytest.mark.parametrize("first", [1, 11, 12, 13, 35, 46, 59, 60])
def test_resuming_matches_a_straight_pass(clip, first, caplog):
    assert seen(clip.frames((first - 0.5) / 30)) == seen(clip)[first:]
    assert not caplog.messages


def test_nearest_frames_match_a_straight_pass(clip):
    nearest = {-5.0: 0, 0.36: 11, 0.37: 11, 1.17: 35, 1.62: 49, 99.0: 59}
    times_s, frames = zip(*clip.frames_at(reversed(nearest)), strict=True)
    straight = seen(clip)
    assert list(times_s) == list(nearest)
    assert seen(frames) == [straight[index] for index in nearest.values()]
    assert not list(clip.frames_at([]))


def test_fetching_and_resuming_decode_little(tmp_path, monkeypatch):
    clip = open_clip(write_video(tmp_path / "ride.mp4", np.arange(600) / 30))
    decoded, decode = [], Track.decode
    monkeypatch.setattr(
        Track,
        "decode",
        lambda *args, **named: (decoded.append(1) or x for x in decode(*args, **named)),
    )
    assert [number_in(frame) for _, frame in clip.frames_at([5, 15])] == [150, 450]
    assert len(list(clip.frames(19.9))) == 3
    assert len(decoded) < 80


def test_frames_are_let_go_without_the_garbage_collector(clip):
    gc.disable()
    try:
        references = [weakref.ref(frame.grey()) for frame in clip]
        assert not any(reference() is not None for reference in references)
    finally:
        gc.enable()


@pytest.mark.parametrize("name", ["ride.mp4", "ride.mkv", "ride.ts"])
def test_a_variable_rate_and_a_late_start_give_true_times(tmp_path, name):
    times_s = np.cumsum([0, *[0.02] * 20, 1.5, *[0.1] * 20])
    clip = open_clip(write_video(tmp_path / name, times_s + 7))
    assert [frame.time_s for frame in clip] == pytest.approx(times_s, abs=0.001)


def test_joined_recordings_keep_rising_times_and_one_size(tmp_path, caplog):
    first = write_video(tmp_path / "1.ts")
    second = write_video(tmp_path / "2.ts", draw=lambda n: numbered(n + 60), size=(320, 192))
    (tmp_path / "both.ts").write_bytes(first.read_bytes() + second.read_bytes())
    clip = open_clip(tmp_path / "both.ts")
    assert seen(clip) == [(n, pytest.approx(n / 30), n) for n in range(120)]
    assert seen(clip.frames(2.49)) == seen(clip)[75:]
    assert {frame.grey().shape for frame in clip} == {(96, 160)}
    assert clip.duration_s == pytest.approx(4.0)
    assert not caplog.messages


@pytest.mark.parametrize("stamp_both", [False, True])
@pytest.mark.parametrize("name", ["avchd.m2ts", "avchd.mkv", "avchd.mp4", "avchd.h264"])
def test_fields_in_separate_packets_make_one_frame(tmp_path, caplog, name, stamp_both):
    clip = open_clip(write_field_video(tmp_path / name, range(20, 70), stamp_both=stamp_both))
    for first in (0, 30):
        frames = [(f.index, f.time_s, f.grey()[0, 0]) for f in clip.frames((first - 0.5) / 25)]
        assert frames == [(n, pytest.approx(n / 25), 20 + n) for n in range(first, 50)]
    assert not caplog.messages


def test_a_trimmed_mp4_starts_at_its_first_shown_frame(tmp_path):
    clip = open_clip(write_video(tmp_path / "trimmed.mp4", np.arange(-5, 55) / 30))
    assert seen(clip) == [(n, pytest.approx(n / 30), n + 5) for n in range(55)]
    assert seen(clip.frames(0.09)) == seen(clip)[3:]


def test_a_stream_joined_midway_starts_at_its_first_whole_frame(tmp_path, caplog):
    path = write_video(tmp_path / "cut.ts", **KINDS["open-gop.mp4"])
    path.write_bytes(path.read_bytes()[188 * 12 :])
    frames = seen(open_clip(path))
    start = frames[0][2]
    assert start > 0
    assert frames == [(n, pytest.approx(n / 30), start + n) for n in range(60 - start)]
    assert not caplog.messages


def noisy(number):
    picture = numbered(number)
    picture[:40] = np.random.default_rng(number).integers(0, 255, picture[:40].shape)
    return picture


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("ride.mp4", {"muxer_options": {"movflags": "faststart"}}),
        ("ride.mkv", {}),
        ("ride.avi", KINDS["mjpeg.avi"]),
    ],
)
def test_a_truncated_file_gives_what_it_holds(tmp_path, caplog, name, settings):
    path = write_video(tmp_path / name, np.arange(120) / 30, draw=noisy, **settings)
    with av.open(path) as container:
        whole = list(container.demux(video=0))[:50]
        cut = whole[-1].pos + whole[-1].size + 40
    path.write_bytes(path.read_bytes()[:cut])
    frames = seen(open_clip(path))
    assert len(frames) >= 50
    assert all(abs(time_s - number / 30) < 0.001 for _, time_s, number in frames[:50])
    assert f"ends at {frames[-1][1] + 1 / 30:.2f} s of the 4.00 s stated" in caplog.text


def test_frames_after_damage_keep_their_index_and_time(tmp_path, caplog):
    path = write_video(tmp_path / "ride.mp4", draw=noisy)
    with av.open(path) as container:
        packets = list(container.demux(video=0))
        start, end = packets[18].pos, packets[24].pos
    content = path.read_bytes()
    path.write_bytes(content[:start] + bytes(end - start) + content[end:])
    assert seen(open_clip(path))[-30:] == [(n, pytest.approx(n / 30), n) for n in range(30, 60)]
    assert "is damaged: 6 frames are lost, the first at 0." in caplog.text


def test_damage_to_the_last_frames_is_reported(tmp_path, caplog):
    path = write_video(tmp_path / "ride.mp4")
    with av.open(path) as container:
        start = list(container.demux(video=0))[48].pos
    content = path.read_bytes()
    end = content.index(b"moov") - 4
    path.write_bytes(content[:start] + bytes(end - start) + content[end:])
    clip = open_clip(path)
    assert [number_in(frame) for frame in clip][:45] == list(range(45))
    assert "where the file breaks off" in caplog.text


def test_cover_art_is_not_the_video(tmp_path):
    def add_cover(stream):
        cover = stream.container.add_stream("mjpeg", width=640, height=640, pix_fmt="yuvj420p")
        cover.disposition = av.stream.Disposition.attached_pic
        stream.container.mux(cover.encode(av.VideoFrame(640, 640, "yuvj420p")))

    path = write_video(tmp_path / "ride.mp4", prepare=add_cover)
    with av.open(path) as container:
        assert len(container.streams.video) == 2
    assert [number_in(frame) for frame in open_clip(path)] == list(range(60))


@pytest.mark.parametrize(
    ("stated", "created"),
    [
        ("2024-05-01T10:00:00+02:00", datetime(2024, 5, 1, 8, tzinfo=UTC)),
        ("1970-01-01T00:01:00Z", None),
    ],
)
def test_creation_time(tmp_path, stated, created):
    def stamp(stream):
        stream.container.metadata["creation_time"] = stated

    assert open_clip(write_video(tmp_path / "ride.mp4", prepare=stamp)).created == created


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.mp4", b"", "is empty"),
        ("table.mp4", b"time,chainage\n" * 100, "is not a video"),
        ("notes.txt", b"Left at noon.\n" * 100, "holds no video"),
    ],
)
def test_a_file_that_is_no_video_is_refused(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}: {cause}"):
        open_clip(tmp_path / name)


def test_an_mp4_without_its_index_is_refused_with_the_cause(tmp_path):
    path = write_video(tmp_path / "ride.mp4")
    content = path.read_bytes()
    path.write_bytes(content[: content.index(b"moov") - 4])
    with pytest.raises(InputError, match=r"ride\.mp4: .* index \(moov\) is missing"):
        open_clip(path)


def test_sound_alone_is_refused(tmp_path):
    with wave.open(str(tmp_path / "horn.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(1600))
    with pytest.raises(InputError, match="holds no video"):
        open_clip(tmp_path / "horn.wav")
