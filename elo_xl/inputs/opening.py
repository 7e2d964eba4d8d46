"""Opening what the user gave: a path, a file held in memory, or the objects of a Python program."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from elo_xl import files
from elo_xl.cells.table import Table
from elo_xl.core.cures import ChangeRule, LeaveOut, Suggestion
from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES, Rules
from elo_xl.core.rules.rule import plain_name
from elo_xl.files.held import Held
from elo_xl.files.objects import table_from
from elo_xl.inputs.source import LogSource, Source
from elo_xl.values.header import Header, is_name

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook

# Opens a workbook as a league, or gives None. It is also given the sheet that was asked for.
AsLeague = Callable[["Workbook", str | None], Source | None]


def paths_in(games: object) -> list[str]:
    """Give the paths, if the games were given as a path or as a list of nothing else."""
    given = games if isinstance(games, list | tuple) else [games]
    paths = [os.fspath(item) for item in given if isinstance(item, str | os.PathLike)]
    return paths if len(paths) == len(given) else []


def open_source(
    games: object, sheet: str | None, encoding: str | None, rules: Rules, as_league: AsLeague
) -> Source:
    """Open one log or league from a path, a file held in memory, or a program's rows or frame.

    The `rules` help to find the sheet of games in a workbook, and `as_league` opens a workbook that
    is a league. A `sheet` is refused for anything but a workbook.
    """
    if isinstance(games, Held) and not files.is_file(games):
        games = games.content
    if isinstance(games, Held) and games.is_text:
        encoding = "utf-8"
    name = os.fspath(games) if isinstance(games, str | os.PathLike) else None
    data = b"" if name is None else files.read_bytes(name)
    if files.is_workbook(data):
        return _open_workbook(data, sheet, rules, as_league)
    if sheet:
        cause = f"{name or 'the log'} is not a workbook, so it has no sheets"
        raise InputError(cause, cures=[Suggestion(LeaveOut("sheet"))])
    if name is None:
        return LogSource(files.as_log(table_from(games)))
    return LogSource(files.as_log(files.table_in(data, encoding)))


def _open_workbook(data: bytes, sheet: str | None, rules: Rules, as_league: AsLeague) -> Source:
    """Open a workbook's bytes as a league, or else its named sheet or its only sheet of games."""
    from elo_xl.files.workbooks import Workbook
    from elo_xl.inputs.sheet_of_games import only_log_in

    book = Workbook(data)
    if sheet:
        sheet = book.named(sheet)
    league = as_league(book, sheet)
    if league:
        return league
    if sheet:
        return LogSource(files.as_log(book.table(sheet)), sheet)
    return only_log_in(book, rules)


def table_of_players(ratings: Any) -> Table:
    """Give a table for the list of players that a Python program gives in place of a file."""
    if isinstance(ratings, Mapping):
        _refuse_rules(ratings)
    if _is_rating_by_name(ratings):
        return replace(table_from([("Player", "Rating"), *ratings.items()]), first_row=0)
    if isinstance(ratings, list | tuple) and all(isinstance(name, str) for name in ratings):
        return table_from([[name] for name in ratings])
    if _has_names_in_index(ratings):
        return table_from(ratings.rename_axis("Player"))
    return table_from(ratings)


def _refuse_rules(ratings: Mapping[object, object]) -> None:
    """Refuse starting ratings whose keys are all names of rules, as in {"k": 20}."""
    if ratings and all(plain_name(str(name)) in RULES for name in ratings):
        cure = Suggestion(ChangeRule("give those as", "rules"))
        raise InputError("the starting ratings look like rules", cures=[cure])


def _is_rating_by_name(ratings: Any) -> bool:
    """Say whether ratings are like {"Ann": 1600}: a pandas Series, or a dictionary of no lists."""
    if isinstance(ratings, Mapping):
        return not any(isinstance(value, list | tuple) for value in ratings.values())
    return type(ratings).__name__ == "Series" and hasattr(ratings, "items")


def _has_names_in_index(ratings: Any) -> bool:
    """Say whether it is a pandas frame with an unnamed index of texts, and no column of names."""
    index: Any = getattr(ratings, "index", None)
    if getattr(index, "inferred_type", "") != "string" or index.name is not None:
        return False
    headers = [Header(str(title)) for title in ratings.columns]
    return not any(header.words and is_name(header.words) for header in headers)
