"""A list of players, written into the Players sheet of a new league."""

from collections.abc import Sequence
from dataclasses import replace

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant, combined
from elo_xl.league_format import book as league_book
from elo_xl.league_format import players as league_players
from elo_xl.workbook.league.contents import Contents, typed_value


def with_ratings(contents: Contents, entrants: Sequence[Entrant]) -> Contents:
    """Only the cells that the list changes are written, so the others keep their formulas."""
    rows = league_players.with_further_columns(contents.players.rows)
    own = _own_columns(rows, entrants)
    contents = replace(contents, players=replace(contents.players, rows=rows))
    stored = league_book.ratings_in(contents)
    present = {names.key(text_of(row[0])) for row in rows[1:]}
    # Under the last player, also where formulas that show nothing are filled down further.
    free = 1 + max(y for y, row in enumerate(rows) if {*map(text_of, row)} - {"", NO_STORED_VALUE})
    for y, each in enumerate((e for e in entrants if names.key(e.name) not in present), free):
        rows += [[""] * len(rows[0])] * (y == len(rows))
        rows[y][0] = each.name
    columns = [1, *league_players.further_columns(rows[0]).values()]
    details = {names.key(each.name): each.details for each in entrants}
    old, new = (
        {names.key(each.name): _cells(each) for each in listed}
        for listed in (stored, combined(stored, entrants))
    )
    blank = _cells(Entrant(""))
    for row in rows[1:]:
        key = names.key(text_of(row[0]))
        for x, was, cell in zip(columns, old.get(key, blank), new.get(key, blank), strict=True):
            if cell != was:
                row[x] = cell
        for title, text in details.get(key, {}).items():
            if text not in ("", text_of(row[own[title]]).strip()):
                row[own[title]] = typed_value(text)
    return contents


def _own_columns(rows: league_book.Grid, entrants: Sequence[Entrant]) -> dict[str, int]:
    """Where each of the list's other columns goes. One that Players lacks is added at its right."""
    ours = {*league_book.PLAYER_HEADERS, *league_players.FURTHER_HEADERS}
    columns = {}
    for title in dict.fromkeys(title for each in entrants for title in each.details):
        header = title + " (list)" * (names.key(title) in map(names.key, ours))
        present = [names.key(text_of(cell)) for cell in rows[0]]
        if names.key(header) not in present:
            for row in rows:
                row.append(header if row is rows[0] else "")
        columns[title] = [*present, names.key(header)].index(names.key(header))
    return columns


def _cells(entrant: Entrant) -> list[object]:
    aliases = "; ".join(entrant.aliases)
    return [entrant.rating, aliases, entrant.earlier_games or None, "yes" * entrant.has_left]
