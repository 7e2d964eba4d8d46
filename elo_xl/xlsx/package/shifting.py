"""A formula as it would be if it were copied to another cell.

openpyxl's Translator fails on newer errors such as #SPILL!, and misses references in
Games!A2:Games!B2 and A2:INDEX(...).
"""

import re

from elo_xl.cells.addresses import MAX_ROWS, column_at, letter

MAX_COLUMNS = 16_384
_COLUMN = r"\$?[A-Z]{1,3}"
_ROW = r"\$?\d+"
_TOKEN = re.compile(
    rf"""
    "[^"]*"                      # a text
    | '[^']*'                    # the name of a sheet
    | \[(?:'.|[^]['])*\]         # a column of a table, in which ' escapes the next character
    | (?<![\w.$\\])
      (?P<reference>{_COLUMN}{_ROW} | {_COLUMN}:{_COLUMN} | {_ROW}:{_ROW})
      (?![\w.(!\[?])             # or it is the start of a name, a function, a sheet or a table
    """,
    re.VERBOSE | re.IGNORECASE,
)
_COLUMN_OR_ROW = re.compile(f"{_COLUMN}|{_ROW}")


def shifted(formula: str, rows: int, columns: int) -> str:
    """Give a formula as it would be if copied so many rows down and columns across.

    A reference that passes an edge of the sheet comes back in at the opposite edge.
    """

    def moved_part(found: re.Match[str]) -> str:
        part = found[0]
        if part.startswith("$"):
            return part
        if part.isdigit():
            return str((int(part) - 1 + rows) % MAX_ROWS + 1)
        return letter((column_at(part) + columns) % MAX_COLUMNS)

    def moved_token(token: re.Match[str]) -> str:
        reference = (token["reference"] or "").upper()
        if not reference or not _is_on_the_sheet(reference):
            return token[0]
        return _COLUMN_OR_ROW.sub(moved_part, reference)

    return _TOKEN.sub(moved_token, formula)


def _is_on_the_sheet(reference: str) -> bool:
    """Say whether a sheet has such columns and rows. If not, it is a name, as ZZZ1 may be."""
    columns = [column_at(letters) for letters in re.findall("[A-Z]+", reference)]
    rows = [int(digits) for digits in re.findall(r"\d+", reference)]
    has_columns = all(column < MAX_COLUMNS for column in columns)
    return has_columns and all(1 <= row <= MAX_ROWS for row in rows)
