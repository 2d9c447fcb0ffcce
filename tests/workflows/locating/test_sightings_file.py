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


def test_corrections_to_another_ride_are_kept_and_not_used(ride, reviewed):
    _, output, sightings, _ = reviewed
    saved = edit(sightings, 8, accepted="false")
    assert all(one.accepted for one in locate(ride.clip("b.mp4"), output).sightings)
    assert sightings.read_bytes() == saved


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
