"""Played games together with those that a log only lists, and the points that they have earned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game, Games, Record, records_of
from elo_xl.core.model import DRAW
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Award, Status


class Entry(NamedTuple):
    """A player's line in a table of points."""

    table: str  # the name of its division or group
    player: int


@dataclass(frozen=True)
class Schedule:
    """All the games of a log: the played ones, and the others that it lists."""

    games: Games
    listed: Sequence[Fixture]  # whatever their status

    @cached_property
    def fixtures(self) -> list[Fixture]:
        """The games that are still to be played."""
        return [game for game in self.listed if game.is_open]

    @cached_property
    def awarded(self) -> list[Fixture]:
        """The forfeits and byes."""
        return [game for game in self.listed if game.status is Status.AWARDED]

    def rows(self) -> Iterator[Game | Fixture]:
        """Give every game that has earned points, or will."""
        return chain(self.games, self.awarded, self.fixtures)

    def days(self) -> list[int]:
        """Give the day of each dated game that has earned points, or will."""
        listed = (game.moment for game in (*self.awarded, *self.fixtures))
        return [day_of(moment) for moment in chain(self.games.moment, listed) if moment]

    def with_games(self, is_kept: Sequence[bool]) -> "Schedule":
        """Keep only some of the played games. There is a yes or no for each."""
        positions = [at for at, keep in enumerate(is_kept) if keep]
        return replace(self, games=self.games.taken(positions))

    def with_listed(self, keep: Callable[[Fixture], bool]) -> "Schedule":
        """Keep only some of the games that are listed and not played."""
        return replace(self, listed=[game for game in self.listed if keep(game)])


def records_awarded(award: Award, scoring: str) -> tuple[Record, Record]:
    """Give each side's (wins, draws, losses) for a forfeit or a bye.

    It counts as one game, unless the rule scoring is "each": then an award of 4-0 is four games
    won, and a half point is a draw.
    """
    if scoring == "each" and award.points:
        first_points, second_points = award.points
        wins = int(first_points)
        losses = int(second_points)
        draws = 1 if first_points % 1 == DRAW else 0
        return (wins, draws, losses), (losses, draws, wins)
    return _record_of_one_game(award.first), _record_of_one_game(award.second)


def _record_of_one_game(score: float) -> Record:
    """Give (wins, draws, losses) for one game with this score, as (0, 1, 0) for 0.5."""
    return records_of(score, places=(), count=1, record=None)[0]
