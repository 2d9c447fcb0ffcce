"""Checks a supposed sign against the designs, and so has the last word on what it is.

A learned finder says where to look. The reader straightens that patch and correlates it with each
design in all eight turned and mirrored forms. The frame's gaps and the symbol must each match.
"""

import itertools
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from lineside.messages.arrays import Bools, Floats, Picture
from lineside.messages.detection import Box, Detection

# Signs are compared at one pixel for each unit of their design.
_SIDE = 24
_TRIM = 1  # the outermost ring is mixed with the scenery
_PATCH = 40  # the box and its surroundings
# Blur across, blur down and exposure: sharp, soft, very soft, smeared by speed, and burnt out.
_LOOKS = ((0.6, 0.6, 1), (1.2, 1.2, 1), (1.9, 1.9, 1), (2.3, 0.9, 1), (1.2, 1.2, 1.7))
_SOFT, _VERY_SOFT, _SMEARED = 1, 2, 3
_FORMS = 8
_SMALLEST_PX = 12

# Least correlations. No design, blurred, reaches 0.6 with another.
_WHOLE = 0.88
_PART = 0.78
_DETAIL = 0.78
_DETAIL_IN_HEAVY_BLUR = 0.89  # where a four-paned window comes close to a stop sign
_LEAD = 0.22

_CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 2e-3)
_WHOLE_PATCH = np.ones((_PATCH, _PATCH), np.uint8)


class _Effort(NamedTuple):
    """How hard to look for the sign's pose."""

    leans: Sequence[float]  # how far along the box's sides its corners may lie
    sizes: Sequence[tuple[float, float]]  # its width and height, against the box's
    tries: int
    worth_aligning: float  # the least correlation before alignment


_SIZES = ((1, 1), (0.88, 0.88), (1.12, 1.12))
_GLANCE = _Effort((-0.13, 0, 0.13), _SIZES, 1, 0.7)
_SEARCH = _Effort(
    (-0.45, -0.28, *_GLANCE.leans, 0.28, 0.45), (*_SIZES, (0.75, 1), (1.25, 1)), 4, 0.66
)


class _Starts(NamedTuple):
    """Guesses at the map from template to patch, and where each puts every other pixel."""

    effort: _Effort
    warps: Floats
    columns: Picture
    rows: Picture


