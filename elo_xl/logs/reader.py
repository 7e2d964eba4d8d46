"""Rows to games.

Rows are read in batches, column by column. Only a row with something odd in it is looked at by
itself.
"""

import sys
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, compress, islice, repeat
from operator import mul, sub
from typing import Any

from elo_xl.core import names
from elo_xl.core.games import Games, like
from elo_xl.core.problems import Code, InputError, Problem, counted, listed_rows, quoted, readable
from elo_xl.core.progress import Progress
from elo_xl.core.rules import Rules
from elo_xl.logs import checks, order
from elo_xl.logs.assumptions import Tally, assumptions_of
from elo_xl.logs.batch import Batch
from elo_xl.logs.checks import names as name_checks
from elo_xl.logs.checks import repeats
from elo_xl.logs.context import Context
from elo_xl.logs.facts import Dates, facts_in
from elo_xl.logs.faults import ENOUGH_TO_JUDGE, Faults
from elo_xl.logs.guess.layout import SAMPLE_ROWS, find_layout
from elo_xl.logs.players import Players
from elo_xl.logs.reading import Reading, Unrated
from elo_xl.logs.selection import Where
from elo_xl.logs.shapes.layout import Layout
from elo_xl.logs.shapes.row_per_player import RowPerPlayer
from elo_xl.logs.shapes.rows import PLACEHOLDER, Found
from elo_xl.logs.shapes.two_sides import TwoSides
from elo_xl.logs.strays import Strays
from elo_xl.logs.table import MOST_COLUMNS, Row, Table, refuse_past_limit
from elo_xl.logs.values.results import CALLED_OFF, Doubt
from elo_xl.logs.values.scoring import NO_GAMES
from elo_xl.logs.vocabulary import plain

_BATCH = 500
_TO_COME = "No column holds a result, so the rows were taken for games to come."


def read_games(table: Table, rules: Rules, progress: Progress, context: Context) -> Reading:
    refuse_past_limit(table.size)
    where, top, filled = Where(table, rules), list[Row](), 0
    while filled < SAMPLE_ROWS and (row := next(where.rows, None)) is not None:
        top.append(row[:MOST_COLUMNS])
        filled += any(row)
    try:
        layout = find_layout(top, rules, table.first_row, context)
    except InputError:
        context = replace(context, is_of_fixtures=context.is_one_of_several)
        found = readable(find_layout, top, rules, table.first_row, context)
        if not (found and isinstance(found.shape, TwoSides) and found.shape.is_all_to_come):
            raise
        layout = found
    table = replace(table, rows=chain(top, where.rows))
    reading = read_rows(table, layout, where, progress, context)
    if reading.games and context.is_of_fixtures:
        raise InputError(
            f"row {min(reading.games.row)} has a result, far below games to come, and lacks "
            "what the rules need; move the games to come to a file of their own"
        )
    is_bare = context.is_of_fixtures and not layout.shape.told_by
    return reading.saying([Problem(Code.NOTE, _TO_COME)] * is_bare)


def read_rows(
    table: Table, layout: Layout, where: Where, progress: Progress, context: Context
) -> Reading:
    reader, rows = _Reader(table, layout, where, context), iter(table.rows)
    list(islice(rows, layout.start))
    with progress.stage("Reading", table.size):
        while batch := list(islice(rows, _BATCH)):
            reader.add(batch)
            progress.advance(len(batch))
    return reader.finish()


