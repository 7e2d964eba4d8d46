"""Rows to games: find the layout, scan the rows, check the games and put them in order."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, repeat
from operator import mul
from typing import Any

from elo_xl.cells.table import MOST_COLUMNS, Row, Table, refuse_past_limit
from elo_xl.core.games import Games, like
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import Rules
from elo_xl.logs import checks
from elo_xl.logs.assumptions import assumptions_of
from elo_xl.logs.checks import names, repeats
from elo_xl.logs.context import Context
from elo_xl.logs.guess.layout import SAMPLE_ROWS, find_layout
from elo_xl.logs.layout.in_one_cell import OrderInCell
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import SHARED_FACTS, Reading, Timing, Unrated
from elo_xl.logs.scan.facts import Dates, facts_in
from elo_xl.logs.scan.scan import Scan
from elo_xl.logs.selection import order
from elo_xl.logs.selection.filters import Where
from elo_xl.logs.stated_words import about_unmatched

_BATCH = 1_000
_TO_COME = "No column holds a result, so the rows were taken for games to come."


def read_games(table: Table, rules: Rules, progress: Progress, context: Context) -> Reading:
    refuse_past_limit(table.size)
    where, top, filled = Where(table, rules, context), list[Row](), 0
    while filled < SAMPLE_ROWS and (row := next(where.rows, None)) is not None:
        top.append(row[:MOST_COLUMNS])
        filled += any(row)
    try:
        layout = find_layout(top, rules, table.first_row, context)
    except InputError:
        context = replace(context, is_of_fixtures=context.is_one_of_several)
        found = or_none_if_refused(find_layout, top, rules, table.first_row, context)
        if not (found and isinstance(found.shape, TwoSides) and found.shape.is_all_to_come):
            raise
        layout = found
    rest: Iterable[Row] = where.rows
    if isinstance(layout.shape, OrderInCell) and (rest := list(rest)):
        # A game further down may have more sides than any in the sample.
        context = replace(context, most_sides=layout.shape.split.most_sides_in(rest))
        layout = find_layout(top, rules, table.first_row, context)
    reading = read_rows(replace(table, rows=chain(top, rest)), layout, where, progress)
    if reading.games and context.is_of_fixtures:
        raise InputError(
            f"row {min(reading.games.row)} has a result, far below games to come, and lacks "
            "what the rules need; move the games to come to a file of their own"
        )
    is_bare = context.is_of_fixtures and not layout.shape.told_by
    return reading.saying([Problem(Code.NOTE, _TO_COME)] * is_bare)


def read_rows(table: Table, layout: Layout, where: Where, progress: Progress) -> Reading:
    rules, sort = layout.rules, layout.rules.order or table.order
    scan = Scan(layout, facts_in(layout, order.dates_matter(sort, rules)), table.is_csv)
    rows = iter(table.rows)
    list(islice(rows, layout.start))
    with progress.stage("Reading", table.size):
        while batch := list(islice(rows, _BATCH)):
            scan.add(batch, where.hidden)
            progress.advance(len(batch))
    problems, timing = [*scan.problems(), *where.problems], Timing()
    by_row: dict[str, Any] = {name: fact.values for name, fact in scan.facts.items()}
    if isinstance(dates := scan.facts.get("moment"), Dates):
        by_row["moment"], timing = _settled(dates, scan, layout, sort, problems)
    games = _games(scan, by_row | scan.columns, layout, where, problems)
    if not layout.is_fixed:
        problems += checks.problems_of(checks.Case(layout, games, scan.tallies))
        games = _each_once(games, scan, layout, problems)
    problems += _problems_of_names(games, scan, layout, table)
    games = order.arranged(games, sort, rules.period, problems, asked=bool(rules.order))
    if not (layout.shape.winner_first and layout.shape.seats[1:]) and not timing.unsure_date:
        problems += order.in_the_future(games, sort, rules)
    known = by_row.keys() & SHARED_FACTS
    unrated = [
        replace(each, **{name: by_row[name][each.row - scan.first_row] for name in known})
        for each in scan.unrated
    ]
    assumed = assumptions_of(layout, scan.tallies, sort, games.row)
    assumed = replace(assumed, words_found=scan.stated_words.found)
    if not layout.sample.context.is_one_of_several:  # whose words are looked for together
        problems += about_unmatched(rules, assumed.words_found)
    reading = Reading(games, unrated, problems, str(layout), assumed, layout=layout, timing=timing)
    return reading.leaving_out(where.left_out)


def _settled(
    dates: Dates, scan: Scan, layout: Layout, sort: str, problems: list[Problem]
) -> tuple[Any, Timing]:
    """Each row's moment."""
    readings, example = dates.readings(), dates.column.ambiguous or ""
    problems += () if layout.is_fixed else dates.remarks()
    month_first = {}
    if readings[1:]:
        of_games = [*map(scan.of_games, readings)]
        problems.append(order.either_way(example, of_games, sort, layout.rules))
        gaps = (other - moment for moment, other in zip(*readings, strict=True))
        is_needed = layout.sample.context.is_one_of_several
        month_first = dict(enumerate(gaps, scan.first_row)) if is_needed else {}
    return readings[0], Timing(dates.zone, example, month_first, dates.column.proof)


def _games(
    scan: Scan, by_row: dict[str, Any], layout: Layout, where: Where, problems: list[Problem]
) -> Games:
    rows = scan.game_rows()
    if isinstance(layout.shape, RowPerPlayer):
        from elo_xl.logs.scan.gathering import Gathering

        above = [0] * scan.first_row
        whole = {name: like(values, chain(above, values)) for name, values in by_row.items()}
        gathering = Gathering(layout, scan.shape, whole, rows)
        columns = gathering.games(scan.unrated, where.left_out, scan.faults)
        scan.faults.refuse(len(rows))
        problems += gathering.problems
    else:
        columns = {"row": rows, **{name: scan.of_games(values) for name, values in by_row.items()}}
    if times := columns.pop("times", None):  # it multiplies the games that the points stand for
        columns["count"] = [*map(mul, times, columns.get("count") or repeat(1))]
        records = zip(times, columns.get("record", ()), strict=False)
        columns["record"] = [record and tuple(n * each for each in record) for n, record in records]
    has_teams = scan.players.has_split or scan.shape.has_teams
    return Games(scan.players.roster, **columns, has_teams=has_teams)


def _each_once(games: Games, scan: Scan, layout: Layout, problems: list[Problem]) -> Games:
    if not isinstance(layout.shape, TwoSides):
        return games
    again = repeats.listed_again(games, layout, scan.of_games(scan.ids), problems)
    scan.unrated += (Unrated(row, "same game again") for row in again)
    kept = (at for at, row in enumerate(games.row) if row not in again)
    return games.taken([*kept]) if again else games


def _problems_of_names(games: Games, scan: Scan, layout: Layout, table: Table) -> Iterator[Problem]:
    separator = layout.rules.team_separator
    if not layout.sample.context.is_one_of_several:  # whose names are checked together
        if separator and not scan.players.has_split:
            idle = f"is {quoted(separator)}, which parts no names in this log"
            layout.rules.refuse(["team separator"], f"{idle}; correct it or leave it out")
        found = names.problems_of(games, separator)
        yield from (p for p in found if not (layout.is_fixed and p.code is Code.SEVERAL_IN_A_NAME))
    if table.assumed_encoding:
        yield names.of_code_page(games.roster.names, table.assumed_encoding)
