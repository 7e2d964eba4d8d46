"""What the sheets that the organiser types on have in common."""

from datetime import date, datetime, time, timedelta

from elo_xl.cells.addresses import MAX_ROWS, letter
from elo_xl.cells.contents import error_in
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.league_format import book as league_book
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Style

TYPED = Style(style.INPUT.colour, align="right")
NAME = TYPED.aligned("left").showing("@")  # as text, or 007 would turn into 7
_FORMATS_BY_TYPE = {datetime: style.DATE_TIME, date: style.DATE, time: "hh:mm", timedelta: "[h]:mm"}
TAB_COLOUR = "FFC000"


def add_list(
    book: Book, name: str, rows: league_book.Grid, ours: dict[int, tuple[Style, int]]
) -> Sheet:
    """Add a sheet of rows under a header.

    `ours` has the look and the width of the columns that the league reads, by their index. The
    others are the organiser's own.
    """
    columns = [ours.get(column, (style.LABEL, 20)) for column in range(len(rows[0]))]
    looks = [look for look, _ in columns]
    widths = [width for _, width in columns]
    sheet = book.add(name, widths)
    sheet.worksheet.sheet_view.showGridLines = True
    sheet.worksheet.sheet_properties.tabColor = TAB_COLOUR
    for column, (look, _) in ours.items():
        sheet.style_column(letter(column), look)
    sheet.header(1, rows[0], looks)
    sheet.freeze_header(1)
    for row, cells in enumerate(rows[1:], 2):
        for column, value in enumerate(cells):
            if value not in (None, ""):
                our_look = looks[column] if column in ours else None
                _put_typed(sheet, f"{letter(column)}{row}", value, our_look)
    return sheet


def _put_typed(sheet: Sheet, address: str, value: object, look: Style | None) -> None:
    """Put what the organiser typed in a cell. With no `look`, it gets one that suits its type.

    An error, or a formula whose value was not stored, is written as #N/A.
    """
    # In a cell formatted as text, LibreOffice takes TRUE for 1.
    if look is None or isinstance(value, bool):
        look = style.PLAIN.showing(_FORMATS_BY_TYPE.get(type(value), "General"))
    is_error = value == NO_STORED_VALUE or error_in(value)
    sheet.put(address, Formula("NA()") if is_error else value, look)


def mark_faults(sheet: Sheet, width: int, states: str, room: int) -> None:
    """Turn each faulty row red, as far as its first `width` columns.

    `states` names a range with a text for each faulty row. Past the `room` rows that the book
    reads, any row with something in column A or B is faulty.
    """
    when = is_faulty(states, room, is_filled="COUNTA($A2:$B2)>0")
    sheet.highlight(f"A2:{letter(width - 1)}{MAX_ROWS}", when, style.ALARM)


def is_faulty(states: str, room: int, is_filled: str) -> str:
    """Give a test that a row has a fault, or is filled in although the book has no room for it.

    `states` names a column of Workings that has a text for each faulty row. `room` is how many rows
    the book reads, and `is_filled` is the test that a row beyond those has something in it.
    """
    # Google Sheets lets a format look at another sheet only through INDIRECT.
    fault = f'ISTEXT(INDEX(INDIRECT("{states}"),ROW()-1))'
    return f"IF(ROW()>{room + 1},{is_filled},IF(ROW()>1,{fault}))"
