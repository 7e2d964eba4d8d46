"""A worksheet in which text stays text and every formula comes with its value."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Literal

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.formula import ArrayFormula
from openpyxl.worksheet.page import PageMargins
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from elo_xl.workbook import style
from elo_xl.workbook.style import Style

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LARGEST_NUMBER = "1E+307"


def fit_for_xml(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


@dataclass(frozen=True, slots=True)
class Formula:
    """Formula text, without its `=`, and the value that previews show until it is recalculated."""

    text: str
    value: float | str | None = None
    is_array: bool = False


class _SharedFormula(ArrayFormula):
    """Excel's own way to store a column of one formula: the text stands only in its first cell."""

    t = "shared"

    def __init__(self, index: int, cells: str = "", text: str | None = None) -> None:
        self.si, self.ref, self.text = str(index), cells, text

    def __iter__(self) -> Iterator[tuple[str, str]]:
        return ((name, getattr(self, name)) for name in ("t", "ref", "si") if getattr(self, name))


class Book:
    def __init__(self, title: str) -> None:
        self.workbook = Workbook()
        self.workbook.remove(self.workbook.worksheets[0])
        self.workbook.properties.title = title
        self.workbook.properties.creator = "elo_xl"
        self.sheets: dict[str, Sheet] = {}

    def add(self, name: str, widths: Sequence[float], title: str | None = None) -> "Sheet":
        sheet = self.sheets[name] = Sheet(self.workbook.create_sheet(name), widths)
        if title:
            sheet.put("A1", title, style.TITLE)
            sheet.height(1, 30)
        return sheet

    def define(self, name: str, meaning: str, comment: str | None = None) -> None:
        self.workbook.defined_names[name] = DefinedName(name, comment, attr_text=meaning)


