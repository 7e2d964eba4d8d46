"""What a Python program passes in place of a file, as rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, islice
from operator import length_hint
from typing import Any

from elo_xl.cells.table import Table
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, quoted
from elo_xl.files.records import table_of_records, value_text

_GIVE_A_TABLE = Mend(
    "give a path, a list of rows or of dictionaries, a dictionary of columns, a 2-D array, or a "
    "pandas, Polars or Arrow frame"
)
# These can be looped over, but are no rows or columns. A set has lost the order of its games.
_NOT_ROWS_OR_COLUMNS = (str, bytes, bytearray, Set, Mapping)


def table_from(games: Any) -> Table:
    """Turn a data frame, an array, a dictionary of columns or a list of rows into rows of text.

    Anything else is refused.
    """
    if isinstance(games, Table):
        return games
    dtype = getattr(games, "dtype", None)
    if fields := getattr(dtype, "names", None):  # a record array
        games = {name: games[name] for name in fields}
    if not isinstance(games, Sequence | Iterator):
        from elo_xl.files import frames

        if isinstance(games, Mapping):
            return frames.table_of_columns(_columns(games))
        if table := frames.table_of_frame(games):
            return table
    return _table_of_rows(games)


def _table_of_rows(games: Any) -> Table:
    """Turn lists of cells, dictionaries or named tuples into rows of text. Refuse all else."""
    is_scalar = not isinstance(games, Iterable) or getattr(games, "ndim", 1) < 1
    if is_scalar or isinstance(games, _NOT_ROWS_OR_COLUMNS):
        cause = f"a value of type {type(games).__name__} is not a table"
        raise InputError(cause, cures=[_GIVE_A_TABLE])
    size = length_hint(games)
    rest = _checked_rows(games)
    first = list(islice(rest, 1))
    rows = chain(first, rest)
    if first and isinstance(first[0], Mapping):
        return table_of_records(rows, "the list")
    return Table((list(map(value_text, row)) for row in rows), size)


def _checked_rows(rows: Iterable[Any]) -> Iterator[Any]:
    """Give each row as a list or a mapping, and refuse anything that is no row."""
    first_has_names = False
    for number, given in enumerate(rows, 1):
        row = given._asdict() if hasattr(given, "_asdict") else given
        has_names = isinstance(row, Mapping)
        if not has_names and not _is_row_or_column(row):
            cause = f"row {number} is of type {type(row).__name__}, not a row of cells"
            raise InputError(cause, cures=[_GIVE_A_TABLE])
        if number == 1:
            first_has_names = has_names
        if has_names and not first_has_names:
            cause = f"row {number} has named cells, but row 1 does not"
            raise InputError(cause, cures=[Mend("give every row in one form")])
        yield row if has_names or isinstance(row, list) else list(row)


def _is_row_or_column(cells: object) -> bool:
    """Tell whether a value can be a row or a column."""
    is_flat = getattr(cells, "ndim", 1) == 1 and not isinstance(cells, _NOT_ROWS_OR_COLUMNS)
    return is_flat and hasattr(cells, "__len__") and isinstance(cells, Iterable)


def _columns(given: Mapping[Any, Any]) -> list[tuple[str, Any]]:
    """Give a dictionary of columns as (header, cells) pairs. Refuse any but equally long ones."""
    columns = [(value_text(header), cells) for header, cells in given.items()]
    for header, cells in columns:
        if not _is_row_or_column(cells):
            cause = f"the value under {quoted(header)} is not a column"
            raise InputError(cause, cures=[_GIVE_A_TABLE])
        first_header, first_cells = columns[0]
        if len(cells) != len(first_cells):
            raise InputError(
                f"the column {quoted(header)} has {len(cells):,} cells, but "
                f"{quoted(first_header)} has {len(first_cells):,}",
                cures=[Mend("make them equally long")],
            )
    return columns
