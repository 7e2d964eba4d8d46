"""The report of `fit`."""

from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.reports.plain import add_method, add_table
from elo_xl.output.reports.ratings import _listed, _summary, chart_sheet
from elo_xl.output.subjects import FitSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book

_ENTRANTS_CHARTED = 25


def fit_report(result: FitSubject) -> Book:
    book = Book(result.title)
    table = result.table
    about = f"{_summary(result, len(result.leaderboard))} {table.about}"
    add_table(book, _listed(table._replace(about=about), result), title=result.own_title)
    listed = [row for row in result.leaderboard if is_listed(row.rank, result.rules)]
    _chart_intervals(
        book, [row._replace(player=result.sharing.shown(row.player)) for row in listed]
    )
    notes = ["Bradley-Terry by maximum likelihood. A tie counts as half a win for each side."]
    add_method(book, result, notes)
    return book


def _chart_intervals(book: Book, rows: list[tables.Fitted]) -> None:
    points = [
        (row.player, row.rating, row.upper - row.rating)
        for row in rows[:_ENTRANTS_CHARTED]
        if row.rating is not None and row.upper is not None
    ]
    if not points:
        return
    looks = [style.LABEL, *[style.FIGURE.showing(style.RATING)] * 2]
    sheet = chart_sheet(book, "Ratings and intervals", ["Player", "Rating", "Give or take"], looks)
    sheet.worksheet.column_dimensions["A"].width = min(
        60, max(24, *(len(p[0]) + 4 for p in points))
    )
    for row, point in enumerate(points, 29):
        sheet.row(row, point, looks)
    last = 28 + len(points)
    chart = charts.intervals(
        sheet,
        Labels(f"The top {len(points)}, with 95% intervals", "Player", "Rating"),
        Line("B28", f"A29:A{last}", f"B29:B{last}", stroke=None, marker=7),
        f"C29:C{last}",
    )
    charts.span(chart.y_axis, [y + sign * reach for _, y, reach in points for sign in (-1, 1)], 50)
    charts.place(sheet, chart, "A3:F26")
