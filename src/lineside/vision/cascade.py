"""A cascade of boosted Haar stumps, and its file format, which is OpenCV's."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np
from numpy.typing import NDArray

from lineside.files.errors import InputError
from lineside.files.output import atomic_output
from lineside.messages.arrays import Bools, Ints

# A stump weighs up to three rectangles (x, y, width, height), all upright or all tilted by 45°,
# and votes with its first leaf when the result is below its threshold.
STUMP = np.dtype(
    [
        ("rectangles", np.int32, (3, 4)),
        ("weights", np.float32, 3),
        ("tilted", np.bool_),
        ("threshold", np.float32),
        ("leaves", np.float32, 2),
    ],
    align=True,
)
Stumps = NDArray[np.void]

# A window needs pixels inside its one-pixel border, and its sum of squares must fit 32 bits.
_WINDOW_SIDES_PX = range(3, 257)
FLAT = 10  # a window whose standard deviation is no more than this is rejected unseen
_LARGEST_FILE_BYTES = 20_000_000  # OpenCV's own largest cascade has 2.7 MB


@dataclass(frozen=True, slots=True)
class Stage:
    """Passes a window when its stumps' votes add up to the threshold."""

    stumps: Stumps
    threshold: float


@dataclass(frozen=True, slots=True)
class Cascade:
    """Accepts the windows that pass every stage."""

    width: int
    height: int
    stages: Sequence[Stage]


def corners(stumps: Stumps) -> tuple[Ints, Ints]:
    """Columns and rows of each rectangle's corners in its integral image, to add as + − − +."""
    x, y, width, height = np.moveaxis(stumps["rectangles"], -1, 0)
    tilted = stumps["tilted"][:, None, None]
    columns = np.where(
        tilted,
        np.stack((x, x - height, x + width, x + width - height), -1),
        np.stack((x, x + width, x, x + width), -1),
    )
    rows = np.where(
        tilted,
        np.stack((y, y + height, y + width, y + width + height), -1),
        np.stack((y, y, y + height, y + height), -1),
    )
    return columns, rows


def fit_window(stumps: Stumps, width: int, height: int) -> Bools:
    """Which stumps stay inside a window of that size."""
    columns, rows = corners(stumps)
    inside: Bools = (columns >= 0) & (columns <= width) & (rows >= 0) & (rows <= height)
    return np.asarray(inside.all(axis=(1, 2)))


def read_cascade(path: Path) -> Cascade:
    """Read a Haar cascade written by `opencv_traincascade` or by `write_cascade`."""
    if path.stat().st_size > _LARGEST_FILE_BYTES:
        raise InputError("is too large to be a cascade (the limit is 20 MB)", path)
    try:
        root = ElementTree.parse(path).getroot()
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise InputError(f"is not valid XML: {error}", path) from error
    if root.find("*[@type_id='opencv-haar-classifier']") is not None:
        raise InputError("is in the format of OpenCV 1; use one from opencv_traincascade", path)
    cascade = root.find("*[featureType]")
    if cascade is None:
        raise InputError("is not a cascade: it has no <featureType>", path)
    try:
        return _parse_cascade(cascade)
    except (ValueError, OverflowError) as error:
        raise InputError(str(error), path) from error


def write_cascade(cascade: Cascade, path: Path) -> None:
    """Write XML that OpenCV's `CascadeClassifier` loads."""
    root = Element("opencv_storage")
    node = SubElement(root, "cascade", type_id="opencv-cascade-classifier")
    _add(node, stageType="BOOST", featureType="HAAR", height=cascade.height, width=cascade.width)
    longest = max(len(stage.stumps) for stage in cascade.stages)
    _add(SubElement(node, "stageParams"), maxDepth=1, maxWeakCount=longest)
    _add(SubElement(node, "featureParams"), maxCatCount=0)
    _add(node, stageNum=len(cascade.stages))
    stages, features = SubElement(node, "stages"), SubElement(node, "features")
    for stage in cascade.stages:
        _add_stage(stage, SubElement(stages, "_"), features)
    ElementTree.indent(root, space="")
    with atomic_output(path) as scratch:
        scratch.write_bytes(b'<?xml version="1.0"?>\n' + ElementTree.tostring(root) + b"\n")


