import csv
import json
import os
import socket
import threading
from functools import reduce
from operator import xor

import numpy as np
import pytest

from lineside.devices.receiver import Receiver
from lineside.files.errors import InputError
from lineside.synthetic import train_sensors as sensors
from lineside.synthetic.cab_view import CabCamera
from lineside.synthetic.ride import RenderedRide
from lineside.workflows.frames import save_frames
from lineside.workflows.locate import locate
from lineside.workflows.locate_live import locate_live

RIDE = RenderedRide(((0, 30), (14, 26)), camera=CabCamera(960, 540), digit_height_m=0.35, fps=15)
ROUTE = sensors.curving_route(np.random.default_rng(0), 3000)


def column(rows, name):
    return np.array([float(row[name] or "nan") for row in rows])


@pytest.fixture(scope="module")
def filmed(tmp_path_factory, cli):
    folder = tmp_path_factory.mktemp("filmed")
    RIDE.write(folder / "ride.mp4")
    extras = ("--export", "ride.srt", "--report", "ride.html")
    return folder, cli("locate", "ride.mp4", "-o", "ride.csv", *extras, cwd=folder)


@pytest.fixture
def route_file(tmp_path):
    points = np.c_[ROUTE.lon_deg, ROUTE.lat_deg].tolist()
    (tmp_path / "route.geojson").write_text(
        json.dumps({"type": "LineString", "coordinates": points})
    )
    return tmp_path / "route.geojson"


def gga(second, offset_m):
    """A sentence with no date, `second` seconds after 23:59:50."""
    clock = (86_390 + second) % 86_400
    lat, lon = (int(degrees) * 100 + degrees % 1 * 60 for degrees in ROUTE.point_at(offset_m))
    body = f"GPGGA,{clock // 3600:02}{clock // 60 % 60:02}{clock % 60:02}.00,{lat:010.5f},N,"
    body += f"{lon:011.5f},E,1,09,0.8,10.0,M,47.0,M,,"
    return f"${body}*{reduce(xor, body.encode()):02X}\r\n".encode()


def test_a_video_is_located(filmed):
    folder, done = filmed
    assert done.returncode == 0, done.stderr
    with (folder / "ride.csv").open() as file:
        rows = list(csv.DictReader(file))
    true_m = RIDE.chainage_m(RIDE.times_s)
    assert column(rows, "frame").tolist() == list(range(len(true_m)))
    assert column(rows, "chainage_m") == pytest.approx(true_m, abs=8)
    assert np.all((column(rows, "low_m") < true_m) & (true_m < column(rows, "high_m")))
    assert "Leg 0: 12.3" in done.stdout
    assert "12.500,true" in (folder / "ride.sightings.csv").read_text()
    assert "data:image/jpeg" in (folder / "ride.html").read_text()
    assert (folder / "ride.srt").stat().st_size


def test_a_second_run_needs_no_decoding_even_for_another_output(filmed, tmp_path, monkeypatch):
    folder, _ = filmed
    monkeypatch.setattr("lineside.workflows.scan.RideWatcher", None)
    again = locate(folder / "ride.mp4", tmp_path / "b.csv", sightings=folder / "ride.sightings.csv")
    assert again.rows.chainage_m == pytest.approx(RIDE.chainage_m(RIDE.times_s), abs=8)
    assert all(one.sighting.view for one in again.sightings)


def test_frames_at_a_chainage_and_every_so_many_metres(filmed, cli, tmp_path):
    folder, _ = filmed
    done = cli(
        "frames",
        "ride.mp4",
        "--ride",
        "ride.csv",
        "--at",
        "12.55",
        "-o",
        tmp_path,
        "--json",
        cwd=folder,
    )
    (picture,) = map(json.loads, done.stdout.splitlines())
    assert RIDE.chainage_m(np.array(picture["source_time_s"])) == pytest.approx(12_550, abs=5)
    saved = save_frames(folder / "ride.mp4", tmp_path, every_m=100, ride=folder / "ride.csv")
    assert [round(float(one.chainage), 2) for one in saved] == [12.4, 12.5, 12.6, 12.7]
    assert len(list(tmp_path.glob("*.jpg"))) == 5
    with pytest.raises(InputError, match="does not pass 40"):
        save_frames(folder / "ride.mp4", tmp_path, at=["40"], ride=folder / "ride.csv")