class Sheet:
    def __init__(self, worksheet: Worksheet, widths: Sequence[float]) -> None:
        self.worksheet = worksheet
        self.stored: dict[str, float | str] = {}
        self.tail: tuple[Iterable[Sequence[object]], list[int]] | None = None
        self._shared_formulas = 0
        self._looks: dict[Style, Any] = {}
        self._width = sum(widths)
        for column, width in enumerate(widths, 1):
            worksheet.column_dimensions[get_column_letter(column)].width = width
        worksheet.sheet_view.showGridLines = False
        worksheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        worksheet.page_setup.fitToWidth, worksheet.page_setup.fitToHeight = 1, 0
        worksheet.page_setup.orientation = "landscape" if self._width > 135 else "portrait"
        worksheet.page_margins = PageMargins(0.5, 0.5, 0.6, 0.6)

    def put(self, address: str, content: object, look: Style = style.PLAIN) -> None:
        self._fill(self.worksheet[address], content, look)

    def row(
        self, row: int, contents: Iterable[object], looks: Style | Sequence[Style], first: int = 1
    ) -> None:
        for offset, content in enumerate(contents):
            look = looks if isinstance(looks, Style) else looks[offset]
            cell = self.worksheet.cell(row, first + offset)
            assert isinstance(cell, Cell)
            self._fill(cell, content, look)

    def fill_down(
        self,
        letter: str,
        rows: range,
        text: str,
        look: Style = style.PLAIN,
        values: Sequence[float | str] | None = None,
    ) -> None:
        """One formula, written for the first row. Rows beyond `values` store empty text."""
        column, index = column_index_from_string(letter), self._shared_formulas
        self._shared_formulas += 1
        first = _SharedFormula(index, f"{letter}{rows[0]}:{letter}{rows[-1]}", f"={text}")
        following = _SharedFormula(index)
        for offset, row in enumerate(rows):
            self._fill(self.worksheet.cell(row, column), following if offset else first, look)
            if values is not None:
                self.stored[f"{letter}{row}"] = values[offset] if offset < len(values) else ""

    def end_with(self, rows: Iterable[Sequence[object]], looks: Sequence[Style]) -> None:
        """Plain rows below all others, streamed when the book is saved, so any number will do."""
        numbers = []
        for look in looks:
            model = Cell(self.worksheet, 1, 1)
            self._fill(model, None, look)
            numbers.append(model.style_id)
        self.tail = rows, numbers

    def protect(self) -> None:
        """Against slips only: there is no password."""
        protection = self.worksheet.protection
        protection.sheet = True
        protection.formatCells = protection.formatColumns = protection.formatRows = False

    def header(self, row: int, titles: Sequence[object], looks: Sequence[Style]) -> None:
        """Column titles, aligned like the cells below them."""
        self.row(row, titles, [style.HEADER.aligned(look.align or "left") for look in looks])
        self.height(row, 20)

    def section(self, row: int, heading: str, column: str = "A") -> None:
        self.put(f"{column}{row}", heading, style.SECTION)
        self.height(row, 24)

    def entry(self, row: int, label: str, content: object, look: Style, hint: str = "") -> None:
        """A labelled value in column B."""
        self.row(row, [label, content], [style.LABEL, look])
        if hint:
            self.put(f"C{row}", hint, style.HINT)
        self.height(row, 18)

    def notes(self, row: int, notes: Iterable[str]) -> int:
        """Paragraphs across the sheet, a line to a row, with no merged cell. Gives the next row."""
        for note in notes:
            for line in textwrap.wrap(note, int(min(self._width, 125) * 1.1)):
                self.put(f"A{row}", line, style.NOTE)
                row += 1
        return row

    def height(self, row: int, points: float) -> None:
        self.worksheet.row_dimensions[row].height = points

    def freeze_header(self, row: int) -> None:
        self.worksheet.freeze_panes = f"A{row + 1}"
        self.worksheet.print_title_rows = f"{row}:{row}"

    def style_column(self, letter: str, look: Style) -> None:
        for name, part in look.parts().items():
            setattr(self.worksheet.column_dimensions[letter], name, part)

    def highlight(self, cells: str, when: str, look: DifferentialStyle) -> None:
        rule = Rule("expression", formula=[when], dxf=look, stopIfTrue=True)
        self.worksheet.conditional_formatting.add(cells, rule)

    def accept_numbers(
        self,
        cells: str,
        error: str,
        least: str = f"-{_LARGEST_NUMBER}",
        most: str = _LARGEST_NUMBER,
        kind: Literal["decimal", "whole", "date"] = "decimal",
    ) -> None:
        self._validate(cells, DataValidation(kind, least, most, operator="between"), error)

    def offer(self, cells: str, choices: str, error: str | None = None) -> None:
        """A dropdown. With no `error`, other values are welcome too."""
        self._validate(cells, DataValidation("list", choices), error)

    def explain(self, cell: str, words: str) -> None:
        """A tip that shows while the cell is selected."""
        tip = DataValidation(showInputMessage=True, prompt=words)
        self._validate(cell, tip, None)

    def value(self, address: str) -> Any:
        return self.stored.get(address, self.worksheet[address].value)

    def _validate(self, cells: str, validation: DataValidation, error: str | None) -> None:
        validation.allowBlank = True
        validation.showErrorMessage = error is not None
        validation.error = error
        validation.sqref = cells
        self.worksheet.add_data_validation(validation)

    def _fill(self, cell: Any, content: object, look: Style) -> None:
        if isinstance(content, Formula):
            text = f"={content.text}"
            cell.value = ArrayFormula(cell.coordinate, text) if content.is_array else text
            if content.value is not None:
                self.stored[cell.coordinate] = content.value
        elif isinstance(content, str):
            if content:
                cell.value = fit_for_xml(content)
                cell.data_type = "s"  # openpyxl takes "=1+1" for a formula and "#N/A" for an error
        else:
            cell.value = content
        # Setting the parts takes openpyxl 50 times as long as copying their index numbers.
        if look in self._looks:
            cell._style = copy(self._looks[look])
        else:
            for name, part in look.parts().items():
                setattr(cell, name, part)
            self._looks[look] = copy(cell._style)
