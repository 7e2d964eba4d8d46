"""Rows of text: the one form in which every file and range reaches the reader."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from elo_xl.cells.contents import error_in, text_of
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, MadeRow, quoted

Row = Sequence[str]

MOST_ROWS = 10_000_000
MOST_COLUMNS = 2_000
NO_STORED_VALUE = "#NO VALUE STORED"
LEFT_OUT = "[...]"  # stands for a nested value, or for the end of a long one


class AssumedCodePage(str):
    """The name of a code page that was detected, and that the user did not give."""

    text = ""  # the cells that it was detected from, as it reads them


@dataclass(frozen=True)
class Table:
    """Rows of text, and what the file that they came from says of how to read them."""

    rows: Iterable[Row]
    size: int = 0  # about how many rows, for the progress bar
    first_row: int = 1  # 0 where we supply the header, so that the user's first record is row 1
    is_csv: bool = False
    order: str = "date"  # in which its games are rated, unless the rule order is set
    notices: Sequence[str] = ()
    assumed_encoding: AssumedCodePage | None = None  # of a file that is not Unicode
    made_rows: Sequence[MadeRow] = ()  # the numbers below the header, if we made the rows
    made_headers: Row = ()  # of those rows, starting with the two sides and the result


class Reopened:
    """Rows that can be passed over more than once, since their file is opened again for that."""

    def __init__(self, rows: Iterable[Row], reopen: Callable[[], Iterable[Row]]) -> None:
        self._unread: Iterable[Row] | None = rows
        self._reopen = reopen

    def __iter__(self) -> Iterator[Row]:
        rows = self._reopen() if self._unread is None else self._unread
        self._unread = None
        return iter(rows)

    def peek(self, count: int) -> list[Row]:
        """Give the first rows, and leave them to be read."""
        rest = iter(self)
        top = list(islice(rest, count))
        self._unread = chain(top, rest)
        return top


def table_of(grid: Iterable[Sequence[object]], size: int = 0) -> Table:
    """Turn rows of numbers, dates and other values into rows of text. `size` is about how many."""
    return Table(([text_of(cell) for cell in row] for row in grid), size)


def cell_at(row: Row, at: int) -> str:
    """Give a row's cell, which is blank beyond the end of a short row."""
    return row[at] if at < len(row) else ""


def refuse_past_limit(rows: int) -> None:
    """Refuse a log that is too long. `rows` may count its header."""
    if rows > MOST_ROWS + 1:
        cause = f"the log has more than {MOST_ROWS:,} rows, which is the limit"
        raise InputError(cause, cures=[Mend("split it")])


def refuse_broken(text: str) -> None:
    """Refuse a cell that holds an error such as #N/A, or a formula that was never calculated.

    Neither may pass for a blank or a name.
    """
    if text == NO_STORED_VALUE:
        cure = Mend("open the file in a spreadsheet program and save it")
        raise InputError("a formula has no stored value", Code.ERROR_CELL, cures=[cure])
    is_translated_error = "#" in text and plain(text) in cells("error")
    if is_translated_error or error_in(text.strip()):
        cause = f"a cell holds the error {quoted(text)}"
        raise InputError(cause, Code.ERROR_CELL, cures=[Mend("mend its formula")])
