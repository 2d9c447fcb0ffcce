"""Speed of occupancy on simulated input: log replay, latency through a broker, and training.

Needs mosquitto, and scikit-learn as the peer in training.
"""

import argparse
import subprocess
import sys
import tempfile
import threading
import time
import warnings
from itertools import count
from pathlib import Path

import numpy as np
import polars as pl

from lineside.devices.mqtt import Broker, Connections
from lineside.devices.occupancy_topics import Topics
from lineside.messages.occupancy import PointReport, ResetRequest
from lineside.occupancy.network import TRAIN
from lineside.synthetic.section_trials import PAPER_POINT, Site, plan_trials, run_trials
from lineside.training.chaotic import Rule, Weights, train
from lineside.training.passages import simulate_passages

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.broker import Mosquitto

POINTS = 200
HEARTBEAT_S = 0.5
OCCUPANCY = [sys.executable, "-m", "lineside", "occupancy"]


def write_line(path):
    """A hundred sections, each with two points of the paper's six sensors."""
    text, ids = "", []
    for n in range(1, POINTS + 1):
        ids += [f"P{n}.{s.id}" for s in PAPER_POINT.sensors]
        rows = (
            f'{{ id = "P{n}.{s.id}", kind = "{s.kind}", at_m = {s.at_m} }}'
            for s in PAPER_POINT.sensors
        )
        text += f"[points.P{n}]\nsensors = [{', '.join(rows)}]\n"
    for n in range(1, POINTS // 2 + 1):
        text += f'[sections.S{n}]\nends = {{ P{2 * n - 1} = "+", P{2 * n} = "-" }}\n'
    path.write_text(text)
    return np.array(ids)


def write_log(path, ids, edges):
    rng, start_s, written = np.random.default_rng(0), 0.0, 0
    with path.open("wb") as file:
        while written < edges:
            trials = plan_trials(rng, POINTS // 2)
            trials["movement"] = 0
            log = run_trials(rng, trials, Site.of(PAPER_POINT))
            columns = {
                "time_s": log.time_s + start_s,
                "sensor": ids[log.channel],
                "value": log.value,
            }
            frame = pl.DataFrame(columns).fill_nan(None).with_columns(pl.col("time_s").round(6))
            frame.write_csv(file, include_header=not written)
            start_s, written = start_s + log.time_s[-1] + 400, written + len(log.time_s)
    return written


def replay(folder, sizes=(2_000_000, 10_000_000)):
    ids = write_line(folder / "line.toml")
    command = [
        *OCCUPANCY,
        folder / "log.csv",
        "--line",
        folder / "line.toml",
        "--start-clear",
        "--json",
    ]
    for edges in (1, 1, *sizes):  # the first may compile
        edges = write_log(folder / "log.csv", ids, edges)
        start_s = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        peak_mb = watch_memory(process)
        wall_s = time.perf_counter() - start_s
        assert process.returncode == 0
        print(
            f"replay: {edges:,} edges in {wall_s:.2f} s, "
            f"{edges / wall_s:,.0f} a second, {peak_mb:.0f} MB"
        )


def watch_memory(process):
    """From /proc, since a child's resource usage starts at its parent's size."""
    peak_kb = 0
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2]
        peak_kb = int(status.split()[0]) if status else peak_kb
        time.sleep(0.02)
    return peak_kb / 1024


class Field:
    """Every point's heartbeat, and a subscriber to every section, on one clock."""

    def __init__(self, connections):
        self._connections, self._topics = connections, Topics()
        self._sender = connections.open()
        connections.open(["track/sensor/+"])
        self._sequences = {f"P{n}": count() for n in range(1, POINTS + 1)}
        self._beats, self._start_s = 0, time.monotonic()
        self.clear = set()

    def send(self, point, *values):
        report = PointReport(point, next(self._sequences[point]), time.monotonic(), values)
        self._sender.publish(self._topics.encode_report(report))

    def reset(self, section):
        self._sender.publish(
            self._topics.encode_reset(ResetRequest(section, "bench", "start", True))
        )

    def run_until(self, condition):
        while not condition():
            while self._beats < (time.monotonic() - self._start_s) / HEARTBEAT_S * POINTS:
                self.send(f"P{self._beats % POINTS + 1}")
                self._beats += 1
            for message in self._connections.poll(0.001):
                note = self.clear.add if message.payload == b"INACTIVE" else self.clear.discard
                note(message.topic.rpartition("/")[2])

    def run_for(self, duration_s):
        end_s = time.monotonic() + duration_s
        self.run_until(lambda: time.monotonic() > end_s)


def latency(folder, samples=1500):
    write_line(folder / "line.toml")
    with Mosquitto(folder) as broker:
        command = [
            *OCCUPANCY,
            "live",
            "--line",
            folder / "line.toml",
            "--broker",
            broker.url,
            "--json",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            threading.Thread(target=process.stdout.read, daemon=True).start()
            try:
                with Connections(Broker.parse(broker.url)) as connections:
                    delays_ms = time_edges(Field(connections), samples)
            finally:
                process.terminate()
                process.wait()
    median, high, worst = np.percentile(delays_ms, [50, 99, 100])
    print(
        f"edge in to occupied out, {POINTS} points: "
        f"median {median:.2f} ms, 99 % {high:.2f} ms, worst {worst:.2f} ms"
    )


def time_edges(field, samples):
    """A low echo occupies a clear section at once and, being brief, soon lets it clear again."""
    rng, delays_ms = np.random.default_rng(0), []
    field.run_for(2 * HEARTBEAT_S)
    for n in range(1, POINTS // 2 + 1):
        field.reset(f"S{n}")
    field.run_until(lambda: len(field.clear) == POINTS // 2)
    for _ in range(samples):
        field.run_for(rng.uniform(0.01, 0.04))
        field.run_until(lambda: field.clear)
        section = str(rng.choice(sorted(field.clear)))
        point, start_s = f"P{2 * int(section[1:])}", time.perf_counter()
        field.send(point, (f"{point}.r", 0.15))
        field.run_until(lambda section=section: section not in field.clear)
        delays_ms.append(1000 * (time.perf_counter() - start_s))
        field.send(point, (f"{point}.r", None))
    return delays_ms


def training(_folder, peer_epochs=200):
    """The peer's epochs all cost the same, so a tenth of them is timed."""
    from sklearn.neural_network import MLPRegressor

    rng = np.random.default_rng(0)
    samples = simulate_passages(rng, 1000).pick(slice(800))
    inputs, targets = samples.inputs, (samples.objects == TRAIN).astype(float)
    start = Weights.random(rng, 6)
    train(start, inputs, targets, Rule(), 1)
    start_s = time.process_time()
    train(start, inputs, targets, Rule(), 2000)
    ours_s = time.process_time() - start_s
    same = {"learning_rate_init": 0.01, "momentum": 0.33, "nesterovs_momentum": False, "alpha": 0}
    whole = {"max_iter": peer_epochs, "n_iter_no_change": peer_epochs, "shuffle": False}
    peer = MLPRegressor(
        hidden_layer_sizes=(50,), activation="logistic", solver="sgd", batch_size=1, **same, **whole
    )
    start_s = time.process_time()
    with warnings.catch_warnings(action="ignore"):  # that it ran to the last epoch
        peer.fit(inputs, targets)
    peer_s = (time.process_time() - start_s) * 2000 / peer_epochs
    print(
        f"800 samples, 2,000 epochs: {ours_s:.2f} s of CPU; "
        f"scikit-learn {peer_s:.1f} s, {peer_s / ours_s:.0f}×"
    )


def main():
    parts = {part.__name__: part for part in (replay, latency, training)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    with tempfile.TemporaryDirectory() as folder:
        for name in parser.parse_args().only:
            parts[name](Path(folder))


if __name__ == "__main__":
    main()
