"""Trials by the thousand: a random vehicle meets a section with a point at each end."""

import math
from enum import IntEnum
from typing import Any, NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.random import Generator
from numpy.typing import NDArray

from lineside.files.compiled import cache_follows
from lineside.line.detection import Detection, DetectionPoint, Section, Sensor
from lineside.messages.arrays import Floats, Ints
from lineside.messages.occupancy import EdgeArrays
from lineside.synthetic import wayside
from lineside.synthetic.rolling_stock import Movement, Vehicle, random_motion, random_vehicle
from lineside.synthetic.wayside import Motion, Signal, between, one_of

KINDS = ("wheel", "beam", "range")
WHEEL, BEAM, RANGE = range(len(KINDS))
PAUSE_S = 400.0  # between trials: longer than any timer that a passage leaves running
NO_FLEET = np.empty((0, 0))
_MOST_EDGES_A_TRIAL = 40_000
_AMPLE_EDGES_A_TRIAL = 2000  # on average; the usual is a quarter of this
_MOST_CROSSINGS = 14  # of the section's ends, by a vehicle that rocks

PAPER_POINT = DetectionPoint(
    sensors=(
        Sensor(id="w1", kind="wheel", at_m=-0.06),
        Sensor(id="w2", kind="wheel", at_m=0.06),
        Sensor(id="b1", kind="beam", at_m=-0.6),
        Sensor(id="b2", kind="beam", at_m=0.0),
        Sensor(id="b3", kind="beam", at_m=0.6),
        Sensor(id="r", kind="range", at_m=0.0),
    )
)


class Fault(IntEnum):
    NONE = 0
    DEAD_WHEEL_SENSOR = 1
    DEAD_PAIR = 2
    DEAD_PAIRS = 3  # at both points
    STUCK_WHEEL_SENSOR = 4
    SWAPPED_PAIR = 5
    DEAD_BEAM = 6
    DEAD_BEAMS = 7
    SNOW_ON_BEAM = 8
    DEAD_RANGER = 9
    INTERFERENCE = 10
    LOST_ROWS = 11


TRIAL = np.dtype(
    [
        ("stock", int),
        ("movement", int),
        ("fault", int),
        # What came of that plan.
        ("axles", int),
        ("direction", int),
        ("speed_mps", float),  # the mean while over the first point, in a run through
        ("inside_s", float, _MOST_CROSSINGS),  # when it entered and left, in turn; then infinity
        ("ends_inside", bool),
    ]
)


class Site(NamedTuple):
    """A point's sensors as arrays, at full size."""

    kinds: Ints
    at_m: Floats
    scale: float

    @classmethod
    def of(cls, point: DetectionPoint) -> "Site":
        scale = point.model_scale
        kinds = np.array([KINDS.index(sensor.kind) for sensor in point.sensors])
        return cls(kinds, np.array([sensor.at_m * scale for sensor in point.sensors]), scale)


class _Injection(NamedTuple):
    fault: int
    end: int
    victim: int
    from_s: float
    to_s: float
    passing_s: float
    passed_s: float


def trial_line(point: DetectionPoint, trials: int) -> Detection:
    """A section for each trial. Its sensors, in order, are the channels of `run_trials`."""

    def copy(name: str) -> DetectionPoint:
        sensors = [
            sensor.model_copy(update={"id": f"{name}.{sensor.id}"}) for sensor in point.sensors
        ]
        return point.model_copy(update={"sensors": tuple(sensors)})

    return Detection(
        points={f"P{n + 1}": copy(f"P{n + 1}") for n in range(2 * trials)},
        sections={
            f"S{n + 1}": Section(ends={f"P{2 * n + 1}": "+", f"P{2 * n + 2}": "-"})
            for n in range(trials)
        },
    )


def plan_trials(rng: Generator, count: int, faulty: bool = False) -> NDArray[Any]:
    """A mix of traffic and movements, each with one fault if `faulty`."""
    trials = np.zeros(count, TRIAL)
    trials["stock"] = rng.choice(4, count, p=[0.3, 0.25, 0.2, 0.25])
    trials["movement"] = rng.choice(len(Movement), count, p=[0.6, 0.1, 0.1, 0.1, 0.1])
    trials["fault"] = rng.integers(1, len(Fault), count) if faulty else Fault.NONE
    return trials


