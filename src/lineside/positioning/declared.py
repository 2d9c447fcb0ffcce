"""Live positioning for a vehicle that begins at a known place, and so needs no posts to start."""

from lineside.line.model import Line
from lineside.positioning.events import Kind, event, merged
from lineside.positioning.kalman import Belief
from lineside.positioning.kernel import Tuning
from lineside.positioning.live import LiveTracker
from lineside.positioning.search import Search, Story

_PLACED_M = 0.3  # how well a vehicle is put at a mark, as one standard deviation
_SURVEYED_POST_M = 0.5  # the least that the search allows for posts


class DeclaredTracker(LiveTracker):
    """At time 0 it stands at `offset_m`, facing towards rising offsets (+1) or falling ones."""

    def __init__(
        self, line: Line, tuning: Tuning, offset_m: float, heading: int, lateness_s: float
    ) -> None:
        super().__init__(line, tuning, lateness_s=lateness_s)
        placed = merged(event(Kind.STANDING, 0.0), event(Kind.ANCHOR, 0.0, offset_m, _PLACED_M))
        belief = Belief.initial(0.0, tuning, heading).after(placed, tuning)
        self._settled = self._latest = Search(
            [Story(belief, 0.0, heading, _SURVEYED_POST_M)], tuning
        )
