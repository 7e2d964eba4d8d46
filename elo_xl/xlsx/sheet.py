"""A worksheet in which text stays text and every formula comes with its value."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any, Literal

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.formatting.rule import Rule
from openpyxl.utils import coordinate_to_tuple, get_column_letter
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.header_footer import HeaderFooterItem
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from elo_xl.cells.addresses import column_at
from elo_xl.xlsx import style
from elo_xl.xlsx.grid import FilledDown, Formula, Grid
from elo_xl.xlsx.style import Highlight, Style

__all__ = ["Book", "Formula", "Sheet"]

_LARGEST_NUMBER = "1E+307"
# Widths, in characters.
_WIDEST_PORTRAIT = 135
_WIDEST_NOTE = 125
_NOTE_LETTERS_A_CHARACTER = 1.1  # notes are in small type


class Book:
    """A workbook that is being made. `save` writes it."""

    def __init__(self, title: str) -> None:
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        self.workbook.security = None
        self.workbook.properties.title = title
        self.workbook.properties.creator = "elo_xl"
        self.sheets: dict[str, Sheet] = {}

    def add(self, name: str, widths: Sequence[float], title: str | None = None) -> "Sheet":
        """Add a sheet with columns of these widths, and any title in A1."""
        sheet = Sheet(self.workbook.create_sheet(name), widths)
        self.sheets[name] = sheet
        if title:
            sheet.put("A1", title, style.TITLE)
            sheet.height(1, 30)
        return sheet

    def arrange(self, names: Sequence[str]) -> None:
        """Put the sheets' tabs in this order. Every sheet must be named."""
        self.sheets = {name: self.sheets[name] for name in names}
        for position, name in enumerate(names):
            self.workbook.move_sheet(name, position - self.workbook.sheetnames.index(name))

    def define(self, name: str, meaning: str, comment: str | None = None) -> None:
        """Define a name for a range or a formula, which is written without its `=`."""
        self.workbook.defined_names[name] = DefinedName(name, comment, attr_text=meaning)


