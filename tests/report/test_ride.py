import re
from dataclasses import replace

import pytest

from lineside.line.model import Line
from lineside.messages.ride import LocatedRide
from lineside.report.page import clock
from lineside.report.ride import write_report
from tests.support.located import curved_line, located_ride, posts


@pytest.fixture
def page(tmp_path):
    def write(ride, line=None):
        write_report(ride, line, tmp_path / "ride.html")
        return (tmp_path / "ride.html").read_text(encoding="utf-8")

    return write


def sections(html):
    return re.findall(r'<h2 id="([\w-]+)"', html)


def test_the_page_holds_all_the_evidence_and_needs_no_other_file(page):
    ride = replace(located_ride(sources=("<b>cab</b>.mp4",)), notes=("a < b & c",))
    html = page(ride, curved_line())
    expected = ["map", "progress", "residuals", "self-check", "faults", "clocks", "sightings"]
    assert sections(html) == expected
    assert html.count("data:image/jpeg") == len(ride.sightings) == 16
    assert re.search(r'(?s)<tr class="rejected">.*?72\.800.*?fits no other post', html)
    assert all(
        link.startswith(("data:", "#")) for link in re.findall(r'(?:src|href)="(.*?)"', html)
    )
    assert "&lt;b&gt;cab&lt;/b&gt;.mp4" in html
    assert "a &lt; b &amp; c" in html


def test_a_ride_that_was_never_located_still_has_a_page(page):
    html = page(LocatedRide(located_ride(1).rows))
    assert "Ride with no known chainage" in html
    assert sections(html) == ["progress"]


def test_the_page_of_a_long_ride_stays_small(page):
    rows = located_ride(100_000, line=Line(posts(("0", 0), ("3000", 3e6)))).rows
    assert len(page(LocatedRide(rows))) < 1_000_000


def test_times_read_as_on_a_player():
    assert [clock(5), clock(59.96, 1), clock(3723.44, 1)] == ["0:05", "1:00.0", "1:02:03.4"]
