"""What every job starts from: its inputs, opened, read and rated."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any

from elo_xl import files
from elo_xl.cells.table import Table
from elo_xl.core import rules as vocabulary
from elo_xl.core.games import Games
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant, combined, roster_for
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused
from elo_xl.core.progress import SILENT, Progress
from elo_xl.core.rating import engine
from elo_xl.core.rules import Rules, shared_rules
from elo_xl.core.rules.rule import Topic, Use
from elo_xl.files.code_pages import AssumedCodePage
from elo_xl.inputs import rule_files, rule_tables, source
from elo_xl.inputs.appearances import appearances_in
from elo_xl.inputs.naming import Naming, may_have_short_names, naming_of
from elo_xl.inputs.source import Source
from elo_xl.logs.context import Context
from elo_xl.logs.idle_rules import about_since, refuse_idle
from elo_xl.logs.reading import Reading
from elo_xl.logs.selection import filters as selection


def players_in(ratings: object, encoding: str | None, problems: list[Problem]) -> list[Entrant]:
    from elo_xl.inputs.player_list import read_ratings

    if not isinstance(ratings, str | os.PathLike):
        return read_ratings(source.table_of_players(ratings), problems)
    table, book = files.first_table(os.fspath(ratings), encoding, ("players", "ratings"))
    if book:
        from elo_xl.league_format.source import league_players

        if (listed := league_players(book)) is not None:
            return listed
    return read_ratings(table, problems)


@dataclass(frozen=True)
class Job:
    games: object
    ratings: object = None
    rules: Sequence[Sequence[tuple[str, str]]] = ()  # later lists overrule; the last was typed
    sheet: str | None = None
    encoding: str | None = None
    progress: Progress = SILENT
    saved_as: str = ""  # the suffix of the richest format that the result may be given
    rules_file: str | None = None  # where some of `rules` came from
    passed_over: Mapping[str, Any] = field(default_factory=dict)
    rules_problems: Sequence[Problem] = ()  # what there is to say about the file of rules
    returned: Naming | None = None  # once short names in its files are matched to players

    def with_rules_file(self, rules: object) -> "Job":
        """Put the rules of a file, a table or a dictionary under those that were typed."""
        path = rule_files.path_of(rules)
        job = replace(self, rules_file=path)._with_one_code_page()
        problems: list[Problem] = []
        if job.rules_file is None:
            pairs = rule_tables.pairs_from(rules)
        else:
            date_format = job._typed.get("date format")
            pairs = rule_files.pairs_in_file(
                job.rules_file, job.encoding, problems, job.log_cells, date_format
            )
        return replace(job, rules=[pairs, *job.rules], rules_problems=problems)

    def log_cells(self) -> set[str]:
        """Give the logs' cells and the listed names, as far as they can be read with no rules."""
        found = {each.name for each in or_none_if_refused(lambda: self.listed) or ()}
        if isinstance(self.games, Iterator):
            return found  # its rows can be read only once
        logs: Sequence[object] = self._paths
        for log in logs or [self.games]:
            alone = Job(log, self.ratings, sheet=self.sheet, encoding=self.encoding)
            with suppress(InputError):  # the job itself will say what is wrong
                found.update(chain.from_iterable(alone.source.first_table.rows))
        return found

    def _with_one_code_page(self) -> "Job":
        """Detect one code page for all the job's files, so that a name is the same in each."""
        if len(self.inputs) < 2:
            return self
        job = self
        if self._paths:
            job = replace(job, games=[files.rereadable(path) for path in self._paths])
        if isinstance(self.ratings, str | os.PathLike):
            job = replace(job, ratings=files.rereadable(os.fspath(self.ratings)))
        if self.rules_file is not None:
            job = replace(job, rules_file=files.rereadable(self.rules_file))
        return replace(job, encoding=self.encoding or files.shared_code_page(job.inputs))

    def serving(self, name: str, uses: Use) -> "Job":
        """With only those of the shared rules that this job uses."""
        kept, unused = shared_rules.sorted_out(self.rules[:-1], name, uses)
        shared_rules.refuse_foreign_columns(self._typed, name)
        return replace(self, rules=[*kept, *self.rules[-1:]], passed_over=unused)

    def rated(
        self, keeps_expected: bool = False, may_be_empty: bool = False, reads_schedule: bool = False
    ) -> tuple[Reading, engine.Standings]:
        rules = self.rules_over(self.source.rules)
        reading = self.read(self.source, rules, may_be_empty, reads_schedule)
        entrants = self.entrants(reading)
        standings = engine.rate(reading.games, rules, entrants, self.progress, keeps_expected)
        return reading.saying(engine.overshoots(reading.games, rules)), standings

    def read(
        self, log: Source, rules: Rules, may_be_empty: bool = False, reads_schedule: bool = False
    ) -> Reading:
        try:
            whole = self.read_whole(log, rules, Context(reads_schedule=reads_schedule))
            reading = selection.until(whole, rules.as_of)
        except InputError as fault:
            if not may_be_empty or fault.problem.code is not Code.NO_GAMES or self._paths[1:]:
                raise
            no_games = Games(self.roster(log.starting_ratings()), (), (), (), ())
            reading = Reading(no_games, [], [], "none, as it is empty")
        refuse_idle(rules, reading.games, self.given)
        if "since" in self.given:
            is_typed = "since" in self._typed
            reading = reading.saying(about_since(rules, reading.games, self.saved_as, is_typed))
        return reading.saying(self.list_problems)

    def read_whole(self, log: Source, rules: Rules, context: Context) -> Reading:
        """Read the logs. A short name that came back is taken for the player whom it stands for."""
        roster = self.roster(log.starting_ratings())
        reading = log.read(rules, self.progress, replace(context, roster=roster))
        if not self.may_have_short_names(reading):
            return reading.saying(self.returned.problems if self.returned else ())
        if not self.naming.aliases:
            return reading.saying(self.naming.problems)
        job = self.with_short_names_matched()
        return job.read_whole(job.source, rules, context)

    def roster(self, stored: Sequence[Entrant]) -> names.Roster:
        """Give an empty one that knows the players' other names. `stored` is a league's list."""
        roster = roster_for(combined(stored, self.listed))
        return (
            names.Roster({**roster.aliases, **self.returned.aliases}) if self.returned else roster
        )

    def may_have_short_names(self, reading: Reading) -> bool:
        """Say whether one of the files may hold short names that are not yet matched."""
        if self.returned or not (reading.logs or self.listed):
            return False
        return may_have_short_names(reading, [*self.source.starting_ratings(), *self.listed])

    def with_short_names_matched(self) -> "Job":
        """Give the job afresh, with its logs unread."""
        return replace(self, games=self._reopened(), returned=self.naming)

    @cached_property
    def naming(self) -> Naming:
        """Give the short names. They come from the whole logs, whatever this job leaves out."""
        of_reading = self.passed_over.keys() & vocabulary.used_in(Use.FILLING)
        rules = self.rules_over(self.source.rules)
        rules = rules.with_values({name: self.passed_over[name] for name in of_reading})
        stored = self.source.starting_ratings()
        appearances = appearances_in(self._reopened, rules, self.roster(stored))
        return naming_of(appearances, stored, self.listed, self.source.leagues)

    def entrants(self, reading: Reading) -> list[Entrant]:
        return self.starting(self.source.starting_ratings(), reading.games.roster)

    def refuse_typed_rules(self, uses: Use, job: str) -> None:
        for name in sorted(self._typed.keys() - vocabulary.used_in(uses)):
            is_of_table = vocabulary.RULES[name].topic in (Topic.TABLE, Topic.SHARING)
            cause = "shapes a leaderboard, and " * is_of_table + f"has no meaning in {job}"
            raise InputError(f"the rule {name} {cause}; leave it out", rule=name)

    @property
    def _typed(self) -> dict[str, Any]:
        return vocabulary.read_values(self.rules[-1] if self.rules else ())

    @property
    def _paths(self) -> list[str]:
        return source.paths_in(self.games)

    @cached_property
    def source(self) -> Source:
        return self._opened().in_memory() if self._is_kept_in_memory else self._opened()

    def _reopened(self) -> Source:
        """Give the logs for another reading, since the rows of an opened file come only once."""
        return self.source if self._is_kept_in_memory else self._opened()

    @property
    def _is_kept_in_memory(self) -> bool:
        """Whether the log may be needed twice, and cannot be relied on to open again."""
        comes_once = isinstance(self.games, Table | Iterator)
        return bool(self.given.get("short names")) or (comes_once and self.ratings is not None)

    def _opened(self) -> Source:
        if isinstance(self.games, Source):
            return self.games
        # The search for the right sheet needs only the rules that say how a log is read.
        named = self.given.keys() & vocabulary.used_in(Use.FIT)
        reading = vocabulary.applied({name: self.given[name] for name in named})

        def opened(games: Any, sheet: str | None) -> Source:
            encoding = self.encoding
            if encoding and self._shares_encoding and paths and files.is_file(games):
                encoding = files.own_encoding(files.read_bytes(games), encoding)
            return source.open_source(games, sheet, encoding, reading, self._as_league)

        paths = self._paths
        if len(paths) > 1:
            from elo_xl.inputs import several

            return several.open_several(paths, self.sheet, opened)
        return opened(paths[0] if paths else self.games, self.sheet)

    @cached_property
    def _shares_encoding(self) -> bool:
        """Whether the encoding may be meant for another file than the log."""
        has_other_files = len(self.inputs) > 1 or self.ratings is not None
        return has_other_files or isinstance(self.encoding, AssumedCodePage)

    def _as_league(self, book: Any, sheet: str | None) -> Source | None:
        from elo_xl.league_format.source import league_in  # it loads only for a workbook

        given = self.given
        if len(self._paths) > 1:  # any columns that are named are those of the logs
            given = {name: value for name, value in given.items() if not name.endswith(" column")}
        return league_in(book, sheet, given)

    @cached_property
    def given(self) -> dict[str, Any]:
        return {n: v for pairs in self.rules for n, v in vocabulary.read_values(pairs).items()}

    @property
    def inputs(self) -> list[str]:
        """The files that must never be written over."""
        given = (*self._paths, self.ratings, self.rules_file)
        return [os.fspath(each) for each in given if isinstance(each, str | os.PathLike)]

    def rules_over(self, base: Rules) -> Rules:
        return vocabulary.applied(self.given, base)

    @cached_property
    def _list(self) -> tuple[list[Entrant], list[Problem]]:
        if self.ratings is None:
            return [], []
        problems: list[Problem] = []
        own = players_in(self.ratings, self.encoding, problems)
        if not own and isinstance(self.ratings, str | os.PathLike):
            raise InputError(f"{self.ratings} lists no players; fill it, or leave out --ratings")
        return [replace(each, keeps_rating=each.rating is None) for each in own], problems

    @property
    def listed(self) -> list[Entrant]:
        return self._list[0]

    @property
    def list_problems(self) -> list[Problem]:
        """What there is to say about the list of players and the file of rules."""
        if self.ratings is None:
            return [*self.rules_problems]
        from elo_xl.inputs.player_list import unused_columns

        unused = unused_columns(self.listed, self.given.get("by"))
        return [*self._list[1], *unused, *self.rules_problems]

    def starting(self, base: Sequence[Entrant], roster: names.Roster) -> list[Entrant]:
        """Those of `base`, overruled by the job's own. Total is a player only if it has played."""
        if not self.listed:
            return combined(base)
        from elo_xl.inputs.player_list import is_total

        own = [each for each in self.listed if not is_total(each.name) or each.name in roster]
        whole_names = (roster.aliases.get(names.key(each.name), each.name) for each in own)
        own = [replace(each, name=name) for each, name in zip(own, whole_names, strict=True)]
        return combined(base, own)
