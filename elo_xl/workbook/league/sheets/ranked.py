"""A table with a row for each place of the leaderboard, and the top three marked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of
from elo_xl.core.tables import rows as tables
from elo_xl.workbook.league.columns import SEED, TOP, Column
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
    """`formulas` and `looks` are by field of `rows`. The first field is the rank."""
    usual = {field: style.for_field(field, ruled=False) for field in formulas}
    # Left as General, these crash LibreOffice if it first calculates them while it prints.
    usual |= {field: usual[field].showing("0") for field in ("rank", "player")}
    shown = usual | {"rank": usual["rank"].aligned("center"), **(looks or {})}
    sheet.header(SEED, tables.titles(formulas), [*shown.values()])
    used = {f'${letter([*formulas].index("player"))}{TOP}<>""': Highlight(is_ruled=True)}
    tops = {test: replace(look, is_ruled=True) for test, look in medals(f"$A{TOP}").items()}
    podium = {f"OR({','.join(tops)})": Highlight(style.PODIUM, bold=True, is_ruled=True)}
    for at, (field, formula) in enumerate(formulas.items()):
        values = [stored(getattr(row, field)) for row in rows]
        sheet.fill_down(letter(at), who.rows, f'IF({who}="","",{formula})', shown[field], values)
        marks = (tops if field == "rank" else podium) | used
        mark(sheet, letter(at), who.rows, marks, "number_format", as_rounded(shown[field]))


def as_rounded(look: style.Style) -> dict[str, str]:
    """Of a rating or a change, the format for each setting of rounding."""
    if look.number_format not in (style.RATING, style.CHANGE):
        return {}
    cases = {f"{_ROUNDING}=0": "0", f"N({_ROUNDING})>1": "0.00"}
    return {test: look.number_format.replace(style.RATING, code) for test, code in cases.items()}


def medals(rank: str) -> dict[str, Highlight]:
    return {f"{rank}={n}": Highlight(fill, bold=True) for n, fill in enumerate(style.MEDALS, 1)}


def mark(
    sheet: Sheet,
    column: str,
    rows: range,
    marks: Mapping[str, Highlight],
    part: str,
    cases: Mapping[str, Any],
) -> None:
    """Each of `marks`, with one `part` of it changed where one of `cases` holds too.

    Each rule has its whole look, since LibreOffice applies only the first that holds.
    """
    cells = f"{column}{rows[0]}:{column}{rows[-1]}"
    for test, look in marks.items():
        for case, value in cases.items():
            sheet.highlight(cells, f"AND({test},{case})", replace(look, **{part: value}))
        sheet.highlight(cells, test, look)


def stored(value: float | str | date | None) -> float | str:
    return "" if value is None else serial_of(value) if isinstance(value, date) else value
