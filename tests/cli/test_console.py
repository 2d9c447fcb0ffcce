import json
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from lineside.workflows.railway import open_simulation
from tests.support.scripted_run import eventually


@contextmanager
def console(*arguments):
    """Yield a function that asks the running command for a path, or posts a body to it."""
    command = [sys.executable, "-m", "lineside", *map(str, arguments), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")

            def ask(path, body=None):
                data = None if body is None else json.dumps(body).encode()
                request = Request(url + path, data, {"Content-Type": "application/json"})
                with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                    return json.load(response)

            yield ask
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0


def test_the_demo_runs_and_its_emergency_stop_halts_every_railcar():
    with console("demo") as ask:

        def vehicles():
            return ask("state")["snapshot"]["vehicles"]

        assert len(vehicles()) == 3
        eventually(lambda: any(vehicle["speed_mps"] > 0.5 for vehicle in vehicles()))
        ask("emergency-stop", {})
        eventually(lambda: not any(each["started"] or each["speed_mps"] for each in vehicles()))
        first = ask(f"state?vehicle={vehicles()[0]['name']}")["snapshot"]["vehicles"][0]
        assert first["camera"]["jpeg"]


def test_a_recording_plays_to_its_end_and_again(tmp_path):
    with closing(open_simulation("three-railcars", record=tmp_path / "run.mcap")) as run:
        recorded = run.advance(10)
    with console("console", tmp_path / "run.mcap") as ask:
        ask("pace", {"pace": 20})
        eventually(lambda: ask("state")["snapshot"]["finished"])
        state = ask("state")
        assert state["kind"] == "replayed"
        assert [each["offset_m"] for each in state["snapshot"]["vehicles"]] == pytest.approx(
            [each.offset_m for each in recorded.vehicles], abs=0.001
        )
        ask("pace", {"pace": 0})
        ask("run-again", {})
        eventually(lambda: not ask("state")["snapshot"]["finished"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.toml"], "missing.toml"),
        (["tunnel", "--channel", "/trains/"], "add --broker"),
    ],
)
def test_bad_input_ends_before_an_address_is_printed(cli, tmp_path, arguments, message):
    result = cli("console", *arguments, "--no-browser", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