class Sheet:
    """A worksheet. Its cells are in `grid`, and openpyxl's `worksheet` holds all else."""

    def __init__(self, worksheet: Worksheet, widths: Sequence[float]) -> None:
        self.worksheet = worksheet
        self.grid = Grid()
        self.guarded: list[str] = []  # ranges of formulas, not filled down, that must stay whole
        self._styles: dict[Style, int] = {}
        self.width = sum(widths)
        for column, width in enumerate(widths, 1):
            worksheet.column_dimensions[get_column_letter(column)].width = width
        worksheet.sheet_view.showGridLines = False
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.fitToWidth = 1
        worksheet.page_setup.fitToHeight = 0  # as many pages as it takes
        worksheet.page_margins = PageMargins(left=0.5, right=0.5, top=0.6, bottom=0.6)
        self._set_orientation()

    def _set_orientation(self) -> None:
        """Have the sheet print in landscape if its visible columns are too wide for portrait."""
        is_wide = self.width > _WIDEST_PORTRAIT
        self.worksheet.page_setup.orientation = "landscape" if is_wide else "portrait"

    def hide_columns(self, columns: Iterable[int]) -> None:
        """Hide these columns, which count from 0."""
        for column in columns:
            dimension = self.worksheet.column_dimensions[get_column_letter(column + 1)]
            dimension.hidden = True
            self.width -= dimension.width
        self._set_orientation()

    def put(self, address: str, content: object, look: Style = style.PLAIN) -> None:
        """Fill one cell with a value or a Formula."""
        row, column = _row_and_column(address)
        self.grid.cells[row][column] = content, self._style_number(look)

    def row(
        self, row: int, contents: Iterable[object], looks: Style | Sequence[Style], first: int = 1
    ) -> None:
        """Fill cells along a row, from the column `first`, where A is 1."""
        for offset, content in enumerate(contents):
            look = looks if isinstance(looks, Style) else looks[offset]
            self.grid.cells[row][first + offset - 1] = content, self._style_number(look)

    def fill_down(
        self,
        letter: str,
        rows: range,
        text: str,
        look: Style = style.PLAIN,
        values: Sequence[float | str] | None = None,
    ) -> None:
        """Fill these rows of a column with a formula, as if it were dragged down.

        `text` is the formula of the first row. `values` are the results to store, row by row, and
        rows beyond them store empty text.
        """
        down = FilledDown(rows, text, self._style_number(look), values)
        self.grid.filled.append((column_at(letter), down))

    def end_with(self, rows: Iterable[Sequence[object]], looks: Sequence[Style]) -> None:
        """Add plain rows below all others. They are streamed on saving, so any number will do."""
        self.grid.tail = rows, [self._style_number(look) for look in looks]

    def protect(self) -> None:
        """Guard the locked cells against slips. There is no password."""
        protection = self.worksheet.protection
        protection.sheet = True
        protection.formatCells = protection.formatColumns = protection.formatRows = False

    def header(self, row: int, titles: Sequence[object], looks: Sequence[Style]) -> None:
        """Write the titles of columns, aligned like the cells below them."""
        header_looks = [style.HEADER.aligned(look.align or "left") for look in looks]
        self.row(row, titles, header_looks)
        self.height(row, 20)

    def section(self, row: int, heading: str, column: str = "A") -> None:
        """Write the heading of a part of the sheet."""
        self.put(f"{column}{row}", heading, style.SECTION)
        self.height(row, 24)

    def entry(self, row: int, label: str, content: object, look: Style, hint: str = "") -> None:
        """Write a label in column A, its value in B, and any hint in C."""
        self.row(row, [label, content], [style.LABEL, look])
        if hint:
            self.put(f"C{row}", hint, style.HINT)
        self.height(row, 18)

    def notes(self, row: int, notes: Iterable[str]) -> int:
        """Write paragraphs a line to a row, so that no cell is merged. Give the next free row."""
        line_length = int(min(self.width, _WIDEST_NOTE) * _NOTE_LETTERS_A_CHARACTER)
        for note in notes:
            for line in textwrap.wrap(note, line_length):
                self.put(f"A{row}", line, style.NOTE)
                row += 1
        return row

    def height(self, row: int, points: float) -> None:
        """Set the height of a row."""
        self.grid.heights[row] = points

    def freeze_header(self, row: int) -> None:
        """Keep a row in view on the screen, and repeat it on every printed page."""
        self.worksheet.freeze_panes = f"A{row + 1}"
        self.worksheet.print_title_rows = f"{row}:{row}"

    def fit_one_page(self) -> None:
        """Have the whole sheet print on one page, centred from left to right."""
        self.worksheet.page_setup.fitToHeight = 1
        self.worksheet.print_options.horizontalCentered = True

    def number_pages(self, words: str = "") -> None:
        """Put the sheet's name and the page's number in the footer, and then any `words`."""
        text = "&A, page &P"  # Excel's codes for the sheet's name and the page's number
        if words:
            text += f". {words}"
        self.worksheet.HeaderFooter.oddFooter = HeaderFooterItem()
        self.worksheet.HeaderFooter.oddFooter.center.text = text
        self.worksheet.page_margins.footer = 0.3

    def style_column(self, letter: str, look: Style) -> None:
        """Give a look to the cells of a column that have none of their own."""
        for name, part in look.parts().items():
            setattr(self.worksheet.column_dimensions[letter], name, part)

    def highlight(self, cells: str, when: str, look: Highlight) -> None:
        """Add a conditional format, which applies where the formula `when` is true."""
        stored = look.as_stored(self._format_id)
        rule = Rule("expression", formula=[when], dxf=stored, stopIfTrue=True)
        self.worksheet.conditional_formatting.add(cells, rule)

    def accept_numbers(
        self,
        cells: str,
        error: str,
        least: str = f"-{_LARGEST_NUMBER}",
        most: str = _LARGEST_NUMBER,
        kind: Literal["decimal", "whole", "date"] = "decimal",
    ) -> None:
        """Have Excel refuse, with the message `error`, all but numbers within these limits."""
        self._validate(cells, DataValidation(kind, least, most, operator="between"), error)

    def offer(self, cells: str, choices: str, error: str | None = None) -> None:
        """Add a dropdown. With no `error`, it takes any other value too.

        Choices that are on another sheet must be given by a defined name.
        """
        self._validate(cells, DataValidation("list", choices), error)

    def explain(self, cell: str, words: str) -> None:
        """Add a tip that shows while the cell is selected."""
        tip = DataValidation(showInputMessage=True, prompt=words)
        self._validate(cell, tip, error=None)

    def value(self, address: str) -> Any:
        """Give a cell's value, which for a formula is the one that is stored with it."""
        row, column = _row_and_column(address)
        return self.grid.value(row, column)

    def date_styles(self) -> list[int]:
        """Give the numbers of the styles in use that show a number as a date."""
        return [number for look, number in self._styles.items() if "yy" in look.number_format]

    def _validate(self, cells: str, validation: DataValidation, error: str | None) -> None:
        """Add a validation to cells, which may stay blank. With no `error`, it refuses nothing."""
        validation.allowBlank = True
        validation.showErrorMessage = error is not None
        validation.error = error
        validation.sqref = cells
        self.worksheet.add_data_validation(validation)

    def _format_id(self, code: str) -> int:
        """Give the workbook's number for a number format, which openpyxl adds if it is new."""
        model: Any = Cell(self.worksheet, row=1, column=1)
        model.number_format = code
        return int(model._style.numFmtId)

    def _style_number(self, look: Style) -> int:
        """Give the workbook's number for a style, which openpyxl adds if it is new."""
        if look not in self._styles:
            model = Cell(self.worksheet, row=1, column=1)
            for name, part in look.parts().items():
                setattr(model, name, part)
            self._styles[look] = model.style_id
        return self._styles[look]


def _row_and_column(address: str) -> tuple[int, int]:
    """Give the row of an address, from 1, and its column, from 0."""
    row, column = coordinate_to_tuple(address)
    return row, column - 1
