"""From a smoothed path to what the vehicle did: distance, speed and legs."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lineside.messages.arrays import Bools, Floats, Ints
from lineside.positioning.events import Kind
from lineside.positioning.hindsight import Path

_SURELY_MOVING_MPS, _SURE_SIGMAS = 0.3, 2.0
SHORTEST_LEG_M = 10.0  # less is rolling back, or the noise of a standing receiver
_USELESS_SPEED_MPS = 8.0  # as one standard deviation
_STILL_MPS = 0.1


@dataclass(frozen=True, slots=True)
class Course:
    """The ride with an entry for each event of its path. NaN is unknown."""

    time_s: Floats
    offset_m: Floats
    half_width_m: Floats
    distance_m: Floats
    speed_mps: Floats
    legs_s: Floats  # when each leg but the first begins

    def leg_at(self, time_s: Floats) -> Ints:
        return np.searchsorted(self.legs_s, time_s, "right")


def follow(path: Path, *, to_scale: bool, faces: bool) -> Course:
    """Unfold the path.

    `to_scale` says that it is in true metres, and `faces` that a sensor told front from back.
    """
    time_s, smoothed, kind = path.time_s, path.likeliest, path.stream["kind"]
    turns = np.searchsorted(np.flatnonzero(_reversals(path)), np.arange(len(time_s)), "right")
    forwards = np.where(turns % 2, -1.0, 1.0)  # what a positive reading means for the vehicle
    speed_mps = forwards * np.abs(smoothed.scale) * smoothed.reading
    heading = forwards * np.sign(smoothed.scale)
    sure = surely_moving(speed_mps, smoothed.velocity_sigma_mps)
    if not faces and sure.any() and speed_mps[sure.argmax()] < 0:
        speed_mps, heading = -speed_mps, -heading  # the first move is taken as forwards

    step_m = np.diff(path.offset_m, prepend=path.offset_m[0]) * heading
    coasted_m = speed_mps * np.diff(time_s, prepend=time_s[0])
    distance_m = np.cumsum(np.where(kind == Kind.ANCHOR, coasted_m, step_m))
    starts, senses = _legs(distance_m, np.where(sure, np.sign(speed_mps), 0), speed_mps)
    shift_m = np.zeros_like(distance_m)
    for (first, after), sense in zip(pairwise([*starts, len(time_s)]), senses, strict=False):
        leg = slice(first, after)
        shift_m[leg] = sense * _overshoot_m(sense * distance_m[leg], path.half_width_m[leg])
        speed_mps[leg] = np.where(sure[leg] | (sense * speed_mps[leg] > 0), speed_mps[leg], 0.0)

    jumps_s = [end_s for _, end_s in path.jumps_s]
    return Course(
        time_s,
        path.offset_m + heading * shift_m,
        path.half_width_m + np.abs(shift_m),
        distance_m + shift_m if to_scale else np.full_like(distance_m, np.nan),
        known_speed(speed_mps, smoothed.velocity_sigma_mps, to_scale=to_scale),
        np.sort(np.r_[time_s[starts[1:]], jumps_s]),
    )


def surely_moving(speed_mps: Floats | float, sigma_mps: Floats | float) -> Bools:
    return np.asarray(np.abs(speed_mps) > _SURE_SIGMAS * sigma_mps + _SURELY_MOVING_MPS)


def known_speed(speed_mps: Floats | float, sigma_mps: Floats | float, *, to_scale: bool) -> Floats:
    """The speed, or NaN if it is too unsure. With no scale, only standing still is known."""
    return np.where(sigma_mps < (_USELESS_SPEED_MPS if to_scale else _STILL_MPS), speed_mps, np.nan)


def _reversals(path: Path) -> Bools:
    return np.where(path.stream["kind"] == Kind.TURN, np.isin(path.time_s, path.reversals_s), False)


def _legs(distance_m: Floats, sense: Floats, speed_mps: Floats) -> tuple[list[int], list[float]]:
    """Where each leg starts, and whether it runs forwards (+1) or backwards."""
    moving = np.flatnonzero(sense)
    starts: list[int] = []
    senses: list[float] = []
    last = 0
    for move in np.split(moving, np.flatnonzero(np.diff(sense[moving])) + 1):
        if len(move) and abs(distance_m[move[-1]] - distance_m[move[0]]) > SHORTEST_LEG_M:
            way = float(sense[move[0]])
            if not senses or way != senses[-1]:
                # The leg starts where the train was last still, or going the other way.
                waiting = np.flatnonzero(way * speed_mps[last : move[0]] < _STILL_MPS)
                starts.append(last + int(waiting.max(initial=0)) if senses else 0)
                senses.append(way)
            last = int(move[-1])
    return starts, senses


def _overshoot_m(onward_m: Floats, half_width_m: Floats) -> Floats:
    """The least shift that stops a smooth curve through few places from running backwards."""
    latest_m = np.minimum.accumulate((onward_m + half_width_m)[::-1])[::-1]
    held_m = np.minimum(
        np.maximum(onward_m, np.maximum.accumulate(onward_m - half_width_m)), latest_m
    )
    rising_m = (np.maximum.accumulate(held_m) + np.minimum.accumulate(held_m[::-1])[::-1]) / 2
    shift_m: Floats = np.clip(rising_m - onward_m, -half_width_m, half_width_m)
    return shift_m
