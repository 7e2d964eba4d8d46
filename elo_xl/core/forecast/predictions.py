"""Games to come: the expected score, and the chances of a win, a draw and a loss."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, NamedTuple

from elo_xl.core import model
from elo_xl.core.games import Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.outcomes import Award, Status
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Problem
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.columns import Chance, Format, Note, Rating, Text, When, Whole

_STEPS = 10_000  # expected scores that agree to this many parts are counted together
_USUAL_GAMES, _USUAL_DRAWS = 2, 0.25


class Fixture(NamedTuple):
    """A game that a log lists, and that was not rated."""

    row: int
    sides: Sequence[Sequence[str]]
    status: Status = Status.TO_COME
    award: Award | None = None  # where it is awarded, if the log says to whom
    remark: str = ""  # the word by which it is postponed or off
    is_bye: bool = False
    has_placeholder: bool = False  # a side is not known yet
    fault: Problem | None = None  # which would make it a bad row once it is played
    # As in a Game.
    log: str = ""
    moment: int = UNDATED
    neutral: bool = False
    season: int = 0
    group: str = ""
    competition: str | None = None
    round: str = ""
    number: str = ""

    @property
    def is_open(self) -> bool:
        """Whether it has no result yet. One that was played after the day as of has none."""
        return self.status in (Status.TO_COME, Status.PLAYED)

    @property
    def is_postponed(self) -> bool:
        return self.status is Status.TO_COME and bool(self.remark)

    @property
    def note(self) -> str:
        """Say that it is postponed or off, if it is."""
        return f"off: {self.remark}" if self.status is Status.OFF else self.remark


class Prediction(NamedTuple):
    row: Whole
    date: When
    player: Text
    opponent: Text
    player_rating: Rating
    opponent_rating: Rating
    expected: Annotated[float, Format.EXPECTED]
    win: Chance
    draw: Chance
    loss: Chance
    note: Note


def draw_chance(expected: float, between_equals: float) -> float:
    """Davidson's model, draw = a constant × sqrt(win × loss), solved for the draw."""
    if not between_equals:
        return 0.0
    evenness, odds = 4 * expected * (1 - expected), (1 - between_equals) / between_equals
    root: float = abs(1 - evenness + evenness * odds * odds) ** 0.5  # this serves arrays too
    return evenness / (1 + root)


def draws_between_equals(standings: Standings) -> float:
    """The chance at which the log's forecasts would have expected as many draws as it has.

    A few usual games are added, or one draw in one game would make the next certain.
    """
    games = standings.games
    played: Counter[int] = Counter()
    drawn = 0
    for game, expected in zip(games, standings.expected, strict=True):
        if not game.others:
            played[round(expected * _STEPS)] += game.count
            drawn += game.record[1] if game.record else game.count * (game.score == DRAW)
    low, high = 0.0, 1.0
    for _ in range(30 if drawn else 0):
        middle = (low + high) / 2
        foreseen = sum(count * draw_chance(at / _STEPS, middle) for at, count in played.items())
        foreseen += _USUAL_GAMES * (middle - _USUAL_DRAWS)
        low, high = (middle, high) if foreseen < drawn else (low, middle)
    return low


def predictions(
    standings: Standings, fixtures: Iterable[Fixture], between_equals: float
) -> Iterator[Prediction]:
    """Each is from the ratings after the played games, so no fixture changes another."""
    roster, past = standings.roster(), past_seasons(standings.games)
    for fixture in fixtures:
        season = 0 if fixture.season in past else fixture.season  # as for a postponed game
        yield from _forecast(standings, roster, fixture._replace(season=season), between_equals)


def past_seasons(games: Games) -> set[int]:
    """Not by the last game's, which may be an old one that was made up for late."""
    named = [season for season in dict.fromkeys(games.season) if season]
    return set(named[:-1])


def _forecast(
    standings: Standings, roster: Roster, fixture: Fixture, between_equals: float
) -> Iterator[Prediction]:
    sides = [[*dict.fromkeys(map(roster.number, side))] for side in fixture.sides]
    shown = [" & ".join(roster.names[player] for player in side) for side in sides]
    ratings = [
        model.side_rating([standings.rating_in(fixture.season, player) for player in side])
        for side in sides
    ]
    chances: tuple[float | None, ...] = (None, None, None)
    if len(sides) == 2:
        expected = [
            model.expectation(standings.rules.lead(ratings[0], ratings[1], fixture.neutral))
        ]
        draw = draw_chance(expected[0], between_equals)
        chances = max(0.0, expected[0] - draw / 2), draw, max(0.0, 1 - expected[0] - draw / 2)
    else:
        expected = model.against_the_rest(ratings, [0] * len(sides))[1]
    for at, score in enumerate(expected):
        new = [
            roster.names[player]
            for side in (sides if len(sides) == 2 else [sides[at]])
            for player in side
            if player >= len(standings.names) or not standings.experience(player)
        ]
        notes = [fixture.log, fixture.note, f"newcomer: {', '.join(new)}" if new else ""]
        yield Prediction(
            fixture.row,
            None if fixture.moment == UNDATED else datetime_of(fixture.moment),
            shown[at],
            tables.opponents([*shown[:at], *shown[at + 1 :]]),
            ratings[at],
            model.side_rating([*ratings[:at], *ratings[at + 1 :]]),
            score,
            chances[0],
            chances[1],
            chances[2],
            "; ".join(filter(None, notes)),
        )
