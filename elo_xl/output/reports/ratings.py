"""The report of `rate`: the leaderboard, a chart of the leaders, and every game."""

from collections.abc import Iterator, Sequence
from datetime import date
from math import ceil

from elo_xl.cells.contents import serial_of
from elo_xl.core.games import Games
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import MORE_COLUMNS
from elo_xl.core.tables.careers import places_of
from elo_xl.core.tables.columns import Column, Format, Table
from elo_xl.core.tables.leaderboard import columns_for
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.reports.chart_sheet import ChartSheet
from elo_xl.output.reports.leaderboard import add_leaderboard, summary_of
from elo_xl.output.reports.plain import (
    add_rules_and_not_rated,
    add_table,
    date_cell,
    refuse_too_many,
)
from elo_xl.output.subjects import RatingSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels
from elo_xl.xlsx.sheet import Book

_LEADERS = 5
_POINTS_CHARTED = 200
_TOO_MANY_TO_MARK = 20  # points of a line
_FEWEST_DAYS_CHARTED = 7


def rating_report(result: RatingSubject) -> Book:
    """Give a workbook with the sheets Leaderboard, Chart, History, Rules and Not rated."""
    games = result.reading.games
    # History has a row for a game of two sides, and a row for each side of a larger one.
    history_rows = sum(len(others) + 2 if others else 1 for others in games.others)
    refuse_too_many(history_rows, len(games), len(result.reading.unrated))
    book = Book(result.title)
    names = [result.sharing.shown(result.standings.names[player]) for player in result.board.ranks]
    add_leaderboard(book, _leaderboard(result), result)
    if len(games):
        _chart_leaders(book, result)
    _add_history(book, result, names)
    add_rules_and_not_rated(book, result, notes=[])
    return book


def _leaderboard(result: RatingSubject) -> Table:
    """Give one leaderboard with the whole log's rows and then each group's.

    Unless the rule show chooses the columns, a log with dates gets extra ones, as Change.
    """
    show = result.rules.show or (MORE_COLUMNS if result.board.as_of else ())
    form_has_places = "form" in show and any(result.standings.games.others)
    about = summary_of(result, len(result.board.ranks))
    if "change" in show or "move" in show:
        about += f" {_since_when(result)}"
    if form_has_places:
        about += " Form ends with the latest game; = marks a shared place."

    def table_of(part: RatingSubject) -> Table:
        rows = part.board.rows(show)
        if form_has_places:
            forms = [" ".join(part.board.careers.form(player)) for player in part.board.ranks]
            rows = [row._replace(form=form) for row, form in zip(rows, forms, strict=True)]
        return Table("Leaderboard", columns_for(show), rows, about)

    return result.stacked(table_of)


def _since_when(result: RatingSubject) -> str:
    """Say with which day the columns Change and Move compare."""
    since = result.board.since
    sentence = f"Change and Move are since {date.fromordinal(since)}"
    if any(group.board.since != since for group in result.groups.values()):
        return f"{sentence}; in a group, since a week before its last game."
    return f"{sentence}."


def _add_history(book: Book, result: RatingSubject, names: Sequence[str]) -> None:
    """Add a sheet with every game, and with room in its columns for any of these names."""
    table = result.history_table()
    games = result.standings.games
    if any(games.others):
        table = _with_places(table, games)
    add_table(
        book, result.sharing.for_display(table), room_for={"player": names, "opponent": names}
    )


def _with_places(history: Table, games: Games) -> Table:
    """Give the history with a last column for the places in games of three or more sides."""
    about = "With three or more sides, Score is the share of rivals beaten; a tie is half."
    share = Column("score", Format.EXPECTED)
    columns = [share if column.field == share.field else column for column in history.columns]
    columns.append(Column("place", Format.WHOLE))
    rows = ((*row, place) for row, place in zip(history.rows, _places(games), strict=True))
    return Table(history.name, columns, rows, f"{history.about} {about}")


def _places(games: Games) -> Iterator[int | None]:
    """Give the place for each row of the history. A game of two sides has one row, and no place."""
    for game in games:
        if game.others:
            yield from places_of(game.places)
        else:
            yield None


def _chart_leaders(book: Book, result: RatingSubject) -> None:
    """Add a chart of the first few players' ratings over time, if any of them has played."""
    standings = result.standings
    leaders = _leaders(result)
    if not leaders:
        return
    by_date = _can_chart_by_date(standings.games)
    points = _ratings_over_time(standings, leaders, by_date)

    x_title = "Date" if by_date else "Game"
    x_format = style.DATE if by_date else "0"
    names = [result.sharing.shown(standings.names[leader]) for leader in leaders]
    looks = [style.FIGURE.showing(x_format)] + [style.FIGURE.showing(style.RATING)] * len(leaders)
    rows = [[when, *ratings] for when, ratings in points.items()]
    figures = ChartSheet(book, "The leaders over time", [x_title, *names], looks, rows)

    labels = Labels("Ratings of the leaders", x_title, "Rating", x_format)
    marker = 4 if len(points) < _TOO_MANY_TO_MARK else 0
    chart = charts.scatter(figures.sheet, labels, figures.lines(marker))
    charts.span(chart.x_axis, list(points), step=1)
    heights = []
    for ratings in points.values():
        heights += [rating for rating in ratings if rating is not None]
    charts.span(chart.y_axis, heights, step=50)
    figures.place(chart)


def _leaders(result: RatingSubject) -> list[int]:
    """Give the first few listed players who have played a game."""
    players = [
        player
        for player, rank in result.board.ranks.items()
        if is_listed(rank, result.rules) and result.standings.played(player)
    ]
    return players[:_LEADERS]


def _can_chart_by_date(games: Games) -> bool:
    """Say whether the games span a week or more, in order, on dates that Excel has."""
    if UNDATED in (games[0].moment, games[-1].moment):
        return False
    first = date_cell(datetime_of(games[0].moment))
    last = date_cell(datetime_of(games[-1].moment))
    if not isinstance(first, float) or not isinstance(last, float):
        return False
    return last - first >= _FEWEST_DAYS_CHARTED and sorted(games.moment) == list(games.moment)


def _ratings_over_time(
    standings: Standings, leaders: Sequence[int], by_date: bool
) -> dict[int, list[float | None]]:
    """Give the leaders' ratings after evenly spaced games, by the game's day or its number.

    The last game is always among them. A player has no rating before their first game.
    """
    game_count = len(standings.games)
    stride = ceil(game_count / _POINTS_CHARTED)
    ratings: dict[int, float] = {}
    points: dict[int, list[float | None]] = {}
    for number, step in enumerate(standings.steps(), 1):
        for side in step.updates:
            for move in side:
                ratings[move.player] = move.after
        if (game_count - number) % stride == 0:  # counted back from the last game
            when = int(serial_of(datetime_of(step.game.moment))) if by_date else number
            points[when] = [ratings.get(leader) for leader in leaders]  # a day keeps its last
    return points
