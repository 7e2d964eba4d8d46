"""A column whose cells each hold several sides, spread over a column for each side."""

from collections.abc import Sequence
from functools import lru_cache

from elo_xl.cells.table import LEFT_OUT, Row, cell_at
from elo_xl.core.cures import ChangeRule, Mend, Suggestion
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.values.column import Column
from elo_xl.values.side_cells import sides_in

_CELLS_REMEMBERED = 30_000


class Split:
    """Splits a column of cells like "Ann v Ben" into a new column for each of `count` sides.

    The new columns start at the index `start`, to the right of the log's own.
    """

    def __init__(self, column: Column, separator: str | None, count: int, start: int) -> None:
        self.column = column
        self._separator = separator
        self._count = count
        self._start = start
        self._spread = lru_cache(_CELLS_REMEMBERED)(self._spread_cell)
        rows = [self._spread(cell) for cell in column.cells]
        self.seats: list[Column] = [
            _Seat(column, start + at, at + 1, [row[at] for row in rows]) for at in range(count)
        ]

    def widened(self, row: Row) -> Row:
        """Give a row with its cell of sides split into further cells on the right, one for each."""
        blanks = [""] * (self._start - len(row))
        sides = self._spread(cell_at(row, self.column.index))
        return [*row[: self._start], *blanks, *sides]

    def most_sides_in(self, rows: Sequence[Row]) -> int:
        """Give the greatest number of sides that the split column's cell has in any of the rows."""
        cells = {cell_at(row, self.column.index) for row in rows}
        return max(len(sides_in(cell, self._separator)) for cell in cells)

    def refuse_bad_cell(self, row: Row) -> None:
        """Refuse a row whose cell of sides lists too many, or was too long to be read in full."""
        cell = cell_at(row, self.column.index)
        if _is_cut(cell):
            cause = f"{quoted(cell)} was not read to its end"
            raise InputError(cause, Code.LONG_NAME, cures=[Mend("save the log as CSV")])
        sides = sides_in(cell, self._separator)
        if any(sides[self._count :]):
            cause = f"{quoted(cell)} has {len(sides):,} sides, and there can be {self._count}"
            cures = [Mend("correct the cell"), Suggestion(ChangeRule("correct", "side separator"))]
            raise InputError(cause, Code.LONG_NAME, cures=cures)

    def _spread_cell(self, cell: str) -> Sequence[str]:
        """Split a cell such as "Ann v Ben" into a text for each side's column, padded with blanks.

        A cell that has too many sides or was cut short gives only blanks, so that its row gets a
        closer look and adds no player.
        """
        sides = sides_in(cell, self._separator)
        if _is_cut(cell) or any(sides[self._count :]):
            sides = []
        blanks = [""] * self._count
        return [*sides, *blanks][: self._count]


def _is_cut(cell: str) -> bool:
    """Say whether a cell has only the start of a long text from JSON, whose rest was dropped."""
    return cell != LEFT_OUT and cell.endswith(LEFT_OUT)


class _Seat(Column):
    """One side's column. It has no header, and a rule names it by the column that was split."""

    def __init__(self, whole: Column, index: int, number: int, cells: list[str]) -> None:
        super().__init__(index, "", cells)
        self.name = whole.name
        self._label = f"side {number} of {whole}"

    def __str__(self) -> str:
        return self._label
