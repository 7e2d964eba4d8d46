"""Several logs in one run: each read in its own layout, then merged."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from elo_xl import files
from elo_xl.cells.table import Reopened, Table
from elo_xl.cells.vocabulary import plain
from elo_xl.core.games import Games
from elo_xl.core.players.entrants import Entrant, combined
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules
from elo_xl.core.rules.rule import Topic
from elo_xl.files.held import Held
from elo_xl.inputs import round_order, rounds
from elo_xl.inputs.date_order import read_with_shared_order
from elo_xl.inputs.gains import GainedReading, Gains, without_settled_fixtures
from elo_xl.inputs.source import LogSource, Source
from elo_xl.logs import Context, Merging, NoRowMatches, Reading, refuse_idle

MOST_LOGS = 1_000
_ALSO_OF_LEAGUES = ("order", "bad rows", "date format", "where")
OF_LOGS_ALONE = [
    name
    for name, rule in RULES.items()
    if rule.topic in (Topic.READING, Topic.COLUMNS) and name not in _ALSO_OF_LEAGUES
]


@contextmanager
def _naming(log: str) -> Iterator[None]:
    try:
        yield
    except InputError as fault:
        raise fault.at(log) from None


def open_several(
    paths: Sequence[str], sheet: str | None, open_one: Callable[[str, str | None], Source]
) -> Source:
    if len(paths) > MOST_LOGS:
        raise InputError(f"{len(paths):,} logs are over the limit of {MOST_LOGS:,}; join some")
    sources: dict[str, Source] = {}
    opened: dict[object, str] = {}
    found = filter(files.is_file, paths if sheet else ())
    books = {path for path in found if _takes_the_sheet(files.read_bytes(path), sheet)}
    for path in paths:
        is_on_disk = not isinstance(path, Held) and os.path.exists(path)
        file = (os.stat(path).st_ino, os.stat(path).st_dev) if is_on_disk else path
        if (earlier := opened.setdefault(file, path)) != path or path in sources:
            cause = f"{path} is given twice" + f", also as {earlier}" * (path != earlier)
            raise InputError(f"{cause}, which would count its games twice; leave one out")
        open_it = partial(open_one, path, sheet if path in books or not books else None)
        with _naming(path):
            sources[path] = rounds.as_round(_readable_again(path, open_it))
    return Several(sources)


def _takes_the_sheet(data: bytes, sheet: str | None) -> bool:
    """Say whether a file is a workbook, and no round of pairings beside the one that is meant."""
    if not files.is_workbook(data):
        return False
    from elo_xl.files.workbooks import Workbook

    book = or_none_if_refused(Workbook, data)
    is_a_round = book is not None and book.visible == [rounds.SHEET]
    return not is_a_round or plain(sheet or "") == plain(rounds.SHEET)


def _readable_again(path: str, open_it: Callable[[], Source]) -> Source:
    """Open a log so that it can be read twice, without keeping the rows of a file in memory."""
    source = open_it()
    if not isinstance(source, LogSource) or not files.is_file(path):
        return source.in_memory()
    rows = Reopened(source.table.rows, lambda: open_it().first_table.rows)
    return replace(source, table=replace(source.table, rows=rows))


@dataclass(frozen=True)
class Several(Source):
    """Logs by name. If the first is a league and no other is, it gains the games of the others."""

    sources: dict[str, Source]

    @property
    def leagues(self) -> list[str]:
        return [log for log, source in self.sources.items() if source.is_league]

    @property
    def has_league(self) -> bool:
        return self.leagues == [next(iter(self.sources))]

    def with_league_first(self) -> Source:
        if len(self.leagues) != 1:
            return self
        [league] = self.leagues
        return Several({league: self.sources[league]} | self.sources)

    @property
    def rules(self) -> Rules:
        leagues = {log: source.rules for log, source in self.sources.items() if source.is_league}
        if len(set(leagues.values())) > 1:
            raise InputError(
                f"the leagues {' and '.join(leagues)} have different Settings; make them the same"
            )
        return next(iter(leagues.values()), DEFAULTS)

    @property
    def tonight(self) -> Mapping[str, Any]:
        return {n: v for source in self.sources.values() for n, v in source.tonight.items()}

    def _lists(self) -> dict[str, list[Entrant]]:
        lists = {}
        for log, source in self.sources.items():
            with _naming(log):
                lists[log] = source.starting_ratings()
        return lists

    def starting_ratings(self) -> list[Entrant]:
        """A later league's starting ratings hold games that are now rated, so the first counts."""
        return combined(*reversed(self._lists().values()))

    @property
    def first_table(self) -> Table:
        """Rounds and a league that gains games are passed over, as their columns are fixed."""
        sources = [*self.sources.values()][1 if self.has_league else 0 :]
        logs = (each for each in sources if not isinstance(each, rounds.RoundSource))
        return next(logs, sources[0]).first_table

    def in_memory(self) -> Source:
        return Several({log: source.in_memory() for log, source in self.sources.items()})

    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        parts = self._parts(rules, progress, replace(context, is_one_of_several=True))
        merging = Merging(parts, rules, context, round_order.times_of(parts))
        if self.has_league and rules.order != "reverse":
            return self._league_with_gains(merging, list(parts))
        games = merging.in_order(merging.joined())
        unrated = without_settled_fixtures(games, merging.unrated)
        return merging.reading(games, self._lists()).leaving_out(unrated)

    def _league_with_gains(self, merging: Merging, logs: list[str]) -> Reading:
        """Add the logs' games to the league's."""
        [league] = self.leagues
        undated_rows = self.sources[league].rows_without_date
        gains = Gains(logs, merging.joined_after(league), merging.unrated, undated_rows)
        merging.problems += gains.problems
        games = merging.in_order(gains.games, is_by_date=True)
        reading = merging.reading(games, self._lists())
        gained = GainedReading(**vars(reading), fixtures_played=gains.fixtures_played)
        return gained.leaving_out(gains.unrated)

    def _parts(self, rules: Rules, progress: Progress, context: Context) -> dict[str, Reading]:
        """Read each log by itself. Give them in the order that holds where dates cannot decide."""
        unmatched: dict[str, NoRowMatches] = {}
        empty: dict[str, InputError] = {}
        no_games = Games(context.roster, (), (), (), ())

        def read(log: str, rules: Rules) -> Reading:
            source = self.sources[log]
            with _naming(log):
                try:
                    part = source.read(self._rules_for(source, rules), progress, context)
                except NoRowMatches as none:
                    unmatched[log] = none
                    return Reading(no_games, none.rows, [], "none")
                except InputError as fault:
                    if fault.problem.code is not Code.NO_GAMES:
                        raise
                    empty[log] = fault  # as a club's log is until its first night
                    notice = Problem(Code.NOTE, "It has no games.")
                    return Reading(no_games, [], [notice], "none")
                # After a league, a log without dates takes the date of the last game.
                refuse_idle(rules, part.games, () if self.has_league else RULES)
            return part

        parts = read_with_shared_order(self.sources, read, rules)
        if len(empty) == len(parts):
            log, fault = empty.popitem()
            with _naming(log):
                raise fault
        filled = (log for log in parts if log not in empty)
        tested = [log for log in filled if not rounds.is_untested(parts[log])]
        if unmatched and len(unmatched) == len(tested):
            with _naming(tested[-1]):
                raise unmatched[tested[-1]]
        return round_order.among_logs(parts)

    def _rules_for(self, source: Source, rules: Rules) -> Rules:
        """Beside logs, the rules that say what columns and words mean are not for a league."""
        if not source.is_league or len(self.leagues) == len(self.sources):
            return rules
        return rules.with_values({name: source.rules.value(name) for name in OF_LOGS_ALONE})
