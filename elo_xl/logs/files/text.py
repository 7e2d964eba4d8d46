"""Text files as rows: CSV and its kin here, JSON and PGN in modules of their own."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from elo_xl.core.problems import InputError
from elo_xl.logs.table import Row, Table

_START = 64_000
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_SEPARATORS = "\t;|,"  # a comma last, since names and decimals have them too
_PGN_START = re.compile(r'^[ \t]*\[[ \t]*\w+[ \t]*".*"\s*\]', re.MULTILINE)
_JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[\]{])')
_JSON_LINE = re.compile(r'^\{"\w+":.*\}\s*$', re.MULTILINE)


def table_in(data: bytes, named: str | None) -> Table:
    encoding = named or _encoding_of(data)
    try:
        as_read = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        lines = io.TextIOWrapper(io.BytesIO(data), as_read)
        is_sound = as_read == "utf-8-sig" and data.isascii()
        while not is_sound and lines.read(_START):  # so that a fault shows before any game is read
            pass
    except LookupError:
        raise InputError(f"there is no encoding {encoding}; try one such as cp1250") from None
    except UnicodeError:
        cause = f"in {named}" if named else "a workbook, nor text in a usual encoding"
        cure = "save it as .xlsx or .csv, or name its own with --encoding, such as cp1250"
        raise InputError(f"the file is not {cause}; {cure}") from None
    lines.seek(0)
    is_sure = named or encoding.lower().startswith("utf")
    return replace(_table(data, lines), assumed_encoding=None if is_sure else encoding)


def _encoding_of(data: bytes) -> str:
    if data.isascii() and b"\0" not in data:  # nothing to detect, and chardet takes 25 MB
        return "utf-8"
    import chardet

    # It names no encoding for text with control characters.
    found = chardet.detect(data, max_bytes=len(data), include_encodings=_ENCODINGS)
    return found["encoding"] or "utf-8"


def _table(data: bytes, lines: io.TextIOWrapper) -> Table:
    start = lines.read(_START)
    lines.seek(0)
    if _JSON_START.match(start) or _JSON_LINE.search(start):
        from elo_xl.logs.files import records

        return records.table_in(lines)
    if _PGN_START.search(start):
        from elo_xl.logs.files import pgn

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
