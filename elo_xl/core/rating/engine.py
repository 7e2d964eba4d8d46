"""The engine: games and rules in, ratings out. It changes nothing that it is given."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core import model
from elo_xl.core.cures import SetRule, UseJob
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
# The fields of a game that the fast loop reads, and those on which no rating depends.
_READ_BY_PLAIN_LOOP = {"first", "second", "score", "neutral", "margin"}
_OF_A_SCHEDULE = {"competition", "round", "number", "goals"}
_WITHOUT_EFFECT = {"log", "row", "moment", "season", "group", *_OF_A_SCHEDULE}
Starting = Sequence[Entrant]


class RatingUpdate(NamedTuple):
    """What one game did to one player's rating."""

    player: int
    before: float
    after: float
    k: float
    is_provisional: bool


class Step(NamedTuple):
    """A game and what it did to the ratings. The other fields have an entry for each side."""

    game: Game
    scores: Sequence[float]
    expected: Sequence[float]
    records: Sequence[Record]
    updates: Sequence[Sequence[RatingUpdate]]


class Trail(NamedTuple):
    """A player's figures, game by game."""

    expected: Sequence[float]
    changes: Sequence[float]
    ratings: Sequence[float]  # after each game


@dataclass(frozen=True)
class Standings:
    """The ratings after some games, with what they were made from. Lists go by player number."""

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
    squared_error: float  # of the expected scores, summed over the games
    expected: Sequence[float]  # by game, for its first side; empty without `keeps_expected`
    seasons: Mapping[int, set[int]]  # those that a player has played in, under season regression
    # For each of a player's games in turn, the three figures of a Trail. Needs `keeps_trails`.
    trails: Sequence[Sequence[float]] = ()

    @property
    def brier_score(self) -> float:
        """The mean squared gap between a game's score and its expected score. Less is better."""
        return self.squared_error / self.games.total

    def roster(self) -> Roster:
        """Give a copy of the games' roster, with the listed players who have not played."""
        roster = self.games.roster.copy()
        for name in self.names[len(roster.names) :]:
            roster.number(name)
        return roster

    def played(self, player: int) -> int:
        """Count a player's rated games."""
        return self.wins[player] + self.draws[player] + self.losses[player]

    def experience(self, player: int) -> int:
        """Count a player's rated games, and the earlier ones that the list of players gives."""
        entrant = self.entered.get(player)
        earlier_games = entrant.earlier_games if entrant else 0
        return self.played(player) + earlier_games

    def rating_in(self, season: int, player: int) -> float:
        """Give the rating with which a player would start a further game.

        `season` numbers that game's season, and is 0 where none is named. The rating is pulled
        towards the mean if the player has played in other seasons, and not yet in that one. A
        player who is not known yet has the start rating.
        """
        if player >= len(self.ratings):
            return self.rules.start_rating
        seasons_played = self.seasons.get(player)
        if season and seasons_played and season not in seasons_played:
            return self.rules.regressed(self.ratings[player])
        return self.ratings[player]

    def with_trails(self) -> "Standings":
        """Rate the same games again, and keep the expected scores and ratings game by game."""
        return rate(self.games, self.rules, self.starting, keeps_expected=True, keeps_trails=True)

    def trail(self, player: int) -> Trail:
        """Give a player's expected score, change of rating and new rating in each of their games.

        The standings must come from `with_trails`.
        """
        figures = self.trails[player]  # three for each game, in one flat array
        return Trail(expected=figures[0::3], changes=figures[1::3], ratings=figures[2::3])

    def steps(self) -> Iterator[Step]:
        """Give each game in turn, with its expected scores and the ratings before and after it.

        The games are rated again for this, which takes less memory than keeping a history.
        """
        engine = Engine(self.games, self.rules, self.starting)
        return map(engine.play, self.games)


def rate(
    games: Games,
    rules: Rules,
    starting: Starting,
    progress: Progress = SILENT,
    keeps_expected: bool = False,
    keeps_trails: bool = False,
) -> Standings:
    """Rate the games in their order, from the ratings of the players listed in `starting`.

    `keeps_expected` also keeps each game's expected score, and `keeps_trails` each player's rating
    game by game.
    """
    engine = Engine(games, rules, starting, keeps_expected, keeps_trails)
    with progress.stage("Rating", len(games)):
        if engine.is_plain:
            engine.play_plain(progress)
        else:
            engine.play_all(progress)
    return engine.standings()


