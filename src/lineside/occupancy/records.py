"""The kernel's memory: a NumPy record for each point, link, section, channel and event.

Numba passes a record as one pointer, so the rules read as plain attribute access and run at
tens of millions of edges a second.
"""

from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from lineside.line.detection import MOST_ENDS, MOST_SECTIONS_AT_A_POINT, MOST_SENSORS
from lineside.messages.arrays import Floats
from lineside.messages.occupancy import Features

Record: TypeAlias = Any
Records: TypeAlias = NDArray[np.void]

# A point keeps its sensors in slots: wheel sensors and beams each by rising chainage.
LOW_WHEEL, HIGH_WHEEL, RANGER, FIRST_BEAM = range(4)
SLOTS = FIRST_BEAM + MOST_SENSORS["beam"]
NOBODY = -1  # in place of a slot or a point

CLEAR, OCCUPIED, DISTURBED = range(3)
FEATURES = len(Features._fields)


class Row(IntEnum):
    """What a row of input is."""

    SENSOR = 0
    HEARTBEAT = 1
    GARBLED = 2
    CIRCUIT = 3
    SWEEP_RESET = 4
    DIRECT_RESET = 5
    TICK = 6
    END = 7


class Event(IntEnum):
    SECTION = 0
    PASSAGE = 1
    FAULT = 2
    RESET = 3
    BAD_SHUNT = 4


def _record(*fields: tuple[Any, ...]) -> np.dtype[np.void]:
    return np.dtype(list(fields), align=True)


POINT = _record(
    # What is installed.
    ("scale", float),
    ("at_m", float, SLOTS),  # from the middle of the wheel pair
    ("underbody_m", float),
    ("headroom_m", float),
    ("beams", int),
    ("has_pair", bool),
    ("has_ranger", bool),
    ("flanked", bool),  # a beam stands on each side of the pair
    ("tight", bool),  # there are several beams, closer together than any two axles
    # The passage under way. All that follows is wiped when it ends.
    ("open", bool),
    ("settled", bool),
    ("start_s", float),
    ("last_s", float),
    ("last_slot", int),
    ("due_s", float),
    ("active", int),
    ("on", np.uint8, SLOTS),
    ("pulses", int, SLOTS),  # with bounce merged
    ("first_rose_s", float, SLOTS),
    ("rose_s", float, SLOTS),
    ("fell_s", float, SLOTS),
    ("edges_s", float, SLOTS),  # since `start_s`: the sum of all rises, and all falls but the last
    ("near", bool),
    ("near_since_s", float),
    ("near_s", float),
    ("covered_s", float),
    ("longest_cover_s", float),
    # The visit: from a wheel's arrival at the pair until the pair is free again.
    ("visiting", bool),
    ("visit_s", float),
    ("entry", int),
    ("exit", int),
    ("contact_s", float, 2),
    ("firm_from_s", float, 2),  # the span of the contacts that were too long for spikes
    ("firm_to_s", float, 2),
    ("dwell_s", float, 2),
    ("moment_s2", float, 2),
    ("pulses_before_visit", int, SLOTS),
    # Visits that reached one sensor only, since the last that reached both.
    ("touches", int),
    ("touch_slot", int),
    ("touch_s", float),
    ("touch_dwell_s", float),
    ("brief_touches", int),
    # Visits that reached both.
    ("visits", int),
    ("pulses_at_axle", int, SLOTS),
    ("axle_s", float),
    ("axle_dwell_s", float),
    ("axle_length_s", float),
    ("axle_mps", float),
    ("heading", int),
    ("net", int),
    ("most", int),
    ("least", int),
    ("length_m", float),
    ("transits_s", float),
    ("fit", float, 5),  # sums of 1, t, v, t², tv, for the slope of speed
    # Beams.
    ("beam_direction", int),
    ("disorderly", bool),
    ("all_broken", bool),
    ("turns", int, (SLOTS, SLOTS)),  # [a, b]: how often a broke, b having been the later of them
    ("leapfrog", bool),
    # What the sections hear.
    ("blocking", bool),
    ("stuck", bool),
    ("doubt", bool),  # the count may be short, so nothing clears until every end is quiet
    ("fault", int),
    ("fault_slot", int),
    ("fault_told", bool),
    ("counted", int),
    ("ended", bool),
    ("news", bool),
)

LINK = _record(
    ("section_count", int),
    ("sections", int, MOST_SECTIONS_AT_A_POINT),
    ("ends", int, MOST_SECTIONS_AT_A_POINT),  # this point's place among each section's ends
    ("last_row_s", float),
    ("heard_s", float),
    ("sequence", float),
    ("silent", bool),
    ("fault", int),  # the last one, so that a lasting fault is reported once
    ("fault_s", float),
)

SECTION = _record(
    ("end_count", int),
    ("points", int, MOST_ENDS),
    ("sides", int, MOST_ENDS),
    ("state", int),
    ("axles", int),
    ("used", bool),  # an axle was counted since it was last clear
    ("latched", bool),  # disturbed until it is reset
    ("sweeping", bool),
    ("net", int, MOST_ENDS),
    ("swept", np.uint8, MOST_ENDS),
    ("doubt", bool),
    ("changed_s", float),
    ("clear_reason", int),
    ("clear_point", int),
    ("has_circuit", bool),
    ("shunted", bool),
    ("unshunted_s", float),  # since when the circuit has missed counted axles, or NaN
)

CHANNEL = _record(("row", int), ("owner", int), ("slot", int), ("inverted", bool))

EVENT = _record(
    ("kind", int),
    ("time_s", float),
    ("section", int),
    ("state", int),
    ("reason", int),
    ("point", int),
    ("slot", int),
    ("request", int),
    ("object", int),
    ("axles", int),
    ("wheeled", bool),
    ("start_s", float),
    ("end_s", float),
    ("speed_mps", float),
    ("train_score", float),
    ("features", float, FEATURES),
)

CLOCK = _record(
    ("now_s", float),
    ("next_due_s", float),
    ("supervised", bool),  # points send heartbeats, so silence means something
    ("silent_s", float),
    ("late_s", float),
    ("events", int),
)


class Memory(NamedTuple):
    clock: Records  # of one element
    channels: Records
    points: Records
    idle_points: Records
    links: Records
    sections: Records
    due_s: Floats  # when each point next needs attention without a row
    events: Records
    hidden_weights: Floats
    output_weights: Floats
    network_gain: float
    network_threshold: float
