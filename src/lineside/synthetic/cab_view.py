"""The view from a cab: a landscape, and flat things standing in it, through an imperfect lens."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from lineside.messages.arrays import Floats, Picture
from lineside.messages.detection import Box
from lineside.synthetic import landscape
from lineside.synthetic.camera import motion_blur
from lineside.synthetic.chance import Rng
from lineside.synthetic.compositing import bounds_of, corners_of, paste

_RAY_STEP_PX = 4  # rays are cast on a coarser grid, and interpolated
_FARTHEST_M = 400.0


@dataclass(frozen=True)
class CabCamera:
    width: int = 1920
    height: int = 1080
    focal_widths: float = 0.65  # the focal length over the picture's width
    barrel: float = 0.0  # how much a wide lens squeezes the edges; 0.15 is an action camera
    yaw_rad: float = 0.0
    pitch_rad: float = 0.04  # downwards
    beside_m: float = 0.0
    above_m: float = 2.8
    exposure_s: float = 1 / 1000


@dataclass(frozen=True)
class Prop:
    """A flat BGRA sprite that faces the train. `x_m` is to the right, `y_m` up to its middle."""

    sprite: Picture
    along_m: float
    x_m: float
    y_m: float
    width_m: float
    height_m: float
    light: float = 1.0
    text: str | None = None  # what it says, if it is a post


@dataclass(frozen=True)
class Pose:
    along_m: float
    speed_mps: float = 0.0
    curvature_per_m: float = 0.0  # of the track ahead; positive bends right
    nod_rad: float = 0.0
    sway_rad: float = 0.0


class CabView:
    def __init__(self, rng: Rng, camera: CabCamera, props: Sequence[Prop]) -> None:
        self.camera = camera
        self._props = sorted(props, key=lambda prop: -prop.along_m)
        self._texture = landscape.unrolled_landscape(rng)
        self._focal = camera.focal_widths * camera.width
        xs, ys = (
            (np.arange(_RAY_STEP_PX / 2, side, _RAY_STEP_PX, dtype=np.float32) - side / 2)
            / self._focal
            for side in (camera.width, camera.height)
        )
        widening = 1 / (1 - camera.barrel * (xs**2 + ys[:, None] ** 2))
        self._rays = np.stack([xs * widening, ys[:, None] * widening, np.ones_like(widening)], -1)

    def render(self, pose: Pose) -> tuple[Picture, list[tuple[Prop, Box]]]:
        """The BGR picture, and where in it each post is."""
        turn = self._turn(pose)
        picture = self._landscape(pose, turn)
        posts = []
        for prop in self._props:
            ahead_m = prop.along_m - pose.along_m
            if 2.5 < ahead_m < 160 and (corners := self._project(prop, pose, turn)) is not None:
                paste(picture, prop.sprite, corners, prop.light)
                if prop.text is not None:
                    posts.append((prop, bounds_of(corners)))
                    self._smear(picture, posts[-1][1], pose.speed_mps / ahead_m)
        return picture, posts

    def _turn(self, pose: Pose) -> Floats:
        """Takes the camera's axes (right, down, ahead) to the track's."""
        pitch, yaw = self.camera.pitch_rad + pose.nod_rad, self.camera.yaw_rad + pose.sway_rad
        return np.asarray(cv2.Rodrigues(np.array([-pitch, yaw, 0.0]))[0], np.float32)

    def _landscape(self, pose: Pose, turn: Floats) -> Picture:
        camera, half_m = self.camera, landscape.HALF_WIDTH_M
        rays: Picture = cv2.transform(self._rays, turn)
        right, down = rays[..., 0] / rays[..., 2], rays[..., 1] / rays[..., 2]
        bend = pose.curvature_per_m / 2
        depth_m = camera.above_m / np.maximum(down, camera.above_m / _FARTHEST_M)
        for side in (-1, 1):  # the first root of a ray against each curved tree line
            room_m = half_m - side * camera.beside_m
            reach = right**2 - 4 * side * bend * room_m
            closing = (side * right + np.sqrt(np.maximum(reach, 0))) * (reach > 0)
            depth_m = np.minimum(depth_m, 2 * room_m / np.maximum(closing, 1e-6))
        x_m = camera.beside_m + right * depth_m - bend * depth_m**2
        up_m = np.where(
            np.abs(x_m) < half_m - 0.01, 99 * (down < 0), camera.above_m - down * depth_m
        )
        # Where left and right meet in the sky they leave a seam, which passes for a wire.
        across_m = np.copysign(
            np.minimum(np.abs(x_m) + up_m, half_m + landscape.TREE_HEIGHT_M - 0.3), x_m
        )

        blur_m = np.maximum(
            depth_m**2 / (self._focal * np.where(up_m > 0.01, half_m, camera.above_m)),
            abs(pose.speed_mps) * camera.exposure_s,
        )
        copy_width = self._texture.shape[1] // len(landscape.BLURS_M)
        copies = np.digitize(blur_m, landscape.BLURS_M[1:]).astype(np.float32) * copy_width
        size = camera.width, camera.height
        columns = cv2.resize(
            (across_m / landscape.TEXEL_M + copy_width / 2).astype(np.float32), size
        )
        columns += cv2.resize(copies, size, interpolation=cv2.INTER_NEAREST)
        start = pose.along_m / landscape.TEXEL_M % len(self._texture)
        rows = cv2.resize((depth_m / landscape.TEXEL_M + start).astype(np.float32), size)
        return cv2.remap(self._texture, columns, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)

    def _project(self, prop: Prop, pose: Pose, turn: Floats) -> Floats | None:
        camera, ahead_m = self.camera, prop.along_m - pose.along_m
        x_m = prop.x_m - camera.beside_m + pose.curvature_per_m * ahead_m**2 / 2
        middle = np.array([x_m, camera.above_m - prop.y_m] * 2)
        edges = middle + np.array([-prop.width_m, -prop.height_m, prop.width_m, prop.height_m]) / 2
        seen = np.column_stack([corners_of(Box(*edges)), np.full(4, ahead_m)]) @ turn
        if seen[:, 2].min() < 1:
            return None
        flat = seen[:, :2] / seen[:, 2:]
        squeeze = 2 / (1 + np.sqrt(1 + 4 * camera.barrel * (flat**2).sum(axis=1, keepdims=True)))
        return np.asarray(
            flat * squeeze * self._focal + (camera.width / 2, camera.height / 2), np.float32
        )

    def _smear(self, picture: Picture, box: Box, growth_per_s: float) -> None:
        """Blur a board by as far as it moves while the shutter is open."""
        x, y = np.subtract(box.centre, (self.camera.width / 2, self.camera.height / 2))
        length_px = math.hypot(x, y) * abs(growth_per_s) * self.camera.exposure_s
        left, top, right, bottom = np.maximum(np.add(box, (-6, -6, 6, 6)), 0).astype(int)
        region = picture[top:bottom, left:right]
        if length_px > 0.7 and region.size:
            region[:] = motion_blur(region, min(length_px, 40), math.atan2(y, x))
