"""The Chart sheet of a report: a chart at the top, and the figures that it draws below it."""

from collections.abc import Iterable, Sequence
from typing import Any

from elo_xl.cells.addresses import letter
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Line
from elo_xl.xlsx.sheet import Book

_CHART_AREA = "A3:F26"
_COLUMN_WIDTHS = (24, 21, 21, 21, 21, 21)
_HEADER_ROW = 28


class ChartSheet:
    """A new sheet with a table of figures, whose first column runs along the chart's foot."""

    def __init__(
        self,
        book: Book,
        title: str,
        headers: Sequence[str],
        looks: Sequence[style.Style],
        rows: Iterable[Sequence[object]],
    ) -> None:
        """Add the sheet Chart to the workbook, with these `rows` below the space for the chart.

        `looks` has the style of each column.
        """
        self.sheet = book.add("Chart", _COLUMN_WIDTHS, title)
        self.sheet.header(_HEADER_ROW, headers, looks)
        self.sheet.height(_HEADER_ROW, 32)
        self._column_count = len(headers)
        self._last_row = _HEADER_ROW
        for cells in rows:
            self._last_row += 1
            self.sheet.row(self._last_row, cells, looks)

    def header_of(self, column: str) -> str:
        """Give the address of a column's header."""
        return f"{column}{_HEADER_ROW}"

    def figures_of(self, column: str) -> str:
        """Give the address of the figures in the column of this letter, as "B29:B40"."""
        return f"{column}{_HEADER_ROW + 1}:{column}{self._last_row}"

    def lines(self, marker: int) -> list[Line]:
        """Give a chart line, in a colour of its own, for each column but the first, which is x.

        `marker` is the size of the dot at each point, or 0 for none.
        """
        columns = [letter(at) for at in range(1, self._column_count)]
        x = self.figures_of("A")
        return [
            Line(self.header_of(column), x, self.figures_of(column), colour, marker=marker)
            for column, colour in zip(columns, style.SERIES_COLOURS, strict=False)
        ]

    def place(self, chart: Any) -> None:
        """Put the chart above the figures."""
        charts.place(self.sheet, chart, _CHART_AREA)
