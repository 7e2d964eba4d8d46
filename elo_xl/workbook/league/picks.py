"""The names that are picked on Profile and Preview, which a repair hands on."""

from typing import NamedTuple

from elo_xl.cells.contents import error_in, text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.league_format.book import Grid
from elo_xl.league_format.sheets import LeagueSheets

# The row and the column, both from 0, in which Preview takes the name for each seat.
_PREVIEW_PLACES = ((1, 1), (2, 1), (1, 4), (2, 4))


class Picks(NamedTuple):
    """What is typed in the yellow cells of Profile and Preview. Each may be blank."""

    profile: str
    preview: list[str]  # the player, the opponent, and their two partners


def picks_in(origin: LeagueSheets | None) -> Picks:
    """Give the picks of the league that is being repaired. In a new league they are all blank."""
    profile = _rows_of(origin, "Profile")
    preview = _rows_of(origin, "Preview")
    by_seat = [_text_at(preview, row, column) for row, column in _PREVIEW_PLACES]
    return Picks(_text_at(profile, row=1, column=1), by_seat)


def _rows_of(origin: LeagueSheets | None, role: str) -> Grid:
    """Give the rows of the old file's Profile or Preview, or no rows if it has none of ours."""
    if origin is None:
        return []
    name = origin.marked(role) or role
    if name not in origin.book.names:
        return []
    rows = origin.book.cells(name)
    has_our_label = _text_at(rows, row=1, column=0) == "Player"
    return rows if has_our_label else []


def _text_at(rows: Grid, row: int, column: int) -> str:
    """Give a cell's text, or "" if it has none or an error. Rows and columns count from 0."""
    if row >= len(rows) or column >= len(rows[row]):
        return ""
    value = rows[row][column]
    return "" if value == NO_STORED_VALUE or error_in(value) else text_of(value)


def player_for(standings: Standings, pick: str, place: int | None) -> int | None:
    """Give the number of the player whose name is picked, or None if there is no such player.

    A blank pick stands for the player in row `place` of the leaderboard, counted from 1.
    """
    if not names.tidy(pick):
        in_order = list(Leaderboard(standings).ranks)
        return in_order[place - 1] if place and place <= len(in_order) else None
    roster = standings.roster()
    player = roster.number(pick)  # a name that is not known gets a new number
    return player if player < len(standings.names) else None
