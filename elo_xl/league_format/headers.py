"""Finding the header row of Games or Players. Only a title, in column A, may stand above it."""

from collections.abc import Sequence

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.league_format.book import Grid, Typed


def from_header_down(rows: Grid) -> tuple[int, Typed]:
    """Give the number of the first row that is more than a title, and the sheet from there down."""
    top = next((index for index, row in enumerate(rows) if _is_more_than_a_title(row)), 0)
    return top + 1, Typed(_of_one_width(rows)[top:], in_place=top == 0)


def with_headers_first(rows: Grid, sheet: str, headers: Sequence[str]) -> tuple[int, Typed]:
    """Give the number of the row that has these headers, and the sheet from there down.

    Their columns are moved to the front, in the order given. Refuse the sheet, by its name `sheet`,
    if no row has them all, or if more than a title stands above them.
    """
    rows = _of_one_width(rows)
    wanted = [header.lower() for header in headers]
    for top, row in enumerate(rows):
        keys = [names.key(text_of(cell)) for cell in row]
        if set(wanted) <= set(keys):
            ours = [keys.index(key) for key in wanted]
            order = ours + [column for column in range(len(row)) if column not in ours]
            in_place = top == 0 and order == sorted(order)
            return top + 1, Typed(_reordered(rows[top:], order), in_place)
        if _is_more_than_a_title(row):
            break  # games above the header, as after a sort that took it along
    cause = f"the {sheet} sheet needs the headers {', '.join(headers)} in row 1"
    raise InputError(cause, cures=[Mend("restore them")])


def _is_more_than_a_title(row: Sequence[object]) -> bool:
    """Say whether a row has anything beyond column A."""
    return any(text_of(cell) for cell in row[1:])


def _of_one_width(rows: Grid) -> Grid:
    """Give a copy of the rows, each filled up with blanks to the width of the widest."""
    width = max((len(row) for row in rows), default=0)
    return [list(row) + [""] * (width - len(row)) for row in rows]


def _reordered(rows: Grid, columns: Sequence[int]) -> Grid:
    return [[row[column] for column in columns] for row in rows]
