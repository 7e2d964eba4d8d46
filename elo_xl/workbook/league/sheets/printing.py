"""Printing a long list of formulas, most of which show nothing yet."""

from openpyxl.worksheet.pagebreak import Break

from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import HEADER_ROW, Column
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Formula, Sheet

POINTS_A_CHARACTER = 5.25  # of a column's width
_PAPERS = ((595, 842), (612, 792))  # A4 and Letter, in points
_SIDE_MARGINS = 72
_TOP_AND_BOTTOM_MARGINS = 87
_MOST_BREAKS = 1_023  # that Excel takes; after them it finds its own
_SAFE_SHARE = 0.96  # of a page, which will hold our rows, however a program measures them


def set_print_area(
    sheet: Sheet,
    last_column: Column,
    rows_today: int,
    rows_in_use: str,
    notice_at: str,
    row_height: int,
) -> None:
    """Set a long table's print area and page breaks, to the end of the last page that has a row.

    So no page has only a header. The print area is fixed, since LibreOffice ignores one that is a
    formula. So the cell `notice_at`, on the first page, says when the named cell `rows_in_use` has
    outgrown it.
    """
    sheet.worksheet.sheet_format.defaultRowHeight = row_height
    sheet.worksheet.sheet_format.customHeight = True
    heading_heights = [sheet.grid.heights.get(row, row_height) for row in range(1, HEADER_ROW + 1)]
    page_height = _page_height(sheet)
    on_first_page = int((page_height - sum(heading_heights)) / row_height)
    on_later_pages = int((page_height - heading_heights[-1]) / row_height)  # the header repeats
    printed = on_first_page
    while printed < rows_today:
        if len(sheet.worksheet.row_breaks) < _MOST_BREAKS:
            sheet.worksheet.row_breaks.append(Break(HEADER_ROW + printed))
        printed += on_later_pages
    last_row = HEADER_ROW + min(printed, last_column.length)
    sheet.worksheet.print_area = f"A1:{last_column.letter}{last_row}"
    sheet.number_pages()
    words = f"Printing stops at row {last_row}. For more, select the rows and print the selection."
    notice = f'IF({rows_in_use}>{printed},{formulas.text(words)},"")'
    sheet.put(notice_at, Formula(notice, ""), style.CAUTION)


def _page_height(sheet: Sheet) -> float:
    """Give the height of rows that fits a page of A4 and of Letter, in points before shrinking."""
    is_landscape = sheet.worksheet.page_setup.orientation == "landscape"
    heights = []
    for width, height in _PAPERS:
        if is_landscape:
            width, height = height, width
        # A sheet that is too wide is shrunk to the page's width.
        scale = min(1, (width - _SIDE_MARGINS) / (sheet.width * POINTS_A_CHARACTER))
        heights.append(_SAFE_SHARE * (height - _TOP_AND_BOTTOM_MARGINS) / scale)
    return min(heights)
