import csv
import json

import av
import gpxpy
import pytest

from lineside.files.errors import InputError
from lineside.line.model import Line
from lineside.report.exports import write_rows
from tests.support.located import START_UTC_S, located_ride, posts

HEADER = (
    "time_s,utc,frame,source,source_time_s,leg,chainage,chainage_m,low_m,high_m,distance_m,"
    "speed_mps,lat,lon"
)


def cues(path):
    """As FFmpeg, and so most players, read them."""
    with av.open(path) as file:
        packets = [packet for packet in file.demux() if packet.size]
        return [(float(p.pts * p.time_base), bytes(p).decode()) for p in packets]


def test_csv_has_the_fixed_columns_and_leaves_the_unknown_empty(tmp_path):
    path = tmp_path / "ride.csv"
    write_rows(located_ride(20, sources=("=cab.mp4",)), path)
    lines = path.read_text().splitlines()
    rows = list(csv.DictReader(lines))
    assert (lines[0], len(rows)) == (HEADER, 20)
    assert [rows[0][name] for name in ("chainage", "chainage_m", "low_m", "lat")] == [""] * 4
    expected = {"utc": "2023-11-14T22:13:21.000Z", "frame": "10", "source": "'=cab.mp4"}
    assert rows[10].items() >= {**expected, "chainage": "12.020"}.items()


def test_without_video_the_frame_and_source_are_empty(tmp_path):
    write_rows(located_ride(20, sources=()), tmp_path / "ride.csv")
    assert (tmp_path / "ride.csv").read_text().splitlines()[1].split(",")[2:5] == [""] * 3


def test_maps_hold_each_row_that_has_a_place(tmp_path):
    ride = located_ride(20)
    write_rows(ride, tmp_path / "ride.geojson")
    write_rows(ride, tmp_path / "ride.GPX")
    features = json.loads((tmp_path / "ride.geojson").read_text())["features"]
    points = list(gpxpy.parse((tmp_path / "ride.GPX").read_text()).walk(only_points=True))
    place = pytest.approx([ride.rows.lon_deg[10], ride.rows.lat_deg[10]], abs=1e-8)
    assert len(features) == len(points) == 10
    assert features[0]["geometry"]["coordinates"] == place
    assert [points[0].longitude, points[0].latitude] == place
    assert features[0]["properties"]["chainage"] == points[0].name == "12.020"
    assert points[0].time.timestamp() == START_UTC_S + 1


@pytest.mark.parametrize("suffix", [".srt", ".vtt"])
def test_each_clip_gets_subtitles_on_its_own_clock(tmp_path, suffix):
    ride = located_ride(40, sources=("a.mp4", "b.mp4"))
    first, second = write_rows(ride, tmp_path / f"ride{suffix}")
    assert second.name == f"ride-2-b{suffix}"
    assert cues(first)[0] == (1.0, "12.020 ±3 m · 74 km/h")
    assert [(time_s, text[:6]) for time_s, text in cues(second)] == [
        (n / 10, ride.rows.chainage[20 + n]) for n in range(20)
    ]


def test_a_line_in_miles_has_its_speed_in_mph_and_no_map(tmp_path):
    ride = located_ride(20, line=Line(posts(("1m 00ch", 0), ("2m 00ch", 1609.344))))
    (path,) = write_rows(ride, tmp_path / "ride.srt")
    assert cues(path)[0][1] == "1m 01ch ±3 m · 46 mph"
    for name, message in (("ride.gpx", "needs coordinates"), ("ride.xlsx", "must end in")):
        with pytest.raises(InputError, match=message):
            write_rows(ride, tmp_path / name)
    assert list(tmp_path.iterdir()) == [path]
