"""Native charts, with the settings and the number caches that Excel needs and openpyxl omits."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from openpyxl.chart import BarChart, LineChart, ScatterChart
from openpyxl.chart.data_source import (
    AxDataSource,
    NumData,
    NumDataSource,
    NumRef,
    NumVal,
    StrData,
    StrRef,
    StrVal,
)
from openpyxl.chart.error_bar import ErrorBars
from openpyxl.chart.label import DataLabelList
from openpyxl.chart.marker import Marker
from openpyxl.chart.series import Series, SeriesLabel, XYSeries
from openpyxl.chart.shapes import GraphicalProperties
from openpyxl.chart.text import RichText, Text
from openpyxl.chart.title import Title
from openpyxl.drawing.line import LineProperties
from openpyxl.drawing.spreadsheet_drawing import AnchorMarker, TwoCellAnchor
from openpyxl.drawing.text import (
    CharacterProperties,
    Paragraph,
    ParagraphProperties,
    RegularTextRun,
    RichTextProperties,
)
from openpyxl.utils import absolute_coordinate, quote_sheetname, range_boundaries, rows_from_range

from elo_xl.xlsx import style
from elo_xl.xlsx.grid import stored_text
from elo_xl.xlsx.sheet import Sheet

_LINE_WIDTH = 22_000  # EMU: 12,700 to a point
_MOST_TICKS = 7
_DEGREE = 60_000  # in the units of a rotation


@dataclass(frozen=True)
class Labels:
    """A chart's title, the titles of its axes, and the number format of its x axis."""

    title: str
    x: str
    y: str
    x_format: str = "0"


@dataclass(frozen=True)
class Line:
    """One series: the addresses of its name and its data, and its look."""

    name: str
    x: str
    y: str
    colour: str = style.BLUE
    stroke: Literal["solid", "dash", "sysDot"] | None = "solid"  # None draws no line
    marker: int = 0  # the size of its dots; 0 draws none


def scatter(data: Sheet, labels: Labels, lines: Sequence[Line]) -> Any:
    """Make a chart of lines or dots against an x axis of numbers, from cells of `data`."""
    chart: Any = ScatterChart(scatterStyle="lineMarker")
    for line in lines:
        series = XYSeries(
            tx=SeriesLabel(strRef=_texts(data, line.name)),
            xVal=AxDataSource(numRef=_numbers(data, line.x)),
            yVal=NumDataSource(_numbers(data, line.y)),
            smooth=False,
            spPr=GraphicalProperties(ln=_stroke(line)),
            marker=_marker(line),
        )
        chart.series.append(series)
    chart.x_axis.axPos = "b"
    chart.x_axis.majorGridlines = None
    chart.y_axis.crossBetween = chart.x_axis.crossBetween = "midCat"
    chart.y_axis.crosses = "min"
    return _with_titles_and_look(chart, labels)


def columns(data: Sheet, labels: Labels, line: Line, label_format: str) -> Any:
    """Make a chart of columns, each labelled with its value in `label_format`."""
    chart: Any = BarChart(barDir="col", gapWidth=80)
    chart.series.append(
        Series(
            tx=SeriesLabel(strRef=_texts(data, line.name)),
            cat=AxDataSource(strRef=_texts(data, line.x)),
            val=NumDataSource(_numbers(data, line.y)),
            spPr=GraphicalProperties(solidFill=line.colour),
            invertIfNegative=False,
            dLbls=DataLabelList(
                showVal=True,
                showSerName=False,
                showCatName=False,
                showLegendKey=False,
                showPercent=False,
                showBubbleSize=False,
            ),
        )
    )
    chart.series[0].val.numRef.numCache.formatCode = label_format
    chart.x_axis.axPos = "b"
    return _with_titles_and_look(chart, labels)


def intervals(data: Sheet, labels: Labels, line: Line, reach: str) -> Any:
    """Make a chart of a dot for each name, with an error bar above and below it.

    `reach` is the range of `data` that has the length of each bar, from the dot to either end.
    """
    chart: Any = LineChart()
    distances = NumDataSource(_numbers(data, reach))
    bars = ErrorBars(
        errDir="y",
        errBarType="both",
        errValType="cust",
        noEndCap=False,
        plus=distances,
        minus=distances,
        spPr=_outline(style.GREY),
    )
    chart.series.append(
        Series(
            tx=SeriesLabel(strRef=_texts(data, line.name)),
            cat=AxDataSource(strRef=_texts(data, line.x)),
            val=NumDataSource(_numbers(data, line.y)),
            smooth=False,
            spPr=GraphicalProperties(ln=_stroke(line)),
            marker=_marker(line),
            errBars=bars,
        )
    )
    chart.marker = True
    chart.x_axis.axPos = "b"
    chart.x_axis.tickLblSkip = 1  # every name is shown
    slanted = RichTextProperties(rot=-45 * _DEGREE)
    font = ParagraphProperties(defRPr=CharacterProperties(sz=900))
    chart.x_axis.txPr = RichText(slanted, p=[_without_text(font)])
    return _with_titles_and_look(chart, labels)


