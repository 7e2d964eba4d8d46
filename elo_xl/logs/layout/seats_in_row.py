"""A row that holds any number of sides: their names in its cells, or above them in a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from elo_xl.core.rules import Rules
from elo_xl.logs.layout.shape import Named, Shape
from elo_xl.values import results
from elo_xl.values.codes import codes_for_absence
from elo_xl.values.column import Column
from elo_xl.values.marks import ReadMark, place, points


@dataclass
class SeatsInRow(Shape):
    """A row with a column of names, called a seat, for each of any number of sides.

    With no columns of places or points, and none for the winner, the names are in finishing order.
    """

    KIND = "several sides in a row"
    seats: Sequence[Column]
    marks: Sequence[Column] = ()  # each seat's place or points
    read_mark: ReadMark = place
    winner: Sequence[Column] = ()  # one at most
    ends_with_last: bool = False  # a column for the last place, however many played

    def __post_init__(self) -> None:
        self.winner_first = not self.marks and not self.winner
        self.has_points = self.read_mark is points

    def stated(self) -> Named:
        """Give the rules that would name the columns of the players and of how they did."""
        if self.winner_first:
            return {"place column": self.seats}
        mark_rule = "score column" if self.has_points else "place column"
        return {"player column": self.seats, mark_rule: self.marks, "winner column": self.winner}

    def __str__(self) -> str:
        if self.winner_first:
            return self.in_words("finishing order")
        return self.in_words("players", self.read_mark.__name__, "winner")


@dataclass
class Grid(SeatsInRow):
    """A column of points for each player, under that player's name. No column holds names."""

    KIND = "a column for each player"
    is_guessed: bool = False

    def stated(self) -> Named:
        return {"grid columns": self.marks}

    def possible_codes(
        self, rules: Rules, row_numbers: Sequence[int], rated_rows: Iterable[int]
    ) -> list[str]:
        """List the numbers that were rated as points, but may stand for an absence, as -1 may.

        `row_numbers` are those of the rows that the columns hold. Only the `rated_rows` are looked
        at.
        """
        rated = set(row_numbers).intersection(rated_rows)
        is_rated = [number in rated for number in row_numbers]
        typed = [cell for column in self.marks for cell in compress(column.plain, is_rated)]
        return codes_for_absence(typed, results.stated_meanings(rules))

    def __str__(self) -> str:
        return self.in_words("points of")
