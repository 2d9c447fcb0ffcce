import json

import pytest
from mcap.reader import make_reader

from lineside.driving import driver
from lineside.files.errors import InputError
from lineside.messages.occupancy import ResetRequest
from lineside.messages.snapshot import EmergencyStop
from lineside.simulation.scenario import read_scenario
from lineside.synthetic.signs import draw_sign
from lineside.workflows.drive import drive
from lineside.workflows.railway import open_replay, open_simulation, simulate
from lineside.workflows.replay import replay
from lineside.workflows.rig import Rig
from tests.support.railcar import held_up, write_film
from tests.support.railway import short_line


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    path = tmp_path_factory.mktemp("recorded") / "run.mcap"
    run = open_simulation(short_line({"kind": "person", "on": "P2"}), record=path)
    run.advance(15)
    last = run.advance(5, [ResetRequest("S2", "Kim", "walked it", direct=True), EmergencyStop()])
    run.close()
    return path, last


def test_a_replay_decides_and_shows_the_same(recorded):
    path, last = recorded
    verdict = replay(path)
    assert (verdict.difference, verdict.cut_off, verdict.changed_models) == (None, False, ())
    shown = open_replay(path).advance(100)
    assert (shown.sections, shown.alarms, shown.finished) == (last.sections, last.alarms, True)
    assert shown.vehicles[0].offset_m == last.vehicles[0].offset_m


def test_the_first_decision_that_differs_is_named(recorded, monkeypatch):
    monkeypatch.setattr(driver, "_CATCH_UP_S", 9.0)
    difference = replay(recorded[0]).difference
    assert (difference.topic, difference.field) == ("vehicles/A", "effort")
    assert difference.time_s < 2


def test_other_tools_find_the_settings_and_hashes(recorded):
    with recorded[0].open("rb") as file:
        reader = make_reader(file)
        header = json.loads(next(reader.iter_metadata()).metadata["header"])
        topics = {channel.topic for channel in reader.get_summary().channels.values()}
    assert topics == {"occupancy", "signalbox", "vehicles/A"}
    assert len(header["models"]["passages.npz"]) == 64
    assert header["settings"]["scenario"]["stations"]["Halt"] == {"at_m": 330}


def test_a_recording_that_was_cut_off_anywhere_still_opens(recorded, tmp_path):
    whole, counts = recorded[0].read_bytes(), []
    for length in range(9000, 9000 + 25 * 37, 37):
        (path := tmp_path / f"{length}.mcap").write_bytes(whole[:length])
        verdict = replay(path)
        assert verdict.cut_off and not verdict.difference
        counts.append(verdict.decisions)
    assert counts == sorted(counts) and 0 < counts[0] < counts[-1]


@pytest.mark.parametrize("content", [b"", b"time_s,sensor,value\n" * 9, b"\x89MCAP0\r\n"])
def test_what_is_no_recording_is_refused(tmp_path, content):
    (path := tmp_path / "x.mcap").write_bytes(content)
    with pytest.raises(InputError, match="is not a recording"):
        replay(path)


def test_a_recording_replaces_nothing(recorded):
    with pytest.raises(InputError, match="is there already"):
        simulate(short_line(), record=recorded[0])


@pytest.mark.parametrize("name", ["loop", "rendered"])
def test_pictures_go_through_the_detectors_again(tmp_path, name):
    scenario = read_scenario("loop") if name == "loop" else short_line(rendered=["A"])
    simulate(scenario.with_settings(duration_s=1.0), record=tmp_path / "run.mcap")
    assert replay(tmp_path / "run.mcap").difference is None
    assert open_replay(tmp_path / "run.mcap").advance(1).vehicles[0].camera.jpeg


def test_a_drive_is_replayed_and_another_model_is_told_apart(tmp_path):
    pictures = held_up(None, 0, 3, (320, 240)) + held_up(draw_sign("stop", 200), 90, 6, (320, 240))
    drive(Rig(write_film(tmp_path / "cab.mp4", pictures)), record=(path := tmp_path / "run.mcap"))
    assert replay(path).difference is None
    verdict = replay(path, model="posts")
    assert verdict.changed_models == ("posts.onnx",)
    assert verdict.difference.recorded[0]["cause"] == "stop"
