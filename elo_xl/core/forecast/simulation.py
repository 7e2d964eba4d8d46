"""A season's fixtures, played out many times. Each array has one entry for each run."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from elo_xl.core import model
from elo_xl.core.forecast.predictions import Fixture, draw_chance, past_seasons
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.progress import Progress
from elo_xl.core.rating.engine import Standings

_LEAST_CHANCE = 1e-12  # a certain forecast stands for no finite lead
_MOST_AT_ONCE = 1_000_000  # entries, to bound the memory of ranking

_ByRun = Any  # an array, or one number for as long as all the runs agree
# Corrects a table's evenly shared chances of each place, given its members and their points by run.
_TieBreaking = Callable[[Any, Sequence[Entry], Any], Any]


class Finish(NamedTuple):
    """Where a side ends, over all the runs."""

    mean: float  # of its points
    lower: float  # the 5th percentile of its points
    upper: float  # the 95th
    places: list[float]  # the chance of each


def played_out(
    standings: Standings,
    so_far: Mapping[Entry, float],
    fixtures: Sequence[tuple[Fixture, Sequence[Sequence[Entry]]]],
    draws: float,
    break_ties: _TieBreaking,
    progress: Progress,
) -> dict[Entry, Finish]:
    """Simulate the rest of a season many times, and give each player's likely points and places.

    An Entry is a player in one table of points. `so_far` has the points that each has now, and each
    fixture comes with the entries of its two sides. `draws` is the chance that two equally rated
    sides draw.
    """
    runs = _Runs(standings, so_far, draws)
    with progress.stage("Playing", len(fixtures)), np.errstate(over="ignore"):
        for fixture, sides in fixtures:
            runs.play(fixture, sides)
            progress.advance(1)
    return runs.finishes(break_ties)


class _Runs:
    """The points and the ratings in many simulations of a season, called runs, all at once."""

    def __init__(self, standings: Standings, so_far: Mapping[Entry, float], draws: float) -> None:
        """Start every run from the present ratings, and from the points in `so_far`.

        `draws` is the chance that two equally rated sides draw.
        """
        rules = standings.rules
        self._rules = rules
        self._draws = draws
        self._dice = np.random.default_rng(rules.seed)
        self._multiplier = mean_multiplier(standings)
        self._points_by_halves = np.array(rules.points[::-1], float)  # a loss, a draw, a win

        self._line_of = {entry: line for line, entry in enumerate(so_far)}
        at_the_start = [[float(points)] for points in so_far.values()]
        self._points = np.repeat(at_the_start, rules.runs, axis=1)  # by line and run

        self._ratings: dict[int, _ByRun] = {}
        self._experience = Counter[int]()
        for entry in so_far:
            self._ratings[entry.player] = standings.rating_in(season=0, player=entry.player)
            if entry.player < len(standings.names):
                self._experience[entry.player] = standings.experience(entry.player)
        self._seasons = {player: set(seasons) for player, seasons in standings.seasons.items()}
        self._past_seasons = past_seasons(standings.games)

    def play(self, fixture: Fixture, sides: Sequence[Sequence[Entry]]) -> None:
        """Give a fixture a random result in each simulation, and update the points and ratings."""
        first, second = sides
        if fixture.season and fixture.season not in self._past_seasons:
            for entry in (*first, *second):
                self._enter_season(entry.player, fixture.season)
        lead = self._rules.lead(self._rating_of(first), self._rating_of(second), fixture.neutral)
        expected = model.expectation(lead)
        half_draw = draw_chance(expected, self._draws) / 2
        throw = self._dice.random(self._rules.runs)
        is_won = throw < expected - half_draw
        is_not_lost = throw < expected + half_draw
        halves: _ByRun = is_won.astype(np.intp) + is_not_lost  # twice the first side's score
        surprise = self._multiplier * model.surprise(halves / 2, expected)
        for entry in first:
            self._ratings[entry.player] = self._ratings[entry.player] + self._k(entry) * surprise
            self._add_result(entry, halves)
        for entry in second:
            self._ratings[entry.player] = self._ratings[entry.player] - self._k(entry) * surprise
            self._add_result(entry, 2 - halves)

    def _enter_season(self, player: int, season: int) -> None:
        """Pull a player's rating towards the mean, if they have played, but not in this season."""
        seasons = self._seasons.setdefault(player, {season})
        if season not in seasons:
            seasons.add(season)
            self._ratings[player] = self._rules.regressed(self._ratings[player])

    def _rating_of(self, side: Sequence[Entry]) -> _ByRun:
        return model.side_rating([self._ratings[entry.player] for entry in side])

    def _k(self, entry: Entry) -> _ByRun:
        """Give a player's K in each simulation: the top K where their rating is high enough."""
        rules = self._rules
        experience = self._experience[entry.player]
        below_top = rules.k_for(experience, rating=-math.inf)
        if rules.top_rating is None:
            return below_top
        at_top = rules.k_for(experience, rating=math.inf)
        return np.where(self._ratings[entry.player] >= rules.top_rating, at_top, below_top)

    def _add_result(self, entry: Entry, halves: _ByRun) -> None:
        """Add a game and its points to a player. `halves` is 0, 1 or 2: a loss, a draw or a win."""
        self._points[self._line_of[entry]] += self._points_by_halves[halves]
        self._experience[entry.player] += 1

    def finishes(self, break_ties: _TieBreaking) -> dict[Entry, Finish]:
        """Give each player's final points and chances of each place, within their own table."""
        self._points.round(6, out=self._points)  # or sums of tenths that are level would differ
        finishes: dict[Entry, Finish] = {}
        for table in {entry.table for entry in self._line_of}:
            members = [entry for entry in self._line_of if entry.table == table]
            points = self._points
            if len(members) < len(self._line_of):  # a lone table needs no copy of this large array
                lines = [self._line_of[entry] for entry in members]
                points = points[lines]
            chances = break_ties(_chances_of_places(points), members, points)
            finishes.update(zip(members, _finishes(points, chances), strict=True))
        return finishes


