import numpy as np
import pytest

from lineside.files.errors import InputError
from lineside.line.route import Route
from tests.support.located import curved_route


def test_lengths_are_those_of_the_ellipsoid():
    assert Route([0, 0], [10, 11]).length_m == pytest.approx(111_319.49, abs=0.01)
    assert Route([0, 90], [0, 0]).length_m == pytest.approx(10_001_965.73, abs=0.05)


def test_a_place_beside_the_track_gives_its_offset_and_distance():
    route = Route([0, 0], [10, 10.1])
    offset_m, aside_m = route.project([0.001, np.nan], [10.05, 10])
    assert (offset_m[0], aside_m[0]) == pytest.approx((5565.97, 110.57), abs=0.01)
    assert np.isnan(offset_m[1])


def test_offsets_and_places_convert_both_ways_and_a_little_past_the_ends():
    route = curved_route()
    offset_m = np.linspace(-90, route.length_m + 90, 500)
    found_m, aside_m = route.project(*route.point_at(offset_m))
    assert found_m == pytest.approx(offset_m, abs=0.001)
    assert aside_m.max() < 0.001
    assert np.isnan(route.point_at([-500])).all()


def test_a_route_may_cross_the_date_line():
    route = Route([0, 0], [179.99, -179.99])
    assert route.length_m == pytest.approx(2226.39, abs=0.01)
    assert route.point_at(route.length_m * 0.75)[1] == pytest.approx(-179.995)


def test_a_curve_through_sparse_points_is_nearer_the_true_length_than_chords():
    true = curved_route()
    points = true.point_at(np.linspace(0, true.length_m, 6))
    chord_error_m = true.length_m - Route(*points).length_m
    assert abs(true.length_m - Route.through(*points).length_m) < chord_error_m / 4


@pytest.mark.parametrize("points", [([50, 50], [8, 8]), ([175_134, 175_200], [156_757, 156_800])])
def test_what_is_no_route_is_refused(points):
    with pytest.raises(InputError):
        Route(*points)
