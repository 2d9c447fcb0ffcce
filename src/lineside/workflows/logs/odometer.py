"""Odometer logs: a wheel's speed, or its cumulative distance or pulses."""

import logging
from pathlib import Path

import numpy as np

from lineside.files.errors import InputError
from lineside.files.table import read_table
from lineside.messages.arrays import Floats
from lineside.messages.logs import OdometerLog
from lineside.workflows.logs.columns import (
    MAX_SPEED_MPS,
    MPS_PER_UNIT,
    SPEED_COLUMNS,
    TIME_COLUMNS,
    log_numbers,
    log_times,
)
from lineside.workflows.logs.samples import Samples

log = logging.getLogger(__name__)

# In order of preference: a cumulative count loses nothing in a dropout.
_MEASURES = {
    "distance_m": ("dist_m", "odometer_m"),
    **SPEED_COLUMNS,
    "distance_km": ("dist_km", "odometer_km"),
    "pulses": ("pulse", "pulse_count", "ticks"),
}
_COUNTER_BITS = (16, 24, 32)
_RESET_STEPS = 20  # a step this many times the usual, to or from zero, is no movement


def read_odometer(path: str | Path, metres_per_pulse: float | None = None) -> OdometerLog:
    """Read a CSV of `time` and one of `speed_mps`, `speed_kmh`, `distance_m` or `pulses`."""
    path = Path(path)
    if metres_per_pulse is not None and not 0 < metres_per_pulse < np.inf:
        raise InputError(f"the metres for each pulse must be above 0, not {metres_per_pulse:g}")
    table = read_table(path, {**TIME_COLUMNS, **_MEASURES}, ["time", tuple(_MEASURES)])
    present = [name for name in _MEASURES if name in table]
    measure = next((name for name in present if table.cells[name].count()), present[0])
    times, values = log_times(table), log_numbers(table, measure)
    samples = Samples(path, table.rows, times.seconds, {measure: values})
    samples = samples.skip(np.isnan(values), f"with no readable {table.headings[measure]}")
    if measure in MPS_PER_UNIT:
        too_fast = np.abs(samples.values[measure]) * MPS_PER_UNIT[measure] > MAX_SPEED_MPS
        samples = samples.skip(too_fast, "faster than any train").in_time_order()
        speed_mps = samples.values[measure] * MPS_PER_UNIT[measure]
        return OdometerLog(path.name, times.utc, samples.time_s, speed_mps=speed_mps)
    samples = samples.in_time_order()
    count = samples.values[measure]
    count = _across_resets(_unwrapped(count) if measure == "pulses" else count, samples)
    unit_m = {"distance_m": 1.0, "distance_km": 1000.0, "pulses": metres_per_pulse}[measure]
    return OdometerLog(
        path.name,
        times.utc,
        samples.time_s,
        distance_m=count * (unit_m or 1.0),
        calibrated=unit_m is not None,
    )


def _unwrapped(pulses: Floats) -> Floats:
    """Undo the overflow of a binary counter."""
    largest_step = np.abs(np.diff(pulses)).max(initial=0)
    for period in (2.0**bits for bits in _COUNTER_BITS):
        if np.ptp(pulses) < period and largest_step > period / 2:
            unwrapped = np.unwrap(pulses, period=period)
            rolled = np.abs(np.diff(pulses)) > period / 2
            steps = np.abs(np.diff(unwrapped))
            # A reset near the top of the range, or a long dropout, leaves too large a step.
            if steps[rolled].max() <= 2 * steps[~rolled].max(initial=0):
                return unwrapped
    return pulses


def _across_resets(count: Floats, samples: Samples) -> Floats:
    """Carry the count on, at the rate on either side, where the counter was set to zero."""
    steps, intervals_s = np.diff(count), np.diff(samples.time_s)
    rates = steps / intervals_s
    if not rates.any():
        return count
    usual_rate = np.quantile(np.abs(rates[rates != 0]), 0.9, method="lower")
    at_zero = np.minimum(np.abs(count[1:]), np.abs(count[:-1])) < np.abs(steps) / _RESET_STEPS
    resets = at_zero & (np.abs(rates) > _RESET_STEPS * usual_rate)
    if not resets.any():
        return count
    sound = np.flatnonzero(~resets)
    steps[resets] = np.interp(np.flatnonzero(resets), sound, rates[sound]) * intervals_s[resets]
    rows = ", ".join(map(str, samples.rows[1:][resets][:3]))
    log.warning(
        "%s: the count jumps to or from zero (row %s) and is carried on", samples.path, rows
    )
    carried: Floats = count[0] + np.r_[0, np.cumsum(steps)]
    return carried
