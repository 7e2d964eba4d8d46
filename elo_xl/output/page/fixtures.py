"""Games to come, with their chances: the page of `predict`, and a part of the standings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from elo_xl.core.forecast.predictions import Fixture, Prediction
from elo_xl.core.moments import day_of
from elo_xl.core.problems import InputError
from elo_xl.core.rating.engine import Standings
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.tabs import MOST_LINES
from elo_xl.output.page.wording import Person
from elo_xl.output.subjects import Subject


class Match(NamedTuple):
    day: int
    sides: Sequence[Sequence[Person]]
    forecasts: Sequence[Prediction]  # one, or one for each of three or more sides
    note: str  # that it is postponed or off


def with_own_names(fixtures: Iterable[Fixture], standings: Standings) -> Iterator[Fixture]:
    """With each player as the table has them, whatever was typed."""
    roster = standings.roster()
    for game in fixtures:
        sides = ({roster.number(name): None for name in side} for side in game.sides)
        yield game._replace(sides=[[roster.names[player] for player in side] for side in sides])


def matches(
    fixtures: Iterable[Fixture], rows: Iterable[Prediction], person: Callable[[str], Person]
) -> Iterator[Match]:
    rows = iter(rows)
    for game in fixtures:
        own = [*islice(rows, len(game.sides) if game.sides[2:] else 1)]
        yield Match(
            day_of(game.moment),
            [[*map(person, side)] for side in game.sides],
            own,
            game.note,
        )


def fixtures_page(
    result: Subject,
    standings: Standings,
    fixtures: Sequence[Fixture],
    predictions: Sequence[Prediction],
) -> Page:
    if len(predictions) > MOST_LINES:
        raise InputError(f"a page holds {MOST_LINES:,} forecasts; write .xlsx or .csv instead")
    games = [*with_own_names(fixtures, standings)]
    shown = result.sharing.shown
    found = matches(games, predictions, lambda name: Person(shown(name)))
    days = groupby(sorted(found, key=lambda game: (not game.day, game.day)), attrgetter("day"))
    return Page("fixtures", {"days": days})
