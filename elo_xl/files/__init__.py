"""A file of any kind that we read, as rows."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, cast

from elo_xl.cells.table import Row, Table
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.files import code_pages, text
from elo_xl.files.held import Held

if TYPE_CHECKING:
    from elo_xl.files.chess.crosstable import Heading
    from elo_xl.files.workbooks import Workbook

MOST_BYTES = 2_000_000_000
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_CROSSTABLE_TOP = 50  # rows, which hold its titles, its header and its first players
_CROSSTABLE_NAMES = {"name", "nom", "nombre", "nome", "naam", "player", "teilnehmer"}
_CROSSTABLE_FIRSTS = {"1", "1.rd", "1. rd", "rd1", "rd 1", "rd.1", "round 1", "runde 1"}


def is_file(name: str) -> bool:
    """Tell whether a name is of a regular file, on the disk or in memory."""
    if isinstance(name, Held):
        return isinstance(name.content, bytes)
    return os.path.isfile(name)


def read_bytes(name: str) -> bytes:
    """Give the content of a file, of an input in memory or, for "-", of standard input.

    Refuse a folder, and a file that is missing, unreadable or too large.
    """
    if isinstance(name, Held):
        return cast(bytes, name.content)
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed", cures=[Mend("name a file in place of -")])
    if os.path.isdir(name):
        cure = Mend("name the file in it that holds the games")
        raise InputError(f"{name} is a folder", cures=[cure])
    if os.path.isfile(name) and os.path.getsize(name) > MOST_BYTES:
        cause = f"{name} is over {MOST_BYTES / 1e9:g} GB, which is the limit"
        raise InputError(cause, cures=[Mend("split it")])
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except FileNotFoundError:
        cure = Mend("check its name and folder")
        raise InputError(f"there is no file {name}", cures=[cure]) from None
    except OSError as error:
        cure = Mend("close it elsewhere")
        raise InputError(f"cannot read {name}: {error.strerror}", cures=[cure]) from None


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_STARTS)


def is_parquet(data: bytes) -> bool:
    return data.startswith(b"PAR1") and b"\0" in data  # text may start with those letters too


def table_in(data: bytes, encoding: str | None) -> Table:
    """Give the rows of any file but a workbook."""
    if is_parquet(data):
        from elo_xl.files import parquet

        return parquet.table_in(data)
    return text.table_in(data, encoding)


def as_log(table: Table) -> Table:
    """Give the games of a chess crosstable as rows, and any other table as it is."""
    rest = iter(table.rows)
    top = list(islice(rest, _CROSSTABLE_TOP))
    if isinstance(table.rows, Iterator):
        table = replace(table, rows=chain(top, rest))
    heading = crosstable_heading(top)
    if heading is None:
        return table
    from elo_xl.files.chess import crosstable

    return crosstable.games_in(table, heading)


def crosstable_heading(top: list[Row]) -> "Heading | None":
    """Give the heading of a chess crosstable, if a table with these first rows is one."""
    for at, row in enumerate(top[:_CROSSTABLE_TOP]):
        titles = [cell.strip().lower().removesuffix(".") for cell in row]
        of_names = [column for column, title in enumerate(titles) if title in _CROSSTABLE_NAMES]
        if of_names and _CROSSTABLE_FIRSTS.intersection(titles):
            from elo_xl.files.chess import crosstable

            return crosstable.heading_in(top, at, of_names[0])
    return None


def own_encoding(data: bytes, shared: str | None) -> str | None:
    """Give the encoding in which to read one file, given the one that is `shared` by several.

    That is `shared` itself, unless the file is in Unicode: then it is None, so that it is detected.
    """
    return None if shared and code_pages.is_unicode(data) else shared


def shared_code_page(names: Iterable[str]) -> str | None:
    """Detect one code page for all of these files that are text but not Unicode, or give None.

    If each were guessed alone, a name with an accent might be read as two different players.
    """
    # A file that cannot be read is refused later, by the code that knows what it is for.
    contents = (or_none_if_refused(read_bytes, name) for name in names if is_file(name))
    texts = (data for data in contents if data and not is_workbook(data) and not is_parquet(data))
    return code_pages.code_page_of(texts)


def rereadable(name: str) -> str:
    """Give a path that can be read twice. Standard input or a pipe is read into memory for that."""
    if isinstance(name, Held):
        return name
    is_pipe = os.path.exists(name) and Path(name).is_fifo()
    if name == "-" or is_pipe:
        return Held(name, read_bytes(name))
    return name


def first_table(
    name: str, encoding: str | None, sheets: Collection[str]
) -> tuple[Table, "Workbook | None"]:
    """Give the rows of a file of players or rules, and its workbook if it is one.

    Of a workbook, the first visible sheet whose name in lower case is in `sheets` is read, or else
    the first visible one.
    """
    data = read_bytes(name)
    if not is_workbook(data):
        try:
            return table_in(data, own_encoding(data, encoding)), None
        except InputError as fault:
            raise fault.at(name) from None
    from elo_xl.files.workbooks import Workbook

    book = Workbook(data)
    wanted = (sheet for sheet in book.visible if sheet.lower() in sheets)
    return book.table(next(wanted, book.visible[0])), book
