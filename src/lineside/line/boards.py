"""Board styles: how a railway's posts spell chainage."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import Field, field_validator

from lineside.files.errors import InputError
from lineside.files.toml import TomlModel, read_toml
from lineside.line.chainage import CHAIN_M, KILOMETRE_M, MILE_M, YARD_M, Chainage, Notation
from lineside.messages.reading import Inscription

# Each field of a layout: what it matches, and the metres in one of its units.
_FIELDS = {
    "km": (r"[1-9]\d{0,3}|0", KILOMETRE_M),
    "decimals": (r"\d{1,3}", KILOMETRE_M),
    "hm": (r"\d", 100.0),
    "m": (r"\d{3}", 1.0),
    "miles": (r"[1-9]\d{0,3}|0", MILE_M),
    "mile_decimals": (r"\d{1,3}", MILE_M),
    "quarter": (r"[¼½¾]", MILE_M / 4),
    "chains": (r"[0-7]?\d", CHAIN_M),
    "yards": (r"\d{1,4}", YARD_M),
    "mast": (r"\d{1,2}", 0.0),
    "any": (r"\d+", 0.0),
}


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a board says of the place where it stands."""

    chainage: Chainage
    bare: bool  # a whole number alone, as speed boards and signals also carry
    mast: int | None  # if given, the board is only somewhere in the kilometre after `chainage`


class BoardStyle(TomlModel):
    """Layouts such as `{km}.{decimals}` or `{km}|{hm}`, where `|` starts a new row."""

    layouts: tuple[str, ...] = Field(min_length=1)
    dark_on_light_layouts: tuple[str, ...] = ()  # these count only for dark figures

    @field_validator("layouts", "dark_on_light_layouts")
    @classmethod
    def _compile(cls, layouts: tuple[str, ...]) -> tuple[str, ...]:
        for layout in layouts:
            _pattern(layout)
        return layouts

    def meaning(self, inscription: Inscription) -> Meaning | None:
        """The first layout that fits decides; None if none does."""
        further = () if inscription.light_on_dark else self.dark_on_light_layouts
        for layout in (*self.layouts, *further):
            if match := _pattern(layout).fullmatch("|".join(inscription.rows)):
                return _meaning(layout, match.groupdict())
        return None


@cache
def _pattern(layout: str) -> re.Pattern[str]:
    pieces = re.split(r"\{(\w*)\}", layout)
    literals, names = pieces[::2], pieces[1::2]
    if unknown := [name for name in names if name not in _FIELDS]:
        raise ValueError(f"{layout!r} has no field {unknown[0]!r}; there are {', '.join(_FIELDS)}")
    if ("km" in names) == ("miles" in names) or len(set(names)) < len(names):
        raise ValueError(f"{layout!r} needs either {{km}} or {{miles}}, and no field twice")
    if unreadable := re.search(r"[^\d.+/K|]", "".join(literals)):
        raise ValueError(f"{layout!r} holds {unreadable[0]!r}; only digits and . + / K are read")
    groups = [f"(?P<{name}>{_FIELDS[name][0]})" for name in names]
    return re.compile(
        "".join(
            re.escape(text) + group for text, group in zip(literals, [*groups, ""], strict=True)
        )
    )


def _meaning(layout: str, fields: dict[str, str]) -> Meaning:
    def amount(name: str, text: str) -> float:
        if name == "quarter":
            return "¼½¾".index(text) + 1
        return float(f"0.{text}" if name.endswith("decimals") else text)

    metres = sum(amount(name, text) * _FIELDS[name][1] for name, text in fields.items())
    notation = Notation.K_PLUS if "+" in layout else Notation.KILOMETRES
    chainage = Chainage.from_metres(metres, Notation.MILES if "miles" in fields else notation)
    mast = int(fields["mast"]) if "mast" in fields else None
    return Meaning(chainage, bare=layout in ("{km}", "{miles}"), mast=mast)


_DECIMAL = ("{km}.{decimals}",)
_K_PLUS = ("K{km}+{m}", "{km}+{m}", "K{km}|+{m}", "{km}|+{m}", "K{km}")
_QUARTERS = ("{miles}{quarter}", "{miles}|{quarter}")
STYLES = {
    # Light figures in two rows are as a rule kilometre over mast, where the lower is no distance.
    "auto": BoardStyle(
        layouts=(*_DECIMAL, *_K_PLUS, *_QUARTERS, "{km}"), dark_on_light_layouts=("{km}|{hm}",)
    ),
    "decimal": BoardStyle(layouts=(*_DECIMAL, "{km}")),
    "km-hm": BoardStyle(layouts=("{km}|{hm}",)),
    "km-mast": BoardStyle(layouts=("{km}|{mast}", "{km}/{mast}")),
    "whole-km": BoardStyle(layouts=("{km}",)),
    "k-plus": BoardStyle(layouts=_K_PLUS),
    "miles": BoardStyle(layouts=(*_QUARTERS, "{miles}.{mile_decimals}", "{miles}")),
}


def load_style(style: str | Path) -> BoardStyle:
    """A built-in style by name, or one from a TOML file."""
    if isinstance(style, str) and style in STYLES:
        return STYLES[style]
    if not Path(style).is_file():
        raise InputError(f"is neither a file nor a board style ({', '.join(STYLES)})", style)
    return read_toml(Path(style), BoardStyle)


def settle_style(style: BoardStyle, inscriptions: Iterable[Inscription]) -> BoardStyle:
    """Narrow the automatic style by what a whole ride shows, which one board cannot."""
    if style is not STYLES["auto"]:
        return style
    seen = Counter(_kind(inscription) for inscription in inscriptions)
    if seen["quarter"] >= 2 and seen["quarter"] > seen["kilometre"] + seen["one below"]:
        return STYLES["miles"]  # so its whole numbers are miles too
    if seen["two below"] > seen["one below"] / 3:
        return BoardStyle(layouts=style.layouts)  # so its single lower digits are masts too
    return style


def _kind(inscription: Inscription) -> str:
    last = inscription.rows[-1]
    if last[-1:] in ("¼", "½", "¾"):
        return "quarter"
    if len(inscription.rows) == 2 and last.isdigit():
        return "one below" if len(last) == 1 else "two below"
    return "bare" if last.isdigit() else "kilometre"
