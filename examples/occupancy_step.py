"""Occupancy as a step in a loop of your own: a trolley runs into a siding, and out again."""

from lineside.line.detection import Detection, DetectionPoint, Section, Sensor
from lineside.messages.occupancy import Edge, as_json
from lineside.occupancy.detector import Detector

PAIR = Sensor(id="near", kind="wheel", at_m=-0.06), Sensor(id="far", kind="wheel", at_m=0.06)
LINE = Detection(
    points={"Entry": DetectionPoint(sensors=PAIR)},
    sections={"Siding": Section(ends={"Entry": "+"})},
)


def axle(time_s, first, second):
    """A wheel over the pair at 4 m/s."""
    changes = (0.0, first, 1), (0.03, second, 1), (0.05, first, 0), (0.08, second, 0)
    return [Edge(time_s + after_s, sensor, value) for after_s, sensor, value in changes]


edges = [edge for at_s in (1.0, 1.35) for edge in axle(at_s, "near", "far")]
edges += [edge for at_s in (20.0, 20.35) for edge in axle(at_s, "far", "near")]

detector = Detector(LINE, start_clear=True)
events = detector.start(0.0)
for now_s in range(1, 30):
    events += detector.step(now_s, [edge for edge in edges if now_s - 1 < edge.time_s <= now_s])
for event in events:
    print(as_json(event))
