"""Chainage: the address posted beside a track, in the spellings that railways use.

It is not a length. Kilometres run long or short, are skipped, or repeat with a letter, so only
a `Line` can say how far apart two addresses are.
"""

import math
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import total_ordering
from typing import NamedTuple

import numpy as np

from lineside.files.errors import InputError
from lineside.messages.arrays import Floats

KILOMETRE_M = 1000.0
MILE_M = 1609.344
CHAIN_M = MILE_M / 80
YARD_M = MILE_M / 1760
_LONGEST_LINE_M = 10_000 * KILOMETRE_M  # Moscow to Vladivostok is 9,288 km


class Unit(NamedTuple):
    """What a line's people count long distances in."""

    name: str
    length_m: float
    per_hour: str


class Notation(StrEnum):
    """How a line writes its chainage."""

    KILOMETRES = "km"  # 12.900
    K_PLUS = "K+m"  # K123+450
    PLUS = "km+m"  # 077+305
    HECTOMETRES = "hm+m"  # 21,6 + 47
    MILES = "miles"  # mi:47.750
    CHAINS = "miles+chains"  # 12m 34ch
    YARDS = "miles+yards"  # 86M 0007y

    @property
    def in_miles(self) -> bool:
        return self in (Notation.MILES, Notation.CHAINS, Notation.YARDS)

    @property
    def unit(self) -> Unit:
        return Unit("mi", MILE_M, "mph") if self.in_miles else Unit("km", KILOMETRE_M, "km/h")

    @property
    def mark_spacing_m(self) -> float:
        """The nominal distance between the marks from which this notation counts."""
        if self is Notation.HECTOMETRES:
            return 100.0
        return MILE_M if self.in_miles else KILOMETRE_M


_LAST_DIGIT_M = {
    Notation.MILES: MILE_M / 1000,
    Notation.CHAINS: CHAIN_M / 10,
    Notation.YARDS: YARD_M,
}


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Chainage:
    """An address: `plus_m` beyond the mark at `mark_m`. Addresses sort in their order on the line.

    In a long kilometre `plus_m` runs past the next mark's value, so `1,6 + 1900` comes before
    `1,8 + 0` although its nominal metres are more. `letter` tells a repeated kilometre, 123A.
    """

    mark_m: float
    plus_m: float = 0.0
    notation: Notation = Notation.KILOMETRES
    letter: str = ""

    @classmethod
    def from_metres(cls, nominal_m: float, notation: Notation = Notation.KILOMETRES) -> "Chainage":
        """The regular address with these nominal metres."""
        spacing_m = notation.mark_spacing_m
        mark_m = math.trunc(round(nominal_m / spacing_m, 9)) * spacing_m
        return cls(mark_m, nominal_m - mark_m, notation)

    @property
    def nominal_m(self) -> float:
        return round(self.mark_m + self.plus_m, 6) + 0.0

    @property
    def overlength(self) -> bool:
        """Whether this address lies past the nominal end of its kilometre, hectometre or mile."""
        return self.plus_m >= self.notation.mark_spacing_m

    def __str__(self) -> str:
        from_mark = self.overlength or bool(self.letter)
        mark_m = self.mark_m if from_mark else None
        return format_chainage(self.nominal_m, self.notation, mark_m=mark_m, letter=self.letter)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chainage) and self._order == other._order

    def __lt__(self, other: "Chainage") -> bool:
        return self._order < other._order

    def __hash__(self) -> int:
        return hash(self._order)

    @property
    def _order(self) -> tuple[float, int, str, float]:
        if not (self.overlength or self.letter):
            return round(self.nominal_m, 3), 1, "", 0.0
        next_mark_m = self.mark_m + self.notation.mark_spacing_m
        return round(next_mark_m, 3), 0, self.letter, round(self.plus_m, 3)


