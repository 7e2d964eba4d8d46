"""A row for each player in each game. Rows are read one by one, and then gathered into games."""

from collections.abc import Sequence
from dataclasses import dataclass

from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.shape import Named, Shape
from elo_xl.values import marks
from elo_xl.values.column import Column
from elo_xl.values.results import Outcome


@dataclass
class RowPerPlayer(Shape):
    """One player in a row, with their place, points or result, and the game that they were in."""

    KIND = "a row for each player"
    seats: Sequence[Column]  # one
    mark: Column  # the place, the points or the result
    read_mark: marks.ReadMark
    game: Sequence[Column]  # with the date, these tell games apart
    team: Sequence[Column]  # one at most
    winner_first = True  # or it may be, so nobody is at home

    def __post_init__(self) -> None:
        self.has_points = self.read_mark is marks.points
        self.word_column = self.mark if self.read_mark is marks.result else None
        self.mark_rule = "place column" if self.read_mark is marks.place else "score column"

    def meaning(self, word: str, rules: Rules) -> Outcome | None:
        """Give the player's outcome for a cell such as "Win", or None if it cannot be read."""
        mark = or_none_if_refused(marks.reader_under_rules(self.read_mark, rules), word)
        if isinstance(mark, str):
            return Outcome(None, unrated=mark)
        if mark is None:
            return None
        return Outcome(-mark)  # a mark is lower the better it is

    def stated(self) -> Named:
        return {
            "player column": self.seats,
            self.mark_rule: [self.mark],
            "game column": self.game,
            "team column": self.team,
        }

    def __str__(self) -> str:
        return self.in_words("player", self.read_mark.__name__, "game", "team")