def run_trials(
    rng: Generator, trials: NDArray[Any], site: Site, fleet_m: Floats = NO_FLEET
) -> EdgeArrays:
    """The edges of `trials`, one after another. Their truth is filled in."""
    return EdgeArrays(*_run_trials(rng, trials, site, fleet_m))


@numba.njit(cache=True)
@cache_follows("wayside.py", "rolling_stock.py")
def _run_trials(
    rng: Generator, trials: NDArray[Any], site: Site, fleet_m: Floats
) -> tuple[Floats, Ints, Floats]:
    room = _MOST_EDGES_A_TRIAL + _AMPLE_EDGES_A_TRIAL * len(trials)
    log = EdgeArrays(np.empty(room), np.empty(room, np.int64), np.empty(room))
    count, start_s = 0, 1.0
    for index in range(len(trials)):
        trial = trials[index]
        vehicle = random_vehicle(rng, trial.stock, fleet_m)
        section_m = between(rng, 30.0, 600.0)
        motion = random_motion(rng, trial.movement, vehicle, section_m)
        for knot in range(len(motion.time_s)):
            motion.time_s[knot] += start_s
        trial.direction = 1 - 2 * one_of(rng, 2)
        _note_truth(trial, vehicle, motion, section_m)
        injection = _plan_fault(rng, trial.fault, site, vehicle, motion, section_m)
        signals, channels = [], []
        for end in range(2):
            point = 2 * index + (end if trial.direction > 0 else 1 - end)
            for sensor in range(len(site.kinds)):
                swapped = trial.fault == Fault.SWAPPED_PAIR and end == injection.end
                sense = -1 if swapped and site.kinds[sensor] == WHEEL else 1
                at_m = end * section_m + sense * trial.direction * site.at_m[sensor]
                signal = _observe(rng, site, sensor, vehicle, motion, at_m)
                signals.append(_inject(rng, injection, signal, site, end, sensor))
                channels.append(point * len(site.kinds) + sensor)
        count = _merge(signals, channels, log, count)
        start_s = max(motion.time_s[-1], injection.passed_s) + PAUSE_S
    return log.time_s[:count], log.channel[:count], log.value[:count]


@register_jitable
def _over(vehicle: Vehicle, motion: Motion, from_m: float, span_m: float) -> Floats:
    """When the vehicle's axles came onto a stretch of track, and when they left it, in turn."""
    half_m = (vehicle.axles_m[-1] + span_m) / 2
    return wayside.sweep(wayside.pulses(np.full(1, half_m), half_m), motion, from_m).time_s


@register_jitable
def _note_truth(trial: Any, vehicle: Vehicle, motion: Motion, section_m: float) -> None:
    inside_s, passing_s = _over(vehicle, motion, 0.0, section_m), _over(vehicle, motion, 0.0, 0.0)
    trial.axles, trial.ends_inside = len(vehicle.axles_m), len(inside_s) % 2 == 1
    for crossing in range(_MOST_CROSSINGS):
        trial.inside_s[crossing] = inside_s[crossing] if crossing < len(inside_s) else math.inf
    if trial.movement == Movement.THROUGH:
        trial.speed_mps = vehicle.axles_m[-1] / (passing_s[1] - passing_s[0])


@register_jitable
def _observe(
    rng: Generator, site: Site, sensor: int, vehicle: Vehicle, motion: Motion, at_m: float
) -> Signal:
    kind = site.kinds[sensor]
    if kind == RANGE:
        return as_sensed(rng, kind, wayside.sweep(vehicle.floor, motion, at_m), site.scale)
    half_m = wayside.WHEEL_REACH_M * between(rng, 0.85, 1.15)
    if kind == BEAM:
        half_m = wayside.half_chord_m(vehicle.wheel_radius_m, between(rng, 0.03, 0.07))
    perfect = wayside.sweep(wayside.pulses(vehicle.axles_m, half_m), motion, at_m)
    return as_sensed(rng, kind, perfect, site.scale)


@register_jitable
def as_sensed(rng: Generator, kind: int, perfect: Signal, scale: float) -> Signal:
    """Through a healthy sensor of random make."""
    if kind == RANGE:
        for edge in range(len(perfect.value)):
            perfect.value[edge] /= scale
        return wayside.sampled(perfect, between(rng, 0.02, 0.1), between(rng, 0.0, 0.1))
    bounce_chance = rng.random() if rng.random() < 0.2 else 0.0
    jitter_s, bounce_s = between(rng, 0.0, 0.0002), between(rng, 0.0, 0.004)
    return wayside.switched(rng, perfect, jitter_s, bounce_s, bounce_chance)


