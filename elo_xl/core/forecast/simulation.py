"""A season's fixtures, played out many times. Each array has one entry for each run."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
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
    progress: Progress,
) -> dict[Entry, Finish]:
    """Play the fixtures many times, and sum up where each line of each table ends.

    `so_far` has the points of every line. Each fixture comes with the lines of its two sides.
    `draws` is the chance of a draw between equals.
    """
    runs = _Runs(standings, so_far, draws)
    with progress.stage("Playing", len(fixtures)), np.errstate(over="ignore"):
        for fixture, sides in fixtures:
            runs.play(fixture, sides)
            progress.advance(1)
    return runs.finishes()


class _Runs:
    """The points and the ratings in all the runs at once."""

    def __init__(self, standings: Standings, so_far: Mapping[Entry, float], draws: float) -> None:
        rules = standings.rules
        self._rules = rules
        self._draws = draws
        self._dice = np.random.default_rng(rules.seed)
        self._multiplier = _mean_multiplier(standings)
        self._points_by_halves = np.array(rules.points[::-1], float)  # a loss, a draw, a win

        self._line_of = {entry: line for line, entry in enumerate(so_far)}
        at_the_start = [[float(points)] for points in so_far.values()]
        self._points = np.repeat(at_the_start, rules.runs, axis=1)  # by line and run

        self._ratings: dict[int, _ByRun] = {}
        self._experience = Counter[int]()
        for entry in so_far:
            self._ratings[entry.player] = standings.rating_in(0, entry.player)
            if entry.player < len(standings.names):
                self._experience[entry.player] = standings.experience(entry.player)
        self._seasons = {player: set(seasons) for player, seasons in standings.seasons.items()}
        self._past_seasons = past_seasons(standings.games)

    def play(self, fixture: Fixture, sides: Sequence[Sequence[Entry]]) -> None:
        """Throw the dice for one fixture in every run, and move the points and the ratings."""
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
        """Pull a player towards the mean who has played before, but not in this season."""
        seasons = self._seasons.setdefault(player, {season})
        if season not in seasons:
            seasons.add(season)
            self._ratings[player] = self._rules.regressed(self._ratings[player])

    def _rating_of(self, side: Sequence[Entry]) -> _ByRun:
        return model.side_rating([self._ratings[entry.player] for entry in side])

    def _k(self, entry: Entry) -> _ByRun:
        """Give a player's K, which is the top K in those runs where their rating calls for it."""
        rules = self._rules
        experience = self._experience[entry.player]
        below_top = rules.k_for(experience, -math.inf)
        if rules.top_rating is None:
            return below_top
        at_top = rules.k_for(experience, math.inf)
        return np.where(self._ratings[entry.player] >= rules.top_rating, at_top, below_top)

    def _add_result(self, entry: Entry, halves: _ByRun) -> None:
        self._points[self._line_of[entry]] += self._points_by_halves[halves]
        self._experience[entry.player] += 1

    def finishes(self) -> dict[Entry, Finish]:
        """Sum up the runs for every line, each within its own table."""
        self._points.round(6, out=self._points)  # or sums of tenths that are level would differ
        finishes: dict[Entry, Finish] = {}
        for table in {entry.table for entry in self._line_of}:
            members = [entry for entry in self._line_of if entry.table == table]
            points = self._points
            if len(members) < len(self._line_of):  # a lone table needs no copy of this large array
                lines = [self._line_of[entry] for entry in members]
                points = points[lines]
            finishes.update(zip(members, _finishes(points), strict=True))
        return finishes


def _mean_multiplier(standings: Standings) -> float:
    """Give the mean factor of K under the rule margin, as a simulated game has no margin."""
    games = standings.games
    if not standings.rules.margin or not games:
        return 1.0
    chances = (min(max(chance, _LEAST_CHANCE), 1 - _LEAST_CHANCE) for chance in standings.expected)
    leads = map(model.lead_for, chances)
    multipliers = map(model.margin_multiplier, games.margin, leads, games.score)
    return sum(multipliers) / len(games)


def _finishes(points: Any) -> Iterable[Finish]:
    """Sum up the runs for each line of one table. `points` goes by line and run."""
    means = points.mean(axis=1).tolist()
    lower, upper = np.quantile(points, [0.05, 0.95], axis=1, method="inverted_cdf").tolist()
    places = _chances_of_places(points).tolist()
    return map(Finish, means, lower, upper, places)


def _chances_of_places(points: Any) -> Any:
    """Give the chances by line and place. Lines that are level share their places evenly."""
    lines, runs = points.shape
    # A line's share starts at the best of its level places, and stops past the worst. Only those
    # two steps are noted, and a running sum fills in the places between them.
    width = lines + 1
    steps = np.zeros(lines * width)
    runs_at_once = max(1, _MOST_AT_ONCE // lines)
    for start in range(0, runs, runs_at_once):
        negated = -points[:, start : start + runs_at_once].T  # by run and line; the least is best
        line_at = np.argsort(negated, axis=1)  # by run and place
        best, past_worst = _level_places(np.take_along_axis(negated, line_at, axis=1))
        shares = (1 / (past_worst - best)).ravel()
        steps += np.bincount((line_at * width + best).ravel(), shares, len(steps))
        steps -= np.bincount((line_at * width + past_worst).ravel(), shares, len(steps))
    totals = steps.reshape(lines, width).cumsum(axis=1)[:, :-1]
    return np.abs((totals / runs).round(10))  # rounding can leave a negative zero


def _level_places(ranked: Any) -> tuple[Any, Any]:
    """In sorted rows, give the first place that is level with each entry, and one past the last."""
    count = ranked.shape[1]
    place = np.arange(count)
    is_first = np.diff(ranked, axis=1, prepend=-np.inf) > 0
    is_last = np.diff(ranked, axis=1, append=np.inf) > 0
    first = np.maximum.accumulate(np.where(is_first, place, 0), axis=1)
    backwards = np.where(is_last, place, count)[:, ::-1]
    last = np.minimum.accumulate(backwards, axis=1)[:, ::-1]
    return first, last + 1
