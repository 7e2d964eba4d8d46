"""The report of `tune`: the verdict, two charts, and the rules in the form that --rules reads."""

from elo_xl.core.forecast.tuning import Tuning
from elo_xl.output.reports.plain import remarks_on_the_log
from elo_xl.output.subjects import TuningSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book, Sheet

_SHARE = style.FIGURE.showing(style.SHARE)


def tuning_report(result: TuningSubject) -> Book:
    """Give a workbook with the sheets Summary, Rules and Chart data."""
    tuning = result.tuning
    book = Book(result.title)
    sheet = book.add("Summary", [30, 16, 16, 16, 16], result.title)
    sheet.put("A2", result.verdict, style.MESSAGE)
    below_comparison = _add_comparison(sheet, tuning)
    how_to_read = (
        "Lower is better. Tuned is chosen on the first four fifths of the games, and judged on the "
        f"last {tuning.tuned.total:,}. Recommended is chosen on all. To use it, give this file to "
        "elo-xl rate as --rules."
    )
    below_notes = sheet.notes(below_comparison + 1, [how_to_read, *remarks_on_the_log(result)])

    recommended = book.add("Rules", [30, 16])
    looks = [style.LABEL, style.FIGURE]
    recommended.header(1, ["Rule", "Value"], looks)
    recommended.end_with(result.table.rows, looks)

    data = book.add("Chart data", [10, 18, 18, 4, 12, 12, 10], "Chart data")
    top = below_notes + 1
    _chart_k(sheet, data, tuning, f"A{top}:E{top + 15}")
    _chart_outcomes(sheet, data, tuning, f"A{top + 17}:E{top + 32}")
    return book


def _add_comparison(sheet: Sheet, tuning: Tuning) -> int:
    """Write a table of the default, tuned and recommended rules, and how well they forecast.

    Give the number of the first row below it.
    """
    usual, tuned = tuning.usual, tuning.tuned
    compared = [usual.standings.rules, tuned.standings.rules, tuning.recommended]
    looks = [style.LABEL, style.FIGURE, style.FIGURE, style.FIGURE]
    sheet.header(4, ["Rule", "Default", "Tuned", "Recommended"], looks)
    row = 5
    for name in tuning.free:
        values = [rules.shown(name) for rules in compared]
        sheet.row(row, [name, *values], looks)
        row += 1
    score_look = style.RESULT.showing(style.SHARE)
    looks = [style.LABEL, score_look, score_look]
    sheet.row(row, ["Log loss, last fifth", usual.log_loss, tuned.log_loss], looks)
    sheet.row(row + 1, ["Brier score, last fifth", usual.brier_score, tuned.brier_score], looks)
    return row + 2


def _chart_k(sheet: Sheet, data: Sheet, tuning: Tuning, cells: str) -> None:
    """Chart the log loss at each K over the range `cells` of `sheet`.

    The figures that the chart draws are written to columns A to C of the sheet `data`.
    """
    points = list(tuning.losses_by_k())
    looks = [style.FIGURE, _SHARE, _SHARE]
    data.header(3, ["K", "First four fifths", "Last fifth"], looks)
    all_losses = []
    for row, (k, *losses) in enumerate(points, 4):
        data.row(row, [k, *losses], looks)
        all_losses += losses
    last = 3 + len(points)
    lines = [
        Line("B3", f"A4:A{last}", f"B4:B{last}", style.GREY, "dash"),
        Line("C3", f"A4:A{last}", f"C4:C{last}", marker=5),
    ]
    chart = charts.scatter(data, Labels("Loss against K", "K", "Log loss"), lines)
    largest_k = points[-1][0]
    charts.span(chart.x_axis, [0, largest_k], step=10)
    charts.span(chart.y_axis, all_losses, step=0.01)
    chart.y_axis.number_format = "0.00"
    charts.place(sheet, chart, cells)


def _chart_outcomes(sheet: Sheet, data: Sheet, tuning: Tuning, cells: str) -> None:
    """Chart expected against actual scores over the range `cells` of `sheet`.

    The figures that the chart draws are written to columns E to G of the sheet `data`.
    """
    bands = tuning.tuned.bands()
    looks = [_SHARE, _SHARE, style.FIGURE]
    data.row(3, ["Forecast", "Outcome", "Sides"], style.HEADER, first=5)
    for row, band in enumerate(bands, 4):
        data.row(row, band, looks, first=5)
    last = 3 + len(bands)
    perfect = Line("E3", f"E4:E{last}", f"E4:E{last}", style.GREY, "dash")
    actual = Line("F3", f"E4:E{last}", f"F4:F{last}", stroke=None, marker=7)
    title = "Forecast against outcome: tuned rules, last fifth"
    labels = Labels(title, "Expected score", "Actual score", "0%")
    chart = charts.scatter(data, labels, [perfect, actual])
    for axis in (chart.x_axis, chart.y_axis):
        axis.scaling.min = 0
        axis.scaling.max = 1
        axis.majorUnit = 0.2
    chart.y_axis.number_format = "0%"
    charts.place(sheet, chart, cells)
