"""Runs cascades over integral images, with OpenCV's arithmetic to the last bit.

OpenCV takes one window at a time. Here the early stages, which most windows reach, take a whole
row of windows at once, in loops that compile to vector instructions.
"""

from typing import Any, NamedTuple

import cv2
import numba
import numpy as np
from numba import float32, float64, int32, uint32, uint64

from lineside.messages.arrays import Floats, Ints, Picture
from lineside.vision.cascade import FLAT, Cascade, corners

_STAGE_SLACK = np.float32(1e-5)  # OpenCV lowers every stage's threshold by this
_SPARSE = 8  # once fewer than one window in this many is left in a row, take them singly
_SUMS, _TILTED, _SQUARES = range(3)

_compiled = numba.njit(cache=True, nogil=True, error_model="numpy")
_inlined = numba.njit(inline="always", error_model="numpy")


class Program(NamedTuple):
    """A cascade as flat arrays, with one entry for each stump or stage."""

    width: int
    height: int
    corners: Ints  # plane, row and column of twelve corners a stump; last, the window's own
    weights: Floats
    thresholds: Floats
    leaves: Floats
    stage_starts: Ints
    stage_thresholds: Floats

    @classmethod
    def of(cls, cascade: Cascade) -> "Program":
        stumps = np.concatenate([stage.stumps for stage in cascade.stages])
        columns, rows = corners(stumps)
        planes = np.where(stumps["tilted"], _TILTED, _SUMS)[:, None, None] + 0 * rows
        inner = [
            (plane, row, column)
            for plane in (_SUMS, _SQUARES, _SUMS)
            for row in (1, cascade.height - 1)
            for column in (1, cascade.width - 1)
        ]
        return cls(
            cascade.width,
            cascade.height,
            np.vstack((np.stack((planes, rows, columns), -1).reshape(-1, 12, 3), [inner])),
            stumps["weights"].copy(),
            stumps["threshold"].copy(),
            stumps["leaves"].astype(np.float64),
            np.cumsum([0] + [len(stage.stumps) for stage in cascade.stages]),
            np.array([stage.threshold for stage in cascade.stages], np.float32) - _STAGE_SLACK,
        )