def test_live_from_a_video(filmed):
    rows = list(locate_live(str(filmed[0] / "ride.mp4")))
    assert rows[0].as_json()["chainage_m"] is None
    assert len(rows) == pytest.approx(5 * 14, abs=2)
    assert rows[-1].low_m < RIDE.chainage_m(np.array(rows[-1].time_s)) < rows[-1].high_m


def test_live_from_a_receiver_over_tcp_across_midnight(cli, route_file):
    with socket.create_server(("127.0.0.1", 0)) as server:

        def send():
            with server.accept()[0] as client:
                client.sendall(b"".join(gga(second, 500 + 20 * second) for second in range(9)))
                client.sendall(b"".join(gga(second, 500 + 20 * second) for second in range(9, 40)))

        threading.Thread(target=send, daemon=True).start()
        address = f"tcp://127.0.0.1:{server.getsockname()[1]}"
        done = cli("locate", "--live", "--gnss", address, "--line", route_file)
    assert done.returncode == 0, done.stderr
    rows = list(map(json.loads, done.stdout.splitlines()))
    assert len(rows) >= 39
    assert np.all(np.diff([row["time_s"] for row in rows]) >= 0)
    assert max(row["chainage_m"] or 0 for row in rows[:40]) == pytest.approx(1280, abs=25)
    assert [row["speed_mps"] for row in rows[5:39]] == pytest.approx([20] * 34, abs=1)


def test_a_serial_receiver_is_read_until_it_is_unplugged():
    ours, theirs = os.openpty()
    receiver = Receiver(os.ttyname(theirs), 9600)
    os.write(ours, gga(0, 100))
    assert receiver.read(5) == gga(0, 100)
    os.close(ours)
    assert receiver.read(5) == b""
    assert receiver.lost
    receiver.close()
    os.close(theirs)


def test_logs_from_files_with_json_rows(cli, route_file, tmp_path):
    (tmp_path / "fixes.nmea").write_bytes(b"".join(gga(s, 2500 - 20 * s) for s in range(30)))
    done = cli("locate", "--gnss", tmp_path / "fixes.nmea", "--line", route_file, "--json")
    rows = list(map(json.loads, done.stdout.splitlines()))
    assert column(rows, "chainage_m") == pytest.approx(2500 - 20 * np.arange(30), abs=1)
    assert column(rows, "speed_mps") == pytest.approx(20, abs=0.2)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "nothing to locate"),
        ({"odometer": "log.csv", "output": "log.csv"}, "is also an input"),
        ({"odometer": "log.csv", "output": "out.xlsx"}, "must end in"),
        ({"odometer": "log.csv", "output": "out.gpx"}, "needs coordinates"),
        ({"odometer": "log.csv", "output": "a.csv", "exports": ["a.csv"]}, "two outputs"),
        ({"odometer": "log.csv", "annotate": "a.mp4"}, "needs a video"),
        ({"odometer": "log.csv", "gnss_offset_s": 1.0}, "needs --gnss"),
    ],
)
def test_impossible_requests_write_nothing(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.csv").write_text("time,speed_mps\n0,1\n1,1\n")
    with pytest.raises(InputError, match=message):
        locate(**options)
    assert os.listdir(tmp_path) == ["log.csv"]  # noqa: PTH208


@pytest.mark.parametrize("name", ["28573", "28876", "29083", "29304", "29835", "31176"])
def test_real_gnss_makes_no_impossible_move(real_data, name):
    folder = real_data / "gnss-brussels"
    rows = locate(gnss=folder / f"{name}.csv", line=folder / f"{name}-route.geojson").rows
    assert np.abs(np.diff(rows.chainage_m) / np.diff(rows.time_s)).max() < 45
