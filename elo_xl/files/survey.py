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
from elo_xl.core.problems import InputError

_FEW_CELLS = 2_000_000  # an area that is cheap however empty it is
_MOST_CELLS = 60_000_000
_EMPTINESS = 25
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"


@dataclass
class Survey:
    broken: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column, from 0
    filled: int = 0
    height: int = 0
    width: int = 0
    furthest: tuple[int, int] = (0, 0)

    def add(self, row: int, column: int, rows: int = 1, columns: int = 1, fault: str = "") -> None:
        self.filled += 1
        bottom, right = row + rows, column + columns
        if bottom > self.height or right > self.width:
            self.height, self.width = max(self.height, bottom), max(self.width, right)
            self.furthest = bottom - 1, right - 1
        if fault:
            if rows * columns > 1:
                self.refuse_if_huge("")
            self.broken |= dict.fromkeys(product(range(row, bottom), range(column, right)), fault)

    def refuse_if_huge(self, sheet: str) -> None:
        if self.height * self.width > min(_MOST_CELLS, max(_FEW_CELLS, _EMPTINESS * self.filled)):
            row, column = self.furthest
            raise InputError(
                f"the sheet {sheet} reaches to cell {letter(column)}{row + 1}, which makes it too "
                "large to read; delete what is there if it is a stray, or save the games as CSV"
            )


def _elements(stream: IO[bytes], *tags: str) -> Iterator[ElementTree.Element]:
    """Each is emptied once it has been used, so that a sheet is never all in memory."""
    for _, element in ElementTree.iterparse(stream):
        if element.tag.endswith(tags):
            yield element
            element.clear()


def _attributes(element: ElementTree.Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def survey_excel(package: ZipFile, sheet: str) -> Survey:
    book = ElementTree.fromstring(package.read("xl/workbook.xml"))
    links = ElementTree.fromstring(package.read("xl/_rels/workbook.xml.rels"))
    [entry] = (each for each in book.findall(".//{*}sheet") if each.get("name") == sheet)
    [link_id] = (value for name, value in entry.items() if name.endswith("}id"))
    [target] = (link.get("Target", "") for link in links if link.get("Id") == link_id)
    survey, row = Survey(), -1
    with package.open(posixpath.normpath(posixpath.join("/xl", target)).lstrip("/")) as stream:
        for line in _elements(stream, "}row"):
            row, column = int(line.get("r", row + 2)) - 1, -1
            for cell in line:
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_at(letters[:4]) if letters else column + 1
                row = int(cell.attrib["r"][len(letters) :]) - 1 if letters else row
                if parts := {part.tag.rpartition("}")[2]: part.text or "" for part in cell}:
                    survey.add(row, column, fault=_excel_fault(cell.get("t"), parts))
    return survey


def _excel_fault(kind: str | None, parts: dict[str, str]) -> str:
    if kind == "e":
        return error_in(parts.get("v")) or "#UNKNOWN!"
    is_stored = "is" in parts or ("v" in parts and (parts["v"].strip() or kind == "str"))
    return NO_STORED_VALUE if "f" in parts and not is_stored else ""


def survey_open_document(package: ZipFile) -> dict[str, Survey]:
    surveys, survey, row = {}, Survey(), 0
    with package.open("content.xml") as stream:
        for line in _elements(stream, "}table", "}table-row"):
            if line.tag.endswith("}table"):
                surveys[_attributes(line).get("name", "")], survey, row = survey, Survey(), 0
                continue
            rows, column = int(_attributes(line).get("number-rows-repeated", 1)), 0
            for cell in line:
                facts, shown = _attributes(cell), cell.find("{*}p")
                columns = int(facts.get("number-columns-repeated", 1))
                error = error_in("" if shown is None else "".join(shown.itertext()))
                fault = error or "#UNKNOWN!" * (cell.get(_CALC_TYPE) == "error")
                if "value-type" in facts or "formula" in facts:
                    is_stored = "value-type" in facts or shown is not None
                    survey.add(row, column, rows, columns, fault if is_stored else NO_STORED_VALUE)
                column += columns
            row += rows
    return surveys
