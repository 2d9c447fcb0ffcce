import json

import pytest

from lineside.files.errors import InputError
from lineside.workflows.plan import plan
from lineside.workflows.railway import simulate
from tests.support.railway import short_line_toml


def test_simulate_record_and_replay(cli, tmp_path):
    (path := tmp_path / "line.toml").write_text(short_line_toml())
    done = cli("sim", path, "--json", "--record", tmp_path / "run.mcap")
    call, summary = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, call["station"], summary["modelled_cameras"]) == (0, "East", ["A"])
    assert "are the same" in cli("replay", tmp_path / "run.mcap").stdout


def test_plan_keeps_the_time_and_draws_it(cli, tmp_path):
    done = cli(
        "plan",
        "three-railcars",
        "--vehicle",
        "Birch",
        "--time-s",
        170,
        "--json",
        "-o",
        tmp_path / "plan.svg",
    )
    assert 168 < json.loads(done.stdout)["least_energy"]["time_s"] <= 170
    assert "least energy" in (tmp_path / "plan.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"running_s": 20}, "s flat out"),
        ({"slack": float("nan")}, "s flat out"),
        ({"vehicle": "Z"}, "there are Amber"),
        ({"output": "plan.doc"}, "name a .png"),
    ],
)
def test_a_plan_that_cannot_be(options, message):
    with pytest.raises(InputError, match=message):
        plan("three-railcars", **options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has nothing to run"),
        (short_line_toml().replace("at_m = 150", ""), "points.P1: give at_m"),
        (
            short_line_toml(more='[[simulation.faults]]\nkind = "fog"\non = "Z"'),
            "can only strike A",
        ),
        (short_line_toml(more='[vehicles.B]\nstops = ["West", "Halt"]'), "starts in S1, as A does"),
    ],
)
def test_a_bad_scenario_is_named_with_the_place(tmp_path, text, message):
    (path := tmp_path / "line.toml").write_text(text)
    with pytest.raises(InputError, match=rf"line\.toml: .*{message}"):
        simulate(path)
