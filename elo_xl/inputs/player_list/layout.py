"""Finding where a list of players has its names, its ratings and its other columns."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from elo_xl.cells.addresses import letter
from elo_xl.cells.table import Row
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.tables.rows import Standing
from elo_xl.values.column import Column, is_number
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import Header, is_name

ALIASES = "also known as"
EARLIER = "earlier games"
HAS_LEFT = "has left"
FURTHER = (ALIASES, EARLIER, HAS_LEFT)  # the headers that act, beside the name and the rating

_TITLE_ROWS = 50  # searched for the header
# A number of three or four digits, perhaps with remarks around it; or an error such as #N/A.
_LIKE_A_RATING = re.compile(r"[^\d@]*[1-9][.,\s']?\d{2,3}([.,-]\d{1,3})?[^\d@]*|#.*")
_DIGIT_OR_ERROR = re.compile(r"^#|\d")
_PANDAS_HEADER = ["", "0"]  # which it gives a list that has none


class ListLayout(NamedTuple):
    """Where a list's players are."""

    start: int  # the index of the first player among the filled rows
    columns: Mapping[str, int]  # of the "name", the "rating" and any FURTHER header


def find_layout(rows: list[Row], problems: list[Problem]) -> ListLayout:
    """Guess where a list of players has its first player and its columns, from its filled rows.

    Any doubt is added to `problems`, and a list that is too unclear is refused.
    """
    header_at = _header_row(rows)
    if header_at is None:
        return _without_headers(rows)
    columns = HeadedColumns(rows[header_at], rows[header_at + 1 :]).all
    return ListLayout(header_at + 1, _by_headers(columns, problems))


def _header_row(rows: list[Row]) -> int | None:
    """Give the index of the header row in a list of players, or None if it has none.

    It is the first with headers of both names and ratings, or with one such as Has left. Failing
    that, it is one with a header of names alone.
    """
    heading_names = []
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        headers = [Header(cell) for cell in row]
        has_numbers = any(is_number(cell) for cell in row)
        has_names = not has_numbers and any(_heads_names(header) for header in headers)
        has_rating = has_names and any(header.has_word_for("rating") for header in headers)
        if has_rating or any(names.key(cell) in FURTHER for cell in row):
            return index
        if has_names:
            heading_names.append(index)
    if not heading_names:
        return None
    # A narrower row may be a title.
    width = max(len(row) for row in rows)
    of_full_width = [index for index in heading_names if len(rows[index]) == width]
    return of_full_width[0] if of_full_width else heading_names[0]


def _without_headers(rows: list[Row]) -> ListLayout:
    """Give the layout of a list with no known header: names, and perhaps ratings beside them.

    A list with more than two columns is refused.
    """
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell.strip()})
    if len(used) > 2:
        cause = "the starting ratings need two columns, a name and a rating"
        cure = Mend("head those two Player and Rating", when="if there are more")
        raise InputError(cause, cures=[cure])
    if len(used) < 2:
        return ListLayout(0, {"name": used[0] if used else 0})
    name_column, rating_column = used
    start = _rows_of_unknown_header(rows, rating_column)
    return ListLayout(start, {"name": name_column, "rating": rating_column})


def _rows_of_unknown_header(rows: list[Row], rating_column: int) -> int:
    """Count the rows down to a header in words that we do not know. Give 0 if there is none."""
    for index, row in enumerate(rows[:-1]):  # the last row heads nothing
        rating = "".join(row[rating_column:]).strip()
        if rating:
            is_words = not _DIGIT_OR_ERROR.search(rating)
            is_from_pandas = [cell.strip() for cell in row] == _PANDAS_HEADER
            return index + 1 if is_words or is_from_pandas else 0
    return 0


def _heads_names(header: Header) -> bool:
    return bool(header.words) and is_name(header.words, "competitors", "roll")


def _heads_ratings(header: Header) -> bool:
    is_a_change = header.has_word_for("change") or any(sign in header.header for sign in "+±Δ")
    return header.has_word_for("rating") and not is_a_change


