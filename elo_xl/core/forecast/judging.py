"""How good the forecasts were that a set of rules made, each before its game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.rating.engine import Standings

_LEAST = 1e-12  # or one certain forecast that failed would make every loss infinite
_BANDS = 10


class Band(NamedTuple):
    forecast: float
    outcome: float
    games: float


@dataclass(frozen=True)
class Forecasts:
    """The games from `start` up to `stop`, as the standings' rules forecast them."""

    standings: Standings
    start: int = 0
    stop: int | None = None

    def _games(self) -> Iterator[tuple[Sequence[float], Sequence[float], int]]:
        """Scores, expected scores and count. Of two sides, the first speaks for both."""
        games = self.standings.games
        if any(games.others):
            for step in islice(self.standings.steps(), self.start, self.stop):
                yield step.scores, step.expected, step.game.count
        else:
            columns = zip(games.score), zip(self.standings.expected), games.count or repeat(1)
            yield from islice(zip(*columns, strict=False), self.start, self.stop)

    @cached_property
    def losses(self) -> list[float]:
        return [
            count * sum(map(_log_loss, scores, expected)) / len(scores)
            for scores, expected, count in self._games()
        ]

    @property
    def total(self) -> int:
        return sum(self.standings.games.count[self.start : self.stop]) or len(self.losses)

    @property
    def log_loss(self) -> float:
        return sum(self.losses) / self.total

    @property
    def brier_score(self) -> float:
        error = sum(
            count * math.dist(scores, expected) ** 2 / len(scores)
            for scores, expected, count in self._games()
        )
        # The games of a series scatter about their mean, whatever was forecast.
        for game in islice(self.standings.games, self.start, self.stop):
            ends = zip(game.record or (), (WIN, DRAW, LOSS), strict=False)
            error += sum(count * (score - game.score) ** 2 for count, score in ends)
        return error / self.total

    def bands(self) -> list[Band]:
        """Forecast against outcome, for both sides, since a log may list every winner first."""
        sums = [[0.0, 0.0, 0.0] for _ in range(_BANDS)]
        for scores, expected, count in self._games():
            seen = [*zip(expected, scores, strict=True)]
            for chance, score in seen if seen[1:] else [*seen, (1 - expected[0], 1 - scores[0])]:
                band = sums[min(int(chance * _BANDS), _BANDS - 1)]
                band[:] = band[0] + count * chance, band[1] + count * score, band[2] + count
        return [Band(chance / n, score / n, n) for chance, score, n in sums if n]


def _log_loss(score: float, expected: float) -> float:
    won, lost = math.log(expected or _LEAST), math.log(1 - expected or _LEAST)
    return -(score * won + (1 - score) * lost)
