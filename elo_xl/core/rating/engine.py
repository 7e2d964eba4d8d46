"""The engine: games and rules in, ratings out. It changes nothing that it is given."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core import model
from elo_xl.core.games import Game, Games, Record, Side, records_of
from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.numbers import general
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, Problem
from elo_xl.core.progress import SILENT, Progress
from elo_xl.core.rules import Rules

_STRIDE = 50_000  # games between reports of progress
# Past this K times a row's games, an edge of three to one moves each rating by 400 or more.
_MOST_AT_STAKE = 4 * model.SCALE
_PLAIN_FIELDS = {"log", "row", "first", "second", "score", "moment", "neutral", "margin", "season"}
_PLAIN_FIELDS |= {"group", "competition", "round", "number"}
Starting = Sequence[Entrant]


class Move(NamedTuple):
    """What one game did to one player."""

    player: int
    before: float
    after: float
    k: float
    is_provisional: bool


class Step(NamedTuple):
    """What one game did, side by side."""

    game: Game
    scores: Sequence[float]
    expected: Sequence[float]
    records: Sequence[Record]
    moves: Sequence[Sequence[Move]]


class Trail(NamedTuple):
    """A player's figures, game by game."""

    expected: Sequence[float]
    changes: Sequence[float]
    ratings: Sequence[float]  # after each


@dataclass(frozen=True)
class Standings:
    """By player number."""

    games: Games
    rules: Rules
    starting: Starting
    names: Sequence[str]
    entered: Mapping[int, Entrant]  # players listed before any game
    ratings: Sequence[float]
    peaks: Sequence[float]
    wins: Sequence[int]
    draws: Sequence[int]
    losses: Sequence[int]
    squared_error: float
    expected: Sequence[float]  # by game, for its first side, if they were to be kept
    seasons: Mapping[int, set[int]]
    trails: Sequence[Sequence[float]] = ()  # if they were to be kept

    @property
    def brier_score(self) -> float:
        return self.squared_error / self.games.total

    def roster(self) -> Roster:
        """A copy, with the listed players too."""
        roster = self.games.roster.copy()
        for name in self.names[len(roster.names) :]:
            roster.number(name)
        return roster

    def played(self, player: int) -> int:
        return self.wins[player] + self.draws[player] + self.losses[player]

    def experience(self, player: int) -> int:
        entrant = self.entered.get(player)
        return self.played(player) + (entrant.earlier_games if entrant else 0)

    def rating_in(self, season: int, player: int) -> float:
        """What a player would bring to a further game, also one who is not yet known."""
        if player >= len(self.ratings):
            return self.rules.start_rating
        is_new = season and season not in self.seasons.get(player, {season})
        return self.rules.regressed(self.ratings[player]) if is_new else self.ratings[player]

    def with_trails(self) -> "Standings":
        return rate(self.games, self.rules, self.starting, keeps_expected=True, keeps_trails=True)

    def trail(self, player: int) -> Trail:
        return Trail(*(self.trails[player][at::3] for at in range(3)))

    def steps(self) -> Iterator[Step]:
        """The games are played again, which takes less memory than keeping their history."""
        return map(Engine(self.games, self.rules, self.starting).play, self.games)


def rate(
    games: Games,
    rules: Rules,
    starting: Starting,
    progress: Progress = SILENT,
    keeps_expected: bool = False,
    keeps_trails: bool = False,
) -> Standings:
    engine = Engine(games, rules, starting, keeps_expected, keeps_trails)
    with progress.stage("Rating", len(games)):
        if engine.is_plain:
            engine.play_plain(progress)
        else:
            remaining = iter(games)
            while played := sum(1 for _ in map(engine.play, islice(remaining, _STRIDE))):
                progress.advance(played)
    return engine.standings()


