"""Which boards are posts, and which way the train runs: a beam of filters, one for each story.

Each story is scored by the log odds of its sightings being posts rather than misreadings and
stray numbers. The search only ever looks back, so live and recorded rides share it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lineside.positioning.candidates import Candidate
from lineside.positioning.events import Events, Kind, event, merged
from lineside.positioning.kalman import Belief
from lineside.positioning.kernel import Tuning
from lineside.positioning.run import Run

EITHER_WAY: Sequence[float] = (1.0, -1.0)
_STRAY_SPREAD = math.log(5000.0)  # wrong readings scatter over some kilometres
_FIRST_RUN_COST, _JUMP_COST = 1.5, 4.3  # two posts pay for a jump; one does not
_REVERSAL_COST = 8.0  # that the speed sensor kept its sign while the train turned back
# How far posts stand from their places, with the cost of each guess, and of changing it on the way.
_POST_SIGMA_COSTS = {0.5: 0.0, 2.5: 0.3, 9.0: 0.9, 30.0: 1.7}
_CHANGE_OF_SIGMA_COST = 7.0
# Even among exact posts the odd one hangs on the nearest mast, unless a survey says otherwise.
ASTRAY_SIGMA_M, _ASTRAY_COST = 18.0, 1.5
_MARGIN, _WIDTH = 12.0, 32  # which stories are kept
_MIN_SCALE = 0.15
_SLIDE_M = 90.0  # less than a misread last digit
_GNSS_AGREES_S = 3.0


class Decision(NamedTuple):
    """One step of a story: a post taken, a new start at a post, or a reversal."""

    kind: Kind
    time_s: float
    earlier: "Decision | None"
    candidate: Candidate | None = None
    place: int = 0  # which of the candidate's places
    miss_m: float = 0.0  # from where the train was expected; infinite if it was lost
    turned: bool = False  # a new start that faces the other way
    astray: bool = False  # a post that stands much further from its place than the others

    @property
    def is_jump(self) -> bool:
        """Whether chainage breaks here. A new start close to the expected place is a slide."""
        return self.turned or _SLIDE_M < abs(self.miss_m) < math.inf


@dataclass(slots=True)
class Story:
    """One account of the ride so far."""

    belief: Belief
    odds: float
    first_heading: float
    post_sigma_m: float | None = None
    run: Run = Run()  # noqa: RUF009 - immutable
    decision: Decision | None = None

    @property
    def score(self) -> float:
        return self.odds - self.belief.fix_cost

    @property
    def settled(self) -> bool:
        """Whether it rests on more than one board."""
        return self.run.confirmed or self.belief.agreed_s > _GNSS_AGREES_S

    def decisions(self) -> list[Decision]:
        """Earliest first."""
        found, decision = [], self.decision
        while decision:
            found.append(decision)
            decision = decision.earlier
        return found[::-1]


@dataclass(frozen=True, slots=True)
class Search:
    """The likeliest stories, best first. `may_jump` lets posts overrule all that went before."""

    stories: Sequence[Story]
    tuning: Tuning
    may_jump: bool = True

    @classmethod
    def begin(
        cls,
        time_s: float,
        tuning: Tuning,
        headings: Sequence[float] = EITHER_WAY,
        *,
        may_jump: bool = True,
    ) -> "Search":
        stories = [Story(Belief.initial(time_s, tuning, way), 0.0, way) for way in headings]
        return cls(stories, tuning, may_jump)

    @classmethod
    def standing(
        cls, time_s: float, tuning: Tuning, offset_m: float, sigma_m: float, heading: float
    ) -> "Search":
        """A vehicle at rest at a declared place, facing rising offsets (+1) or falling ones.

        The declaration is believed: posts refine it, but never overrule it.
        """
        known = merged(event(Kind.STANDING, time_s), event(Kind.ANCHOR, time_s, offset_m, sigma_m))
        belief = Belief.initial(time_s, tuning, heading).after(known, tuning)
        return cls([Story(belief, 0.0, heading, min(_POST_SIGMA_COSTS))], tuning, may_jump=False)

    @property
    def best(self) -> Story:
        return next(story for story in self.stories if story.settled)

    def after(self, stream: Events, candidates: Sequence[Candidate]) -> "Search":
        """The search once it has taken in these events and sightings."""
        departures_s = stream["time_s"][stream["kind"] == Kind.DEPARTURE].tolist()
        forks: list[tuple[float, Candidate | None]] = [(time_s, None) for time_s in departures_s]
        forks += [(candidate.time_s, candidate) for candidate in candidates]
        forks.sort(key=lambda fork: fork[0])
        ends = np.searchsorted(stream["time_s"], [time_s for time_s, _ in forks], "right").tolist()
        stories, done = self.stories, 0
        for (time_s, candidate), end in zip(forks, ends, strict=True):
            stories, done = self._advanced(stories, stream[done:end]), end
            options = self._seen(stories, candidate) if candidate else self._left(stories, time_s)
            stories = _pruned(options)
        return Search(_pruned(self._advanced(stories, stream[done:])), self.tuning, self.may_jump)

    def _advanced(self, stories: Sequence[Story], stream: Events) -> list[Story]:
        return [
            Story(
                old.belief.after(stream, self.tuning),
                old.odds,
                old.first_heading,
                old.post_sigma_m,
                old.run,
                old.decision,
            )
            for old in stories
        ]

    def _left(self, stories: Sequence[Story], time_s: float) -> list[Story]:
        """Every way to leave a stop."""
        options = []
        for story in stories:
            story.run = story.run._replace(stopped=True)
            options.append(story)
            if not story.belief.lost:
                options.append(
                    Story(
                        story.belief.after(event(Kind.TURN, time_s), self.tuning),
                        story.odds - _REVERSAL_COST,
                        story.first_heading,
                        story.post_sigma_m,
                        story.run,
                        Decision(Kind.TURN, time_s, story.decision),
                    )
                )
        return options

    def _seen(self, stories: Sequence[Story], candidate: Candidate) -> list[Story]:
        """Every way to explain a sighting: not a post, the next post, or the first of a new run."""
        options = list(stories)
        best = max((story for story in stories if story.settled), key=lambda story: story.score)
        for place in range(len(candidate.places)):
            for story in stories:
                if not story.belief.lost:
                    options += self._continued(story, candidate, place, may_change=story is best)
            if self.may_jump:
                floor = max(story.score for story in options) - _MARGIN
                options += self._restarted(best, candidate, place, floor)
        return options

    def _continued(
        self, story: Story, candidate: Candidate, place: int, *, may_change: bool
    ) -> Iterator[Story]:
        before = story.belief
        if story.run.repeats(candidate, place):
            return
        run, odds = story.run.extended(candidate, place)
        options = [(*option, False) for option in _sigma_options(story.post_sigma_m, may_change)]
        surveyed = candidate.places[place].sigma_m > 0
        if story.settled and not surveyed and 0 < (story.post_sigma_m or 0) < ASTRAY_SIGMA_M / 2:
            options.append((story.post_sigma_m or 0, _ASTRAY_COST, True))
        for sigma_m, cost, astray in options:
            post = candidate.event(Kind.POST, place, ASTRAY_SIGMA_M if astray else sigma_m)
            belief = before.after(post, self.tuning)
            gain = belief.post_log_likelihood - before.post_log_likelihood + _STRAY_SPREAD
            if gain < -_MARGIN or belief.scale * math.copysign(1, before.scale) < _MIN_SCALE:
                continue
            if story.settled:
                judged = run if run.confirmed else run._replace(confirmed=True)
            else:
                judged = run.supported(story.run, odds + gain)
            yield Story(
                belief,
                story.odds + odds + gain - cost,
                story.first_heading,
                sigma_m,
                judged,
                Decision(
                    Kind.POST, candidate.time_s, story.decision, candidate, place, astray=astray
                ),
            )

    def _restarted(
        self, story: Story, candidate: Candidate, place: int, floor: float
    ) -> Iterator[Story]:
        lost, time_s = story.belief.lost, candidate.time_s
        fresh, odds = Run(confirmed=False).extended(candidate, place)
        gain = odds - (_FIRST_RUN_COST if lost else _JUMP_COST)
        if story.score + gain < floor:
            return
        offset_m = candidate.places[place].offset_m
        here = story.belief.after(event(Kind.TICK, time_s), self.tuning)
        miss_m = math.inf if lost else offset_m - here.offset_m
        for turned in (False, True):
            facing = here.after(event(Kind.TURN, time_s), self.tuning) if turned else here
            decision = Decision(
                Kind.ANCHOR, time_s, story.decision, candidate, place, miss_m, turned and not lost
            )
            for sigma_m, cost in _POST_SIGMA_COSTS.items():
                yield Story(
                    facing.after(candidate.event(Kind.ANCHOR, place, sigma_m), self.tuning),
                    story.odds + gain - cost,
                    math.copysign(1, facing.scale) if lost else story.first_heading,
                    sigma_m,
                    fresh._replace(
                        jumps=story.run.jumps + decision.is_jump,
                        turns=story.run.turns + decision.turned,
                    ),
                    decision,
                )


def _sigma_options(sigma_m: float | None, may_change: bool) -> list[tuple[float, float]]:
    if sigma_m is None:
        return list(_POST_SIGMA_COSTS.items())
    if not may_change:
        return [(sigma_m, 0.0)]
    near = [other for other in _POST_SIGMA_COSTS if 1 / 6 < other / sigma_m < 6]
    return [(other, _CHANGE_OF_SIGMA_COST * (other != sigma_m)) for other in near]


def _pruned(stories: list[Story]) -> list[Story]:
    """The best of each set of stories that end alike, and always one that is settled."""
    stories.sort(key=lambda story: story.score, reverse=True)
    floor = stories[0].score - _MARGIN
    kept: dict[tuple[object, ...], Story] = {}
    for story in stories:
        if story.score < floor or len(kept) == _WIDTH:
            break
        kept.setdefault(_ending(story), story)
    if any(story.settled for story in kept.values()):
        return list(kept.values())
    return [*kept.values(), next(story for story in stories if story.settled)]


def _ending(story: Story) -> tuple[object, ...]:
    """What decides a story's future: two posts fix the speed, or the sensor's scale."""
    last = story.decision
    steps = (last, last.earlier) if last else ()
    recent = [(step.kind, step.time_s, id(step.candidate), step.place) for step in steps if step]
    return story.belief.scale > 0, story.post_sigma_m, story.run.confirmed, *recent
