"""Which row, if any, is a log's header."""

from collections.abc import Sequence
from statistics import mode

from elo_xl.cells.table import Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.problems import InputError
from elo_xl.core.rules import Rules
from elo_xl.logs.guess.sample import Sample
from elo_xl.values import results
from elo_xl.values.column import Column, is_figure, is_result
from elo_xl.values.header import PLAYER_AND_OPPONENT, Header, kind, pairs_in

_TITLE_ROWS = 50  # filled rows searched for the header
_TEXT_COLUMNS = 20  # compared with each other


def filled_cells(row: Row) -> int:
    return sum(1 for cell in row if cell.strip())


def filled_rows(rows: Sequence[Row]) -> list[int]:
    """The positions of those that could be a header or a game."""
    return [index for index, row in enumerate(rows) if filled_cells(row) > 1]


def find_header(rows: Sequence[Row], rules: Rules, first_row: int) -> int | None:
    filled = filled_rows(rows)
    if rules.header_row:
        index = int(rules.header_row) - first_row if rules.header_row.isdecimal() else None
        if index is not None and index not in filled:
            raise _no_headers(rules)
        return index
    wanted = {plain(name) for name in rules.columns.values() if len(name) > 3} - {"none"}
    for index in filled[:_TITLE_ROWS]:
        if _is_known_header(rows[index]) or (wanted and wanted <= set(map(plain, rows[index]))):
            return index
    usual = mode([filled_cells(rows[index]) for index in filled] or [0])
    for index in filled[:_TITLE_ROWS]:
        if filled_cells(rows[index]) >= max(min(usual, 3), usual - 1):
            is_header = _has_titles(rows[index]) or not _is_game(rows[index], rows[index + 1 :])
            return index if is_header else None
    return None


def header_above(game: int, written: Sequence[int], rules: Rules, first_row: int) -> int | None:
    """Find the header of a log of one column, given where its first game and all its cells are."""
    if not rules.header_row:
        return max((at for at in written if at < game), default=None)
    if not rules.header_row.isdecimal():
        return None
    if int(rules.header_row) - first_row not in written:
        raise _no_headers(rules)
    return int(rules.header_row) - first_row


def _no_headers(rules: Rules) -> InputError:
    cause = f"row {rules.header_row} has no headers; correct the rule header row"
    return InputError(cause, rule="header row")


def _is_known_header(row: Row) -> bool:
    headers = [*map(Header, row)]
    pairs = list(pairs_in(headers))
    # Players may well be called Red and Blue, or Team A and Team B, but not Score.
    has_points = any(not kind("points", "goals").isdisjoint(pair.stem) for pair in pairs)
    of_results = (h.means("winner", "result", "score") or h.title({}).part for h in headers)
    return has_points or (bool(pairs) and any(of_results))


def _has_titles(row: Row) -> bool:
    """Enough for a first row, though not to pass over the rows above it."""
    headers = [*map(Header, row)]
    has_date = any(header.reads("date") for header in headers)
    no_names = (PLAYER_AND_OPPONENT, ("home", "away"))  # White and Black may be surnames
    return any(has_date or pair.markers in no_names for pair in pairs_in(headers))


def _is_game(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is more like the rows below it than unlike them."""
    columns = [column for column in Sample(row, below).columns if column.header]
    if unlike := [*filter(_is_unlike, columns)]:
        # The same header further down must not pass for its names turning up again.
        others = [
            one for one in below if plain(cell_at(one, unlike[0].index)) != plain(unlike[0].header)
        ]
        columns = [column for column in Sample(row, others).columns if column.header]
    texts = [column for column in columns if column.is_text][:_TEXT_COLUMNS]
    alike = sum(_is_like(column, texts, unlike) for column in columns)
    return alike >= max(1, len(unlike))


def _is_unlike(column: Column) -> bool:
    if column.is_text:
        return is_figure(column.header) and not any(map(is_figure, column.keys))
    return bool(column.values) and not (is_figure(column.header) or is_result(column.header))


def _is_like(column: Column, texts: list[Column], unlike: list[Column]) -> bool:
    cell, key = column.header, plain(column.header)
    if not column.values:  # it speaks for a game only if nothing speaks against
        return not unlike and (is_figure(cell) or is_result(cell))
    if is_figure(cell):
        return not _is_unlike(column)
    if column.means("won", "lost", "draw") and (column.is_numbers or column.is_yes_or_no):
        return False
    if is_result(cell) and column.mostly(is_result):
        return True
    # A player's name turns up again, in its own column or in one with the same people. A column of
    # winners repeats a side, in this row as in those below.
    is_draw = results.WORDS.get(key) == results.DRAWN
    return column in texts and any(
        (key in other.keys and not other.keys.isdisjoint(column.keys))
        or (
            other is not column
            and (is_draw or other.header == cell)
            and column.repeats(other) * 5 > len(column.cells)
        )
        for other in texts
    )
