"""Some rows of a log, read column by column. Each distinct cell is interpreted once."""

from collections.abc import Callable, Iterable, MutableSequence, Sequence
from functools import reduce
from itertools import chain, filterfalse, groupby, islice, zip_longest
from operator import iadd, itemgetter
from typing import Any

from elo_xl.cells.table import Row
from elo_xl.core.games import column_like
from elo_xl.core.problems import or_none_if_refused

MOST_REMEMBERED = 30_000  # cells; or a column in which all differ would fill the memory
_LONG_RUN = 20  # equal cells, one below the other


class Batch:
    """The first `width` columns of some rows. A row that is too short has blanks in them."""

    def __init__(self, rows: list[Row], width: int) -> None:
        lengths = set(map(len, rows))
        self.size = len(rows)
        self.longest = max(lengths)
        self.columns: list[Sequence[str]]
        if len(lengths) == 1 and self.longest <= 2 * width:
            # Slicing one list of all the cells is twice as fast as zip.
            cells: list[str] = reduce(iadd, rows, [])
            self.columns = [cells[at :: self.longest] for at in range(min(width, self.longest))]
        else:
            self.columns = list(islice(zip_longest(*rows, fillvalue=""), width))
        blank_column = ("",) * self.size
        self.columns += [blank_column] * (width - self.longest)

    def cells(self, indices: Sequence[int]) -> Sequence[object]:
        """Give each row's cells in these columns: a tuple or, for one column, the cell itself."""
        if not indices:
            return [()] * self.size
        if len(indices) == 1:
            return self.columns[indices[0]]
        chosen = [self.columns[at] for at in indices]
        return list(zip(*chosen, strict=True))


class Memo:
    """Remembers what a function makes of each cell, or of each tuple of cells.

    The value is None, a "gap", where the function gave None or refused the cell. Such a row must
    then be read by itself, to find out why.
    """

    def __init__(self, read: Callable[..., object]) -> None:
        self.read = read
        self.known: dict[object, Any] = {}
        self._has_gaps = False

    def of(self, *columns: Sequence[object]) -> list[Sequence[Any]]:
        """Give a column of values for each column of cells, reading only cells that are new.

        A cell that is refused has the value None.
        """
        try:
            return [self._looked_up(column) for column in columns]
        except KeyError:
            if len(self.known) > MOST_REMEMBERED:
                self.known.clear()
        # Row by row, since players are numbered as they are met, and that orders equals in a table.
        cells = chain.from_iterable(zip(*columns, strict=True)) if len(columns) > 1 else columns[0]
        self._learn(filterfalse(self.known.__contains__, cells))
        return [self._looked_up(column) for column in columns]

    def gaps(self, values: Sequence[object]) -> list[int]:
        """List the positions of the Nones in a column of values that `of` gave."""
        if not self._has_gaps or None not in values:
            return []
        return [at for at, value in enumerate(values) if value is None]

    def _looked_up(self, cells: Sequence[object]) -> Sequence[Any]:
        """Give the values of cells that are all known, or raise KeyError."""
        if len(cells) == 1:  # of one cell, an itemgetter gives no tuple
            return [self.known[cells[0]]]
        values: tuple[Any, ...] = itemgetter(*cells)(self.known)  # twice as fast as a loop
        return values

    def _learn(self, new_cells: Iterable[object]) -> None:
        """Read cells that are not known yet, and remember their values."""
        for cell in new_cells:
            arguments = cell if isinstance(cell, tuple) else (cell,)
            value = or_none_if_refused(self.read, *arguments)
            self.known[cell] = value
            if value is None:
                self._has_gaps = True


class Fact(Memo):
    """Something that every row has besides its players and result, such as its date or its K.

    It is read from the `columns` at these indices. With `fills_down`, a row with no value has that
    of the row above, as under a merged cell.
    """

    def __init__(
        self,
        columns: Sequence[int],
        read: Callable[..., object],
        fills_down: bool = False,
        blank: object = 0,  # for the rows above the first value, where it fills down
    ) -> None:
        super().__init__(read)
        self.columns = columns
        self.fills_down = fills_down
        self._blank = blank
        self.values: MutableSequence[Any] = []

    def add(self, batch: Batch) -> Iterable[int]:
        """Read a batch of rows into `values`. Give the positions of those that gave no value."""
        cells = batch.cells(self.columns)
        starts_with_a_run = cells[:_LONG_RUN].count(cells[0]) == _LONG_RUN
        if self.fills_down and starts_with_a_run and self._add_by_runs(cells):
            return ()
        values = self._values_of(cells)
        gaps = self.gaps(values)
        if self.fills_down and not all(values):
            values = self._filled_down(values)
        self.values += column_like(self.values, values)
        return gaps

    def check(self, row: Row) -> object:
        """Read this fact from one row, or raise the InputError that says what is wrong with it."""
        cells = tuple(row[at] for at in self.columns)
        key = cells if len(cells) > 1 else cells[0]
        if value := self.known.get(key):
            return value
        return self.read(*cells)

    def _values_of(self, cells: Sequence[object]) -> Sequence[Any]:
        [values] = self.of(cells)
        return values

    def _filled_down(self, values: Iterable[object]) -> list[object]:
        """Give each row that has no value that of the row above it."""
        above = self.values[-1] if self.values else self._blank
        filled = []
        for value in values:
            above = value or above
            filled.append(above)
        return filled

    def _add_by_runs(self, cells: Sequence[object]) -> bool:
        """Add these cells' values, reading each run of equal cells, such as a day's dates, once.

        Give False, and add nothing, if any cell has no value.
        """
        distinct = []
        lengths = []
        for cell, run in groupby(cells):
            distinct.append(cell)
            lengths.append(len(list(run)))
        values = self._values_of(distinct)
        if not all(values):
            return False
        for value, length in zip(values, lengths, strict=True):
            once: Any = column_like(self.values, [value])
            self.values += once * length  # much faster than adding them one by one
        return True
