"""Sightings as places on the track, where they can be."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from lineside.files.errors import InputError
from lineside.line.chainage import Notation, parse_chainage
from lineside.line.model import Line, Place
from lineside.messages.sighting import Sighting
from lineside.positioning.events import Events, Kind, event


class Candidate(NamedTuple):
    """A sighting that may be a post. With no places, `flaw` says why it cannot be."""

    time_s: float
    time_sigma_s: float
    confidence: float
    bare: bool
    bare_before: int  # how many bare numbers were read before it
    nominal_m: float
    notation: Notation
    places: Sequence[Place]  # with only the error that the line states
    flaw: str

    def event(self, kind: Kind, place: int, unstated_m: float = 0.0) -> Events:
        """Passing one of its places, from which the board may stand `unstated_m` away."""
        offset_m, sigma_m = self.places[place]
        return event(
            kind, self.time_s, offset_m, math.hypot(sigma_m, unstated_m), self.time_sigma_s
        )


class Gazetteer:
    """Looks sightings up on the line, in order. With no line, offsets are the nominal metres."""

    def __init__(self, line: Line | None) -> None:
        self._line, self._bare_count, self._last_bare_m = line, 0, math.nan
        posts = line.posts if line else ()
        self._surveyed = {post.offset_m for post in posts if post.accuracy_stated}

    def candidate(self, sighting: Sighting) -> Candidate:
        nominal_m, notation, places, flaw = self._look_up(sighting.chainage)
        bare_before = self._bare_count
        if sighting.bare_number and not sighting.doubt and nominal_m != self._last_bare_m:
            self._bare_count, self._last_bare_m = bare_before + 1, nominal_m
        return Candidate(
            sighting.time_s,
            sighting.time_sigma_s,
            sighting.confidence,
            sighting.bare_number,
            bare_before,
            nominal_m,
            notation,
            () if sighting.doubt else places,
            sighting.doubt or flaw,
        )

    def _look_up(self, text: str) -> tuple[float, Notation, list[Place], str]:
        try:
            chainage = parse_chainage(text, line_in_miles=bool(self._line and self._line.in_miles))
        except InputError:
            flaw = "is not a chainage of this line" if text else "could not be read"
            return math.nan, Notation.KILOMETRES, [], flaw
        if self._line is None:
            return chainage.nominal_m, chainage.notation, [Place(chainage.nominal_m, 0.0)], ""
        # Where nobody stated an accuracy, the ride itself shows how well the posts stand.
        places = [
            place if place.offset_m in self._surveyed else Place(place.offset_m, 0.0)
            for place in self._line.places(chainage)
        ]
        return chainage.nominal_m, chainage.notation, places, "" if places else "is not on the line"
