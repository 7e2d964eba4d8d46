"""The report of `simulate`: its two tables, with a chart of the finishing places."""

from collections.abc import Sequence
from itertools import zip_longest

from elo_xl.cells.addresses import letter
from elo_xl.core.tables.outlook import Outlook
from elo_xl.output.reports.plain import add_method, add_table
from elo_xl.output.reports.ratings import chart_sheet
from elo_xl.output.subjects import SeasonSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book

_CHARTED = 5


def outlook_report(result: SeasonSubject) -> Book:
    book = Book(result.title)
    outlook, places = map(result.sharing.for_display, result.tables)
    add_table(book, outlook, title=result.own_title)
    favourites = _favourites(result)
    leaders = [result.sharing.shown(row.player) for row, _ in favourites]
    by_place = [*zip_longest(*(chances for _, chances in favourites), fillvalue=0.0)]
    looks = [style.FIGURE, *[style.FIGURE.showing("0%")] * len(leaders)]
    sheet = chart_sheet(book, "Where the favourites may finish", ["Place", *leaders], looks)
    for place, chances in enumerate(by_place, 1):
        sheet.row(28 + place, [place, *chances], looks)
    last = 28 + len(by_place)
    lines = [
        Line(f"{column}28", f"A29:A{last}", f"{column}29:{column}{last}", colour, marker=5)
        for column, colour in zip(
            map(letter, range(1, len(looks))), style.SERIES_COLOURS, strict=False
        )
    ]
    chart = charts.scatter(sheet, Labels("The chance of each place", "Place", "Chance"), lines)
    chart.x_axis.scaling.min, chart.x_axis.scaling.max = 1, len(by_place)
    chart.x_axis.majorUnit = -(-len(by_place) // 20)
    chart.y_axis.scaling.min, chart.y_axis.number_format = 0, "0%"
    charts.place(sheet, chart, "A3:F26")
    add_table(book, places)
    add_method(book, result, [])
    return book


def _favourites(result: SeasonSubject) -> list[tuple[Outlook, Sequence[float]]]:
    """Give the first few sides with their chances, or the first of each group."""
    if result.groups:
        firsts = [(group.outlook[0], group.places[0]) for group in result.groups.values()]
        return firsts[:_CHARTED]
    return [*zip(result.outlook, result.places, strict=True)][:_CHARTED]
