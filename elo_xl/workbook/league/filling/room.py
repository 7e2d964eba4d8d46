"""How many games and players a league gets room for."""

from dataclasses import replace

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import SetRule
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.values.non_names import waits_in_a_league
from elo_xl.values.team_cells import members_in
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.entering import last_filled
from elo_xl.workbook.league.filling.refusals import FOR_MORE_USE_RATE, MOST_GAMES, refuse_long_log

DEFAULT_CAPACITY = 2_000
DEFAULT_PLAYERS = 250
MOST_PLAYERS = 2_000


def with_room(contents: Contents, capacity: int | None) -> Contents:
    """Give a league room for twice its games and players, and never less than it had.

    A `capacity` that the user asked for is taken as it is, if the games fit.
    """
    return replace(
        contents,
        capacity=_room_for_games(contents, capacity),
        player_capacity=_room_for_players(contents),
    )


def _room_for_games(contents: Contents, capacity: int | None) -> int:
    """Give the number of rows for games: `capacity` if given, or else twice those in use.

    The latter is at least the default and what the league had, up to the most allowed. Refuse games
    that do not fit.
    """
    rows_used = last_filled(contents.games.rows, contents.read_columns)
    refuse_long_log(rows_used)
    if capacity is None:
        wanted = max(DEFAULT_CAPACITY, 2 * rows_used, contents.capacity)
        return min(wanted, MOST_GAMES)
    if capacity < rows_used:
        cure = SetRule("capacity", to="at least that")
        raise InputError(f"the games need {rows_used:,} rows", cures=[cure])
    return capacity


def _room_for_players(contents: Contents) -> int:
    """Give the number of rows for players: twice as many as there are, up to the most allowed.

    It is at least the default and what the league had. Refuse more players than a league can hold.
    """
    rows_used = last_filled(contents.players.rows, columns=[0, 1])  # the name and the rating
    players = max(_number_of_people(contents), rows_used)
    if players > MOST_PLAYERS:
        cause = f"a league holds at most {MOST_PLAYERS:,} players"
        raise InputError(cause, cures=[FOR_MORE_USE_RATE])
    wanted = max(DEFAULT_PLAYERS, 2 * players, contents.player_capacity)
    return min(wanted, MOST_PLAYERS)


def _number_of_people(contents: Contents) -> int:
    """Count the different names on Games and Players."""
    seats = [*contents.seat_columns, *contents.side_columns]
    cells = {text_of(row[seat]) for row in contents.games.rows[1:] for seat in seats}
    people = [name for cell in cells for name in members_in(cell, contents.kinds.team_separator)]
    people += [text_of(row[0]) for row in contents.players.rows[1:]]
    keys = {names.key(name) for name in people}
    return sum(not waits_in_a_league(key) for key in keys - {"", names.BYE})