@register_jitable
def _plan_fault(
    rng: Generator, fault: int, site: Site, vehicle: Vehicle, motion: Motion, section_m: float
) -> _Injection:
    """Half of the faults are there from the start, and the rest strike under the vehicle."""
    end = one_of(rng, 2)
    passing_s = _over(vehicle, motion, end * section_m - 1, 2.0)
    first_s = passing_s[0] if len(passing_s) else motion.time_s[0]
    last_s = passing_s[-1] if len(passing_s) > 1 else motion.time_s[-1]
    from_s = motion.time_s[0] - 0.5 if rng.random() < 0.5 else between(rng, first_s, last_s)
    mends_s = between(rng, max(from_s, first_s), last_s + (last_s - first_s) / 2)
    kind = BEAM if Fault.DEAD_BEAM <= fault <= Fault.SNOW_ON_BEAM else WHEEL
    candidates = [sensor for sensor in range(len(site.kinds)) if site.kinds[sensor] == kind]
    victim = candidates[one_of(rng, len(candidates))] if candidates else -1
    to_s = mends_s if rng.random() < 0.4 else math.inf
    return _Injection(fault, end, victim, from_s, to_s, first_s, max(last_s, mends_s))


@register_jitable
def _inject(
    rng: Generator, plan: _Injection, signal: Signal, site: Site, end: int, sensor: int
) -> Signal:
    fault, kind = plan.fault, site.kinds[sensor]
    idle = math.nan if kind == RANGE else 0.0
    if end != plan.end and fault != Fault.DEAD_PAIRS:
        return signal
    if fault == Fault.LOST_ROWS:
        return wayside.thinned(rng, signal, 0.05)
    if fault == Fault.INTERFERENCE:
        for _ in range(one_of(rng, 6)):
            at_s = between(rng, plan.passing_s - 0.5, plan.passed_s)
            level = between(rng, 0.05, 3.0) / site.scale if kind == RANGE else 1.0
            length_s = 0.06 if kind == RANGE else between(rng, 0.00005, 0.003)
            signal = wayside.forced(signal, idle, level, at_s, at_s + length_s)
        return signal
    alone = sensor == plan.victim
    if alone and fault in (Fault.STUCK_WHEEL_SENSOR, Fault.SNOW_ON_BEAM):
        return wayside.forced(signal, idle, 1.0, plan.from_s, plan.to_s)
    dead = (
        (alone and fault in (Fault.DEAD_WHEEL_SENSOR, Fault.DEAD_BEAM))
        or (kind == WHEEL and Fault.DEAD_PAIR <= fault <= Fault.DEAD_PAIRS)
        or (kind == BEAM and fault == Fault.DEAD_BEAMS)
        or (kind == RANGE and fault == Fault.DEAD_RANGER)
    )
    return wayside.forced(signal, idle, idle, plan.from_s, plan.to_s) if dead else signal


@register_jitable
def _merge(signals: list[Signal], channels: list[int], log: EdgeArrays, count: int) -> int:
    """Append the signals to the log in order of time."""
    edges = 0
    for signal in signals:
        edges += len(signal.time_s)
    if count + edges > len(log.time_s):
        raise ValueError("a trial has too many edges")
    # End to end in one array, each closed by an infinite time, since a list is slow to index.
    times_s, values = np.empty(edges + len(signals)), np.empty(edges + len(signals))
    heads, channel_of, end = np.empty(len(signals), np.int64), np.array(channels), 0
    for each, signal in enumerate(signals):
        heads[each] = end
        for edge in range(len(signal.time_s)):
            times_s[end + edge], values[end + edge] = signal.time_s[edge], signal.value[edge]
        end += len(signal.time_s) + 1
        times_s[end - 1] = math.inf
    heads_s = times_s[heads]
    for row in range(count, count + edges):
        first, first_s = 0, math.inf
        for each in range(len(heads_s)):
            if heads_s[each] < first_s:
                first, first_s = each, heads_s[each]
        log.time_s[row], log.value[row] = first_s, values[heads[first]]
        log.channel[row] = channel_of[first]
        heads[first] += 1
        heads_s[first] = times_s[heads[first]]
    return count + edges