class Engine:
    """Every player's rating and record, while the games are being rated."""

    def __init__(
        self,
        games: Games,
        rules: Rules,
        starting: Starting,
        keeps_expected: bool = False,
        keeps_trails: bool = False,
    ) -> None:
        """Give each player the rating that the list `starting` has for them, or the start rating.

        `keeps_expected` and `keeps_trails` are as in `rate`.
        """
        self._games = games
        self._rules = rules
        self._starting = starting
        self._keeps_expected = keeps_expected
        self._roster = games.roster.copy()
        self._entered = {self._roster.number(entrant.name): entrant for entrant in starting}
        players = len(self._roster.names)
        self._ratings = [rules.start_rating] * players
        self._experience = [0] * players  # games, with the earlier ones
        for player, entrant in self._entered.items():
            self._experience[player] = entrant.earlier_games
            if entrant.rating is not None:
                self._ratings[player] = entrant.rating
        self._peaks = self._ratings.copy()
        self._wins = [0] * players
        self._draws = [0] * players
        self._losses = [0] * players
        self._seasons: dict[int, set[int]] = {}
        self._period: int | None = None
        self._pending: dict[int, float] = {}  # ratings that take effect when the period ends
        self._squared_error = 0.0
        self._expected = array("d")
        self._trails = [array("d") for _ in range(players)] if keeps_trails else []

    def standings(self) -> Standings:
        """Apply any changes that wait for the end of a rating period, and give the result."""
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
        """Whether the fast `play_plain` will do: single games of one against one, with one K.

        There must also be no rating periods, rounding or season regression.
        """
        rules = self._rules
        has_several_ks = rules.provisional_until > 0 or rules.top_k is not None
        adjusts_ratings = bool(rules.season_regression) or rules.rounding is not None
        if has_several_ks or adjusts_ratings or self._games.has_teams:
            return False
        return self._games.columns().keys() <= _READ_BY_PLAIN_LOOP | _WITHOUT_EFFECT

    def play_plain(self, progress: Progress) -> None:
        """Rate games of one against one with a single K, as `play_all` would, but much faster.

        The loop runs a million times, so it uses local names and makes as few calls as it can.
        """
        games = self._games
        k = self._rules.k
        ratings, peaks, trails = self._ratings, self._peaks, self._trails
        wins, draws, losses = self._wins, self._draws, self._losses
        expectation = model.expectation
        keeps_expected = self._keeps_expected
        margins = iter(games.margin) if self._rules.margin else None
        remaining = zip(games.first, games.second, games.score, self._advantages(), strict=False)
        squared_error = 0.0
        for start in range(0, len(games), _STRIDE):
            for (first,), (second,), score, advantage in islice(remaining, _STRIDE):
                first_rating = ratings[first]
                second_rating = ratings[second]
                lead = first_rating - second_rating + advantage
                expected = expectation(lead)
                if keeps_expected:
                    self._expected.append(expected)
                surprise = score - expected
                if margins is None:
                    change = k * surprise
                else:
                    change = k * model.margin_multiplier(next(margins), lead, score) * surprise
                first_rating += change
                second_rating -= change
                ratings[first] = first_rating
                ratings[second] = second_rating
                if trails:
                    trails[first].extend((expected, change, first_rating))
                    trails[second].extend((1 - expected, -change, second_rating))
                if first_rating > peaks[first]:
                    peaks[first] = first_rating
                elif second_rating > peaks[second]:
                    peaks[second] = second_rating
                if score > DRAW:
                    wins[first] += 1
                    losses[second] += 1
                elif score < DRAW:
                    losses[first] += 1
                    wins[second] += 1
                else:
                    draws[first] += 1
                    draws[second] += 1
                squared_error += surprise * surprise
            progress.advance(min(_STRIDE, len(games) - start))
        self._squared_error = squared_error

    def _advantages(self) -> Iterable[float]:
        """Give the first side's home advantage in each game."""
        lead_among_equals = partial(self._rules.lead, 0.0, 0.0)
        if self._games.neutral:
            return map(lead_among_equals, self._games.neutral)
        return repeat(lead_among_equals(False))

    def play_all(self, progress: Progress) -> None:
        """Rate every game, of any kind and under any rules."""
        remaining = iter(self._games)
        for start in range(0, len(self._games), _STRIDE):
            for game in islice(remaining, _STRIDE):
                self.play(game)
            progress.advance(min(_STRIDE, len(self._games) - start))

    def play(self, game: Game) -> Step:
        """Rate the next game, and give its scores, expected scores and each player's new rating.

        The new ratings take effect when the rating period ends, which is at the next game unless
        the two share a period.
        """
        rules = self._rules
        sides = game.sides
        if game.period is None or game.period != self._period:
            self._end_period()
            self._period = game.period
        if rules.season_regression:
            self._enter_season(sides, game.season)

        side_ratings = []
        for side in sides:
            side_ratings.append(model.side_rating([self._ratings[player] for player in side]))
        multiplier = 1.0  # of K
        if game.others:
            scores, expected = model.against_the_rest(side_ratings, game.places)
            surprises = list(map(model.surprise, scores, expected))
        else:
            lead = rules.lead(side_ratings[0], side_ratings[1], game.neutral)
            chance = model.expectation(lead)
            surprise = model.surprise(game.score, chance)
            scores = [game.score, 1 - game.score]
            expected = [chance, 1 - chance]
            surprises = [surprise, -surprise]
            if rules.margin:
                multiplier = model.margin_multiplier(game.margin, lead, game.score)
        self._squared_error += _squared_error(game, expected[0], surprises)
        if self._keeps_expected:
            self._expected.append(expected[0])

        records = records_of(game.score, game.places, game.count, game.record)
        updates = []
        for side, chance, surprise, record in zip(sides, expected, surprises, records, strict=True):
            updates.append(
                [
                    self._update_player(player, game, multiplier, chance, surprise, record)
                    for player in side
                ]
            )
        return Step(game, scores, expected, records, updates)

    def _update_player(
        self,
        player: int,
        game: Game,
        multiplier: float,
        expected: float,
        surprise: float,
        record: Record,
    ) -> RatingUpdate:
        """Apply one game to one player's rating and tally, and give the rating before and after.

        `multiplier` scales K for the margin of points. `surprise` is the side's score less
        `expected`, and `record` its wins, draws and losses. The new rating waits for the end of the
        rating period.
        """
        rules = self._rules
        before = self._ratings[player]
        experience = self._experience[player]
        k = rules.k_for(experience, before) if game.k is None else game.k
        k *= multiplier
        so_far = self._pending.get(player, before)
        after = rules.rounded(so_far + k * (surprise * game.count))
        self._pending[player] = after
        if self._trails:
            self._trails[player].extend((expected, after - so_far, after))
        wins, draws, losses = record
        self._wins[player] += wins
        self._draws[player] += draws
        self._losses[player] += losses
        self._experience[player] += game.count
        is_provisional = experience < rules.provisional_until
        return RatingUpdate(player, before, after, k, is_provisional)

    def _end_period(self) -> None:
        """End a rating period: the new ratings that were held back during it now take effect."""
        while self._pending:
            player, rating = self._pending.popitem()
            self._set_rating(player, rating)

    def _set_rating(self, player: int, rating: float) -> None:
        self._ratings[player] = rating
        if rating > self._peaks[player]:
            self._peaks[player] = rating

    def _enter_season(self, sides: Sequence[Side], season: int) -> None:
        """Pull towards the mean the rating of each player who has played, but not this season."""
        for side in sides:
            for player in side:
                seasons = self._seasons.setdefault(player, {season})
                if season not in seasons:
                    rating = self._pending.pop(player, self._ratings[player])
                    self._set_rating(player, self._rules.regressed(rating))
                    seasons.add(season)


