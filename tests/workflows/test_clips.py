import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.media import write_picture
from lineside.workflows.frames import save_frames
from lineside.workflows.locate import locate
from lineside.workflows.scan import clip_ids, open_clips


def stills(folder, greys=(0, 0, 0)):
    for number, grey in enumerate(greys):
        write_picture(folder / f"{number}.bmp", np.full((40, 60), grey, np.uint8))
    return folder


def id_of(folder):
    return clip_ids(open_clips([folder], 1))[folder.name]


def test_stills_are_known_by_their_pictures_alone(tmp_path):
    first, copy = stills(tmp_path / "a"), stills(tmp_path / "b")
    (copy / "ride.csv").write_text("no picture")
    assert id_of(first) == id_of(copy) != id_of(stills(tmp_path / "c", (0, 9, 0)))
    assert len(set(clip_ids(open_clips([first, copy], 1)).values())) == 2


def test_two_clips_of_one_name_are_refused_before_scanning(tmp_path, monkeypatch):
    monkeypatch.setattr("lineside.workflows.scan.RideWatcher", None)
    with pytest.raises(InputError, match="same name"):
        locate([stills(tmp_path / day / "ride") for day in "ab"], stills_fps=1)


def test_no_picture_is_taken_from_a_gap_between_clips(tmp_path):
    clips, ride = [stills(tmp_path / name) for name in "ab"], tmp_path / "ride.csv"
    places = [("a", 0, 1000), ("a", 1, 1060), ("b", 0, 5000), ("b", 1, 5060)]
    ride.write_text(
        "source,source_time_s,leg,chainage,chainage_m,distance_m\n"
        + "".join(f"{clip},{s},0,{m / 1000:.3f},{m},{m}\n" for clip, s, m in places)
    )
    saved = save_frames(clips, tmp_path / "out", at=["1.025", "4.99"], ride=ride, stills_fps=1)
    assert [one.chainage for one in saved] == ["1.000", "5.000"]
    with pytest.raises(InputError, match=r"does not pass 2\.9"):
        save_frames(clips, tmp_path / "out", at=["2.9"], ride=ride, stills_fps=1)
