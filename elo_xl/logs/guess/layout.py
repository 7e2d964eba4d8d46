"""A log's layout, in four steps: its header, its shape, its facts, and what the rules ask of it."""

from collections import defaultdict
from collections.abc import Sequence, Set
from functools import partial
from statistics import mode

from elo_xl.cells.table import Row
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.context import Context
from elo_xl.logs.guess import row_per_player
from elo_xl.logs.guess.facts import find_facts, refuse_idle_facts
from elo_xl.logs.guess.grid import find_grid, stated_grid
from elo_xl.logs.guess.header_row import filled_cells, filled_rows, find_header, header_above
from elo_xl.logs.guess.line_ups import pairs_of_names
from elo_xl.logs.guess.results import with_results
from elo_xl.logs.guess.sample import NOT_OF_NAMES, Sample
from elo_xl.logs.guess.schedule import find_numbering, find_schedule
from elo_xl.logs.guess.seats_in_row import find_seats, stated_seats
from elo_xl.logs.guess.sides import find_sides
from elo_xl.logs.guess.sides_in_cell import find_sides_in_cell
from elo_xl.logs.layout.idle_rules import refuse_idle_in, without_waiting_rules
from elo_xl.logs.layout.layout import PARTNER_RULES, POINTS_RULES, Layout
from elo_xl.logs.layout.shape import Shape
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.side_cells import sides_in

SAMPLE_ROWS = 1_000
# Roles of columns.
_OF_TWO_SIDES = ("opponent", "partner", "opponent partner", "opponent score", "loser")
_OF_NAMES = ("player", "opponent", "partner", "opponent partner")


def guess_layout(
    rows: Sequence[Row], rules: Rules, first_row: int, context: Context
) -> tuple[Layout, Sample]:
    """Work out from a log's first rows what each column is for. Refuse a log where that fails.

    `first_row` is the number that the user sees for the first of the rows. Give the layout, and
    those rows as columns.
    """
    header, filled = _header_and_filled_rows(rows, rules, first_row)
    if not filled or header == filled[-1]:
        raise _no_games(rows[header or 0 :], has_header=bool(filled))
    start = filled[0] if header is None else header + 1
    titles = [] if header is None else rows[header]
    sample = Sample(titles, rows[start:], rules, first_row + start, context)
    _refuse_named_twice(sample)
    shape = _find_shape(sample, is_whole=sum(map(any, rows)) < SAMPLE_ROWS)
    taken = {*shape.seats, *shape.result_columns}
    layout = Layout(
        shape,
        find_facts(sample, [column for column in sample.columns if column not in taken]),
        rules=rules,
        context=context,
        titles=titles,
        start=start,
        width=len(titles) or mode(len(rows[index]) for index in filled),
        first_row=first_row,
        above=rows[: header or 0],
        schedule=find_schedule(sample, taken),
        numbering=find_numbering(sample, taken) if isinstance(shape, TwoSides) else {},
        all_columns=sample.all,
        available=sample.columns,
        row_numbers=sample.row_numbers,
        named={r: sample.named(r) for r in ("ignore columns", *POINTS_RULES, *PARTNER_RULES)},
    )
    layout = without_waiting_rules(layout)
    if not context.is_of_fixtures:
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


def _no_games(rows: Sequence[Row], has_header: bool) -> InputError:
    """Give the error to raise for a log with no game. `rows` are those from any header down."""
    # One column of text is no empty log, but one whose separator we do not know.
    code = Code.NO_GAMES if sum(map(any, rows)) < 2 else Code.NO_SHAPE
    if has_header:
        cure = Mend("add a row for each game, with two names")
        return InputError("no games were found below the header", code, cures=[cure])
    cure = Mend("a log needs a row for each game, with two names")
    return InputError("no games were found", code, cures=[cure])


def _refuse_named_twice(sample: Sample) -> None:
    """Refuse a column that the user named for two roles that clash, such as player and date."""
    of_roles = [f"{role} column" for role in (*_OF_NAMES, *NOT_OF_NAMES)]
    exclusive_groups = (
        [*of_roles, "grid columns", "ignore columns"],
        ["winner column", "loser column", "ignore columns"],
    )
    for group in exclusive_groups:
        rules_of_column = defaultdict(list)
        for rule in group:
            for column in dict.fromkeys(sample.named(rule)):
                rules_of_column[column].append(rule)
        for column, rules in rules_of_column.items():
            if len(rules) > 1:
                cause = f"{column} is named twice, and one column cannot be both"
                raise sample.unclear(cause, *rules, columns=[column])


def _find_shape(sample: Sample, is_whole: bool) -> Shape:
    """Find which columns hold the sides and the result. Refuse a "side separator" that is unused.

    `is_whole` is whether the sample has all of the log's rows.
    """
    in_columns = partial(_shape_in_columns, sample, is_whole)
    shape = find_sides_in_cell(sample, in_columns) or in_columns()
    if not shape.split and not sample.context.is_one_of_several:
        separator = quoted(sample.rules.side_separator or "")
        why = f"is {separator}, which parts no sides in this log"
        correct = ChangeRule("correct", "side separator")
        sample.rules.refuse(["side separator"], why, or_else=[correct])
    return shape


def _shape_in_columns(sample: Sample, is_whole: bool) -> Shape:
    """Find the columns of the sides and the result, where no cell holds more than one side.

    What the rules state is tried first, then the shapes for many sides, and last two sides in a
    row. `is_whole` is whether the sample has all of the log's rows.
    """
    stated_roles = {role for role in sample.rules.columns if sample.stated(role)}
    shape = _stated_shape(sample, stated_roles)
    if not shape and stated_roles.isdisjoint(_OF_TWO_SIDES):
        shape = _shape_of_many_sides(sample, stated_roles, is_whole)
    return shape or with_results(sample, find_sides(sample))


def _stated_shape(sample: Sample, stated_roles: Set[str]) -> Shape | None:
    """Give the shape for games of many sides, if the user's rules for columns imply one.

    `stated_roles` has "place" if the rule "place column" is set, and so on. Refuse such a rule that
    has no meaning in that shape.
    """
    shape: Shape | None = stated_grid(sample) or stated_seats(sample)
    if not shape and not stated_roles.isdisjoint(row_per_player.ROLES):
        shape = row_per_player.find_player_rows(sample, is_stated=True)
    if shape:
        of_shapes = {*_OF_TWO_SIDES, "score", "winner", *row_per_player.ROLES}
        idle = {f"{role} column" for role in stated_roles & of_shapes} - shape.stated().keys()
        sample.rules.refuse(idle, f"has no meaning in a log with {shape.KIND}")
    return shape


def _shape_of_many_sides(sample: Sample, stated_roles: Set[str], is_whole: bool) -> Shape | None:
    """Guess whether a log has many sides in a row, a row for each player or a column for each.

    Give None if it has none of those shapes. `stated_roles` has "score" if the rule "score column"
    is set, and so on. `is_whole` is whether the sample has all of the log's rows.
    """
    may_guess_columns = stated_roles.isdisjoint({"player", "score"})
    seats = find_seats(sample, is_whole) if may_guess_columns else None
    if seats:
        return seats
    has_opponents = pairs_of_names(sample) or any(c.has_word_for("against") for c in sample.columns)
    if has_opponents or "winner" in stated_roles:
        return None
    player_rows = row_per_player.find_player_rows(sample, is_stated=False)
    return player_rows or (find_grid(sample) if may_guess_columns else None)
