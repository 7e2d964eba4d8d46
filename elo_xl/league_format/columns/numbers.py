"""The column of numbers on Games, which orders the rows that have the same date or none.

`workbook/league/workings/numbers.py` does the same in formulas. Numbers are compared in whole
thousandths, here called steps.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, time, timedelta

from elo_xl.cells.contents import error_in, serial_of, text_of
from elo_xl.core.cures import Mend
from elo_xl.core.numbers import excel_round
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, listed_rows, quoted

SETTING = "number column"  # the label of the row of Settings that has the column's header
USUAL_HEADER = "No."
MOST_COLUMNS = 100  # of Games, among which formulas look for a header
STEPS = 1_000  # from one whole number to the next
END_OF_NUMBERS = 10_000_000  # a larger one would not fit a sort key of 15 digits
AFTER_ALL = END_OF_NUMBERS * STEPS

_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,6}")


@dataclass(frozen=True)
class Numbering:
    """What the column of numbers says of the rows of Games. Each goes by its number on the sheet.

    A league without that column has an empty numbering.
    """

    typed: dict[int, int] = field(default_factory=dict)  # in steps, for the rows that have one
    # The row in which each would stand if Games were sorted by number. They are in that order.
    turns: dict[int, int] = field(default_factory=dict)
    undated: set[int] = field(default_factory=set)  # which take no date from a row above
    unreadable: dict[int, str] = field(default_factory=dict)  # the cells that hold no number


def find_column(header_row: Sequence[object], header: str, taken: Collection[int]) -> int | None:
    """Give the first column with this header, from 0, unless it is `taken` for something else."""
    keys = [names.key(text_of(cell)) for cell in header_row[:MOST_COLUMNS]]
    wanted = names.key(header)
    if not wanted or wanted not in keys:
        return None
    column = keys.index(wanted)
    return None if column in taken else column


def steps_in(cell: object) -> int | None:
    """Give a cell's number in steps, or None if it has none that a league can use.

    A whole number may be stored as text. Other text is no number, since the sheet would read it by
    the conventions of its user's country.
    """
    if isinstance(cell, str):
        text = cell.strip(" ")
        return int(text) * STEPS if _WHOLE_NUMBER.fullmatch(text) else None
    # To a formula, a number is the same whatever format shows it.
    if isinstance(cell, date | time):
        cell = serial_of(cell)
    elif isinstance(cell, timedelta):
        cell = cell / timedelta(days=1)
    if isinstance(cell, bool) or not isinstance(cell, int | float) or error_in(cell):
        return None
    return int(excel_round(cell * STEPS, 0)) if 0 <= cell < END_OF_NUMBERS else None


def numbering_of(cells: Sequence[object], dates: Sequence[object], first_row: int) -> Numbering:
    """Work out the order of rows from their `cells` in the column of numbers, and their dates.

    Both lists run from the sheet's row `first_row` to the last row that is in use.
    """
    typed = {}
    unreadable = {}
    for row, cell in enumerate(cells, first_row):
        steps = steps_in(cell)
        if steps is not None:
            typed[row] = steps
        elif text_of(cell).strip():
            unreadable[row] = text_of(cell)
    rows = range(first_row, first_row + len(cells))
    dated = {row for row, cell in zip(rows, dates, strict=True) if text_of(cell).strip()}
    return Numbering(typed, _turns(rows, typed), _undated(rows, typed, dated), unreadable)


def _turns(rows: range, typed: dict[int, int]) -> dict[int, int]:
    """Give each row the row in which it would stand if they were sorted by their `typed` numbers.

    A row with no number follows the row above, and equal numbers go by row. Those under the last
    numbered row come after all others, since they are new games however the rest is sorted.
    """
    last_numbered = max(typed, default=0)
    steps_by_row = {}
    steps = 0
    for row in rows:
        steps = AFTER_ALL if row > last_numbered else typed.get(row, steps)
        steps_by_row[row] = steps
    in_order = sorted(rows, key=steps_by_row.__getitem__)
    return dict(zip(in_order, rows, strict=True))


def _undated(rows: range, typed: dict[int, int], dated: set[int]) -> set[int]:
    """Give the rows that have no date, whichever `dated` row a sort may have put above them.

    They have a blank date and a lower number than every dated row, or take their date from such a
    row. So a club that began to note dates in its second year can still sort its games.
    """
    first_dated = min((steps for row, steps in typed.items() if row in dated), default=0)
    undated = set()
    for row in rows:
        is_before_all_dates = typed.get(row, AFTER_ALL) < first_dated
        if row not in dated and (is_before_all_dates or row - 1 in undated):
            undated.add(row)
    return undated


def about_unreadable(numbering: Numbering, header: str) -> list[Problem]:
    """Give a warning if the column with this header has cells that hold no number."""
    if not numbering.unreadable:
        return []
    rows = list(numbering.unreadable)
    cause = (
        f"On Games, {quoted(numbering.unreadable[rows[0]])} under {quoted(header)} is not a number "
        f"from 0 to {END_OF_NUMBERS - 1:,}, and counts as a blank; see {listed_rows(rows)}."
    )
    cure = Mend("type a number there, such as 12.5 to go between 12 and 13")
    return [Problem(Code.LEAGUE_PART, cause, rows, cures=[cure])]
