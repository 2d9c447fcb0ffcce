"""From boards followed through a video to sightings: when, and what chainage."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lineside.line.boards import BoardStyle, Meaning
from lineside.messages.reading import SeenBoard
from lineside.messages.sighting import Sighting, VideoMotion
from lineside.vision.passing import Progress, passing

LEAST_CONFIDENCE = 0.6  # lower than for one picture: the other posts will check this one
_FIRST_MASTS = 4  # with higher numbers, the kilometre began too long ago to say when


def worth_keeping(board: SeenBoard) -> bool:
    """Whether it was read, or is plain enough that a person might read it."""
    plain = len(board.view.trail) > 1 and board.view.box.size >= 18
    return board.confidence >= LEAST_CONFIDENCE or plain


def sightings_from(
    boards: Sequence[SeenBoard], motion: VideoMotion, style: BoardStyle
) -> list[Sighting]:
    """A sighting for each board, in the order of passing."""
    if not boards:
        return []
    progress = Progress(motion)
    sightings, masts = [], []
    for board in boards:
        level = passing(board, progress)
        sighting = Sighting(
            level.time_s, level.sigma_s, "", board.confidence, doubt=level.doubt, view=board.view
        )
        inscription = board.inscription if board.confidence >= LEAST_CONFIDENCE else None
        meaning = style.meaning(inscription) if inscription else None
        if meaning is None and level.doubt:
            continue
        if meaning is None:
            doubt = (
                f"reads {inscription}, which fits no layout of this style" if inscription else ""
            )
            sightings.append(replace(sighting, doubt=doubt))
        elif meaning.mast is None:
            sightings.append(
                replace(sighting, chainage=str(meaning.chainage), bare_number=meaning.bare)
            )
        elif not level.doubt:
            masts.append((sighting, meaning))
    return sorted(sightings + _kilometres_between(masts), key=lambda sighting: sighting.time_s)


def _kilometres_between(masts: list[tuple[Sighting, Meaning]]) -> list[Sighting]:
    """Mast numbers are no distances, but a kilometre begins just before its first mast."""
    found = []
    for pair in pairwise(sorted(masts, key=lambda mast: mast[0].time_s)):
        (old, ended), (new, begun) = sorted(pair, key=lambda mast: mast[1].chainage)
        adjacent = begun.chainage.nominal_m - ended.chainage.nominal_m == 1000
        if adjacent and (begun.mast or 0) <= _FIRST_MASTS < (ended.mast or 0):
            sigma_s = math.hypot(new.time_sigma_s, (new.time_s - old.time_s) / 3)
            time_s = (old.time_s + new.time_s) / 2
            found.append(
                replace(new, time_s=time_s, time_sigma_s=sigma_s, chainage=str(begun.chainage))
            )
    return found
