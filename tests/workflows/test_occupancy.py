"""Logs, through the public functions and the command line."""

import json
import re
from datetime import datetime, timedelta

import pytest

from lineside.files import table
from lineside.files.errors import InputError
from lineside.messages.occupancy import Edge, Reset, SectionChange, as_json
from lineside.workflows.occupancy import check_occupancy, occupancy
from tests.support.wayside import (
    ALL,
    WHEELS,
    line,
    line_toml,
    log_csv,
    through,
    with_heartbeats,
)

TRAFFIC = [e for n, v in enumerate((20, -30, 5)) for e in through(v, start_s=1 + 100 * n).edges()]


@pytest.fixture
def log(tmp_path):
    def write(text):
        (tmp_path / "log.csv").write_text(text if isinstance(text, str) else log_csv(text))
        return tmp_path / "log.csv"

    return write


def replayed(path, **options):
    return [as_json(event) for event in occupancy(path, line(), start_clear=True, **options)]


def test_the_command_as_users_scripts_spell_it(log, tmp_path, cli):
    (tmp_path / "line.toml").write_text(line_toml())
    path = log(through(31.2).edges())
    done = cli("occupancy", path, "--line", tmp_path / "line.toml", "--start-clear", "--json")
    events = [json.loads(text) for text in done.stdout.splitlines()]
    assert [e["state"] for e in events if e["type"] == "section"] == ["clear", "occupied", "clear"]
    wanted = {"type": "passage", "point": "P1", "object": "train", "axles": 8, "direction": "+"}
    assert wanted.items() <= events[2].items()
    assert events[2]["speed_mps"] == pytest.approx(31.2, abs=0.01)
    assert [e["time_s"] for e in events] == sorted(e["time_s"] for e in events)
    assert events[-1]["sensors"]["P2.w1"] == {"changes": 16, "faults": 0}
    assert "taken as complete" in done.stderr

    text = cli("occupancy", "--line", tmp_path / "line.toml", path).stdout
    assert "S1 DISTURBED" in text
    assert "P1 passage: train, 8 axles, direction +, 31.2 m/s" in text


def test_batches_change_nothing(log, monkeypatch):
    whole = replayed(log(TRAFFIC))
    monkeypatch.setattr(table, "BATCH_CHARACTERS", 500)
    assert replayed(log(TRAFFIC)) == whole


def test_iso_times_count_from_the_first_row(log):
    def stamp(edge):
        return (datetime(2025, 3, 1, 23, 59, 50) + timedelta(seconds=edge.time_s)).isoformat()

    rows = [f"{stamp(e)}Z,{e.sensor},{'' if e.value is None else e.value}" for e in TRAFFIC]
    dated = replayed(log("\n".join(["time,sensor,value", *rows])))
    plain = replayed(log(TRAFFIC))
    assert [e["type"] for e in dated] == [e["type"] for e in plain]
    assert dated[-1]["time_s"] == pytest.approx(plain[-1]["time_s"] - TRAFFIC[0].time_s, abs=1e-3)


def test_an_empty_log_gives_the_first_states(log):
    assert [e["type"] for e in replayed(log([]))] == ["section", "summary"]


def test_a_log_with_heartbeats_is_not_taken_on_trust(log):
    summary = replayed(log(with_heartbeats(TRAFFIC, 300)))[-1]
    assert not summary["taken_as_complete"]
    assert summary["sections"]["S1"]["times"] == {"clear": 4, "occupied": 3}


def test_a_reset_row(log):
    path = log('time_s,sensor,value,who,why\n5,S1.reset,direct,signaller,"walked, empty"\n')
    _, reset, change, _ = occupancy(path, line())
    assert reset == Reset(5, "S1", "signaller", "walked, empty", True, True, "reset directly")
    assert change == SectionChange(5, "S1", "clear", "reset directly (signaller: walked, empty)")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,P9.w1,1", "'P9.w1' is not in the line file"),
        ("2,P1.w1,2", "0 or 1"),
        ("2,P1.b1,", "0 or 1"),
        ("2,P1.r,near", "metres"),
        ("2,P1.r,-1", "metres"),
        (",P1.w1,1", "no time"),
        ("2,P1.heartbeat,ok", "sequence"),
        ("2,S1.reset,direct", "who and why"),
        ("2,S1.reset,1", "sweep, direct"),
    ],
)
def test_a_bad_row_is_named(log, row, cause):
    with pytest.raises(InputError, match=rf"log\.csv: row 3: .*{cause}"):
        replayed(log(f"time_s,sensor,value\n1,P1.w1,0\n{row}\n"))


def test_the_report_shows_names_as_text_and_never_replaces_the_log(log, tmp_path):
    path = log(log_csv(TRAFFIC).replace("value\n", "value,who,why\n0,S1.reset,,<b>me</b>,test\n"))
    list(occupancy(path, line(), report=tmp_path / "page.html"))
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "swept by a train" in page
    assert "&lt;b&gt;me" in page
    assert "<b>me" not in page
    with pytest.raises(InputError, match="also an input"):
        replayed(path, report=path)
    with pytest.raises(InputError, match=r"end its name in \.html"):
        replayed(path, report=tmp_path / "another-log.csv")


def renamed(names):
    return lambda edge: edge._replace(sensor=names.get(edge.sensor, edge.sensor))


def swapped(one, other):
    return renamed({one: other, other: one})


def inverted(edge):
    return edge._replace(value=1 - edge.value) if edge.sensor == "P2.b1" else edge


@pytest.mark.parametrize(
    ("sensors", "miswire", "expected"),
    [
        (ALL, renamed({}), []),
        (WHEELS, renamed({}), []),
        (ALL, renamed({"P1.b2": "P1.B2"}), ["unknown sensor.*is it P1.b2", "silent sensor P1.b2"]),
        (ALL, inverted, ["inverted polarity P2.b1"]),
        (ALL, swapped("P2.w1", "P2.w2"), ["swapped pair P2 P2.w1 and P2.w2"]),
        (WHEELS, swapped("P1.w1", "P1.w2"), ["swapped pair P1 P1.w1 and P1.w2"]),
        (ALL, swapped("P1.b1", "P1.b3"), ["swapped pair P1 P1.b1 and P1.b3"]),
        (ALL, swapped("P1.b1", "P1.b2"), ["swapped pair P1 .* order"]),
    ],
)
def test_check_finds_miswiring(log, sensors, miswire, expected):
    edges = [miswire(edge) for edge in TRAFFIC if edge.sensor[3:] in sensors]
    found = [
        f"{f.kind} {f.subject} {f.message}" for f in check_occupancy(log(edges), line(sensors))
    ]
    assert len(found) == len(expected), found
    assert all(map(re.match, expected, found)), found


def test_a_sensor_declared_inverted_is_read_so(log, tmp_path):
    path = tmp_path / "line.toml"
    path.write_text(line_toml().replace('"P2.b1",', '"P2.b1", inverted = true,'))
    edges = [Edge(0, "P2.b1", 1), *map(inverted, TRAFFIC)]
    assert check_occupancy(log(edges), path) == []
    assert list(occupancy(log(edges), path, start_clear=True))[-1].sections["S1"].state == "clear"
