"""A league's Players sheet: two fixed columns, the organiser's own, and three found by header."""

from collections.abc import Sequence
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names

ALIASES, EARLIER, HAS_LEFT = FURTHER_HEADERS = ("Also known as", "Earlier games", "Has left")


def further_columns(header: Sequence[object]) -> dict[str, int]:
    """The last with each header, since an upgrade puts ours after the organiser's own."""
    places = {names.key(text_of(cell)): at for at, cell in enumerate(header)}
    return {title: places[title.lower()] for title in FURTHER_HEADERS if title.lower() in places}


def lost_header(title: str) -> str:
    return f"Players has no column headed {title}, so none acts as that. Restore the header."


def with_further_columns(
    rows: Sequence[Sequence[Any]], all_are_own: bool = False
) -> list[list[Any]]:
    """Adds empty ones where they are missing. In format 1 `all_are_own`, whatever the header."""
    present = {} if all_are_own else further_columns(rows[0])
    missing = [title for title in FURTHER_HEADERS if title not in present]
    width = len(rows[0]) + len(missing)
    return [[*rows[0], *missing], *([*row, *[""] * (width - len(row))] for row in rows[1:])]