_DECIMAL = r"\d+(?:[.,]\d+)?"
_SIGN = r"(?P<sign>-?)\s*"
_LETTER = r"(?P<letter>[a-h]?)"
_MILE_WORD = r"(?:miles?|mi|mp)"
_SPELLINGS = [
    (notation, unit_m, re.compile(pattern, re.ASCII | re.IGNORECASE))
    for notation, unit_m, pattern in (
        (
            Notation.KILOMETRES,
            0.0,
            rf"(?P<unit>km|pk|k)?[:.]?\s*{_SIGN}(?P<mark>\d+)(?P<early>[a-h]?)"
            rf"(?:[.,](?P<decimals>\d+))?\s*{_LETTER}\s*(?P<after>km)?",
        ),
        (
            Notation.HECTOMETRES,
            1.0,
            rf"(?:km\s*)?{_SIGN}(?P<mark>\d+[.,]\d){_LETTER}\s*\+\s*(?P<back>-?)(?P<plus>{_DECIMAL})",
        ),
        (
            Notation.K_PLUS,
            1.0,
            rf"{_SIGN}(?:[a-z]{{0,2}}k|km)\s*(?P<mark>\d+){_LETTER}\s*\+\s*(?P<plus>{_DECIMAL})",
        ),
        # Two digits after the plus would be American stations of 100 feet.
        (Notation.PLUS, 1.0, rf"{_SIGN}(?P<mark>\d+){_LETTER}\s*\+\s*(?P<plus>\d\d{_DECIMAL})"),
        (Notation.MILES, 0.0, rf"{_MILE_WORD}[:.]?\s*{_SIGN}(?P<mark>{_DECIMAL}){_LETTER}"),
        (Notation.MILES, 0.0, rf"{_SIGN}(?P<mark>{_DECIMAL})\s*{_MILE_WORD}"),
        (
            Notation.MILES,
            MILE_M / 4,
            rf"{_SIGN}(?:(?P<mark>\d+)\s+)?(?P<plus>1(?=/[24])|[23](?=/4))/(?P<parts>[24])"
            rf"\s*{_MILE_WORD}?",
        ),
        (
            Notation.CHAINS,
            CHAIN_M,
            rf"{_SIGN}(?P<mark>\d+){_LETTER}\s*(?:{_MILE_WORD}|m)\s*(?P<plus>{_DECIMAL})"
            r"\s*(?:chains?|chs?|c)",
        ),
        (
            Notation.YARDS,
            YARD_M,
            rf"{_SIGN}(?P<mark>\d+){_LETTER}\s*(?:{_MILE_WORD}|m)\s*(?P<plus>{_DECIMAL})"
            r"\s*(?:yards?|yds?|y)",
        ),
    )
]
_EXAMPLES = "12.9, K123+450, 21,6 + 47, mi:47.75, 12m 34ch or 86M 0007y"


def parse_chainage(text: str, *, line_in_miles: bool = False) -> Chainage:
    """Read an address. A bare number is kilometres, and is refused on a line in miles."""
    notation, unit_m, parts = _match_spelling(text)
    if line_in_miles and notation is Notation.KILOMETRES and not parts.keys() & {"unit", "after"}:
        raise InputError(
            f"{text!r} is a bare number on a line in miles, where its decimals could be chains, "
            "yards or a fraction; write it like 12m 34ch, 86M 0007y or mi:47.75"
        )
    chainage = _assemble(parts, notation, unit_m)
    if abs(chainage.mark_m) + abs(chainage.plus_m) > _LONGEST_LINE_M:
        raise InputError(f"{text!r} is beyond any railway; a bare chainage is in kilometres")
    return chainage


def _match_spelling(text: str) -> tuple[Notation, float, dict[str, str]]:
    spaced = re.sub("([¼½¾])", r" \1", text[:100])
    plain = unicodedata.normalize("NFKC", spaced).replace("\u2044", "/").replace("−", "-").strip()
    for notation, unit_m, spelling in _SPELLINGS:
        if match := spelling.fullmatch(plain):
            return (
                notation,
                unit_m,
                {name: part for name, part in match.groupdict().items() if part},
            )
    raise InputError(f"{text[:60]!r} is not a chainage; write it like {_EXAMPLES}")


