"""The page that the Poster prints: its table again, spread over the paper.

No formula can size a row. So the rows are sized for the players that the book is made with. Fewer
players each take several rows, and those who join beyond them go into small print at the foot.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from elo_xl.cells.addresses import column_at, letter
from elo_xl.core.numbers import excel_round, general
from elo_xl.core.tables.columns import title_of
from elo_xl.core.tables.sharing import is_listed
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import ON_POSTER
from elo_xl.workbook.league.columns import HEADER_ROW, TOP
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.short_names import short_names_in
from elo_xl.workbook.league.plan import POSITION
from elo_xl.workbook.league.sheets import poster_names, ranked
from elo_xl.workbook.league.sheets.printing import POINTS_A_CHARACTER
from elo_xl.workbook.league.workings.recent import POSTED_PLAYERS
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Highlight, Style

_DAY = "d mmm yyyy"
_FIGURE = style.PLAIN.aligned("right")
_CENTRED = style.PLAIN.aligned("center")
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
TITLES = {field: title_of(field) for field in LOOKS} | {"form": "Last five"}
HEADING = {
    "A1": replace(style.TITLE, size=26),
    "A2": Style(style.GREY),
    "C2": style.MESSAGE.showing(_DAY).aligned("left"),
    "G2": Style(style.GREY, align="right"),
    "H2": replace(style.MESSAGE, number_format=_DAY, align="right", shrinks=True),
    "A3": replace(style.CAUTION, size=9),
}
_WIDTHS = (6, 7, 27, 12, 10, 7.5, 16, 14.5)  # as wide as A4 prints
# Three more hidden columns say, for each row of the page, which player it is a part of.
_PLACE = "I"  # the player's place in the table, only in the row that has their text
_RANK = "J"
_SHADED = "K"
_FIRST_PRINTED = column_at(_SHADED) + 1
WIDTHS = (*_WIDTHS, 6, 6, 6, *_WIDTHS)

# These heights and sizes are in points.
_PAGE_HEIGHT = 745
_HEADING_HEIGHTS = (40, 20, 12, 22)
_SMALL_PRINT_HEIGHT = 10
_LARGE_TYPE = 18  # at most, for ranks, names and ratings
_SMALL_TYPE = 13  # at most, for the rest

_USUAL_ROWS = 24
_MOST_ROWS_EACH = 5
_PLAYERS_ON_A_LINE = 4  # of small print
_MOST_DIGITS = 2
_LEGEND = "Last five: W won, D drawn, L lost, with the latest game on the right. "
_LEGEND_OF_PLACES = "Last five ends with the latest game; = marks a shared place. "
_SPACED_RESULTS = {"W": "W ", "D": "D ", "L": "L "}
_ROWS_EACH = "Poster_rows_each"  # a named cell
_DIGITS = "Poster_digits"  # a named cell
_UP = "▲"
_DOWN = "▼"
_LEVEL = "–"
_GAP = "      "
_SEE_STATUS = "This table may be wrong or out of date. The Leaderboard sheet says why."


class _Posted(NamedTuple):
    """Whom the page shows, and under which names."""

    players: Sequence[Any]  # their rows today
    size: str  # the formula for how many they are
    name_column: str  # the letter of the hidden column with their names


def add_to(
    book: Book, sheet: Sheet, table: Sequence[Any], contents: Contents, last_line: str
) -> int:
    """Add the printed page to the right of the Poster's table, and hide that table.

    `table` has the table's rows today. The page follows the rules short names and listed players.
    Any `last_line` goes under the legend. Give the number of full-size rows for players.
    """
    posted = _posted(sheet, table, contents)
    players = posted.players
    rounding = contents.rules.rounding
    rows = range(TOP, TOP + _row_count(len(players)))
    # The place, from 0, with which each line of small print starts.
    line_starts = range(len(rows), ON_POSTER, _PLAYERS_ON_A_LINE)
    legend_row = rows.stop + len(line_starts)
    last_row = legend_row + 1 if last_line else legend_row
    foot_rows = range(rows.stop, last_row + 1)
    row_height = _size_rows(sheet, rows, foot_rows)

    _repeat_heading(sheet)
    if contents.rules.short_names:  # the status line may quote a whole name
        trouble = Formula(f'IF(A3="","","{_SEE_STATUS}")', _SEE_STATUS if sheet.value("A3") else "")
        sheet.put(f"{letter(_FIRST_PRINTED)}3", trouble, HEADING["A3"])
    checks.add_name(book, _DIGITS, f"IF(ISNUMBER(Rounding),MIN(Rounding,{_MOST_DIGITS}),1)")
    digits = 1 if rounding is None else min(rounding, _MOST_DIGITS)
    printed = _spread(book, sheet, rows, posted)
    _add_columns(sheet, rows, printed, row_height, digits, posted.name_column)

    left = letter(_FIRST_PRINTED)
    small = replace(style.PLAIN, size=8)
    footnote = f"A{TOP + ON_POSTER}"
    has_places = any(player.form.strip("WDL ") for player in players)
    words = _LEGEND_OF_PLACES if has_places else _LEGEND
    legend = Formula(f"{formulas.text(words)}&{footnote}", words + sheet.value(footnote))
    if contents.rules.listed_players:  # the footnote is about players who are not on the page
        legend = Formula(formulas.text(words), words)
    grey = replace(small, colour=style.GREY)
    sheet.put(f"{left}{legend_row}", legend, grey)
    if last_line:
        sheet.put(f"{left}{last_row}", last_line, grey)
    for row, first in enumerate(line_starts, rows.stop):
        sheet.put(f"{left}{row}", _small_print(first, posted), small)

    sheet.hide_columns(range(_FIRST_PRINTED))
    sheet.worksheet.print_area = f"{left}1:{letter(len(WIDTHS) - 1)}{foot_rows[-1]}"
    sheet.fit_one_page()
    return len(rows)


def _posted(sheet: Sheet, table: Sequence[Any], contents: Contents) -> _Posted:
    """Give whom the page shows. Under short names, add the hidden columns that have those."""
    rules = contents.rules
    name_column = _column_of("player")
    if rules.short_names:
        shown = short_names_in(contents)
        whole_names = [row.player for row in table]
        name_column = poster_names.add_to(sheet, len(WIDTHS), shown, whole_names)
        table = [row._replace(player=shown(row.player)) for row in table]
    size = POSTED_PLAYERS
    if rules.listed_players:
        size = f'COUNTIF($A${TOP}:$A${HEADER_ROW + ON_POSTER},"<={rules.listed_players}")'
    return _Posted([row for row in table if is_listed(row.rank, rules)], size, name_column)


def _row_count(players: int) -> int:
    """Give how many full-size rows the Poster needs for so many players, with some to spare."""
    if 2 * players <= _USUAL_ROWS:
        return _USUAL_ROWS
    spare = max(2, players // 6)
    return min(ON_POSTER, players + spare)


def _size_rows(sheet: Sheet, rows: range, foot_rows: range) -> float:
    """Set the heights of the Poster's rows to fill a page, and give that of a player's row.

    `rows` are for the players, and `foot_rows` for the small print below them.
    """
    room = _PAGE_HEIGHT - sum(_HEADING_HEIGHTS) - _SMALL_PRINT_HEIGHT * len(foot_rows)
    row_height = room / len(rows)
    for row, height in enumerate(_HEADING_HEIGHTS, 1):
        sheet.height(row, height)
    for row in rows:
        sheet.height(row, round(row_height * 4) / 4)  # to a quarter of a point
    for row in foot_rows:
        sheet.height(row, _SMALL_PRINT_HEIGHT)
    return row_height


def _repeat_heading(sheet: Sheet) -> None:
    """Repeat the hidden table's heading at the top of the printed columns, further right."""
    for cell, look in HEADING.items():
        column = cell[0]
        row = cell[1:]
        on_page = letter(_FIRST_PRINTED + column_at(column))
        reference = Formula(cell, sheet.value(cell))  # as =A1, with the value to store for it
        sheet.put(f"{on_page}{row}", reference, look)


