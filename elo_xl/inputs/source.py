"""What the user gave, opened."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, cast

from elo_xl import files
from elo_xl.cells.table import Table
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import ChooseShape, Cure, SetRule
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import DEFAULTS, RULES, Rules
from elo_xl.core.rules.rule import plain_name
from elo_xl.files.held import Held
from elo_xl.files.objects import table_from
from elo_xl.logs import Context, Reading, find_layout, is_square_table, read_log
from elo_xl.values.header import Header, is_name

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook


class Source(ABC):
    """A log, a live league with its players and settings, or several of those."""

    is_league = False

    @abstractmethod
    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading: ...

    @property
    def rules(self) -> Rules:
        return DEFAULTS

    @property
    def has_league(self) -> bool:
        """Whether it is a league, alone or with logs whose games it gains."""
        return self.is_league

    @property
    def rows_without_date(self) -> set[int]:
        """The numbers of a league's rows whose date is blank."""
        return set()

    def with_league_first(self) -> "Source":
        """Give the same inputs, with any league before the logs, so that it gains their games."""
        return self

    @property
    def tonight(self) -> Mapping[str, Any]:
        """The rules of the evening that are typed in it."""
        return {}

    @property
    def leagues(self) -> list[str]:
        """The names of the logs that are leagues. One that stands alone has a blank name."""
        return [""] if self.is_league else []

    def starting_ratings(self) -> list[Entrant]:
        return []

    @property
    @abstractmethod
    def first_table(self) -> Table:
        """The rows of the first log, as they were found."""

    def in_memory(self) -> "Source":
        """So that its file is read once, however often its rows are."""
        return self


@dataclass(frozen=True)
class LogSource(Source):
    table: Table
    sheet: str | None = None
    problems: tuple[Problem, ...] = ()

    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        table = self.table
        reading = read_log(table, rules, progress, context)
        place = f", on the sheet {quoted(self.sheet)}" if self.sheet else ""
        notices = [Problem(Code.NOTE, text) for text in table.notices]
        problems = [*self.problems, *reading.problems, *notices]
        return replace(reading, columns_used=reading.columns_used + place, problems=problems)

    @property
    def first_table(self) -> Table:
        return self.table

    def in_memory(self) -> Source:
        return replace(self, table=replace(self.table, rows=list(self.table.rows)))


def paths_in(games: object) -> list[str]:
    """None unless it is a path, or a list of nothing else."""
    given = games if isinstance(games, list | tuple) else [games]
    are_paths = (isinstance(each, str | os.PathLike) for each in given)
    return [os.fspath(each) for each in cast(list[str], given)] if all(are_paths) else []


AsLeague = Callable[["Workbook", str | None], Source | None]  # given the sheet that was asked for


def open_source(
    games: object, sheet: str | None, encoding: str | None, rules: Rules, as_league: AsLeague
) -> Source:
    if isinstance(games, Held) and not files.is_file(games):
        games = games.content
    if isinstance(games, Held) and games.is_text:
        encoding = "utf-8"
    name = os.fspath(games) if isinstance(games, str | os.PathLike) else None
    data = b"" if name is None else files.read_bytes(name)
    if not files.is_workbook(data):
        if sheet:
            cause = f"{name or 'the log'} is not a workbook, so it has no sheets"
            raise InputError(f"{cause}; leave out --sheet")
        return LogSource(table_from(games) if name is None else files.table_in(data, encoding))
    from elo_xl.files.workbooks import Workbook

    book = Workbook(data)
    sheet = sheet and book.named(sheet)
    if league := as_league(book, sheet):
        return league
    return LogSource(book.table(sheet), sheet) if sheet else _only_log(book, rules)


def table_of_players(ratings: Any) -> Table:
    """What a Python program gives in place of a file."""
    is_by_name = type(ratings).__name__ == "Series" and hasattr(ratings, "items")
    if isinstance(ratings, Mapping):
        if ratings and all(plain_name(str(name)) in RULES for name in ratings):
            raise InputError("the starting ratings look like rules; give those as rules=...")
        is_by_name = not any(isinstance(value, list | tuple) for value in ratings.values())
    if is_by_name:
        return replace(table_from([("Player", "Rating"), *ratings.items()]), first_row=0)
    if isinstance(ratings, list | tuple) and all(isinstance(name, str) for name in ratings):
        return table_from([[name] for name in ratings])
    index: Any = getattr(ratings, "index", None)
    if getattr(index, "inferred_type", "") == "string" and index.name is None:
        titles = (Header(str(title)).words for title in ratings.columns)
        if not any(words and is_name(words) for words in titles):
            return table_from(ratings.rename_axis("Player"))
    return table_from(ratings)


def _only_log(book: "Workbook", rules: Rules) -> LogSource:
    logs, rosters = [], []
    faults: dict[str, Problem] = {}
    for sheet in book.visible:
        table = book.table(sheet)
        rows = list(table.rows)
        if not any(map(any, rows)) and book.visible[1:]:
            continue
        try:
            if book.visible[1:] and not is_square_table(replace(table, rows=rows), rules):
                layout = find_layout(rows if rules.header_row else filter(any, rows), rules)
                if layout.shape.is_roster:
                    rosters.append(sheet)
            logs.append(LogSource(replace(table, rows=rows), sheet))
        except InputError as fault:
            faults[sheet] = fault.problem.at(f"On {quoted(sheet)}")
    if logs[1:]:
        sheets = ", ".join(quoted(log.sheet or "") for log in logs)
        cure = f"choose one with --sheet: {sheets}"
        raise InputError(f"several sheets hold games; {cure}", rule="sheet")
    if logs and not (rosters and faults):
        return _despite(logs[0], faults)
    for sheet in rosters:
        cause = f"{quoted(sheet)} looks like a list of players"
        faults[sheet] = Problem(Code.NO_SHAPE, cause)
    shown = list(faults.values())[:5]
    cures: list[Cure] = [SetRule("sheet", to="the sheet of games")]
    if any(isinstance(cure, ChooseShape) for fault in shown for cure in fault.cures):
        cures.append(ChooseShape())  # the list of shapes is long, so it is given once
    parts = [Problem(Code.BAD_INPUT, "no sheet holds games that can be read")]
    parts += [_without_shapes(fault) for fault in shown]
    raise InputError.of(Problem(Code.BAD_INPUT, "", parts=parts, cures=cures))


def _without_shapes(fault: Problem) -> Problem:
    """Give the same problem, without the list of the shapes that can be read."""
    cures = [cure for cure in fault.cures if not isinstance(cure, ChooseShape)]
    return replace(fault, cures=cures)


def _first_cause(fault: Problem) -> str:
    """Give a problem's cause or, if it lists bad rows, the first of those."""
    first = fault.parts[0] if fault.parts else replace(fault, places=())
    return ": ".join([*first.places, first.cause]).removesuffix(".") + "."


def _despite(log: LogSource, faults: Mapping[str, Problem]) -> LogSource:
    def names_games(sheet: str) -> bool:
        return not cells("sheet of games").isdisjoint(re.findall(r"\w+", plain(sheet)))

    for sheet in () if names_games(log.sheet or "") else filter(names_games, faults):
        warning = Problem(
            Code.GUESS,
            f"The sheet {quoted(log.sheet or '')} was rated, since {quoted(sheet)} cannot be read.",
            cures=[SetRule("sheet", log.sheet or "", to="the one that you mean")],
            evidence=f"On {quoted(sheet)}: {_first_cause(faults[sheet])}",
        )
        return replace(log, problems=(warning,))
    return log
