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
    """The number that COUNT would count in a cell: dates do, text and booleans do not."""
    if isinstance(cell, date | time):
        return serial_of(cell)
    return None if error_in(cell) else as_finite(cell)


def grid_of(argument: object) -> Grid:
    """Any argument as rows of cells. A flat list is a column."""
    if not isinstance(argument, list | tuple):
        return [[argument]]
    return [(row if isinstance(row, list | tuple) else [row]) or [None] for row in argument or [[]]]


def broadcast(function: Callable[..., object], *arguments: object) -> Any:
    """Apply a function of cells to ranges, as Excel does.

    A single row or column repeats to fill the result, and a range that is too short is padded
    with #N/A.
    """
    grids = [grid_of(argument) for argument in arguments]
    height = max(map(len, grids))
    width = max(len(row) for grid in grids for row in grid)
    stretched = [_stretch(grid, height, [NOT_AVAILABLE]) for grid in grids]
    result = [
        list(map(function, *(_stretch(row, width, NOT_AVAILABLE) for row in rows)))
        for rows in zip(*stretched, strict=True)
    ]
    return result[0][0] if height == width == 1 else result


def _stretch(items: Sequence[Any], length: int, padding: object) -> Sequence[Any]:
    if len(items) == length:
        return items
    if len(items) == 1:
        return [items[0]] * length
    return [*items, *[padding] * (length - len(items))]