def _spread(book: Book, sheet: Sheet, rows: range, posted: _Posted) -> list[Any]:
    """Add the hidden columns that share the Poster's `rows` equally among the players.

    Give the player whose text is in each row today, or None. A player's band has an odd number of
    rows, so that the text is in its middle. A row that is left over is a gap.
    """
    players = posted.players
    share = f"INT({len(rows)}/MAX(1,{posted.size}))"
    checks.add_name(book, _ROWS_EACH, f"MAX(1,MIN({_MOST_ROWS_EACH},{share}))")
    place = f"(INT(({POSITION}-1)/{_ROWS_EACH})+1)"
    within = f"MOD({POSITION}-1,{_ROWS_EACH})"
    middle = f"INT(({_ROWS_EACH}-1)/2)"
    is_outside = f"OR({place}>{posted.size},{within}>2*{middle})"
    columns = [
        (_PLACE, "Place", f'IF({within}={middle},{place},"")'),
        (_RANK, "Rank", _in_table(_column_of("rank"), place)),
        (_SHADED, "Shaded", f"MAX(MOD({place},2),1-MOD({_ROWS_EACH},2))"),
    ]
    bands = _bands_today(len(rows), players)
    for column, title, formula in columns:
        sheet.put(f"{column}{HEADER_ROW}", title, style.HEADER)
        values = [band.get(column, "") for band in bands]
        sheet.fill_down(column, rows, f'IF({is_outside},"",{formula})', values=values)
    return [players[band[_PLACE] - 1] if _PLACE in band else None for band in bands]


