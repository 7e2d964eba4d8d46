"""A table to a reading: find its layout from its first rows, and then read all of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from elo_xl.cells.table import MOST_COLUMNS, Row, Table, refuse_past_limit
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused
from elo_xl.core.progress import Progress
from elo_xl.core.rules import Rules
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.logs.assembly import read_rows
from elo_xl.logs.context import Context
from elo_xl.logs.guess.layout import SAMPLE_ROWS, guess_layout
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.in_one_cell import OrderInCell
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import Reading
from elo_xl.logs.selection.filters import Where
from elo_xl.logs.square import square_in


def read_log(table: Table, rules: Rules, progress: Progress, context: Context) -> Reading:
    """Read a table's games, guessing which column holds what, or refuse it with the reason.

    The table may be a log of any shape, or a square table of how often each player beat each other.
    """
    table, square = square_in(table, rules, context)
    if not square:
        return _read_games(table, rules, progress, context)
    reading = square.reading(rules, context, table.is_csv)
    if table.assumed_encoding:
        return reading.saying([of_code_page(reading.games.roster.names, table.assumed_encoding)])
    return reading


def find_layout(rows: Iterable[Row], rules: Rules, first_row: int = 1) -> Layout:
    """Say how a log would be read, from its first rows alone. Refuse one that has no layout."""
    layout, _ = guess_layout(list(islice(rows, SAMPLE_ROWS)), rules, first_row, Context())
    return layout


def _read_games(table: Table, rules: Rules, progress: Progress, context: Context) -> Reading:
    """Guess a log's columns from its first rows, and then read all its games, or refuse it."""
    refuse_past_limit(table.size)
    where = Where(table, rules, context)
    top = _first_rows(where.rows)
    layout, sample = _guess_games_or_fixtures(top, rules, table.first_row, context)
    context = layout.context
    rest: Iterable[Row] = where.rows
    if isinstance(layout.shape, OrderInCell):
        # A game further down may have more sides than any in the sample.
        rest = list(rest)
        if rest:
            context = replace(context, most_sides=layout.shape.split.most_sides_in(rest))
            layout, sample = guess_layout(top, rules, table.first_row, context)
    table = replace(table, rows=chain(top, rest))
    reading = read_rows(table, layout, where, progress, sample)
    return _as_fixtures(reading, layout) if context.is_of_fixtures else reading


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    """Take rows until enough of them are filled to guess a layout from."""
    top = []
    filled = 0
    for row in rows:
        top.append(row[:MOST_COLUMNS])
        if any(row):
            filled += 1
        if filled == SAMPLE_ROWS:
            break
    return top


def _guess_games_or_fixtures(
    top: Sequence[Row], rules: Rules, first_row: int, context: Context
) -> tuple[Layout, Sample]:
    """Guess which column holds what from a log's `top` rows, and give the sample of them too.

    If that fails, try it as a list of games that are all to come, or else raise the first refusal.
    """
    try:
        return guess_layout(top, rules, first_row, context)
    except InputError:
        # Only beside other logs may such a list lack results, or whatever the rules ask for.
        of_fixtures = replace(context, is_of_fixtures=context.is_one_of_several)
        guess = or_none_if_refused(guess_layout, top, rules, first_row, of_fixtures)
        if guess is None:
            raise
        layout, _ = guess
        if isinstance(layout.shape, TwoSides) and layout.shape.is_all_to_come:
            return guess
        raise


def _as_fixtures(reading: Reading, layout: Layout) -> Reading:
    """Check the reading of a log that was taken for a list of games to come, and give it back.

    Refuse it if some row has a result after all. Add a note if it has no column for results.
    """
    if reading.games:
        raise InputError(
            f"row {min(reading.games.row)} has a result, far below games to come, and lacks "
            "what the rules need",
            cures=[Mend("move the games to come to a file of their own")],
        )
    if layout.shape.result_columns:
        return reading
    text = "No column holds a result, so the rows were taken for games to come."
    return reading.saying([Problem(Code.NOTE, text)])
