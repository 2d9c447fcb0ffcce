import pytest

from lineside.messages.reading import Inscription, Reading
from lineside.vision.voting import Ballot, consensus


def vote(*readings):
    ballot = Ballot()
    for text, confidence in readings:
        ballot.add(Reading(Inscription((text,)), confidence, 1.0))
    winner, confidence = ballot.result()
    return winner and str(winner), confidence


def test_one_reading_keeps_its_confidence():
    assert vote(("12.5", 0.8)) == ("12.5", pytest.approx(0.8))


def test_one_clear_view_beats_many_distant_guesses():
    winner, confidence = vote(*[("125", 0.5)] * 40, ("12.5", 0.99))
    assert winner == "12.5"
    assert confidence > 0.9


def test_two_sure_readings_that_differ_leave_neither_sure():
    assert vote(("12.5", 0.99), ("12.6", 0.99))[1] <= 0.5


def test_nothing_legible_has_no_winner():
    assert vote(("1", 0.01)) == (None, 0.0)


def test_boxes_that_disagree_leave_a_board_unread():
    def sure(*texts):
        return consensus([Reading(Inscription((text,)), 0.95, 1.0) for text in texts]).confidence

    assert sure("17", "17", "17", "1.7") < 0.9 < sure("1.7", "1.7", "1.7", "1.7")