class SignReader:
    """Names signs by their `faces`: grey square pictures, keyed by label."""

    def __init__(self, faces: Mapping[str, Picture]) -> None:
        self._labels = list(faces)
        small = [_shrink(face, _SIDE, _SIDE) for face in faces.values()]
        forms = [np.rot90(f, turns) for face in small for f in (face, face.T) for turns in range(4)]
        self._templates = np.array([[_seen(form, *look) for form in forms] for look in _LOOKS])
        self._vectors = _unit(self._templates.reshape(len(_LOOKS), len(forms), -1))
        self._coarse = _unit(self._templates[_VERY_SOFT, :, 1::2, 1::2].reshape(len(forms), -1)).T
        self._glance, self._search = _starts(_GLANCE), _starts(_SEARCH)
        self._parts = _parts()

    def read(self, grey: Picture, box: Box, *, likely: bool = True) -> Detection | None:
        """The sign at about `box`, with its box corrected; None unless it is certainly a sign.

        A `likely` one is tried from more angles, and again as if a shadow lay across it.
        """
        if min(box.width, box.height) < _SMALLEST_PX:
            return None
        patch, to_picture = _cut(grey, box)
        match = self._match(patch, self._glance)
        if likely and not match:
            match = self._match(patch, self._search) or self._match(
                _evenly_lit(patch), self._search
            )
        if not match:
            return None
        label, score, warp = match
        return _placed(label, score, to_picture @ warp, grey)

    def _match(self, patch: Picture, starts: _Starts) -> tuple[str, float, Floats] | None:
        soft = cv2.GaussianBlur(patch, (5, 5), 1)
        views = cv2.remap(soft, starts.columns, starts.rows, cv2.INTER_LINEAR)
        likeness = _unit(views) @ self._coarse
        best = likeness.max(axis=1)
        for start in np.argsort(-best)[: starts.effort.tries]:
            if best[start] < starts.effort.worth_aligning:
                break
            template = self._templates[_SOFT, likeness[start].argmax()]
            warp = _align(patch, template, starts.warps[start])
            if warp is not None and (named := self._name(patch, warp)):
                return *named, warp
        return None

    def _name(self, patch: Floats, warp: Floats) -> tuple[str, float] | None:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        view = cv2.warpPerspective(patch, warp, self._templates.shape[2:], flags=flags)
        scores = self._vectors @ _unit(view.ravel())
        look, form = np.unravel_index(scores.argmax(), scores.shape)
        rival, best = np.sort(scores[look].reshape(-1, _FORMS).max(axis=1))[-2:]
        template = self._templates[look, form]
        detail = _DETAIL_IN_HEAVY_BLUR if look in (_VERY_SOFT, _SMEARED) else _DETAIL
        certain = (
            best >= _WHOLE
            and best - rival >= _LEAD
            and all(_unit(view[part]) @ _unit(template[part]) >= _PART for part in self._parts)
            and _detail(view) @ _detail(template) >= detail
        )
        return (self._labels[form // _FORMS], float(best)) if certain else None


def _shrink(picture: Picture, width: int, height: int) -> Floats:
    smaller = width <= picture.shape[1] and height <= picture.shape[0]
    method = cv2.INTER_AREA if smaller else cv2.INTER_LINEAR
    return cv2.resize(picture, (width, height), interpolation=method).astype(np.float32)


def _seen(face: Floats, blur_across: float, blur_down: float, exposure: float) -> Floats:
    """The face as a camera sees it against mid-grey scenery, less its outermost ring."""
    border = 4
    padded = np.pad(face, border, constant_values=128)
    blurred = cv2.GaussianBlur(padded, (0, 0), blur_across, sigmaY=blur_down)
    keep = slice(border + _TRIM, -border - _TRIM)
    return np.asarray(np.minimum(blurred[keep, keep] * exposure, 255), np.float32)


def _unit(vectors: Picture) -> Floats:
    """Without brightness or contrast, so that a dot product is a correlation."""
    centred = vectors - np.einsum("...i->...", vectors)[..., None] / vectors.shape[-1]
    unit: Floats = centred / np.sqrt(np.vecdot(centred, centred) + 1e-6)[..., None]
    return unit


def _detail(picture: Picture) -> Floats:
    """Broad light and shade match by chance in natural scenes; this is what is left."""
    return _unit((picture - cv2.GaussianBlur(picture, (0, 0), 1.5))[1:-1, 1:-1].ravel())


def _parts() -> tuple[Bools, Bools]:
    """The middle of the frame's band, where only the gaps vary, and the symbol's field."""
    from_centre = np.abs(np.arange(_TRIM, _SIDE - _TRIM) + 0.5 - _SIDE / 2)
    ring = np.maximum.outer(from_centre, from_centre)
    return ring == 9.5, ring < 7


def _outline(beyond: float) -> Floats:
    low, high = -0.5 - beyond, _SIDE - 2 * _TRIM - 0.5 + beyond
    return np.array([(low, low), (high, low), (high, high), (low, high)])


def _starts(effort: _Effort) -> _Starts:
    """Parallelograms that about fill the box."""
    shapes = [
        np.array([(1 - abs(across), across), (down, 1 - abs(down))])
        for across, down in itertools.product(effort.leans, repeat=2)
        if abs(across + down) <= 0.45
    ]
    shifts = ((0, 0), (-1.4, 0), (1.4, 0), (0, -1.4), (0, 1.4))
    middle = np.full(2, (_SIDE - 1) / 2 - _TRIM)
    warps = []
    for shape, size, shift in itertools.product(shapes, effort.sizes, shifts):
        linear = np.diag(size) @ shape
        offset = (_PATCH - 1) / 2 + np.array(shift) - linear @ middle
        warps.append(np.vstack((np.column_stack((linear, offset)), (0, 0, 1))))
    steps = np.arange(1.0, _SIDE - 2 * _TRIM, 2)
    grid = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2)
    columns, rows = cv2.split(_project(np.array(warps), grid).astype(np.float32))
    return _Starts(effort, np.array(warps, np.float32), columns, rows)


def _project(warps: Floats, points: Floats) -> Floats:
    moved = np.column_stack((points, np.ones(len(points)))) @ np.swapaxes(warps, -1, -2)
    projected: Floats = moved[..., :2] / moved[..., 2:]
    return projected


def _cut(grey: Picture, box: Box) -> tuple[Picture, Floats]:
    """The patch in which the box is a sign's size, and the map from it back to the picture."""
    width, height = (round(side * _PATCH / _SIDE) for side in (box.width, box.height))
    left, top = round(box.centre[0] - width / 2), round(box.centre[1] - height / 2)
    crop = cv2.getRectSubPix(
        grey, (width, height), (left + (width - 1) / 2, top + (height - 1) / 2)
    )
    x, y = width / _PATCH, height / _PATCH
    to_picture = np.array([(x, 0, left + (x - 1) / 2), (0, y, top + (y - 1) / 2), (0, 0, 1)])
    return cv2.GaussianBlur(_shrink(crop, _PATCH, _PATCH), (3, 3), 0.6), to_picture


def _evenly_lit(patch: Picture) -> Picture:
    """Divide by the brightness of the nearest paper."""
    paper = cv2.morphologyEx(patch, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    return np.asarray(patch / (paper + 1), np.float32)


def _align(patch: Floats, template: Floats, start: Floats) -> Floats | None:
    """The perspective that best lays the template on the patch; None if it runs off."""
    try:
        _, found = cv2.findTransformECC(
            template, patch, start.copy(), cv2.MOTION_HOMOGRAPHY, _CRITERIA, _WHOLE_PATCH, 1
        )
    except cv2.error:  # OpenCV's way of saying that the two have nothing in common
        return None
    warp = np.asarray(found, np.float32)
    drift = _project(warp, _outline(0)) - _project(start, _outline(0))
    return warp if np.abs(drift).max() < _SIDE / 3 else None


def _placed(label: str, score: float, warp: Floats, grey: Picture) -> Detection | None:
    """None where the picture's edge cuts into the sign's frame."""
    frame = _project(warp, _outline(-1)) + 0.5
    if (frame < 0).any() or (frame > grey.shape[::-1]).any():
        return None
    outline = np.clip(_project(warp, _outline(_TRIM)) + 0.5, 0, grey.shape[::-1])
    return Detection(
        label, Box(*outline.min(axis=0).tolist(), *outline.max(axis=0).tolist()), score
    )
