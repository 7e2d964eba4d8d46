"""A result as a file. Every job gets every format from this one table."""

import io
from collections.abc import Callable
from typing import TYPE_CHECKING, BinaryIO

from elo_xl.core.tables.columns import Table
from elo_xl.output import text

if TYPE_CHECKING:
    from elo_xl.jobs.result import Result

# The table is for a format that holds only one. A writer gives back any notices of its own.
Writer = Callable[["Result", Table, BinaryIO], list[str]]


def _as_text(form: str, encoding: str) -> Writer:
    def write(_: "Result", table: Table, stream: BinaryIO) -> list[str]:
        wrapper = io.TextIOWrapper(stream, encoding, newline="")
        text.PRINTERS[form](table, wrapper)
        wrapper.detach()
        return []

    return write


def _report(result: "Result", _: Table, stream: BinaryIO) -> list[str]:
    from elo_xl.output.reports import write_report  # openpyxl loads only for this

    write_report(result, stream)
    return []


def _page(result: "Result", _: Table, stream: BinaryIO) -> list[str]:
    from elo_xl.output.page import write_page  # and Jinja for this

    return write_page(result, stream)


WRITERS: dict[str, Writer] = {
    ".xlsx": _report,
    ".html": _page,
    ".csv": _as_text("csv", "utf-8-sig"),  # without the mark, Excel garbles accented names
    ".json": _as_text("json", "utf-8"),
}
