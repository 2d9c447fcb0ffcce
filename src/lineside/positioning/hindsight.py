"""The path of a recorded ride, smoothed once the search has chosen its story."""

import math
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np

from lineside.messages.arrays import Bools, Floats
from lineside.positioning.events import Events, Kind, event, events, merged
from lineside.positioning.interval import half_width_m, worth_weighing
from lineside.positioning.kalman import Belief, Smoothed, smooth
from lineside.positioning.kernel import Tuning
from lineside.positioning.search import ASTRAY_SIGMA_M, Decision, Story

# How far posts stand from their places, beyond any stated accuracy, and how likely each guess is
# beforehand. Surveyed posts are within a metre or two, and mapped ones some tens of metres.
_POST_SIGMAS_M = (0.5, 1.2, 2.5, 6.0, 14.0, 33.0)
_UNSURVEYED_ODDS = (0.25, 0.25, 0.2, 0.15, 0.1, 0.05)
_SURVEYED_ODDS = (0.9, 0.06, 0.03, 0.008, 0.0015, 0.0005)
# And how much more than usual the speed sensor's scale wanders.
_WANDER_ODDS = {0.3: 0.25, 1.0: 0.6, 2.5: 0.15}
_SLACK_SHARE = 1.5  # the slide may have come at either end of its span, not evenly along it


@dataclass(frozen=True, slots=True)
class Path:
    """The ride with an entry for each event. Offsets mean nothing unless it is `anchored`."""

    stream: Events
    time_s: Floats
    likeliest: Smoothed
    offset_m: Floats
    half_width_m: Floats
    post_sigma_m: float  # how far the posts seem to stand from their places
    jumps_s: list[tuple[float, float]]  # from the last post before each to the first after
    reversals_s: list[float]  # at which the speed sensor kept its sign

    @property
    def placed(self) -> Bools:
        """The events that tie the ride to the track."""
        places = np.isin(self.stream["kind"], (Kind.FIX, Kind.POST, Kind.ANCHOR))
        placed: Bools = places & np.isfinite(self.likeliest.variance)
        return placed

    @property
    def anchored(self) -> bool:
        return bool(self.placed.any())


def retrace(stream: Events, story: Story, tuning: Tuning, *, listed: bool, surveyed: bool) -> Path:
    """Smooth the ride under each likely guess at the posts' and the sensor's errors, and blend.

    `listed` says that offsets become chainage through a list of posts, whose error then adds.
    """
    decisions = story.decisions()
    posts = [decision for decision in decisions if decision.candidate]
    jumps_s = [(a.time_s, b.time_s) for a, b in pairwise(posts) if b.is_jump]
    stream = merged(stream, *_story_events(decisions, stream["time_s"]))
    places_m = stream["value"][np.isin(stream["kind"], (Kind.FIX, Kind.POST, Kind.ANCHOR))]
    tuning = tuning._replace(scale=abs(story.belief.scale))
    near_m = places_m[0] if len(places_m) else 0.0
    start = Belief.initial(stream["time_s"][0], tuning, story.first_heading, near_m)
    guesses = _weighed(start, stream, tuning, surveyed) if posts else [(tuning, 1.0)]

    likeliest = smooth(start, stream, guesses[0][0])
    spreads: list[tuple[Floats, Floats, float]] = []
    for guess, weight in guesses:
        smoothed = smooth(start, stream, guess) if spreads else likeliest
        # Chainage may mean the posts as they stand or as they should: the interval holds both.
        combine = np.add if listed else np.maximum
        sigma_m = np.sqrt(combine(smoothed.offset_m2, guess.post_sigma_m**2))
        spreads.append((smoothed.offset_m, sigma_m, weight))
    weights = [weight for _, weight in guesses]
    offset_m = np.average([mean_m for mean_m, _, _ in spreads], axis=0, weights=weights)
    half_m = np.max([half_width_m(offset_m, *spread) for spread in spreads], axis=0)
    reversals_s = [decision.time_s for decision in decisions if decision.kind == Kind.TURN]
    post_sigma_m = guesses[0][0].post_sigma_m
    time_s = stream["time_s"].copy()
    return Path(stream, time_s, likeliest, offset_m, half_m, post_sigma_m, jumps_s, reversals_s)


def _weighed(
    start: Belief, stream: Events, tuning: Tuning, surveyed: bool
) -> list[tuple[Tuning, float]]:
    """Guesses at the errors, with how well each explains the posts."""
    post_odds = zip(_POST_SIGMAS_M, _SURVEYED_ODDS if surveyed else _UNSURVEYED_ODDS, strict=True)
    wander_odds = _WANDER_ODDS if tuning.distance_walk_m2_per_m else {1.0: 1.0}
    guesses, scores = [], []
    for (sigma_m, odds), (wander, more_odds) in product(post_odds, wander_odds.items()):
        guess = tuning._replace(
            post_sigma_m=sigma_m,
            scale_walk_per_m=tuning.scale_walk_per_m * wander**2,
            distance_walk_m2_per_m=tuning.distance_walk_m2_per_m * wander**2,
        )
        guesses.append(guess)
        scores.append(math.log(odds * more_odds) + start.after(stream, guess).post_log_likelihood)
    return worth_weighing(guesses, scores)


def _story_events(decisions: list[Decision], time_s: Floats) -> list[Events]:
    made, last_post_s = [], time_s[0]
    for decision in decisions:
        if decision.kind == Kind.TURN or decision.turned:
            made.append(event(Kind.TURN, decision.time_s))
        if not decision.candidate:
            continue
        jump = decision.is_jump
        if not jump and 0 < abs(decision.miss_m) < math.inf:
            made.append(_slack(last_post_s, decision.time_s, decision.miss_m))
        kind, unstated_m = Kind.ANCHOR if jump else Kind.POST, ASTRAY_SIGMA_M * decision.astray
        made.append(decision.candidate.event(kind, decision.place, unstated_m))
        last_post_s = decision.time_s
    return made


def _slack(start_s: float, end_s: float, miss_m: float) -> Events:
    count = math.ceil(end_s - start_s) * 2 + 1
    time_s = np.linspace(start_s, end_s, count + 2)[1:-1]
    return events(Kind.SLACK, time_s, sigma=_SLACK_SHARE * abs(miss_m) / math.sqrt(count))
