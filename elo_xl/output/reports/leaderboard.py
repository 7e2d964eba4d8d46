"""The Leaderboard sheet, with which the reports of `rate` and `fit` both begin."""

from typing import Any

from elo_xl.core.problems import counted
from elo_xl.core.tables.columns import Table
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.reports.plain import add_table
from elo_xl.output.subjects import Subject
from elo_xl.xlsx.sheet import Book


def add_leaderboard(book: Book, table: Table, result: Subject) -> None:
    """Add a leaderboard's sheet, as it may be shared under listed players and short names."""
    rows: list[Any] = list(table.rows)
    listed = [row for row in rows if is_listed(row[0], result.rules)]  # the rank comes first
    shown = result.sharing.with_short_names(table._replace(rows=listed))
    add_table(book, shown, title=result.own_title)


def summary_of(result: Subject, players: int) -> str:
    """Give the sentences above a leaderboard, which say what was rated."""
    games = counted(result.reading.games.total, "game")
    summary = f"{games} among {counted(players, 'player')}."
    if result.rules.listed_players:
        summary += f" A table lists its first {result.rules.listed_players:,}."
    if result.reading.problems and not result.sharing.shown:
        summary += " See the notices on the Rules sheet."
    return summary
