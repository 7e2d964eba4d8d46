"""A season's fixtures, played out many times. Each array has one entry for each run."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from elo_xl.core import model
from elo_xl.core.forecast import predictions as forecast
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.progress import Progress
from elo_xl.core.rating.engine import Standings

_SURE = 1e-12
_MOST_AT_ONCE = 1_000_000  # entries, to bound the memory of ranking


class Finish(NamedTuple):
    """Where a side ends, over all the runs."""

    mean: float
    lower: float
    upper: float
    places: list[float]  # the chance of each


def played_out(
    standings: Standings,
    so_far: Mapping[Entry, float],
    fixtures: Sequence[tuple[Fixture, Sequence[Sequence[Entry]]]],
    draws: float,
    progress: Progress,
) -> dict[Entry, Finish]:
    """`so_far` has the points of every line of every table. Each fixture comes with its sides'."""
    rules = standings.rules
    dice, scale = np.random.default_rng(rules.seed), _mean_multiplier(standings)
    line = {entry: at for at, entry in enumerate(so_far)}
    players = {entry.player for entry in so_far}
    points = np.repeat([[float(each)] for each in so_far.values()], rules.runs, axis=1)
    ratings: dict[int, Any] = {player: standings.rating_in(0, player) for player in players}
    games = Counter({p: standings.experience(p) for p in players if p < len(standings.names)})
    seasons = {player: {*own} for player, own in standings.seasons.items()}
    past = forecast.past_seasons(standings.games)
    worth = np.array(rules.points[::-1], float)  # by twice the score
    with progress.stage("Playing", len(fixtures)), np.errstate(over="ignore"):
        for fixture, entries in fixtures:
            sides = [[entry.player for entry in side] for side in entries]
            for player in _entering(seasons, (*sides[0], *sides[1]), fixture.season, past):
                ratings[player] = rules.regressed(ratings[player])
            own, other = (model.side_rating([ratings[p] for p in side]) for side in sides)
            expected = model.expectation(rules.lead(own, other, fixture.neutral))
            half_draw, throw = forecast.draw_chance(expected, draws) / 2, dice.random(rules.runs)
            halves = (throw < expected - half_draw).astype(np.intp) + (throw < expected + half_draw)
            surprise: Any = scale * model.surprise(halves / 2, expected)  # type: ignore[arg-type]
            for side, sign, won in ((entries[0], 1, halves), (entries[1], -1, 2 - halves)):
                for entry in side:
                    player = entry.player
                    k: Any = rules.k_for(games[player], -math.inf)
                    if rules.top_rating is not None:
                        k = np.where(
                            ratings[player] >= rules.top_rating,
                            rules.k_for(games[player], math.inf),
                            k,
                        )
                    ratings[player] = ratings[player] + sign * k * surprise
                    points[line[entry]] += worth[won]
                    games[player] += 1
            progress.advance(1)
    points.round(6, out=points)  # or sums of tenths that are level would differ
    finishes: dict[Entry, Finish] = {}
    for table in {entry.table for entry in so_far}:
        members = [entry for entry in so_far if entry.table == table]
        is_whole = len(members) == len(so_far)  # which needs no copy of the largest array
        own_points = points if is_whole else points[[line[entry] for entry in members]]
        finishes |= zip(members, _finishes(own_points), strict=True)
    return finishes


def _finishes(points: Any) -> Iterable[Finish]:
    """Sum up the runs for each line of one table."""
    lower, upper = np.quantile(points, [0.05, 0.95], axis=1, method="inverted_cdf").tolist()
    return map(Finish, points.mean(axis=1).tolist(), lower, upper, _places(points).tolist())


def _entering(
    seasons: dict[int, set[int]], players: Iterable[int], season: int, past: set[int]
) -> list[int]:
    """Those for whom this is a later season, which is then noted."""
    if not season or season in past:
        return []
    new = [player for player in players if season not in seasons.setdefault(player, {season})]
    for player in new:
        seasons[player].add(season)
    return new


def _mean_multiplier(standings: Standings) -> float:
    games = standings.games
    if not (standings.rules.margin and games):
        return 1.0
    leads = (model.lead_for(min(max(each, _SURE), 1 - _SURE)) for each in standings.expected)
    return sum(map(model.margin_multiplier, games.margin, leads, games.score)) / len(games)


def _places(points: Any) -> Any:
    """By player and place. Those who are level share their places evenly."""
    count, runs = points.shape
    steps, place = np.zeros(count * (count + 1)), np.arange(count)
    for start in range(0, runs, stride := max(1, _MOST_AT_ONCE // count)):
        part = -points[:, start : start + stride].T
        order = np.argsort(part, axis=1)
        ranked = np.take_along_axis(part, order, axis=1)
        is_first = np.diff(ranked, axis=1, prepend=-np.inf) > 0
        is_last = np.diff(ranked, axis=1, append=np.inf) > 0
        best = np.maximum.accumulate(np.where(is_first, place, 0), axis=1)
        past = np.minimum.accumulate(np.where(is_last, place, count)[:, ::-1], axis=1)[:, ::-1] + 1
        # Each share starts at the best of the level places, and stops past the worst.
        for edge, sign in ((best, 1), (past, -1)):
            cells = (order * (count + 1) + edge).ravel()
            steps += sign * np.bincount(cells, (1 / (past - best)).ravel(), len(steps))
    return np.abs((steps.reshape(count, count + 1).cumsum(axis=1)[:, :-1] / runs).round(10))
