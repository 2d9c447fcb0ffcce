"""The live step, with points whose clocks are their own."""

import random

import pytest

from lineside.messages.occupancy import Garbled, Passage, PointReport, SectionChange
from lineside.occupancy.detector import Detector
from lineside.occupancy.receiver import Receiver
from tests.support.wayside import line, through, with_heartbeats

CLOCKS = {"P1": (5000.0, 1.005), "P2": (-3.0, 0.995)}  # offset, and rate


def deliveries(edges, until_s):
    """(arrival, report) for each edge and heartbeat, in order within each point."""
    chance, found, sent = random.Random(0), [], {"P1": (0, 0), "P2": (0, 0)}
    for edge in with_heartbeats(edges, until_s):
        point, (offset_s, rate) = edge.sensor[:2], CLOCKS[edge.sensor[:2]]
        values = () if "heartbeat" in edge.sensor else ((edge.sensor, edge.value),)
        sequence, last_s = sent[point]
        arrival_s = max(last_s, edge.time_s + chance.uniform(0.001, 0.08))
        sent[point] = sequence + 1, arrival_s
        found.append(
            (arrival_s, PointReport(point, sequence, offset_s + rate * edge.time_s, values))
        )
    return sorted(found, key=lambda each: each[0])


def receive(messages):
    receiver = Receiver(Detector(line(), start_clear=True, supervised=True))
    events = receiver.detector.start(0.0)
    for now_s, message in messages:
        events += receiver.step(now_s, [message])
    return events


def changes(events):
    return [event for event in events if isinstance(event, SectionChange)]


@pytest.mark.parametrize("speed", [1, 100])
def test_delay_and_drift_change_neither_count_nor_speed(speed):
    events = receive(deliveries(through(speed).edges(), 400))
    assert [change.state for change in changes(events)] == ["clear", "occupied", "clear"]
    passages = [event for event in events if isinstance(event, Passage)]
    assert [passage.axles for passage in passages] == [8, 8]
    assert [passage.speed_mps for passage in passages] == pytest.approx([speed] * 2, rel=0.02)


def test_a_message_delivered_twice_is_harmless():
    messages = deliveries(through().edges(), 40)
    assert changes(receive([each for each in messages for _ in range(2)]))[-1].state == "clear"


def test_any_lost_message_disturbs():
    messages = deliveries(through(50).edges(), 9)
    for lost in range(2, len(messages) - 4, 7):
        assert changes(receive(messages[:lost] + messages[lost + 1 :]))[-1].state == "disturbed"


def test_a_point_that_falls_behind_is_late():
    messages = [(t * 1.2 if m.point == "P1" else t, m) for t, m in deliveries([], 10)]
    events = receive(sorted(messages, key=lambda each: each[0]))
    assert changes(events)[1].reason == "a message from P1 came late or out of order"


def test_a_backlog_after_our_own_stall_is_not_fresh():
    messages = deliveries([], 10)
    stalled = [(max(now_s, 5) if now_s > 2 else now_s, message) for now_s, message in messages]
    assert "silent" in changes(receive(stalled))[1].reason


@pytest.mark.parametrize(
    "message",
    [
        Garbled("P1", "noise"),
        PointReport("P1", 1, 10.1, (("P2.w1", 1.0),)),
        PointReport("P1", 1, 10.1, (("P1.w1", None),)),
        PointReport("P1", 1, 10.1, (("P1.r", -1.0),)),
        PointReport("P1", 1, 9999.0),
        PointReport("P1", 1, 0.0),
        PointReport("P1", 0, 0.0),
    ],
    ids=["garbled", "stranger", "no level", "negative", "leap", "clock back", "restart"],
)
def test_nonsense_disturbs(message):
    events = receive([(0.0, PointReport("P1", 0, 10.0)), (0.1, message)])
    assert changes(events)[-1].state == "disturbed"
