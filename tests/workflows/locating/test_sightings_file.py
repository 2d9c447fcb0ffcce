import csv
from dataclasses import replace

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.workflows.locate import locate


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def edit(path, index, delimiter=",", **changes):
    rows = rows_of(path)
    rows[index] |= changes
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)
    return path.read_bytes()


@pytest.fixture
def reviewed(ride, tmp_path):
    """The clip, located once with its fourth post misread and its sixth doubted."""
    seen = list(ride.seen)
    seen[3], seen[5] = replace(seen[3], chainage="77.700"), replace(seen[5], doubt="is a caption")
    clip = ride.clip("a.mp4", sightings=seen)
    first = locate(clip, tmp_path / "ride.csv")
    assert [n for n, one in enumerate(first.sightings) if not one.accepted] == [3, 5]
    return clip, tmp_path / "ride.csv", tmp_path / "ride.sightings.csv", first


def test_an_untouched_file_gives_the_same_ride_and_is_replaced(reviewed, tmp_path):
    clip, output, sightings, first = reviewed
    again = locate(clip, tmp_path / "again.csv", sightings=sightings)
    assert again.rows.chainage_m == pytest.approx(first.rows.chainage_m, abs=0.01)
    assert [one.reason for one in again.sightings] == [one.reason for one in first.sightings]
    locate(clip, output)
    assert not (tmp_path / "ride.sightings-2.csv").exists()


@pytest.mark.parametrize("named", [False, True])
def test_corrections_are_obeyed_and_never_overwritten(ride, reviewed, tmp_path, named):
    clip, output, sightings, first = reviewed
    edit(sightings, 3, chainage=ride.seen[3].chainage)
    edit(sightings, 5, accepted="TRUE")
    saved = edit(sightings, 8, delimiter=";", accepted="no")
    for _ in range(2):
        again = locate(clip, output, sightings=sightings if named else None)
        assert [n for n, one in enumerate(again.sightings) if not one.accepted] == [8]
        assert len(again.rows) == len(first.rows)
        assert sightings.read_bytes() == saved
    later = tmp_path / "ride.sightings-2.csv"
    assert rows_of(later)[8]["verdict"] == "rejected: was struck out in review"
    edit(later, 9, accepted="false")
    assert [n for n, one in enumerate(locate(clip, output).sightings) if not one.accepted] == [8, 9]


def test_a_deleted_row_stays_deleted(reviewed):
    clip, output, sightings, first = reviewed
    lines = sightings.read_text().splitlines(keepends=True)
    sightings.write_text("".join(lines[:2] + lines[3:]))
    assert len(locate(clip, output).sightings) == len(first.sightings) - 1


def rejected(located):
    return [n for n, one in enumerate(located.sightings) if not one.accepted]


def test_corrections_follow_a_videos_content_not_its_name(ride, reviewed):
    _, output, sightings, _ = reviewed
    saved = edit(sightings, 8, accepted="false")
    other = ride.clip("a.mp4", content="c-another-day")
    assert rejected(locate(other, output)) == []
    with pytest.raises(InputError, match="another video"):
        locate(other, sightings=sightings)
    assert rejected(locate(ride.clip("renamed.mp4", content="c-a.mp4"), output)) == [8]
    assert sightings.read_bytes() == saved


def test_rows_of_absent_clips_are_skipped_added_rows_too(ride, tmp_path):
    clips = [ride.clip("a.mp4", end_s=150), ride.clip("b.mp4", 150)]
    locate(clips, tmp_path / "ride.csv")
    sightings = tmp_path / "ride.sightings.csv"
    sightings.write_text(sightings.read_text() + "20,55.5\n")
    boards = [one.sighting for one in locate(clips[1], sightings=sightings).sightings]
    assert boards == [one.sighting for one in locate(clips[1]).sightings]


def test_a_later_file_counts_when_the_first_is_deleted(reviewed, tmp_path):
    clip, output, sightings, _ = reviewed
    edit(sightings, 8, accepted="false")
    locate(clip, output)
    sightings.unlink()
    edit(tmp_path / "ride.sightings-2.csv", 9, accepted="false")
    assert rejected(locate(clip, output)) == [3, 5, 8, 9]


def test_only_untouched_rows_take_a_fresh_reading(ride, reviewed, tmp_path):
    clip, output, sightings, _ = reviewed
    edit(sightings, 7, chainage="88.800")
    edit(sightings, 2, time=round(ride.seen[2].time_s + 0.1, 3))
    locate(clip, output)
    edit(tmp_path / "ride.sightings-2.csv", 9, accepted="false")
    again = locate(ride.clip("a.mp4"), output)  # now with the fourth and sixth read well
    assert rejected(again) == [7, 9]
    assert again.sightings[2].sighting.time_s == pytest.approx(ride.seen[2].time_s + 0.1, abs=1e-3)


