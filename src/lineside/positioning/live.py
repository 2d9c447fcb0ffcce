"""The position of a moving vehicle, from measurements that arrive late and out of order."""

import math
from collections.abc import Iterable

import numpy as np

from lineside.line.model import Line
from lineside.messages.logs import Fix, OdometerLog
from lineside.messages.position import Position
from lineside.messages.sighting import MotionSample, Sighting
from lineside.positioning.candidates import Candidate, Gazetteer
from lineside.positioning.course import SHORTEST_LEG_M, known_speed, surely_moving
from lineside.positioning.events import Events, Kind, event, merged, with_ticks
from lineside.positioning.fixes import fix_sigma_m
from lineside.positioning.interval import USELESS_BEYOND_M, half_width_m, worth_weighing
from lineside.positioning.kalman import Belief
from lineside.positioning.kernel import Tuning
from lineside.positioning.search import Search, Story
from lineside.positioning.slip import LONGEST_SLIDE_S, SUSTAINED_S, TRACK_BRAKE_MPS2
from lineside.positioning.speeds import WHEEL, Speeds, wheel_speeds

_UNCHECKED_S = 15.0  # after this long with no post, refused fixes may be right
_UNCLAIMED_SIGMA_M = 3.0


class LiveTracker:
    """A step: feed it measurements with their capture times, then ask for the position at a time.

    The last `lateness_s` are worked through afresh at every step, so that a late measurement, or
    a slide that has only now become plain, is put in its place. Anything older is counted in
    `too_late` and dropped. `tuning` is that of the speed sensor: `WHEEL`, `CAMERA`, or `Tuning()`
    for none. Speeds are signed. `start` declares where the vehicle stands: its offset, the sigma
    of that, and whether it faces rising offsets (+1) or falling ones (-1).
    """

    def __init__(
        self,
        line: Line | None = None,
        tuning: Tuning = WHEEL,
        *,
        start_s: float = 0.0,
        lateness_s: float = 6.0,
        start: tuple[float, float, float] | None = None,
    ) -> None:
        self.too_late = 0
        self.leg = 0
        self._line, self._gazetteer, self._lateness_s = line, Gazetteer(line), lateness_s
        may_jump = not (line and line.route and not line.posts)
        self._settled = self._latest = (
            Search.standing(start_s, tuning, *start)
            if start
            else Search.begin(start_s, tuning, may_jump=may_jump)
        )
        self._settled_s = self._now_s = self._fix_s = start_s
        self._events: list[Events] = []
        self._candidates: list[Candidate] = []
        self._wheel: dict[float, float] = {}
        self._standing = self._measures = False
        self._distance_m = self._furthest_m = self._sense = self._speed_mps = 0.0
        self._first_heading, self._reversals = 0.0, 0

    def add_speed(self, time_s: float, speed_mps: float) -> None:
        """A reading of the odometer."""
        if self._in_time(time_s) and math.isfinite(speed_mps):
            self._wheel[time_s], self._measures = speed_mps, True

    def add_motion(self, sample: MotionSample) -> None:
        time_s = (sample.start_s + sample.end_s) / 2
        if not self._in_time(time_s):
            return
        if sample.standing:
            self._events.append(event(Kind.STANDING, time_s))
        elif self._standing:
            self._events.append(event(Kind.DEPARTURE, time_s))
        if not sample.standing and math.isfinite(sample.speed_mps + sample.sigma_mps):
            self._events.append(event(Kind.SPEED, time_s, sample.speed_mps, sample.sigma_mps))
            self._measures = True
        self._standing = sample.standing

    def add_fix(self, time_s: float, fix: Fix) -> None:
        """A fix, which counts only on a line with geometry."""
        route = self._line.route if self._line else None
        if route is None or not self._in_time(time_s):
            return
        offset_m, off_track_m = route.project(fix.lat_deg, fix.lon_deg)
        claimed_m = np.array([_UNCLAIMED_SIGMA_M if math.isnan(fix.sigma_m) else fix.sigma_m])
        every_s, self._fix_s = min(max(time_s - self._fix_s, 0.05), 1.0), time_s
        bias_m = self._settled.tuning.fix_bias_m
        sigma_m = fix_sigma_m(claimed_m, off_track_m, route, bias_m, every_s).item()
        if math.isfinite(sigma_m):
            self._events.append(event(Kind.FIX, time_s, offset_m.item(), sigma_m))

    def add_sighting(self, sighting: Sighting) -> None:
        candidate = self._gazetteer.candidate(sighting)
        if self._in_time(sighting.time_s) and candidate.places:
            self._candidates.append(candidate)

    @property
    def last_post(self) -> Candidate | None:
        """The last post that the position rests on."""
        return self._latest.best.run.last

    def step(self, now_s: float) -> Position:
        """The position at `now_s`, which must not run backwards."""
        horizon_s = max(now_s - self._lateness_s, self._settled_s)
        wheel = self._wheel_speeds(horizon_s)
        stream = merged(*self._events, wheel.stream())
        self._settled = self._between(self._settled, stream, self._settled_s, horizon_s)
        self._latest = self._between(self._settled, stream, horizon_s, now_s)
        self._settled_s = horizon_s
        self._events = [one for one in self._events if one["time_s"].item() >= horizon_s]
        self._candidates = [one for one in self._candidates if one.time_s >= horizon_s]

        best = self._latest.best
        speed_mps = self._travel(best, now_s)
        offset_m, half_m = self._place(best)
        half_m += _hard_braking_m(wheel, best.belief)
        distance_m = self._distance_m if math.isfinite(speed_mps) else math.nan
        return Position(
            now_s, offset_m, offset_m - half_m, offset_m + half_m, distance_m, speed_mps
        )

    def _in_time(self, time_s: float) -> bool:
        self.too_late += time_s < self._settled_s
        return time_s >= self._settled_s

    def _between(self, search: Search, stream: Events, start_s: float, end_s: float) -> Search:
        first, after = np.searchsorted(stream["time_s"], [start_s, end_s])
        due = [candidate for candidate in self._candidates if start_s <= candidate.time_s < end_s]
        return search.after(with_ticks(stream[first:after], start_s, end_s), due)

    def _wheel_speeds(self, horizon_s: float) -> Speeds:
        """The readings kept, judged together; enough old ones are kept to know a slide's start."""
        if not self._wheel:
            return Speeds()
        time_s, speed_mps = np.array(sorted(self._wheel.items())).T
        stale = time_s < horizon_s - 1.5 * LONGEST_SLIDE_S
        last_turning = np.flatnonzero(speed_mps).max(initial=0)
        stale[last_turning : last_turning + 2] = False  # how the wheel stopped, or died
        for old_s in time_s[stale].tolist():
            del self._wheel[old_s]
        return wheel_speeds(OdometerLog("", False, time_s, speed_mps))

    def _travel(self, best: Story, now_s: float) -> float:
        """Count distance and legs, and return the speed if it is known."""
        belief = best.belief
        to_scale = not belief.lost or self._settled.tuning == WHEEL
        velocity_mps, sigma_mps = (
            belief.velocity_mps * (-1) ** best.run.turns,
            belief.velocity_sigma_mps,
        )
        sure = surely_moving(velocity_mps, sigma_mps)
        if sure and not self._first_heading:
            self._first_heading = math.copysign(1, velocity_mps)
        # With no sensor to tell front from back, the first move is taken as forwards.
        speed_mps = velocity_mps * (best.first_heading if self._measures else self._first_heading)
        speed_mps = float(known_speed(speed_mps, sigma_mps, to_scale=to_scale))
        if math.isfinite(speed_mps + self._speed_mps):
            self._distance_m += (speed_mps + self._speed_mps) / 2 * (now_s - self._now_s)
        self._now_s, self._speed_mps = now_s, speed_mps
        gained_m = self._distance_m - self._furthest_m
        if gained_m * self._sense > 0:
            self._furthest_m = self._distance_m
        elif abs(gained_m) > SHORTEST_LEG_M and sure:
            self._reversals += self._sense != 0
            self._furthest_m, self._sense = self._distance_m, math.copysign(1, gained_m)
        self.leg = max(self.leg, self._reversals + best.run.jumps)
        return speed_mps

    def _place(self, best: Story) -> tuple[float, float]:
        """The best story's offset, and an interval that holds its close rivals' too."""
        if best.belief.lost:
            return math.nan, math.nan
        offset_m = best.belief.offset_m
        rivals = list(_rivals(self._latest.stories, best))
        half_m = 0.0
        for story, weight in worth_weighing(rivals, [story.score for story in rivals]):
            belief = story.belief
            sigma_m = math.sqrt(belief.offset_m2 + (story.post_sigma_m or 0.0) ** 2)
            reach_m = half_width_m(offset_m, belief.offset_m, sigma_m, weight)
            if belief.unchecked_s > _UNCHECKED_S:
                reach_m += abs(belief.fix_miss_m)
            half_m = max(half_m, float(reach_m))
        return (offset_m, half_m) if half_m < USELESS_BEYOND_M else (math.nan, math.nan)


def _hard_braking_m(wheel: Speeds, belief: Belief) -> float:
    """How far out we are if the wheel now taken to be sliding is in fact braking very hard."""
    if not len(wheel.used) or wheel.used[-1]:
        return 0.0
    recent = wheel.time_s > wheel.time_s[-1] - SUSTAINED_S
    miss_mps = np.abs(wheel.reading[recent]) - abs(belief.velocity_mps / belief.scale)
    miss_mps = np.clip(miss_mps, -TRACK_BRAKE_MPS2 * SUSTAINED_S, 0.0)
    return abs(float(np.trapezoid(miss_mps, wheel.time_s[recent])))


def _rivals(stories: Iterable[Story], best: Story) -> Iterable[Story]:
    """A jump that rests on one board is most likely a misreading; a slide is not."""
    for story in stories:
        if not story.belief.lost and (story.settled or story.run.jumps == best.run.jumps):
            yield story
