"""Which row, if any, is a log's header."""

from collections.abc import Sequence
from statistics import mode

from elo_xl.cells.table import Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import ChangeRule
from elo_xl.core.problems import InputError
from elo_xl.core.rules import Rules
from elo_xl.values import results
from elo_xl.values.column import Column, is_figure, is_result
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import PLAYER_AND_OPPONENT, Header, pairs_in, words_for

_TITLE_ROWS = 50  # filled rows searched for the header
_TEXT_COLUMNS = 20  # compared with each other
_LONGEST_LETTERS = 3  # a rule's name for a column that is no longer may be its letters


def filled_cells(row: Row) -> int:
    """Count the cells that are not blank."""
    return sum(1 for cell in row if cell.strip())


def filled_rows(rows: Sequence[Row]) -> list[int]:
    """Give the positions of the rows with two or more filled cells, as a header or a game has."""
    return [index for index, row in enumerate(rows) if filled_cells(row) > 1]


def find_header(rows: Sequence[Row], rules: Rules, first_row: int) -> int | None:
    """Give the header's position among a log's first rows, or None if it has no header.

    `first_row` is the number that the user sees for the first of those rows.
    """
    filled = filled_rows(rows)
    if rules.header_row:
        return _stated_header(rules.header_row, filled, first_row)
    names = rules.columns.values()
    wanted = {plain(name) for name in names if len(name) > _LONGEST_LETTERS} - {"none"}
    for index in filled[:_TITLE_ROWS]:
        has_the_wanted = bool(wanted) and wanted <= set(map(plain, rows[index]))
        if has_the_wanted or _is_known_header(rows[index]):
            return index
    # Otherwise it is the first row that is about as wide as the games, unless that is a game.
    usual_width = mode([filled_cells(rows[index]) for index in filled] or [0])
    # It may lack one cell, unless the games have only three or fewer.
    least_width = max(min(usual_width, 3), usual_width - 1)
    for index in filled[:_TITLE_ROWS]:
        if filled_cells(rows[index]) >= least_width:
            is_header = _has_some_known_headers(rows[index]) or not _is_game(
                rows[index], rows[index + 1 :]
            )
            return index if is_header else None
    return None


def header_above(game: int, written: Sequence[int], rules: Rules, first_row: int) -> int | None:
    """Give the header's position in a log of one column: the last filled row above the games.

    `game` is the position of the first game, and `written` has those of all filled rows. The rule
    "header row", if it is set, decides instead.
    """
    if rules.header_row:
        return _stated_header(rules.header_row, written, first_row)
    return max((at for at in written if at < game), default=None)


def _stated_header(header_row: str, possible: Sequence[int], first_row: int) -> int | None:
    """Turn the value of the rule "header row" into a position among the rows, or None for "none".

    `first_row` is the number of the first row. A position that is not `possible` is refused.
    """
    if not header_row.isdecimal():  # it is none
        return None
    index = int(header_row) - first_row
    if index not in possible:
        cure = ChangeRule("correct", "header row")
        raise InputError(f"row {header_row} has no headers", cures=[cure])
    return index


def _is_known_header(row: Row) -> bool:
    """Say whether a row has the headers of two sides, and of their points or their result."""
    headers = [Header(cell) for cell in row]
    pairs = list(pairs_in(headers))
    if not pairs:
        return False
    # Players may well be called Red and Blue, or Team A and Team B, but not Score.
    if any(not words_for("points", "goals").isdisjoint(pair.stem) for pair in pairs):
        return True
    return any(h.means("winner", "result", "score") or h.title({}).part for h in headers)


def _has_some_known_headers(row: Row) -> bool:
    """Say whether a row has a pair of headers like Home and Away, or Date and any other pair.

    That makes a log's first full row its header, but is too little to skip rows above it.
    """
    headers = [Header(cell) for cell in row]
    has_date = any(header.is_phrase_for("date") for header in headers)
    no_names = (PLAYER_AND_OPPONENT, ("home", "away"))  # White and Black may be surnames
    return any(has_date or pair.markers in no_names for pair in pairs_in(headers))


def _is_game(row: Row, below: Sequence[Row]) -> bool:
    """Say whether a log's top row is a game and no header, as it is like the rows below it."""
    columns = _columns_under(row, below)
    unlike = [column for column in columns if _is_unlike_its_cells(column)]
    if unlike:
        # The same header further down must not pass for its names turning up again.
        at = unlike[0].index
        title = plain(unlike[0].header)
        columns = _columns_under(row, [r for r in below if plain(cell_at(r, at)) != title])
    texts = [column for column in columns if column.is_text][:_TEXT_COLUMNS]
    alike = sum(_is_like_its_cells(column, texts, bool(unlike)) for column in columns)
    return alike >= max(1, len(unlike))


def _columns_under(row: Row, below: Sequence[Row]) -> list[Column]:
    """Take a row for a header, and give the columns in which it has a cell."""
    return [column for column in HeadedColumns(row, below).all if column.header]


def _is_unlike_its_cells(column: Column) -> bool:
    """Say whether a column's top cell is a word above figures, or a figure above words."""
    if column.is_text:
        return is_figure(column.header) and not any(map(is_figure, column.keys))
    return bool(column.values) and not (is_figure(column.header) or is_result(column.header))


def _is_like_its_cells(column: Column, texts: Sequence[Column], is_any_unlike: bool) -> bool:
    """Say whether a column's top cell looks like one more game's cell, and not like a header.

    `texts` are the log's columns of text. `is_any_unlike` is whether the top cell of some column
    does look like a header.
    """
    top = column.header
    if not column.values:  # it speaks for a game only if nothing speaks against
        return not is_any_unlike and (is_figure(top) or is_result(top))
    if is_figure(top):
        return not _is_unlike_its_cells(column)
    if column.means("won", "lost", "draw") and (column.is_numbers or column.is_yes_or_no):
        return False
    if is_result(top) and column.mostly(is_result):
        return True
    if column not in texts:
        return False
    return any(_is_named_again(column, other) or _is_a_winner(column, other) for other in texts)


def _is_named_again(column: Column, other: Column) -> bool:
    """Say whether a column's top cell is a player's name, as it turns up again in `other`.

    `other` may be the column itself. If not, the two must have a name in common.
    """
    return plain(column.header) in other.keys and not other.keys.isdisjoint(column.keys)


def _is_a_winner(column: Column, side: Column) -> bool:
    """Say whether a column, top cell included, names winners: it repeats `side` or says draw."""
    if side is column:
        return False
    is_draw = results.WORDS.get(plain(column.header)) == results.DRAWN
    is_like_a_winner = is_draw or side.header == column.header
    return is_like_a_winner and column.repeats(side) * 5 > len(column.cells)
