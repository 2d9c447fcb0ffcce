"""Choosing, among each measurement's candidate speeds, the run that a train could have made."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from lineside.messages.sighting import MotionSample

_CHANCE_EVIDENCE = 3.6  # about what the best of the wrong shifts scores
_FULL_EVIDENCE = 12.0
_ACCELERATION_MPS2 = 1.2
_SPEED_ERROR = 0.05
_START_COST = 12.0  # a lone match is believed only if another follows
_LEAP_COST = 50.0  # only a cut in the video, or a wrong choice before, explains a leap in speed
_LOOK_BACK_COUNT = 8
_LAG_S, _LAG_COUNT = 2.0, 8  # a choice is final once both have passed


@dataclass(eq=False)
class _Link:
    sample: MotionSample
    score: float
    earlier: "_Link | None"


@dataclass
class _Step:
    fallback: MotionSample
    links: list[_Link] = field(default_factory=list)


class SpeedChain:
    """A Viterbi search that settles each sample a little after it was measured."""

    def __init__(self) -> None:
        self._open: deque[_Step] = deque()
        self._recent: deque[_Step] = deque(maxlen=_LOOK_BACK_COUNT)
        self._best: _Link | None = None
        self._settled_mps = math.nan
        self._scatter = _SPEED_ERROR

    @property
    def latest(self) -> MotionSample | None:
        """The present best guess, which may yet be withdrawn."""
        return self._best.sample if self._best else None

    def add(
        self, fallback: MotionSample, candidates: Sequence[tuple[MotionSample, float]]
    ) -> list[MotionSample]:
        """Take candidates with their evidence, and the sample that stands if none is chosen."""
        step = _Step(fallback)
        for sample, evidence in candidates:
            if evidence > _CHANCE_EVIDENCE:
                score, earlier = self._best_way_to(sample)
                reward = min(evidence, _FULL_EVIDENCE) - _CHANCE_EVIDENCE + evidence / 10
                step.links.append(_Link(sample, score + reward, earlier))
        for link in step.links:
            if link.score > (self._best.score if self._best else 0):
                self._best = link
        self._open.append(step)
        self._recent.append(step)
        settled = []
        while (
            len(self._open) > _LAG_COUNT and self._open[0].fallback.end_s < fallback.end_s - _LAG_S
        ):
            settled.append(self._settle())
        return settled

    def finish(self) -> list[MotionSample]:
        return [self._settle() for _ in range(len(self._open))]

    def _best_way_to(self, sample: MotionSample) -> tuple[float, _Link | None]:
        best = self._best
        ways = [(best.score - _LEAP_COST if best else -_START_COST, best)]
        earlier = [link for step in self._recent for link in step.links] + ([best] if best else [])
        ways += [(link.score - _cost(link.sample, sample), link) for link in earlier]
        return max(ways, key=lambda way: way[0])

    def _settle(self) -> MotionSample:
        step, link = self._open.popleft(), self._best
        while link and link.sample.end_s > step.fallback.end_s:
            link = link.earlier
        for old in step.links:
            old.earlier = None  # or the chain would grow with the video
        if link not in step.links or link is None:
            return step.fallback
        sample = link.sample
        if not sample.standing and math.isfinite(self._settled_mps):
            jitter = abs(sample.speed_mps - self._settled_mps) / (abs(sample.speed_mps) + 1)
            self._scatter += 0.1 * (min(jitter, 0.3) - self._scatter)
        self._settled_mps = sample.speed_mps
        error_mps = max(self._scatter, 0.01) * sample.speed_mps
        return sample._replace(sigma_mps=math.hypot(sample.sigma_mps, error_mps))


def _cost(before: MotionSample, after: MotionSample) -> float:
    """How unlike a train it is to go from one speed to the other, unseen in between."""
    age_s = after.end_s - before.end_s
    # Hard braking is brief, so the likely change grows more slowly than the time.
    reach_mps = _ACCELERATION_MPS2 * min(age_s, age_s**0.7)
    noise_mps = after.sigma_mps + _SPEED_ERROR * abs(after.speed_mps)
    surprise = (after.speed_mps - before.speed_mps) / math.hypot(reach_mps, 1.4 * noise_mps)
    unseen_s = max(0, after.start_s - before.end_s - 1)
    return surprise**2 + surprise**4 / 4 + min(2 * unseen_s, _START_COST)
