"""How fast logs are read, beside the usual Python library for each format.

    python benchmarks/log_reading.py [--hours 10]

The logs are generated, at 10 Hz. The peers only parse: they mend and check nothing. They are
pandas, gpxpy and pynmeagps, which `pip install pandas gpxpy pynmeagps` provides; one that is not
installed is left out. Times are CPU seconds, imports excluded.
"""

import argparse
import importlib
import tempfile
import time
from contextlib import suppress
from functools import reduce
from operator import xor
from pathlib import Path

import numpy as np

from lineside.workflows.logs import read_gnss


def fixes(hours):
    ticks = np.arange(int(hours * 36_000))
    moments = np.datetime64("2024-01-31T20:00:00.000") + ticks * np.timedelta64(100, "ms")
    return zip(moments.astype(str), 50 + ticks * 2e-6, 8 + ticks * 3e-6, strict=True)


def csv_text(hours):
    rows = (f"{moment},{lat:.8f},{lon:.8f}\n" for moment, lat, lon in fixes(hours))
    return "time,latitude,longitude\n" + "".join(rows)


def gpx_text(hours):
    points = "".join(
        f'<trkpt lat="{lat:.8f}" lon="{lon:.8f}"><ele>90.1</ele><time>{moment}Z</time></trkpt>\n'
        for moment, lat, lon in fixes(hours)
    )
    root = 'gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1"'
    return f"<{root}><trk><trkseg>{points}</trkseg></trk></gpx>"


def nmea_text(hours):
    bodies = []
    for moment, lat, lon in fixes(hours):
        clock, date = moment[11:22].replace(":", ""), moment[8:10] + moment[5:7] + moment[2:4]
        place = f"{int(lat):02d}{lat % 1 * 60:08.5f},N,{int(lon):03d}{lon % 1 * 60:08.5f},E"
        bodies.append(f"GNGGA,{clock},{place},1,12,0.9,90.1,M,48.0,M,,")
        bodies.append(f"GNRMC,{clock},A,{place},6.0,44.0,{date},,,A")
    return "".join(f"${body}*{reduce(xor, body.encode()):02X}\r\n" for body in bodies)


def with_pandas(pandas, path):
    pandas.read_csv(path, parse_dates=["time"], date_format="ISO8601")


def with_gpxpy(gpxpy, path):
    gpxpy.parse(path.read_text())


def with_pynmeagps(pynmeagps, path):
    with path.open("rb") as file:
        for _ in pynmeagps.NMEAReader(file):
            pass


FORMATS = {
    "csv": (csv_text, "pandas", with_pandas),
    "gpx": (gpx_text, "gpxpy", with_gpxpy),
    "nmea": (nmea_text, "pynmeagps", with_pynmeagps),
}


def cpu_seconds(work, *arguments):
    start_s = time.process_time()
    work(*arguments)
    return time.process_time() - start_s


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hours", type=float, default=10)
    hours = parser.parse_args().hours
    with tempfile.TemporaryDirectory() as folder:
        for suffix, (text, peer, with_peer) in FORMATS.items():
            path = Path(folder, f"log.{suffix}")
            path.write_text(text(hours), newline="")
            ours_s = cpu_seconds(read_gnss, path)
            result = f"{suffix:5}{path.stat().st_size / 1e6:4.0f} MB  lineside {ours_s:.2f} s"
            with suppress(ModuleNotFoundError):
                peer_s = cpu_seconds(with_peer, importlib.import_module(peer), path)
                result += f"  {peer} {peer_s:.2f} s  ratio {peer_s / ours_s:.1f}"
            print(result)


if __name__ == "__main__":
    main()
