"""The argument `present`: a range of names, which may have their ratings beside them."""

from collections.abc import Callable, Sequence
from functools import cache

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import refuse_broken
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.excel import cells
from elo_xl.inputs.rule_tables import as_one_part
from elo_xl.values.column import is_number
from elo_xl.values.header import Header, is_name

Line = Sequence[str]  # a row or a column
Players = Callable[[], names.Roster]  # rates the log, so it is called only where there is doubt


def names_in(present: object, players: Players) -> str:
    """Give the names as the rule present takes them. One cell may list them, with ; between."""
    rows: Sequence[Line] = [[text_of(cell) for cell in row] for row in cells.grid_of(present)]
    is_one_cell = cells.is_one_cell(rows)
    if len(rows) > 1 and len(rows[0]) > 1:
        players = cache(players)
        columns = _without_figures(_turned(rows), players)
        rows = _without_figures(_turned(columns), players)
    found = [text for row in rows for text in row if text.strip()]
    for name in found:
        refuse_broken(name)
    if not found:
        cures = [Mend("give a range of names"), Mend("leave it out")]
        raise InputError("present is blank", cures=cures)
    return found[0] if is_one_cell else ";".join(as_one_part(name) for name in found)


def _turned(lines: Sequence[Line]) -> list[Line]:
    """Give the columns of these rows, or the rows of these columns."""
    return list(zip(*lines, strict=True))


def _without_figures(lines: Sequence[Line], players: Players) -> Sequence[Line]:
    """Leave out the lines of ratings or ranks, and the headers if there are any."""
    if min(len(lines), len(lines[0])) < 2:
        return lines
    kept = [line for line in lines if not _holds_figures(line, players)]
    if not kept or len(kept) == len(lines):
        return lines
    heads = [Header(line[0]) for line in kept]
    has_headers = any(head.words and is_name(head.words) for head in heads)
    return [line[1:] for line in kept] if has_headers else kept


def _holds_figures(line: Line, players: Players) -> bool:
    """Say whether a line is mostly numbers that are not the names of players."""
    filled = [cell for cell in line if cell.strip()]
    if filled and Header(filled[0]).has_word_for("rating"):
        return all(map(is_number, filled[1:]))
    numbers = [cell for cell in filled if is_number(cell)]
    is_mostly_numbers = 2 * len(numbers) > len(filled)
    return is_mostly_numbers and not any(cell in players() for cell in numbers)
