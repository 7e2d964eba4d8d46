"""Excel's ways with a function's arguments: what COUNT counts, and broadcasting."""

from collections.abc import Callable, Sequence
from datetime import date, time
from typing import Any

from elo_xl.cells.contents import NOT_AVAILABLE, error_in, serial_of
from elo_xl.core.model import as_finite

Grid = Sequence[Sequence[Any]]


class Omitted:
    """An argument that was left out, which is not the same as a blank cell."""

    def __repr__(self) -> str:
        return "OMITTED"


OMITTED = Omitted()


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def number_in(cell: object) -> float | None:
    """Give the number that COUNT would count in a cell: dates do, text and booleans do not."""
    if isinstance(cell, date | time):
        return serial_of(cell)
    return None if error_in(cell) else as_finite(cell)


def grid_of(argument: object) -> Grid:
    """Give any argument as rows of cells. A flat list is a column, and no row is empty."""
    if not isinstance(argument, list | tuple):
        return [[argument]]
    if not argument:
        return [[None]]
    return [_row_of(item) for item in argument]


def _row_of(item: object) -> Sequence[Any]:
    """Give an item of a list as a row of at least one cell."""
    if not isinstance(item, list | tuple):
        return [item]
    return item or [None]


def is_one_cell(grid: Grid) -> bool:
    return len(grid) == 1 and len(grid[0]) == 1


def broadcast(function: Callable[..., object], *arguments: object) -> Any:
    """Apply a function of cells to ranges, as Excel does.

    A single row or column repeats to fill the result, and a range that is too short is padded
    with #N/A.
    """
    grids = [grid_of(argument) for argument in arguments]
    height = max(len(grid) for grid in grids)
    width = max(len(row) for grid in grids for row in grid)
    stretched = [_stretch(grid, height, [NOT_AVAILABLE]) for grid in grids]
    result = []
    for rows in zip(*stretched, strict=True):  # one row from each argument
        full_rows = [_stretch(row, width, NOT_AVAILABLE) for row in rows]
        result.append(list(map(function, *full_rows)))
    return result[0][0] if height == width == 1 else result


def _stretch(items: Sequence[Any], length: int, padding: object) -> Sequence[Any]:
    """Bring items to a length, by repeating a single one or by padding several."""
    if len(items) == length:
        return items
    if len(items) == 1:
        return [items[0]] * length
    missing = length - len(items)
    return list(items) + [padding] * missing