def _squared_error(game: Game, expected: float, surprises: Sequence[float]) -> float:
    """Give the squared error of the forecast of one game, or its sum over a series.

    `expected` is the first side's expected score. `surprises` has each side's score less its
    expected score.
    """
    if game.record:
        results = zip(game.record, (WIN, DRAW, LOSS), strict=True)
        return sum(count * (score - expected) ** 2 for count, score in results)
    squares = [surprise * surprise for surprise in surprises]
    return sum(squares) / len(squares) * game.count


def overshoots(games: Games, rules: Rules) -> Iterator[Problem]:
    """Warn if one row stands for so many games that it swings ratings far past what they show.

    That can happen because all of a row's games are rated from the ratings before it.
    """
    most = max(games.count, default=1)
    if most <= 1 or most * rules.k <= _MOST_AT_STAKE:
        return
    row = games.row[games.count.index(most)]
    # At this K, to one digit, the row can move a rating by about 400 points at most.
    lower_k = f"{_MOST_AT_STAKE / 4 / most:.1g}"
    cause = (
        f"Row {row} stands for {most:,} games, which at K {general(rules.k)} swing ratings far "
        "past what the results bear out."
    )
    cures = [UseJob("fit"), SetRule("k", lower_k, to=lower_k)]
    yield Problem(Code.OVERSHOOT, cause, [row], cures=cures)
