"""What calamine does not tell of a sheet: its error cells, its uncalculated formulas, its size.

Calamine gives both kinds of cell as blanks, and allocates every cell up to the furthest one.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import IO
from xml.etree import ElementTree
from zipfile import ZipFile

from elo_xl.cells.addresses import column_at, letter
from elo_xl.cells.contents import error_in
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError

_FEW_CELLS = 2_000_000  # an area that is cheap however empty it is
_MOST_CELLS = 60_000_000
_EMPTINESS = 25  # a larger area may have this many cells for each that is filled
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Survey:
    """The extent of one sheet, and the text for each of its cells that has no sound value."""

    broken: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column, from 0
    filled: int = 0
    height: int = 0
    width: int = 0
    furthest: tuple[int, int] = (0, 0)  # the last cell that made the sheet larger

    def add(self, row: int, column: int, rows: int = 1, columns: int = 1, fault: str = "") -> None:
        """Record a filled cell, which an .ods file may repeat over several rows and columns.

        `fault` is the text to read in place of an error or of a formula with no stored value.
        """
        self.filled += 1
        bottom = row + rows
        right = column + columns
        if bottom > self.height or right > self.width:
            self.height = max(self.height, bottom)
            self.width = max(self.width, right)
            self.furthest = bottom - 1, right - 1
        if fault:
            if rows * columns > 1:
                self.refuse_if_huge("")
            for place in product(range(row, bottom), range(column, right)):
                self.broken[place] = fault

    def refuse_if_huge(self, sheet: str) -> None:
        """Refuse a sheet that is too large for the memory, or large and nearly empty."""
        allowed = max(_FEW_CELLS, _EMPTINESS * self.filled)
        if self.height * self.width > min(allowed, _MOST_CELLS):
            row, column = self.furthest
            raise InputError(
                f"the sheet {sheet} reaches to cell {letter(column)}{row + 1}, which makes it too "
                "large to read",
                cures=[
                    Mend("delete what is there if it is a stray"),
                    Mend("save the games as CSV"),
                ],
            )


def _elements(stream: IO[bytes], *tags: str) -> Iterator[ElementTree.Element]:
    """Give the elements with these tags. Each is emptied after use, to save memory."""
    for _, element in ElementTree.iterparse(stream):
        if element.tag.endswith(tags):
            yield element
            element.clear()


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    """Give an element's attributes by their names without a namespace."""
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def survey_excel(package: ZipFile, sheet: str) -> Survey:
    """Find the extent of one sheet of an .xlsx file, and its errors and uncalculated formulas."""
    survey = Survey()
    row = -1
    with package.open(_path_of_sheet(package, sheet)) as stream:
        for line in _elements(stream, "}row"):
            # A row or a cell that has no address follows the one before it.
            row = int(line.attrib["r"]) - 1 if "r" in line.attrib else row + 1
            column = -1
            for cell in line:
                address = cell.get("r", "")
                letters = address.rstrip("0123456789")
                if letters:
                    column = column_at(letters[:4])
                    row = int(address.removeprefix(letters)) - 1
                else:
                    column += 1
                parts = {part.tag.rpartition("}")[2]: part.text or "" for part in cell}
                if parts:
                    survey.add(row, column, fault=_excel_fault(cell.get("t"), parts))
    return survey


def _path_of_sheet(package: ZipFile, sheet: str) -> str:
    """Give the name of the part of an .xlsx file that holds a sheet."""
    book = ElementTree.fromstring(package.read("xl/workbook.xml"))
    links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
    [entry] = (tab for tab in book.findall(".//{*}sheet") if tab.get("name") == sheet)
    [link_id] = (value for name, value in entry.items() if name.endswith("}id"))
    [target] = (link.get("Target", "") for link in links if link.get("Id") == link_id)
    path = posixpath.join("/xl", target)  # the target may be relative or absolute
    return posixpath.normpath(path).lstrip("/")


def _excel_fault(cell_type: str | None, parts: dict[str, str]) -> str:
    """Give the text for an .xlsx cell with an error or an uncalculated formula, and else "".

    `parts` are the cell's formula ("f"), value ("v") and inline string ("is").
    """
    if cell_type == "e":
        return error_in(parts.get("v")) or "#UNKNOWN!"
    if "f" not in parts or "is" in parts:
        return ""
    if "v" not in parts:
        return NO_STORED_VALUE
    is_stored = parts["v"].strip() or cell_type == "str"  # a formula may give an empty text
    return "" if is_stored else NO_STORED_VALUE


def survey_open_document(package: ZipFile) -> dict[str, Survey]:
    """Find the extent, errors and uncalculated formulas of each sheet of an .ods file, by name."""
    surveys = {}
    survey = Survey()
    row = 0
    with package.open("content.xml") as stream:
        for element in _elements(stream, "}table", "}table-row"):
            attributes = _attributes(element)
            if element.tag.endswith("}table"):  # which is met at its end, after its rows
                surveys[attributes.get("name", "")] = survey
                survey = Survey()
                row = 0
            else:
                rows = int(attributes.get("number-rows-repeated", 1))
                _add_open_document_row(survey, element, row, rows)
                row += rows
    return surveys


def _add_open_document_row(survey: Survey, line: ElementTree.Element, row: int, rows: int) -> None:
    """Record the filled cells of a row that starts at `row` and stands for `rows` equal ones."""
    column = 0
    for cell in line:
        attributes = _attributes(cell)
        columns = int(attributes.get("number-columns-repeated", 1))
        has_value = "value-type" in attributes
        if has_value or "formula" in attributes:
            survey.add(row, column, rows, columns, _open_document_fault(cell, has_value))
        column += columns


def _open_document_fault(cell: ElementTree.Element, has_value: bool) -> str:
    """Give the text for an .ods cell with an error or an uncalculated formula, and else ""."""
    shown = cell.find("{*}p")
    if shown is None and not has_value:
        return NO_STORED_VALUE
    text = "" if shown is None else "".join(shown.itertext())
    if error := error_in(text):
        return error
    return "#UNKNOWN!" if cell.get(_CALC_TYPE) == "error" else ""
