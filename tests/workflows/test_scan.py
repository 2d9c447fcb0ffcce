import json

import numpy as np
import pytest

from lineside.media import write_picture
from lineside.synthetic.cab_view import CabCamera
from lineside.synthetic.ride import RenderedRide
from lineside.workflows import scan
from lineside.workflows.scan import scan_clips

RIDE = RenderedRide(
    ((0, 25), (13, 25)), camera=CabCamera(960, 540, barrel=0.08), digit_height_m=0.35, fps=15
)
POSTS = {"12.400": 60 / 25, "12.500": 160 / 25, "12.600": 260 / 25}


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    path = tmp_path_factory.mktemp("ride") / "ride.mp4"
    RIDE.write(path)
    return path


def posts_of(clip):
    return {s.chainage: s.time_s for s in clip.sightings if s.chainage and not s.doubt}


def test_each_post_is_read_and_timed_and_nothing_else(video):
    (clip,) = scan_clips([video])
    assert posts_of(clip) == pytest.approx(POSTS, abs=2 / 25)
    assert clip.motion.time_s == pytest.approx(RIDE.times_s, abs=1e-3)
    assert clip.duration_s == pytest.approx(13, abs=0.01)


def test_a_kept_scan_is_not_decoded_again_even_for_another_style(video, tmp_path, monkeypatch):
    (first,) = scan_clips([video], tmp_path)
    monkeypatch.setattr(scan, "RideWatcher", None)
    (again,) = scan_clips([video], tmp_path)
    assert again.sightings == first.sightings
    np.testing.assert_array_equal(again.motion.speed_mps, first.motion.speed_mps)
    assert posts_of(scan_clips([video], tmp_path, style="km-hm")[0]) == {}


def test_an_interrupted_scan_resumes_without_losing_or_doubling_a_post(
    video, tmp_path, monkeypatch
):
    def interrupt(source, done_s, total_s):
        if done_s > 5.9:  # with the second post in view
            raise KeyboardInterrupt

    monkeypatch.setattr(scan, "_SAVE_EVERY_S", 0)
    monkeypatch.setattr(scan, "_REWIND_S", 4)
    with pytest.raises(KeyboardInterrupt):
        scan_clips([video], tmp_path, progress=interrupt)
    reports = []
    (clip,) = scan_clips([video], tmp_path, progress=lambda _, done_s, __: reports.append(done_s))
    assert reports[0] > 5
    assert [s.chainage for s in clip.sightings if s.chainage and not s.doubt] == list(POSTS)
    assert clip.frames.tolist() == list(range(len(RIDE.times_s)))


def test_a_damaged_scan_is_made_again(video, tmp_path):
    scan_clips([video], tmp_path)
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(kept.read_bytes()[:200])
    assert list(posts_of(scan_clips([video], tmp_path)[0])) == list(POSTS)


def test_detect_prints_a_line_for_each_frame_and_still(cli, video, tmp_path):
    write_picture(tmp_path / "blank é.png", np.zeros((40, 30), np.uint8))
    result = cli("detect", video, tmp_path, "--json")
    *frames, still = map(json.loads, result.stdout.splitlines())
    assert still == {"source": "blank é.png", "frame": 0, "time_s": None, "objects": []}
    assert [frame["frame"] for frame in frames] == list(range(len(RIDE.times_s)))
    read = {(each["text"], each["chainage_m"]) for frame in frames for each in frame["objects"]}
    assert read - {(None, None)} == {
        ("12.4", 12_400),
        ("12.5", 12_500),
        ("12.6", 12_600),
        ("12.7", 12_700),
    }


@pytest.mark.parametrize(
    ("model", "cause"),
    [("post", "is no model"), ("gone.onnx", "No such file"), ("x.onnx", "not an ONNX")],
)
def test_detect_names_a_bad_model(cli, video, tmp_path, model, cause):
    (tmp_path / "x.onnx").write_text("no network")
    result = cli("detect", video, "--model", model, cwd=tmp_path)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