def _parse_cascade(node: Element) -> Cascade:
    kind = node.findtext("featureType", "").strip()
    if kind != "HAAR":
        raise ValueError(f"has {kind} features; only HAAR cascades can be run")
    width, height = (int(_numbers(node, side, 1)[0]) for side in ("width", "height"))
    if width not in _WINDOW_SIDES_PX or height not in _WINDOW_SIDES_PX:
        raise ValueError(f"has a window of {width}×{height}; each side must be from 3 to 256")
    features = np.array([_parse_feature(item) for item in node.iterfind("features/_")], STUMP)
    outside = np.flatnonzero(~fit_window(features, width, height))
    if outside.size:
        raise ValueError(f"feature {outside[0]}: reaches outside the window")
    stages = []
    for number, item in enumerate(node.iterfind("stages/_")):
        try:
            stages.append(_parse_stage(item, features))
        except ValueError as error:
            raise ValueError(f"stage {number}: {error}") from error
    if not stages:
        raise ValueError("has no stages")
    return Cascade(width, height, stages)


def _parse_feature(node: Element) -> tuple[object, ...]:
    rows = [_numbers(item, ".", 5) for item in node.iterfind("rects/_")]
    if not 1 <= len(rows) <= 3:
        raise ValueError(f"a feature has {len(rows)} rectangles, and not 1 to 3")
    rows += [[0] * 5] * (3 - len(rows))
    rectangles = [[int(number) for number in row[:4]] for row in rows]
    return rectangles, [row[4] for row in rows], int(node.findtext("tilted", "0")), 0, (0, 0)


def _parse_stage(node: Element, features: Stumps) -> Stage:
    items = node.findall("weakClassifiers/_")
    if not items:
        raise ValueError("has no stumps")
    stumps = np.zeros(len(items), STUMP)
    for index, item in enumerate(items):
        if len(item.findtext("internalNodes", "").split()) > 4:
            raise ValueError("has trees; only stumps can be run (train with -maxDepth 1)")
        _, _, feature, threshold = _numbers(item, "internalNodes", 4)
        if not 0 <= feature < len(features):
            raise ValueError(f"uses feature {feature:g}, which the file does not have")
        stumps[index] = features[int(feature)]
        stumps["threshold"][index] = threshold
        stumps["leaves"][index] = _numbers(item, "leafValues", 2)
    return Stage(stumps, _numbers(node, "stageThreshold", 1)[0])


def _numbers(node: Element, tag: str, count: int) -> list[float]:
    numbers = [float(word) for word in node.findtext(tag, "").split()]
    if len(numbers) != count or not np.isfinite(numbers).all():
        name = "a rectangle" if tag == "." else f"<{tag}>"
        raise ValueError(f"{name} should hold {count} finite number(s)")
    return numbers


def _add_stage(stage: Stage, node: Element, features: Element) -> None:
    _add(node, maxWeakCount=len(stage.stumps), stageThreshold=np.float32(stage.threshold))
    classifiers = SubElement(node, "weakClassifiers")
    for stump in stage.stumps:
        _add(
            SubElement(classifiers, "_"),
            internalNodes=f"0 -1 {len(features)} {stump['threshold']:.8e}",
            leafValues="{:.8e} {:.8e}".format(*stump["leaves"]),
        )
        feature = SubElement(features, "_")
        rectangles = SubElement(feature, "rects")
        for rectangle, weight in zip(stump["rectangles"], stump["weights"], strict=True):
            if weight:
                _add(rectangles, _=" ".join(map(str, (*rectangle, weight))))
        _add(feature, tilted=int(stump["tilted"]))


def _add(parent: Element, **children: object) -> None:
    for tag, value in children.items():
        SubElement(parent, tag).text = str(value)
