"""Data frames, and other tables stored by column, as rows.

Rows are made a chunk at a time, and each distinct value in a chunk is turned into text once.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, zip_longest
from typing import Any

import narwhals as nw
from narwhals.dependencies import is_pandas_dataframe, is_pyarrow_table

from elo_xl.cells.table import Row, Table, refuse_past_limit
from elo_xl.files.records import is_nested, table_of_records, value_text

Column = tuple[str, Any]  # a header, and a series or a list

_CHUNK = 50_000


def table_of_frame(frame: Any) -> Table | None:
    """Give the table of a pandas, Arrow or other data frame, or None if it is no frame."""
    if is_pandas_dataframe(frame):
        return _from_pandas(frame)
    if is_pyarrow_table(frame) or type(frame).__name__ in ("RecordBatch", "RecordBatchReader"):
        import pyarrow  # type: ignore[import-untyped]

        frame = pyarrow.table(frame)  # column by column, as narwhals refuses a name twice
        return table_of_columns(zip(frame.column_names, frame.columns, strict=True))
    found = nw.from_native(frame, pass_through=True)
    if isinstance(found, nw.LazyFrame):
        found = found.collect()
    if not isinstance(found, nw.DataFrame):
        return None
    return table_of_columns((column.name, column) for column in found.iter_columns())


def _from_pandas(frame: Any) -> Table:
    """Give the table of a pandas frame, with any level of its index that may hold data."""
    columns = [(_header(name), cells) for name, cells in frame.items()]
    taken = {header.lower() for header, _ in columns}
    from_index = []
    for level in range(frame.index.nlevels):
        values = frame.index.get_level_values(level)
        header = _header_of_index(values, frame.columns)
        if header is not None and header.lower() not in taken:
            from_index.append((header, values.to_series()))
    # pandas numbers the columns of a frame made from bare rows, and 0, 1, 2 would pass for a game.
    has_header = list(frame.columns) != list(range(len(columns)))
    return table_of_columns([*from_index, *columns], has_header)


def _header_of_index(values: Any, column_names: Any) -> str | None:
    """Give the header for a level of an index, or None if it only labels the rows."""
    if values.name is not None:
        return _header(values.name)
    if values.inferred_type in ("datetime64", "datetime", "date", "period"):
        return "date"
    if values.inferred_type == "string" and set(values) <= set(column_names):
        return ""  # the edge of a square table
    return None


def _header(name: object) -> str:
    """Give the text of a pandas column's name, which has several parts under a MultiIndex."""
    if isinstance(name, tuple):
        return " ".join(map(value_text, name)).strip()
    return value_text(name)


def table_of_columns(columns: Iterable[Column], has_header: bool = True) -> Table:
    """Turn equally long columns, each a header and its cells, into rows of text.

    The headers are the first row, unless `has_header` is false. Too many rows are refused.
    """
    columns = list(columns)
    size = len(columns[0][1]) if columns else 0
    refuse_past_limit(size)
    flat_columns: list[Column] = []
    for header, cells in columns:
        flat_columns += _flattened(header, cells)
    chunks = (_chunk_of_rows(start, flat_columns) for start in range(0, size, _CHUNK))
    rows = chain.from_iterable(chunks)
    if not has_header:
        return Table(rows, size)
    headers = tuple(header for header, _ in flat_columns)
    return Table(chain([headers], rows), size, first_row=0)


def _chunk_of_rows(start: int, columns: Iterable[Column]) -> Iterator[Row]:
    """Give the next `_CHUNK` rows of these columns as text, from the position `start`."""
    texts = [_texts(cells[start : start + _CHUNK]) for _, cells in columns]
    return zip(*texts, strict=True)


def _flattened(header: str, cells: Any) -> Iterator[Column]:
    """Give a column as it is or, if its cells are lists or dictionaries, as several columns.

    A column "team" with cells like ["Ann", "Ben"] gives the columns "team 1" and "team 2".
    """
    holds_anything = str(getattr(cells, "dtype", "")) == "object"
    cells = nw.from_native(cells, series_only=True, pass_through=True)
    nested_types = (nw.List, nw.Array, nw.Struct, nw.Object)
    if isinstance(cells, nw.Series) and not holds_anything and cells.dtype not in nested_types:
        yield header, cells
        return
    values = _values(cells)
    types = set(map(type, values))
    if not any(map(is_nested, types)):
        yield header, values
        return
    records = ({header: value} if value_text(value) else {} for value in values)
    rows = table_of_records(records, "the frame").rows
    for part_header, *texts in zip_longest(*rows, fillvalue=""):
        yield part_header, texts


def _values(cells: Any) -> list[Any]:
    """Give the cells of a series, or of any other column, as a list."""
    if not isinstance(cells, nw.Series):
        return list(cells)
    if cells.dtype == nw.Datetime and getattr(cells.dtype, "time_zone", None) in (None, "UTC"):
        return list(cells.to_numpy().astype("M8[us]").tolist())  # pandas' dates are slow
    if cells.dtype == nw.Float32:
        return list(cells.to_numpy())  # as a float of Python's, 0.1 would be 0.100000001490116
    return cells.to_list()


def _texts(cells: Any) -> list[str]:
    """Give the text of each cell, working it out once for each distinct value."""
    values = _values(cells)
    types = set(map(type, values))
    if types == {str}:
        return values
    if not all(issubclass(value_type, Hashable) for value_type in types):
        return list(map(value_text, values))
    # The cache is typed since True equals 1, but does not read the same.
    remembered_text = lru_cache(None, typed=True)(value_text)
    return list(map(remembered_text, values))
