"""Noticing that Games, Players or Settings has changed since the values were made.

Workings has a copy of every typed cell that counts, and compares each with its original. Unlike a
checksum, that misses no change and does not depend on how a language writes numbers.
"""

from collections.abc import Mapping, Sequence
from datetime import date, time, timedelta
from typing import Any, NamedTuple

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.cells.contents import error_in, text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.league_format.book import Grid
from elo_xl.league_format.columns.kinds import FIRST_FURTHER_SIDE, numbered_columns
from elo_xl.league_format.players import further_columns
from elo_xl.logs import Reading
from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import ABOVE_TOP, Column
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.plan import GAMES, Plan
from elo_xl.workbook.league.values.store import Store
from elo_xl.xlsx.sheet import Sheet

_ERROR = "#error"  # the copy of a cell that holds any error
_WILDCARDS = {"~": "~~", "*": "~*", "?": "~?"}
# In days. We read a date to the second and a length of time to the millisecond, and a repair leaves
# the organiser's own cell as it is, with any further digits.
_DATE_TOLERANCE = "6E-6"
_TIME_TOLERANCE = "1E-8"


class _List(NamedTuple):
    """What to watch on a typed sheet. Columns count from 0."""

    title: str
    rows: Mapping[int, Sequence[Any]]  # by their numbers
    columns: Sequence[int]
    key: int | None  # the column by which a row is found again after it has moved
    has_headers: bool = True  # by which its columns are found again; Settings has none


class Watched(NamedTuple):
    """What the rest of the book needs from the copies."""

    changed_sheet: str  # the formula for the name of a sheet that has changed, or else ""
    game_columns: dict[int, str]  # by a column of Games, the cell with its present number


def add_to(store: Store, plan: Plan, reading: Reading) -> Watched:
    """Add the copies of the three typed sheets to Workings, with the formulas that compare them."""
    contents = plan.contents
    games_differ, game_columns = _add_list(store, _games(contents, reading))
    players_differ, _ = _add_list(store, _players(contents.players.rows))
    settings_differ, _ = _add_list(store, _settings(store.book.sheets["Settings"]))
    # Settings comes first, since a change there may be the reason for one on Games.
    cases = [
        (settings_differ, formulas.text("Settings")),
        (f"OR({games_differ},{_has_new_side(contents)})", formulas.text("Games")),
        (players_differ, formulas.text("Players")),
    ]
    return Watched(formulas.first_of(cases, '""'), game_columns)


def _games(contents: Contents, reading: Reading) -> _List:
    """Give what to watch on Games: the columns that are read, and not the organiser's own."""
    columns = list(contents.read_columns)
    number_column = contents.number_column
    if number_column is not None:
        columns.append(number_column)
    rows = _rows_in_use(contents.games.rows, columns)
    key = _key(rows, number_column) if _may_be_sorted(contents, reading) else None
    return _List("Games", rows, columns, key)


def _may_be_sorted(contents: Contents, reading: Reading) -> bool:
    """Say whether the values and the status line stay true if numbered games are sorted."""
    if any(row.is_bad for row in reading.unrated):
        return False  # the status line names one by its row
    # A blank season or period is that of the row above.
    facts = contents.fact_columns
    carried = [facts[role] for role in ("season", "period") if role in facts]
    rows = contents.games.rows
    return all(text_of(rows[row - 1][column]) for row in reading.games.row for column in carried)


def _has_new_side(contents: Contents) -> str:
    """Give the test that Games has gained the column of one more side, which has no copy."""
    word = contents.kinds.side_header
    if not word:
        return "FALSE"
    last = max(numbered_columns(contents.games.rows[0], word), default=FIRST_FURTHER_SIDE - 1)
    headers = [formulas.text(f"{word} {last + 1}"), formulas.text(f"{word}{last + 1}")]
    counts = [f"COUNTIF(INDEX({GAMES},1,0),{header})" for header in headers]
    return f"{'+'.join(counts)}>0"


def _players(grid: Grid) -> _List:
    """Give what to watch on Players, whose rows may stand in any order."""
    columns = [0, 1, *further_columns(grid[0]).values()]
    rows = _rows_in_use(grid, columns)
    return _List("Players", rows, columns, _key(rows, 0))


def _settings(sheet: Sheet) -> _List:
    """Give what to watch on Settings: each value, beside its name in whichever row."""
    rows = {}
    for row in sorted(sheet.grid.cells):
        rows[row] = [sheet.value(f"A{row}"), sheet.value(f"B{row}")]
    return _List("Settings", rows, [0, 1], key=0, has_headers=False)


def _rows_in_use(grid: Grid, columns: Sequence[int]) -> dict[int, Sequence[Any]]:
    """Give the rows, by their numbers, that have anything in one of these columns."""
    return {
        row: cells
        for row, cells in enumerate(grid, 1)
        if any(text_of(cells[column]) for column in columns)
    }