def _by_headers(columns: list[Column], problems: list[Problem]) -> dict[str, int]:
    """Give the index of each column of a list of players by its role, as "name" or "has left".

    A list with no names, or with two columns that may be its ratings, is refused.
    """
    found = _further_columns(columns)
    filled = [column for column in columns if column.header or column.values]
    free = [column for column in filled if column not in found.values()]
    like_ratings = [column for column in free if _heads_ratings(column)]
    plain_ratings = [column for column in like_ratings if column.words == ("rating",)]
    ratings = plain_ratings or like_ratings

    rest = [column for column in free if column not in ratings]
    if not rest:
        cure = Mend("add a column headed Player")
        raise InputError("the list of players has no names", cures=[cure])
    if len(ratings) > 1:
        raise _may_be_ratings_error(ratings[1])
    rest.sort(key=lambda column: not _heads_names(column))  # those headed like names come first
    name, *others = rest
    is_pair = len(others) == 1 and not found
    rating = ratings[0] if ratings else _guessed_rating(others, is_pair, problems)

    found["name"] = name
    if rating is not None:
        found["rating"] = rating
    return {role: column.index for role, column in found.items()}


def _further_columns(columns: list[Column]) -> dict[str, Column]:
    """Find the columns Also known as, Earlier games and Has left. Refuse two of one header."""
    found = {}
    for column in columns:
        role = names.key(column.header)
        if role in found:
            cause = f"the list of players has two columns {column}"
            raise InputError(cause, cures=[Mend("keep one")])
        if role in FURTHER:
            found[role] = column
    return found


def _guessed_rating(others: list[Column], is_pair: bool, problems: list[Problem]) -> Column | None:
    """Give the column of ratings in a list of players where no header says so, or None.

    `others` are the columns beside the names, and `is_pair` says that there is just one. Its
    numbers are then taken for ratings, with a notice in `problems`, unless its header is like Year
    or ID. Among more columns, numbers that look like ratings are refused. So is a header that only
    mentions a rating, as Rating change.
    """
    for column in others:
        if column.has_word_for("rating"):
            cause = f"in the starting ratings, {column} is not a rating"
            raise InputError(cause, cures=[Mend("add a column headed Rating")])
        looks_like_ratings = any(_LIKE_A_RATING.fullmatch(value) for value in column.values)
        is_detail = column.has_word_for("detail", "year", "id", "number")
        if is_detail or (column.has_word_for("rating or detail") and not looks_like_ratings):
            continue
        if not is_pair and column.mostly(_LIKE_A_RATING.fullmatch):
            raise _may_be_ratings_error(column)
        if is_pair and (looks_like_ratings or any(is_number(value) for value in column.values)):
            if column.header:
                problems.append(_about_guess(column, is_likely=looks_like_ratings))
            return column
    return None


def _about_guess(column: Column, is_likely: bool) -> Problem:
    """Give a notice that a column was taken for ratings, or a warning if it does not look so."""
    cause = f"In the list of players, {column} was read as the starting ratings."
    cure = Mend("head it Rating if that is right; if not, add an empty column Rating")
    return Problem(Code.NOTE if is_likely else Code.GUESS, cause, cures=[cure])


def _may_be_ratings_error(column: Column) -> InputError:
    """Give the refusal of a list of players in which this column may or may not be the ratings."""
    cause = f"in the list of players, {column} may hold the starting ratings"
    cure = Mend("head one column Rating, even if it stays blank, and no other like it")
    return InputError(cause, cures=[cure])


def detail_columns(rows: list[Row], layout: ListLayout) -> dict[str, int]:
    """Give the index of each of a list's other columns, as Club or Class, by its header.

    They are those that the `layout` does not read. A blank or repeated header gets the column's
    letter, as "Column D" or "Club E".
    """
    if not layout.start:
        return {}
    columns = HeadedColumns(rows[layout.start - 1], rows[layout.start :]).all
    headers = {column.header.lower() for column in columns}
    # The columns of one of our own leaderboards say nothing of the player's own.
    passed_over = Standing._fields if headers.issuperset(Standing._fields) else ()
    found: dict[str, int] = {}
    for column in columns:
        is_read = column.index in layout.columns.values()
        is_empty = not column.header and not any(column.cells)
        if is_read or is_empty or column.header.lower() in passed_over:
            continue
        title = column.header
        is_taken = any(names.key(title) == names.key(other) for other in found)
        if not title or is_taken:
            title = f"{title or 'Column'} {letter(column.index)}"
        found[title] = column.index
    return found
