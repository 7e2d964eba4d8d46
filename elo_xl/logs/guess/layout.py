"""A log's layout, in four steps: its header, its shape, its facts, and what the rules ask of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from statistics import mode

from elo_xl.cells.table import Row
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.context import Context
from elo_xl.logs.guess import row_per_player
from elo_xl.logs.guess.facts import find_facts, refuse_idle_facts
from elo_xl.logs.guess.header_row import filled_cells, filled_rows, find_header, header_above
from elo_xl.logs.guess.line_ups import pairs_of_names
from elo_xl.logs.guess.results import with_results
from elo_xl.logs.guess.sample import NOT_OF_NAMES, Sample
from elo_xl.logs.guess.schedule import find_schedule
from elo_xl.logs.guess.seats_in_row import find_grid, find_seats, stated_seats
from elo_xl.logs.guess.sides import find_sides
from elo_xl.logs.guess.sides_in_cell import find_sides_in_cell
from elo_xl.logs.layout.idle_rules import refuse_idle_in
from elo_xl.logs.layout.layout import PARTNER_RULES, POINTS_RULES, Layout
from elo_xl.logs.layout.shape import Shape
from elo_xl.values.side_cells import sides_in

SAMPLE_ROWS = 1_000
_OF_TWO_SIDES = ("opponent", "partner", "opponent partner", "opponent score", "loser")
_OF_NAMES = ("player", "opponent", "partner", "opponent partner")


def guess_layout(
    rows: Sequence[Row], rules: Rules, first_row: int = 1, context: Context | None = None
) -> tuple[Layout, Sample]:
    """Guess the layout from a log's first rows. Give it with the sample that it rests on."""
    header, filled = _header_and_filled_rows(rows, rules, first_row)
    if not filled or header == filled[-1]:
        # One column of text is no empty log, but one whose separator we do not know.
        is_empty = sum(map(any, rows[header or 0 :])) < 2
        cure = " below the header; add" if filled else "; a log needs"
        text = f"no games were found{cure} a row for each game, with two names"
        raise InputError(text, Code.NO_GAMES if is_empty else Code.NO_SHAPE)
    start = filled[0] if header is None else header + 1
    titles = [] if header is None else rows[header]
    sample = Sample(titles, rows[start:], rules, first_row + start, context)
    _refuse_named_twice(sample)
    usual_shape = partial(_find_shape, sample, is_whole=sum(map(any, rows)) < SAMPLE_ROWS)
    shape = find_sides_in_cell(sample, usual_shape) or usual_shape()
    if not shape.split and not sample.context.is_one_of_several:
        idle = f"is {quoted(rules.side_separator or '')}, which parts no sides in this log"
        rules.refuse(["side separator"], f"{idle}; correct it or leave it out")
    taken = {*shape.seats, *shape.told_by}
    facts = find_facts(sample, [column for column in sample.columns if column not in taken])
    width = len(titles) or mode(len(rows[index]) for index in filled)
    layout = Layout(
        shape,
        facts,
        rules=rules,
        context=sample.context,
        titles=titles,
        start=start,
        width=width,
        first_row=first_row,
        above=rows[: header or 0],
        schedule=find_schedule(sample, taken),
        all_columns=sample.all,
        available=sample.columns,
        row_numbers=sample.numbers,
        named={r: sample.named(r) for r in ("ignore columns", *POINTS_RULES, *PARTNER_RULES)},
    )
    if not sample.context.is_of_fixtures:
        refuse_idle_in(layout)
        refuse_idle_facts(sample, layout)
    return layout, sample


def _header_and_filled_rows(
    rows: Sequence[Row], rules: Rules, first_row: int
) -> tuple[int | None, list[int]]:
    """Give the header's position, and those of the rows that could be a header or a game."""
    filled = filled_rows(rows)
    header = find_header(rows, rules, first_row) if filled else None
    if filled and header != filled[-1]:
        return header, filled
    # A game may fill only one cell, if that holds all its sides.
    start = 0 if header is None else header + 1
    written = [at for at in range(start, len(rows)) if filled_cells(rows[at])]
    games = [at for at in written if len(sides_in("".join(rows[at]), rules.side_separator)) > 1]
    if games and not filled:
        header = header_above(games[0], written, rules, first_row)
    return header, filled + games


def _refuse_named_twice(sample: Sample) -> None:
    roles = (*_OF_NAMES, *NOT_OF_NAMES)
    rules = [*(f"{role} column" for role in roles), "grid columns", "ignore columns"]
    for group in (rules, ["winner column", "loser column", "ignore columns"]):
        uses = [(rule, column) for rule in group for column in dict.fromkeys(sample.named(rule))]
        for column, times in Counter(column for _, column in uses).most_common(1):
            if times > 1:
                both = [rule for rule, named in uses if named is column]
                cause = f"{column} is named twice, and one column cannot be both"
                raise sample.unclear(cause, *both, columns=[column])


def _find_shape(sample: Sample, is_whole: bool) -> Shape:
    """What is stated comes first, and two sides last."""
    stated = {role for role in sample.rules.columns if sample.stated(role)}
    shape: Shape | None = stated_seats(sample)
    if shape or stated & {*row_per_player.ROLES}:
        shape = shape or row_per_player.find_player_rows(sample, is_stated=True)
        assert shape
        idle = stated & {*_OF_TWO_SIDES, "player", "score", "winner", *row_per_player.ROLES}
        idle = {f"{role} column" for role in idle} - shape.stated().keys() - {"player column"}
        sample.rules.refuse(idle, f"has no meaning in a log with {shape.KIND}; leave it out")
    elif stated.isdisjoint(_OF_TWO_SIDES):
        shape = None if stated & {"player", "score"} else find_seats(sample, is_whole)
        has_rival = pairs_of_names(sample) or any(c.has("against") for c in sample.columns)
        if not shape and not has_rival and "winner" not in stated:
            shape = row_per_player.find_player_rows(sample, is_stated=False)
            shape = shape or (None if stated & {"player", "score"} else find_grid(sample))
    return shape or with_results(sample, find_sides(sample))
