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
Goals = tuple[float, ...]  # what each of two sides scored, as 3 and 1; empty where none are given
MOST_SIDES, MOST_MEMBERS = 200, 100
T = TypeVar("T")


class Game(NamedTuple):
    """One rated game, or a series of games that one row stands for."""

    row: int
    first: Side
    second: Side
    score: float  # the first side's against the second, from 0 to 1
    others: tuple[Side, ...] = ()
    places: tuple[float, ...] = ()  # with other sides, one for every side; lower is better
    moment: int = UNDATED
    k: float | None = None  # its own, which overrules the rules
    margin: float = 0.0  # of points
    neutral: bool = False
    season: int = 0  # a number that stands for it; 0 is none
    period: int | None = None  # ratings stay fixed through a run of games with the same one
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
    goals: Goals = ()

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
    goals: Sequence[Goals] = ()
    has_teams: bool = False  # whether any side may have more than one player

    def __len__(self) -> int:
        return len(self.row)

    def __iter__(self) -> Iterator[Game]:
        """Give each row as a Game. A field whose column is empty has its default."""
        if not self:
            return iter(())
        columns = []
        for name in Game._fields:
            column = getattr(self, name)
            columns.append(column or repeat(Game._field_defaults.get(name)))
        return map(Game, *columns)

    def __getitem__(self, index: int) -> Game:
        return Game(**{name: column[index] for name, column in self.columns().items()})

    @property
    def total(self) -> int:
        """How many games were played, which is more than the rows where a row is a series."""
        return sum(self.count) if self.count else len(self)

    def until(self, day: int) -> "Games":
        """Give the games up to the end of a day, which is numbered as by `date.toordinal`."""
        return self.taken([at for at, moment in enumerate(self.moment) if day_of(moment) <= day])

    def sides_at(self, index: int) -> tuple[Side, ...]:
        """Give the sides of one game, faster than by making a Game."""
        if self.others:
            return (self.first[index], self.second[index], *self.others[index])
        return (self.first[index], self.second[index])

    @property
    def distinct_sides(self) -> set[Side]:
        """Every player or team that plays in these games, each as a tuple of player numbers."""
        return {*self.first, *self.second, *chain.from_iterable(self.others)}

    def among_themselves(self) -> "Games":
        """Give the same games, with the players renumbered to leave out all who play in none."""
        sides = self.distinct_sides
        roster = Roster(self.roster.aliases)
        new_number = {}
        for player in sorted(set(chain.from_iterable(sides))):
            new_number[player] = roster.number(self.roster.names[player])
        new_side = {}
        for side in sides:
            new_side[side] = tuple(new_number[player] for player in side)
        return replace(
            self,
            roster=roster,
            first=[new_side[side] for side in self.first],
            second=[new_side[side] for side in self.second],
            others=[tuple(map(new_side.__getitem__, others)) for others in self.others],
            has_teams=any(len(side) > 1 for side in sides),
        )

    def columns(self) -> dict[str, Sequence[Any]]:
        """Give the columns that are not empty, by the names of Game's fields."""
        return {name: getattr(self, name) for name in Game._fields if getattr(self, name)}

    def taken(self, positions: Sequence[int]) -> "Games":
        """Give the games at these positions, in this order."""
        columns: dict[str, Any] = {
            name: column_like(column, map(column.__getitem__, positions))
            for name, column in self.columns().items()
        }
        return replace(self, **columns)


@lru_cache(4_096)
def records_of(
    score: float, places: tuple[float, ...], count: int, record: Record | None
) -> tuple[Record, ...]:
    """Give each side's (wins, draws, losses) in one row of a log, from these fields of its Game.

    `score` is the first side's, from 0 to 1. `places` is empty unless there are three or more
    sides. `count` is the games that the row stands for, and `record` the first side's tally if they
    did not all end alike.
    """
    if record:
        wins, draws, losses = record
        return record, (losses, draws, wins)
    if places:
        results = model.results_by_place(places)
    else:
        results = [model.result_of(score, DRAW), model.result_of(1 - score, DRAW)]
    record_of = {WIN: (count, 0, 0), DRAW: (0, count, 0), LOSS: (0, 0, count)}
    return tuple(record_of[result] for result in results)


def column_like(column: Sequence[T], values: Iterable[Any]) -> Sequence[T]:
    """Put values in a new column that is as compact as an old one: an array, or else a list."""
    if isinstance(column, array):
        return array(column.typecode, values)
    if isinstance(column, range):
        return array("i", values)
    return list(values)
