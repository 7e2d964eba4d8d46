"""Rows with a known layout to a reading: scan the rows, check the games and put them in order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, repeat
from operator import mul
from typing import Any

from elo_xl.cells.table import Table
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.games import Games, column_like
from elo_xl.core.moments import UNDATED
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.progress import Progress
from elo_xl.files.code_page_notice import of_code_page
from elo_xl.logs import checks
from elo_xl.logs.assumptions import assumptions_of
from elo_xl.logs.checks import names, repeats, to_come
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import SHARED_FACTS, Reading, Timing, Unrated
from elo_xl.logs.scan.dates import Dates
from elo_xl.logs.scan.facts import facts_in
from elo_xl.logs.scan.scan import Scan
from elo_xl.logs.selection import order
from elo_xl.logs.selection.filters import Where
from elo_xl.logs.stated_words import about_unmatched

_BATCH = 1_000
Columns = dict[str, Any]  # sequences of values, by the names of a Game's fields


def read_rows(
    table: Table, layout: Layout, where: Where, progress: Progress, sample: Sample | None = None
) -> Reading:
    """Read a table's games, given the `layout` that says which column holds what.

    `where` has the rows that the rule where leaves out. If the layout was guessed from a `sample`
    of the first rows, warn where the guess may be wrong. Refuse a log with rows that cannot be
    read, unless those are to be skipped.
    """
    sort = layout.rules.order or table.order
    facts = facts_in(layout, order.dates_matter(sort, layout.rules))
    scan = Scan(layout, facts, table.is_csv, table.made_rows)
    rows = islice(table.rows, layout.start, None)
    with progress.stage("Reading", table.size):
        while batch := list(islice(rows, _BATCH)):
            scan.add(batch, where.hidden)
            progress.advance(len(batch))
    if not scan.waiting:
        return _Assembly(table, layout, where, scan, sort).reading(sample)
    from elo_xl.logs.brackets import follow_placeholders

    followed = follow_placeholders(scan, layout)
    reading = _Assembly(table, layout, where, scan, sort).reading(sample)
    placeholders = {("", row): sides for row, sides in followed.by_row.items()}
    return replace(reading, placeholders=placeholders).saying(followed.problems)


class _Assembly:
    """The steps from a finished scan to a reading. Each may add to the problems."""

    def __init__(self, table: Table, layout: Layout, where: Where, scan: Scan, sort: str) -> None:
        self._table = table
        self._layout = layout
        self._rules = layout.rules
        self._where = where
        self._scan = scan
        self._sort = sort  # "date", "file" or "reverse"
        self._problems = [*scan.problems(), *where.problems]

    def reading(self, sample: Sample | None) -> Reading:
        """Turn the scanned rows into games in the order of rating, with all warnings about them.

        `sample` has the first rows if the columns were guessed from them, so as to check the guess.
        """
        layout = self._layout
        scan = self._scan
        facts: Columns = {name: fact.values for name, fact in scan.facts.items()}
        timing = Timing()
        dates = scan.facts.get("moment")
        if isinstance(dates, Dates):
            moments, timing = self._settle_dates(dates)
            facts["moment"] = self._without_undated_rows(moments)
        games = self._games(facts | scan.columns)
        if sample and not self._table.made_rows:
            self._problems += checks.problems_of(checks.Case(layout, sample, games, scan.tallies))
            games = self._each_game_once(games)
        self._check_names(games)
        games = self._in_order(games, timing)
        assumed = assumptions_of(layout, scan.tallies, self._sort, games.row)
        assumed = replace(assumed, words_found=scan.stated_words.found)
        if self._table.made_rows:  # those columns are ours, and not the user's
            assumed = replace(assumed, unused=())
        if not layout.context.is_one_of_several:  # or else Merging does this, for all logs
            self._problems += about_unmatched(self._rules, assumed.words_found)
        unrated = self._unrated_with_facts(facts)
        reading = Reading(
            games, unrated, self._problems, str(layout), assumed, layout=layout, timing=timing
        )
        turns = {("", row): turn for row, turn in layout.turns.items() if turn != row}
        return replace(reading, turns=turns).leaving_out(self._where.left_out)

    def _without_undated_rows(self, moments: Sequence[int]) -> Sequence[int]:
        """Take the date of the row above away from the rows that are known to have none."""
        undated = self._layout.undated_rows
        if not undated:
            return moments
        numbered = enumerate(moments, self._scan.first_row)
        return column_like(moments, (UNDATED if row in undated else at for row, at in numbered))

    def _settle_dates(self, dates: Dates) -> tuple[Sequence[int], Timing]:
        """Give each row's date and time, and what it takes to merge those with another log's.

        Dates such as 01/02/2024 are taken day first, but refused if month first would change the
        outcome.
        """
        readings = dates.readings()  # two, if the day or the month may come first
        example = dates.column.ambiguous or ""
        if not self._layout.is_fixed:
            self._problems += dates.remarks()
        gaps_by_row = {}
        if len(readings) > 1:
            of_games = [self._scan.of_games(moments) for moments in readings]
            self._problems.append(
                order.check_day_or_month_first(example, of_games, self._sort, self._rules)
            )
            if self._layout.context.is_one_of_several:
                gaps = (other - moment for moment, other in zip(*readings, strict=True))
                gaps_by_row = dict(enumerate(gaps, self._scan.first_row))
        return readings[0], Timing(
            zone=dates.zone, unsure_date=example, month_first=gaps_by_row, proof=dates.column.proof
        )

    def _games(self, by_row: Columns) -> Games:
        """Make the games, in the order of their rows, from columns with a value for every row."""
        scan = self._scan
        if isinstance(self._layout.shape, RowPerPlayer):
            columns = self._games_from_player_rows(by_row)
        else:
            columns = {name: scan.of_games(values) for name, values in by_row.items()}
            columns["row"] = scan.game_rows()
        times = columns.pop("times", None)
        if times:
            columns |= _with_counts_multiplied(columns, times)
        has_teams = scan.players.has_split or scan.shape.has_teams
        return Games(scan.players.roster, **columns, has_teams=has_teams)

    def _games_from_player_rows(self, by_row: Columns) -> Columns:
        """Join the rows of a log that has one for each player into games, or refuse bad ones.

        It is given columns with a value for each row, and gives columns with a value for each game.
        """
        from elo_xl.logs.scan.gathering import Gathering

        scan = self._scan
        rows = scan.game_rows()
        above = [0] * scan.first_row  # so that a row's number is its position
        by_number = {
            name: column_like(values, chain(above, values)) for name, values in by_row.items()
        }
        gathering = Gathering(self._layout, scan.shape, by_number, rows)
        columns = gathering.games(scan.unrated, self._where.left_out, scan.faults)
        scan.faults.refuse(len(rows))
        self._problems += gathering.problems
        return columns

    def _each_game_once(self, games: Games) -> Games:
        """Leave out the second row of each game that the log lists from both sides."""
        if not isinstance(self._layout.shape, TwoSides):
            return games
        ids = self._scan.of_games(self._scan.ids)
        again = repeats.listed_again(games, self._layout, ids, self._problems)
        if not again:
            return games
        self._scan.unrated += [Unrated(row, "same game again") for row in again]
        return games.taken([at for at, row in enumerate(games.row) if row not in again])

    def _check_names(self, games: Games) -> None:
        """Warn of names that may not be one player each, and of a code page that was assumed."""
        if not self._layout.context.is_one_of_several:  # or else Merging does this, for all logs
            self._refuse_idle_separator()
            for problem in names.problems_of(games, self._rules.team_separator):
                # The cure for that is the rule team separator, which a league does not take.
                if not (self._layout.is_fixed and problem.code is Code.SEVERAL_IN_A_NAME):
                    self._problems.append(problem)
        if self._table.assumed_encoding:
            self._problems.append(of_code_page(games.roster.names, self._table.assumed_encoding))

    def _refuse_idle_separator(self) -> None:
        """Refuse a team separator that no cell holds. A league's may wait for its first team."""
        separator = self._rules.team_separator
        if separator and not self._scan.players.has_split and not self._layout.is_fixed:
            raise InputError(
                f"the rule team separator is {quoted(separator)}, which parts no names in this log",
                cures=[ChangeRule("correct", "team separator"), Mend("leave it out")],
            )

    def _in_order(self, games: Games, timing: Timing) -> Games:
        """Put the games in the order of rating, and warn of any that are dated in the future."""
        rules = self._rules
        is_asked = bool(rules.order)
        turns = self._layout.turns
        games = order.arranged(games, self._sort, rules.period, self._problems, is_asked, turns)
        shape = self._layout.shape
        # A formula or a check box can fill in a score before the game, but not a Winner's name.
        is_told_by_names = shape.winner_first and len(shape.seats) > 1
        if not is_told_by_names and not timing.may_be_misread:
            self._problems += to_come.dated_in_the_future(games, self._sort, rules)
        return games

    def _unrated_with_facts(self, facts: Columns) -> list[Unrated]:
        """Give the rows that were not rated, each with its date, season and so on from `facts`."""
        known = facts.keys() & SHARED_FACTS
        unrated = []
        for row in self._scan.unrated:
            position = row.row - self._scan.first_row
            unrated.append(replace(row, **{name: facts[name][position] for name in known}))
        return unrated


def _with_counts_multiplied(columns: Columns, times: Sequence[int]) -> Columns:
    """Give the games' columns "count" and "record" (wins, draws, losses), multiplied by `times`.

    `times` has each row's cell of the count column. A row whose 2-1 stands for three games, and
    whose count is 5, stands for fifteen.
    """
    counts = list(map(mul, times, columns.get("count") or repeat(1)))
    records = [
        tuple(factor * games for games in record) if record else record
        for factor, record in zip(times, columns.get("record", ()), strict=False)
    ]
    return {"count": counts, "record": records}
