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
    """None if it is no frame."""
    if is_pandas_dataframe(frame):
        return _from_pandas(frame)
    if is_pyarrow_table(frame) or type(frame).__name__ in ("RecordBatch", "RecordBatchReader"):
        import pyarrow  # type: ignore[import-untyped]

        frame = pyarrow.table(frame)  # column by column, as narwhals refuses a name twice
        return table_of_columns(zip(frame.column_names, frame.columns, strict=True))
    found = nw.from_native(frame, pass_through=True)
    found = found.collect() if isinstance(found, nw.LazyFrame) else found
    if not isinstance(found, nw.DataFrame):
        return None
    return table_of_columns((column.name, column) for column in found.iter_columns())


def _from_pandas(frame: Any) -> Table:
    columns = [(_header(name), cells) for name, cells in frame.items()]
    taken = {header.lower() for header, _ in columns}
    from_index = []
    for level, name in enumerate(frame.index.names):
        values = frame.index.get_level_values(level)
        if name is None and values.inferred_type in ("datetime64", "datetime", "date", "period"):
            name = "date"
        if name is None and values.inferred_type == "string" and {*values} <= {*frame.columns}:
            name = ""  # the edge of a square table
        if name is not None and _header(name).lower() not in taken:
            from_index.append((_header(name), values.to_series()))
    # pandas numbers the columns of a frame made from bare rows, and 0, 1, 2 would pass for a game.
    headed = list(frame.columns) != list(range(len(columns)))
    return table_of_columns([*from_index, *columns], headed)


def _header(name: object) -> str:
    return " ".join(map(value_text, name)).strip() if isinstance(name, tuple) else value_text(name)


def table_of_columns(columns: Iterable[Column], headed: bool = True) -> Table:
    columns = list(columns)
    refuse_past_limit(size := len(columns[0][1]) if columns else 0)
    spread = [part for header, cells in columns for part in _spread(header, cells)]
    rows: Iterable[Row] = chain.from_iterable(
        zip(*(_texts(cells[start : start + _CHUNK]) for _, cells in spread), strict=True)
        for start in range(0, size, _CHUNK)
    )
    if not headed:
        return Table(rows, size)
    return Table(chain([tuple(header for header, _ in spread)], rows), size, first_row=0)


def _spread(header: str, cells: Any) -> Iterator[Column]:
    """A column of lists or dictionaries becomes several, as in JSON."""
    holds_anything = str(getattr(cells, "dtype", "")) == "object"
    cells = nw.from_native(cells, series_only=True, pass_through=True)
    nested = (nw.List, nw.Array, nw.Struct, nw.Object)
    if not isinstance(cells, nw.Series) or holds_anything or cells.dtype in nested:
        cells = _values(cells)
    if isinstance(cells, list) and any(map(is_nested, set(map(type, cells)))):
        records = ({header: cell} if value_text(cell) else {} for cell in cells)
        columns = zip_longest(*table_of_records(records, "the frame").rows, fillvalue="")
        yield from ((name, texts) for name, *texts in columns)
    else:
        yield header, cells


def _values(cells: Any) -> list[Any]:
    if not isinstance(cells, nw.Series):
        return list(cells)
    if cells.dtype == nw.Datetime and getattr(cells.dtype, "time_zone", None) in (None, "UTC"):
        return list(cells.to_numpy().astype("M8[us]").tolist())  # pandas' own are slow
    # As a float of Python's, 0.1 in 32 bits would be 0.100000001490116.
    return list(cells.to_numpy()) if cells.dtype == nw.Float32 else cells.to_list()


def _texts(cells: Any) -> list[str]:
    kinds = set(map(type, values := _values(cells)))
    if kinds == {str}:
        return values
    once = lru_cache(None, typed=True)(value_text)  # True equals 1, but does not read the same
    return [*map(once if all(issubclass(kind, Hashable) for kind in kinds) else value_text, values)]
