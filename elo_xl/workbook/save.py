"""Saving a workbook with its calculated values, which openpyxl leaves out."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import BinaryIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from elo_xl.cells import letter
from elo_xl.workbook.sheet import Book, Sheet, fit_for_xml

_FORMULA_CELL = re.compile(
    rb'<c r="(\w+)"([^>]*)>(<f[^>]*/>|<f[^>]*>[^<]*</f>)<v(?: ?/>|></v>)',
)
# Excel leaves this default out, and IronCalc takes an empty cell that has it for a zero.
_NUMBER_TYPE = re.compile(rb'(<c [^>]*) t="n"')
# openpyxl signs as Excel. LibreOffice then trusts stored text, and misses edits that reach it
# through a cell with no stored value.
_APPLICATION = re.compile(rb"<Application>[^<]*<")
_END_OF_CELLS = b"</sheetData>"


def save(book: Book, stream: BinaryIO) -> None:
    book.workbook.calculation.fullCalcOnLoad = True
    draft = io.BytesIO()
    book.workbook.save(draft)
    sheets = {sheet.worksheet.path.lstrip("/"): sheet for sheet in book.sheets.values()}
    with ZipFile(draft) as source, ZipFile(stream, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            xml = source.read(name)
            if name == "docProps/app.xml":
                xml = _APPLICATION.sub(b"<Application>elo_xl<", xml)
            with target.open(name, "w") as part:
                part.writelines(_completed(xml, sheets[name]) if name in sheets else [xml])


def _completed(xml: bytes, sheet: Sheet) -> Iterator[bytes]:
    xml = _with_values(_NUMBER_TYPE.sub(rb"\1", xml), sheet.stored)
    if sheet.tail is None:
        yield xml
        return
    rows, styles = sheet.tail
    head, _, foot = re.sub(rb"<dimension [^>]*>(</dimension>)?", b"", xml).partition(_END_OF_CELLS)
    yield head
    columns = [(letter(column), number) for column, number in enumerate(styles)]
    for row, values in enumerate(rows, sheet.worksheet.max_row + 1):
        cells = "".join(
            f'<c r="{column}{row}" s="{number}"{_plain(value)}</c>'
            for (column, number), value in zip(columns, values, strict=True)
        )
        yield f'<row r="{row}">{cells}</row>'.encode()
    yield _END_OF_CELLS + foot


def _plain(value: object) -> str:
    if value in (None, ""):
        return ">"
    if isinstance(value, str):
        return f' t="inlineStr"><is><t>{escape(fit_for_xml(value))}</t></is>'
    return f"><v>{value}</v>"


def _with_values(xml: bytes, stored: Mapping[str, float | str]) -> bytes:
    def fill(cell: re.Match[bytes]) -> bytes:
        address, style, formula = cell.groups()
        value = stored.get(address.decode())
        if value is None:
            return cell[0]
        kind, text = (b' t="str"', escape(value)) if isinstance(value, str) else (b"", str(value))
        return b'<c r="%s"%s%s>%s<v>%s</v>' % (address, style, kind, formula, text.encode())

    return _FORMULA_CELL.sub(fill, xml)
