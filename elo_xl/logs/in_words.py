"""Sentences about a log's games, by which a user can see whether it was read rightly."""

from collections.abc import Sequence
from itertools import islice, pairwise

from elo_xl.core.games import Game, Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.problems import first_few

_GAMES_TRIED = 100  # for one that has a winner
_SIDES_SHOWN = 8
_LOGS_SHOWN = 12


def one_game(games: Games) -> str:
    """Say how one game was read, as in "Row 2 was read as: Ann beat Ben on 2024-03-01."

    It takes an early game with a winner, since a draw would not show that the sides are swapped.
    """
    decided = (game for game in islice(games, _GAMES_TRIED) if game.score != DRAW)
    game = next(decided, games[0])
    of_log = f" of {game.log}" if game.log else ""
    on_day = "" if game.moment == UNDATED else f" on {datetime_of(game.moment).date()}"
    return f"Row {game.row}{of_log} was read as: {_outcome(game, games.roster.names)}{on_day}."


def _outcome(game: Game, names: Sequence[str]) -> str:
    """Say who beat whom or, with more than two sides, in which order they finished."""
    sides = [" and ".join(names[player] for player in side) for side in game.sides]
    if game.others:
        return _finishing_order(sides, game.places)
    first, second = sides
    if game.score == DRAW:
        return f"{first} drew with {second}"
    return f"{first} beat {second}" if game.score > DRAW else f"{second} beat {first}"


def _finishing_order(sides: Sequence[str], places: Sequence[float]) -> str:
    """Put sides and their places into words: "Ann, ahead of Ben level with Cy"."""
    sides_by_place: dict[float, list[str]] = {place: [] for place in sorted(places)}
    for place, side in zip(places, sides, strict=True):
        sides_by_place[place].append(side)
    groups = [first_few(level, " level with ", _SIDES_SHOWN) for level in sides_by_place.values()]
    return first_few(groups, ", ahead of ", _SIDES_SHOWN)


def order_without_dates(games: Games, logs: Sequence[str], dates_are_off: bool) -> str:
    """Say in which order games with no dates were rated. `logs` is empty if there is only one."""
    if logs:
        steps_up = (one.row > other.row for one, other in pairwise(games) if one.log == other.log)
        is_upwards = next(steps_up, False)
        of_logs = f", log after log: {first_few(logs, ', ', _LOGS_SHOWN)}"
    else:
        is_upwards = games.row[0] > games.row[-1]
        of_logs = ""
    cause = "With dates turned off" if dates_are_off else "With no dates"
    start = "bottom" if is_upwards else "top"
    return f"{cause}, rows were rated from the {start}{of_logs}."
