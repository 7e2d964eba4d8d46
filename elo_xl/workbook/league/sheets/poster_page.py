"""The page that the Poster prints: its table again, spread over the paper.

No formula can size a row. So the rows are sized for the players that the book is made with. Fewer
players each take several rows, and those who join beyond them go into small print at the foot.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from elo_xl.cells.addresses import column_at, letter
from elo_xl.core.numbers import excel_round, general
from elo_xl.core.tables import rows as tables
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import ON_POSTER
from elo_xl.workbook.league.columns import SEED, TOP
from elo_xl.workbook.league.plan import NUMBER
from elo_xl.workbook.league.sheets import ranked
from elo_xl.workbook.league.sheets.printing import POINTS_A_CHARACTER
from elo_xl.workbook.league.workings.recent import POSTED_PLAYERS
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Highlight, Style

_DAY = "d mmm yyyy"
_FIGURE, _CENTRED = style.PLAIN.aligned("right"), style.PLAIN.aligned("center")
LOOKS = {
    "rank": replace(_CENTRED, bold=True),
    "move": _CENTRED.showing("0"),
    "player": replace(style.PLAIN, align="left", shrinks=True),
    "rating": replace(_FIGURE, bold=True, number_format=style.RATING, shrinks=True),
    "change": replace(_FIGURE, number_format=style.CHANGE, shrinks=True),
    "games": replace(_CENTRED, colour=style.GREY),
    "form": replace(_CENTRED, shrinks=True),
    "last_played": replace(_CENTRED, colour=style.GREY, number_format=_DAY, shrinks=True),
}
TITLES = dict(zip(LOOKS, tables.titles(LOOKS), strict=True)) | {"form": "Last five"}
HEADING = {
    "A1": replace(style.TITLE, size=26),
    "A2": Style(style.GREY),
    "C2": style.MESSAGE.showing(_DAY).aligned("left"),
    "G2": Style(style.GREY, align="right"),
    "H2": replace(style.MESSAGE, number_format=_DAY, align="right", shrinks=True),
    "A3": replace(style.CAUTION, size=9),
}
_WIDTHS = (6, 7, 27, 12, 10, 7.5, 16, 14.5)  # as wide as A4 prints
_PLACE, _RANK, _SHADED = "IJK"  # hidden with the table: what each printed row is part of
_FIRST = column_at(_SHADED) + 1
WIDTHS = (*_WIDTHS, 6, 6, 6, *_WIDTHS)

_PAGE, _HEADING_ROWS, _LINE = 745, (40, 20, 12, 22), 10  # points
_USUAL_ROWS, _MOST_ROWS_EACH, _ON_A_LINE = 24, 5, 4
_LARGE, _SMALL = 18, 13  # the type of ranks, names and ratings at most, and of the rest
_LEGEND = "Last five: W won, D drawn, L lost, with the latest game on the right. "
_EACH, _DIGITS, _MOST_DIGITS = "Poster_rows_each", "Poster_digits", 2
_UP, _DOWN, _LEVEL, _GAP = "▲", "▼", "–", "      "


def add_to(book: Book, sheet: Sheet, players: Sequence[Any], rounding: int | None) -> int:
    """Gives the number of its rows."""
    count = len(players)
    size = _USUAL_ROWS if 2 * count <= _USUAL_ROWS else min(ON_POSTER, count + max(2, count // 6))
    rows, lines = range(TOP, TOP + size), range(size, ON_POSTER, _ON_A_LINE)
    height = (_PAGE - sum(_HEADING_ROWS) - _LINE * (len(lines) + 1)) / size
    heights = [*_HEADING_ROWS, *[round(height * 4) / 4] * size, *[_LINE] * (len(lines) + 1)]
    for row, points in enumerate(heights, 1):
        sheet.height(row, points)

    for cell, look in HEADING.items():
        again = Formula(cell, sheet.value(cell))
        sheet.put(f"{letter(_FIRST + column_at(cell[0]))}{cell[1:]}", again, look)
    checks.add_name(book, _DIGITS, f"IF(ISNUMBER(Rounding),MIN(Rounding,{_MOST_DIGITS}),1)")
    digits = 1 if rounding is None else min(rounding, _MOST_DIGITS)
    _add_columns(sheet, rows, _spread(book, sheet, rows, players), height, digits)
    note, small = f"A{TOP + ON_POSTER}", replace(style.PLAIN, size=8)
    foot = Formula(f"{formulas.text(_LEGEND)}&{note}", _LEGEND + sheet.value(note))
    sheet.put(f"{letter(_FIRST)}{len(heights)}", foot, replace(small, colour=style.GREY))
    for row, first in enumerate(lines, rows.stop):
        sheet.put(f"{letter(_FIRST)}{row}", _small_print(first, players), small)

    sheet.hide_columns(range(_FIRST))
    sheet.worksheet.print_area = f"{letter(_FIRST)}1:{letter(len(WIDTHS) - 1)}{len(heights)}"
    sheet.fit_one_page()
    return size


def _spread(book: Book, sheet: Sheet, rows: range, players: Sequence[Any]) -> list[Any]:
    """Gives the player printed in each row, or None.

    A player's band has an odd number of rows, so that the text is in its middle.
    """
    share = f"INT({len(rows)}/MAX(1,{POSTED_PLAYERS}))"
    checks.add_name(book, _EACH, f"MAX(1,MIN({_MOST_ROWS_EACH},{share}))")
    place, within = f"(INT(({NUMBER}-1)/{_EACH})+1)", f"MOD({NUMBER}-1,{_EACH})"
    middle = f"INT(({_EACH}-1)/2)"
    is_outside = f"OR({place}>{POSTED_PLAYERS},{within}>2*{middle})"
    columns = {
        _PLACE: f'IF({within}={middle},{place},"")',
        _RANK: _in_table("rank", place),
        _SHADED: f"MAX(MOD({place},2),1-MOD({_EACH},2))",
    }
    each = max(1, min(_MOST_ROWS_EACH, len(rows) // max(1, len(players))))
    printed, values = [], []
    for number, player in enumerate(players, 1):
        for row in range(each):
            is_text, is_gap = row == (each - 1) // 2, row > (each - 1) // 2 * 2
            printed.append(player if is_text else None)
            cells = number if is_text else "", player.rank or "", max(number % 2, 1 - each % 2)
            values.append(("", "", "") if is_gap else cells)
    for at, (column, title) in enumerate(zip(columns, ("Place", "Rank", "Shaded"), strict=True)):
        sheet.put(f"{column}{SEED}", title, style.HEADER)
        formula = f'IF({is_outside},"",{columns[column]})'
        sheet.fill_down(column, rows, formula, values=[cells[at] for cells in values])
    return printed


def _in_table(field: str, place: object) -> str:
    column = letter([*LOOKS].index(field))
    return f"INDEX(${column}${TOP}:${column}${SEED + ON_POSTER},{place})"


def _add_columns(
    sheet: Sheet, rows: range, printed: Sequence[Any], height: float, digits: int
) -> None:
    longest = max((len(player.player) for player in printed if player), default=0)
    fits_names = (_WIDTHS[2] - 2) * POINTS_A_CHARACTER / (0.47 * max(longest, 1))
    small = min(_SMALL, int(height / 1.25))
    large = int(min(_LARGE, height / 1.25, max(_SMALL + 3, fits_names)))
    bands = {
        f"${_SHADED}{TOP}=1": Highlight(style.PODIUM),
        f"${_SHADED}{TOP}=0": Highlight(style.WHITE),
    }
    for at, (field, look) in enumerate(LOOKS.items(), _FIRST):
        look = replace(look, size=large if field in ("rank", "player", "rating") else small)
        header = replace(style.HEADER, align=look.align, size=10)
        sheet.put(f"{letter(at)}{SEED}", TITLES[field], header)
        cell = _as_printed(field, _in_table(field, f"${_PLACE}{TOP}"))
        values = [_printed(field, player and getattr(player, field), digits) for player in printed]
        sheet.fill_down(letter(at), rows, f'IF(${_PLACE}{TOP}="","",{cell})', look, values)
        marks = ranked.medals(f"${_RANK}{TOP}") | bands if field == "rank" else bands
        arrows = {_UP: style.GREEN, _DOWN: style.RED} if field in ("move", "change") else {}
        inks = {f'LEFT({letter(at)}{TOP})="{arrow}"': ink for arrow, ink in arrows.items()}
        ranked.mark(sheet, letter(at), rows, marks, "ink", inks)


def _as_printed(field: str, cell: str) -> str:
    """Figures become text, since not every program lets a format follow a setting."""
    digits = "0" if field == "move" else _DIGITS
    if field == "rating":
        return f"FIXED({cell},{digits},TRUE)"
    if field in ("move", "change"):
        moved = f'IF({cell}>0,"{_UP} ","{_DOWN} ")&FIXED(ABS({cell}),{digits},TRUE)'
        cases = [(f'{cell}=""', '""'), (f"ROUND({cell},{digits})=0", f'"{_LEVEL}"')]
        return formulas.first_of(cases, moved)
    if field == "form":  # in print, WWWWW is a smudge
        return f"TRIM({formulas.replaced(cell, {each: f'{each} ' for each in 'WDL'})})"
    return cell


def _printed(field: str, value: Any, digits: int) -> float | str:
    """What `_as_printed` gives."""
    digits = 0 if field == "move" else digits
    if value is None or field not in ("rating", "move", "change", "form"):
        return ranked.stored(value)
    if field == "form":
        return " ".join(value)
    figure = excel_round(value, digits)
    if field == "rating":
        return f"{figure:.{digits}f}"
    return f"{_UP if figure > 0 else _DOWN} {abs(figure):.{digits}f}" if figure else _LEVEL


def _small_print(first: int, players: Sequence[Any]) -> Formula:
    places = range(first, min(first + _ON_A_LINE, ON_POSTER))
    parts = [
        f'IF($C{row}="","",IF($A{row}="","",$A{row}&". ")&$C{row}&" "&ROUND($D{row},0)&"{_GAP}")'
        for row in (TOP + place for place in places)
    ]
    shown = [
        f"{each.rank}. " * bool(each.rank)
        + f"{each.player} {general(excel_round(each.rating, 0))}{_GAP}"
        for each in players[places.start : places.stop]
    ]
    return Formula("&".join(parts), "".join(shown))
