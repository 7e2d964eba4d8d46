"""Where a book of values keeps its figures: in place of formulas, and in columns of Workings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.core.cures import UseJob
from elo_xl.core.problems import InputError
from elo_xl.workbook.league.columns import TOP, Column
from elo_xl.workbook.league.plan import without_sheet
from elo_xl.workbook.league.workings import add_empty_workings, add_named_cell
from elo_xl.xlsx import style
from elo_xl.xlsx.grid import FilledDown
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_EMPTY_TEXT = '""'
_DATED = style.PLAIN.showing(style.DATE_TIME)
_WRAPPED = replace(style.NOTE, wrap=True)


def freeze(sheet: Sheet) -> None:
    """Replace each formula of a sheet by the value that is stored with it.

    A cell that shows nothing gets the formula ="", since a user's own formula would show a truly
    blank cell as 0.
    """
    grid = sheet.grid
    for cells in grid.cells.values():
        for column, (content, look) in cells.items():
            if isinstance(content, Formula):
                frozen = Formula(_EMPTY_TEXT, "") if content.value == "" else content.value
                cells[column] = frozen, look
    for at, (column, down) in enumerate(grid.filled):
        for row in down.rows:
            if down.value(row) != "":
                grid.cells[row].setdefault(column, (down.value(row), down.style))
        grid.filled[at] = column, FilledDown(down.rows, _EMPTY_TEXT, down.style, [])


def refuse_too_long(rows: int) -> None:
    """Refuse a league that has a table of so many rows, if no sheet could hold it."""
    if TOP + rows > MAX_ROWS:
        cause = f"the league's tables would need {rows:,} rows, and a sheet has {MAX_ROWS:,}"
        raise InputError(cause, cures=[UseJob("rate")])


class Store:
    """The hidden Workings sheet, which is filled from left to right, column by column."""

    def __init__(self, book: Book) -> None:
        self.book = book
        self.sheet = add_empty_workings(book)
        self._next_index = 2  # after the named cells

    def name(self, name: str, content: object) -> None:
        """Add a named cell, with a value or a Formula."""
        add_named_cell(self.book, name, content)

    def begin(self, heading: str) -> None:
        """Begin a block of columns whose rows stand for the same things, after an empty column."""
        self._next_index += 1
        first = Column("Workings", self._next_index, length=1)
        self.sheet.put(f"{first.letter}1", heading, style.SECTION)

    def reserve(self, title: object, meaning: str, length: int) -> Column:
        """Add a column with only its header, and give it. It has one row at least."""
        refuse_too_long(length)
        column = Column("Workings", self._next_index, max(length, 1))
        self._next_index += 1
        self.sheet.put(f"{column.letter}2", meaning, _WRAPPED)
        self.sheet.put(f"{column.letter}3", title, style.HEADER)
        return column

    def values(
        self, title: object, meaning: str, values: Sequence[object], are_dates: bool = False
    ) -> Column:
        """Add a column of values, and give it. With `are_dates`, its numbers are dates too."""
        column = self.reserve(title, meaning, len(values))
        for row, value in enumerate(values, TOP):
            if value is not None and value != "":
                look = _DATED if are_dates or isinstance(value, date) else style.PLAIN
                self.sheet.row(row, [value], look, first=column.index + 1)
        return column

    def fill(self, column: Column, formula: str, values: Sequence[float | str]) -> Column:
        """Fill a reserved column with its top row's formula, and give it. `values` are stored."""
        plain = without_sheet(formula, "Workings")
        self.sheet.fill_down(column.letter, column.rows, plain, values=values)
        return column

    def put(self, column: Column, row: int, formula: str, value: float | str) -> None:
        """Put a formula, with the value to store, in one row of a column."""
        content = Formula(without_sheet(formula, "Workings"), value)
        self.sheet.put(f"{column.letter}{row}", content)
