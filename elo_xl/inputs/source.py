"""A source of games: what the user gave, opened and not yet read."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from elo_xl.cells.table import Table
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.logs import Context, Reading, read_log


class Source(ABC):
    """A log, a live league with its players and settings, or several of those."""

    is_league = False

    @abstractmethod
    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        """Read its games by these rules."""

    @property
    def rules(self) -> Rules:
        """The rules that come with it: a league's Settings, or else the defaults."""
        return DEFAULTS

    def follows(self, rule: str, value: object) -> bool:
        """Say whether it is read by this value of a rule on reading. A league has its own."""
        return True

    @property
    def has_league(self) -> bool:
        """Whether it is a league, alone or with logs whose games it gains."""
        return self.is_league

    @property
    def rows_without_date(self) -> set[int]:
        """The numbers of a league's rows whose date is blank."""
        return set()

    @property
    def number_headers(self) -> list[str]:
        """The headers of the columns of numbers by which its leagues order their games."""
        return []

    def with_league_first(self) -> "Source":
        """Give the same inputs, with any league before the logs, so that it gains their games."""
        return self

    @property
    def tonight(self) -> Mapping[str, Any]:
        """The rules typed on a league's Tonight sheet, as who is present, by their names."""
        return {}

    @property
    def leagues(self) -> list[str]:
        """The names of the logs that are leagues. One that stands alone has a blank name."""
        return [""] if self.is_league else []

    def starting_ratings(self) -> list[Entrant]:
        """Give the players that it lists, as a league's Players does."""
        return []

    @property
    @abstractmethod
    def first_table(self) -> Table:
        """The rows of the first log, as they were found."""

    def in_memory(self) -> "Source":
        """Give the same source, with rows that can be read often while its file is read once."""
        return self


@dataclass(frozen=True)
class LogSource(Source):
    """One table of games, whose layout is yet to be guessed."""

    table: Table
    sheet: str | None = None  # in a workbook
    problems: tuple[Problem, ...] = ()  # that came up when it was opened

    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        """Read the table's games, and add the sheet's name and any notices from opening it."""
        reading = read_log(self.table, rules, progress, context)
        place = f", on the sheet {quoted(self.sheet)}" if self.sheet else ""
        notices = [Problem(Code.NOTE, text) for text in self.table.notices]
        problems = [*self.problems, *reading.problems, *notices]
        return replace(reading, columns_used=reading.columns_used + place, problems=problems)

    @property
    def first_table(self) -> Table:
        return self.table

    def in_memory(self) -> Source:
        return replace(self, table=replace(self.table, rows=list(self.table.rows)))
