"""The one filter for offset, speed and sensor scale: stepped live, or smoothed over a recording."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lineside.messages.arrays import Floats
from lineside.positioning import kernel
from lineside.positioning.events import Events
from lineside.positioning.kernel import OFFSET, SCALE, SPEED, STATES, Tuning

_NO_TRACE = np.empty((0, STATES + 2, STATES))
# Before any reading: probably going forwards, at anything up to 350 km/h.
_SPEED_MPS, _SPEED_SIGMA_MPS = 15.0, 30.0


class Belief(NamedTuple):
    """What the filter knows at one instant. Its methods leave it unchanged."""

    mean: Floats
    cov: Floats
    memory: Floats

    @classmethod
    def initial(
        cls, time_s: float, tuning: Tuning, heading: float = 1.0, near_m: float = 0.0
    ) -> "Belief":
        """Anywhere at all, facing towards rising offsets (+1) or falling ones (-1)."""
        mean = np.array([near_m, _SPEED_MPS, 0.0, heading * tuning.scale, 0.0])
        sigmas = [_SPEED_SIGMA_MPS, tuning.acceleration_mps2, tuning.scale_sigma, tuning.fix_bias_m]
        memory = np.zeros(kernel.MEMORIES)
        memory[[kernel.TIME_S, kernel.FIX_TIME_S]] = time_s
        return cls(mean, np.diag([kernel.LOST_M2, *np.square(sigmas)]), memory)

    def after(self, stream: Events, tuning: Tuning, trace: Floats = _NO_TRACE) -> "Belief":
        """The belief once these events, none earlier than it, have been taken in."""
        mean, cov, memory = self.mean.copy(), self.cov.copy(), self.memory.copy()
        kernel.run_filter(mean, cov, memory, stream, tuning, trace)
        return Belief(mean, cov, memory)

    @property
    def offset_m(self) -> float:
        return self.mean.item(OFFSET)

    @property
    def offset_m2(self) -> float:
        """The variance of the offset."""
        return self.cov.item(OFFSET, OFFSET)

    @property
    def lost(self) -> bool:
        return self.offset_m2 > kernel.LOST_M2 / 2

    @property
    def scale(self) -> float:
        return self.mean.item(SCALE)

    @property
    def velocity_mps(self) -> float:
        """Towards rising offsets."""
        return self.scale * self.mean.item(SPEED)

    @property
    def velocity_sigma_mps(self) -> float:
        return float(_velocity_sigma_mps(self.mean, self.cov))

    @property
    def post_log_likelihood(self) -> float:
        return self.memory.item(kernel.POST_LOG_LIKELIHOOD)

    @property
    def fix_cost(self) -> float:
        """How badly GNSS has disagreed with this belief, as a negative log likelihood."""
        return self.memory.item(kernel.FIX_COST)

    @property
    def agreed_s(self) -> float:
        """How long GNSS has agreed with it."""
        return self.memory.item(kernel.AGREED_S)

    @property
    def unchecked_s(self) -> float:
        """How long GNSS has been refused with no post to say who is right."""
        return self.memory.item(kernel.UNCHECKED_S)

    @property
    def fix_miss_m(self) -> float:
        """How far off the last fix was, if it was refused."""
        return self.memory.item(kernel.FIX_MISS_M)


@dataclass(frozen=True, slots=True)
class Smoothed:
    """What is known in hindsight, with an entry for each event."""

    offset_m: Floats
    offset_m2: Floats
    reading: Floats  # what the speed sensor should have read
    scale: Floats
    velocity_sigma_mps: Floats
    variance: Floats  # of the event's measurement; infinite where it has none, or was refused
    conceded_m: Floats  # the shift by which the filter gave way to GNSS


def smooth(start: Belief, stream: Events, tuning: Tuning) -> Smoothed:
    """Filter forwards through the events, then carry what was learnt backwards."""
    trace = np.empty((len(stream), STATES + 2, STATES))
    start.after(stream, tuning, trace)
    kernel.run_smoother(stream, tuning, trace)
    covs, means, notes = trace[:, :STATES], trace[:, STATES], trace[:, STATES + 1]
    return Smoothed(
        offset_m=means[:, OFFSET].copy(),
        offset_m2=np.abs(covs[:, OFFSET, OFFSET]),
        reading=means[:, SPEED].copy(),
        scale=means[:, SCALE].copy(),
        velocity_sigma_mps=_velocity_sigma_mps(means, covs),
        variance=notes[:, kernel.VARIANCE].copy(),
        conceded_m=notes[:, kernel.CONCEDED_M].copy(),
    )


def _velocity_sigma_mps(mean: Floats, cov: Floats) -> Floats:
    speed, scale = mean[..., SPEED], mean[..., SCALE]
    variance = (
        scale**2 * cov[..., SPEED, SPEED]
        + speed**2 * cov[..., SCALE, SCALE]
        + 2 * scale * speed * cov[..., SPEED, SCALE]
    )
    sigma_mps: Floats = np.sqrt(np.abs(variance))
    return sigma_mps
