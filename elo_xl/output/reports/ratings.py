"""The reports of `rate` and `fit`."""

from collections.abc import Sequence
from datetime import date
from itertools import islice
from typing import Any

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.problems import counted
from elo_xl.core.rules import MORE_COLUMNS
from elo_xl.core.tables.careers import places_of
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.core.tables.leaderboard import columns_for
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.reports.plain import add_method, add_table, date_cell, refuse_too_many
from elo_xl.output.subjects import RatingSubject, Subject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book, Sheet

_LEADERS, _POINTS_CHARTED, _ENTRANTS_CHARTED = 5, 200, 25


def rating_report(result: RatingSubject) -> Book:
    reading = result.reading
    lines = sum(len(rest) + 2 if rest else 1 for rest in reading.games.others)
    refuse_too_many(lines, len(reading.games), len(reading.unrated))
    book = Book(result.title)
    names = _add_leaderboard(book, result)
    if len(reading.games):
        _chart_leaders(book, result)
    _add_history(book, result, names)
    add_method(book, result, [])
    return book


def _add_leaderboard(book: Book, result: RatingSubject) -> list[str]:
    """Gives the players' names."""
    board, has_places = result.board, any(result.standings.games.others)
    show = result.rules.show or (MORE_COLUMNS if board.as_of else ())
    names = [result.sharing.shown(result.standings.names[player]) for player in board.ranks]
    summary = _summary(result, len(names))
    if "change" in show or "move" in show:
        summary += f" Change and Move are since {date.fromordinal(board.since)}"
        is_own = any(group.board.since != board.since for group in result.groups.values())
        summary += "; in a group, since a week before its last game." if is_own else "."
    if "form" in show and has_places:
        summary += " Form ends with the latest game; = marks a shared place."

    def table_of(part: RatingSubject) -> Table:
        rows = part.board.rows(show)
        if "form" in show and has_places:
            forms = (" ".join(part.board.careers.form(player)) for player in part.board.ranks)
            rows = [row._replace(form=form) for row, form in zip(rows, forms, strict=True)]
        return Table("Leaderboard", columns_for(show), rows, summary)

    add_table(book, _listed(result.stacked(table_of), result), title=result.own_title)
    return names


def _add_history(book: Book, result: RatingSubject, names: Sequence[str]) -> None:
    table, games = result.history_table(), result.standings.games
    if any(games.others):
        about = "With three or more sides, Score is the share of rivals beaten; a tie is half."
        share = Column("score", Format.EXPECTED)
        columns = [share if column.field == share.field else column for column in table.columns]
        columns.append(Column("place", Format.WHOLE))
        places = (
            at for game in games for at in (places_of(game.places) if game.others else [None])
        )
        rows = ((*row, at) for row, at in zip(table.rows, places, strict=True))
        table = Table(table.name, columns, rows, f"{table.about} {about}")
    add_table(book, result.sharing.for_display(table), {"player": names, "opponent": names})


def _listed(leaderboard: Table, result: Subject) -> Table:
    """Give the lines that may be shown, under the names that may be shown."""
    rows: list[Any] = [*leaderboard.rows]
    listed = [row for row in rows if is_listed(row[0], result.rules)]  # the rank comes first
    return result.sharing.with_short_names(leaderboard._replace(rows=listed))


def _summary(result: Subject, players: int) -> str:
    games = counted(result.reading.games.total, "game")
    summary = f"{games} among {counted(players, 'player')}."
    if result.rules.listed_players:
        summary += f" A table lists its first {result.rules.listed_players:,}."
    if result.reading.problems and not result.sharing.shown:
        summary += " See the notices on the Rules sheet."
    return summary


def chart_sheet(book: Book, title: str, titles: Sequence[str], looks: list[style.Style]) -> Sheet:
    sheet = book.add("Chart", [24, *[21] * 5], title)
    sheet.header(28, titles, looks)
    sheet.height(28, 32)
    return sheet


def _chart_leaders(book: Book, result: RatingSubject) -> None:
    standings = result.standings
    games = standings.games
    ranks = result.board.ranks
    listed = (player for player, rank in ranks.items() if is_listed(rank, result.rules))
    leaders = list(islice(filter(standings.played, listed), _LEADERS))
    if not leaders:
        return
    days = [
        date_cell(datetime_of(m)) if m != UNDATED else None
        for m in (games[0].moment, games[-1].moment)
    ]
    dated = (
        all(isinstance(day, float) for day in days)
        and days[1] - days[0] >= 7  # type: ignore[operator]
        and sorted(games.moment) == list(games.moment)
    )
    stride = -(-len(games) // _POINTS_CHARTED)
    ratings: dict[int, float] = {}
    points: dict[int, list[float | None]] = {}
    for index, step in enumerate(standings.steps()):
        ratings.update((move.player, move.after) for side in step.moves for move in side)
        if (len(games) - 1 - index) % stride == 0:
            when = serial_of(datetime_of(step.game.moment)) if dated else index + 1
            points[int(when)] = [int(when), *map(ratings.get, leaders)]  # a day's last stands

    x_title, x_format = ("Date", style.DATE) if dated else ("Game", "0")
    looks = [style.FIGURE.showing(x_format), *[style.FIGURE.showing(style.RATING)] * len(leaders)]
    titles = [x_title, *(result.sharing.shown(standings.names[leader]) for leader in leaders)]
    sheet = chart_sheet(book, "The leaders over time", titles, looks)
    for row, point in enumerate(points.values(), 29):
        sheet.row(row, point, looks)
    last = 28 + len(points)
    lines = [
        Line(
            f"{column}28",
            f"A29:A{last}",
            f"{column}29:{column}{last}",
            colour,
            marker=4 * (len(points) < 20),
        )
        for column, colour in zip(
            map(letter, range(1, len(titles))), style.SERIES_COLOURS, strict=False
        )
    ]
    chart = charts.scatter(
        sheet, Labels("Ratings of the leaders", x_title, "Rating", x_format), lines
    )
    charts.span(chart.x_axis, list(points), 1)
    heights = [y for point in points.values() for y in point[1:] if y is not None]
    charts.span(chart.y_axis, heights, 50)
    charts.place(sheet, chart, "A3:F26")
