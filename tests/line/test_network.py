import pytest
from pydantic import ValidationError

from lineside.files.errors import InputError
from lineside.line.file import LineFile
from lineside.line.network import Network
from tests.support.railway import three_railcars


def network(table):
    return Network(LineFile.model_validate(table))


def test_a_journey_against_the_offsets_meets_sections_and_switches_in_its_own_order():
    railway = network(three_railcars())
    blocks = railway.blocks(railway.journeys["Clover"])
    assert " ".join(block.section for block in blocks) == "H1 J4 S4 S3 J3 M2 J2 S2 S1 J1 Q1"
    lies = [lie for block in blocks for lie in block.lies]
    assert lies == [("W4", "normal"), ("W3", "reverse"), ("W2", "reverse"), ("W1", "normal")]
    assert railway.journeys["Clover"].stretches(-1200, -1000) == (
        ("main", 1140, 1200),
        ("loop", 1000, 1140),
    )


def test_a_section_at_a_switch_covers_both_legs():
    sections = dict(network(three_railcars()).diagram.sections)
    assert sections["J2"] == (("main", 830, 910), ("loop", 860, 910))
    assert sections["H2"] == (("siding", 1850, 2000),)


@pytest.mark.parametrize(
    ("table", "name", "entry", "message"),
    [
        ("sections", "S1", None, "no one section covers the track between P3 and P4"),
        ("sections", "Twin", {"ends": {"P5": "+", "P7": "-"}}, "overlaps J2 at P5"),
        ("stations", "Heath", {"at_m": 1800}, "must stand within one section that has no switch"),
        ("stations", "Mill", {"at_m": 1990}, "must follow one another"),
        ("vehicles", "Amber", {"stops": ["Quay", "Moon"]}, r"there is no \[stations.Moon\]"),
        ("vehicles", "Amber", {"stops": ["Quay", "Mill"], "via": ["x"]}, "no switch leads to x"),
        ("switches", "W3", {"at_m": 800, "branch": "loop", "side": "-"}, "track between its ends"),
    ],
)
def test_a_railway_that_cannot_be_run_safely_is_refused(table, name, entry, message):
    file = three_railcars()
    file[table] = {key: value for key, value in (file[table] | {name: entry}).items() if value}
    with pytest.raises((InputError, ValidationError), match=message):
        railway = network(file)
        railway.blocks(railway.journeys["Amber"])