def _bands_today(row_count: int, players: Sequence[Any]) -> list[dict[str, int]]:
    """Give the values of the Poster's hidden Place, Rank and Shaded columns, row by row.

    Each player gets a band of rows, with their place in its middle row. A row is a dict by column
    letter, without its blank cells. This is what the formulas of `_spread` show today.
    """
    share = row_count // max(1, len(players))
    rows_each = max(1, min(_MOST_ROWS_EACH, share))
    middle = (rows_each - 1) // 2
    has_gaps = rows_each % 2 == 0
    bands = []
    for place, player in enumerate(players, 1):
        # Every other band is shaded or, if gaps set them apart, every one.
        band = {_SHADED: 1 if has_gaps else place % 2}
        if player.rank:
            band[_RANK] = player.rank
        bands += [band] * middle
        bands.append({**band, _PLACE: place})
        bands += [band] * middle
        if has_gaps:
            bands.append({})
    return bands


def _column_of(field: str) -> str:
    """Give the letter of the column of the Poster's table that has a field, such as "rank"."""
    return letter(list(LOOKS).index(field))


def _in_table(column: str, place: object) -> str:
    """Give the formula for the nth player's cell in a hidden column of the Poster."""
    return f"INDEX(${column}${TOP}:${column}${HEADER_ROW + ON_POSTER},{place})"


def _add_columns(
    sheet: Sheet,
    rows: range,
    printed: Sequence[Any],
    row_height: float,
    digits: int,
    name_column: str,
) -> None:
    """Add the Poster's printed columns. `printed` has each row's player today, or None.

    `digits` is the number of decimals with which ratings are shown today.
    """
    large, small = _type_sizes(printed, row_height)
    place = f"${_PLACE}{TOP}"
    for at, (field, look) in enumerate(LOOKS.items(), _FIRST_PRINTED):
        column = letter(at)
        header_look = replace(style.HEADER, align=look.align, size=10)
        sheet.put(f"{column}{HEADER_ROW}", TITLES[field], header_look)
        size = large if field in ("rank", "player", "rating") else small
        source = name_column if field == "player" else _column_of(field)
        cell = _printed_formula(field, _in_table(source, place))
        values = [_printed_value(field, player, digits) for player in printed]
        sheet.fill_down(column, rows, f'IF({place}="","",{cell})', replace(look, size=size), values)
        _add_colours(sheet, column, rows, field)


