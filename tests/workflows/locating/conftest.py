from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from lineside.synthetic import train_sensors as sensors
from lineside.workflows import scan
from tests.support.rides import during


@pytest.fixture
def ride(monkeypatch, tmp_path):
    """A simulated ride. `ride.clip(...)` names a part of it that `locate` will take as scanned."""
    rng = np.random.default_rng(7)
    truth = sensors.journey(rng, 9000, top_mps=30, stops=2)
    line = sensors.listed_line(rng, truth)
    seen, scans = sensors.sightings(rng, truth), {}

    def clip(
        name,
        start_s=0.0,
        end_s=truth.time_s[-1],
        created=None,
        sightings=seen,
        scale=0.7,
        content=None,
    ):
        motion = sensors.video_motion(rng, truth, fps=5 if scale else 1, scale=scale)
        motion = during(motion, (motion.time_s >= start_s) & (motion.time_s < end_s))
        own = [
            replace(s, time_s=s.time_s - start_s) for s in sightings if start_s < s.time_s < end_s
        ]
        motion = replace(motion, time_s=motion.time_s - start_s)
        seen_in = (end_s - start_s, created, motion, tuple(own))
        scans[name] = scan.ClipScan(name, *seen_in, clip_id=content or f"c-{name}")
        return tmp_path / name

    monkeypatch.setattr(scan, "scan_clips", lambda clips, *_, **__: [scans[c.name] for c in clips])
    monkeypatch.setattr(scan, "open_clips", lambda clips, _: {c.name: scans[c.name] for c in clips})
    monkeypatch.setattr(scan, "clip_ids", lambda clips: {n: c.clip_id for n, c in clips.items()})
    gnss = sensors.gnss(rng, truth, line.route, tunnels_m=[])
    wheel = sensors.odometer(rng, truth)
    return SimpleNamespace(truth=truth, line=line, seen=seen, gnss=gnss, wheel=wheel, clip=clip)
