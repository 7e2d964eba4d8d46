"""The report of `tune`: the verdict, two charts, and the rules in the form that --rules reads."""

from elo_xl.output.reports.plain import remarks_on_the_log
from elo_xl.output.subjects import TuningSubject
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book, Sheet

_SHARE = style.FIGURE.showing(style.SHARE)


def tuning_report(result: TuningSubject) -> Book:
    book, tuning = Book(result.title), result.tuning
    sheet = book.add("Summary", [30, *[16] * 4], result.title)
    sheet.put("A2", result.verdict, style.MESSAGE)
    rules = [*(each.standings.rules for each in (tuning.usual, tuning.tuned)), tuning.recommended]
    rows = [(name, *(each.shown(name) for each in rules)) for name in tuning.free]
    looks = [style.LABEL, *[style.FIGURE] * 3]
    sheet.header(4, ["Rule", "Default", "Tuned", "Recommended"], looks)
    for row, cells in enumerate(rows, 5):
        sheet.row(row, cells, looks)
    measures = [
        (tuning.usual.log_loss, tuning.tuned.log_loss),
        (tuning.usual.brier_score, tuning.tuned.brier_score),
    ]
    top = 5 + len(rows)
    for row, title, values in zip(
        (top, top + 1), ("Log loss", "Brier score"), measures, strict=True
    ):
        sheet.row(
            row,
            [f"{title}, last fifth", *values],
            [style.LABEL, *[style.RESULT.showing(style.SHARE)] * 2],
        )
    how = (
        "Lower is better. Tuned is chosen on the first four fifths of the games, and judged on the "
        f"last {tuning.tuned.total:,}. Recommended is chosen on all. To use it, give this file to "
        "elo-xl rate as --rules."
    )
    row = sheet.notes(top + 3, [how, *remarks_on_the_log(result)]) + 1
    recommended = book.add("Rules", [30, 16])
    recommended.header(1, ["Rule", "Value"], looks[:2])
    recommended.end_with(result.table.rows, looks[:2])
    data = book.add("Chart data", [10, 18, 18, 4, 12, 12, 10], "Chart data")
    _chart_k(sheet, data, result, f"A{row}:E{row + 15}")
    _chart_outcomes(sheet, data, result, f"A{row + 17}:E{row + 32}")
    return book


def _chart_k(sheet: Sheet, data: Sheet, result: TuningSubject, cells: str) -> None:
    points = list(result.tuning.losses_by_k())
    looks = [style.FIGURE, _SHARE, _SHARE]
    data.header(3, ["K", "First four fifths", "Last fifth"], looks)
    for row, point in enumerate(points, 4):
        data.row(row, point, looks)
    last = 3 + len(points)
    lines = [
        Line("B3", f"A4:A{last}", f"B4:B{last}", style.GREY, "dash"),
        Line("C3", f"A4:A{last}", f"C4:C{last}", marker=5),
    ]
    chart = charts.scatter(data, Labels("Loss against K", "K", "Log loss"), lines)
    charts.span(chart.x_axis, [0, points[-1][0]], 10)
    charts.span(chart.y_axis, [loss for _, *losses in points for loss in losses], 0.01)
    chart.y_axis.number_format = "0.00"
    charts.place(sheet, chart, cells)


def _chart_outcomes(sheet: Sheet, data: Sheet, result: TuningSubject, cells: str) -> None:
    bands = result.tuning.tuned.bands()
    looks = [_SHARE, _SHARE, style.FIGURE]
    data.row(3, ["Forecast", "Outcome", "Sides"], style.HEADER, first=5)
    for row, band in enumerate(bands, 4):
        data.row(row, band, looks, first=5)
    last = 3 + len(bands)
    lines = [
        Line("E3", f"E4:E{last}", f"E4:E{last}", style.GREY, "dash"),
        Line("F3", f"E4:E{last}", f"F4:F{last}", stroke=None, marker=7),
    ]
    title = "Forecast against outcome: tuned rules, last fifth"
    chart = charts.scatter(data, Labels(title, "Expected score", "Actual score", "0%"), lines)
    for axis in (chart.x_axis, chart.y_axis):
        axis.scaling.min, axis.scaling.max, axis.majorUnit = 0, 1, 0.2
    chart.y_axis.number_format = "0%"
    charts.place(sheet, chart, cells)
