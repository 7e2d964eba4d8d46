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
from elo_xl.core.problems import Problem, users_row
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.columns import Chance, Format, Note, Rating, Text, When, Whole
from elo_xl.core.tables.rows import opponents

_STEPS = 10_000  # expected scores that agree to this many parts are counted together
_IMAGINARY_GAMES = 2
_USUAL_SHARE_OF_DRAWS = 0.25
_HALVINGS = 30


class Fixture(NamedTuple):
    """A game that a log lists, and that was not rated."""

    row: int
    sides: Sequence[Sequence[str]]
    status: Status = Status.TO_COME
    award: Award | None = None  # where it is awarded, if the log says to whom
    remark: str = ""  # the word by which it is postponed or off
    is_bye: bool = False
    has_placeholder: bool = False  # a side is not known yet
    fault: Problem | None = None  # what would make it a bad row once it is played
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
        """Whether it is still to be played, or was played after the day of the rule as of."""
        return self.status in (Status.TO_COME, Status.PLAYED)

    @property
    def is_postponed(self) -> bool:
        return self.status is Status.TO_COME and bool(self.remark)

    @property
    def note(self) -> str:
        """Say that it is postponed or off, if it is."""
        return f"off: {self.remark}" if self.status is Status.OFF else self.remark


class Prediction(NamedTuple):
    """A row of a forecast. Among three or more sides, each has a row, with no chances."""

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
    """Give the chance of a draw at an expected score, from its chance between equal sides.

    This is Davidson's model, draw = a constant × sqrt(win × loss), solved for the draw.
    """
    if not between_equals:
        return 0.0
    evenness = 4 * expected * (1 - expected)
    odds_against = (1 - between_equals) / between_equals
    square = 1 - evenness + evenness * odds_against * odds_against
    root: float = abs(square) ** 0.5  # unlike math.sqrt, this serves arrays too
    return evenness / (1 + root)


def draws_between_equals(standings: Standings) -> float:
    """Estimate the chance that two equally rated sides draw, from the rated games.

    It is the chance, found by bisection, at which the draws foreseen add up to those that happened.
    A few imaginary games with a usual share of draws are added, or one draw in one game would make
    the next certain.
    """
    # Games are counted by their expected score, rounded to so many steps from 0 to 1.
    games_by_step, draws = _games_and_draws(standings)
    if not draws:
        return 0.0
    draws_with_imaginary = draws + _IMAGINARY_GAMES * _USUAL_SHARE_OF_DRAWS
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        foreseen = sum(
            count * draw_chance(step / _STEPS, middle) for step, count in games_by_step.items()
        )
        foreseen += _IMAGINARY_GAMES * middle
        if foreseen < draws_with_imaginary:
            low = middle
        else:
            high = middle
    return low


def _games_and_draws(standings: Standings) -> tuple[Counter[int], int]:
    """Count the games of two sides at each expected score, and the draws among them all.

    The keys are the expected scores times _STEPS, rounded.
    """
    games_by_step: Counter[int] = Counter()
    draws = 0
    for game, expected in zip(standings.games, standings.expected, strict=True):
        if game.others:
            continue
        games_by_step[round(expected * _STEPS)] += game.count
        if game.record:
            draws += game.record[1]
        elif game.score == DRAW:
            draws += game.count
    return games_by_step, draws


def predictions(
    standings: Standings, fixtures: Iterable[Fixture], between_equals: float
) -> Iterator[Prediction]:
    """Forecast each fixture from the ratings after the played games, so none changes another.

    `between_equals` is the chance that two equally rated sides draw.
    """
    roster = standings.roster()
    past = past_seasons(standings.games)
    for fixture in fixtures:
        if fixture.season in past:  # a postponed game starts no new season
            fixture = fixture._replace(season=0)
        yield from _forecast(standings, roster, fixture, between_equals)


def past_seasons(games: Games) -> set[int]:
    """Give the numbers of every season in these games but the one that began last.

    The last game's season will not do, as that game may be an old one that was played late.
    """
    seasons = [season for season in dict.fromkeys(games.season) if season]
    return set(seasons[:-1])


def _forecast(
    standings: Standings, roster: Roster, fixture: Fixture, between_equals: float
) -> Iterator[Prediction]:
    """Give the forecast of one fixture: its ratings, expected score and any note.

    Two sides get one row, with the chances of a win, a draw and a loss. More sides get a row each,
    with no chances. `between_equals` is the chance that two equally rated sides draw.
    """
    sides = [_distinct_players(side, roster) for side in fixture.sides]
    side_names = []
    ratings = []
    for side in sides:
        side_names.append(" & ".join(roster.names[player] for player in side))
        of_members = [standings.rating_in(fixture.season, player) for player in side]
        ratings.append(model.side_rating(of_members))

    win = draw = loss = None
    if len(sides) == 2:
        lead = standings.rules.lead(ratings[0], ratings[1], fixture.neutral)
        chance = model.expectation(lead)
        draw = draw_chance(chance, between_equals)
        win = max(0.0, chance - draw / 2)
        loss = max(0.0, 1 - chance - draw / 2)
        expected = [chance]
        players_by_row = [sides[0] + sides[1]]
    else:
        any_places = [0] * len(sides)  # the expected scores do not depend on them
        _, expected = model.against_the_rest(ratings, any_places)
        players_by_row = sides

    for side_index, players in enumerate(players_by_row):
        notes = [fixture.log, fixture.note, _note_on_newcomers(players, standings, roster)]
        yield Prediction(
            row=users_row(fixture.row),
            date=None if fixture.moment == UNDATED else datetime_of(fixture.moment),
            player=side_names[side_index],
            opponent=opponents(side_names[:side_index] + side_names[side_index + 1 :]),
            player_rating=ratings[side_index],
            opponent_rating=model.side_rating(ratings[:side_index] + ratings[side_index + 1 :]),
            expected=expected[side_index],
            win=win,
            draw=draw,
            loss=loss,
            note="; ".join(note for note in notes if note),
        )


def _distinct_players(side: Sequence[str], roster: Roster) -> list[int]:
    """Give the numbers of the players with these names, once each. New names join `roster`."""
    return list(dict.fromkeys(roster.number(name) for name in side))


def _note_on_newcomers(players: list[int], standings: Standings, roster: Roster) -> str:
    """Give a note such as "newcomer: Ann, Ben" for those with no game yet, or "" if none."""
    newcomers = []
    for player in players:
        is_known = player < len(standings.names)
        if not is_known or not standings.experience(player):
            newcomers.append(roster.names[player])
    return f"newcomer: {', '.join(newcomers)}" if newcomers else ""
