"""How good the forecasts were that a set of rules made, each before its game."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.rating.engine import Standings

_LEAST_CHANCE = 1e-12  # or one certain forecast that failed would make every loss infinite
_BANDS = 10


class Band(NamedTuple):
    """The games whose expected scores were in one tenth of the range from 0 to 1."""

    forecast: float  # the mean expected score
    outcome: float  # the mean score
    games: float


@dataclass(frozen=True)
class Forecasts:
    """The games from `start` up to `stop`, as the standings' rules forecast them."""

    standings: Standings
    start: int = 0
    stop: int | None = None

    def _scores_and_forecasts(self) -> Iterator[tuple[Sequence[float], Sequence[float], int]]:
        """Give each row's scores and expected scores by side, and its count of games.

        In a log of two sides a game, only the first side is given, as it speaks for both.
        """
        games = self.standings.games
        if any(games.others):
            for step in islice(self.standings.steps(), self.start, self.stop):
                yield step.scores, step.expected, step.game.count
        else:
            # zip is the fastest way to put each number in a tuple of its own.
            scores = zip(games.score)
            expected = zip(self.standings.expected)
            counts = games.count or repeat(1)
            yield from islice(zip(scores, expected, counts, strict=False), self.start, self.stop)

    @cached_property
    def losses(self) -> list[float]:
        """The log loss of each row: the mean over its sides, times its count of games."""
        return [
            count * sum(map(_log_loss, scores, expected)) / len(scores)
            for scores, expected, count in self._scores_and_forecasts()
        ]

    @property
    def total(self) -> int:
        """How many games the rows stand for."""
        counts = self.standings.games.count[self.start : self.stop]
        return sum(counts) or len(self.losses)

    @property
    def log_loss(self) -> float:
        """The mean log loss of a game. Less is better, and always saying 50% gives 0.693."""
        return sum(self.losses) / self.total

    @property
    def brier_score(self) -> float:
        """The mean squared gap between a game's score and its expected score. Less is better."""
        error = sum(
            count * math.dist(scores, expected) ** 2 / len(scores)
            for scores, expected, count in self._scores_and_forecasts()
        )
        # The games of a series scatter about their mean, whatever was forecast.
        for game in islice(self.standings.games, self.start, self.stop):
            if game.record:
                results = zip(game.record, (WIN, DRAW, LOSS), strict=True)
                error += sum(count * (score - game.score) ** 2 for count, score in results)
        return error / self.total

    def bands(self) -> list[Band]:
        """Group the games into tenths by expected score, with each one's mean forecast and score.

        Empty groups are left out. A game counts for both its sides, as a log may list every winner
        first.
        """
        expected_sums = [0.0] * _BANDS
        score_sums = [0.0] * _BANDS
        games = [0.0] * _BANDS
        for scores, expected, count in self._scores_and_forecasts():
            sides = list(zip(expected, scores, strict=True))
            if len(sides) == 1:
                sides.append((1 - expected[0], 1 - scores[0]))
            for chance, score in sides:
                band = min(int(chance * _BANDS), _BANDS - 1)
                expected_sums[band] += count * chance
                score_sums[band] += count * score
                games[band] += count
        return [
            Band(expected_sums[band] / count, score_sums[band] / count, count)
            for band, count in enumerate(games)
            if count
        ]


def _log_loss(score: float, expected: float) -> float:
    """Give the penalty for a forecast: minus the logarithm of the chance that it gave the result.

    A draw counts as half a win and half a loss.
    """
    if_won = math.log(expected or _LEAST_CHANCE)
    if_lost = math.log((1 - expected) or _LEAST_CHANCE)
    return -(score * if_won + (1 - score) * if_lost)
