"""Each player's latest games, as Profile charts and lists them."""

from collections import defaultdict, deque
from functools import cached_property
from typing import NamedTuple

from elo_xl.cells.contents import serial_of
from elo_xl.core.rating.engine import RatingUpdate, Standings, Step
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.careers import ordinal, places_of
from elo_xl.workbook.league.blocks import CHARTED_GAMES

RESULTS = ("Loss", "Draw", "Win")  # by half-points
MOST_POINTS = CHARTED_GAMES + 1  # of a chart, with the rating before its first game


class Point(NamedTuple):
    """A player's rating after so many games."""

    games: int
    rating: float


class _PlayersGame(NamedTuple):
    """A game, as one of its players saw it."""

    step: Step
    side: int
    update: RatingUpdate


class Trails:
    """The latest games of every player, found in one pass over the games."""

    def __init__(self, standings: Standings) -> None:
        self._standings = standings

    @cached_property
    def _games(self) -> dict[int, deque[_PlayersGame]]:
        """By player, as many games as a chart has points, newest first."""
        games: dict[int, deque[_PlayersGame]] = defaultdict(lambda: deque(maxlen=MOST_POINTS))
        for step in self._standings.steps():
            for side, updates in enumerate(step.updates):
                for update in updates:
                    games[update.player].appendleft(_PlayersGame(step, side, update))
        return games

    def points(self, player: int) -> list[Point]:
        """Give the points of a player's chart, newest first. With room, the last is their start."""
        games = self._games[player]
        played = self._standings.played(player)
        points = []
        for step, _, update in games:
            points.append(Point(played, update.after))
            played -= step.game.count
        start = games[-1].update.before if games else self._standings.ratings[player]
        points.append(Point(0, start))
        return points[:MOST_POINTS]

    def recent(self, player: int, most: int) -> list[dict[str, float | str]]:
        """Give the rows of a player's latest games, newest first, each by field."""
        return [self._row(game) for game in list(self._games[player])[:most]]

    def _row(self, game: _PlayersGame) -> dict[str, float | str]:
        """Give the row for one game, from the point of view of its player."""
        step, side, update = game
        names = self._standings.names
        played = tables.played(step, names, side)
        partners = [names[other.player] for other in step.updates[side] if other is not update]
        return {
            "date": serial_of(played.date) if played.date else "",
            "opponent": played.opponent,
            "result": _result(step, side),
            "expected": played.expected,
            "before": update.before,
            "change": update.after - update.before,
            "after": update.after,
            "row": played.row,
            "partner": " & ".join(partners),
        }


def _result(step: Step, side: int) -> str:
    """Say how a game ended for a side: as Win, as a place such as 2nd, or for a series as 3–1–2."""
    game = step.game
    if game.others:
        return f"{ordinal(places_of(game.places)[side])} of {len(game.places)}"
    wins, draws, losses = step.records[side]
    if game.count > 1:
        return f"{wins}–{draws}–{losses}"
    return RESULTS[2 * wins + draws]