class Engine:
    def __init__(
        self,
        games: Games,
        rules: Rules,
        starting: Starting,
        keeps_expected: bool = False,
        keeps_trails: bool = False,
    ) -> None:
        self._keeps_expected = keeps_expected
        self._games, self._rules, self._starting = games, rules, starting
        self._roster = games.roster.copy()
        self._entered = {self._roster.number(entrant.name): entrant for entrant in starting}
        self._ratings = [rules.start_rating] * len(self._roster.names)
        self._played = [0] * len(self._ratings)  # with earlier games
        for player, entrant in self._entered.items():
            self._played[player] = entrant.earlier_games
            if entrant.rating is not None:
                self._ratings[player] = entrant.rating
        self._peaks = self._ratings.copy()
        self._wins, self._draws, self._losses = ([0] * len(self._ratings) for _ in range(3))
        self._seasons: dict[int, set[int]] = {}
        self._period: int | None = None
        self._pending: dict[int, float] = {}  # ratings that take effect when the period ends
        self._squared_error = 0.0
        self._expected = array("d")
        self._trails = [array("d") for _ in self._ratings] if keeps_trails else []

    def standings(self) -> Standings:
        self._end_period()
        return Standings(
            self._games,
            self._rules,
            self._starting,
            self._roster.names,
            self._entered,
            self._ratings,
            self._peaks,
            self._wins,
            self._draws,
            self._losses,
            self._squared_error,
            self._expected,
            self._seasons,
            self._trails,
        )

    @property
    def is_plain(self) -> bool:
        rules = self._rules
        return (
            not (rules.provisional_until or rules.season_regression or self._games.has_teams)
            and rules.rounding is rules.top_k is None
            and self._games.columns().keys() <= _PLAIN_FIELDS
        )

    def play_plain(self, progress: Progress) -> None:
        """Every game of the usual log, many times faster. Its twin, `play`, gives the same."""
        games, k, ratings, peaks = self._games, self._rules.k, self._ratings, self._peaks
        wins, draws, losses = self._wins, self._draws, self._losses
        expectation, keeps_expected, trails = model.expectation, self._keeps_expected, self._trails
        edge = partial(self._rules.lead, 0.0, 0.0)
        edges = map(edge, games.neutral) if games.neutral else repeat(edge(False))
        margins = iter(games.margin) if self._rules.margin else None
        remaining = zip(games.first, games.second, games.score, edges, strict=False)
        squared_error = 0.0
        for start in range(0, len(games), _STRIDE):
            for (first,), (second,), score, home in islice(remaining, _STRIDE):
                own, other = ratings[first], ratings[second]
                expected = expectation(lead := own - other + home)
                if keeps_expected:
                    self._expected.append(expected)
                miss = score - expected
                if margins is None:
                    points = k * miss
                else:
                    points = k * model.margin_multiplier(next(margins), lead, score) * miss
                ratings[first] = own = own + points
                ratings[second] = other = other - points
                if trails:
                    trails[first].extend((expected, points, own))
                    trails[second].extend((1 - expected, -points, other))
                if own > peaks[first]:
                    peaks[first] = own
                elif other > peaks[second]:
                    peaks[second] = other
                if score > DRAW:
                    wins[first] += 1
                    losses[second] += 1
                elif score < DRAW:
                    losses[first] += 1
                    wins[second] += 1
                else:
                    draws[first] += 1
                    draws[second] += 1
                squared_error += miss * miss
            progress.advance(min(_STRIDE, len(games) - start))
        self._squared_error = squared_error

    def play(self, game: Game) -> Step:
        rules, sides = self._rules, game.sides
        if game.period is None or game.period != self._period:
            self._end_period()
            self._period = game.period
        if rules.season_regression:
            self._enter_season(sides, game.season)
        strengths = [model.side_rating([self._ratings[p] for p in side]) for side in sides]
        scale = 1.0
        if game.others:
            scores, expected = model.against_the_rest(strengths, game.places)
            surprises = list(map(model.surprise, scores, expected))
        else:
            lead = rules.lead(strengths[0], strengths[1], game.neutral)
            chance = model.expectation(lead)
            scores, expected = [game.score, 1 - game.score], [chance, 1 - chance]
            surprises = [miss := model.surprise(game.score, chance), -miss]
            if rules.margin:
                scale = model.margin_multiplier(game.margin, lead, game.score)
        records = records_of(game.score, game.places, game.count, game.record)
        squared_error = sum([miss * miss for miss in surprises]) / len(sides)
        if game.count != 1:
            surprises = [miss * game.count for miss in surprises]
            squared_error *= game.count
        if game.record:
            ends = zip(game.record, (WIN, DRAW, LOSS), strict=True)
            squared_error = sum(count * (score - expected[0]) ** 2 for count, score in ends)
        self._squared_error += squared_error
        if self._keeps_expected:
            self._expected.append(expected[0])
        moves = [
            [self._move(player, game, scale, chance, surprise, record) for player in side]
            for side, chance, surprise, record in zip(
                sides, expected, surprises, records, strict=True
            )
        ]
        return Step(game, scores, expected, records, moves)

    def _move(
        self,
        player: int,
        game: Game,
        scale: float,
        expected: float,
        surprise: float,
        record: Record,
    ) -> Move:
        rules, before, played = self._rules, self._ratings[player], self._played[player]
        k = (rules.k_for(played, before) if game.k is None else game.k) * scale
        so_far = self._pending.get(player, before)
        self._pending[player] = after = rules.rounded(so_far + k * surprise)
        if self._trails:
            self._trails[player].extend((expected, after - so_far, after))
        self._wins[player] += record[0]
        self._draws[player] += record[1]
        self._losses[player] += record[2]
        self._played[player] += game.count
        return Move(player, before, after, k, played < rules.provisional_until)

    def _end_period(self) -> None:
        while self._pending:
            self._settle(*self._pending.popitem())

    def _settle(self, player: int, rating: float) -> None:
        self._ratings[player] = rating
        self._peaks[player] = max(self._peaks[player], rating)

    def _enter_season(self, sides: Sequence[Side], season: int) -> None:
        for side in sides:
            for player in side:
                seasons = self._seasons.setdefault(player, {season})
                if season not in seasons:
                    rating = self._pending.pop(player, self._ratings[player])
                    self._settle(player, self._rules.regressed(rating))
                    seasons.add(season)


def overshoots(games: Games, rules: Rules) -> Iterator[Problem]:
    """A row's games are all rated from its start, so many at once carry a rating past its goal."""
    most = max(games.count, default=1)
    if most > 1 and most * rules.k > _MOST_AT_STAKE:
        row = games.row[games.count.index(most)]
        lower = f"{_MOST_AT_STAKE / 4 / most:.1g}"
        text = (
            f"Row {row} stands for {most:,} games, which at K {general(rules.k)} swing ratings far "
            f"past what the results bear out. Use elo-xl fit, or set k (--k) to {lower}."
        )
        yield Problem(Code.OVERSHOOT, text, [row], old_cure={"k": lower})
