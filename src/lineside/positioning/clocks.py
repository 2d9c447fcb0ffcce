"""Tying two clocks together by what both saw the train do."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lineside.messages.arrays import Floats
from lineside.positioning.candidates import Candidate
from lineside.positioning.fixes import Fixes
from lineside.positioning.series import crossings, distance_to_nearest, period_s

_STEP_S = 0.25
_STILL_SHARE, _STILL_MPS = 0.02, 0.5  # of the top speed, for a sensor that may lack a scale
_INDEPENDENT_S = 10.0  # how long an error of either sensor lasts
# The least relative misfit to expect of speeds measured, of speeds inferred from posts, and of
# stops alone. And the share by which two speeds of one ride seldom differ.
MEASURED, INFERRED, STOPS_ONLY = 0.015, 0.06, 0.15
_APART, _SELDOM = 0.17, 0.2
_SHARED_PART = 0.5  # of the shorter record, that must overlap the other
_PEAK_S, _PEAK_SHARE, _USABLE_SIGMA_S = 15.0, 0.99, 3.0
_EVENTFUL, _UNEXPLAINED = 0.06, 0.3  # relative spread of a ride with features; variance left over
_EDGE_SIGMA_S = 0.7  # sensors disagree on just when a train stops, or starts
_AS_GOOD = 5.0  # log odds
_POSTS_AGREE_S, _POSTS_NEEDED, _MOST = 2.0, 3, 0.75


class Lag(NamedTuple):
    """What the log's clock reads when the reference clock reads zero."""

    lag_s: float
    sigma_s: float

    def differs(self, lag_s: float, sigma_s: float = 0.0) -> bool:
        return abs(self.lag_s - lag_s) > 4 * math.hypot(self.sigma_s, sigma_s) + _STEP_S


@dataclass(frozen=True, slots=True)
class Profile:
    """Speed on an even grid, on any scale; NaN where unknown.

    It is kept as a square root, which weighs starts and stops most and errors of scale least.
    """

    start_s: float
    root: Floats
    misfit: float = MEASURED

    @classmethod
    def of(
        cls, time_s: Floats, speed: Floats, misfit: float = MEASURED, *, in_mps: bool = True
    ) -> "Profile":
        time_s, speed = time_s[np.isfinite(speed)], np.abs(speed[np.isfinite(speed)])
        if len(time_s) < 2:
            return cls(0.0, np.full(1, np.nan))
        grid_s = np.arange(time_s[0], time_s[-1], _STEP_S)
        still = max(_STILL_SHARE * float(np.quantile(speed, 0.95)), _STILL_MPS * in_mps)
        root = np.sqrt(np.maximum(np.interp(grid_s, time_s, speed), still))
        known = distance_to_nearest(grid_s, time_s) <= max(period_s(time_s), 1.0)
        return cls(float(time_s[0]), np.where(known, root, np.nan), misfit)

    def as_stops(self) -> "Profile":
        """Only whether the train moves, to compare with a video that knows no more."""
        if np.isnan(self.root).all():
            return self
        top_mps = float(np.nanmax(self.root)) ** 2
        still = self.root <= math.sqrt(max(_STILL_SHARE * top_mps, _STILL_MPS))
        return Profile(self.start_s, np.where(still, math.sqrt(_STILL_SHARE), np.sign(self.root)))

    def halves(self) -> tuple["Profile", "Profile"]:
        middle = (len(self.root) + 1) // 2
        second = Profile(
            self.start_s + (middle - 1) * _STEP_S, self.root[middle - 1 :], self.misfit
        )
        return Profile(self.start_s, self.root[:middle], self.misfit), second


@dataclass(frozen=True, slots=True)
class Match:
    """How well a log's profile explains the reference at every lag."""

    lag_s: Floats
    log_odds: Floats  # against the reference's mean alone; minus infinity without enough overlap
    misfit: bool  # the reference has clear features, and no lag explains them

    @property
    def lag(self) -> Lag | None:
        """The lag, if the motion leaves no doubt about it."""
        if self.misfit or not np.isfinite(self.log_odds).any():
            return None
        weights = np.exp(self.log_odds - self.log_odds.max())
        peak = np.abs(self.lag_s - self.lag_s[weights.argmax()]) < _PEAK_S
        lag_s = np.average(self.lag_s[peak], weights=weights[peak])
        variance = np.average((self.lag_s[peak] - lag_s) ** 2, weights=weights[peak])
        sigma_s = math.sqrt(variance + _STEP_S**2 / 12)
        clear = weights[peak].sum() > _PEAK_SHARE * weights.sum() and self.log_odds.max() > _AS_GOOD
        return Lag(float(lag_s), sigma_s) if clear and sigma_s < _USABLE_SIGMA_S else None

    def allows(self, lag_s: float) -> bool:
        """Whether a lag near this one fits about as well as any, or the motion says nothing."""
        near = self.log_odds[np.abs(self.lag_s - lag_s) < _USABLE_SIGMA_S]
        return not self.misfit and near.max(initial=-np.inf) >= self.log_odds.max() - _AS_GOOD


