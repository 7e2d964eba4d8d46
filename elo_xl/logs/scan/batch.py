"""Some rows of a log, read column by column. Each distinct cell is interpreted once."""

from collections.abc import Callable, Iterable, MutableSequence, Sequence
from functools import reduce
from itertools import accumulate, chain, filterfalse, groupby, islice, zip_longest
from operator import iadd, itemgetter
from typing import Any

from elo_xl.cells.table import Row
from elo_xl.core.games import like
from elo_xl.core.problems import or_none_if_refused

_ROOM = 30_000  # or a column of unique timestamps would fill the memory
_LONG_RUN = 20


class Batch:
    def __init__(self, rows: list[Row], width: int) -> None:
        lengths = set(map(len, rows))
        self.size, self.longest = len(rows), max(lengths)
        self.columns: list[Sequence[str]]
        if lengths == {self.longest} and self.longest <= 2 * width:  # slicing is twice as fast
            cells: list[str] = reduce(iadd, rows, [])
            self.columns = [cells[at :: self.longest] for at in range(min(width, self.longest))]
        else:
            self.columns = list(islice(zip_longest(*rows, fillvalue=""), width))
        self.columns += [("",) * len(rows)] * (width - self.longest)

    def cells(self, indices: Sequence[int]) -> Sequence[object]:
        """A tuple for each row, but one cell stays bare, which is faster."""
        if len(indices) == 1:
            return self.columns[indices[0]]
        return list(zip(*(self.columns[at] for at in indices), strict=True)) or [()] * self.size


class Memo:
    """A reader's answers. None marks a cell whose row needs a closer look."""

    def __init__(self, read: Callable[..., object]) -> None:
        self.read, self.known = read, dict[object, Any]()
        self._has_gaps = False

    def of(self, *columns: Sequence[object]) -> list[Sequence[Any]]:
        known = self.known
        try:  # an itemgetter is twice as fast as a loop, but of one cell it gives no tuple
            return [itemgetter(*c)(known) if len(c) > 1 else [known[c[0]]] for c in columns]
        except KeyError:
            if len(known) > _ROOM:
                known.clear()
        # Row by row, since players are numbered as they are met, and that orders equals in a table.
        cells = chain.from_iterable(zip(*columns, strict=True)) if columns[1:] else columns[0]
        for cell in filterfalse(known.__contains__, cells):
            known[cell] = or_none_if_refused(
                self.read, *(cell if isinstance(cell, tuple) else [cell])
            )
            self._has_gaps |= known[cell] is None
        return self.of(*columns)

    def gaps(self, values: Sequence[object]) -> list[int]:
        has_any = self._has_gaps and None in values
        return [at for at, value in enumerate(values) if value is None] if has_any else []


class Fact(Memo):
    """A value for every row, whether or not the row is a game."""

    def __init__(
        self,
        columns: Sequence[int],
        read: Callable[..., object],
        fills_down: bool = False,
        blank: object = 0,  # for the rows above the first value, where it fills down
    ) -> None:
        super().__init__(read)
        self.columns, self.fills_down = columns, fills_down
        self._blank = blank
        self.values: MutableSequence[Any] = []

    def add(self, batch: Batch) -> Iterable[int]:
        """Gives the positions of the rows in which it has no value."""
        cells = batch.cells(self.columns)
        is_in_runs = self.fills_down and cells[:_LONG_RUN].count(cells[0]) == _LONG_RUN
        if is_in_runs and self._add_by_runs(cells):
            return ()
        [values] = self.of(cells)
        gaps = self.gaps(values)
        if self.fills_down and not all(values):
            first = self.values[-1] if self.values else self._blank
            values = [*accumulate(values, lambda above, own: own or above, initial=first)][1:]
        self.values += like(self.values, values)
        return gaps

    def _add_by_runs(self, cells: Sequence[object]) -> bool:
        """A day's games stand together, so its date is looked up once. Not if any cell is odd."""
        distinct, lengths = zip(*((c, len([*run])) for c, run in groupby(cells)), strict=True)
        [values] = self.of(distinct)
        if not all(values):
            return False
        for value, length in zip(values, lengths, strict=True):
            self.values += like(self.values, [value]) * length
        return True

    def check(self, row: Row) -> object:
        """Its value in that row, or else why it cannot be read."""
        cells = [row[at] for at in self.columns]
        return self.known.get(tuple(cells) if cells[1:] else cells[0]) or self.read(*cells)
