"""Finding the encoding of text files."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator

from elo_xl.cells.table import AssumedCodePage

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Big5 (950) is left out, since chardet takes many western logs with a few accents for it.
_WINDOWS = ("cp874", "cp932", "gb18030", "cp949", *(f"cp{page}" for page in range(1250, 1259)))
_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_CELL = re.compile(rb'[^,;\t\r\n"]+')
_FIRST_LINES = 100


def is_unicode(data: bytes) -> bool:
    """Say whether text is in UTF-8 or UTF-16, and so needs no code page."""
    if data.isascii() or _is_utf_16(data):
        return True
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def encoding_of(data: bytes) -> str:
    """Give the encoding of one text file."""
    if _is_utf_16(data):
        return _detected(data)
    return code_page_of([data]) or "utf-8"


def code_page_of(files: Iterable[bytes]) -> str | None:
    """Give one code page for all the text files that are not Unicode, if there are any."""
    cells: dict[bytes, None] = {}
    for data in files:
        if not is_unicode(data):
            cells |= dict.fromkeys(_sample_cells(data))
    return _detected(b" ".join(cells) + b"\n") if cells else None


def _sample_cells(data: bytes) -> Iterator[bytes]:
    """Give the cells of a text file from which its code page is best detected.

    They are those of the first lines and of any later line that is not ASCII. Dates and scores are
    left out, since chardet goes by how often letters follow each other, which they would swamp.
    """
    for number, line in enumerate(io.BytesIO(data)):
        if number < _FIRST_LINES or not line.isascii():
            for cell in _CELL.findall(line):
                is_a_figure = cell.isascii() and cell[:1].isdigit()
                if not is_a_figure:
                    yield cell


def _is_utf_16(data: bytes) -> bool:
    """Say whether text is in UTF-16: it starts with that byte order mark, or has a zero byte."""
    return data.startswith(_UTF_16_MARKS) or b"\0" in data


def _detected(data: bytes) -> str:
    """Give the encoding that chardet finds. One that is not Unicode is an AssumedCodePage."""
    import chardet  # it takes 25 MB, which most logs do not need

    found = chardet.detect(data, max_bytes=len(data), include_encodings=_UNICODE + _WINDOWS)
    encoding = found["encoding"] or "utf-8"  # it names none for text with control characters
    if encoding.lower().startswith("utf"):
        return encoding
    code_page = AssumedCodePage(encoding)
    code_page.text = data.decode(encoding, "replace")
    return code_page
