"""The report of `simulate`: its two tables, with a chart of the finishing places."""

from collections.abc import Sequence
from itertools import zip_longest
from math import ceil

from elo_xl.core.tables.outlook import Outlook
from elo_xl.output.reports.chart_sheet import ChartSheet
from elo_xl.output.reports.plain import add_rules_and_not_rated, add_table
from elo_xl.output.subjects import SeasonSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels
from elo_xl.xlsx.sheet import Book

_SIDES_CHARTED = 5
_MOST_TICKS = 20


def outlook_report(result: SeasonSubject) -> Book:
    """Give a workbook with the outlook, a chart, and each side's chance of each place."""
    book = Book(result.title)
    outlook, places = [result.sharing.for_display(table) for table in result.tables]
    add_table(book, outlook, title=result.own_title)
    _chart_favourites(book, result)
    add_table(book, places)
    add_rules_and_not_rated(book, result, notes=[])
    return book


def _chart_favourites(book: Book, result: SeasonSubject) -> None:
    """Add a chart with a line for each favourite, over the places in which it may finish."""
    favourites = _favourites(result)
    names = [result.sharing.shown(row.player) for row, _ in favourites]
    by_side = [chances for _, chances in favourites]
    by_place = zip_longest(*by_side, fillvalue=0.0)  # groups may differ in size
    rows = [[place, *chances] for place, chances in enumerate(by_place, 1)]
    looks = [style.FIGURE] + [style.FIGURE.showing("0%")] * len(names)
    figures = ChartSheet(book, "Where the favourites may finish", ["Place", *names], looks, rows)

    labels = Labels("The chance of each place", "Place", "Chance")
    chart = charts.scatter(figures.sheet, labels, figures.lines(marker=5))
    chart.x_axis.scaling.min = 1
    chart.x_axis.scaling.max = len(rows)
    chart.x_axis.majorUnit = ceil(len(rows) / _MOST_TICKS)
    chart.y_axis.scaling.min = 0
    chart.y_axis.number_format = "0%"
    figures.place(chart)


def _favourites(result: SeasonSubject) -> list[tuple[Outlook, Sequence[float]]]:
    """Give the sides to chart, each with its chance of each place.

    They are the top few of the table or, with divisions, the top side of each of the first few.
    """
    if result.groups:
        sides = [(group.outlook[0], group.places[0]) for group in result.groups.values()]
    else:
        sides = list(zip(result.outlook, result.places, strict=True))
    return sides[:_SIDES_CHARTED]
