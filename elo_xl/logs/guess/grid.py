"""The columns of a log that has a column for each player."""

from collections.abc import Sequence
from itertools import combinations

from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import ChangeRule
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import InputError
from elo_xl.logs.guess.line_ups import pairs_of_names
from elo_xl.logs.guess.results import is_for_something_else
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.values import marks
from elo_xl.values.column import Column, is_points

# A header with a word of these kinds is no player's name.
_NO_NAME = ("people", "competitors", "teams", "points", "goals", "place", "game", "count")
_MOST_GAPS = 2  # other columns that may stand among the players'


def stated_grid(sample: Sample) -> Grid | None:
    """Give the shape with a column of points for each player, if the rule "grid columns" is set."""
    columns = sample.named("grid columns")
    return _grid(columns, is_guessed=False) if columns else None


def find_grid(sample: Sample) -> Grid | None:
    """Give the shape with a column of points for each player, if the log looks like that.

    It needs three or more columns of numbers close together, under headers that may be names, and
    no columns that name two sides.
    """
    texts = [column for column in sample.columns if column.is_text][:MOST_SIDES]
    if pairs_of_names(sample) or any(a.shares_names(b) for a, b in combinations(texts, 2)):
        return None
    columns = [column for column in sample.columns if may_be_a_player(column)]
    filled = [column for column in columns if column.values]
    if len(filled) < 3:
        return None
    gaps = columns[-1].index - columns[0].index + 1 - len(columns)
    return _grid(columns, is_guessed=True) if gaps <= _MOST_GAPS else None


def may_be_a_player(column: Column) -> bool:
    """Say whether a column could be a player's points, under that player's name."""
    if not any(map(str.isalpha, column.header)) or plain(column.header) in cells("total"):
        return False
    is_known = column.has_word_for(*_NO_NAME) or column.is_background_detail or column.is_dates
    if is_known or is_for_something_else(column):
        return False
    return column.mostly(is_points) or not column.values


def _grid(columns: Sequence[Column], is_guessed: bool) -> Grid:
    """Make the shape in which each of these columns has the points of the player in its header.

    Refuse fewer than two columns, or points under no header. An empty one with none is left out.
    """
    lacks_a_name = any(column.values and not column.header for column in columns)
    if len(columns) < 2 or lacks_a_name:
        cause = "the rule grid columns needs two or more columns, each headed by a player's name"
        raise InputError(cause, cures=[ChangeRule("correct", "grid columns")])
    headed = [column for column in columns if column.header]
    return Grid((), headed, marks.points, is_guessed=is_guessed)