def span(axis: Any, values: Sequence[float], step: float) -> None:
    """Fit an axis to data that will not change, with ticks at a multiple of `step`.

    Left alone, Excel would often start it at zero.
    """
    lowest = min(values)
    highest = max(values)
    steps_a_tick = (highest - lowest) // (_MOST_TICKS * step) + 1
    tick = step * steps_a_tick
    axis.majorUnit = tick
    axis.scaling.min = lowest // tick * tick
    axis.scaling.max = (highest // tick + 1) * tick


def live_title(chart: Any, data: Sheet, address: str) -> None:
    """Let a cell supply the chart's title."""
    font = ParagraphProperties(defRPr=CharacterProperties(sz=1200, b=True, solidFill=style.NAVY))
    chart.title = Title(
        Text(strRef=_texts(data, address)), overlay=False, txPr=RichText(p=[_without_text(font)])
    )


def place(sheet: Sheet, chart: Any, cells: str) -> None:
    """Make a chart cover a range, so that it never runs over its neighbours or off the page."""
    left, top, right, bottom = (bound or 1 for bound in range_boundaries(cells))
    chart.anchor = TwoCellAnchor(
        _from=AnchorMarker(col=left - 1, row=top - 1), to=AnchorMarker(col=right, row=bottom)
    )
    sheet.worksheet.add_chart(chart)


def _with_titles_and_look(chart: Any, labels: Labels) -> Any:
    """Give a chart its titles, and the look that all our charts share."""
    chart.varyColors = chart.roundedCorners = False
    chart.title = _title(labels.title, 1200, style.NAVY, is_bold=True)
    chart.graphical_properties = _outline(style.RULE)
    for axis, title in ((chart.x_axis, labels.x), (chart.y_axis, labels.y)):
        axis.delete = False
        axis.title = _title(title, 1000, style.GREY)
        axis.tickLblPos = "low"
        axis.spPr = _outline(style.RULE)
    for axis, number_format in ((chart.x_axis, labels.x_format), (chart.y_axis, "General")):
        axis.number_format = number_format
        axis.numFmt.sourceLinked = False
    chart.y_axis.majorGridlines.spPr = _outline(style.RULE)
    chart.legend.position = "b"
    chart.legend.overlay = False
    if len(chart.series) == 1:
        chart.legend = None
    return chart


def _title(text: str, size: int, colour: str, is_bold: bool = False) -> Title:
    """Make a title. Its size is in hundredths of a point."""
    font = CharacterProperties(sz=size, b=is_bold, solidFill=colour)
    paragraph = Paragraph(ParagraphProperties(defRPr=font), r=[RegularTextRun(font, text)])
    return Title(Text(rich=RichText(p=[paragraph])), overlay=False)


def _without_text(font: ParagraphProperties) -> Paragraph:
    """Make a paragraph that only sets the font, for text that comes from cells."""
    return Paragraph(font, r=[])  # openpyxl would add an empty run, which Excel never writes


def _outline(colour: str) -> GraphicalProperties:
    """Give the look of a plain line in this colour, for an axis, a gridline or a border."""
    return GraphicalProperties(ln=LineProperties(solidFill=colour))


def _stroke(line: Line) -> LineProperties:
    """Give the look of the line that joins a series' points, which may be invisible."""
    if line.stroke is None:
        return LineProperties(noFill=True)
    return LineProperties(w=_LINE_WIDTH, solidFill=line.colour, prstDash=line.stroke)


def _marker(line: Line) -> Marker:
    """Give the dot that is drawn at each of a series' points, which may be invisible."""
    if not line.marker:
        return Marker("none")
    look = GraphicalProperties(solidFill=line.colour, ln=LineProperties(solidFill=line.colour))
    return Marker("circle", line.marker, look)


def _reference_and_values(sheet: Sheet, cells: str) -> tuple[str, list[Any]]:
    """Give a range's full reference, with its sheet, and the values in it."""
    reference = f"{quote_sheetname(sheet.worksheet.title)}!{absolute_coordinate(cells)}"
    addresses = chain.from_iterable(rows_from_range(cells))
    return reference, [sheet.value(address) for address in addresses]


def _numbers(sheet: Sheet, cells: str) -> NumRef:
    """Refer to a range of numbers, with a copy of them for programs that do not calculate."""
    reference, values = _reference_and_values(sheet, cells)
    points = [
        NumVal(index, v=value)
        for index, value in enumerate(values)
        if isinstance(value, int | float)
    ]
    return NumRef(reference, NumData("General", len(values), points))


def _texts(sheet: Sheet, cells: str) -> StrRef:
    """Refer to a range of texts, with a copy of them for programs that do not calculate."""
    reference, values = _reference_and_values(sheet, cells)
    points = [StrVal(index, stored_text(str(value))) for index, value in enumerate(values)]
    return StrRef(reference, StrData(len(values), points))
