"""A rendered ride past posts, masts and decoys, with its truth."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from lineside.line.chainage import MILE_M
from lineside.media import VideoWriter
from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic import decoys, plates
from lineside.synthetic.boards import Layout, draw_post
from lineside.synthetic.cab_view import CabCamera, CabView, Pose, Prop
from lineside.synthetic.chance import Rng, pick
from lineside.synthetic.compositing import corners_of, paste
from lineside.synthetic.lettering import DIGIT_HEIGHT, Pen

_MAST_SPACING_M = 57.0
_DECOY_SPACING_M = 130.0
_STEEL = np.full((64, 4, 4), 255, np.uint8) // np.array([(3, 3, 3, 1), (2, 2, 2, 1)] * 2, np.uint8)


@dataclass(frozen=True)
class RenderedRide:
    """`speeds` are (seconds, m/s) pairs joined by straight lines; the last ends the ride."""

    speeds: tuple[tuple[float, float], ...]
    start_m: float = 12_340.0  # the chainage of the first frame
    rising: bool = True
    spacing_m: float = 100.0
    layout: Layout = "decimal"
    font: Path | None = None
    digit_height_m: float = 0.19
    camera: CabCamera = field(default_factory=CabCamera)
    fps: float = 30.0
    light: float = 1.0
    seed: int = 0

    @property
    def times_s(self) -> Floats:
        return np.arange(0, self.speeds[-1][0], 1 / self.fps)

    def speed_mps(self, times_s: Floats) -> Floats:
        knots_s, speeds_mps = np.array(self.speeds).T
        return np.asarray(np.interp(times_s, knots_s, speeds_mps))

    def run_m(self, times_s: Floats) -> Floats:
        """The true distance from the start."""
        step_s = 0.002
        fine_s = np.arange(0, self.speeds[-1][0] + step_s, step_s)
        run_m = np.cumsum(self.speed_mps(fine_s + step_s / 2)) * step_s
        return np.asarray(np.interp(times_s, fine_s + step_s, run_m))

    def chainage_m(self, times_s: Floats) -> Floats:
        return self.start_m + self._sign * self.run_m(times_s)

    def frames(self) -> Iterator[tuple[float, Picture, list[tuple[Prop, Box]]]]:
        """Each frame's time, its picture, and the posts in it."""
        rng = np.random.default_rng(self.seed)
        times_s = self.times_s
        run_m = self.run_m(times_s)
        view = CabView(rng, self.camera, list(self._props(rng, run_m.min(), run_m.max() + 160)))
        # Curves as tight as comfort allows at the top speed, and none tighter than 500 m.
        tightest = min(1 / 500, 1.0 / max(abs(speed) for _, speed in self.speeds) ** 2)
        phase = rng.uniform(0, math.tau)
        grain = rng.integers(0, 5, (self.camera.height + 32, self.camera.width, 3), np.uint8)
        for time_s, along_m, speed_mps in zip(times_s, run_m, self.speed_mps(times_s), strict=True):
            shake_rad = 0.002 * min(1, abs(speed_mps) / 20)
            pose = Pose(
                along_m,
                speed_mps,
                curvature_per_m=tightest * math.sin(along_m / 300 + phase),
                nod_rad=shake_rad * (math.sin(8 * time_s) + 0.4 * math.sin(27 * time_s)),
                sway_rad=shake_rad * math.sin(5 * time_s),
            )
            picture, posts = view.render(pose)
            noise = grain[rng.integers(32) :][: self.camera.height]
            picture = cv2.addWeighted(
                cv2.GaussianBlur(picture, (3, 3), 0.6), self.light, noise, 1, -2
            )
            _burn_in(picture, f"{7 + along_m / 1000:.1f} km")
            yield float(time_s), picture, posts

    def write(self, path: Path) -> list[list[tuple[Prop, Box]]]:
        """Write the video, and return the posts in each frame."""
        truth = []
        with VideoWriter(path, fps=self.fps) as writer:
            for time_s, picture, posts in self.frames():
                writer.write(picture, time_s)
                truth.append(posts)
        return truth

    @property
    def _sign(self) -> int:
        return 1 if self.rising else -1

    def _props(self, rng: Rng, from_m: float, to_m: float) -> Iterator[Prop]:
        pen, side = Pen(self.font), pick(rng, (-1, 1))
        low, high = sorted(self.start_m + self._sign * np.array([from_m, to_m]))
        for count in range(math.ceil(low / self.spacing_m), math.floor(high / self.spacing_m) + 1):
            rows = _rows(self.layout, count * self.spacing_m)
            # One railway, one design: the same draws settle every post's paint and fittings.
            sprite = draw_post(np.random.default_rng(self.seed), pen, self.layout, rows).sprite
            along_m = self._sign * (count * self.spacing_m - self.start_m)
            yield from self._on_pole(rng, sprite, along_m, side, "/".join(rows))
        for along_m in np.arange(from_m + 20, to_m, _MAST_SPACING_M):
            for x_m in (-5.6, 5.6):
                yield Prop(_STEEL, along_m, x_m, 3.75, 0.3, 7.5)
        for along_m in np.arange(from_m + 45, to_m, _DECOY_SPACING_M):
            draw = pick(rng, (decoys.speed_board, decoys.signal_plate, decoys.lettered_sign))
            yield from self._on_pole(rng, draw(rng, pen).sprite, along_m, pick(rng, (-1, 1)))

    def _on_pole(
        self, rng: Rng, sprite: Picture, along_m: float, side: int, text: str | None = None
    ) -> Iterator[Prop]:
        height_m, width_m = np.multiply(sprite.shape[:2], self.digit_height_m / DIGIT_HEIGHT)
        x_m, y_m = side * rng.uniform(2.8, 4.2), rng.uniform(0.8, 2.6)
        yield Prop(_STEEL, along_m + 0.05, x_m, y_m / 2, 0.07, y_m)
        yield Prop(sprite, along_m, x_m, y_m, width_m, height_m, rng.uniform(0.5, 1.1), text)


def _rows(layout: Layout, chainage_m: float) -> tuple[str, ...]:
    kilometres, metres = divmod(round(chainage_m), 1000)
    match layout:
        case "decimal":
            return (f"{kilometres}.{metres // 100}",)
        case "km-hm":
            return str(kilometres), str(metres // 100)
        case "km-mast":
            return str(kilometres), str(1 + metres // 50)
        case "k-plus":
            return (f"K{kilometres}+{metres:03d}",)
        case "whole" | "stacked":
            return (str(kilometres),)
        case "miles":
            miles, quarters = divmod(round(4 * chainage_m / MILE_M), 4)
            return (f"{miles}{('', '¼', '½', '¾')[quarters]}",)


def _burn_in(picture: Picture, text: str) -> None:
    """A trip counter, as many published rides carry, to tempt the reader."""
    ink = Pen().write(text)
    height, width = np.multiply(ink.shape, picture.shape[0] / 45 / DIGIT_HEIGHT)
    left, top = 0.04 * picture.shape[1], 0.85 * picture.shape[0]
    sprite = plates.painted(ink, ink, (plates.WHITE, plates.WHITE))
    paste(picture, sprite, corners_of(Box(left, top, left + width, top + height)))
