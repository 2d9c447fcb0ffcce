"""Whole sensor logs, as arrays with an entry a sample.

Times rise strictly. They are POSIX seconds where `utc` is true, and otherwise seconds on the
located ride's own scale.
"""

from dataclasses import dataclass

from lineside.messages.arrays import Floats


@dataclass(frozen=True, slots=True)
class GnssLog:
    """The fixes of a receiver. One that it marks as dead reckoning has an infinite `sigma_m`."""

    source: str
    utc: bool
    time_s: Floats
    lat_deg: Floats
    lon_deg: Floats
    sigma_m: Floats  # the horizontal error that the receiver claims; NaN where it claims none
    speed_mps: Floats  # over the ground, unsigned; NaN where the log has none


@dataclass(frozen=True, slots=True)
class OdometerLog:
    """What a wheel reports: its speed or its cumulative distance, the other being None."""

    source: str
    utc: bool
    time_s: Floats
    speed_mps: Floats | None = None
    distance_m: Floats | None = None
    calibrated: bool = True  # false for pulses of unstated length: `distance_m` is then the count


@dataclass(frozen=True, slots=True)
class Fix:
    """One fix from a live receiver, with the fields of `GnssLog`, timed by its own clock."""

    utc_s: float | None
    lat_deg: float
    lon_deg: float
    sigma_m: float = float("nan")
    speed_mps: float = float("nan")
    time_of_day_s: float = float("nan")  # which a receiver gives even when it gives no date
