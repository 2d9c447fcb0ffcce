"""Random vehicles and the ways they move, as sensors on the track would meet them."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numba.extending import register_jitable
from numpy.random import Generator

from lineside.messages.arrays import Floats
from lineside.synthetic.wayside import Motion, Profile, between, one_of

TOP_SPEED_MPS = 125.0  # 450 km/h
_MOST_AXLES = 160
_MOST_KNOTS = 40


class Stock(IntEnum):
    MULTIPLE_UNIT = 0
    FREIGHT = 1
    LIGHT_ENGINE = 2  # a locomotive or railbus by itself
    TROLLEY = 3


class Movement(IntEnum):
    THROUGH = 0
    STOP = 1  # with an axle at a point, and on again
    ROCK = 2  # to and fro with an axle at a point, and on again
    BACK_OUT = 3
    STAY = 4  # partly or wholly inside, for good


class Vehicle(NamedTuple):
    axles_m: Floats  # behind the first
    wheel_radius_m: float
    floor: Profile
    top_speed_mps: float


@register_jitable
def random_vehicle(rng: Generator, stock: int, fleet_m: Floats) -> Vehicle:
    """`fleet_m` has a row of axle positions, padded with NaN, for each real multiple unit."""
    axles_m = np.zeros(_MOST_AXLES)
    radius_m, overhang_m = between(rng, 0.36, 0.6), between(rng, 1.2, 3.5)
    if stock == Stock.TROLLEY:
        count, top_mps = 2, 14.0
        axles_m[1] = between(rng, 0.8, 2.8)
        radius_m, overhang_m = between(rng, 0.1, 0.25), between(rng, 0.1, 0.6)
    elif stock == Stock.LIGHT_ENGINE:
        count, top_mps = _add_wagon(rng, axles_m, 0), 60.0
    elif stock == Stock.FREIGHT:
        count, top_mps = 0, 45.0
        for _ in range(2 + int(22 * rng.random() ** 3)):
            count = _add_wagon(rng, axles_m, count)
    else:
        count, top_mps = _add_unit(rng, axles_m, fleet_m), TOP_SPEED_MPS
    axles_m = axles_m[:count]
    return Vehicle(axles_m, radius_m, _floor(rng, axles_m, overhang_m), top_mps)


@register_jitable
def _add_wagon(rng: Generator, axles_m: Floats, count: int) -> int:
    """Couple up a wagon with two axles, or two bogies of two or three."""
    at_m = axles_m[count - 1] + between(rng, 2.8, 5.5) if count else 0.0
    in_bogie = (1, 2, 2, 3)[one_of(rng, 4)]
    wheelbase_m = between(rng, 1.8, 2.8)
    middle_m = between(rng, 4.5, 10.0) if in_bogie == 1 else between(rng, 3.5, 16.0)
    for axle in range(2 * in_bogie):
        axles_m[count + axle] = at_m
        at_m += middle_m if axle == in_bogie - 1 else wheelbase_m
    return count + 2 * in_bogie


@register_jitable
def _add_unit(rng: Generator, axles_m: Floats, fleet_m: Floats) -> int:
    if len(fleet_m):
        unit_m, count = fleet_m[one_of(rng, len(fleet_m))], 0
        while count < min(len(unit_m), len(axles_m)) and not math.isnan(unit_m[count]):
            axles_m[count] = unit_m[count]
            count += 1
        return count
    bogie_m = between(rng, 2.2, 3.0)
    gaps_m = (between(rng, 3.5, 5.5), bogie_m, between(rng, 11.0, 17.5), bogie_m)
    count = 4 * (2 + one_of(rng, 8))
    for axle in range(1, count):
        axles_m[axle] = axles_m[axle - 1] + gaps_m[axle % 4]
    return count


@register_jitable
def _floor(rng: Generator, axles_m: Floats, overhang_m: float) -> Profile:
    """Low gear at the axles; between distant ones a floor, high or low, or a gap between cars."""
    edges_m, heights_m = np.empty(2 * len(axles_m)), np.empty(2 * len(axles_m) + 1)
    edges_m[0], heights_m[0], count = -overhang_m, math.nan, 1
    for axle in range(len(axles_m)):
        last = axle == len(axles_m) - 1
        gap_m = 0.0 if last else axles_m[axle + 1] - axles_m[axle]
        if gap_m > 3 or last:
            heights_m[count] = round(between(rng, 0.1, 0.2), 2)
            edges_m[count] = axles_m[axle] + (overhang_m if last else 1.2)
            count += 1
        if gap_m > 3:
            coupling = gap_m < 5.5 and rng.random() < 0.5
            heights_m[count] = math.nan if coupling else round(0.12 + rng.random() ** 2, 2)
            edges_m[count] = axles_m[axle + 1] - 1.2
            count += 1
    heights_m[count] = math.nan
    return Profile(edges_m[:count], heights_m[: count + 1])


@register_jitable
def random_motion(rng: Generator, movement: int, vehicle: Vehicle, section_m: float) -> Motion:
    """The first axle's way through a section that runs from 0 to `section_m`."""
    length_m = vehicle.axles_m[-1]
    start_m, end_m = -10.0, section_m + length_m + 10.0
    # Some speeds are drawn evenly by decade, so that crawls are not rare.
    slowest_mps, share = 0.3, rng.random()
    speed_mps = slowest_mps + (vehicle.top_speed_mps - slowest_mps) * share
    if rng.random() < 0.4:
        speed_mps = slowest_mps * (vehicle.top_speed_mps / slowest_mps) ** share
    knots = np.zeros((_MOST_KNOTS, 3))
    knots[0, 1], knots[0, 2] = start_m, speed_mps
    if movement == Movement.THROUGH:
        squared = speed_mps**2 + 2 * between(rng, -0.6, 0.6) * (end_m - start_m)
        last_mps = min(math.sqrt(max(squared, speed_mps**2 / 4)), vehicle.top_speed_mps)
        return _motion(knots, _go(knots, 1, end_m, last_mps))

    axle_m = vehicle.axles_m[one_of(rng, len(vehicle.axles_m))]
    halt_m = axle_m + section_m * one_of(rng, 2) + between(rng, -0.8, 0.8)
    if movement >= Movement.BACK_OUT:
        # Anywhere that brings a wheel to the first point, and either a wheel to the second or
        # nothing: a nose over the ranger alone is no passage, and is held by design.
        halt_m = halt_m if rng.random() < 0.5 else between(rng, 0.0, end_m - 10.0)
        halt_m = max(halt_m, -0.12)
        halt_m = section_m - 5 if section_m - 5 < halt_m < section_m - 0.12 else halt_m
    knots[0, 2] = min(speed_mps, math.sqrt(2 * between(rng, 0.3, 1.0) * (halt_m - start_m)))
    count = _go(knots, 1, halt_m, 0.0)
    count = _wait(knots, count, between(rng, 0.0, 10.0) ** 2)
    if movement == Movement.ROCK:
        swing_m = between(rng, 0.05, 1.0)
        for _ in range(2 + one_of(rng, 8)):
            count = _shunt(rng, knots, count, halt_m + between(rng, -swing_m, swing_m))
    if movement != Movement.STAY:
        goal_m = start_m if movement == Movement.BACK_OUT else end_m
        reachable_mps = math.sqrt(2 * between(rng, 0.1, 1.0) * abs(goal_m - halt_m))
        count = _go(knots, count, goal_m, min(speed_mps, reachable_mps))
    return _motion(knots, count)


@register_jitable
def _go(knots: Floats, count: int, to_m: float, to_mps: float) -> int:
    from_s, from_m, from_mps = knots[count - 1, 0], knots[count - 1, 1], knots[count - 1, 2]
    knots[count, 0] = from_s + 2 * abs(to_m - from_m) / (from_mps + to_mps)
    knots[count, 1], knots[count, 2] = to_m, to_mps
    return count + 1


@register_jitable
def _wait(knots: Floats, count: int, wait_s: float) -> int:
    knots[count, 0], knots[count, 1] = knots[count - 1, 0] + wait_s, knots[count - 1, 1]
    return count + 1


@register_jitable
def _shunt(rng: Generator, knots: Floats, count: int, to_m: float) -> int:
    """From rest to rest."""
    from_m = knots[count - 1, 1]
    peak_mps = math.sqrt(between(rng, 0.1, 1.0) * abs(to_m - from_m)) + 1e-6
    return _go(knots, _go(knots, count, (from_m + to_m) / 2, peak_mps), to_m, 0.0)


@register_jitable
def _motion(knots: Floats, count: int) -> Motion:
    return Motion(knots[:count, 0], knots[:count, 1], knots[:count, 2])