def test_a_late_failure_is_not_taken_for_an_edit(ride, reviewed, tmp_path):
    _, output, sightings, _ = reviewed
    clip = ride.clip("a.mp4", sightings=[])
    with pytest.raises(InputError, match="needs coordinates"):
        locate(clip, output, line=ride.line, exports=[tmp_path / "ride.gpx"])
    assert rows_of(sightings) == []
    locate(clip, output)
    assert not (tmp_path / "ride.sightings-2.csv").exists()


def test_a_clips_edited_subtitles_are_not_replaced(ride, tmp_path):
    clips = [ride.clip("a.mp4", end_s=20), ride.clip("b.mp4", 20, 40)]
    locate(clips, tmp_path / "ride.csv", exports=[tmp_path / "ride.srt"])
    (tmp_path / "ride-2-b.srt").write_text("mine")
    with pytest.raises(InputError, match=r"ride-2-b\.srt.*has been edited"):
        locate(clips, tmp_path / "ride.csv", exports=[tmp_path / "ride.srt"])


@pytest.mark.parametrize(
    ("log_from_s", "typed_s", "note"),
    [(30, 40, "count from its first row"), (1, 41, "on its clock"), (5000, 5040, "on its clock")],
)
def test_typed_seconds_beside_a_log_that_starts_late(tmp_path, caplog, log_from_s, typed_s, note):
    caplog.set_level("INFO", "lineside")
    wheel, typed = tmp_path / "wheel.csv", tmp_path / "typed.csv"
    wheel.write_text("time,speed_mps\n" + "".join(f"{log_from_s + s},10\n" for s in range(100)))
    typed.write_text("time,chainage\n" + "".join(f"{typed_s + 10 * n},1.{n}\n" for n in range(3)))
    assert locate(odometer=wheel, sightings=typed).rows.chainage_m[40] == pytest.approx(1000, abs=1)
    assert note in caplog.text


def test_typed_sightings_join_the_videos_and_overrule_them(ride, reviewed, tmp_path):
    clip, _, _, first = reviewed
    typed = tmp_path / "typed.csv"
    typed.write_text(f"time,chainage\n{ride.seen[3].time_s:.2f},{ride.seen[3].chainage}\n")
    again = locate(clip, sightings=typed)
    assert len(again.sightings) == len(first.sightings)
    assert again.sightings[3].accepted


def test_an_edited_table_is_not_replaced(reviewed):
    clip, output, _, _ = reviewed
    saved = edit(output, 0, chainage="mine")
    with pytest.raises(InputError, match="has been edited"):
        locate(clip, output)
    assert output.read_bytes() == saved


def test_sightings_alone_give_a_row_each(tmp_path):
    path = tmp_path / "s.csv"
    times = ("2024-05-01T12:00:00", "2024-05-01T12:00:10", "2024-05-01T12:00:20")
    path.write_text(
        "Time;Chainage\n"
        + "".join(f"{t};{k}\n" for t, k in zip(times, ("12,8", "13", "13,2"), strict=True))
    )
    located = locate(sightings=path)
    assert located.rows.chainage == ["12.800", "13.000", "13.200"]
    assert located.rows.time_s.tolist() == [0, 10, 20]
    assert np.isclose(located.start_utc_s, 1714564800, rtol=0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("time,chainage\n1,12.1\n5,twelve\n", "row 3.*not a chainage"),
        ("time,chainage\n1,12.1\nsoon,12.2\n", "row 3.*no readable time"),
        ("time,chainage,accepted\n1,12.1,perhaps\n", "row 2.*write true or false"),
        ("time,chainage\n2024-05-01T12:00:00,12.1\n", "has dates, and nothing else has"),
        ("time,chainage\n90000,12.1\n", "none of its times falls within the ride"),
        ("time,chainage,version\n1,12.1,2\n", "later lineside"),
        ("time,speed\n1,2\n", "has no chainage column"),
    ],
)
def test_bad_files_are_named_with_the_cause(ride, tmp_path, text, message):
    (tmp_path / "s.csv").write_text(text)
    with pytest.raises(InputError, match=rf"s\.csv.*{message}"):
        locate(odometer=ride.wheel, sightings=tmp_path / "s.csv", output=tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()
