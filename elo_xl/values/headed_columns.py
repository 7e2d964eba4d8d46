"""A header and the rows below it, as columns that can be found by name."""

import re
from collections.abc import Sequence

from elo_xl.cells.addresses import column_at, letter
from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import plain
from elo_xl.values.column import Column, listed

_LETTERS = re.compile("[A-Za-z]{1,3}")
_FIT_FOR_A_RULE = re.compile("(?i)(?!none$)[^;=]{1,40}")
_MOST_LISTED = 30


class HeadedColumns:
    """The columns of some rows. Blank rows, and those that repeat the header, are left out."""

    def __init__(self, header: Row, rows: Sequence[Row] = (), first_row: int = 1) -> None:
        kept = {
            number: row
            for number, row in enumerate(rows, first_row)
            if row != header and "".join(row).strip()
        }
        if _only_counts(header):
            header = []
        self.has_header = bool(header)
        self.row_numbers = list(kept)  # of the rows whose cells the columns hold
        self.all = _columns_of(header, list(kept.values()))
        # Of columns with the same header, the first is found.
        self._by_header = {plain(c.header): c for c in reversed(self.all) if c.header}
        for column in self.all:
            column.name = self._name_for_a_rule(column)

    def find(self, name: str) -> list[Column]:
        """Find the columns that a user's text names: a header, a letter, or a range such as C:E.

        A header comes before a letter. The list is empty if there is no such column.
        """
        if column := self._by_header.get(plain(name)):
            return [column]
        ends = [end.strip() for end in name.split(":", 1)]
        first = self._by_header.get(plain(ends[0]))
        last = self._by_header.get(plain(ends[-1]))
        are_letters = all(_LETTERS.fullmatch(end) for end in ends)
        if first and last and not (are_letters and ends[0] == ends[-1]):
            return self.all[first.index : last.index + 1]
        if are_letters:
            return self.all[column_at(ends[0].upper()) : column_at(ends[-1].upper()) + 1]
        return []

    def is_a_header(self, text: str) -> bool:
        """Say whether some column has this text for its header."""
        return plain(text) in self._by_header

    @property
    def headers_found(self) -> str:
        """A sentence that lists the headers, for a message."""
        headed = [column for column in self.all if column.header]
        if not headed:
            return "No header was found."
        return f"Headers found: {listed(headed, ', ', _MOST_LISTED)}."

    def _name_for_a_rule(self, column: Column) -> str:
        """Give the text by which a user can name just this column: its header, or its letter.

        If the letter C is another column's header, the text is C:C.
        """
        own_letter = letter(column.index)
        for name in (column.header, own_letter):
            if _FIT_FOR_A_RULE.fullmatch(name) and self.find(name) == [column]:
                return name
        return f"{own_letter}:{own_letter}"


def _only_counts(header: Row) -> bool:
    """Say whether a header is just 0, 1, 2 and so on, as pandas writes where there is none."""
    titles = [title for title in header if title]
    return titles == [str(number) for number in range(len(titles))]


def _columns_of(header: Row, rows: Sequence[Row]) -> list[Column]:
    """Turn rows, which may differ in length, into columns."""
    width = max(map(len, [header, *rows]))
    padded = [[*row, *[""] * (width - len(row))] for row in (header, *rows)]
    by_column = zip(*padded, strict=True)
    return [Column(index, title, cells) for index, (title, *cells) in enumerate(by_column)]