def match(reference: Profile, log: Profile) -> Match:
    """Fit the reference as a multiple of the log, at every lag at once."""
    size = len(reference.root) + len(log.root) - 1
    padded = 1 << size.bit_length()

    def powers(root: Floats) -> Floats:
        known, values = np.isfinite(root), np.nan_to_num(root)
        return np.stack([known, values, values**2])

    ours, theirs = (np.fft.rfft(powers(root), padded) for root in (reference.root[::-1], log.root))
    count, total, squares, cross, log_squares = (
        np.maximum(np.fft.irfft(ours[i] * theirs[j], padded)[:size], 1e-9)
        for i, j in ((0, 0), (1, 0), (2, 0), (1, 1), (0, 2))
    )
    floor = reference.misfit**2 * squares + 1e-9
    spread = np.maximum(squares - total**2 / count, 0) + floor
    left = np.maximum(squares - cross**2 / log_squares, 0) + floor
    shorter = min(np.isfinite(profile.root).sum() for profile in (reference, log))
    log_odds = count * _STEP_S / _INDEPENDENT_S / 2 * np.log(spread / left)
    log_odds[count < max(_SHARED_PART * shorter, 1)] = -np.inf
    lag_s = log.start_s - reference.start_s + (np.arange(size) - len(reference.root) + 1) * _STEP_S
    best = log_odds.argmax()
    known = reference.root[np.isfinite(reference.root)]
    eventful = np.isfinite(log_odds[best]) and known.std() > _EVENTFUL * known.mean()
    unexplained = left[best] - floor[best]
    missed = unexplained > max(_UNEXPLAINED * spread[best], _EVENTFUL**2 * squares[best] / 2)
    return Match(
        lag_s, log_odds, bool(eventful and (missed or _apart(reference, log, lag_s[best])))
    )


def _apart(reference: Profile, log: Profile, lag_s: float) -> bool:
    """Whether the speeds under way differ too often. All rides look alike round a stop."""
    own_s, log_s = (one.start_s + _STEP_S * np.arange(len(one.root)) for one in (reference, log))
    logged = np.interp(own_s + lag_s, log_s, log.root, left=np.nan, right=np.nan)
    under_way = (logged > np.nanmax(log.root) / 2) & np.isfinite(reference.root)
    if not under_way.any():
        return False
    ratio = (reference.root[under_way] / logged[under_way]) ** 2
    return bool(np.mean(np.abs(ratio / np.median(ratio) - 1) > _APART) > _SELDOM)


def drifts(reference: Profile, log: Profile) -> bool:
    """Whether the two halves of the reference need different lags, as after a cut."""
    first, second = (match(half, log).lag for half in reference.halves())
    return bool(
        first and second and first.differs(second.lag_s, math.hypot(second.sigma_s, _EDGE_SIGMA_S))
    )


def lag_from_posts(candidates: Sequence[Candidate], fixes: Fixes) -> Lag | None:
    """The lag at which GNSS passes the posts just when they were seen, if most agree on one."""
    time_s, offset_m = fixes.time_s[fixes.used], fixes.offset_m[fixes.used]
    seen = [(c.time_s, place.offset_m) for c in candidates if not c.bare for place in c.places]
    seen_s, place_m = np.reshape(seen, (-1, 2)).T
    step, share, which = crossings(offset_m, place_m)
    span_s = np.diff(time_s)[step]
    unbroken = span_s <= 2 * period_s(time_s)
    lags_s, which = (time_s[step] + share * span_s - seen_s[which])[unbroken], which[unbroken]
    if not len(lags_s):
        return None
    ordered = np.sort(lags_s)
    crowd = np.searchsorted(ordered, ordered + 2 * _POSTS_AGREE_S) - np.arange(len(ordered))
    densest = crowd.argmax()
    agreed = (
        np.abs(lags_s - np.median(ordered[densest : densest + crowd[densest]])) < _POSTS_AGREE_S
    )
    places = len(np.unique(place_m[which[agreed]]))
    if places < max(_POSTS_NEEDED, _MOST * len(np.unique(place_m[which]))):
        return None
    scatter_s = lags_s[agreed].std(ddof=1) / math.sqrt(places)
    sigma_s = math.hypot(scatter_s, fixes.bias_m / max(fixes.top_speed_mps, 1.0))
    return Lag(float(np.median(lags_s[agreed])), sigma_s)
