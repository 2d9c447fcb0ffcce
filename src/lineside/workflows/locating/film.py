"""Several clips as one ride."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

import numpy as np

from lineside.messages.arrays import Floats, Ints
from lineside.messages.sighting import Sighting, VideoMotion

if TYPE_CHECKING:  # rides without video need no networks
    from lineside.workflows.scan import ClipScan

_STAMP_S = 2.5  # creation times are in whole seconds, and written a little late
_DAY_S = 86_400.0


@dataclass(frozen=True, slots=True)
class Film:
    """The clips, and when each starts on the ride's clock."""

    scans: Sequence["ClipScan"]
    starts_s: Sequence[float]

    @classmethod
    def joined(cls, scans: Sequence["ClipScan"]) -> "Film":
        """Each clip follows the last, at once unless their creation times show a gap."""
        steps_s = [_step_s(*pair) for pair in pairwise(scans)]
        return cls(scans, list(accumulate(steps_s, initial=0.0)))

    @property
    def created_utc_s(self) -> float | None:
        created = self.scans[0].created
        return created.timestamp() if created else None

    @property
    def motion(self) -> VideoMotion:
        clips = [scan.motion for scan in self.scans]
        return VideoMotion(
            self.time_s,
            np.concatenate([clip.speed_mps for clip in clips]),
            np.concatenate([clip.sigma_mps for clip in clips]),
            np.concatenate([clip.standing for clip in clips]),
            np.concatenate([clip.moving for clip in clips]),
        )

    @property
    def sightings(self) -> list[tuple[str, Sighting]]:
        """Each sighting on the ride's clock, with its clip's id."""
        return [
            (scan.clip_id, replace(sighting, time_s=start_s + sighting.time_s))
            for scan, start_s in zip(self.scans, self.starts_s, strict=True)
            for sighting in scan.sightings
        ]

    @property
    def time_s(self) -> Floats:
        time_s: Floats = self.source_time_s + np.take(self.starts_s, self.clip)
        return time_s

    @property
    def source_time_s(self) -> Floats:
        return np.concatenate([scan.motion.time_s for scan in self.scans])

    @property
    def clip(self) -> Ints:
        return np.repeat(np.arange(len(self.scans)), [len(s.motion.time_s) for s in self.scans])

    @property
    def frame(self) -> Ints:
        return np.concatenate(
            [np.arange(len(s.motion.time_s)) if s.frames is None else s.frames for s in self.scans]
        )

    @property
    def out_of_order(self) -> list[tuple[str, str]]:
        """Each clip that was created after the one that follows it, with that one."""
        return [
            (first.source, second.source)
            for first, second in pairwise(self.scans)
            if first.created and second.created
            if (first.created - second.created).total_seconds() > _STAMP_S
        ]

    def clip_at(self, time_s: float) -> int:
        return max(int(np.searchsorted(self.starts_s, time_s, "right")) - 1, 0)


def _step_s(first: "ClipScan", second: "ClipScan") -> float:
    if first.created and second.created:
        apart_s = (second.created - first.created).total_seconds()
        stamped_at_end = abs(apart_s - second.duration_s) < _STAMP_S
        if first.duration_s + _STAMP_S < apart_s < _DAY_S and not stamped_at_end:
            return apart_s
    return first.duration_s