class Integrals:
    """A picture's integral images, arranged for windows `step` pixels apart (1 or 2)."""

    def __init__(self, picture: Picture, step: int) -> None:
        self._height, self._width = picture.shape
        self._step = step
        rows, columns = self._height + 1, self._width + 1
        pitch = -(-columns // step)
        # One allocation, which the allocator reuses. Several would go back to the system each
        # time, and faulting their pages in again takes longer than filling them.
        spare, table = np.empty((2, 3 * rows * step * pitch), np.int32)
        planes = spare[: 3 * rows * columns].reshape(3, rows, columns)
        sums, tilted, squares = planes
        cv2.integral3(picture, sums, squares, tilted, cv2.CV_32S, cv2.CV_32S)
        self._table = table.reshape(rows, 3, step, pitch)
        _arrange(planes, self._table)

    def scan(self, program: Program) -> Floats:
        """Left, top and the last stage's sum of every window that the cascade accepts."""
        rows = (self._height - program.height) // self._step + 1
        columns = (self._width - program.width) // self._step + 1
        if min(rows, columns) < 1:
            return np.empty((0, 3))
        found: Floats = _scan(self._table, program, rows, columns)
        return found


@_compiled
def _arrange(planes: Ints, table: Ints) -> None:
    """Part odd columns from even, so that neighbouring windows read neighbouring entries."""
    step, (_, rows, columns) = table.shape[2], planes.shape
    for row in range(rows):
        for plane in range(3):
            source, even, odd = planes[plane, row], table[row, plane, 0], table[row, plane, -1]
            if step == 1:
                for index in range(columns):
                    even[index] = source[index]
            else:
                for index in range(columns // 2):
                    even[index], odd[index] = source[2 * index], source[2 * index + 1]
                even[-1] = source[(columns - 1) // 2 * 2]


@_compiled
def _scan(table: Ints, program: Program, rows: int, columns: int) -> Floats:
    step, flat = table.shape[2], table.ravel()
    offsets = _offsets(program.corners, step, table.shape[3])
    area = (program.width - 2) * (program.height - 2)
    gains, sums = np.empty(columns, np.float32), np.empty(columns)
    alive = np.empty(columns, np.bool_)
    stages = len(program.stage_thresholds)
    found = []
    for row in range(rows):
        start = uint64(row * step * table[0].size)
        left = _normalise_row(flat, start, offsets[-1], area, gains, alive)
        stage = 0
        while stage < stages and left * _SPARSE > columns:
            left = _run_stage_on_row(flat, start, offsets, program, stage, gains, sums, alive)
            stage += 1
        for column in np.flatnonzero(alive):
            at = start + uint64(column)
            total = sums[column]
            for later in range(stage, stages):
                total = _run_stage(flat, at, offsets, program, later, gains[column])
                if total < program.stage_thresholds[later]:
                    break
            else:
                found.append((float(column * step), float(row * step), total))
    return np.array(found) if found else np.empty((0, 3))


@_inlined
def _offsets(corners: Ints, step: int, pitch: int) -> Ints:
    """Unsigned, which spares every later look-up Numba's test for a negative index."""
    offsets = np.empty(corners.shape[:2], np.uint64)
    for stump in range(len(corners)):
        for corner in range(12):
            plane, row, column = corners[stump, corner]
            line = (row * 3 + plane) * step + (column & (step - 1))
            offsets[stump, corner] = line * pitch + (column >> (step - 1))
    return offsets


@_inlined
def _four(offsets: Ints, first: int) -> Any:
    return offsets[first], offsets[first + 1], offsets[first + 2], offsets[first + 3]


@_inlined
def _rectangle(flat: Ints, at: Any, four: Any) -> Any:
    return int32(flat[at + four[0]] - flat[at + four[1]] - flat[at + four[2]] + flat[at + four[3]])


@_compiled
def _normalise_row(flat: Ints, start: Any, inner: Ints, area: int, gains: Any, alive: Any) -> int:
    sums, squares = _four(inner, 0), _four(inner, 4)
    left = 0
    for column in range(len(gains)):
        at = start + uint64(column)
        total = float64(_rectangle(flat, at, sums))
        spread = area * float64(uint32(_rectangle(flat, at, squares))) - total * total
        gain = float32(1 / np.sqrt(spread))
        passed = area * float64(gain) < 1 / FLAT
        gains[column], alive[column] = gain, passed
        left += passed
    return left


@_compiled
def _run_stage_on_row(
    flat: Ints,
    start: Any,
    offsets: Ints,
    program: Program,
    stage: int,
    gains: Floats,
    sums: Floats,
    alive: Any,
) -> int:
    sums[:] = 0
    for stump in range(program.stage_starts[stage], program.stage_starts[stage + 1]):
        own = offsets[stump]
        first, second, third = _four(own, 0), _four(own, 4), _four(own, 8)
        weight_1, weight_2, weight_3 = program.weights[stump]
        threshold, (below, above) = program.thresholds[stump], program.leaves[stump]
        for column in range(len(sums)):
            at = start + uint64(column)
            value = weight_1 * float32(_rectangle(flat, at, first))
            value += weight_2 * float32(_rectangle(flat, at, second))
            if weight_3:
                value += weight_3 * float32(_rectangle(flat, at, third))
            sums[column] += below if value * gains[column] < threshold else above
    left, needed = 0, program.stage_thresholds[stage]
    for column in range(len(sums)):
        alive[column] &= sums[column] >= needed
        left += alive[column]
    return left


@_inlined
def _run_stage(flat: Ints, at: Any, offsets: Ints, program: Program, stage: int, gain: Any) -> Any:
    total = 0.0
    for stump in range(
        uint64(program.stage_starts[stage]), uint64(program.stage_starts[stage + 1])
    ):
        value = float32(0)
        for part in range(3):
            four = _four(offsets[stump], 4 * part)
            value += program.weights[stump, part] * float32(_rectangle(flat, at, four))
        total += program.leaves[stump, uint64(value * gain >= program.thresholds[stump])]
    return total
