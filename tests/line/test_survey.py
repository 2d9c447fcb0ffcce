import math

import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.survey import read_posts, surveyed_line
from tests.support.located import curved_route, posts

EVEN = [(f"{10 + n / 5:.1f}", 200 * n) for n in range(7)]


def survey(*listed):
    return surveyed_line(posts(*listed), None, "test")


def test_the_boards_of_two_tracks_become_one_post():
    line = survey(*EVEN, ("10.4", 420))
    assert [post.offset_m for post in line.posts] == [0, 200, 410, 600, 800, 1000, 1200]
    assert line.posts[2].accuracy_m == pytest.approx(10, abs=0.1)


@pytest.mark.parametrize(
    "strays",
    [[("71.0", 410)], [("10.2", 700)], [("3.0", 450), ("3.2", 550)], [("0.2", 400)], [("9", 50)]],
)
def test_posts_that_fit_no_neighbour_are_left_out_by_name(strays):
    line = survey(*EVEN, *strays)
    assert [round(post.offset_m) for post in line.posts] == [offset_m for _, offset_m in EVEN]
    assert [(f.kind, f.offset_m) for f in line.findings] == [("stray", at_m) for _, at_m in strays]


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("resumes_km", [10.45, 10.6, 20])
def test_a_stated_jump_is_kept_whichever_address_is_listed_first(way, resumes_km):
    after = [(f"{resumes_km + n / 20:.2f}", 500 + 50 * n) for n in (1, 4, 8)]
    line = survey(*EVEN[:3], *[("10.5", 500), (str(resumes_km), 500)][::way], *after)
    assert line.chainage_m_at([499, 501]) == pytest.approx([10_499, resumes_km * 1000 + 1])
    assert not line.findings


@pytest.mark.parametrize(("scatter_m", "least_m", "most_m"), [(0, 10, 10), (28, 23, 34)])
def test_unstated_accuracy_is_no_better_than_the_posts_agree(scatter_m, least_m, most_m):
    offset_m = 200 * np.arange(300) + np.random.default_rng(0).normal(0, scatter_m, 300)
    listed = read_posts([("", f"{n / 5:.1f}", at_m, math.nan) for n, at_m in enumerate(offset_m)])
    line = surveyed_line(listed, None, "test")
    assert all(least_m <= post.accuracy_m <= most_m for post in line.posts)
    assert len(line.posts) >= 297
    assert line.jumps == ()


def test_metres_written_as_a_bare_chainage_are_refused():
    with pytest.raises(InputError, match=r"stand 200 m apart \(a bare chainage is in kilometres"):
        survey(("1200", 0), ("1400", 200), ("1600", 400))


def test_one_post_on_a_route_is_refused():
    with pytest.raises(InputError, match="which way"):
        surveyed_line(posts(("1", 100)), curved_route(), "test")


def test_a_bare_number_among_miles_is_refused_with_its_place():
    with pytest.raises(InputError, match=r"row 2: '281\.132' is a bare number"):
        read_posts([("row 2", "281.132", 0, 1), ("row 3", "282m 10ch", 1, 1)])
