"""Text files as rows: CSV and its kin here, JSON, PGN and TRF in modules of their own."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from elo_xl.cells.table import AssumedCodePage, Row, Table
from elo_xl.core.cures import Mend, SetRule, Suggestion
from elo_xl.core.problems import InputError
from elo_xl.files.code_pages import encoding_of

_START = 64_000  # characters, which are enough to tell the kind of file
_SAVE_AS_USUAL = Mend("save it as .xlsx or .csv")
_SEPARATORS = "\t;|,"  # a comma last, since names and decimals have them too
_PGN_START = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*".*"\s*\]', re.MULTILINE)
# A player's line: its code, a number, and past the name and the points, a round's opponent.
_TRF_PLAYER = re.compile(r"^001 [ \d]{3}\d [^\t;\n]{70,90} \d+ [wbWB-]( |$)", re.MULTILINE)
_TRF_START = re.compile(r"\s*012 .*\n(.*\n){0,40}001 [ \d]{3}\d ")
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{])')
_JSON_LINE = re.compile(r'^\{"\w+":.*\}\s*$', re.MULTILINE)
# How PNG, JPEG, GIF, TIFF, WebP, HEIC or AVIF, and BMP begin. No text of a log begins so.
_PICTURE_START = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP"
    rb"|\0...ftyp(hei|mif|avif)|BM....\0{4}",
    re.DOTALL,
)


def table_in(data: bytes, given: str | None) -> Table:
    """Give the rows of a CSV, JSON, PGN or TRF file. Refuse one that cannot be decoded.

    `given` is its encoding, or None to have that detected.
    """
    _refuse_picture(data)
    encoding = given or encoding_of(data)
    assumed = encoding if isinstance(encoding, AssumedCodePage) else None
    try:
        lines = _decoded(data, encoding)
    except LookupError:
        cure = Mend("try one such as cp1250")
        raise InputError(f"there is no encoding {encoding}", cures=[cure]) from None
    except UnicodeError:
        if given and not assumed:
            cause = f"the file is not in {given}"
        else:
            cause = "the file is not a workbook, nor text in a usual encoding"
        name_it = Suggestion(SetRule("encoding", to="its own, such as cp1250"))
        raise InputError(cause, cures=[_SAVE_AS_USUAL, name_it]) from None
    return replace(_table(data, lines), assumed_encoding=assumed)


def _refuse_picture(data: bytes) -> None:
    """Refuse a picture or a PDF as what it is, since no encoding would make it a log."""
    cure = Mend("use the spreadsheet that it shows, or type its rows into one")
    if _PICTURE_START.match(data):
        raise InputError("the file is a picture, which cannot be read", cures=[cure])
    if data.startswith(b"%PDF-"):
        raise InputError("the file is a PDF, which cannot be read", cures=[cure])


def _decoded(data: bytes, encoding: str) -> io.TextIOWrapper:
    """Open bytes as text. All are decoded once first, so a fault shows before any game is read."""
    is_utf_8 = codecs.lookup(encoding).name == "utf-8"
    lines = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig" if is_utf_8 else encoding)
    if not (is_utf_8 and data.isascii()):
        while lines.read(_START):
            pass
        lines.seek(0)
    return lines


def _table(data: bytes, lines: io.TextIOWrapper) -> Table:
    """Give the rows of a file, read as JSON, PGN, TRF or CSV according to how its text starts.

    `lines` is `data` opened as text. A binary file is refused.
    """
    start = lines.read(_START)
    lines.seek(0)
    if _JSON_START.match(start) or _JSON_LINE.search(start):
        from elo_xl.files import records

        return records.table_in(lines)
    if _PGN_START.search(start):
        from elo_xl.files import pgn

        return pgn.table_in(lines, start)
    if _TRF_START.match(start) or ("001 " in start and _TRF_PLAYER.search(start)):
        from elo_xl.files.chess import trf

        return trf.table_in(lines)
    if "\0" in start:
        raise InputError("the file is neither plain text nor a workbook", cures=[_SAVE_AS_USUAL])
    size = data.count(b"\n") or data.count(b"\r")
    chunks = _chunks_of_rows(lines, _separator(start))
    return Table(chain.from_iterable(chunks), size, is_csv=True)


def _separator(start: str) -> str:
    """Give the separator of the CSV file whose text starts thus.

    It is the one that a first line such as "sep=;" declares, or else the one that splits the most
    rows into equally many cells.
    """
    if declared := re.match(r'"?sep=(.)"?\s', start):
        return declared[1]

    def rows_of_commonest_width(separator: str) -> int:
        rows = csv.reader(io.StringIO(start, ""), delimiter=separator, skipinitialspace=True)
        widths = Counter(len(row) for row in islice(rows, 200) if len(row) > 1)
        return max(widths.values(), default=0)

    return max(_SEPARATORS, key=rows_of_commonest_width)


def _chunks_of_rows(lines: io.TextIOWrapper, separator: str) -> Iterator[Sequence[Row]]:
    """Give the rows of a CSV file a hundred at a time, which is faster than one by one.

    Refuse a stray quotation mark, and a cell that is too long.
    """
    # Strict, or a quotation mark that is never closed would swallow the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        while rows := list(islice(reader, 100)):
            yield rows
    except csv.Error as error:
        if "field limit" in str(error):  # csv has one class for all its errors
            raise _cell_too_long(lines, reader.line_num) from None
        cause = f"row {reader.line_num} or one above it has a stray quotation mark"
        raise InputError(cause, cures=[Mend("close or remove it")]) from None


def _cell_too_long(lines: io.TextIOWrapper, row: int) -> InputError:
    """Give the refusal of a huge cell, which may be many rows after an open quotation mark."""
    limit = csv.field_size_limit()
    lines.seek(0)
    line = next(islice(lines, row - 1, None))
    cures = [Mend("shorten it")]
    if len(line) <= limit:
        cures.append(Mend("close a quotation mark above it"))
    cause = f"row {row} has a cell of over {limit:,} characters, which is the limit"
    return InputError(cause, cures=cures)
