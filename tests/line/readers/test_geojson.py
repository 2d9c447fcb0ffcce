import json

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.read import read_line


def degrees(east_m, north_m=0):
    return [east_m / 111_319.49, north_m / 110_574.28]


def track(*points_m, **properties):
    geometry = {"type": "LineString", "coordinates": [degrees(*np.ravel(p)) for p in points_m]}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def point(east_m, north_m=4, **properties):
    geometry = {"type": "Point", "coordinates": [*degrees(east_m, north_m), 55.0]}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


@pytest.fixture
def read(tmp_path):
    def run(*features, ref=None):
        path = tmp_path / "line.geojson"
        path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
        return read_line(path, ref)

    return run


@pytest.mark.parametrize("seed", range(8))
def test_pieces_join_in_any_order_and_facing_either_way(read, seed):
    random = np.random.default_rng(seed)
    cuts_m = [0, 500, 506, 527, 1200, 2000]
    pieces = [track(*cuts_m[n : n + 2][:: random.choice([-1, 1])]) for n in random.permutation(5)]
    line = read(*pieces, point(100, chainage=7.1), point(1100, Chainage="8,1", accuracy_m=2))
    assert line.length_m == pytest.approx(2000)
    offset_m, _ = line.project(*degrees(600)[::-1])
    assert line.labels_at(offset_m) == ["7.600"]
    assert {post.accuracy_m for post in line.posts} == {2, 10}


def test_pieces_in_order_give_the_route_its_direction(read):
    line = read(track(500, 0), track(500, 900), track(2000, 900))
    assert line.chainage_m_at(line.project(*degrees(100)[::-1])[0]) == pytest.approx([100])


def test_a_small_gap_is_bridged_and_named(read):
    line = read(track(0, 500), track(520, 900))
    assert line.length_m == pytest.approx(900)
    assert [(f.kind, round(f.offset_m)) for f in line.findings] == [("gap", 520)]


def test_a_second_track_alongside_is_not_a_way_back(read):
    assert read(track(0, 900), track((900, 4), (0, 4))).length_m == pytest.approx(900)


@pytest.mark.parametrize(
    ("pieces", "lengths_m"),
    [
        ([track(0, 500), track(500, 2000), track(500, (1300, 600))], [2000, 1500]),
        ([track(0, 200, 1000, 2000), track(1000, (1400, 300))], [2000, 1500]),
        ([track(0, 500), track(900, 2000)], [1100, 500]),
    ],
)
def test_a_fork_or_a_break_names_the_choices(read, pieces, lengths_m):
    with pytest.raises(InputError, match=r"(?s)choose a route.*--ref :1 .* km from .*--ref :2"):
        read(*pieces)
    assert [read(*pieces, ref=f":{n}").length_m for n in (1, 2)] == pytest.approx(lengths_m)


def test_a_ring_in_any_order_is_one_route(read):
    turns = np.linspace(0, 2 * np.pi, 61)
    ring = 1000 * np.c_[np.cos(turns), np.sin(turns)]
    line = read(*(track(*ring[10 * n : 10 * n + 11]) for n in (0, 3, 1, 5, 2, 4)))
    assert line.length_m == pytest.approx(2000 * np.pi, rel=0.001)


def test_ref_picks_one_of_several_lines(read):
    features = track(0, 500, ref=12), track((0, 900), (700, 900), ref="13")
    assert read(*features, ref="12").length_m == pytest.approx(500)


def test_a_post_far_from_the_route_is_left_out_aloud(read, caplog):
    marks = point(0, chainage=1), point(500, 800, chainage=1.5), point(1000, chainage=2)
    line = read(track(0, 1000), *marks)
    assert [finding.text for finding in line.findings] == [
        "post 1.500 is 800 m from the route and is left out"
    ]
    assert "lineside line check" in caplog.text


@pytest.mark.parametrize(
    ("features", "message"),
    [
        ([], "has no LineString"),
        ([track(0, 9), point(0, chainage="4?")], "feature 2: '4\\?' is not a chainage"),
        ([track(0, 9), point(0, km=4)], "feature 2: no Point has a chainage .* has: km"),
        ([track(0, 9), point(0, chainage=1, accuracy_m=-1)], "feature 2: accuracy_m is -1"),
        ([track(0, 9), point(0, 900, chainage=1)], "no post is beside the route"),
        ([track(0, 5e10)], "feature 1: coordinates are not longitude and latitude"),
        ([track(0)], "the route has no length"),
        ([track()], "the route has no length"),
        ([{"geometry": {"type": "LineString", "coordinates": [1, 2]}}], "feature 1: is not a well"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place(read, features, message):
    with pytest.raises(InputError, match=f"line.geojson: {message}"):
        read(*features)


def test_each_brussels_route_runs_from_the_start_of_its_ride(real_data):
    routes = sorted((real_data / "gnss-brussels").glob("*-route.geojson"))
    assert len(routes) == 6
    for path in routes:
        log = path.with_name(path.name.replace("-route.geojson", ".csv"))
        places = np.loadtxt(log, delimiter=",", skiprows=1, usecols=(7, 8))[[0, -1]]
        line = read_line(path)
        (start_m, end_m), _ = line.project(*places.T)
        assert -20 < start_m < 1000 < 4000 < end_m < line.length_m
