"""Saving a workbook: openpyxl writes its frame, and our cells go into that."""

import io
from collections.abc import Iterator
from typing import BinaryIO

from openpyxl.chart.error_bar import ErrorBars
from openpyxl.styles import Font

from elo_xl.cells.addresses import letter
from elo_xl.xlsx.grid import Grid, Strings
from elo_xl.xlsx.package.parts import MAIN, MAIN_NAMESPACE, Element, Package, around, remove
from elo_xl.xlsx.package.shared import FONT_ORDER
from elo_xl.xlsx.sheet import Book

_STRINGS_PART = "xl/sharedStrings.xml"
_METADATA_PART = "xl/metadata.xml"
# Without it, a formula that spills is an array formula of a fixed size.
_DYNAMIC_ARRAYS = (
    f'<metadata xmlns="{MAIN_NAMESPACE}" '
    'xmlns:xda="http://schemas.microsoft.com/office/spreadsheetml/2017/dynamicarray">'
    '<metadataTypes count="1"><metadataType name="XLDAPR" minSupportedVersion="120000" copy="1" '
    'pasteAll="1" pasteValues="1" merge="1" splitFirst="1" rowColShift="1" clearFormats="1" '
    'clearComments="1" assign="1" coerce="1" cellMeta="1"/></metadataTypes>'
    '<futureMetadata name="XLDAPR" count="1"><bk><extLst>'
    '<ext uri="{bdbb8cdc-fa1e-496e-a857-3c3f30c029c3}">'
    '<xda:dynamicArrayProperties fDynamic="1" fCollapsed="0"/></ext></extLst></bk></futureMetadata>'
    '<cellMetadata count="1"><bk><rc t="1" v="0"/></bk></cellMetadata></metadata>'
)
# openpyxl writes these children in an order that the schema forbids.
_ORDER = {
    Font: FONT_ORDER,
    ErrorBars: "errDir errBarType errValType noEndCap plus minus val spPr",
}


def save(book: Book, stream: BinaryIO) -> None:
    """Write a book as an .xlsx file. Its cells are streamed, and never held whole as XML."""
    package, streamed = _frame_and_cells(book)
    package.write(stream, streamed)


def as_package(book: Book) -> Package:
    """Give the parts of a book's .xlsx file, without the cost of packing them."""
    package, streamed = _frame_and_cells(book)
    for part, pieces in streamed.items():
        xml = io.BytesIO()  # a join would hold all the pieces beside the whole
        xml.writelines(map(str.encode, pieces))
        package.put(part, xml.getvalue())
    return package


def _frame_and_cells(book: Book) -> tuple[Package, dict[str, Iterator[str]]]:
    """Give a book's file without its cells and, by part, the XML that is still to go into it.

    openpyxl writes all but the cells. Those are ours, so that each formula has its value stored
    with it. The parts must be read in their order, since the sheets add to the strings.
    """
    for kind, children in _ORDER.items():
        kind.__elements__ = tuple(children.split())  # type: ignore[attr-defined]
    book.workbook.calculation.fullCalcOnLoad = True
    draft = io.BytesIO()
    book.workbook.save(draft)
    package = Package(draft.getvalue())
    package.sign()
    strings = Strings()
    streamed = {}
    for sheet in book.sheets.values():
        part = package.part_of(sheet.worksheet.title)
        streamed[part] = _with_cells(package.edit(part), sheet.grid, strings)
    package.attach(_STRINGS_PART, "sharedStrings")  # after the sheets, which add to it
    streamed[_STRINGS_PART] = _strings_xml(strings)
    if any(sheet.grid.has_spills() for sheet in book.sheets.values()):
        package.attach(_METADATA_PART, "sheetMetadata", _DYNAMIC_ARRAYS.encode())
    return package, streamed


def _with_cells(frame: Element, grid: Grid, strings: Strings) -> Iterator[str]:
    """Give a sheet's XML piece by piece, with the rows of `grid` in it.

    `frame` is the sheet as openpyxl wrote it, with no cells. Texts are added to `strings`.
    """
    row, column = grid.extent()
    size = frame.find(f"{MAIN}dimension")
    size.set("ref", f"A1:{letter(column)}{row}")
    if grid.tail:  # its length is not known yet
        remove(size)
    head, foot = around(frame, frame.find(f"{MAIN}sheetData"))
    yield head
    yield from grid.rows_xml(strings)
    yield foot


def _strings_xml(strings: Strings) -> Iterator[str]:
    """Give the XML of the workbook's list of shared strings, piece by piece."""
    yield f'<sst xmlns="{MAIN_NAMESPACE}" uniqueCount="{len(strings)}">'
    yield from strings.items_xml()
    yield "</sst>"
