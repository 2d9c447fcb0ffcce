"""Which of the signs in view are due to be obeyed, so that each passing acts once."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lineside.driving.settings import SignRules
from lineside.driving.throttle import Throttle
from lineside.messages.command import Direction

_CLEAR_CHANGE = 1.3  # a ratio of apparent sizes that is beyond a box's jitter
_HIDDEN_S = 1.5  # how long a mast or a glare may hide a sign that is being passed


class SeenSign(NamedTuple):
    track: int
    meaning: str
    size: float  # as a share of the picture's shorter side


@dataclass(eq=False)
class _Passing:
    meaning: str
    first_s: float
    first_size: float
    streak_s: deque[float]  # the times of its latest consecutive sightings
    size: float = 0.0
    largest: float = 0.0
    seen_s: float = 0.0
    confirmed: bool = False
    spent: bool = False

    @property
    def grew(self) -> bool:
        return self.size > self.first_size * _CLEAR_CHANGE

    @property
    def shrank(self) -> bool:
        return self.size * _CLEAR_CHANGE < self.largest


class Passings:
    """A sign is due once it is confirmed and at least at acting size, growing or not.

    Going backwards, signs enter the picture large, so they act just after they are passed.
    """

    def __init__(self, rules: SignRules) -> None:
        self._rules = rules
        self._passings: dict[tuple[int, str], _Passing] = {}
        self._direction = Direction.FORWARD
        self._turned_at: _Passing | None = None
        self._time_s = 0.0
        self._run_back_s = 0.0  # time under power since that reverse sign was last seen

    def step(self, time_s: float, signs: Iterable[SeenSign], throttle: Throttle) -> list[str]:
        """Take in one frame, and return the meanings to obey, the most restrictive last."""
        self._forget(time_s, throttle.direction)
        self._run_back_s += (time_s - self._time_s) * (throttle.power > 0)
        self._time_s, self._direction = time_s, throttle.direction
        in_view = [self._sight(sign) for sign in signs]
        for passing in self._passings.values():
            if passing not in in_view:
                passing.streak_s.clear()
        if self._turned_at in in_view:
            self._run_back_s = 0.0
        due = [passing for passing in self._passings.values() if self._is_due(passing)]
        due.sort(key=lambda passing: _precedence(passing.meaning))
        return [meaning for passing in due if (meaning := self._obey(passing, throttle))]

    def _forget(self, time_s: float, direction: Direction) -> None:
        turned = direction is not self._direction
        memory_s = max(self._rules.forget_s, 0 if turned else _HIDDEN_S)
        self._passings = {
            key: passing
            for key, passing in self._passings.items()
            if time_s - passing.seen_s <= memory_s
        }

    def _sight(self, sign: SeenSign) -> _Passing:
        key = sign.track, sign.meaning
        if key not in self._passings:
            streak_s: deque[float] = deque(maxlen=self._rules.sightings)
            self._passings[key] = _Passing(sign.meaning, self._time_s, sign.size, streak_s)
        passing = self._passings[key]
        passing.size, passing.seen_s = sign.size, self._time_s
        passing.largest = max(passing.largest, sign.size)
        passing.streak_s.append(self._time_s)
        if len(passing.streak_s) == self._rules.sightings:
            passing.confirmed |= self._rules.can_confirm(self._time_s - passing.streak_s[0])
        return passing

    def _is_due(self, passing: _Passing) -> bool:
        if passing.spent or not passing.confirmed:
            return False
        acting_size = self._rules.acting_size
        if passing.meaning == "position" and self._direction is Direction.REVERSE:
            # It marks a place, so it counts as it dwindles to where it counts on the way in.
            dwindled = passing.size <= acting_size or not self._is_in_view(passing)
            return dwindled and passing.largest > acting_size
        return passing.seen_s == self._time_s and passing.size >= acting_size

    def _is_in_view(self, passing: _Passing) -> bool:
        """Allowing for a frame or two in which the detector lost it."""
        return self._time_s - passing.seen_s <= self._rules.within_s / 2

    def _obey(self, passing: _Passing, throttle: Throttle) -> str | None:
        """What a due sign asks for now. One that is left unspent is asked again next frame."""
        meaning = passing.meaning
        if meaning != "stop" and self._was_only_hidden(passing):
            passing.spent = True
            return None
        if meaning == "reverse" and self._is_coming_back(passing):
            passing.spent, self._turned_at = True, passing
            return None
        if self._must_wait(meaning, throttle):
            return None
        passing.spent = True
        if meaning == "reverse":
            if self._stops_ahead():  # the line may end here, so it cannot simply be passed over
                return "stop"
            self._turned_at, self._run_back_s = passing, 0.0
        return meaning

    def _must_wait(self, meaning: str, throttle: Throttle) -> bool:
        powered, stops = throttle.running and throttle.power > 0, self._stops_ahead()
        match meaning:
            case "stop":
                return not throttle.running  # or a start after some other halt would run past it
            case "accelerate":
                return not powered or bool(stops)
            case "reverse":
                return not powered or any(self._is_due(s) or not s.confirmed for s in stops)
        return False

    def _stops_ahead(self) -> list[_Passing]:
        return [
            passing
            for passing in self._passings.values()
            if passing.meaning == "stop"
            and not (passing.spent or passing.shrank)
            and self._is_in_view(passing)
        ]

    def _was_only_hidden(self, passing: _Passing) -> bool:
        return any(
            self._continues(passing, earlier)
            for earlier in self._passings.values()
            if earlier.spent and earlier.meaning == passing.meaning
        )

    def _continues(self, passing: _Passing, earlier: _Passing) -> bool:
        """Whether it takes up where an earlier sign left off. The next sign would start afresh."""
        gap_s = passing.first_s - earlier.seen_s
        no_smaller = passing.first_size * _CLEAR_CHANGE > earlier.size
        no_larger = passing.largest < earlier.size * _CLEAR_CHANGE and not passing.grew
        receded = earlier.shrank and self._direction is Direction.REVERSE
        jolted = gap_s <= self._rules.forget_s and no_smaller and no_larger
        return gap_s > 0 and (jolted or (no_larger if receded else earlier.grew and no_smaller))

    def _is_coming_back(self, passing: _Passing) -> bool:
        """Whether this is the reverse sign just obeyed, which was lost to view while coasting."""
        obeyed = self._turned_at
        if obeyed is None or self._run_back_s > self._rules.return_s:
            return False
        if self._direction is Direction.REVERSE:
            return not obeyed.shrank and not passing.grew
        return obeyed.size < self._rules.acting_size


def _precedence(meaning: str) -> tuple[int, float]:
    kind, _, number = meaning.partition("-")
    order = ("position", "accelerate", "reverse", "decelerate", "warning", "limit", "stop")
    return order.index(kind), -float(number or 0)
