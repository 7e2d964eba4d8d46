"""A file of any kind that we read, as rows."""

import os
import sys
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, cast

from elo_xl.cells.table import Table
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.files import code_pages, text
from elo_xl.files.held import Held

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook

MOST_BYTES = 2_000_000_000
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def is_file(name: str) -> bool:
    return isinstance(name.content, bytes) if isinstance(name, Held) else os.path.isfile(name)


def read_bytes(name: str) -> bytes:
    if isinstance(name, Held):
        return cast(bytes, name.content)
    if name == "-" and sys.stdin is None:
        raise InputError("standard input is closed; name a file in place of -")
    if os.path.isdir(name):
        raise InputError(f"{name} is a folder; name the file in it that holds the games")
    if os.path.isfile(name) and os.path.getsize(name) > MOST_BYTES:
        raise InputError(f"{name} is over {MOST_BYTES / 1e9:g} GB, which is the limit; split it")
    try:
        return sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except FileNotFoundError:
        raise InputError(f"there is no file {name}; check its name and folder") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}; close it elsewhere") from None


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_STARTS)


def is_parquet(data: bytes) -> bool:
    return data.startswith(b"PAR1") and b"\0" in data  # text may start with those letters too


def table_in(data: bytes, encoding: str | None) -> Table:
    """Any file but a workbook."""
    if is_parquet(data):
        from elo_xl.files import parquet

        return parquet.table_in(data)
    return text.table_in(data, encoding)


def own_encoding(data: bytes, shared: str | None) -> str | None:
    """A code page that is given for several files does not hold for one in Unicode."""
    return None if shared and code_pages.is_unicode(data) else shared


def shared_code_page(names: Iterable[str]) -> str | None:
    """Give one code page for those of these files that need one, so that no name splits."""
    # A file that cannot be read is refused later, by the code that knows what it is for.
    contents = (or_none_if_refused(read_bytes, name) for name in names if is_file(name))
    texts = (data for data in contents if data and not is_workbook(data) and not is_parquet(data))
    return code_pages.code_page_of(texts)


def rereadable(name: str) -> str:
    """Hold standard input or a pipe in memory, since it can be read only once."""
    if isinstance(name, Held):
        return name
    is_pipe = os.path.exists(name) and Path(name).is_fifo()
    if name == "-" or is_pipe:
        return Held(name, read_bytes(name))
    return name


def first_table(
    name: str, encoding: str | None, sheets: Collection[str]
) -> tuple[Table, "Workbook | None"]:
    """For players or rules: the first sheet with one of these names, or else the first."""
    data = read_bytes(name)
    if not is_workbook(data):
        try:
            return table_in(data, own_encoding(data, encoding)), None
        except InputError as fault:
            raise InputError(f"{name}: {fault}") from None
    from elo_xl.files.workbooks import Workbook

    book = Workbook(data)
    listed = [sheet for sheet in book.visible if sheet.lower() in sheets]
    return book.table((listed or book.visible)[0]), book
