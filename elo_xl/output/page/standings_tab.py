"""One table of the standings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress, islice
from operator import not_
from typing import Any, NamedTuple

from elo_xl.core.forecast import predictions as forecast
from elo_xl.core.forecast.fixtures import open_games
from elo_xl.core.moments import day_of
from elo_xl.core.players.names import key
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.problems import Code, Problem, listed_rows
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.careers import Finish
from elo_xl.core.tables.columns import Column, Format
from elo_xl.core.tables.honours import Honours, honours
from elo_xl.core.tables.leaderboard import columns_for
from elo_xl.core.tables.sharing import is_listed
from elo_xl.logs import Reading, listed_games
from elo_xl.output.page import fixtures
from elo_xl.output.page.wording import Figures, Person, address, day_text
from elo_xl.output.subjects import RatingSubject
from elo_xl.output.text import percent

_LATEST, _MOST_FIXTURES = 8, 100
_ALWAYS = ("change", "move", "form")


class Line(NamedTuple):
    person: Person
    standing: Any  # with the columns of show
    form: Sequence[tuple[str, str]]  # each mark, with W, D or L
    more: Sequence[str]


class Played(NamedTuple):
    day: int
    sides: Sequence[tuple[Finish, Sequence[Person]]]  # the best first


@dataclass(frozen=True)
class Tab:
    name: str
    result: RatingSubject
    trails: Standings
    shown: ShortNames
    today: int  # the whole log's last day

    @property
    def address(self) -> str:
        return address(self.name)

    @cached_property
    def listed(self) -> dict[int, Person]:
        ranks, rules = self.result.board.ranks, self.result.rules
        called = {p: self._name(p) for p, rank in ranks.items() if is_listed(rank, rules)}
        return {player: Person(name, address(self.name, name)) for player, name in called.items()}

    def _name(self, player: int) -> str:
        return self.shown(self.trails.names[player])

    def person(self, player: int) -> Person:
        return self.listed.get(player) or Person(self._name(player))

    @property
    def since(self) -> int:
        """The day that change and move compare with, or 0 where there are no dates."""
        return self.result.board.since if self.result.board.as_of else 0

    @property
    def has_places(self) -> bool:
        return any(self.trails.games.others)

    @cached_property
    def more_columns(self) -> list[str]:
        show = self.result.rules.show or ["average place"] * self.has_places
        return [name for name in show if name not in _ALWAYS]

    @cached_property
    def lines(self) -> list[Line]:
        board, more = self.result.board, self.more_columns
        show = [*["change", "move"] * bool(self.since), *more]
        columns = columns_for(more)[-len(more) :] if more else []
        return [
            Line(
                self.listed[player],
                row,
                [*zip(board.careers.form(player), board.careers.letters(player), strict=True)],
                [self._cell(column, getattr(row, column.field)) for column in columns],
            )
            for player, row in zip(board.ranks, board.rows(show), strict=True)
            if player in self.listed
        ]

    def _cell(self, column: Column, value: Any) -> str:
        worded: dict[Format, Callable[[Any], str]] = {
            Format.DATE: lambda day: day_text(day.toordinal()),
            Format.CHANCE: percent,
            Format.NUMBER: "{:.2f}".format,
            Format.RATING: Figures(self.result.rules.rounding),
        }
        return "–" if value is None else worded[column.format](value)

    @cached_property
    def honours(self) -> Honours:
        return honours(self.trails, self.result.board.careers, self.listed, self.since, self._told)

    @cached_property
    def _told(self) -> set[int]:
        """Those whose ratings may be told."""
        return {
            *(self.listed if self.result.rules.listed_players else range(len(self.trails.names)))
        }

    def played(self, at: int) -> Played:
        games = self.trails.games
        sides = zip(self.result.board.careers.ends[at], games.sides_at(at), strict=True)
        ranked = sorted(sides, key=lambda side: (side[0].place, side[0].record[2]))
        day = day_of(games.moment[at]) if games.moment else 0
        return Played(day, [(finish, [*map(self.person, side)]) for finish, side in ranked])

    @property
    def latest(self) -> list[Played]:
        positions = self.result.board.careers.positions
        own = {*chain.from_iterable(positions[player][-_LATEST:] for player in self.listed)}
        return [*map(self.played, sorted(own, reverse=True)[:_LATEST])]

    @cached_property
    def coming(self) -> list[fixtures.Match]:
        return [*islice(self._matches(), _MOST_FIXTURES)]

    def _matches(self) -> Iterator[fixtures.Match]:
        people = {key(self.trails.names[player]): each for player, each in self.listed.items()}
        is_whole = self.result.board.members is None and not self.result.rules.listed_players
        coming = [
            game
            for game in fixtures.with_own_names(
                coming_games(self.result.reading, self.today)[0], self.trails
            )
            if is_whole or not people.keys().isdisjoint(map(key, chain(*game.sides)))
        ]
        draws = forecast.draws_between_equals(self.trails) if coming else 0.0
        for match in fixtures.matches(
            coming,
            forecast.predictions(self.trails, coming, draws),
            lambda name: people.get(key(name)) or Person(self.shown(name)),
        ):
            is_told = not self.result.rules.listed_players or all(
                person.address for side in match.sides for person in side
            )
            yield match if is_told else match._replace(forecasts=())


def coming_games(reading: Reading, today: int) -> tuple[list[forecast.Fixture], list[Problem]]:
    """In the order of their days, and with notices of the open games that are not to come."""
    games, problems = open_games(listed_games(reading))
    is_off = [bool(game.remark) or 0 < day_of(game.moment) < today for game in games]
    notices = [each.at("Not among the fixtures") for each in problems]
    if rows := [game.row for game in compress(games, is_off)]:
        notices.append(
            Problem(
                Code.NOTE, f"Not among the fixtures, as past or called off: {listed_rows(rows)}."
            )
        )
    coming = compress(games, map(not_, is_off))
    return sorted(coming, key=lambda game: (not game.moment, game.moment)), notices
