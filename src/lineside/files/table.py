"""The one reader and the one writer of CSV tables."""

import csv
import logging
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TextIO

import numpy as np
import polars as pl
from numpy.typing import NDArray

from lineside.files.errors import InputError
from lineside.files.numbers import parse_numbers
from lineside.files.output import atomic_output
from lineside.files.times import EPOCH_FROM_S, TIME_HINT, are_spreadsheet_days, parse_dates

log = logging.getLogger(__name__)

MAX_TABLE_BYTES = 2_000_000_000  # read whole; a week of 10 Hz fixes is a quarter of this
BATCH_CHARACTERS = 2_000_000
_MAX_ROW_CHARACTERS = 100_000
_MAX_TITLE_ROWS = 100
_ROW, _OVERFLOW = "#row", "#overflow"
_FORMULA_START = r"[=+\-@\t\r]"

# The names that the caller uses, each with its other spellings, the preferred first.
Columns = Mapping[str, Sequence[str]]
# Names that must be present; of a tuple of names, any one will do.
Required = Sequence[str | tuple[str, ...]]


class Times(NamedTuple):
    """A column of times: seconds since 1970 if `utc`, else on the file's own scale."""

    seconds: NDArray[np.float64]
    utc: bool


@dataclass(frozen=True)
class Table:
    """The wanted columns of a file as trimmed text, and the number of each row in that file."""

    path: Path
    cells: pl.DataFrame
    headings: Mapping[str, str]  # each column that was found, as the file spells it
    separator: str

    def __len__(self) -> int:
        return self.cells.height

    def __contains__(self, name: str) -> bool:
        return name in self.headings

    @property
    def rows(self) -> NDArray[np.int64]:
        """Row numbers as a spreadsheet shows them."""
        return self.cells[_ROW].to_numpy()

    def error(self, index: int, cause: str) -> InputError:
        """An error about the row at `index`, for the caller to raise."""
        return InputError(cause, self.path, f"row {self.cells[_ROW][int(index)]}")

    def texts(self, name: str) -> pl.Series:
        """The column as text: "" for an empty cell, and throughout if the file lacks it."""
        if name not in self:
            return pl.repeat("", len(self), eager=True)
        texts = self.cells[name].fill_null("")
        undecoded = texts.str.contains("\ufffd", literal=True)
        self._refuse(name, undecoded.to_numpy(), "is not UTF-8 text; save the file as UTF-8")
        if texts.str.starts_with("'").any():
            return texts.str.replace(f"^'({_FORMULA_START})", "${1}")
        return texts

    def numbers(self, name: str, *, lenient: bool = False) -> NDArray[np.float64]:
        """The column as numbers, NaN where empty. Other text is an error, or NaN if `lenient`."""
        if name not in self:
            return np.full(len(self), np.nan)
        parsed, ambiguous = parse_numbers(self.cells[name], comma_is_decimal=self.separator == ";")
        cause = "could be a decimal or thousands; save the numbers without grouping"
        self._refuse(name, ambiguous.to_numpy(), cause)
        values = parsed.to_numpy(writable=True)
        values[np.isinf(values)] = np.nan
        if not lenient:
            self._refuse(name, np.isnan(values) & self._filled(name), "is not a number")
        return values

    def times(self, name: str, *, lenient: bool = False) -> Times:
        """The column as ISO 8601 times or as seconds, by the rules of `numbers`."""
        cells = self.cells[name]
        dated = cells.head(1000).str.contains(r":|\dT\d").sum() * 2 > cells.head(1000).count()
        seconds = parse_dates(cells) if dated else self.numbers(name, lenient=True)
        unread = np.isnan(seconds)
        if not lenient or unread.all():
            self._refuse(name, unread & self._filled(name), f"is not a time; {TIME_HINT}")
        if dated or unread.all():
            return Times(seconds, dated)
        if are_spreadsheet_days(seconds[~unread]):
            self._refuse(name, ~unread, f"is a spreadsheet's count of days; {TIME_HINT}")
        typical = np.median(seconds[~unread])
        while typical > 1000 * EPOCH_FROM_S:  # milli-, micro- or nanoseconds since 1970
            typical, seconds = typical / 1000, seconds / 1000
        return Times(seconds, bool(typical > EPOCH_FROM_S))

    def skip(self, unwanted: NDArray[np.bool_], why: str) -> "Table":
        """The table without some rows, which are counted aloud."""
        if not unwanted.any():
            return self
        note_skipped(self.path, self.rows[unwanted], why)
        return replace(self, cells=self.cells.filter(~unwanted))

    def _filled(self, name: str) -> NDArray[np.bool_]:
        return self.cells[name].is_not_null().to_numpy()

    def _refuse(self, name: str, faulty: NDArray[np.bool_], cause: str) -> None:
        if faulty.any():
            index = int(faulty.argmax())
            raise self.error(
                index, f"{self.headings[name]} {self.cells[name][index][:60]!r} {cause}"
            )


