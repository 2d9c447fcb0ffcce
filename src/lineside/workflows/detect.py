"""Finding posts, signs or a user's own classes in pictures and videos."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from lineside.files.errors import InputError
from lineside.line.boards import BoardStyle, load_style
from lineside.media import expand_inputs, read_frames
from lineside.messages.arrays import Picture
from lineside.messages.detection import Detection
from lineside.vision.detector import Detector, NetworkDetector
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

    def detect(self, picture: Picture) -> list[Detection]:
        posts = [post.interpreted(self.style) for post in self.finder.find(picture)]
        return sorted(posts, key=lambda post: -post.score)


def load_detector(
    model: str | Path = "posts",
    *,
    style: str | Path = "auto",
    reader: Path = POST_READER,
    provider: str = CPU,
) -> Detector:
    """`model` is posts, signs, signs-cascades, an .onnx file of ours or a cascade's .xml.

    A network whose one class is `post` has its boards read.
    """
    path = POST_DETECTOR if model == "posts" else Path(model)
    if path.suffix.lower() == ".onnx":
        network = NetworkDetector(path, provider=provider)
        if network.classes != ["post"]:
            return network
        return PostDetector(PostFinder(path, reader, provider=provider), load_style(style))

    from lineside.workflows import signs

    if path.suffix.lower() == ".xml":
        return signs.cascade_detector([path])
    if model in ("signs", "signs-cascades"):
        return signs.sign_detector() if model == "signs" else signs.sign_detector("cascades")
    raise InputError("is no model: name posts, signs, an .onnx file or a cascade's .xml", model)


def detect(
    inputs: str | Path | Sequence[str | Path], model: str | Path | Detector = "posts"
) -> Iterator[FrameDetections]:
    """The objects in each picture or frame of some pictures, folders and videos."""
    paths = expand_inputs([inputs] if isinstance(inputs, str | Path) else inputs)
    detector = load_detector(model) if isinstance(model, str | Path) else model
    for path in paths:
        for frame in read_frames(path):
            objects = detector.detect(frame.grey())
            yield FrameDetections(frame.source, frame.index, frame.time_s, objects)
