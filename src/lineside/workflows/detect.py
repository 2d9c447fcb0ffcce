"""Finding posts, signs or a user's own classes in pictures and videos."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lineside.files.errors import InputError
from lineside.line.boards import BoardStyle, load_style
from lineside.media import expand_inputs, read_frames
from lineside.messages.arrays import Picture
from lineside.messages.detection import Detection
from lineside.vision.detector import Detector, NetworkDetector, picture_for
from lineside.vision.network import CPU
from lineside.vision.posts import POST_DETECTOR, POST_READER, PostFinder


@dataclass(frozen=True, slots=True)
class FrameDetections:
    source: str
    frame: int
    time_s: float | None  # None for a still
    objects: list[Detection]


@dataclass(frozen=True)
class PostDetector:
    """Posts with their text and chainage, behind the interface of every other detector."""

    finder: PostFinder
    style: BoardStyle

    @property
    def needs_colour(self) -> bool:
        return self.finder.detector.needs_colour

    def detect(self, picture: Picture) -> list[Detection]:
        posts = [post.interpreted(self.style) for post in self.finder.find_any_size(picture)]
        return sorted(posts, key=lambda post: -post.score)


def load_detector(
    model: str | Path = "posts",
    *,
    style: str | Path = "auto",
    reader: str | Path | None = None,
    provider: str = CPU,
    threshold: float | None = None,
) -> Detector:
    """`model` is posts, signs, signs-cascades, an .onnx file of ours or a cascade's .xml.

    A network whose one class is `post` has its boards read. `threshold` is the least score that
    an .onnx network reports, in place of its own.
    """
    path = POST_DETECTOR if model == "posts" else Path(model)
    if path.suffix.lower() == ".onnx":
        return _load_network(path, style, Path(reader or POST_READER), provider, threshold)
    if threshold is not None:
        raise InputError("takes no threshold: only posts and .onnx files do", model)

    from lineside.workflows import signs

    if path.suffix.lower() == ".xml":
        return signs.cascade_detector([path])
    if model in ("signs", "signs-cascades"):
        return signs.sign_detector() if model == "signs" else signs.sign_detector("cascades")
    raise InputError("is no model: name posts, signs, an .onnx file or a cascade's .xml", model)


def _load_network(
    path: Path, style: str | Path, reader: Path, provider: str, threshold: float | None
) -> Detector:
    if threshold is not None and not 0 < threshold < 1:
        raise InputError("the threshold must lie between 0 and 1")
    network = NetworkDetector(path, provider=provider)
    network.threshold = threshold or network.threshold
    if network.classes != ["post"]:
        return network
    finder = PostFinder(path, reader, provider=provider)
    finder.detector = network
    return PostDetector(finder, load_style(style))


def detect(
    inputs: str | Path | Sequence[str | Path], model: str | Path | Detector = "posts"
) -> Iterator[FrameDetections]:
    """The objects in each picture or frame of some pictures, folders and videos."""
    paths = expand_inputs([inputs] if isinstance(inputs, str | Path) else inputs)
    detector = load_detector(model) if isinstance(model, str | Path) else model
    for path in paths:
        for frame in read_frames(path):
            objects = detector.detect(picture_for(detector, frame))
            yield FrameDetections(frame.source, frame.index, frame.time_s, objects)