def mean_multiplier(standings: Standings) -> float:
    """Give the mean factor by which the rule margin scaled K in the played games, or 1 without it.

    A simulated game has no margin of points, so it uses this.
    """
    games = standings.games
    if not standings.rules.margin or not games:
        return 1.0
    chances = (min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE) for chance in standings.expected)
    leads = map(model.lead_for, chances)
    multipliers = map(model.margin_multiplier, games.margin, leads, games.score)
    return sum(multipliers) / len(games)


def _finishes(points: Any, chances: Any) -> Iterable[Finish]:
    """Give each player's mean points, their 5th and 95th percentiles, and the chance of each place.

    `points` has a row for each player of one table, and a column for each simulated season.
    `chances` has a column for each place.
    """
    means = points.mean(axis=1).tolist()
    lower, upper = np.quantile(points, [0.05, 0.95], axis=1, method="inverted_cdf").tolist()
    return map(Finish, means, lower, upper, chances.tolist())


def _chances_of_places(points: Any) -> Any:
    """Give each player's chance of finishing in each place, as an array by player and place.

    `points` has a row for each player, and a column for each simulated season. Players who are
    level on points share their places evenly.
    """
    players, runs = points.shape
    # A player's share starts at the best of their level places, and stops past the worst. Only
    # those two steps are noted, and a running sum fills in the places between them.
    width = players + 1
    steps = np.zeros(players * width)
    runs_at_once = max(1, _MOST_AT_ONCE // players)
    for start in range(0, runs, runs_at_once):
        negated = -points[:, start : start + runs_at_once].T  # by run and player; least is best
        player_at = np.argsort(negated, axis=1)  # by run and place
        best, past_worst = _level_places(np.take_along_axis(negated, player_at, axis=1))
        shares = (1 / (past_worst - best)).ravel()
        steps += np.bincount((player_at * width + best).ravel(), shares, len(steps))
        steps -= np.bincount((player_at * width + past_worst).ravel(), shares, len(steps))
    totals = steps.reshape(players, width).cumsum(axis=1)[:, :-1]
    return np.abs((totals / runs).round(10))  # rounding can leave a negative zero


def _level_places(ranked: Any) -> tuple[Any, Any]:
    """For each number in rows that rise, give where its run of equals starts, and one past its end.

    The row [1, 4, 4] gives [0, 1, 1] and [1, 3, 3].
    """
    count = ranked.shape[1]
    place = np.arange(count)
    is_first = np.diff(ranked, axis=1, prepend=-np.inf) > 0
    is_last = np.diff(ranked, axis=1, append=np.inf) > 0
    first = np.maximum.accumulate(np.where(is_first, place, 0), axis=1)
    backwards = np.where(is_last, place, count)[:, ::-1]
    last = np.minimum.accumulate(backwards, axis=1)[:, ::-1]
    return first, last + 1