def _key(rows: Mapping[int, Sequence[Any]], column: int | None) -> int | None:
    """Give the column back if its cells tell all the rows apart, or else None."""
    if column is None:
        return None
    keys = {names.key(text_of(cells[column])) for cells in rows.values()}
    has_errors = any(_copy_of(cells[column]) == _ERROR for cells in rows.values())
    is_telling = len(keys) == len(rows) and "" not in keys and not has_errors
    return column if is_telling else None


def _copy_of(cell: object) -> object:
    """Give what stands for a typed cell on Workings."""
    return _ERROR if cell == NO_STORED_VALUE or error_in(cell) else cell


def _add_list(store: Store, watched: _List) -> tuple[str, dict[int, str]]:
    """Add one sheet's copy and its comparison to Workings.

    Give the test that the sheet has changed, and by column the cell with its present number.
    """
    whole = f"{watched.title}!$1:${MAX_ROWS}"  # which no edit of rows or columns can move
    store.begin(f"{watched.title}, as it was")
    row_then = store.values("Row", "Its row then.", list(watched.rows))
    copies = {column: _add_copy(store, watched, whole, column) for column in watched.columns}
    column_now = {column: _above(copy) for column, copy in copies.items()}

    row_now = row_then
    if watched.key is not None:
        key_column = column_now[watched.key]
        in_place = f"INDEX({whole},{row_then},{key_column})"
        found = _found(copies[watched.key], row_then, in_place, f"INDEX({whole},0,{key_column})")
        row_now = store.reserve("Row now", "Where that row is now.", len(watched.rows))
        store.fill(row_now, found, list(watched.rows))

    findings = []
    for column, copy in copies.items():
        cells = [row[column] for row in watched.rows.values()]
        differs = _differs(f"INDEX({whole},{row_now},{column_now[column]})", copy, cells)
        if column == watched.key:
            differs = f"IF(ISERROR({row_now}),1,0)"
        meaning = "1 if the cell differs from its copy. On top, 1 if cells were added."
        finding = store.reserve("Differs", meaning, len(cells))
        findings.append(store.fill(finding, differs, [0] * len(cells)))
        # On Settings, a remark with no name beside it is no rule.
        if watched.has_headers or column == watched.key:
            has_more = _count_differs(f"INDEX({whole},0,{column_now[column]})", cells)
            store.put(finding, ABOVE_TOP, has_more, 0)
    return f"SUM({findings[0].to(findings[-1]).span(ABOVE_TOP)})>0", column_now


def _add_copy(store: Store, watched: _List, whole: str, column: int) -> Column:
    """Add the copy of one column, under a cell that finds where that column is now."""
    cells = [_copy_of(row[column]) for row in watched.rows.values()]
    copy = store.values("Copy", "The cells as they were. On top, their column now.", cells)
    number = column + 1
    now = str(number)
    if watched.has_headers:
        header = copy.first(1).last
        now = _found(header, number, f"INDEX({whole},1,{number})", f"INDEX({whole},1,0)")
    store.put(copy, ABOVE_TOP, now, number)
    return copy


def _above(column: Column) -> str:
    """Give the fixed reference to the cell above a column's top row."""
    return f"{column.sheet}!${column.letter}${ABOVE_TOP}"


def _found(wanted: object, usual_position: object, usual_cell: str, among: str) -> str:
    """Give the formula for the position of a value in a row or a column, or an error if it is gone.

    Its usual cell is tried first, so that nothing is searched until something has moved.
    """
    pattern = f"IF(ISTEXT({wanted}),{formulas.replaced(str(wanted), _WILDCARDS)},{wanted})"
    is_in_place = f"IFERROR(EXACT({usual_cell},{wanted}),FALSE)"
    return f"IF({is_in_place},{usual_position},MATCH({pattern},{among},0))"


def _differs(cell: str, copy: Column, cells: Sequence[object]) -> str:
    """Give the formula that is 1 if a cell differs from its copy. `cells` are the whole column."""
    if_not_exact = "1"
    if any(isinstance(each, date) for each in cells):
        if_not_exact = f"IF(ABS({cell}-{copy})<{_DATE_TOLERANCE},0,1)"
    elif any(isinstance(each, time | timedelta) for each in cells):
        if_not_exact = f"IF(ABS({cell}-{copy})<{_TIME_TOLERANCE},0,1)"
    return f'IFERROR(IF(EXACT({cell},{copy}),0,{if_not_exact}),IF({copy}="{_ERROR}",0,1))'


def _count_differs(whole_column: str, cells: Sequence[object]) -> str:
    """Give the formula that is 1 unless a column has as many filled cells as it had.

    Unlike COUNTA, COUNTBLANK takes a formula that shows nothing for blank, as we do.
    """
    filled = sum(1 for cell in cells if text_of(cell))
    return f"IFERROR(IF(ROWS({whole_column})-COUNTBLANK({whole_column})={filled},0,1),1)"
