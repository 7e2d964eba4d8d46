"""Who stood out lately."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from elo_xl.core.model import DRAW
from elo_xl.core.moments import day_of
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.careers import Careers, streaks

_NOISE = 6  # decimals past which two figures are equal


class Honour(NamedTuple):
    figure: float
    players: list[int]  # all who share it


class Upset(NamedTuple):
    expected: float
    game: int  # its position
    seat: int  # the winner's


class Honours(NamedTuple):
    improved: Honour | None
    games: Honour | None
    streak: Honour | None
    upset: Upset | None


def honours(
    standings: Standings, careers: Careers, players: Iterable[int], since: int, shown: set[int]
) -> Honours:
    """In the games after the day `since`, or in all if that is 0. `standings` has trails.

    An upset tells of both sides' ratings, so all in it must be `shown`.
    """
    gains, counts, runs, upsets = {}, {}, {}, []
    games = standings.games
    for player in players:
        trail, positions, seats = (
            standings.trail(player),
            careers.positions[player],
            careers.seats[player],
        )
        turns = [
            n for n, at in enumerate(positions) if not since or day_of(games.moment[at]) > since
        ]
        finishes = [careers.ends[positions[turn]][seats[turn]] for turn in turns]
        gains[player] = sum(trail.changes[turn] for turn in turns)
        counts[player] = sum(sum(finish.record) for finish in finishes)
        runs[player] = max(
            (count for result, count in streaks(finishes) if result == "W"), default=0
        )
        wins = (
            Upset(trail.expected[turn], positions[turn], seats[turn])
            for turn, finish in zip(turns, finishes, strict=True)
            if round(trail.expected[turn], _NOISE) < DRAW and finish.result == "W"
        )
        told = (win for win in sorted(wins) if all(map(shown.issuperset, games.sides_at(win.game))))
        upsets += [win for win in [next(told, None)] if win]
    return Honours(_best(gains, 0), _best(counts, 0), _best(runs, 1), min(upsets, default=None))


def _best(figures: Mapping[int, float], above: float) -> Honour | None:
    rounded = {player: round(figure, _NOISE) for player, figure in figures.items()}
    best = max(rounded.values(), default=above)
    winners = [player for player, figure in rounded.items() if figure == best]
    return Honour(best, winners) if best > above else None
