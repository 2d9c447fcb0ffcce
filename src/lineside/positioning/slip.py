"""Telling when a wheel does not roll with the train: it changes speed as no train can."""

import math

import numpy as np

from lineside.messages.arrays import Bools, Floats
from lineside.positioning.series import period_s, running_median, runs, within

_ADHESION_MPS2 = 1.4  # steel on steel, with service brakes
TRACK_BRAKE_MPS2, SUSTAINED_S = 3.0, 6.0  # track brakes do more, but steadily
_WINDOW_S = 1.0
LONGEST_SLIDE_S = 20.0
_STEADY_MPS2, _WAVER_S2 = 0.05, 3.0  # a slide of some 7 s loses this many metres for each m/s2
_RECOVERED_SHARE = 0.35  # of the deepest slide
_UNSEEN_ONSET_S = 8.0  # a sudden recovery may end a slide that crept in
_DEAD_FROM_MPS = 6.0  # a reading that drops from here to nothing, and stays, is a broken sensor


def slipping(time_s: Floats, speed_mps: Floats, noise_mps: float) -> Bools:
    """Which readings come from a wheel that spins, slides or has gone dead.

    A slide still open at the last reading lasts to the end, so live readings can be judged too.
    """
    spans = _slides(time_s, speed_mps, _rough(time_s, speed_mps, noise_mps))
    slid = within(time_s, *np.reshape(spans, (-1, 2)).T)
    return slid | _dead(time_s, speed_mps, noise_mps)


def wavering(time_s: Floats, speed_mps: Floats, noise_mps: float) -> tuple[Floats, Floats]:
    """The seconds in which the wheel may have slid too gently to be sure, and by what distance.

    A driver holds a new acceleration; a sliding wheel soon returns to the old one.
    """
    grid_s = np.arange(math.ceil(time_s[0]), time_s[-1]) if len(time_s) else time_s
    if len(grid_s) < 3:
        return grid_s[:0], grid_s[:0]
    acceleration = np.diff(np.interp(grid_s, time_s, speed_mps))
    excess = np.abs(acceleration - running_median(acceleration, round(SUSTAINED_S)))
    unsteady = excess > 3 * math.sqrt(2) * noise_mps + _STEADY_MPS2
    return grid_s[1:][unsteady], _WAVER_S2 * excess[unsteady]


def _rough(time_s: Floats, speed_mps: Floats, noise_mps: float) -> Bools:
    reach = max(round(_WINDOW_S / period_s(time_s)), 1)
    before, after = slice(None, -reach), slice(reach, None)
    possible_mps = _ADHESION_MPS2 * (time_s[after] - time_s[before]) + 4 * math.sqrt(2) * noise_mps
    sudden = np.abs(speed_mps[after] - speed_mps[before]) > possible_mps
    return within(time_s, time_s[before][sudden], time_s[after][sudden])


def _slides(time_s: Floats, speed_mps: Floats, rough: Bools) -> list[tuple[float, float]]:
    """Spans from the wheel's leaving the train's speed to its coming back."""
    spans: list[tuple[float, float]] = []
    away_mps = deepest_mps = 0.0
    for first, after in runs(rough):
        start_s, end_s = time_s[first], time_s[after - 1]
        change_mps = speed_mps[first:after] - speed_mps[first]
        if _is_hard_braking(time_s[first:after], change_mps):
            continue
        if away_mps and start_s < spans[-1][1]:
            start_s = spans.pop()[0] + _UNSEEN_ONSET_S
        else:
            away_mps = deepest_mps = 0.0
        trend_mps2 = _trend_mps2(time_s, speed_mps, first)
        excess_mps = away_mps + change_mps - trend_mps2 * (time_s[first:after] - time_s[first])
        away_mps, deepest_mps = excess_mps[-1], max(deepest_mps, np.abs(excess_mps).max())
        if abs(away_mps) < _RECOVERED_SHARE * deepest_mps:
            away_mps = 0.0
            spans.append((start_s, end_s))
        else:
            spans.append((start_s - _UNSEEN_ONSET_S, end_s + LONGEST_SLIDE_S))
    return spans


def _is_hard_braking(time_s: Floats, change_mps: Floats) -> bool:
    lasted_s = time_s[-1] - time_s[0]
    steady_mps = change_mps[-1] * (time_s - time_s[0]) / lasted_s
    steady = np.abs(change_mps - steady_mps).max() < abs(change_mps[-1]) / 5
    return bool(
        lasted_s > SUSTAINED_S and steady and abs(change_mps[-1]) < TRACK_BRAKE_MPS2 * lasted_s
    )


def _trend_mps2(time_s: Floats, speed_mps: Floats, until: int) -> float:
    """The train's own acceleration, from the readings just before."""
    earlier_s = time_s[until] - 3 * _WINDOW_S
    change_mps = speed_mps[until] - np.interp(
        earlier_s, time_s[: until + 1], speed_mps[: until + 1]
    )
    return float(np.clip(change_mps / (3 * _WINDOW_S), -_ADHESION_MPS2, _ADHESION_MPS2))


def _dead(time_s: Floats, speed_mps: Floats, noise_mps: float) -> Bools:
    dead = np.zeros(len(time_s), bool)
    for first, after in runs(speed_mps == 0):
        for still, moving in ((first, first - 1), (after - 1, after)):
            if 0 <= moving < len(time_s):
                possible_mps = TRACK_BRAKE_MPS2 * abs(time_s[moving] - time_s[still])
                if abs(speed_mps[moving]) > max(_DEAD_FROM_MPS, possible_mps + 4 * noise_mps):
                    dead[first:after] = True
    return dead
