"""A list of players, written into the Players sheet of a new league."""

from collections.abc import Sequence
from dataclasses import replace

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant, combined
from elo_xl.league_format import players as league_players
from elo_xl.league_format.book import PLAYER_HEADERS, Grid, ratings_in
from elo_xl.workbook.league.contents import Contents, typed_value

_OUR_HEADERS = {names.key(title) for title in (*PLAYER_HEADERS, *league_players.FURTHER_HEADERS)}
_FROM_LIST = " (list)"  # after a list's header that is also one of ours


def with_ratings(contents: Contents, entrants: Sequence[Entrant]) -> Contents:
    """Give a league whose Players has these entrants too.

    Only the cells that the list changes are written, so the others keep their formulas.
    """
    rows = league_players.with_further_columns(contents.players.rows)
    detail_columns = _add_detail_columns(rows, entrants)
    contents = replace(contents, players=replace(contents.players, rows=rows))
    stored = ratings_in(contents)
    _add_names(rows, entrants)
    _write_changes(rows, stored, combined(stored, entrants))
    _write_details(rows, entrants, detail_columns)
    return contents


def _key(cell: object) -> str:
    return names.key(text_of(cell))


def _add_detail_columns(rows: Grid, entrants: Sequence[Entrant]) -> dict[str, int]:
    """Give the place of each of the list's other columns. One that Players lacks is added."""
    titles = dict.fromkeys(title for entrant in entrants for title in entrant.details)
    columns = {}
    for title in titles:
        header = title + _FROM_LIST if names.key(title) in _OUR_HEADERS else title
        present = [_key(cell) for cell in rows[0]]
        if names.key(header) in present:
            columns[title] = present.index(names.key(header))
            continue
        columns[title] = len(present)
        rows[0].append(header)
        for row in rows[1:]:
            row.append("")
    return columns


def _add_names(rows: Grid, entrants: Sequence[Entrant]) -> None:
    """Type the new names under the last player, also over formulas that show nothing."""
    present = {_key(row[0]) for row in rows[1:]}
    new_names = [entrant.name for entrant in entrants if names.key(entrant.name) not in present]
    last_filled = max(index for index, row in enumerate(rows) if _shows_anything(row))
    for index, name in enumerate(new_names, last_filled + 1):
        if index == len(rows):
            rows.append([""] * len(rows[0]))
        rows[index][0] = name


def _shows_anything(row: Sequence[object]) -> bool:
    return any(text_of(cell) not in ("", NO_STORED_VALUE) for cell in row)


def _write_changes(rows: Grid, before: Sequence[Entrant], after: Sequence[Entrant]) -> None:
    """Write each rating and further fact that differs between two states of the list."""
    columns = [1, *league_players.further_columns(rows[0]).values()]
    old_cells = {names.key(entrant.name): _cells(entrant) for entrant in before}
    new_cells = {names.key(entrant.name): _cells(entrant) for entrant in after}
    blanks = _cells(Entrant(""))
    for row in rows[1:]:
        old = old_cells.get(_key(row[0]), blanks)
        new = new_cells.get(_key(row[0]), blanks)
        for column, old_cell, new_cell in zip(columns, old, new, strict=True):
            if new_cell != old_cell:
                row[column] = new_cell


def _cells(entrant: Entrant) -> list[object]:
    """Give a player's cells for the rating and the three further columns."""
    aliases = "; ".join(entrant.aliases)
    has_left = "yes" if entrant.has_left else ""
    return [entrant.rating, aliases, entrant.earlier_games or None, has_left]


def _write_details(rows: Grid, entrants: Sequence[Entrant], columns: dict[str, int]) -> None:
    """Write the list's other cells, where they are not blank and differ from what is there."""
    details_by_key = {names.key(entrant.name): entrant.details for entrant in entrants}
    for row in rows[1:]:
        for title, text in details_by_key.get(_key(row[0]), {}).items():
            column = columns[title]
            if text and text != text_of(row[column]).strip():
                row[column] = typed_value(text)
