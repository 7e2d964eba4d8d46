"""A league's Players sheet: two fixed columns, the organiser's own, and three found by header."""

from collections.abc import Sequence
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names

ALIASES = "Also known as"
EARLIER = "Earlier games"
HAS_LEFT = "Has left"
FURTHER_HEADERS = (ALIASES, EARLIER, HAS_LEFT)
NOT_THE_SAME = "Not the same as"  # which the app adds, for names that it is not to ask of again


def further_columns(header: Sequence[object]) -> dict[str, int]:
    """Give the columns, from 0, of those of Also known as, Earlier games and Has left that exist.

    `header` is the header row of Players. Of two with one header the last acts, since an upgrade
    puts ours after the organiser's own.
    """
    columns = {names.key(text_of(cell)): column for column, cell in enumerate(header)}
    return {title: columns[title.lower()] for title in FURTHER_HEADERS if title.lower() in columns}


def missing_headers(header: Sequence[object]) -> list[str]:
    """Give those of Also known as, Earlier games and Has left that Players' header row lacks."""
    present = further_columns(header)
    return [title for title in FURTHER_HEADERS if title not in present]


def lost_header(title: str) -> str:
    """Give the warning that Players lacks this header, which the sheet shows in the same words."""
    return f"Players has no column headed {title}, so none acts as that. Restore the header."


def with_further_columns(rows: Sequence[Sequence[Any]]) -> list[list[Any]]:
    """Copy Players, adding any of Also known as, Earlier games and Has left that it lacks."""
    return with_empty_columns(rows, missing_headers(rows[0]))


def with_empty_columns(rows: Sequence[Sequence[Any]], titles: Sequence[str]) -> list[list[Any]]:
    """Give a copy of a sheet, with empty columns under these headers at its right."""
    header = [*rows[0], *titles]
    padded = [list(row) + [""] * (len(header) - len(row)) for row in rows[1:]]
    return [header, *padded]