def note_skipped(
    path: Path, rows: NDArray[Any] | Sequence[int], why: str, noun: str = "row"
) -> None:
    """Say how many rows were left out and why, as in "skipped 2 rows with no time"."""
    if len(rows):
        listed = ", ".join(map(str, rows[:3])) + (", ..." if len(rows) > 3 else "")
        noun += "s" * (len(rows) > 1)
        log.warning("%s: skipped %d %s %s (%s %s)", path, len(rows), noun, why, noun, listed)


def check_size(path: Path, limit_bytes: int = MAX_TABLE_BYTES) -> None:
    """Refuse at once a file too large to be read whole."""
    if (size := path.stat().st_size) > limit_bytes:
        cause = f"is {size / 1e6:,.0f} MB and the limit is {limit_bytes / 1e6:,.0f} MB; split it"
        raise InputError(cause, path)


def read_table(path: Path, columns: Columns, required: Required = ()) -> Table:
    """Read a whole table. Headings match whatever their case, spaces and punctuation."""
    check_size(path)
    batches = list(stream_table(path, columns, required))
    return replace(batches[0], cells=pl.concat([batch.cells for batch in batches], rechunk=True))


def stream_table(path: Path, columns: Columns, required: Required = ()) -> Iterator[Table]:
    """Read a table of any length in batches: at least one, and any of them may be empty."""
    # Only the wanted columns must be UTF-8; `Table.texts` refuses a replaced character.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        header = _find_header(file, path, columns, required)
        headings = {name: header.cells[place].strip() for name, place in header.places.items()}
        first_row = header.row + 1
        for block in _blocks(file, path):
            cells = _split(block, header, first_row, path)
            first_row += cells.height
            filled = cells.filter(pl.any_horizontal(pl.exclude(_ROW).is_not_null()))
            table = Table(path, filled, headings, header.separator)
            if len(too_long := filled[_OVERFLOW].is_not_null().arg_true()):
                cause = "has more cells than the header; put quotes round values that hold "
                raise table.error(too_long[0], cause + repr(header.separator))
            yield table


def write_table(
    path: Path, columns: Mapping[str, Any], decimals: Mapping[str, int] | None = None
) -> None:
    """Write arrays, lists or series as CSV, whole or not at all. NaN and None are empty cells.

    Text that a spreadsheet would run as a formula gets a leading apostrophe, which
    `Table.texts` takes off again.
    """
    frame = pl.DataFrame(dict(columns), strict=False).fill_nan(None)
    text = pl.col(pl.String)
    formula = text.str.contains(f"^{_FORMULA_START}") & ~text.str.contains(r"^-\d+(\.\d+)?$")
    frame = frame.with_columns(
        pl.when(formula).then(text.str.replace("^", "'")).when(text != "").then(text),
        *(pl.col(name).cast(pl.Float64).round(n) for name, n in (decimals or {}).items()),
    )
    with atomic_output(path) as scratch, scratch.open("wb") as file:
        frame.write_csv(file, float_scientific=False)


