"""Which column, if any, holds all of a game's sides in one cell."""

from collections.abc import Callable

from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.guess.line_ups import pairs_of_names
from elo_xl.logs.guess.results import with_results
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.in_one_cell import OrderInCell, TwoSidesInCell
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.shape import Basis, Shape
from elo_xl.logs.layout.split import Split
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column
from elo_xl.values.header import BY_CUSTOM
from elo_xl.values.side_cells import sides_in

_OF_OTHER_SHAPES = ("opponent", "partner", "opponent partner", "game", "team")


def find_sides_in_cell(sample: Sample, other_shape: Callable[[], Shape]) -> Shape | None:
    """Give the shape of a log that has a game's sides in one cell, as "Ann v Ben", or else None.

    `other_shape` finds the shape as if no cell held several sides. It shows whether the sides also
    have columns of their own, so that such a cell is only a label.
    """
    if _has_other_stated_shape(sample):
        return None
    places = sample.stated("place")
    stated = sample.stated("player") or places
    if stated:
        column = stated[0]
        is_one_side = any(column in pair.both for pair in pairs_of_names(sample))
        if is_one_side or not _holds_sides(column, sample, is_stated=True):
            return None
        return _finishing_order(column, sample) if places else _two_sides(column, sample)
    columns = [c for c in sample.columns if _holds_sides(c, sample, is_stated=False)]
    if not columns or _has_columns_of_sides(sample, columns, other_shape):
        return None
    candidates = [
        Candidate(column, [column], rank=(not column.has_word_for("game", "place"),), reads=column)
        for column in columns
    ]
    chosen = sample.choose(candidates, "sides", "player column")
    assert chosen
    if sample.rules.side_separator and chosen.value.has_word_for("place"):
        return _finishing_order(chosen.value, sample)
    return _two_sides(chosen.value, sample)


def _has_other_stated_shape(sample: Sample) -> bool:
    """Say whether the rules give the sides several columns, or each player a row."""
    if sample.named("grid columns") or any(map(sample.stated, _OF_OTHER_SHAPES)):
        return True
    if sample.stated("winner") and sample.stated("loser"):
        return True
    return len([*sample.stated("player"), *sample.stated("place")]) > 1


def _holds_sides(column: Column, sample: Sample, is_stated: bool) -> bool:
    """Say whether a column's cells list several sides, as "Ann v Ben" does.

    Half of them must, since byes and headings have only one name. One is enough if the user named
    the column (`is_stated`) and a separator.
    """
    separator = sample.rules.side_separator
    lists = [cell for cell in column.values if len(sides_in(cell, separator)) > 1]
    if is_stated and separator:
        return bool(lists)
    if not lists or len(lists) * 2 < len(column.values) or column in sample.not_players:
        return False
    return column.is_text


def _has_columns_of_sides(
    sample: Sample, lists: list[Column], other_shape: Callable[[], Shape]
) -> bool:
    """Say whether the sides have columns of their own, so that "Ann v Ben" is only a label.

    `lists` are the columns with such cells. `other_shape` finds the log's shape without splitting
    any.
    """
    if any(pair.first.is_text for pair in pairs_of_names(sample)):
        return True
    shape = or_none_if_refused(other_shape)
    if shape is None or isinstance(shape, Grid):
        return False
    if isinstance(shape, TwoSides) and shape.sides_basis is Basis.CONTENTS:
        return shape.seats[0].shares_names(shape.seats[1])
    return len(shape.seats) > 1 or shape.seats[0] not in lists


def _two_sides(column: Column, sample: Sample) -> Shape:
    """Split a column of cells like "Ann v Ben" in two, and find which columns say who won."""
    split = _split(column, sample, count=2)
    first, second = split.seats
    # Beside Home score and Away score, the side that is named first is at home.
    markers = next((pair.markers for pair in sample.pairs if pair.markers in BY_CUSTOM), None)
    return with_results(sample, TwoSidesInCell(([first], [second]), markers, split=split))


def _finishing_order(column: Column, sample: Sample) -> Shape:
    """Give the shape of a log whose column lists names in finishing order, as "Ann, Ben, Cy".

    Refuse any rule that names a column of results, since the order is the result.
    """
    of_results = ["score column", "opponent score column", "winner column", "loser column"]
    idle = [rule for rule in of_results if sample.named(rule)]
    sample.rules.refuse(idle, f"has no meaning in a log with {OrderInCell.KIND}")
    counts = [len(sides_in(cell, sample.rules.side_separator)) for cell in column.cells]
    most = max(sample.context.most_sides, *counts)
    split = _split(column, sample, min(most, MOST_SIDES))
    return OrderInCell(split.seats, split=split)


def _split(column: Column, sample: Sample, count: int) -> Split:
    """Split a column of cells like "Ann v Ben" into `count` columns, and mark it as used up."""
    split = Split(column, sample.rules.side_separator, count, start=len(sample.all))
    sample.set_aside(column, split.seats)
    return split
