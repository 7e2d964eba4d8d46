"""The list of players that a job was given, with their starting ratings."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from elo_xl import files
from elo_xl.core.cures import LeaveOut, Mend, Suggestion
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant, combined
from elo_xl.core.problems import InputError, Problem
from elo_xl.inputs.opening import table_of_players


class PlayerList(NamedTuple):
    """The players of a list, and the problems that reading it raised."""

    entrants: list[Entrant]
    problems: list[Problem]

    def over(
        self, stored: Sequence[Entrant], roster: names.Roster, spellings: Mapping[str, str]
    ) -> list[Entrant]:
        """Give the players from a league's Players sheet (`stored`), overruled by this list.

        A short name or other alias in the list becomes the name that the `roster` has for it.
        `spellings` has a league's names by their keys, and the list does not change those.
        """
        if not self.entrants:
            return combined(stored)
        from elo_xl.inputs.player_list import is_total

        listed = []
        for entrant in self.entrants:
            if is_total(entrant.name) and entrant.name not in roster:
                continue  # Total is a player only if it has played
            whole_name = roster.aliases.get(names.key(entrant.name), entrant.name)
            spelt = spellings.get(names.key(whole_name), whole_name)
            listed.append(replace(entrant, name=spelt))
        return combined(stored, listed)


def read_list(ratings: object, encoding: str | None) -> PlayerList:
    """Read the list of players that a job was given as `ratings`. Refuse a file that lists nobody.

    A player with no rating there keeps any that a league has.
    """
    if ratings is None:
        return PlayerList([], [])
    problems: list[Problem] = []
    players = players_in(ratings, encoding, problems)
    if not players and isinstance(ratings, str | os.PathLike):
        cures = [Mend("fill it"), Suggestion(LeaveOut("ratings"))]
        raise InputError(f"{ratings} lists no players", cures=cures)
    entrants = [replace(player, keeps_rating=player.rating is None) for player in players]
    return PlayerList(entrants, problems)


def players_in(ratings: object, encoding: str | None, problems: list[Problem]) -> list[Entrant]:
    """Give the players of a table, a file or a league. Any problems are added to `problems`."""
    from elo_xl.inputs.player_list import read_ratings

    if not isinstance(ratings, str | os.PathLike):
        return read_ratings(table_of_players(ratings), problems)
    table, book = files.first_table(os.fspath(ratings), encoding, ("players", "ratings"))
    if book:
        from elo_xl.league_format.source import league_players

        of_league = league_players(book)
        if of_league is not None:
            return of_league
    return read_ratings(table, problems)
