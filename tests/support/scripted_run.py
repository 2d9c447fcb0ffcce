"""A railway that shows whatever a test puts in it, and a console to watch it with."""

import threading
import time
from contextlib import contextmanager
from dataclasses import replace

import cv2
import numpy as np

from lineside.console.desk import Desk
from lineside.files.errors import InputError
from lineside.messages.detection import Box, Detection
from lineside.messages.snapshot import (
    AlarmView,
    CameraView,
    Diagram,
    Limit,
    Mark,
    SectionView,
    Snapshot,
    Stretch,
    SwitchSite,
    SwitchView,
    VehicleOrder,
    VehicleView,
)

DIAGRAM = Diagram(
    "Valley line",
    (Stretch("main", 0, 2000), Stretch("loop", 800, 1200)),
    sections=(
        ("S1", (Stretch("main", 0, 760),)),
        ("W1", (Stretch("main", 760, 850), Stretch("loop", 800, 850))),
        ("S2", (Stretch("main", 850, 1150),)),
        ("L1", (Stretch("loop", 850, 1150),)),
        ("W2", (Stretch("main", 1150, 1240), Stretch("loop", 1150, 1200))),
        ("S3", (Stretch("main", 1240, 2000),)),
    ),
    switches=(SwitchSite("X1", 800, "loop", "+"), SwitchSite("X2", 1200, "loop", "-")),
    stations=(Mark("Quay", 60), Mark("Mill", 1000), Mark("Summit", 1940)),
    posts=tuple(Mark(f"{12 + step / 10:.1f}", step * 100) for step in range(21)),
    limits=(Limit(0, 700, 20), Limit(700, 1300, 11), Limit(1300, 2000, 20)),
    tunnels=((1400, 1700),),
)
CAMERA = CameraView(
    cv2.imencode(".jpg", np.full((180, 320), 128, np.uint8))[1].tobytes(),
    320,
    180,
    (Detection("post", Box(240, 90, 264, 108), 0.9, "12.5"),),
    age_s=0.0,
)
RUNNING = VehicleView(
    *("Ash", 0.0, "running", "main", 1, 12.0, True),
    offset_m=400.0,
    least_offset_m=380.0,
    most_offset_m=420.0,
    speed_mps=15.0,
    permitted_mps=20.0,
    effort=0.4,
    authority=(Stretch("main", 400, 1140),),
    authority_end_m=1140.0,
    curve=((400, 20), (500, 20), (600, 16), (680, 11), (1040, 11), (1090, 7), (1120, 0)),
    camera=CAMERA,
)
WAITING = VehicleView("Birch", 0.0, "at Mill", "loop", -1, 12.0, True, 900.0, 898.0, 902.0, 0.0)
SNAPSHOT = Snapshot(
    time_s=0.0,
    age_s=0.0,
    sections=(
        SectionView("S1", "occupied", "axle in at P1", "Ash"),
        SectionView("W1", "clear", "counted out", "Ash"),
        SectionView("S2", "clear", "counted out", "Ash"),
        SectionView("L1", "occupied", "axle in at P5", "Birch"),
        SectionView("W2", "clear", "counted out"),
        SectionView("S3", "disturbed", "P7 is silent"),
    ),
    switches=(SwitchView("X1", "normal", True), SwitchView("X2", "reverse", False)),
    vehicles=(RUNNING, WAITING),
    alarms=(AlarmView(0.0, "P7", "no heartbeat"),),
)


class ScriptedRun:
    def __init__(self, kind="simulated", diagram=DIAGRAM, snapshot=SNAPSHOT):
        self.kind, self.diagram, self.snapshot = kind, diagram, snapshot
        self.time_s = 0.0
        self.received = []
        self.closings = 0
        self.link_down = False
        self.going = threading.Event()  # clear it, and the run hangs
        self.going.set()
        self.hanging = False

    def advance(self, seconds, instructions=()):
        self.hanging = not self.going.is_set()
        self.going.wait()
        names = [vehicle.name for vehicle in self.snapshot.vehicles]
        for instruction in instructions:
            if self.link_down:
                raise ConnectionError("the broker is away")
            if isinstance(instruction, VehicleOrder) and instruction.vehicle not in names:
                raise InputError(f"there is no vehicle {instruction.vehicle}")
        self.received += instructions
        self.time_s += seconds
        return replace(self.snapshot, time_s=self.time_s)

    def change(self, **fields):
        self.snapshot = replace(self.snapshot, **fields)

    def close(self):
        self.closings += 1


@contextmanager
def working_desk(run):
    desk, ready = Desk(lambda: run), threading.Event()
    thread = threading.Thread(target=desk.work, args=[ready.set], daemon=True)
    thread.start()
    assert ready.wait(30)
    try:
        yield desk
    finally:
        desk.leave()
        run.going.set()
        thread.join()


def eventually(condition):
    deadline_s = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline_s, "it never happened"
        time.sleep(0.02)
