"""Saving a workbook with its calculated values, which openpyxl leaves out."""

import io
import re
from collections.abc import Mapping
from typing import BinaryIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from elo_xl.workbook.sheet import Book

_FORMULA_CELL = re.compile(
    rb'<c r="(?P<address>\w+)"(?P<style>[^>]*)>(?P<formula><f[^>]*>[^<]*</f>)<v(?: ?/>|></v>)'
)
# Excel leaves this default out, and IronCalc takes an empty cell that has it for a zero.
_NUMBER_TYPE = re.compile(rb'(<c [^>]*) t="n"')


def save(book: Book, stream: BinaryIO) -> None:
    book.workbook.calculation.fullCalcOnLoad = True
    draft = io.BytesIO()
    book.workbook.save(draft)
    stored = {sheet.worksheet.path.lstrip("/"): sheet.stored for sheet in book.sheets.values()}
    with ZipFile(draft) as source, ZipFile(stream, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, _with_values(part, stored[name]) if name in stored else part)


def _with_values(xml: bytes, stored: Mapping[str, float | str]) -> bytes:
    def fill(cell: re.Match[bytes]) -> bytes:
        value = stored.get(cell["address"].decode())
        if value is None:
            return cell[0]
        kind, text = (b' t="str"', escape(value)) if isinstance(value, str) else (b"", repr(value))
        return b'<c r="%s"%s%s>%s<v>%s</v>' % (
            cell["address"],
            cell["style"],
            kind,
            cell["formula"],
            text.encode(),
        )

    return _FORMULA_CELL.sub(fill, _NUMBER_TYPE.sub(rb"\1", xml))
