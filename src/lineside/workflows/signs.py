"""Printing the driving signs, finding them, and learning a sign of one's own.

Each function imports what it needs, so that a detector loads neither Matplotlib nor Numba.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from lineside.files.errors import InputError
from lineside.files.output import atomic_output, check_output
from lineside.messages.arrays import Picture
from lineside.synthetic.signs import LABELS, draw_sign, grey_sign, sign_sprite
from lineside.vision.cascade import read_cascade, write_cascade
from lineside.vision.detector import Detector, NetworkDetector
from lineside.vision.network import SHIPPED_MODELS
from lineside.vision.sign_detector import AtEverySize, SignDetector
from lineside.vision.sign_reader import SignReader

_MINED_BACKGROUNDS = 2_000
_MOST_SCENERY = 200


def sign_detector(finder: Literal["network", "cascades"] = "network", threads: int = 0) -> Detector:
    """The detector of the signs that `print_signs` makes, for grey pictures.

    The network takes `threads` cores, or all of them; cascades follow `cv2.setNumThreads`.
    """
    reader = SignReader({label: grey_sign(label) for label in LABELS})
    if finder == "cascades":
        shipped = sorted((SHIPPED_MODELS / "cascades").glob("*.xml"))
        return SignDetector(cascade_detector(shipped, votes=1), reader)
    return SignDetector(
        AtEverySize(NetworkDetector(SHIPPED_MODELS / "signs.onnx", threads)), reader
    )


def cascade_detector(paths: Iterable[str | Path], votes: int = 5) -> Detector:
    """A detector from Haar cascade files. Each file's stem is the label of what it finds."""
    from lineside.vision.cascade_detector import CascadeDetector

    cascades = {}
    for path in map(Path, paths):
        if path.stem in cascades:
            raise InputError("has the same name as another cascade, and so the same label", path)
        cascades[path.stem] = read_cascade(path)
    if not cascades:
        raise InputError("no cascade was named")
    return CascadeDetector(cascades, votes)


def print_signs(folder: str | Path, size_mm: float = 40, paper: str = "a4") -> list[Path]:
    """Write a PNG of each sign and, last in the list returned, a PDF of them all at true size."""
    from lineside.report.sign_sheet import sign_sheet

    folder, paper = Path(folder), paper.lower()
    faces = {label: draw_sign(label) for label in LABELS}
    files = {
        folder / f"{label}.png": cv2.imencode(".png", face)[1].tobytes()
        for label, face in faces.items()
    }
    files[folder / f"signs-{size_mm:g}mm-{paper}.pdf"] = sign_sheet(faces, size_mm, paper)
    for path, content in files.items():
        check_output(path)
        if path.exists() and path.read_bytes() != content:
            raise InputError(
                "is there already, and differs; move it or choose another folder", path
            )
    for path, content in files.items():
        with atomic_output(path) as scratch:
            scratch.write_bytes(content)
    return list(files)


def train_sign(
    pictures: Sequence[str | Path],
    output: str | Path,
    *,
    label: str | None = None,
    backgrounds: Sequence[str | Path] = (),
    seed: int = 0,
) -> None:
    """Write a cascade that finds the sign in `pictures` (files or folders).

    `label` chooses among the objects in photographs that have Pascal VOC labels. `backgrounds`
    are pictures or videos of the place without the sign.
    """
    from lineside.training.sign_cascades import learn_sign
    from lineside.training.sign_pictures import read_sign_pictures
    from lineside.training.sign_samples import SignSamples

    output = Path(output)
    paths = _picture_files(pictures)
    _check_cascade_output(output)
    given = read_sign_pictures(paths, label)
    rng = np.random.default_rng(seed)
    samples = SignSamples(rng, _spread(given.scenery) + _spread(_scenery(backgrounds)))
    rivals = given.rivals + [sign_sprite(ours) for ours in LABELS]
    cascade = learn_sign(rng, samples, given.signs, rivals, _MINED_BACKGROUNDS)
    if not cascade.stages:
        raise InputError("has too little detail to be learned", paths[0])
    write_cascade(cascade, output)


def _picture_files(pictures: Sequence[str | Path]) -> list[Path]:
    from lineside.media import expand_inputs

    if not pictures:
        raise InputError("name at least one picture of the sign")
    return expand_inputs(pictures)


def _check_cascade_output(path: Path) -> None:
    """Only a cascade may be replaced: a photograph's labels are XML too."""
    if path.suffix.lower() != ".xml":
        raise InputError("a cascade's name must end in .xml", path)
    check_output(path)
    if path.exists() and path.stat().st_size:
        try:
            read_cascade(path)
        except InputError:
            raise InputError(
                "is there already, and is no cascade; choose another name", path
            ) from None


def _scenery(inputs: Sequence[str | Path]) -> Iterator[Picture]:
    from lineside.media import expand_inputs, read_frames
    from lineside.training.sign_pictures import as_scenery

    for path in expand_inputs(inputs):
        yield from (as_scenery(frame.picture()) for frame in read_frames(path))


def _spread(pictures: Iterable[Picture]) -> list[Picture]:
    """An even selection from any number, holding only a few at a time."""
    kept: list[Picture] = []
    every = 1
    for index, picture in enumerate(pictures):
        if index % every == 0:
            kept.append(picture)
        if len(kept) > _MOST_SCENERY:
            kept, every = kept[::2], 2 * every
    return kept
