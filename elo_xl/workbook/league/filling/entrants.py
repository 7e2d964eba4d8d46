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
    """Give a league with these players written into its Players sheet, with their ratings.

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
    """Give a cell's text as names are compared, whatever their case or spacing."""
    return names.key(text_of(cell))


def _add_detail_columns(rows: Grid, entrants: Sequence[Entrant]) -> dict[str, int]:
    """Give the column on Players for each other header of a list of players, such as Club.

    A column that Players lacks is added to its `rows`.
    """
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
    """Add the players that the `rows` of Players lack, under the last row that shows anything.

    Formulas that show nothing are typed over.
    """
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
    """Write into the `rows` of Players what differs for each player between `before` and `after`.

    That is the rating, Also known as, Earlier games and Has left.
    """
    columns = [1, *league_players.further_columns(rows[0]).values()]
    old_cells = {names.key(entrant.name): _cells_on_players(entrant) for entrant in before}
    new_cells = {names.key(entrant.name): _cells_on_players(entrant) for entrant in after}
    blanks = _cells_on_players(Entrant(""))
    for row in rows[1:]:
        old = old_cells.get(_key(row[0]), blanks)
        new = new_cells.get(_key(row[0]), blanks)
        for column, old_cell, new_cell in zip(columns, old, new, strict=True):
            if new_cell != old_cell:
                row[column] = new_cell


def _cells_on_players(entrant: Entrant) -> list[object]:
    """Give a player's cells for Starting rating, Also known as, Earlier games and Has left."""
    aliases = "; ".join(entrant.aliases)
    has_left = "yes" if entrant.has_left else ""
    return [entrant.rating, aliases, entrant.earlier_games or None, has_left]


def _write_details(rows: Grid, entrants: Sequence[Entrant], columns: dict[str, int]) -> None:
    """Write the players' other details, such as their club, into the `rows` of Players.

    `columns` says where each goes. A blank, or what is already there, is not written.
    """
    details_by_key = {names.key(entrant.name): entrant.details for entrant in entrants}
    for row in rows[1:]:
        for title, text in details_by_key.get(_key(row[0]), {}).items():
            column = columns[title]
            if text and text != text_of(row[column]).strip():
                row[column] = typed_value(text)
