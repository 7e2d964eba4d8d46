"""A bracket, played out many times. The last axis of each array has one entry for each run."""

import math
from collections.abc import Hashable
from typing import Any, NamedTuple

import numpy as np

from elo_xl.core import model
from elo_xl.core.competition.bracket import Bracket, Tie
from elo_xl.core.competition.placeholders import Placeholder, Slot, is_bye, side_key
from elo_xl.core.forecast.predictions import draw_chance
from elo_xl.core.forecast.simulation import mean_multiplier
from elo_xl.core.progress import Progress
from elo_xl.core.rating.engine import Standings

_MOST_AT_ONCE = 2_000_000  # runs times players, to bound the memory

_ByRun = Any  # an array, or one number for as long as all the runs agree
Chances = dict[Placeholder, list[float]]  # of being each game's winner or loser, by entrant


class _Side(NamedTuple):
    """Whoever fills one seat of a game."""

    entrant: _ByRun  # its position among the bracket's entrants
    ratings: list[_ByRun]  # for each member of the largest team; a smaller team ignores the rest
    games: _ByRun  # how many it has played in this run


def played_out(
    bracket: Bracket, standings: Standings, season: int, draws: float, progress: Progress
) -> Chances:
    """Play the open games of a bracket many times, and give who wins and loses each how often.

    Ratings move with each result. `draws` is the chance that two equally rated sides draw, and a
    fair coin then says who goes on. `season` is the number of the bracket's season, or 0.
    """
    total = standings.rules.runs
    field = _Field(bracket, standings, season, draws)
    counts: dict[Placeholder, _ByRun] = {}
    at_once = max(1, _MOST_AT_ONCE // field.seats)
    with progress.stage("Playing", total), np.errstate(over="ignore"):
        for start in range(0, total, at_once):
            runs = min(at_once, total - start)
            for source, times in field.play(runs).items():
                counts[source] = counts.get(source, 0) + times
            progress.advance(runs)
    return {source: (times / total).tolist() for source, times in counts.items()}


class _Field:
    """The entrants of a bracket, who can play it out."""

    def __init__(self, bracket: Bracket, standings: Standings, season: int, draws: float) -> None:
        self._bracket = bracket
        self._rules = standings.rules
        self._draws = draws
        self._dice = np.random.default_rng(self._rules.seed)
        self._multiplier = mean_multiplier(standings)
        self._named = {source for tie in bracket.ties.values() for source in tie.sources}

        roster = standings.roster()
        teams = [list(dict.fromkeys(map(roster.number, side))) for side, _ in bracket.entrants]
        largest = max(map(len, teams))
        self.seats = largest * len(teams)
        self._shares = np.zeros((largest, len(teams)))  # of each member in their team's rating
        self._experience = np.zeros((largest, len(teams)), int)
        self._at_the_start: dict[Hashable, _Side] = {}
        for entrant, (team, (side, _)) in enumerate(zip(teams, bracket.entrants, strict=True)):
            ratings = [0.0] * largest
            for member, player in enumerate(team):
                ratings[member] = standings.rating_in(season, player)
                self._shares[member, entrant] = 1 / len(team)
                if player < len(standings.names):
                    self._experience[member, entrant] = standings.experience(player)
            self._at_the_start[side_key(side)] = _Side(entrant, ratings, 0)

        careers = range(int(self._experience.max()) + len(bracket.ties) + 1)
        self._k_below_top = np.array([self._rules.k_for(games, -math.inf) for games in careers])
        self._k_at_top = np.array([self._rules.k_for(games, math.inf) for games in careers])
        self._k_goes_by_games = np.ptp(self._k_below_top) > 0 or np.ptp(self._k_at_top) > 0

    def play(self, runs: int) -> dict[Placeholder, _ByRun]:
        """Play the bracket so many times. Count how often each entrant wins and loses each game."""
        coming: dict[Placeholder, _Side | None] = {}  # None is nobody, as the loser of a bye
        counts = {}
        for tie in self._bracket.ties.values():
            first, second = [self._side_in(slot, coming) for slot in tie.game.sides]
            if tie.winner is not None:
                winner, loser = (first, second) if tie.winner == 0 else (second, first)
            elif first and second:
                winner, loser = self._play_game(tie, first, second, runs)
            else:
                winner, loser = first or second, None
            won = Placeholder(tie.number)
            lost = Placeholder(tie.number, is_winner=False)
            coming[won] = winner
            counts[won] = self._count(winner, runs)
            counts[lost] = self._count(first, runs) + self._count(second, runs) - counts[won]
            if lost in self._named:
                coming[lost] = loser
        return counts

    def _side_in(self, slot: Slot, coming: dict[Placeholder, _Side | None]) -> _Side | None:
        """Give whoever fills a seat: a side that is known, or one that is `coming` from a game."""
        if isinstance(slot, Placeholder):
            return coming.pop(slot)
        return None if is_bye(slot) else self._at_the_start[side_key(slot)]

    def _count(self, side: _Side | None, runs: int) -> _ByRun:
        """Count, for each entrant, the runs in which it is this side."""
        entrants = len(self._at_the_start)
        if side and np.ndim(side.entrant):
            return np.bincount(side.entrant, minlength=entrants)
        counts = np.zeros(entrants, int)
        if side:
            counts[side.entrant] = runs
        return counts

    def _play_game(
        self, tie: Tie, first: _Side, second: _Side, runs: int
    ) -> tuple[_Side, _Side | None]:
        """Give a game a random result in each run. Give its winner, and its loser if it goes on."""
        lead = self._rules.lead(self._rating_of(first), self._rating_of(second), tie.neutral)
        expected = model.expectation(lead)
        throw = self._dice.random(runs)
        # The draws lie evenly on both sides of the expected score, so the throw is the coin too.
        first_goes_on = throw < expected
        score: _ByRun = first_goes_on.astype(float)
        if self._draws:
            score[abs(throw - expected) < draw_chance(expected, self._draws) / 2] = model.DRAW
        surprise = self._multiplier * model.surprise(score, expected)
        first = self._after_game(first, surprise)
        second = self._after_game(second, -surprise)
        winner = _either(first_goes_on, first, second)
        if Placeholder(tie.number, is_winner=False) not in self._named:
            return winner, None
        return winner, _either(first_goes_on, second, first)

    def _rating_of(self, side: _Side) -> _ByRun:
        """Give a side's rating, which is the mean of its members'."""
        if len(side.ratings) == 1:
            return side.ratings[0]
        members = zip(side.ratings, self._shares, strict=True)
        return sum(rating * shares[side.entrant] for rating, shares in members)

    def _after_game(self, side: _Side, surprise: _ByRun) -> _Side:
        """Give a side with each member's rating moved by their own K."""
        ratings = []
        for rating, experience in zip(side.ratings, self._experience, strict=True):
            games = experience[side.entrant] + side.games if self._k_goes_by_games else 0
            k = self._k_below_top[games]
            if self._rules.top_rating is not None:
                k = np.where(rating >= self._rules.top_rating, self._k_at_top[games], k)
            ratings.append(rating + k * surprise)
        return _Side(side.entrant, ratings, side.games + 1)


def _either(is_first: _ByRun, first: _Side, second: _Side) -> _Side:
    """Give the side that is `first` in some runs, and `second` in the others."""

    def chosen(of_first: _ByRun, of_second: _ByRun) -> _ByRun:
        if np.ndim(of_first) == np.ndim(of_second) == 0 and of_first == of_second:
            return of_first
        return np.where(is_first, of_first, of_second)

    ratings = list(map(chosen, first.ratings, second.ratings))
    return _Side(chosen(first.entrant, second.entrant), ratings, chosen(first.games, second.games))
