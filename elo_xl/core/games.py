"""A game, and many of them kept in columns, so that a million fit in a few tens of megabytes."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, repeat
from typing import Any, NamedTuple, TypeVar

from elo_xl.core import model
from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.core.players.names import Roster

Side = tuple[int, ...]  # its players' numbers in the roster
Record = tuple[int, int, int]  # wins, draws and losses
MOST_SIDES, MOST_MEMBERS = 200, 100
T = TypeVar("T")


class Game(NamedTuple):
    row: int
    first: Side
    second: Side
    score: float  # the first side's against the second, from 0 to 1
    others: tuple[Side, ...] = ()
    places: tuple[float, ...] = ()  # with other sides, one for every side; lower is better
    moment: int = UNDATED
    k: float | None = None
    margin: float = 0.0
    neutral: bool = False
    season: int = 0
    period: int | None = None
    count: int = 1  # type: ignore[assignment]  # the games that it stands for; score is their mean
    record: Record | None = None  # the first side's, where those games did not all end alike
    side_rows: tuple[tuple[int, ...], ...] = ()  # where each player has a row of their own
    log: str = ""  # its file, where there are several
    group: str = ""  # its cell in the column that the rule by names
    cluster: int = 0  # games that share one are not independent; 0 is alone
    # Only jobs about a schedule read these.
    competition: str | None = None  # None where its log does not say
    round: str = ""
    number: str = ""  # the game's own, as in "Winner of game 3"

    @property
    def sides(self) -> tuple[Side, ...]:
        return (self.first, self.second, *self.others)


@dataclass(frozen=True)
class Games:
    """A column for each field of Game. One that the log or the rules do not call for is empty."""

    roster: Roster
    row: Sequence[int]
    first: Sequence[Side]
    second: Sequence[Side]
    score: Sequence[float]
    others: Sequence[tuple[Side, ...]] = ()
    places: Sequence[tuple[float, ...]] = ()
    moment: Sequence[int] = ()
    k: Sequence[float | None] = ()
    margin: Sequence[float] = ()
    neutral: Sequence[bool] = ()
    season: Sequence[int] = ()
    period: Sequence[int] = ()
    count: Sequence[int] = ()
    record: Sequence[Record | None] = ()
    side_rows: Sequence[tuple[tuple[int, ...], ...]] = ()
    log: Sequence[str] = ()
    group: Sequence[str] = ()
    cluster: Sequence[int] = ()
    competition: Sequence[str | None] = ()
    round: Sequence[str] = ()
    number: Sequence[str] = ()
    has_teams: bool = False  # whether any side may have more than one player

    def __len__(self) -> int:
        return len(self.row)

    def __iter__(self) -> Iterator[Game]:
        defaults = Game._field_defaults
        return (
            map(Game, *(getattr(self, name) or repeat(defaults.get(name)) for name in Game._fields))
            if self
            else iter(())
        )

    def __getitem__(self, index: int) -> Game:
        return Game(**{name: column[index] for name, column in self.columns().items()})

    @property
    def total(self) -> int:
        """How many games they stand for."""
        return sum(self.count) if self.count else len(self)

    def until(self, day: int) -> "Games":
        return self.taken([at for at, moment in enumerate(self.moment) if day_of(moment) <= day])

    def sides_at(self, index: int) -> tuple[Side, ...]:
        return (self.first[index], self.second[index], *(self.others[index] if self.others else ()))

    @property
    def distinct_sides(self) -> set[Side]:
        return {*self.first, *self.second, *chain.from_iterable(self.others)}

    def among_themselves(self) -> "Games":
        """With a roster of only those who play in them."""
        roster, sides = Roster(self.roster.aliases), self.distinct_sides
        players = sorted({*chain.from_iterable(sides)})
        numbers = {player: roster.number(self.roster.names[player]) for player in players}
        renumbered = {side: tuple(map(numbers.__getitem__, side)) for side in sides}.__getitem__
        return replace(
            self,
            roster=roster,
            first=[*map(renumbered, self.first)],
            second=[*map(renumbered, self.second)],
            others=[tuple(map(renumbered, rest)) for rest in self.others],
            has_teams=any(side[1:] for side in sides),
        )

    def columns(self) -> dict[str, Sequence[Any]]:
        return {name: getattr(self, name) for name in Game._fields if getattr(self, name)}

    def taken(self, positions: Sequence[int]) -> "Games":
        """These games, in this order."""
        columns: dict[str, Any] = {
            name: like(column, map(column.__getitem__, positions))
            for name, column in self.columns().items()
        }
        return replace(self, **columns)


@lru_cache(4_096)
def records_of(
    score: float, places: tuple[float, ...], count: int, record: Record | None
) -> tuple[Record, ...]:
    """Each side's wins, draws and losses in a game with these fields."""
    if record:
        return record, record[::-1]
    ends = [model.result_of(own, DRAW) for own in (score, 1 - score)]
    ends = model.results_by_place(places) if places else ends
    return tuple(
        (count * (end == WIN), count * (end == DRAW), count * (end == LOSS)) for end in ends
    )


def like(column: Sequence[T], values: Iterable[Any]) -> Sequence[T]:
    """A new column that is as compact as the old."""
    if isinstance(column, array | range):
        return array(getattr(column, "typecode", "i"), values)
    return list(values)
