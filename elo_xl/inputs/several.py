"""Several logs in one run: each read in its own layout, then merged."""

import os
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import chain, compress, repeat
from operator import add, not_
from typing import Any

from elo_xl import files
from elo_xl.cells.table import Reopened, Table
from elo_xl.cells.vocabulary import plain
from elo_xl.core.games import Game, Games
from elo_xl.core.players.entrants import Entrant, combined
from elo_xl.core.problems import Code, InputError, Problem, listed_rows, or_none_if_refused
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules
from elo_xl.core.rules.rule import Topic, named
from elo_xl.files.held import Held
from elo_xl.inputs import round_order, rounds
from elo_xl.inputs.date_order import read_with_shared_order
from elo_xl.inputs.gains import GainedReading, Gains, without_settled_fixtures
from elo_xl.inputs.source import LogSource, Source
from elo_xl.logs.checks import names, repeats, sequences
from elo_xl.logs.context import Context
from elo_xl.logs.idle_rules import refuse_idle
from elo_xl.logs.reading import Reading, Timing, Unrated
from elo_xl.logs.scan.facts import shifted
from elo_xl.logs.selection import order
from elo_xl.logs.selection.filters import NoRowMatches
from elo_xl.logs.stated_words import about_unmatched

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
        unrated = [replace(row, log=log) for log, part in parts.items() for row in part.unrated]
        problems = [each.at(log) for log, part in parts.items() for each in part.problems]
        played = {log: part for log, part in parts.items() if part.games}
        gains = None
        if self.has_league and rules.order != "reverse":
            gains = self._gains([*parts], played, unrated, context, problems)
            unrated = gains.unrated
            games = _merged(gains.games, played, rules, problems, is_by_date=True)
        else:
            in_one_zone = _in_one_zone(played, problems)
            problems += repeats.between_logs(in_one_zone, [*round_order.times_of(parts)])
            games = _merged(_joined(in_one_zone, context), played, rules, problems)
            unrated = without_settled_fixtures(games, unrated)
        problems += repeats.in_starting_ratings(self._lists(), games)
        problems += names.problems_of(games, rules.team_separator)
        alike = defaultdict(list)
        for log, part in parts.items():
            alike[part.columns_used].append(log)
        columns = "; ".join(f"in {_some(logs)}, {used}" for used, logs in alike.items())
        assumed = reduce(add, (part.assumed for part in parts.values()))
        problems += assumed.clashes()
        problems += about_unmatched(rules, assumed.words_found)
        name = next(filter(None, (part.name for part in reversed(parts.values()))), "")
        reading = Reading(games, [], problems, columns, assumed, [*parts], name=name)
        unsure_dates = (part.timing.unsure_date for part in parts.values())
        reading = replace(reading, timing=Timing(unsure_date=max(unsure_dates)))
        if gains:
            reading = GainedReading(**vars(reading), fixtures_played=gains.fixtures_played)
        return reading.leaving_out(unrated)

    def _gains(
        self,
        logs: list[str],
        played: dict[str, Reading],
        unrated: list[Unrated],
        context: Context,
        problems: list[Problem],
    ) -> Gains:
        """Add the logs' games to the league's. It keeps no time zone, so its times stay."""
        [league] = self.leagues
        of_logs = {log: part for log, part in played.items() if log != league}
        of_league = {league: played[league].games} if league in played else {}
        games = _joined(of_league | _in_one_zone(of_logs, problems), context)
        gains = Gains(logs, games, unrated, self.sources[league].rows_without_date)
        problems += gains.problems
        return gains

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
                need_dates = [] if self.has_league else order.rules_of_the_day(rules)
                refuse_idle(rules, part.games, need_dates)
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


def _some(logs: Sequence[str]) -> str:
    return " and ".join(logs) if len(logs) <= 3 else f"{logs[0]} and {len(logs) - 1:,} more"


def _in_one_zone(played: dict[str, Reading], problems: list[Problem]) -> dict[str, Games]:
    """Give each log's games, in UTC if their time zones differ."""
    logs = [part.games for part in played.values()]
    if len({part.timing.zone for part in played.values() if any(part.games.moment)}) > 1:
        zones = zip(logs, (part.timing.zone for part in played.values()), strict=True)
        logs = [replace(games, moment=shifted(games.moment, -zone)) for games, zone in zones]
        text = "The logs are not all in one time zone, so games are ordered and shown in UTC."
        problems.append(Problem(Code.DATES, f"{text} A time with no zone was taken for UTC."))
    return dict(zip(played, logs, strict=True))


def _joined(played: dict[str, Games], context: Context) -> Games:
    """File after file. What only some logs tell has its default in the others."""
    logs = [*played.values()]
    columns: dict[str, Any] = {"row": (), "first": (), "second": (), "score": ()}
    for name in {name for games in logs for name in games.columns()}:
        default = Game._field_defaults.get(name)
        values = chain(*(getattr(games, name) or repeat(default, len(games)) for games in logs))
        columns[name] = array("q", values) if name in ("row", "moment") else list(values)
    columns["log"] = [log for log, games in played.items() for _ in games.row]
    return Games(context.roster, **columns, has_teams=any(games.has_teams for games in logs))


def _doubts_of_order(played: dict[str, Reading], undated: list[str]) -> Iterator[Problem]:
    # A round has its place with or without the dates of the others.
    timed_rounds = round_order.times_of(played)
    logs = [log for log in played if log not in timed_rounds]
    if 0 < len(undated) < len(logs):
        text = (
            f"There are no dates in {_some(undated)}, so the logs were rated one after "
            f"another, as given. Add dates, or set {named('order')} to file if that is right."
        )
        yield Problem(Code.GUESS, text, old_cure={"order": "file"})
    if undated:
        yield from sequences.of_logs(logs)
        return
    for log, part in [*played.items()][1:]:
        if rows := [*compress(part.games.row, map(not_, part.games.moment))]:
            text = (
                f"{log}: games with no date, in {listed_rows(rows)}, were rated before those of "
                f"every log. Add dates, or set {named('order')} to file to rate the logs one "
                "after another."
            )
            yield Problem(Code.BACKWARDS, text, rows, old_cure={"order": "file"})


def _merged(
    games: Games,
    played: dict[str, Reading],
    rules: Rules,
    problems: list[Problem],
    is_by_date: bool = False,
) -> Games:
    """Put the games in the order of rating. `is_by_date` holds even where a log has no dates."""
    undated = [log for log, part in played.items() if not any(part.games.moment)]
    sort = "date" if (is_by_date or not undated) and rules.order != "file" else "file"
    if rules.order != "file" and not is_by_date:
        problems += _doubts_of_order(played, undated)
    unsure = [log for log, part in played.items() if part.timing.month_first]
    # All may have the month first, or only one. Where dates decide, few logs can pass this.
    for some in filter(None, [unsure, *([log] for log in unsure if sort == "date")]):
        turned = {log: played[log].timing.month_first for log in some}
        rows = zip(games.log, games.row, games.moment, strict=True)
        other = [moment + turned.get(log, {}).get(row, 0) for log, row, moment in rows]
        with _naming(_some(some)):
            order.either_way(played[some[0]].timing.unsure_date, [games.moment, other], sort, rules)
    found: list[Problem] = []
    games = order.arranged(games, sort, rules.period, found)
    problems += (each for each in found if each.code is not Code.ORDER)
    return games
