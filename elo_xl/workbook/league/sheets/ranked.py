"""A table with a row for each place of the leaderboard, and the top three marked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of
from elo_xl.core.tables import rows as tables
from elo_xl.workbook.league.columns import HEADER_ROW, TOP, Column
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Sheet
from elo_xl.xlsx.style import Highlight

# Google Sheets lets a format look at another sheet only through INDIRECT.
_ROUNDING = 'INDIRECT("Rounding")'


def add_table(
    sheet: Sheet,
    who: Column,
    formulas: Mapping[str, str],
    rows: Sequence[Any],
    looks: Mapping[str, style.Style] | None = None,
) -> None:
    """Add a table of players with the top three marked, and a row for each cell of `who`.

    `who` has players' numbers or blanks. `formulas` has each column's formula, by field, with the
    rank first. `rows` are what the table shows today, and `looks` replace any field's usual look.
    """
    all_looks = {field: _usual_look(field) for field in formulas}
    all_looks.update(looks or {})
    sheet.header(HEADER_ROW, tables.titles(formulas), list(all_looks.values()))

    name_column = letter(list(formulas).index("player"))
    in_use = {f'${name_column}{TOP}<>""': Highlight(is_ruled=True)}
    medalled = {test: replace(look, is_ruled=True) for test, look in medals(f"$A{TOP}").items()}
    has_a_medal = f"OR({','.join(medalled)})"
    on_podium = {has_a_medal: Highlight(style.PODIUM, bold=True, is_ruled=True)}
    for at, (field, formula) in enumerate(formulas.items()):
        look = all_looks[field]
        values = [stored(getattr(row, field)) for row in rows]
        sheet.fill_down(letter(at), who.rows, f'IF({who}="","",{formula})', look, values)
        top_three = medalled if field == "rank" else on_podium
        formats = formats_by_rounding(look)
        highlight(sheet, letter(at), who.rows, top_three | in_use, "number_format", formats)


def _usual_look(field: str) -> style.Style:
    """Give the style of a leaderboard's column, such as "rating", without a border."""
    look = style.for_field(field, ruled=False)
    if field in ("rank", "player"):
        # Left as General, these crash LibreOffice if it first calculates them while it prints.
        look = look.showing("0")
    return look.aligned("center") if field == "rank" else look


def formats_by_rounding(look: style.Style) -> dict[str, str]:
    """Give number formats that show a rating with no decimals or two, as Settings rounds it.

    Each is keyed by its test formula. There are none unless `look` is for a rating or a change.
    """
    if look.number_format not in (style.RATING, style.CHANGE):
        return {}
    cases = {f"{_ROUNDING}=0": "0", f"N({_ROUNDING})>1": "0.00"}
    return {test: look.number_format.replace(style.RATING, code) for test, code in cases.items()}


def medals(rank: str) -> dict[str, Highlight]:
    """Give gold, silver and bronze highlights, each keyed by its test of the cell `rank`."""
    fills = enumerate(style.MEDALS, 1)
    return {f"{rank}={place}": Highlight(fill, bold=True) for place, fill in fills}


def highlight(
    sheet: Sheet,
    column: str,
    rows: range,
    looks: Mapping[str, Highlight],
    attribute: str,
    variants: Mapping[str, Any],
) -> None:
    """Add conditional formats to some rows of a column: the first of `looks` whose test holds.

    Where a test of the `variants` holds too, its value replaces that `attribute` of the look. Each
    pair has a rule with its whole look, since LibreOffice applies only the first rule that holds.
    """
    cells = f"{column}{rows[0]}:{column}{rows[-1]}"
    for test, look in looks.items():
        for variant_test, value in variants.items():
            variant = replace(look, **{attribute: value})
            sheet.highlight(cells, f"AND({test},{variant_test})", variant)
        sheet.highlight(cells, test, look)


def stored(value: float | str | date | None) -> float | str:
    """Give a value in the form that is stored with a formula: "" for None, a number for a date."""
    if value is None:
        return ""
    if isinstance(value, date):
        return serial_of(value)
    return value
