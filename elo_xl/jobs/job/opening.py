"""A job's inputs as they were given, and how its logs and its file of rules are opened."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any, Self

from elo_xl import files
from elo_xl.cells.table import AssumedCodePage, Table
from elo_xl.core.problems import InputError, Problem
from elo_xl.core.rules import OF_LOGS_ALONE, RULES, Rules, applied
from elo_xl.core.rules.given import GivenRules, Pairs
from elo_xl.core.rules.groups import Group
from elo_xl.inputs import rule_files, rule_tables
from elo_xl.inputs.opening import open_source, paths_in
from elo_xl.inputs.source import Source
from elo_xl.jobs.job.listed import PlayerList, read_list

# The search for the right sheet needs only the rules that say what a log of games looks like.
_FINDING_THE_SHEET = (
    Group.RESULTS | Group.OTHER_SHAPES | Group.SCORING | Group.DIVISIONS | Group.BRADLEY_TERRY
)


@dataclass(frozen=True)
class Inputs:
    """The logs, the list of players and the rules. Nothing is opened until it is needed."""

    games: object
    ratings: object = None
    _: KW_ONLY
    sheet: str | None = None
    encoding: str | None = None
    typed_rules: Pairs = ()  # for this job, as flags are
    shared_rules: Pairs = ()  # for any job, as those of a file are
    rules_file: str | None = None  # where the shared rules came from
    rules_problems: Sequence[Problem] = ()  # what there is to say about that file

    @cached_property
    def given_rules(self) -> GivenRules:
        """The rules typed for this run, as flags are, together with those from a file of rules."""
        return GivenRules(self.typed_rules, self.shared_rules)

    @property
    def given(self) -> dict[str, Any]:
        """The values of the rules that were given and that act, by name."""
        return self.given_rules.values

    @property
    def shared_rules_of_logs(self) -> list[str]:
        """The names of the rules from a file or a range that say how to read a log."""
        typed = self.given_rules.typed
        return [name for name in self.given if name in OF_LOGS_ALONE and name not in typed]

    def rules_over(self, base: Rules) -> Rules:
        """Give `base`, overruled by the rules that were given."""
        return applied(self.given, base)

    @property
    def log_paths(self) -> list[str]:
        """The paths of the logs. There are none for rows or a single frame."""
        return paths_in(self.games)

    @property
    def inputs(self) -> list[str]:
        """The paths of the logs, the list and the file of rules, which are never written over."""
        given = (*self.log_paths, self.ratings, self.rules_file)
        return [os.fspath(path) for path in given if isinstance(path, str | os.PathLike)]

    @cached_property
    def player_list(self) -> PlayerList:
        """The list of players that was given as `ratings`. It is empty if none was."""
        return read_list(self.ratings, self.encoding)

    def with_rules_file(self, rules: object) -> Self:
        """Give these inputs with the rules of a file, a table or a dictionary as `shared_rules`."""
        inputs = replace(self, rules_file=rule_files.path_of(rules))._with_one_code_page()
        if inputs.rules_file is None:
            return replace(inputs, shared_rules=rule_tables.pairs_from(rules))
        problems: list[Problem] = []
        date_format = inputs.given_rules.typed.get("date format")
        pairs = rule_files.pairs_in_file(
            inputs.rules_file, inputs.encoding, problems, inputs.log_cells, date_format
        )
        return replace(inputs, shared_rules=pairs, rules_problems=problems)

    def _with_one_code_page(self) -> Self:
        """Give these inputs with one text encoding for all files, so that names match across them.

        Finding it reads the files, so each is first made readable a second time.
        """
        if len(self.inputs) < 2:
            return self
        kept = self
        if self.log_paths:
            kept = replace(kept, games=[files.rereadable(path) for path in self.log_paths])
        if isinstance(self.ratings, str | os.PathLike):
            kept = replace(kept, ratings=files.rereadable(os.fspath(self.ratings)))
        if self.rules_file is not None:
            kept = replace(kept, rules_file=files.rereadable(self.rules_file))
        return replace(kept, encoding=self.encoding or files.shared_code_page(kept.inputs))

    def log_cells(self) -> set[str]:
        """Give the logs' cells and the listed names, as far as they can be read with no rules.

        Refusals are ignored here, since the job itself will say what is wrong.
        """
        cells: set[str] = set()
        with suppress(InputError):
            cells.update(entrant.name for entrant in self.player_list.entrants)
        if isinstance(self.games, Iterator):
            return cells  # its rows can be read only once
        logs: Sequence[object] = self.log_paths
        for log in logs or [self.games]:
            alone = Inputs(log, self.ratings, sheet=self.sheet, encoding=self.encoding)
            with suppress(InputError):
                cells.update(chain.from_iterable(alone.source.first_table.rows))
        return cells

    @cached_property
    def source(self) -> Source:
        """The logs, opened but not yet read."""
        opened = self._open_logs()
        return opened.in_memory() if self._is_kept_in_memory else opened

    def rereadable(self) -> Self:
        """Give these inputs with the logs in memory, if they come only once, as from a pipe."""
        are_files = all(map(os.path.isfile, self.log_paths))
        if are_files and not isinstance(self.games, Table | Iterator):
            return self
        return replace(self, games=self.source.in_memory())

    def reopened(self) -> Source:
        """Give the logs for another reading, since the rows of an opened file come only once."""
        return self.source if self._is_kept_in_memory else self._open_logs()

    @property
    def _is_kept_in_memory(self) -> bool:
        """Whether the log may be needed twice, and cannot be relied on to open again."""
        if self.given.get("short names"):
            return True
        comes_once = isinstance(self.games, Table | Iterator)
        return comes_once and self.ratings is not None

    def _open_logs(self) -> Source:
        """Open the logs as one source, however many there are."""
        if isinstance(self.games, Source):
            return self.games
        paths = self.log_paths
        if len(paths) > 1:
            from elo_xl.inputs import several

            return several.open_several(paths, self.sheet, self._open_log)
        return self._open_log(paths[0] if paths else self.games, self.sheet)

    def _open_log(self, log: Any, sheet: str | None) -> Source:
        """Open one log or league, in its own encoding if the job's was meant for another file."""
        encoding = self.encoding
        if encoding and self._shares_encoding and self.log_paths and files.is_file(log):
            encoding = files.own_encoding(files.read_bytes(log), encoding)
        values = {
            name: value
            for name, value in self.given.items()
            if RULES[name].group in _FINDING_THE_SHEET
        }
        return open_source(log, sheet, encoding, applied(values), self._as_league)

    @property
    def _shares_encoding(self) -> bool:
        """Whether the encoding may be meant for another file than the log."""
        has_other_files = len(self.inputs) > 1 or self.ratings is not None
        return has_other_files or isinstance(self.encoding, AssumedCodePage)

    def _as_league(self, book: Any, sheet: str | None) -> Source | None:
        """Give a workbook's league, or None if it is not one."""
        from elo_xl.league_format.source import league_in  # it loads only for a workbook

        given = self.given
        if len(self.log_paths) > 1:  # any columns that are named are those of the logs
            given = {name: value for name, value in given.items() if not name.endswith(" column")}
        shared = self.shared_rules_of_logs
        if shared:
            with suppress(InputError):  # the columns that a file of rules names may be a log's
                return league_in(book, sheet, given)
        return league_in(book, sheet, {name: given[name] for name in given if name not in shared})
