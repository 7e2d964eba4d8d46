"""Printing a long list of formulas, most of which show nothing yet."""

from openpyxl.worksheet.pagebreak import Break

from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import SEED, Column
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Formula, Sheet

POINTS_A_CHARACTER = 5.25  # of a column's width
_PAPERS = ((595, 842), (612, 792))  # A4 and Letter, in points
_MARGINS = 72, 87
_MOST_BREAKS = 1_023  # that Excel takes; after them it finds its own
_SURELY = 0.96  # of a page will hold our rows, however a program measures them


def print_first(
    sheet: Sheet, last: Column, rows: int, rows_in_use: str, notice_at: str, row_height: int
) -> None:
    """Up to the end of the last page that has one of today's `rows`, so none has a header alone.

    The print area is fixed, since LibreOffice ignores one that is a formula. So the first page
    says when the list has outgrown it.
    """
    sheet.worksheet.sheet_format.defaultRowHeight = row_height
    sheet.worksheet.sheet_format.customHeight = True
    heights = [sheet.grid.heights.get(row, row_height) for row in range(1, SEED + 1)]
    page = _page_height(sheet)
    printed = int((page - sum(heights)) / row_height)
    while printed < rows:
        if len(sheet.worksheet.row_breaks) < _MOST_BREAKS:
            sheet.worksheet.row_breaks.append(Break(SEED + printed))
        printed += int((page - heights[-1]) / row_height)
    last_row = SEED + min(printed, last.length)
    sheet.worksheet.print_area = f"A1:{last.letter}{last_row}"
    sheet.number_pages()
    words = f"Printing stops at row {last_row}. For more, select the rows and print the selection."
    notice = f'IF({rows_in_use}>{printed},{formulas.text(words)},"")'
    sheet.put(notice_at, Formula(notice, ""), style.CAUTION)


def _page_height(sheet: Sheet) -> float:
    """In points of the sheet, which is shrunk to the page's width."""
    heights = []
    for paper in _PAPERS:
        is_turned = sheet.worksheet.page_setup.orientation == "landscape"
        width, height = paper[::-1] if is_turned else paper
        scale = min(1, (width - _MARGINS[0]) / (sheet.width * POINTS_A_CHARACTER))
        heights.append(_SURELY * (height - _MARGINS[1]) / scale)
    return min(heights)
