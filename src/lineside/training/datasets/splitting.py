"""Keeping pictures back for scoring, so that no scene is on both sides."""

from collections import defaultdict
from dataclasses import replace
from filecmp import cmp as same_content
from pathlib import Path

from lineside.files.errors import InputError
from lineside.synthetic.chance import Rng
from lineside.training.datasets.model import LabelledPicture, Problem


def hold_out(rng: Rng, pictures: list[LabelledPicture], share: float) -> list[LabelledPicture]:
    """Move this share of the training pictures' sources, and at least one, to `val`."""
    sources = sorted({picture.source for picture in pictures if picture.part == "train"})
    count = max(1, round(share * len(sources)))
    if count >= len(sources):
        raise InputError(f"{len(sources)} scenes are too few to keep some back for scoring")
    held = {sources[index] for index in rng.permutation(len(sources))[:count]}
    moved = [replace(each, part="val") if each.source in held else each for each in pictures]
    return without_leaks(moved, [])


def without_leaks(
    pictures: list[LabelledPicture], problems: list[Problem]
) -> list[LabelledPicture]:
    """Leave out each held-out picture that is a copy of one in training, or shares its source."""
    trained = [picture for picture in pictures if picture.part == "train"]
    by_source = {picture.source: picture.path for picture in trained}
    by_length: dict[int, list[Path]] = defaultdict(list)
    for picture in trained:
        by_length[picture.path.stat().st_size].append(picture.path)

    def twin_of(picture: LabelledPicture) -> Path | None:
        alike = by_length[picture.path.stat().st_size]
        copies = (path for path in alike if same_content(path, picture.path, shallow=False))
        return by_source.get(picture.source) or next(copies, None)

    kept = []
    for picture in pictures:
        if picture.part != "train" and (twin := twin_of(picture)):
            cause = f"shows the same as {twin}, which is trained on, and is left out"
            problems.append(Problem(picture.path, cause))
        else:
            kept.append(picture)
    return kept