def _assemble(parts: dict[str, str], notation: Notation, unit_m: float) -> Chainage:
    def number(name: str) -> float:
        return float(parts.get(name, "0").replace(",", "."))

    sign = -1 if "sign" in parts else 1
    letter = (parts.get("letter") or parts.get("early", "")).upper()
    mark_m = round(number("mark") * (MILE_M if notation.in_miles else KILOMETRE_M), 6)
    plus_m = number("plus") * unit_m * (2 if parts.get("parts") == "2" else 1)
    if notation is Notation.HECTOMETRES:  # both parts carry their own sign: -0,3 + -90
        return Chainage(sign * mark_m, -plus_m if "back" in parts else plus_m, notation, letter)
    if notation in (Notation.KILOMETRES, Notation.MILES):
        plus_m += float("0." + parts.get("decimals", "0")) * KILOMETRE_M
        regular = Chainage.from_metres(sign * (mark_m + plus_m), notation)
        return Chainage(regular.mark_m, regular.plus_m, notation, letter)
    return Chainage(sign * mark_m, sign * plus_m, notation, letter)


def format_chainage(
    nominal_m: float,
    notation: Notation = Notation.KILOMETRES,
    *,
    mark_m: float | None = None,
    letter: str = "",
) -> str:
    """Write nominal metres to about a metre; "" for NaN.

    `mark_m` names the mark to count from, for an address in a long or lettered kilometre.
    """
    if math.isnan(nominal_m):
        return ""
    unit_m = _LAST_DIGIT_M.get(notation, 1.0)
    per_mark = round(notation.mark_spacing_m / unit_m)
    units = round(abs(nominal_m) / unit_m)
    marks = units // per_mark if mark_m is None else round(abs(mark_m) / notation.mark_spacing_m)
    plus = max(units - marks * per_mark, 0)
    sign = "-" if nominal_m < 0 and units else ""
    if plus >= per_mark and notation in (Notation.KILOMETRES, Notation.MILES):
        longer = Notation.YARDS if notation.in_miles else Notation.PLUS  # decimals cannot run long
        return format_chainage(nominal_m, longer, mark_m=mark_m, letter=letter)
    match notation:
        case Notation.KILOMETRES:
            return f"{sign}{marks}.{plus:03d}{letter}"
        case Notation.K_PLUS:
            return f"{sign}K{marks}{letter}+{plus:03d}"
        case Notation.PLUS:
            return f"{sign}{marks:03d}{letter}+{plus:03d}"
        case Notation.HECTOMETRES:
            return f"{sign}{marks // 10},{marks % 10}{letter} + {sign if plus else ''}{plus}"
        case Notation.MILES:
            return f"mi:{sign}{marks}.{plus:03d}{letter}"
        case Notation.CHAINS:
            return f"{sign}{marks}{letter}m {plus / 10:04.1f}".removesuffix(".0") + "ch"
        case Notation.YARDS:
            return f"{sign}{marks}{letter}M {plus:04d}y"


def format_chainages(
    nominal_m: Floats,
    notation: Notation = Notation.KILOMETRES,
    *,
    mark_m: float | None = None,
    letter: str = "",
) -> list[str]:
    """`format_chainage` for each row of a ride, writing each distinct address once."""
    unit_m = _LAST_DIGIT_M.get(notation, 1.0)
    distinct, which = np.unique(np.round(nominal_m / unit_m) * unit_m, return_inverse=True)
    texts = [format_chainage(m, notation, mark_m=mark_m, letter=letter) for m in distinct.tolist()]
    return [texts[index] for index in which.tolist()]
