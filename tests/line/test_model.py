import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lineside.line.chainage import Chainage, parse_chainage
from lineside.line.model import Line
from lineside.line.posts import Post
from tests.support.located import curved_route, posts


def offsets_of(line, label):
    return [round(place.offset_m, 3) for place in line.places(parse_chainage(label))]


def test_chainage_follows_the_posts_through_long_and_short_kilometres():
    line = Line(posts(("10", 0), ("11", 1100), ("12", 1900)))
    assert line.chainage_m_at([-50, 550, 1500, 2000]) == pytest.approx([9950, 10500, 11500, 12100])
    assert offsets_of(line, "11.5") == [1500]
    assert line.jumps == ()


def test_chainage_may_fall_and_pass_through_zero():
    line = Line(posts(("0.2", 0), ("0", 200), ("-0.2", 400)))
    assert line.labels_at([100, 300, 450]) == ["0.100", "-0.100", "-0.250"]
    assert line.slope_at([100, 450]).tolist() == [-1, -1]


def test_two_addresses_for_one_place_are_a_jump():
    line = Line(posts(("1.7", 0), ("1.4", 300), ("13.2", 300), ("13.0", 500)))
    assert line.labels_at([299, 301]) == ["1.401", "13.199"]
    assert line.jumps == ((300, 300),)
    assert offsets_of(line, "7") == []
    assert offsets_of(line, "1.4") == offsets_of(line, "13.2") == [300]


@pytest.mark.parametrize("resumes_km", [13.1, 1.0])
def test_chainage_is_unknown_across_a_jump_whose_place_is_not_listed(resumes_km):
    after = [(f"{resumes_km + n / 5:.1f}", 400 + 200 * n) for n in range(2)]
    line = Line(posts(("1.0", 0), ("1.2", 200), *after))
    assert line.labels_at([200, 300, 400]) == ["1.200", "", f"{resumes_km:.3f}"]
    assert line.jumps == ((200, 400),)


def test_a_repeated_address_has_two_places():
    line = Line(posts(("5.0", 0), ("5.6", 600), ("5.2", 600), ("6.0", 1400)))
    assert offsets_of(line, "5.4") == [400, 800]


def test_an_overlength_counts_on_until_the_next_mark():
    line = Line(posts(("4,6 + 0", 0), ("4,6 + 478", 478), ("4,7 + 61", 893), ("5,2 + 0", 1332)))
    expected = ["4,6 + 50", "4,6 + 300", "4,6 + 831", "4,7 + 1", "4,9 + 0"]
    assert line.labels_at([50, 300, 831, 833, 1032]) == expected
    assert line.jumps == ((832, 832),)
    assert offsets_of(line, "4,6 + 300") == [300]
    assert offsets_of(line, "4,9 + 0") == [1032]


def test_a_lettered_kilometre_is_told_from_its_namesake():
    line = Line(posts(("123", 0), ("123A", 1000), ("124", 2000)))
    assert line.labels_at([500, 1500, 2000]) == ["123.500", "123.500A", "124.000"]
    assert offsets_of(line, "123.5") == [500]
    assert offsets_of(line, "123.5A") == [1500]


def test_a_line_keeps_its_own_notation():
    line = Line(posts(("12m 00ch", 0), ("12m 40ch", 804.672)))
    assert line.in_miles
    assert line.labels_at([402.336]) == ["12m 20ch"]


def test_without_posts_chainage_is_the_distance_along_the_route():
    line = Line(route=curved_route())
    assert line.chainage_m_at([0, 1234.5]).tolist() == [0, 1234.5]
    assert offsets_of(line, "3") == [3000]
    assert offsets_of(line, "5") == []


def test_a_listed_post_is_surer_than_an_address_between_posts():
    line = Line(posts(("1", 0), ("2", 1000), accuracy_m=2))
    (listed,), (between,) = (line.places(parse_chainage(label)) for label in ("2", "1.4"))
    assert listed.sigma_m == 2 < between.sigma_m
    assert line.sigma_m_at(500) == 2 < line.sigma_m_at(3000)
    assert np.isnan(line.point_at([1.0])).all()


@settings(derandomize=True, deadline=None, max_examples=50, database=None)
@given(st.lists(st.floats(700, 1400), min_size=1, max_size=8), st.sampled_from([-1, 1]))
def test_an_offset_and_its_chainage_convert_both_ways(lengths_m, way):
    post_m = np.r_[0, np.cumsum(lengths_m)]
    line = Line(Post(Chainage(way * 1000.0 * (n - 3)), at_m) for n, at_m in enumerate(post_m))
    for offset_m in np.linspace(0, post_m[-1], 7):
        (place,) = line.places(Chainage.from_metres(float(line.chainage_m_at(offset_m))))
        assert place.offset_m == pytest.approx(offset_m, abs=0.01)
