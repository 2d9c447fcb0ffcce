"""A vehicle's camera: rendered pictures for the real detectors, or a model of their errors."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from random import Random

import cv2
import numpy as np

from lineside.line.chainage import format_chainage
from lineside.line.model import Line
from lineside.media import Frame
from lineside.messages.arrays import Picture
from lineside.messages.sighting import Sighting
from lineside.runtime.lookout import Glance
from lineside.simulation.body import Body
from lineside.simulation.scenario import Faults, Scenario
from lineside.synthetic.boards import draw_post
from lineside.synthetic.cab_view import CabCamera, CabView, Pose, Prop
from lineside.synthetic.lettering import DIGIT_HEIGHT, Pen

# Measured on rendered pictures by benchmarks/railway_sightings.py.
_MISSED, _MISREAD, _MISTIMED = 0.03, 0.03, 0.05  # shares of the posts
_EARLY_M, _ERROR_M, _MISTIMED_M, _CLAIMED_M = 0.09, 0.51, 5.0, 1.1
_REPORTED_AFTER_S = 0.3

_DIGIT_M = 0.4  # twice the usual, as the pictures are small
_FOG_CONTRAST, _FOG_GREY = 0.04, 190
_HEADLIGHTS = 0.25  # of daylight
_PORTAL_M = 40.0  # over which the light fades


class Weather:
    """What spoils one vehicle's view."""

    def __init__(self, scenario: Scenario, faults: Faults, line: Line, body: Body) -> None:
        self._faults, self._body, self._tunnels = faults, body, scenario.simulation.tunnels
        self._names = {post.offset_m: str(post.chainage) for post in line.posts}

    def is_frozen(self, now_s: float) -> bool:
        return self._faults.strikes("frozen-camera", self._body.journey.name, now_s)

    def is_foggy(self, now_s: float) -> bool:
        return self._faults.strikes("fog", self._body.journey.name, now_s)

    def hides(self, offset_m: float, now_s: float) -> bool:
        """Tunnels have no posts that a camera could read."""
        hidden = self._faults.strikes("hidden-post", self._names[offset_m], now_s)
        return hidden or any(t.from_m < offset_m < t.to_m for t in self._tunnels)

    def light(self) -> float:
        offset_m = self._body.journey.heading * self._body.front_m
        depth_m = max(
            (min(offset_m - t.from_m, t.to_m - offset_m) for t in self._tunnels), default=0
        )
        return float(np.interp(depth_m, (0, _PORTAL_M), (1, _HEADLIGHTS)))


class ModelledCamera:
    def __init__(self, line: Line, body: Body, weather: Weather, rng: Random) -> None:
        self._body, self._weather, self._rng = body, weather, rng
        self._posts = line.posts[:: body.journey.heading]
        self._posts_m = [body.journey.heading * post.offset_m for post in self._posts]
        self._next = bisect_right(self._posts_m, body.front_m)
        self._unreported: list[Sighting] = []

    def look(self, now_s: float) -> tuple[Glance, None]:
        body, weather = self._body, self._weather
        frozen, foggy = weather.is_frozen(now_s), weather.is_foggy(now_s)
        while self._next < len(self._posts) and self._posts_m[self._next] <= body.front_m:
            hidden = weather.hides(self._posts[self._next].offset_m, now_s)
            if not (frozen or foggy or hidden or self._rng.random() < _MISSED):
                self._unreported.append(self._sighting(now_s))
            self._next += 1
        due = tuple(s for s in self._unreported if s.time_s + _REPORTED_AFTER_S <= now_s)
        self._unreported = [s for s in self._unreported if s not in due]
        return Glance(due, None if foggy else body.speed_mps > 0 and not frozen), None

    def _sighting(self, now_s: float) -> Sighting:
        rng, speed_mps = self._rng, max(self._body.speed_mps, 1.0)
        early_m = rng.gauss(_EARLY_M, _MISTIMED_M if rng.random() < _MISTIMED else _ERROR_M)
        past_m = self._body.front_m - self._posts_m[self._next] + early_m
        chainage = self._posts[self._next].chainage
        misread_m = rng.choice((-100, 100, 200, 500, 1000)) if rng.random() < _MISREAD else 0
        text = format_chainage(chainage.nominal_m + misread_m, chainage.notation)
        return Sighting(now_s - past_m / speed_mps, _CLAIMED_M / speed_mps, text)


class RenderedCamera:
    """The track is drawn straight, and other vehicles are not drawn."""

    def __init__(
        self, line: Line, body: Body, weather: Weather, rng: Random, size: tuple[int, int]
    ) -> None:
        self._body, self._weather = body, weather
        self._rng = np.random.default_rng(rng.getrandbits(32))
        boards = list(self._boards(line))
        self._outlines = [(board, board.sprite[..., 3].copy()) for board in boards]
        self._view = CabView(self._rng, CabCamera(*size), [*boards, *map(_pole, boards)])
        self._grain = self._rng.integers(0, 5, (size[1] + 32, size[0], 3), np.uint8)
        self._picture: Picture | None = None
        self._count = 0

    def look(self, now_s: float) -> tuple[None, Frame]:
        if self._picture is None or not self._weather.is_frozen(now_s):
            self._picture = self._render(now_s)
        self._count += 1
        return None, Frame.from_picture(self._picture, self._body.journey.name, self._count, now_s)

    def _render(self, now_s: float) -> Picture:
        body, weather = self._body, self._weather
        for board, outline in self._outlines:
            hidden = weather.hides(body.journey.heading * board.along_m, now_s)
            board.sprite[..., 3] = 0 if hidden else outline
        shake_rad = 0.002 * min(1, body.speed_mps / 20)
        nod_rad, sway_rad = shake_rad * math.sin(8 * now_s), shake_rad * math.sin(5 * now_s)
        picture, _ = self._view.render(Pose(body.front_m, body.speed_mps, 0.0, nod_rad, sway_rad))
        contrast, haze = (_FOG_CONTRAST, _FOG_GREY) if weather.is_foggy(now_s) else (1.0, 0)
        noise, light = self._grain[self._rng.integers(32) :][: len(picture)], weather.light()
        blurred = cv2.GaussianBlur(picture, (3, 3), 0.6)
        return cv2.addWeighted(blurred, contrast * light, noise, 1, haze * light - 2)

    def _boards(self, line: Line) -> Iterator[Prop]:
        pen, design = Pen(), int(self._rng.integers(1 << 30))
        for post in line.posts:
            kilometres, metres = divmod(round(post.chainage.nominal_m), 1000)
            if metres % 100 == 0 and kilometres >= 0 and not line.in_miles:
                text = f"{kilometres}.{metres // 100}"
                sprite = draw_post(np.random.default_rng(design), pen, "decimal", (text,)).sprite
                along_m = self._body.journey.heading * post.offset_m
                height_m, width_m = np.multiply(sprite.shape[:2], _DIGIT_M / DIGIT_HEIGHT)
                x_m, y_m, light = self._rng.uniform((2.8, 1.0, 0.6), (4.0, 2.6, 1.1))
                yield Prop(sprite, along_m, x_m, y_m, width_m, height_m, light, text)


def _pole(board: Prop) -> Prop:
    steel = np.full((16, 4, 4), (90, 90, 90, 255), np.uint8)
    return Prop(steel, board.along_m + 0.05, board.x_m, board.y_m / 2, 0.07, board.y_m)
