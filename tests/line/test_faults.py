import pytest

from lineside.line.faults import find_faults
from lineside.line.model import Line
from lineside.line.route import Route
from tests.support.located import curved_line, posts


def test_a_sound_line_has_no_findings():
    assert find_faults(curved_line()) == []


@pytest.mark.parametrize(
    ("listed", "finding"),
    [
        ([("1", 0), ("2", 1080), ("3", 2080)], "long: 1.000 to 2.000 is 80 m long"),
        ([("3", 0), ("2", 1000), ("1", 1950)], "short: 2.000 to 1.000 is 50 m short"),
        ([("1", 0), ("2", 1060), ("3", 2000)], "misplaced: post 2.000 stands 60 m too near to 3"),
        ([("1", 0), ("2", 1e3), ("9", 1e3), ("10", 2e3)], "jump: chainage jumps from 2.000 to 9"),
        ([("1", 0), ("2", 1e3), ("9", 2e3), ("10", 3e3)], "break: posts 2.000 and 9.000 stand"),
        ([("1", 0), ("0", 1000), ("1", 2000)], "turn: chainage changes direction at 0.000"),
        ([("1", 0), ("9", 8000)], "no posts: none in the 8.0 km after 1.000"),
        ([("1", 0), ("mi:1", 609)], "units: some posts are in miles"),
    ],
)
def test_each_fault_is_named_once(listed, finding):
    (found,) = find_faults(Line(posts(*listed)))
    assert f"{found.kind}: {found.text}".startswith(finding)


def test_a_corner_in_the_route_is_found():
    (found,) = find_faults(Line(route=Route([0, 0, 0.01], [0, 0.01, 0.01])))
    assert found.kind == "kink"
    assert found.offset_m == pytest.approx(1113, abs=20)
