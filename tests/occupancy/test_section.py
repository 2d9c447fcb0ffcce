"""Starting, resets, heartbeats and track circuits."""

import pytest

from lineside.files.errors import InputError
from lineside.messages.occupancy import BadShunt, Edge, PointFault, Reset, ResetRequest
from tests.support.wayside import Outcome, Run, in_order, line, pulse, through, way, with_heartbeats

SWEEP = ResetRequest("S1", "signaller", "after works")
DIRECT = ResetRequest("S1", "signaller", "walked through", direct=True)


def test_it_starts_disturbed_and_a_train_alone_does_not_clear_it():
    assert Outcome(through().edges(), start_clear=False).states() == ["disturbed"]


def test_a_reset_clears_only_after_a_sweep_and_is_logged():
    run = through()
    outcome = Outcome([(0.5, SWEEP), *run.edges()], start_clear=False)
    assert outcome.states() == ["disturbed", "disturbed", "clear"]
    assert not outcome.was_clear_during([(0, run.inside()[-1][1])])
    assert "signaller: after works" in outcome.changes()[1].reason
    assert [(r.who, r.why, r.accepted) for r in outcome.of(Reset)] == [(SWEEP.who, SWEEP.why, True)]


def test_a_train_that_backs_out_has_not_swept():
    edges = Run(way(-10, 100, -10)).edges()
    assert Outcome([(0.5, SWEEP), *edges], start_clear=False).states()[-1] == "disturbed"


def test_a_fault_calls_off_the_sweep():
    rows = [(0.5, SWEEP), *pulse("P1.w1", 1, 100), *through(start_s=300).edges()]
    assert Outcome(rows, start_clear=False).states()[-1] == "disturbed"


def test_a_switch_must_be_swept_on_every_leg():
    switch = line(sections={"S1": {"ends": {"P1": "+", "P2": "-", "P3": "-"}}})
    straight = [(0.5, SWEEP), *through().edges()]
    diverging = through(start_s=100).edges(places={"P1": 0, "P3": 200})
    assert Outcome(straight, switch, start_clear=False).states()[-1] == "disturbed"
    assert Outcome(straight + diverging, switch, start_clear=False).states()[-1] == "clear"


def test_a_direct_reset_clears_at_once():
    change = Outcome([(3, DIRECT)], start_clear=False).changes()[-1]
    assert (change.time_s, change.state) == (3, "clear")
    assert change.reason == "reset directly (signaller: walked through)"


@pytest.mark.parametrize(
    ("rows", "supervised"), [([Edge(1, "P2.w1", 1)], False), ([Edge(1, "P1.heartbeat", 0)], True)]
)
def test_a_reset_is_refused_while_an_end_is_busy_or_unheard(rows, supervised):
    outcome = Outcome([*rows, (1.1, DIRECT)], start_clear=False, supervised=supervised)
    assert outcome.states() == ["disturbed"]
    assert [(r.accepted, r.reason[:2]) for r in outcome.of(Reset)] == [(False, "P2")]


def test_a_reset_must_say_who_and_why():
    with pytest.raises(InputError, match="who and why"):
        Outcome([(1, ResetRequest("S1", "someone", " "))])


def test_with_heartbeats_it_clears_only_when_every_end_has_reported_past_the_balance():
    edges = through(20).edges()
    unsupervised_s = Outcome(edges).changes()[-1].time_s
    slow_p1 = with_heartbeats(with_heartbeats(edges, 28, ["P2"]), 30, ["P1"], period_s=1.4)
    clear = Outcome(slow_p1).changes()[-1]
    assert clear.state == "clear"
    assert clear.time_s == pytest.approx(1.4 * (unsupervised_s // 1.4 + 1))


def test_a_silent_point_disturbs():
    outcome = Outcome(with_heartbeats(with_heartbeats([], 5, ["P1"]), 20, ["P2"]))
    assert [(c.time_s, c.reason) for c in outcome.changes()[1:]] == [(6.25, "P1 is silent")]


def test_a_gap_in_the_sequence_disturbs_but_its_wrap_does_not():
    def beats(*numbers):
        return [
            Edge(i / 10, f"{p}.heartbeat", n) for i, n in enumerate(numbers) for p in ("P1", "P2")
        ]

    assert Outcome(beats(65534, 65535, 0, 1)).states() == ["clear"]
    outcome = Outcome(beats(1, 2, 4))
    assert outcome.states() == ["clear", "disturbed"]
    assert outcome.of(PointFault)[0].reason == "a message from P1 was lost"


CIRCUITED = line(sections={"S1": {"ends": {"P1": "+", "P2": "-"}, "track_circuit": "tc"}})


def test_bad_shunts_are_listed_and_release_nothing():
    circuit = pulse("tc", 2.3, 7.7) + pulse("tc", 14, 12.6)
    outcome = Outcome(in_order(through().edges() + circuit), CIRCUITED)
    assert [(each.start_s, each.time_s) for each in outcome.of(BadShunt)] == [(10, 14)]
    assert outcome.states() == ["clear", "occupied", "clear"]


def test_a_shunted_circuit_occupies_by_itself():
    outcome = Outcome(pulse("tc", 1, 5), CIRCUITED)
    assert [(c.time_s, c.state) for c in outcome.changes()[1:]] == [(1, "occupied"), (6, "clear")]
