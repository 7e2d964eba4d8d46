"""Rows that may be games and were not read, and rows that were rated and may be no games."""

from collections.abc import Iterator, Sequence
from math import isclose

from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import Mend, SetRules
from elo_xl.core.problems import Code, Problem, listed_rows
from elo_xl.logs.checks.case import Case
from elo_xl.logs.guess.header_row import filled_cells
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.values.column import Column, is_number
from elo_xl.values.non_names import TOTAL
from elo_xl.values.score_lines import as_seconds, points_in


def above_the_header(case: Case) -> Iterator[Problem]:
    """Warn of rows above the header that look like games, as a sort can leave them there."""
    layout = case.layout
    if not layout.titles or case.rules.header_row:
        return
    numbered = enumerate(layout.above, layout.first_row)
    rows = [number for number, row in numbered if _may_be_a_game(case, row)]
    if rows:
        cause = f"Above the header, and not read: {listed_rows(rows)}."
        cures = [
            Mend("move them below it", when="if they are games"),
            SetRules({"header row": str(layout.header_row)}, when="if not"),
        ]
        yield Problem(Code.STRAY_ROWS, cause, rows, cures=cures)


def _may_be_a_game(case: Case, row: Row) -> bool:
    """Say whether a row has three filled cells, or two and a player's name among them."""
    names_a_player = any(plain(cell) in case.name_keys for cell in row)
    return filled_cells(row) >= (2 if names_a_player else 3)


def summaries_in_a_grid(case: Case) -> Iterator[Problem]:
    """Warn of rows of sums or handicaps, which look like games if each player has a column."""
    if not isinstance(case.shape, Grid):
        return
    positions = set(_sums(case.shape.marks))
    if case.layout.unused:
        positions.update(_labelled_as_summaries(case.layout.unused[0]))
    rated = [at for at in positions if case.row_scores[at] is not None]
    rows = sorted(case.sample.row_numbers[at] for at in rated)
    if rows:
        cause = f"Rated as games, but more like a summary: {listed_rows(rows)}."
        yield Problem(Code.STRAY_ROWS, cause, rows, cures=[Mend("delete them", when="if so")])


def _sums(columns: Sequence[Column]) -> Iterator[int]:
    """Give the positions of the rows that add up all those above them, in every column."""
    by_column = [_points_of(column) for column in columns]
    for at in range(2, len(by_column[0])):
        has_points = any(points[at] for points in by_column)
        if has_points and all(isclose(sum(points[:at]), points[at]) for points in by_column):
            yield at


def _points_of(column: Column) -> list[float]:
    """Give the points or the seconds in each cell, or 0 where it has none."""
    return [points_in(as_seconds(cell)) or 0 for cell in column.cells]


def _labelled_as_summaries(labels: Column) -> Iterator[int]:
    """Give the positions of rows with a summary's label, and of all from the last total on."""
    totals = [at for at, label in enumerate(labels.plain) if TOTAL.fullmatch(label)]
    last_total = max(totals, default=len(labels.plain))
    for at, label in enumerate(labels.plain):
        is_word_among_numbers = label and labels.is_numbers and not is_number(label)
        if label in cells("summary") or is_word_among_numbers or at >= last_total:
            yield at
