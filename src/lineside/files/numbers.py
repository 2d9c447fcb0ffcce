"""Numbers as spreadsheets write them: decimal commas, grouped thousands, typographic signs."""

import polars as pl

# 1,234 and 1.234 are each a decimal in one country and a thousand in the next.
_THOUSAND_OR_DECIMAL = r"^[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}$"


def parse_numbers(cells: pl.Series, *, comma_is_decimal: bool) -> tuple[pl.Series, pl.Series]:
    """Each cell's value, null where it is no number, and whether it could be read in two ways.

    `comma_is_decimal` settles 1,234 in a column that gives no other sign of its convention.
    """
    plain = cells.cast(pl.Float64, strict=False)
    if plain.null_count() == cells.null_count():
        none = pl.repeat(False, len(cells), eager=True)
        return plain, _grouped_by_points(cells) if comma_is_decimal else none
    cells = cells.str.replace("−", "-", literal=True).str.replace_all(
        r"(\d)[\s'\u2019](\d{3})", "${1}${2}"
    )
    points, commas = (cells.str.contains(mark, literal=True) for mark in ".,")
    by_point, by_comma = (cells.str.contains(_THOUSAND_OR_DECIMAL.format(mark=m)) for m in ".,")
    decimal_commas = (cells.str.contains(r"^[^,]*,[^.,]*$") & ~by_comma).any()
    comma_settled = not points.any() and (comma_is_decimal or decimal_commas)
    ambiguous = (by_point & decimal_commas) | (by_comma & (not comma_settled))
    if commas.any():
        cells = _without_grouping(cells).str.replace(",", ".", literal=True)
    return cells.cast(pl.Float64, strict=False), ambiguous.fill_null(False)


def _grouped_by_points(cells: pl.Series) -> pl.Series:
    """The cells with a point, in a column that runs 998, 999, 1.000."""
    suspects = cells.str.contains(_THOUSAND_OR_DECIMAL.format(mark="."))
    only_suspects = suspects.sum() == cells.str.contains(".", literal=True).sum()
    return suspects.fill_null(False) & (only_suspects and cells.str.contains(r"^\d{3}$").any())


def _without_grouping(cells: pl.Series) -> pl.Series:
    for group, decimal in (",.", ".,"):
        three = rf"[{group}]\d{{3}}"
        grouped = cells.str.contains(rf"^[+-]?\d{{1,3}}({three})+([{decimal}]\d+|{three})$")
        cells = cells.str.replace_all(group, "", literal=True).zip_with(
            grouped.fill_null(False), cells
        )
    return cells
