"""One route of a railway: where each address is, and which address each place has."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lineside.line.chainage import Chainage, Notation, format_chainages
from lineside.line.posts import SAME_PLACE_M, Post, Stretch, stretches
from lineside.line.route import END_REACH_M, Route
from lineside.messages.arrays import Floats, Ints

_UNLISTED_POST_M = 10.0  # how far from its label's place a post that nobody surveyed may stand
_BEYOND_LIST_M = 2000.0  # a list of posts, unlike a route, does not say where the track ends
_DRIFT = 0.002  # chainage against mapped length, past the last post


class Place(NamedTuple):
    """Where an address is, with one standard deviation."""

    offset_m: float
    sigma_m: float


class Jump(NamedTuple):
    """A break in chainage: at one offset, or at an unknown place between two."""

    start_m: float
    end_m: float


class Finding(NamedTuple):
    """Something that is odd about a line, and the offset at which to look, or NaN."""

    kind: str
    text: str
    offset_m: float = math.nan


class Line:
    """A track with posts, a shape on the ground, or both.

    Offsets are true metres along the track. Chainage runs evenly from post to post as they
    stand, and may rise or fall with the offset. Without posts it equals the offset.
    """

    def __init__(
        self,
        posts: Iterable[Post] = (),
        route: Route | None = None,
        *,
        name: str = "",
        length_m: float | None = None,
        findings: Iterable[Finding] = (),
    ) -> None:
        self.name, self.route = name, route
        self.posts = tuple(sorted(posts, key=lambda post: post.offset_m))
        self.findings = tuple(findings)  # what was mended or left out on reading
        last_post_m = self.posts[-1].offset_m if self.posts else 0.0
        self.length_m = route.length_m if route else length_m or last_post_m
        notations = Counter(post.chainage.notation for post in self.posts)
        self.notation = max(notations, key=notations.__getitem__, default=Notation.KILOMETRES)
        self._stretches = stretches(self.posts or [Post(Chainage(0), 0.0, 0.0)])
        self._start_m, self._end_m, self._slope, self._anchor_m, self._anchor_chainage_m = np.array(
            [
                (s.start_m, s.end_m, s.slope, s.anchor.offset_m, s.anchor.chainage.nominal_m)
                for s in self._stretches
            ]
        ).T.copy()
        self._post_m = np.array([post.offset_m for post in self.posts])
        self._accuracy_m = np.array([post.accuracy_m for post in self.posts])
        self._listed: dict[Chainage, list[Place]] = {}
        for post in self.posts:
            self._listed.setdefault(post.chainage, []).append(Place(post.offset_m, post.accuracy_m))
        self.jumps = tuple(self._find_jumps())

    @property
    def has_geometry(self) -> bool:
        return self.route is not None

    @property
    def in_miles(self) -> bool:
        return self.notation.in_miles

    def chainage_m_at(self, offset_m: ArrayLike) -> Floats:
        """Nominal metres at each offset; NaN around a jump whose place is unknown."""
        at_m = np.asarray(offset_m, float)
        which = self._stretch_at(at_m)
        from_anchor_m = at_m - self._anchor_m[which]
        chainage_m: Floats = self._anchor_chainage_m[which] + self._slope[which] * from_anchor_m
        return chainage_m

    def slope_at(self, offset_m: ArrayLike) -> Floats:
        """Nominal metres for each metre of track: about -1 where chainage falls."""
        slope: Floats = self._slope[self._stretch_at(np.asarray(offset_m, float))]
        return slope

    def sigma_m_at(self, offset_m: ArrayLike) -> Floats:
        """How well the posts tie chainage to each offset, as one standard deviation."""
        at_m = np.asarray(offset_m, float)
        if not self.posts:
            return np.zeros_like(at_m)
        post_m, accuracy_m = self._post_m, self._accuracy_m
        beyond_m = at_m - np.clip(at_m, post_m[0], post_m[-1])
        sigma_m: Floats = np.hypot(np.interp(at_m, post_m, accuracy_m), _DRIFT * beyond_m)
        return sigma_m

    def labels_at(self, offset_m: ArrayLike) -> list[str]:
        """The address at each offset as this line writes it; "" where it is unknown."""
        at_m = np.atleast_1d(np.asarray(offset_m, float))
        nominal_m, which = self.chainage_m_at(at_m), self._stretch_at(at_m)
        labels = np.array(format_chainages(nominal_m, self.notation), object)
        for index in np.unique(which).tolist():
            spelling = self._stretches[index].spelling
            if spelling.overlength or spelling.letter:
                rows = (which == index) & (nominal_m >= spelling.mark_m)
                labels[rows] = format_chainages(
                    nominal_m[rows], self.notation, mark_m=spelling.mark_m, letter=spelling.letter
                )
        return list(labels)

    def places(self, chainage: Chainage) -> list[Place]:
        """Everywhere that an address is: nowhere if it is off the line, twice if it repeats."""
        found = list(self._listed.get(chainage, ()))
        offsets_m = self._anchor_m + (chainage.nominal_m - self._anchor_chainage_m) / self._slope
        reach_m = END_REACH_M if self.route else _BEYOND_LIST_M
        inside = (offsets_m >= np.maximum(self._start_m, -reach_m)) & (
            offsets_m <= np.minimum(self._end_m, self.length_m + reach_m)
        )
        for index in np.flatnonzero(inside):
            offset_m = float(offsets_m[index])
            is_new = all(abs(offset_m - place.offset_m) > SAME_PLACE_M for place in found)
            if is_new and _spelt_alike(chainage, self._stretches[index]):
                sigma_m = math.hypot(self.sigma_m_at(offset_m), _UNLISTED_POST_M)
                found.append(Place(offset_m, sigma_m))
        return sorted(found)

    def project(self, lat_deg: ArrayLike, lon_deg: ArrayLike) -> tuple[Floats, Floats]:
        """Each place's offset and its distance from the track; NaN without geometry."""
        return self.route.project(lat_deg, lon_deg) if self.route else _unknown(lat_deg)

    def point_at(self, offset_m: ArrayLike) -> tuple[Floats, Floats]:
        """Latitude and longitude at each offset; NaN without geometry."""
        return self.route.point_at(offset_m) if self.route else _unknown(offset_m)

    def _stretch_at(self, offset_m: Floats) -> Ints:
        which = np.searchsorted(self._start_m, offset_m, side="right") - 1
        # The last post before an unknown stretch is itself known.
        on_last_post = np.isnan(self._slope[which]) & (offset_m == self._start_m[which])
        return np.where(on_last_post, which - 1, which)

    def _find_jumps(self) -> Iterable[Jump]:
        for before, after in pairwise(self._stretches):
            if math.isnan(after.slope) and math.isfinite(after.end_m):
                yield Jump(after.start_m, after.end_m)
            step_m = _value_m(after, after.start_m) - _value_m(before, before.end_m)
            if abs(step_m) > SAME_PLACE_M:
                yield Jump(after.start_m, after.start_m)


def _value_m(stretch: Stretch, offset_m: float) -> float:
    return stretch.anchor.chainage.nominal_m + stretch.slope * (offset_m - stretch.anchor.offset_m)


def _spelt_alike(chainage: Chainage, stretch: Stretch) -> bool:
    """Whether an address with the right nominal metres is the one that this stretch uses."""
    spelling = stretch.spelling
    if spelling.overlength and chainage.nominal_m >= spelling.mark_m:
        here = Chainage(
            spelling.mark_m,
            chainage.nominal_m - spelling.mark_m,
            spelling.notation,
            spelling.letter,
        )
        return here == chainage
    if chainage.overlength and spelling.mark_m > chainage.mark_m:
        return False
    in_lettered = 0 <= chainage.nominal_m - spelling.mark_m < spelling.notation.mark_spacing_m
    return chainage.letter == (spelling.letter if in_lettered else "")


def _unknown(like: ArrayLike) -> tuple[Floats, Floats]:
    return np.full(np.shape(like), np.nan), np.full(np.shape(like), np.nan)
