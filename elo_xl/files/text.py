"""Text files as rows: CSV and its kin here, JSON and PGN in modules of their own."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from elo_xl.cells.table import Row, Table
from elo_xl.core.problems import InputError
from elo_xl.files.code_pages import AssumedCodePage, encoding_of

_START = 64_000
_SEPARATORS = "\t;|,"  # a comma last, since names and decimals have them too
_PGN_START = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*".*"\s*\]', re.MULTILINE)
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{])')
_JSON_LINE = re.compile(r'^\{"\w+":.*\}\s*$', re.MULTILINE)


def table_in(data: bytes, given: str | None) -> Table:
    """Read a text file in the encoding that is given, or else in the one that it seems to have."""
    encoding = given or encoding_of(data)
    assumed = encoding if isinstance(encoding, AssumedCodePage) else None
    try:
        as_read = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        lines = io.TextIOWrapper(io.BytesIO(data), as_read)
        is_sound = as_read == "utf-8-sig" and data.isascii()
        while not is_sound and lines.read(_START):  # so that a fault shows before any game is read
            pass
    except LookupError:
        raise InputError(f"there is no encoding {encoding}; try one such as cp1250") from None
    except UnicodeError:
        cause = (
            f"in {given}" if given and not assumed else "a workbook, nor text in a usual encoding"
        )
        cure = "save it as .xlsx or .csv, or name its own with --encoding, such as cp1250"
        raise InputError(f"the file is not {cause}; {cure}") from None
    lines.seek(0)
    return replace(_table(data, lines), assumed_encoding=assumed)


def _table(data: bytes, lines: io.TextIOWrapper) -> Table:
    start = lines.read(_START)
    lines.seek(0)
    if _JSON_START.match(start) or _JSON_LINE.search(start):
        from elo_xl.files import records

        return records.table_in(lines)
    if _PGN_START.search(start):
        from elo_xl.files import pgn

        return pgn.table_in(lines, start)
    if "\0" in start:
        raise InputError("the file is neither plain text nor a workbook; save it as .xlsx or .csv")
    size = data.count(b"\n") or data.count(b"\r")
    return Table(chain.from_iterable(_rows(lines, _separator(start))), size, is_csv=True)


def _separator(start: str) -> str:
    if declared := re.match(r'"?sep=(.)"?\s', start):
        return declared[1]

    def evenness(separator: str) -> int:
        rows = csv.reader(io.StringIO(start, ""), delimiter=separator, skipinitialspace=True)
        widths = Counter(len(row) for row in islice(rows, 200) if len(row) > 1)
        return max(widths.values(), default=0)

    return max(_SEPARATORS, key=evenness)


def _rows(lines: io.TextIOWrapper, separator: str) -> Iterator[Sequence[Row]]:
    """Some at a time, which is faster."""
    # Strict, or a quotation mark that is never closed would swallow the rows after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        while rows := list(islice(reader, 100)):
            yield rows
    except csv.Error as error:
        cause = "or one above it has a stray quotation mark; close or remove it"
        if "field limit" in str(error):
            most = csv.field_size_limit()
            lines.seek(0)
            is_one_line = len(next(islice(lines, reader.line_num - 1, None))) > most
            too_long = f"has a cell of over {most:,} characters, which is the limit; shorten it"
            cause = too_long if is_one_line else f"{too_long}, or close a quotation mark above it"
        raise InputError(f"row {reader.line_num} {cause}") from None
