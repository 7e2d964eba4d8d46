"""The report of `fit`: the ratings, and a chart of their intervals."""

from collections.abc import Sequence

from elo_xl.core.tables.rows import Fitted
from elo_xl.output.reports.chart_sheet import ChartSheet
from elo_xl.output.reports.leaderboard import add_leaderboard, summary_of
from elo_xl.output.reports.plain import add_rules_and_not_rated
from elo_xl.output.subjects import FitSubject, listed_lines
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book

_ENTRANTS_CHARTED = 25
_METHOD = "Bradley-Terry by maximum likelihood. A tie counts as half a win for each side."


def fit_report(result: FitSubject) -> Book:
    """Give a workbook with the leaderboard, and a chart of the first few intervals."""
    book = Book(result.title)
    table = result.table
    summary = summary_of(result, len(result.leaderboard))
    add_leaderboard(book, table._replace(about=f"{summary} {table.about}"), result)
    _chart_intervals(book, listed_lines(result)[:_ENTRANTS_CHARTED])
    add_rules_and_not_rated(book, result, [_METHOD])
    return book


def _chart_intervals(book: Book, rows: Sequence[Fitted]) -> None:
    """Add the sheet Chart, with a dot for each finite rating and a bar for its interval.

    If no rating is finite, no sheet is added.
    """
    points = [
        (row.player, row.rating, row.upper - row.rating)
        for row in rows
        if row.rating is not None and row.upper is not None
    ]
    if not points:
        return
    rating_look = style.FIGURE.showing(style.RATING)
    looks = [style.LABEL, rating_look, rating_look]
    headers = ["Player", "Rating", "Give or take"]
    figures = ChartSheet(book, "Ratings and intervals", headers, looks, points)
    longest_name = max(len(name) for name, _, _ in points)
    figures.sheet.worksheet.column_dimensions["A"].width = min(60, max(24, longest_name + 4))

    labels = Labels(f"The top {len(points)}, with 95% intervals", "Player", "Rating")
    names, ratings, half_widths = [figures.figures_of(column) for column in "ABC"]
    dots = Line(figures.header_of("B"), names, ratings, stroke=None, marker=7)
    chart = charts.intervals(figures.sheet, labels, dots, half_widths)
    ends = []
    for _, rating, half_width in points:
        ends += [rating - half_width, rating + half_width]
    charts.span(chart.y_axis, ends, step=50)
    figures.place(chart)
