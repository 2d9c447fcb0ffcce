import pytest

from lineside.files.errors import InputError
from lineside.line.read import read_line


class Extract:
    """Builds OpenStreetMap XML; a node is a place in metres east and north."""

    def __init__(self, path):
        self.path, self.nodes, self.elements = path, {}, []

    def node(self, place, **tags):
        self.nodes.setdefault(place, (len(self.nodes) + 1, {}))[1].update(tags)
        return self.nodes[place][0]

    def way(self, places, **tags):
        refs = "".join(f'<nd ref="{self.node(place)}"/>' for place in places)
        tagged = _tags({"railway": "rail", **tags})
        self.elements.append(f'<way id="{len(self.elements) + 1}">{refs}{tagged}</way>')

    def milestone(self, place, label):
        self.node(place, **{"railway": "milestone", "railway:position": label})

    def read(self, ref=None):
        nodes = (
            f'<node id="{number}" lat="{north / 110_574.28:.7f}" lon="{east / 111_319.49:.7f}">'
            f"{_tags(tags)}</node>"
            for (east, north), (number, tags) in self.nodes.items()
        )
        self.path.write_text(f'<osm version="0.6">{"".join([*self.elements, *nodes])}</osm>')
        return read_line(self.path, ref)


def _tags(tags):
    return "".join(f'<tag k="{key}" v="{value}"/>' for key, value in tags.items())


def along(start_m, end_m, north_m=0):
    return [(east_m, north_m) for east_m in range(start_m, end_m + 1, 200)]


@pytest.fixture
def extract(tmp_path):
    return Extract(tmp_path / "area.osm")


def test_double_track_gives_one_route_with_the_milestones_of_both(extract):
    extract.way(along(0, 2000), ref="10")
    extract.way([(2000, 0), *along(0, 1800, 4)[::-1]], ref="10;11")
    extract.way(along(0, 2000, 9), ref="77")
    labels = {(200, 0): "7,2", (200, 4): "7.2", (400, 4): "7", (600, 0): "42.9??", (800, 2): "6.6"}
    for place, label in {**labels, (1000, 9): "6.4"}.items():
        extract.milestone(place, label)
    line = extract.read("10")
    assert line.length_m == pytest.approx(2000, abs=1)
    assert [(str(post.chainage), round(post.offset_m), post.accuracy_m) for post in line.posts] == [
        ("6.600", 1200, 25),
        ("7.000", 1600, 25),
        ("7.200", 1800, 25),
    ]
    assert any("says '42.9??'" in finding.text for finding in line.findings)


def test_a_bridge_that_lacks_the_number_does_not_break_the_line(extract):
    extract.way(along(0, 1000), ref="10")
    extract.way(along(1000, 1400))
    extract.way(along(1400, 3000), ref="10")
    extract.way(along(3000, 3600))
    assert extract.read().length_m == pytest.approx(3000, abs=0.1)


def test_the_number_may_be_on_a_relation(extract):
    extract.way(along(0, 1000))
    extract.way(along(0, 400, 900), ref="5")
    member, tags = '<member type="way" ref="1" role=""/>', _tags({"route": "tracks", "ref": "ECM1"})
    extract.elements.append(f'<relation id="1">{member}{tags}</relation>')
    assert extract.read("ecm1").length_m == pytest.approx(1000, abs=0.1)


def test_every_choice_is_named(extract):
    extract.way(along(0, 3000), ref="10")
    extract.way([(1000, 0), (1800, 600)], ref="10")
    extract.way(along(0, 400, 900), ref="5")
    with pytest.raises(InputError, match=r"holds several lines; .*: 10, 5"):
        extract.read()
    with pytest.raises(InputError, match=r"has no line 6; .*: 10, 5"):
        extract.read("6")
    with pytest.raises(InputError, match=r"(?s)--ref 10:1  3.0 km.*--ref 10:2  2.0 km"):
        extract.read("10")
    assert extract.read("10:2").length_m == pytest.approx(2000, abs=0.1)


def test_a_damaged_extract_is_refused(tmp_path):
    path = tmp_path / "area.osm.pbf"
    path.write_bytes(b"not an extract")
    with pytest.raises(InputError, match="not a readable OpenStreetMap file"):
        read_line(path, "1")


@pytest.mark.parametrize(("ref", "first", "last"), [("5919", 191.0, 278.8), ("6340", 0.0, 108.4)])
def test_the_lines_from_erfurt_to_halle(real_data, ref, first, last):
    line = read_line(real_data / "lines" / "erfurt-halle.osm.pbf", ref)
    ends = line.posts[0], line.posts[-1]
    assert [post.chainage.nominal_m / 1000 for post in ends] == [first, last]
    assert ends[1].offset_m - ends[0].offset_m == pytest.approx((last - first) * 1000, rel=0.003)
    assert len(line.posts) > 200
    assert line.jumps == ()