class _Header(NamedTuple):
    row: int
    separator: str
    cells: list[str]
    places: dict[str, int]


def _find_header(file: TextIO, path: Path, columns: Columns, required: Required) -> _Header:
    """The first row that names the required columns; whatever is above it is a title."""
    choices = [(need,) if isinstance(need, str) else need for need in required] or [tuple(columns)]
    nearest, lacking = _Header(0, ",", [], {}), choices
    for row in range(1, _MAX_TITLE_ROWS + 1):
        line = file.readline(_MAX_ROW_CHARACTERS)
        if "\0" in line:
            raise InputError("is not a text table; save it as CSV in UTF-8", path)
        separator = max(";\t,|", key=line.count)  # in a lone column, a comma is a decimal
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        header = _Header(row, separator, cells, _places(cells, columns))
        missing = [names for names in choices if not header.places.keys() & set(names)]
        if not missing:
            _refuse_repeats(header, path)
            return header
        if len(missing) < len(lacking) or not nearest.cells:
            nearest, lacking = header, missing
    if not nearest.cells:
        raise InputError("is empty", path)
    wanted = " and no ".join(" or ".join(names) for names in lacking)
    found = ", ".join(cell.strip() for cell in nearest.cells)[:200]
    raise InputError(f"has no {wanted} column; row {nearest.row} has: {found}", path)


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def _places(cells: list[str], columns: Columns) -> dict[str, int]:
    keys = [_key(cell) for cell in cells]
    places = {}
    for name, aliases in columns.items():
        if matches := [key for key in map(_key, (name, *aliases)) if key in keys]:
            places[name] = keys.index(matches[0])
    return places


def _refuse_repeats(header: _Header, path: Path) -> None:
    keys = [_key(cell) for cell in header.cells]
    for place in header.places.values():
        if keys.count(keys[place]) > 1:
            cause = f"two columns are called {header.cells[place].strip()!r}; rename one"
            raise InputError(cause, path, f"row {header.row}")


def _blocks(file: TextIO, path: Path) -> Iterator[str]:
    """Runs of whole rows; a quoted cell may hold line breaks."""
    while True:
        block = file.read(BATCH_CHARACTERS)
        last = len(block) < BATCH_CHARACTERS
        lines = [block, file.readline(_MAX_ROW_CHARACTERS)]
        quotes, spare = sum(line.count('"') for line in lines), _MAX_ROW_CHARACTERS
        while quotes % 2 and spare > 0 and (line := file.readline(spare)):
            lines.append(line)
            quotes, spare = quotes + line.count('"'), spare - len(line)
        if quotes % 2:
            raise InputError('has a quotation mark (") that is never closed', path)
        if len(lines[1]) == _MAX_ROW_CHARACTERS:
            raise InputError(f"has a row of over {_MAX_ROW_CHARACTERS:,} characters", path)
        yield "".join(lines)
        if last:
            return


def _split(block: str, header: _Header, first_row: int, path: Path) -> pl.DataFrame:
    """The wanted cells of a block, null where empty, and whatever lies past the last heading."""
    width = len(header.cells)
    places = {**header.places, _OVERFLOW: width}
    numbered = header.separator.join(map(str, range(width + 1)))
    try:
        cells = pl.read_csv(
            f"{numbered}\n{block}".encode(),
            separator=header.separator,
            columns=sorted(set(places.values())),
            infer_schema=False,
            truncate_ragged_lines=True,
        )
    except pl.exceptions.PolarsError as error:
        raise InputError('has a quotation mark (") in the middle of a cell', path) from error
    trimmed = {name: pl.col(str(place)).str.strip_chars() for name, place in places.items()}
    return cells.select(
        pl.int_range(first_row, first_row + cells.height).alias(_ROW),
        *(pl.when(cell != "").then(cell).alias(name) for name, cell in trimmed.items()),
    )