def _type_sizes(printed: Sequence[Any], row_height: float) -> tuple[int, int]:
    """Give the Poster's large and small font sizes, to suit its rows and the longest name."""
    longest_name = max((len(player.player) for player in printed if player), default=1)
    name_room = (_WIDTHS[2] - 2) * POINTS_A_CHARACTER
    fits_names = name_room / (0.47 * max(longest_name, 1))  # a letter's width, by its size
    fits_row = row_height / 1.25
    large = min(_LARGE_TYPE, fits_row, max(_SMALL_TYPE + 3, fits_names))
    small = min(_SMALL_TYPE, fits_row)
    return int(large), int(small)


def _add_colours(sheet: Sheet, column: str, rows: range, field: str) -> None:
    """Colour a Poster column: stripes by player, medals for ranks, and green or red for arrows."""
    looks = {
        f"${_SHADED}{TOP}=1": Highlight(style.PODIUM),
        f"${_SHADED}{TOP}=0": Highlight(style.WHITE),
    }
    if field == "rank":
        looks = ranked.medals(f"${_RANK}{TOP}") | looks
    inks = {}
    if field in ("move", "change"):
        inks[f'LEFT({column}{TOP})="{_UP}"'] = style.GREEN
        inks[f'LEFT({column}{TOP})="{_DOWN}"'] = style.RED
    ranked.highlight(sheet, column, rows, looks, attribute="ink", variants=inks)


def _printed_formula(field: str, cell: str) -> str:
    """Give the formula that shows a cell of the Poster's table for print, as "▲ 12.5" or "W D L".

    Figures become text, since not every program lets a format follow a setting.
    """
    digits = "0" if field == "move" else _DIGITS
    if field == "rating":
        return f"FIXED({cell},{digits},TRUE)"
    if field in ("move", "change"):
        moved = f'IF({cell}>0,"{_UP} ","{_DOWN} ")&FIXED(ABS({cell}),{digits},TRUE)'
        cases = [(f'{cell}=""', '""'), (f"ROUND({cell},{digits})=0", f'"{_LEVEL}"')]
        return formulas.first_of(cases, moved)
    if field == "form":  # in print, WWWWW is a smudge
        spaced = formulas.replaced(cell, _SPACED_RESULTS)
        return f"TRIM({spaced})"
    return cell


def _printed_value(field: str, player: Any, digits: int) -> float | str:
    """Give one field of a player's row as the Poster prints it, such as "▲ 12.5" for a change.

    It is blank if `player` is None. Ratings and changes have `digits` decimals.
    """
    value = getattr(player, field) if player else None
    if value is None or field not in ("rating", "move", "change", "form"):
        return ranked.stored(value)
    if field == "form":
        return " ".join(value.translate(str.maketrans(_SPACED_RESULTS)).split())
    if field == "move":
        digits = 0
    figure = excel_round(value, digits)
    if field == "rating":
        return f"{figure:.{digits}f}"
    if figure == 0:
        return _LEVEL
    arrow = _UP if figure > 0 else _DOWN
    return f"{arrow} {abs(figure):.{digits}f}"


def _small_print(first: int, posted: _Posted) -> Formula:
    """Give a line for the Poster's foot, with a few players' ranks, names and ratings.

    `first` is the place of the first of them, from 0, among all who are posted.
    """
    end = min(first + _PLAYERS_ON_A_LINE, ON_POSTER)
    parts = []
    for row in range(TOP + first, TOP + end):
        rank = f'IF($A{row}="","",$A{row}&". ")'
        entry = f'{rank}&${posted.name_column}{row}&" "&ROUND($D{row},0)&"{_GAP}"'
        is_left_out = (
            f'$C{row}=""' if posted.size == POSTED_PLAYERS else f"{row - HEADER_ROW}>{posted.size}"
        )
        parts.append(f'IF({is_left_out},"",{entry})')
    value = ""
    for player in posted.players[first:end]:
        if player.rank:
            value += f"{player.rank}. "
        value += f"{player.player} {general(excel_round(player.rating, 0))}{_GAP}"
    return Formula("&".join(parts), value)
