"""What a Python program passes in place of a file, as rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import chain, islice
from operator import length_hint
from typing import Any

from elo_xl.cells.table import Table
from elo_xl.core.problems import InputError, quoted
from elo_xl.files.records import table_of_records, value_text

_ACCEPTED = (
    "give a path, a list of rows or of dictionaries, a dictionary of columns, a 2-D array, or a "
    "pandas, Polars or Arrow frame"
)
_NO_LINES = (str, bytes, bytearray, Set, Mapping)


def table_from(games: Any) -> Table:
    if isinstance(games, Table):
        return games
    if fields := getattr(getattr(games, "dtype", None), "names", None):  # a record array
        games = {name: games[name] for name in fields}
    if not isinstance(games, Sequence | Iterator):
        from elo_xl.files import frames

        if isinstance(games, Mapping):
            return frames.table_of_columns(_columns(games))
        if table := frames.table_of_frame(games):
            return table
    # A set has lost the order of its games.
    if (
        not isinstance(games, Iterable)
        or isinstance(games, _NO_LINES)
        or getattr(games, "ndim", 1) < 1
    ):
        raise InputError(f"a value of type {type(games).__name__} is not a table; {_ACCEPTED}")
    size, items = length_hint(games), _checked(games)
    first = list(islice(items, 1))
    if first and isinstance(first[0], Mapping):
        return table_of_records(chain(first, items), "the list")
    return Table((list(map(value_text, row)) for row in chain(first, items)), size)


def _checked(items: Iterable[Any]) -> Iterator[Any]:
    has_names = False
    for number, given in enumerate(items, 1):
        item = given._asdict() if hasattr(given, "_asdict") else given
        if not _is_line(item) and not isinstance(item, Mapping):
            cause = f"row {number} is of type {type(item).__name__}, not a row of cells"
            raise InputError(f"{cause}; {_ACCEPTED}")
        if isinstance(item, Mapping) and not (has_names := has_names or number == 1):
            cause = f"row {number} has named cells, but row 1 does not"
            raise InputError(f"{cause}; give every row in one form")
        yield item if isinstance(item, Mapping | list) else list(item)


def _is_line(cells: object) -> bool:
    """Whether this can be a row or a column."""
    is_flat = getattr(cells, "ndim", 1) == 1 and not isinstance(cells, _NO_LINES)
    return is_flat and hasattr(cells, "__len__") and isinstance(cells, Iterable)


def _columns(given: Mapping[Any, Any]) -> list[tuple[str, Any]]:
    named = [(value_text(name), cells) for name, cells in given.items()]
    for name, column in named:
        if not _is_line(column):
            raise InputError(f"the value under {quoted(name)} is not a column; {_ACCEPTED}")
        if len(column) != len(named[0][1]):
            raise InputError(
                f"the column {quoted(name)} has {len(column):,} cells, but {quoted(named[0][0])} "
                f"has {len(named[0][1]):,}; make them equally long"
            )
    return named
