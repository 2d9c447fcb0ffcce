"""The wayside sketch on an emulated UNO, and its line protocol."""

from binascii import crc_hqx
from contextlib import closing, contextmanager
from itertools import pairwise

import pytest

from lineside.devices.wayside_serial import SerialPoint, WaysideDecoder
from lineside.messages.occupancy import Garbled, Passage
from lineside.occupancy.detector import Detector
from lineside.occupancy.receiver import Receiver
from tests.support.emulator import Uno, built, wait_until
from tests.support.wayside import BEAMS, WHEELS, line, through

POINT = line().points["P1"]
PINS = {f"P1.{name}": pin for pin, name in enumerate(WHEELS + BEAMS, 2)}
ECHO = 8


def checked(text):
    return b"%s*%X\n" % (text, crc_hqx(text, 0))


def test_lines_may_arrive_in_pieces_and_the_clock_may_wrap():
    decoder = WaysideDecoder("P1", POINT)
    data = checked(b"7,4294967290,2,") + checked(b"8,4,17,150")
    first, second = [report for byte in data for report in decoder.decode(bytes([byte]))]
    assert second.time_s - first.time_s == pytest.approx(10e-6)
    assert [value for _, value in first.values] == [0, 1, 0, 0, 0, None]
    assert [value for _, value in second.values] == [1, 0, 0, 0, 1, 0.15]


@pytest.mark.parametrize(
    "data", [checked(b"7,40,2,").replace(b"2,", b"3,"), b"0,2,*1F\n", b"\xff\n"]
)
def test_a_damaged_line_is_garbled(data):
    assert [type(each) for each in WaysideDecoder("P1", POINT).decode(data)] == [Garbled]


@contextmanager
def board():
    """Yields a function that plays pin changes on an idle point, and gives the reports."""
    with Uno(built("wayside")) as uno, closing(SerialPoint("P1", POINT, uno.port)) as port:

        def read_until(condition):
            reports = []
            wait_until(lambda: reports.extend(port.read(0)) or (reports and condition(reports[-1])))
            return reports

        def play(changes, settle_s):
            end_s = uno.drive_inputs(changes) + changes[-1][0] + settle_s
            return read_until(lambda report: report.time_s > end_s)

        unwired = read_until(bool)[-1]
        assert all(dict(unwired.values)[sensor] for sensor in PINS)
        play([(0.001, pin, 0) for pin in [*PINS.values(), ECHO]], 0.05)
        yield play


def test_a_train_at_450_kmh_is_stamped_at_the_source():
    edges = through(125, start_s=0.15).edges(WHEELS + BEAMS, {"P1": 0})
    with board() as play:
        reports = play([(e.time_s, PINS[e.sensor], e.value) for e in edges], 2)
    assert {later.sequence - report.sequence for report, later in pairwise(reports)} == {1}
    stamps_s = [
        later.time_s for report, later in pairwise(reports) if later.values != report.values
    ]
    offset_s = stamps_s[0] - edges[0].time_s
    assert stamps_s == pytest.approx([edge.time_s + offset_s for edge in edges], abs=30e-6)

    receiver = Receiver(Detector(line(sections={"S1": {"ends": {"P1": "+"}}}), supervised=True))
    events = [event for report in reports for event in receiver.step(report.time_s, [report])]
    (passage,) = [event for event in events if isinstance(event, Passage)]
    assert (passage.axles, passage.direction) == (8, "+")
    assert passage.speed_mps == pytest.approx(125, rel=0.01)


def test_an_echo_is_measured_and_its_absence_reported():
    with board() as play:
        reports = play([(0.01, ECHO, 1), (0.01 + 2 * 0.15 / 343, ECHO, 0)], 0.3)
    ranges_m = [dict(report.values)["P1.r"] for report in reports]
    assert max(filter(None, ranges_m)) == pytest.approx(0.15, abs=0.005)
    assert ranges_m[-1] is None


def test_a_flood_of_edges_shows_as_a_gap():
    with board() as play:
        reports = play([(0.01 + n * 1e-4, 2, (n + 1) % 2) for n in range(400)], 0.3)
    assert max(later.sequence - report.sequence for report, later in pairwise(reports)) > 1