class _Reader:
    def __init__(self, table: Table, layout: Layout, where: Where, context: Context) -> None:
        self._table, self._layout, self._where, self._context = table, layout, where, context
        rules, shape = layout.rules, layout.shape
        self._order, self._strays = rules.order or table.order, Strays(layout)
        self._players = Players(
            context.roster, table.is_csv, rules.team_separator, self._strays.hints
        )
        self._shape = shape.reader(rules, self._players)
        facts = facts_in(layout, order.dates_matter(self._order, rules), context.labels)
        self._facts = {**facts, **self._shape.labels}
        self._game_id = layout.game_id if isinstance(shape, TwoSides) else None
        # These have a value for every row, whether or not it is a game.
        statuses = [column for column in layout.sample.columns if column.is_status]
        self._words = {column: list[str]() for column in (shape.word_column, *statuses) if column}
        self._columns: dict[str, Any] = {name: [] for name in self._shape.fields}
        self._is_game, self._ids = bytearray(), array("q")
        needed = filter(None, [*layout.columns, *self._words, self._game_id])
        self._width = 1 + max(column.index for column in needed)
        self._first_row = table.first_row + layout.start
        self._unrated, self._faults = list[Unrated](), Faults(layout)
        self._doubts: dict[Doubt, list[int]] = {}

    def add(self, rows: list[Row]) -> None:
        first_row, whole = self._first_row + len(self._is_game), Batch(rows, self._width)
        refuse_past_limit(first_row + len(rows) - 1)
        columns, odd = self._shape.read_plain(batch := whole)
        if hidden := self._where.hidden:
            whole = Batch(
                [hidden.pop(n, row) for n, row in enumerate(rows, first_row)], self._width
            )
        odd.update(*(fact.add(whole) for fact in self._facts.values()))
        if self._table.is_csv and batch.longest > self._layout.width:
            odd.update(at for at, row in enumerate(rows) if len(row) > self._layout.width)
        is_game = bytearray([True]) * len(rows)
        for at in sorted(odd):
            values = self._look_closer(
                [*rows[at], *[""] * (self._width - len(rows[at]))], first_row + at
            )
            is_game[at] = bool(values)
            for column, value in zip(columns, values, strict=False):
                column[at] = value
        self._is_game += is_game
        for so_far, column in zip(self._columns.values(), columns, strict=True):
            so_far += column
        for source, words in self._words.items():
            words += map(sys.intern, batch.columns[source.index])
        if self._game_id:  # a million ids as text would take more room than the games
            self._ids.extend(map(hash, batch.columns[self._game_id.index]))
        if len(self._faults.rows) > ENOUGH_TO_JUDGE:
            self._faults.refuse(self._is_game.count(True))

    def _look_closer(self, cells: list[str], number: int) -> Sequence[object]:
        """A game's values, or none once the row is recorded as not rated."""
        if not any(map(names.tidy, cells)):
            return ()
        stray, cells, odd_names = self._strays.examine(cells, number)
        part = "row"
        try:
            if (
                not stray
                and self._table.is_csv
                and any(map(str.strip, cells[self._layout.width :]))
            ):
                raise InputError(
                    "the row has more cells than the header; put quotation marks around a name or "
                    "number that contains the separator"
                )
            part = "game"
            found = (
                Found(unrated=stray) if stray else self._shape.read(cells, PLACEHOLDER in odd_names)
            )
            for part, fact in () if found.unrated else self._facts.items():
                if not fact.check(cells) and part == "times":
                    found = Found(unrated=NO_GAMES)
        except InputError as fault:
            self._unrated.append(self._faults.add(number, fault, part))
            return ()
        if found.unrated in ("", PLACEHOLDER):
            self._strays.note(odd_names, number)
        if found.doubt:
            self._doubts.setdefault(found.doubt, []).append(number)
        if found.unrated:
            self._unrated.append(self._unplayed(number, found, cells, PLACEHOLDER in odd_names))
        return found.values

    def _unplayed(self, number: int, found: Found, cells: list[str], is_open: bool) -> Unrated:
        if not found.written or found.unrated == PLACEHOLDER:
            return Unrated(number, found.unrated)
        told = (cells[column.index] for column in (*self._words, *self._layout.shape.told_by))
        is_off = any(CALLED_OFF.search(plain(cell)) for cell in told if cell)
        row = Unrated(number, found.unrated, sides=found.written, has_placeholder=is_open)
        try:
            for name in self._facts.keys() & {"neutral", "season"}:
                self._facts[name].check(cells)
        except InputError as fault:
            row = replace(row, fault=str(fault))
        return replace(row, is_called_off=is_off)

    def finish(self) -> Reading:
        layout, problems, of_dates = self._layout, [*self._problems_of_rows()], dict[str, Any]()
        rows = self._of_games(range(self._first_row, self._first_row + len(self._is_game)))
        by_row: dict[str, Any] = {name: fact.values for name, fact in self._facts.items()}
        if isinstance(dates := self._facts.get("moment"), Dates):
            by_row["moment"], of_dates = self._settled(dates, problems)
        unplayed = [u.row - self._first_row for u in self._unrated if u.sides and u.reason != "bye"]
        tallies = {
            column: Tally(rows, self._of_games(words), [words[at] for at in unplayed])
            for column, words in self._words.items()
        }
        games = self._games(rows, by_row | self._columns, problems)
        if not layout.is_fixed:
            problems += checks.problems_of(checks.Case(layout, games, tallies))
        if not layout.is_fixed and isinstance(layout.shape, TwoSides):
            again = repeats.listed_again(games, self._game_id, self._of_games(self._ids), problems)
            self._unrated += (Unrated(row, "same game again") for row in again)
            games = (
                games.taken([at for at, row in enumerate(rows) if row not in again])
                if again
                else games
            )
        problems += self._problems_of_names(games)
        games = order.arranged(
            games, self._order, layout.rules.period, problems, bool(layout.rules.order)
        )
        known = by_row.keys() & {"moment", "neutral", "season", "group"}
        unrated = [
            replace(row, **{name: by_row[name][row.row - self._first_row] for name in known})
            for row in self._unrated
        ]
        assumed = assumptions_of(layout, tallies, self._order)
        reading = Reading(games, unrated, problems, str(layout), assumed, layout=layout, **of_dates)
        return reading.saying(self._where.problems).leaving_out(self._where.left_out)

    def _problems_of_rows(self) -> Iterator[Problem]:
        self._faults.refuse(games := self._is_game.count(True))
        yield from self._faults.problems(games)
        yield from self._strays.problems()
        shape = self._layout.shape
        told = [*dict.fromkeys(column.name for column in shape.told_by)]
        subject = f"the {shape.evidence[0]} " if isinstance(shape, TwoSides) else ""
        for (code, doubt), rows in self._doubts.items():
            text = f"In {counted(len(rows), 'row')} {subject}{doubt}. See {listed_rows(rows)}."
            yield Problem(
                code, text, rows, told, {"results": ""} if code is Code.DOUBTFUL_RESULT else {}
            )

    def _problems_of_names(self, games: Games) -> Iterator[Problem]:
        separator = self._players.separator
        if not self._context.is_one_of_several:  # whose names are checked together
            idle = f"is {quoted(separator or '')}, which parts no names in this log; correct it"
            self._layout.rules.refuse(["team separator"] * (not self._players.has_split), idle)
            for each in name_checks.problems_of(games, separator):
                if not (self._layout.is_fixed and each.code is Code.SEVERAL_IN_A_NAME):
                    yield each
        if self._table.assumed_encoding:
            yield name_checks.of_code_page(games.roster.names, self._table.assumed_encoding)

    def _games(self, rows: Sequence[int], by_row: dict[str, Any], problems: list[Problem]) -> Games:
        if isinstance(self._layout.shape, RowPerPlayer):
            from elo_xl.logs.shapes.gathering import Gathering

            above = [0] * self._first_row
            gathering = Gathering(
                self._layout,
                self._shape,
                {n: like(v, chain(above, v)) for n, v in by_row.items()},
                rows,
            )
            columns = gathering.games(self._unrated, self._where.left_out, self._faults)
            self._faults.refuse(len(rows))
            problems += gathering.problems
        else:
            columns = {"row": rows, **{name: self._of_games(v) for name, v in by_row.items()}}
        if times := columns.pop("times", None):  # it multiplies the games that the points stand for
            columns["count"] = [*map(mul, times, columns.get("count") or repeat(1))]
            records = zip(times, columns.get("record", ()), strict=False)
            columns["record"] = [
                record and tuple(n * each for each in record) for n, record in records
            ]
        has_teams = self._players.has_split or self._shape.has_teams
        return Games(self._players.roster, **columns, has_teams=has_teams)

    def _of_games(self, by_row: Sequence[Any]) -> Sequence[Any]:
        return by_row if 0 not in self._is_game else like(by_row, compress(by_row, self._is_game))

    def _settled(self, dates: Dates, problems: list[Problem]) -> tuple[Any, dict[str, Any]]:
        """The moments, and what a Reading says of them."""
        moments, *other = readings = dates.readings()
        problems += () if self._layout.is_fixed else dates.remarks()
        example, of_games = dates.column.ambiguous or "", [*map(self._of_games, readings)]
        if other:
            problems.append(order.either_way(example, of_games, self._order, self._layout.rules))
        gaps = map(sub, other[0], moments) if other and self._context.is_one_of_several else ()
        month_first = dict(enumerate(gaps, self._first_row))
        return moments, {"zone": dates.zone, "unsure_date": example, "month_first": month_first}
