"""One verdict from many readings of the same board."""

from collections import defaultdict
from collections.abc import Sequence

from lineside.messages.reading import Inscription, Reading

_LEAST_CONFIDENCE = 0.05
# Frames of one board share its dirt and its font, so further ones that agree count for less.
_WEIGHTS = (1.0, 0.5, 0.25)
# On drawn boards, a mean confidence of 0.8 over four boxes is as sure as 0.9 from one.
_CONSENSUS_ODDS = 2.25


def consensus(readings: Sequence[Reading]) -> Reading:
    """One reading from several boxes round a board in the same picture."""
    shares: dict[Inscription, float] = defaultdict(float)
    for reading in readings:
        shares[reading.inscription] += reading.confidence / len(readings)
    winner = max(shares, key=shares.__getitem__)
    support = _CONSENSUS_ODDS * shares[winner]
    return Reading(winner, support / (support + 1 - shares[winner]), readings[0].post_probability)


class Ballot:
    def __init__(self) -> None:
        self._best: dict[Inscription, list[float]] = defaultdict(list)

    def add(self, reading: Reading) -> None:
        if reading.confidence >= _LEAST_CONFIDENCE:
            best = self._best[reading.inscription]
            best[:] = sorted([*best, reading.confidence], reverse=True)[: len(_WEIGHTS)]

    def result(self) -> tuple[Inscription | None, float]:
        """The winner and its confidence, which any rival lowers."""
        odds = {inscription: _odds(best) for inscription, best in self._best.items()}
        if not odds:
            return None, 0.0
        winner = max(odds, key=odds.__getitem__)
        return winner, odds[winner] / (1 + sum(odds.values()))


def _odds(confidences: list[float]) -> float:
    doubt = 1.0
    for confidence, weight in zip(confidences, _WEIGHTS, strict=False):
        doubt *= 1 - weight * min(confidence, 0.999)
    return (1 - doubt) / doubt
